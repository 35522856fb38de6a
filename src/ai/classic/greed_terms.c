#include "ai/classic/greed_terms.h"

#include "ai/scenarios.h"
#include "base/util.h"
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

/* The transformer's multiplier when it is sold face up. */
enum { HIGHEST_MULTIPLIER = 8 };

static int stake(Exposure stakes, Card card)
{
    return 1 << exposure_doublings(stakes, card);
}

/* What a key card at large adds to the relief of the card `steps` above it, in points. */
static int threat(const GreedTerms *terms, Seat seat, Exposure stakes, Card key, int steps)
{
    if (key == PIG)
        return (10 + 20 * steps) * stake(stakes, PIG);
    if (key == SHEEP)
        return -10 * steps * stake(stakes, SHEEP);
    return -steps * terms->windfalls[seat] / 10;
}

/* Each key card doubles the rows: those without it, and the same with its suit changed. */
static void set_reliefs(GreedTerms *terms, const View *view, Exposure stakes)
{
    static const Card KEYS[] = {PIG, SHEEP, TRANSFORMER};
    memcpy(terms->reliefs[0], PLAIN_RELIEFS, sizeof PLAIN_RELIEFS);
    if (view->table->rules.hearts ==
        HEARTS_FACE) /* then no heart is dear enough to speak for itself */
        memcpy(&terms->reliefs[0][CARD(HEARTS, RANK_2)], PLAIN_RELIEFS[SPADES],
               sizeof PLAIN_RELIEFS[SPADES]);
#pragma GCC unroll 3
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const int rows = 1 << i;
        for (int row = 0; row < rows; row++)
            memcpy(terms->reliefs[rows + row], terms->reliefs[row], sizeof terms->reliefs[row]);
        FOR_EACH_CARD (card, cards_above(KEYS[i])) {
            const int relief = terms->reliefs[0][card] +
                               THIRDS * threat(terms, view->seat, stakes, KEYS[i], card - KEYS[i]);
            for (int row = rows; row < 2 * rows; row++)
                terms->reliefs[row][card] = (int16_t)relief;
        }
    }
}

static int quarter_rounded_down(int points)
{
    return (points - (points < 0 ? 3 : 0)) / 4;
}

/* The transformer multiplies a seat's pile, and that pile's share of what nobody has taken. */
static void set_windfalls(GreedTerms *terms, const Table *table, Exposure stakes)
{
    const Rules *rules = &table->rules;
    const CardSet untaken = ~table->played.any | table->trick.any;
    const int share =
        quarter_rounded_down((1 + rules->pooling) * score_plain(rules, pile_of(untaken), stakes));
    terms->multiplier = (int16_t)(2 * stake(stakes, TRANSFORMER));
    terms->transformed = NO_SEAT;
    FOR_EACH_SEAT (seat, rules->seats) {
        const int points = score_plain(rules, score_pile(rules, table->taken, seat), stakes);
        terms->windfalls[seat] = (int16_t)((terms->multiplier - 1) * (points + share));
        if (cards_have(table->taken[seat].any, TRANSFORMER))
            terms->transformed = seat;
    }
}

/* Another seat's pig is taken not to have been its only spade. */
static bool risks_own_pig(const View *view, Exposure stakes)
{
    if (!view->table->rules.own_pig || !cards_have(stakes, PIG))
        return false;
    const CardSet dealt = view->hand.any | table_played_by(view->table, view->seat).any;
    return (dealt & suit_cards(SPADES)) != card_bit(PIG);
}

static void halve(int16_t numbers[], int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] /= 2;
}

static void double_the_unit(GreedTerms *terms)
{
    terms->unit = 2;
    halve(&terms->own_pig, 1);
    halve(terms->values, CARD_SLOTS);
    halve(terms->windfalls, MAX_SEATS);
    for (int row = 0; row < KEY_CARD_SUBSETS; row++)
        halve(terms->reliefs[row], CARD_SLOTS);
}

void greed_terms_init(GreedTerms *terms, const View *view)
{
    const Table *table = view->table;
    const Exposure stakes = scenarios_likely_stakes(view);
    memset(terms->values, 0, sizeof terms->values);
    terms->telling = card_bit(TRANSFORMER);
    FOR_EACH_CARD (card, SCORING_CARDS & (~table->played.any | table->trick.any)) {
        terms->values[card] = (int16_t)score_plain(&table->rules, pile_of(card_bit(card)), stakes);
        terms->telling |= terms->values[card] != 0 ? card_bit(card) : 0;
    }
    terms->own_pig = (int16_t)(risks_own_pig(view, stakes) ? terms->values[PIG] : 0);
    terms->unit = 1;
    set_windfalls(terms, table, stakes);
    set_reliefs(terms, view, stakes);
    if (terms->multiplier == HIGHEST_MULTIPLIER)
        double_the_unit(terms);
}
