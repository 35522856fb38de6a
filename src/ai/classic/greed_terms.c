#include "ai/classic/greed_terms.h"

#include "ai/scenarios.h"
#include "base/util.h"
#include "core/score.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* How glad a player is to be rid of each rank, in points. */
#define BURDENS_TO_TEN 0, 0, 1, 1, 2, 3, 4, 5, 6
#define BURDENS BURDENS_TO_TEN, 7, 8, 9, 11

static const int16_t PLAIN_RELIEFS[CARD_SLOTS] = {
    [CARD(SPADES, RANK_2)] = BURDENS,
    [CARD(HEARTS, RANK_2)] = BURDENS_TO_TEN, /* the high hearts' own values speak for them */
    [CARD(DIAMONDS, RANK_2)] = BURDENS,
    [CARD(CLUBS, RANK_2)] = BURDENS,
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
    int16_t *plain = terms->reliefs[0];
    const int16_t parts = terms->parts;
    for (int card = 0; card < CARD_SLOTS; card++)
        plain[card] = (int16_t)(PLAIN_RELIEFS[card] * parts);
    /* With these values no heart is dear enough to speak for itself. */
    if (view->table->rules.hearts == HEARTS_FACE)
        memcpy(&plain[CARD(HEARTS, RANK_2)], plain, SUIT_STRIDE * sizeof *plain);
#pragma GCC unroll 3
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const int rows = 1 << i;
        for (int row = 0; row < rows; row++)
            memcpy(terms->reliefs[rows + row], terms->reliefs[row], sizeof terms->reliefs[row]);
        FOR_EACH_CARD (card, cards_above(KEYS[i])) {
            const int relief = terms->reliefs[0][card] +
                               parts * threat(terms, view->seat, stakes, KEYS[i], card - KEYS[i]);
            for (int row = rows; row < 2 * rows; row++)
                terms->reliefs[row][card] = (int16_t)relief;
        }
    }
}

static int divide_rounding_down(int points, int seats)
{
    return (points - (points < 0 ? seats - 1 : 0)) / seats;
}

