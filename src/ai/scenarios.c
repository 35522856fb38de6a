#include "ai/scenarios.h"

#include "core/i18n.h"

#include <string.h>

/* How many cards go to the first and the second of the other seats. The third gets the rest. */
typedef struct {
    int first, second;
} Split;

enum { MAX_SPLITS = (RANK_COUNT + 1) * (RANK_COUNT + 2) / 2 };

static const uint16_t CHOOSE[RANK_COUNT + 1][RANK_COUNT + 1] = {
    {1},
    {1, 1},
    {1, 2, 1},
    {1, 3, 3, 1},
    {1, 4, 6, 4, 1},
    {1, 5, 10, 10, 5, 1},
    {1, 6, 15, 20, 15, 6, 1},
    {1, 7, 21, 35, 35, 21, 7, 1},
    {1, 8, 28, 56, 70, 56, 28, 8, 1},
    {1, 9, 36, 84, 126, 126, 84, 36, 9, 1},
    {1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1},
    {1, 11, 55, 165, 330, 462, 462, 330, 165, 55, 11, 1},
    {1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1},
    {1, 13, 78, 286, 715, 1287, 1716, 1716, 1287, 715, 286, 78, 13, 1},
};

static Seat other_seat(const Scenarios *scenarios, int other)
{
    return seat_after(scenarios->viewer, 1 + other);
}

static CardSet loose_in(const Scenarios *scenarios, Suit suit)
{
    return scenarios->loose & suit_cards(suit);
}

static bool lacks(const Scenarios *scenarios, int other, Suit suit)
{
    return (scenarios->voids[other] >> suit & 1) != 0;
}

/* The splits of a suit that the voids allow, within what is still `owed`. */
static int list_splits(const Scenarios *scenarios, Suit suit, Split owed, Split *splits)
{
    const int size = cards_count(loose_in(scenarios, suit));
    const int most_first = lacks(scenarios, 0, suit) ? 0 : min_int(size, owed.first);
    const int most_second = lacks(scenarios, 1, suit) ? 0 : owed.second;
    int count = 0;
    for (int first = 0; first <= most_first; first++) {
        const int least = lacks(scenarios, 2, suit) ? size - first : 0;
        for (int second = least; second <= min_int(size - first, most_second); second++)
            splits[count++] = (Split){first, second};
    }
    return count;
}

static uint64_t ways_within(int size, Split split)
{
    return (uint64_t)CHOOSE[size][split.first] * CHOOSE[size - split.first][split.second];
}

static Split less(Split owed, Split split)
{
    return (Split){owed.first - split.first, owed.second - split.second};
}

static uint64_t ways_from(const Scenarios *scenarios, int suit, Split owed)
{
    return scenarios->ways[suit][owed.first][owed.second];
}

static Split all_owed(const Scenarios *scenarios)
{
    return (Split){scenarios->owed[0], scenarios->owed[1]};
}

static uint64_t sum_over_splits(const Scenarios *scenarios, Suit suit, Split owed)
{
    const int size = cards_count(loose_in(scenarios, suit));
    Split splits[MAX_SPLITS];
    const int count = list_splits(scenarios, suit, owed, splits);
    uint64_t ways = 0;
    for (int i = 0; i < count; i++)
        ways += ways_within(size, splits[i]) *
                ways_from(scenarios, (int)suit + 1, less(owed, splits[i]));
    return ways;
}

static void count_ways(Scenarios *scenarios)
{
    const int *owed = scenarios->owed;
    scenarios->contradicted |= owed[0] < 0 || owed[1] < 0 || owed[2] < 0 ||
                               owed[0] + owed[1] + owed[2] != cards_count(scenarios->loose);
    if (scenarios->contradicted)
        return;
    memset(scenarios->ways, 0, sizeof scenarios->ways);
    scenarios->ways[SUIT_COUNT][0][0] = 1;
    int left = 0;
    for (int suit = CLUBS; suit >= SPADES; suit--) {
        left += cards_count(loose_in(scenarios, (Suit)suit));
        for (int a = 0; a <= owed[0]; a++)
            for (int b = max_int(0, left - a - owed[2]); b <= min_int(owed[1], left - a); b++)
                scenarios->ways[suit][a][b] = sum_over_splits(scenarios, (Suit)suit, (Split){a, b});
    }
}

static void place(Scenarios *scenarios, CardSet cards, Seat seat)
{
    const int other = seat_distance(scenarios->viewer, seat) - 1;
    FOR_EACH_CARD (card, cards & ~scenarios->placed.hands[seat]) {
        if (other < 0 || !cards_have(scenarios->loose, card) ||
            lacks(scenarios, other, card_suit(card))) {
            scenarios->contradicted = true;
            return;
        }
        scenarios->loose &= ~card_bit(card);
        scenarios->placed.hands[seat] |= card_bit(card);
        scenarios->owed[other]--;
    }
}

