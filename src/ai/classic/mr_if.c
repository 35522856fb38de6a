/* MrIf: a fixed list of rules of thumb, with no look-ahead. */
#include "ai/classic/mr_if.h"

#include "ai/family.h"
#include "base/i18n.h"

#define FROM_RANK(suit, rank) ((ALL_RANKS >> (rank) << (rank)) << SUIT_STRIDE * (suit))

/* A suit with one of these is not led by choice. */
static const CardSet RISKY = FROM_RANK(SPADES, RANK_QUEEN) | FROM_RANK(HEARTS, RANK_QUEEN) |
                             CARD_BIT(SHEEP) | FROM_RANK(CLUBS, RANK_10);

static const Card DISCARDS[] = {
    PIG,
    ACE_OF_HEARTS,
    CARD(SPADES, RANK_ACE),
    CARD(SPADES, RANK_KING),
    CARD(HEARTS, RANK_KING),
    TRANSFORMER,
    CARD(CLUBS, RANK_ACE),
    CARD(HEARTS, RANK_QUEEN),
    CARD(HEARTS, RANK_JACK),
    CARD(CLUBS, RANK_KING),
    CARD(CLUBS, RANK_QUEEN),
    CARD(CLUBS, RANK_JACK),
    CARD(HEARTS, RANK_10),
    CARD(HEARTS, RANK_9),
    CARD(HEARTS, RANK_8),
    CARD(HEARTS, RANK_7),
    CARD(HEARTS, RANK_6),
    CARD(HEARTS, RANK_5),
};

enum { LEAD_DRAWS = 5 };

/* The shortest suit of `hand` that has none of `avoided`, or no cards. */
static CardSet shortest_suit(CardSet hand, CardSet avoided)
{
    CardSet shortest = 0;
    int least = MAX_HAND_SIZE + 1;
    FOR_EACH_SUIT (suit) {
        const CardSet cards = hand & suit_cards(suit);
        const int length = cards_count(cards);
        const bool is_better = (cards != 0) & ((cards & avoided) == 0) & (length < least);
        shortest = is_better ? cards : shortest;
        least = is_better ? length : least;
    }
    return shortest;
}

static Card lead(const View *view, Rng *rng)
{
    /* Every barred card is risky, so a safe suit is legal throughout. */
    const CardSet safe = shortest_suit(view->hand.any, RISKY);
    if (safe != 0)
        return cards_highest(safe);
    for (int draw = 0; draw < LEAD_DRAWS; draw++) {
        const Card card = cards_pick(view->legal, rng);
        if (!cards_have(RISKY, card) || card == CARD(HEARTS, RANK_QUEEN))
            return card;
    }
    return cards_pick(view->legal, rng);
}

static Card discard(CardSet hand)
{
    for (int i = 0; i < COUNT_OF(DISCARDS); i++)
        if (cards_have(hand, DISCARDS[i]))
            return DISCARDS[i];
    return cards_highest(shortest_suit(hand, 0));
}

/* The choice of one card in answer to a lead. */
typedef struct {
    CardSet legal;
    CardSet losers; /* those of the suit led that would leave the trick to another */
    CardSet trick;
    bool is_last;
} Answer;

/* Spades and clubs, where `key` is the card that nobody wants. */
static Card follow_black(Answer answer, Card key)
{
    if (cards_have(answer.losers, key))
        return key;
    if (answer.is_last && !cards_have(answer.trick, key))
        return cards_highest(answer.legal & ~card_bit(key));
    return cards_highest(
        cards_or_else(answer.losers | (answer.legal & cards_below(key)), answer.legal));
}

static Card follow_diamonds(Answer answer)
{
    if (answer.is_last && cards_have(answer.legal & ~answer.losers, SHEEP))
        return SHEEP;
    return cards_highest(answer.legal & ~card_bit(SHEEP));
}

static Card follow_hearts(Answer answer, Rng *rng)
{
    return answer.losers != 0 ? cards_highest(answer.losers) : cards_pick(answer.legal, rng);
}

static inline Card answer_with(const Table *table, CardSet legal, CardSet losers, CardSet trick,
                               Rng *rng)
{
    const Suit led = table_suit_led(table);
    const Answer answer = {legal, legal & losers, trick, table_is_last_place(table)};
    if (!cards_several(legal))
        return cards_lowest(legal);
    if ((legal & suit_cards(led)) == 0)
        return discard(legal);
    if (led == HEARTS)
        return follow_hearts(answer, rng);
    if (led == DIAMONDS)
        return follow_diamonds(answer);
    return follow_black(answer, led == SPADES ? PIG : TRANSFORMER);
}