/* A transformer multiplies a seat's pile, and that pile's share of what nobody has taken. */
static void set_windfalls(GreedTerms *terms, const Table *table, Pile untaken, Exposure stakes)
{
    const Rules *rules = &table->rules;
    const int share = divide_rounding_down(
        (1 + rules->pooling) * score_plain(rules, untaken, stakes), rules->seats);
    terms->multiplier = (int16_t)(2 * stake(stakes, TRANSFORMER));
    memset(terms->windfalls, 0, sizeof terms->windfalls);
    memset(terms->transformed, NO_SEAT, sizeof terms->transformed);
    Seat *taker = terms->transformed;
    FOR_EACH_SEAT (seat, rules->seats) {
        const Pile pile = score_pile(rules, table->taken, seat);
        const int gain = terms->multiplier - !cards_have(pile.any, TRANSFORMER);
        if (cards_have(untaken.any, TRANSFORMER))
            terms->windfalls[seat] = (int16_t)(gain * (score_plain(rules, pile, stakes) + share));
        for (int copies = pile_copies(table->taken[seat], TRANSFORMER); copies > 0; copies--)
            *taker++ = seat;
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
    terms->unit *= 2;
    halve(&terms->own_pig, 1);
    halve(terms->values, CARD_SLOTS);
    halve(terms->windfalls, MAX_SEATS);
    for (int row = 0; row < KEY_CARD_SUBSETS; row++)
        halve(terms->reliefs[row], CARD_SLOTS);
}

/* Whether a trick might be worth more than its bits can hold. */
static bool may_overflow(const GreedTerms *terms, Pile untaken, int decks)
{
    int points = abs(terms->own_pig);
    FOR_EACH_CARD (card, untaken.any & terms->telling)
        points += pile_copies(untaken, card) * abs(terms->values[card]);
    int windfall = 0;
    FOR_EACH_SEAT (seat, MAX_SEATS)
        windfall = max_int(windfall, abs(terms->windfalls[seat]));
    return points * terms->multiplier * decks + windfall * (2 * decks - 1) >= INT16_MAX >>
           terms->seat_bits;
}

void greed_terms_init(GreedTerms *terms, const View *view)
{
    const Table *table = view->table;
    const Rules *rules = &table->rules;
    const Exposure stakes = scenarios_likely_stakes(view);
    const Pile untaken = pile_plus(table_unplayed(table), table->trick);
    memset(terms->values, 0, sizeof terms->values);
    terms->telling = card_bit(TRANSFORMER);
    FOR_EACH_CARD (card, SCORING_CARDS & untaken.any) {
        terms->values[card] = (int16_t)score_plain(rules, pile_of(card_bit(card)), stakes);
        terms->telling |= terms->values[card] != 0 ? card_bit(card) : 0;
    }
    terms->own_pig = (int16_t)(risks_own_pig(view, stakes) ? terms->values[PIG] : 0);
    terms->unit = 1;
    terms->parts = (int16_t)(rules->seats - 1);
    terms->seat_bits = rules->seats > USUAL_SEATS ? 3 : 2;
    set_windfalls(terms, table, untaken, stakes);
    set_reliefs(terms, view, stakes);
    /* At the usual shape, only the highest multiplier can come to too much. */
    while (rules_have_usual_shape(rules)
               ? terms->multiplier == HIGHEST_MULTIPLIER && terms->unit == 1
               : may_overflow(terms, untaken, rules->decks))
        double_the_unit(terms);
}

/* The card that is best to add to a trick of one's own side, for a `sign` of 1, or of a rival. */
static Card best_gift(const GreedTerms *terms, CardSet cards, const int16_t *reliefs, int sign)
{
    int most = INT_MIN;
    Card best = NO_CARD;
    FOR_EACH_CARD (card, cards) {
        const int worth = sign * terms->parts * terms->values[card] + reliefs[card];
        best = worth > most ? card : best;
        most = max_int(most, worth);
    }
    return best;
}

/* Each discard goes with the best other card for the same side. */
static int list_two_discards(Play *answers, const GreedTerms *terms, Pile hand,
                             const int16_t *reliefs)
{
    const Card gifts[] = {best_gift(terms, hand.any, reliefs, 1),
                          best_gift(terms, hand.any, reliefs, -1)};
    int count = 0;
    FOR_EACH_CARD (card, greed_discards(terms, hand.any, reliefs)) {
        const bool harms = terms->values[card] < 0 || card == TRANSFORMER;
        Card mate = gifts[harms];
        if (mate == card && !cards_have(hand.both, card))
            mate = best_gift(terms, hand.any & ~card_bit(card), reliefs, harms ? -1 : 1);
        answers[count++] = play_of_two(card, mate);
    }
    return count;
}

int greed_pair_answers(Play answers[MAX_HAND_SIZE], const GreedTerms *terms, Pile hand, Suit led,
                       CardSet bars, const int16_t *reliefs)
{
    const Pile following = pile_within(hand, suit_cards(led));
    if (following.any == 0)
        return list_two_discards(answers, terms, hand, reliefs);
    int count = 0;
    if (!cards_several(following.any) && following.both == 0) {
        FOR_EACH_CARD (card, greed_discards(terms, hand.any & ~following.any, reliefs))
            answers[count++] = play_of_two(card, cards_lowest(following.any));
        return count;
    }
    /* Only the higher card counts for the trick, and the next below it is the greatest relief. */
    FOR_EACH_CARD (card, legal_pair_answers(hand, led, bars)) {
        const CardSet mates = legal_pair_mates(hand, led, bars, card) & ~cards_above(card);
        if (mates != 0)
            answers[count++] = play_of_two(card, cards_highest(mates));
    }
    return count;
}