void scenarios_init(Scenarios *scenarios, const View *view)
{
    scenarios->placed = (Deal){{0}};
    scenarios->placed.hands[view->seat] = view->hand;
    scenarios->loose = view_unseen(view);
    scenarios->viewer = view->seat;
    scenarios->contradicted = false;
    for (int other = 0; other < OTHER_SEATS; other++) {
        const Seat seat = other_seat(scenarios, other);
        scenarios->owed[other] = table_hand_size(view->table, seat);
        scenarios->voids[other] = view->table->voids[seat];
        place(scenarios, table_known_cards(view->table, seat), seat);
    }
    count_ways(scenarios);
}

bool scenarios_pin(Scenarios *scenarios, CardSet cards, Seat seat)
{
    place(scenarios, cards, seat);
    count_ways(scenarios);
    return scenarios_count(scenarios) > 0;
}

uint64_t scenarios_count(const Scenarios *scenarios)
{
    return scenarios->contradicted ? 0 : ways_from(scenarios, SPADES, all_owed(scenarios));
}

bool scenarios_exist(const Scenarios *scenarios, Error *error)
{
    return scenarios_count(scenarios) > 0 ||
           error_set(error, _("no deal of the unseen cards agrees with this position"));
}

/* The split that scenario `*index` has in `suit`. The index becomes one within that split. */
static Split find_split(const Scenarios *scenarios, Suit suit, Split owed, uint64_t *index)
{
    const int size = cards_count(loose_in(scenarios, suit));
    Split splits[MAX_SPLITS];
    const int count = list_splits(scenarios, suit, owed, splits);
    for (int i = 0; i < count; i++) {
        const uint64_t ways = ways_within(size, splits[i]) *
                              ways_from(scenarios, (int)suit + 1, less(owed, splits[i]));
        if (*index < ways)
            return splits[i];
        *index -= ways;
    }
    return (Split){0, 0};
}

/* Takes the subset of `wanted` of `cards` that the lowest digit of `*index` names. */
static CardSet take_subset(CardSet cards, int wanted, uint64_t *index)
{
    int left = cards_count(cards);
    uint64_t number = *index % CHOOSE[left][wanted];
    *index /= CHOOSE[left][wanted];
    CardSet subset = 0;
    FOR_EACH_CARD (card, cards) {
        const uint64_t without = CHOOSE[--left][wanted];
        if (number >= without) {
            number -= without;
            subset |= card_bit(card);
            wanted--;
        }
    }
    return subset;
}

Deal scenarios_at(const Scenarios *scenarios, uint64_t index)
{
    Deal deal = scenarios->placed;
    Split owed = all_owed(scenarios);
    FOR_EACH_SUIT (suit) {
        const Split split = find_split(scenarios, suit, owed, &index);
        const CardSet cards = loose_in(scenarios, suit);
        const CardSet first = take_subset(cards, split.first, &index);
        const CardSet second = take_subset(cards & ~first, split.second, &index);
        deal.hands[other_seat(scenarios, 0)] |= first;
        deal.hands[other_seat(scenarios, 1)] |= second;
        deal.hands[other_seat(scenarios, 2)] |= cards & ~first & ~second;
        owed = less(owed, split);
    }
    return deal;
}

Deal scenarios_draw(const Scenarios *scenarios, Rng *rng)
{
    const uint64_t count = scenarios_count(scenarios);
    uint64_t index = rng_next(rng) % count;
    for (int i = 0; i < 8; i++) /* 64 more random bits, which leave no bias to speak of */
        index = (index << 7 | rng_next(rng) >> 57) % count;
    return scenarios_at(scenarios, index);
}

int scenarios_sample_size(const Scenarios *scenarios, int wanted)
{
    const uint64_t count = scenarios_count(scenarios);
    return count < (uint64_t)wanted ? (int)count : wanted;
}

Deal scenarios_sample(const Scenarios *scenarios, int size, int index, Rng *rng)
{
    if (scenarios_count(scenarios) == (uint64_t)size)
        return scenarios_at(scenarios, (uint64_t)index);
    return scenarios_draw(scenarios, rng);
}

/* The loose cards of a suit are alike, so one of them is pinned to stand for all. */
void scenarios_chances(const Scenarios *scenarios, CardChances *chances)
{
    memset(chances, 0, sizeof *chances);
    FOR_EACH_SEAT (seat) {
        FOR_EACH_CARD (card, scenarios->placed.hands[seat])
            chances->of[seat][card] = 1;
        FOR_EACH_SUIT (suit) {
            const CardSet cards = loose_in(scenarios, suit);
            if (cards == 0 || seat == scenarios->viewer)
                continue;
            Scenarios pinned = *scenarios;
            scenarios_pin(&pinned, card_bit(cards_lowest(cards)), seat);
            FOR_EACH_CARD (card, cards)
                chances->of[seat][card] =
                    (double)scenarios_count(&pinned) / (double)scenarios_count(scenarios);
        }
    }
}