/* The cards of `legal` that make a losing play with the lowest mate that they can have. */
static CardSet losers_to_pair(const View *view, CardSet legal)
{
    CardSet losers = 0;
    FOR_EACH_CARD (card, legal) {
        const Card mate = cards_lowest(table_legal_mates(view->table, view->hand, card));
        losers |= table_would_win(view->table, play_of_two(card, mate)) ? 0 : card_bit(card);
    }
    return losers;
}

/* One card after the other, each by the rules for one. */
__attribute__((noinline)) static Play answer_pair(const View *view, Rng *rng)
{
    const Table *table = view->table;
    const CardSet firsts = cards_or_else(view->legal & suit_cards(table->led), view->legal);
    const CardSet losers = losers_to_pair(view, firsts);
    const Card first = answer_with(table, firsts, losers, table->trick.any, rng);
    const CardSet mates = table_legal_mates(table, view->hand, first);
    const CardSet trick = table->trick.any | card_bit(first);
    return play_of_two(
        first, answer_with(table, mates, cards_have(losers, first) ? losers : 0, trick, rng));
}

Play mr_if_choose(const View *view, Rng *rng)
{
    const Table *table = view->table;
    if (table_place(table) == 0) {
        const Card card = cards_several(view->legal) ? lead(view, rng) : cards_lowest(view->legal);
        return cards_have(view->hand.both & ~RISKY, card) ? play_of_two(card, card) : card;
    }
    if (play_size(table->best) == 2)
        return answer_pair(view, rng);
    return answer_with(table, view->legal, ~cards_above(play_first(table->best)), table->trick.any,
                       rng);
}

static CardSet if_true(bool condition, Card card)
{
    return condition ? card_bit(card) : 0;
}

/* Whether a hand has about `least` of `cards` for each thirteen that it holds. `guards` count
 * once more. */
static bool has_enough(Pile hand, int least, CardSet cards, CardSet guards)
{
    const int count = pile_count(pile_within(hand, cards)) + pile_count(pile_within(hand, guards));
    return count * RANK_COUNT + RANK_COUNT / 2 >= least * pile_count(hand);
}

FLATTEN Exposure mr_if_expose(Pile hand)
{
    /* A lone pig is not barred, and its holder is soon free to discard. */
    const bool pig_is_alone = (hand.any & suit_cards(SPADES)) == card_bit(PIG);
    const bool sheep_is_escorted = has_enough(hand, 2, cards_above(SHEEP), 0);
    const CardSet safe =
        if_true(pig_is_alone || has_enough(hand, 5, suit_cards(SPADES), 0), PIG) |
        if_true(has_enough(hand, 6, ALL_HEARTS, cards_below(CARD(HEARTS, RANK_7))), ACE_OF_HEARTS) |
        if_true(sheep_is_escorted || has_enough(hand, 7, suit_cards(DIAMONDS), 0), SHEEP) |
        if_true(has_enough(hand, 7, suit_cards(CLUBS), cards_below(CARD(CLUBS, RANK_7))),
                TRANSFORMER);
    return exposure_of(pile_within(hand, safe));
}

FLATTEN TARGET_AVX2 Play mr_if_choose_avx2(const View *view, Rng *rng)
{
    return mr_if_choose(view, rng);
}

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    (void)self;
    turn->play = mr_if_choose(view, &turn->rng);
    return TURN_DONE;
}

FLATTEN TARGET_AVX2 static TurnStatus play_avx2(Player *self, const View *view, Turn *turn)
{
    return play(self, view, turn);
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self;
    turn->exposed = mr_if_expose(view->hand);
    return TURN_DONE;
}

static Player *create(const ParamValues *values, PlayerResources *resources, Error *error)
{
    (void)values;
    const bool avx2 = player_resources_cpu(resources) == CPU_AVX2;
    const Player methods = {.play = avx2 ? play_avx2 : play, .expose = expose};
    return player_allocate(sizeof(Player), methods, error);
}

const Family MR_IF = {
    .name = "MrIf",
    .summary = N_("Follows rules of thumb: ducks, leads short suits and sheds danger."),
    .create = create,
};
