#include "ai/classic/greed_terms.h"

#include "core/score.h"
#include "core/util.h"

#include <string.h>

/* How glad a player is to be rid of each rank, in thirds. */
#define BURDENS_TO_TEN 0, 0, 3, 3, 6, 9, 12, 15, 18
#define BURDENS BURDENS_TO_TEN, 21, 24, 27, 33

static const int16_t PLAIN_RELIEFS[SUIT_COUNT][SUIT_STRIDE] = {
    [SPADES] = {BURDENS},
    [HEARTS] = {BURDENS_TO_TEN}, /* the high hearts' own values speak for them */
    [DIAMONDS] = {BURDENS},
    [CLUBS] = {BURDENS},
};

static int stake(const Table *table, Card card)
{
    return 1 + cards_have(table->exposed, card);
}

/* What a key card at large adds to the relief of the card `steps` above it, in points. */
static int threat(const GreedTerms *terms, const View *view, Card key, int steps)
{
    if (key == PIG)
        return (10 + 20 * steps) * stake(view->table, PIG);
    if (key == SHEEP)
        return -10 * steps * stake(view->table, SHEEP);
    return -steps * terms->windfalls[view->seat] / 10;
}

/* Each key card doubles the rows: those without it, and the same with its suit changed. */
static void set_reliefs(GreedTerms *terms, const View *view)
{
    static const Card KEYS[] = {PIG, SHEEP, TRANSFORMER};
    memcpy(terms->reliefs[0], PLAIN_RELIEFS, sizeof PLAIN_RELIEFS);
#pragma GCC unroll 3
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const int rows = 1 << i;
        for (int row = 0; row < rows; row++)
            memcpy(terms->reliefs[rows + row], terms->reliefs[row], sizeof terms->reliefs[row]);
        FOR_EACH_CARD (card, cards_above(KEYS[i])) {
            const int relief =
                terms->reliefs[0][card] + THIRDS * threat(terms, view, KEYS[i], card - KEYS[i]);
            for (int row = rows; row < 2 * rows; row++)
                terms->reliefs[row][card] = (int16_t)relief;
        }
    }
}

static int quarter_rounded_down(int points)
{
    return (points - (points < 0 ? 3 : 0)) / 4;
}

/* The transformer multiplies what a seat has taken, and its share of what nobody has. */
static void set_windfalls(GreedTerms *terms, const Table *table)
{
    const CardSet untaken = ~table->played | table->trick;
    const int share = quarter_rounded_down(score_plain(&table->rules, untaken, table->exposed));
    terms->multiplier = (int16_t)(2 * stake(table, TRANSFORMER));
    terms->transformed = NO_SEAT;
    FOR_EACH_SEAT (seat) {
        const int points = score_plain(&table->rules, table->taken[seat], table->exposed);
        terms->windfalls[seat] = (int16_t)((terms->multiplier - 1) * (points + share));
        if (cards_have(table->taken[seat], TRANSFORMER))
            terms->transformed = seat;
    }
}

void greed_terms_init(GreedTerms *terms, const View *view)
{
    const Table *table = view->table;
    memset(terms->values, 0, sizeof terms->values);
    terms->telling = card_bit(TRANSFORMER);
    FOR_EACH_CARD (card, SCORING_CARDS & (~table->played | table->trick)) {
        terms->values[card] = (int16_t)score_plain(&table->rules, card_bit(card), table->exposed);
        terms->telling |= terms->values[card] != 0 ? card_bit(card) : 0;
    }
    set_windfalls(terms, table);
    set_reliefs(terms, view);
}
