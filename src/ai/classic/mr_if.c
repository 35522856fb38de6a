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

/* Spades and clubs, where `key` is the card that nobody wants. */
static Card follow_black(const Table *table, CardSet legal, Card key)
{
    if (cards_have(legal, key) && play_first(table->best) > key)
        return key;
    if (table_is_last_place(table) && !cards_have(table->trick.any, key))
        return cards_highest(legal & ~card_bit(key));
    const CardSet under =
        legal & cards_below(play_first(table->best) > key ? play_first(table->best) : key);
    return cards_highest(under != 0 ? under : legal);
}

static Card follow_diamonds(const Table *table, CardSet legal)
{
    if (table_is_last_place(table) && cards_have(legal, SHEEP) && play_first(table->best) < SHEEP)
        return SHEEP;
    return cards_highest(legal & ~card_bit(SHEEP));
}

static Card follow_hearts(const Table *table, CardSet legal, Rng *rng)
{
    const CardSet under = legal & cards_below(play_first(table->best));
    return under != 0 ? cards_highest(under) : cards_pick(legal, rng);
}

Play mr_if_choose(const View *view, Rng *rng)
{
    const Table *table = view->table;
    if (!cards_several(view->legal))
        return cards_lowest(view->legal);
    if (table_place(table) == 0)
        return lead(view, rng);
    const Suit led = table_suit_led(table);
    if ((view->legal & suit_cards(led)) == 0)
        return discard(view->legal);
    if (led == HEARTS)
        return follow_hearts(table, view->legal, rng);
    if (led == DIAMONDS)
        return follow_diamonds(table, view->legal);
    return follow_black(table, view->legal, led == SPADES ? PIG : TRANSFORMER);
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
