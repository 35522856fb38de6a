#include "ai/greed_terms.h"

#include "core/score.h"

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

static void add_threat(GreedTerms *terms, Card card, int points)
{
    terms->reliefs[true][card] = (int16_t)(terms->reliefs[false][card] + THIRDS * points);
}

static void set_reliefs(GreedTerms *terms, const View *view)
{
    memcpy(terms->reliefs[false], PLAIN_RELIEFS, sizeof PLAIN_RELIEFS);
    add_threat(terms, CARD(SPADES, RANK_ACE), 50 * stake(view->table, PIG));
    add_threat(terms, CARD(SPADES, RANK_KING), 30 * stake(view->table, PIG));
    for (int step = 1; step <= RANK_ACE - RANK_JACK; step++)
        add_threat(terms, (Card)(SHEEP + step), -10 * step * stake(view->table, SHEEP));
    for (int step = 1; step <= RANK_ACE - RANK_10; step++)
        add_threat(terms, (Card)(TRANSFORMER + step), -step * terms->windfalls[view->seat] / 10);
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
    FOR_EACH_CARD (card, SCORING_CARDS & (~table->played | table->trick))
        terms->values[card] = (int16_t)score_plain(&table->rules, card_bit(card), table->exposed);
    set_windfalls(terms, table);
    set_reliefs(terms, view);
}
