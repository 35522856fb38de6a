/* Each later player picks the card of greatest worth to it, given how those after it will answer.
 * That is a small tree whose shape differs from one scenario to the next, so a plain search spends
 * its time on wrongly guessed branches. Here each scenario is one lane of a vector, and all lanes
 * walk the same tree: a player with fewer options than in the widest lane repeats its last. */
#include "ai/classic/greed_search.h"

#include <string.h>

/* One number a scenario. A comparison gives -1 in the lanes where it holds, and 0 elsewhere. */
typedef int16_t Lanes __attribute__((vector_size(GREED_LANES * sizeof(int16_t))));

/* A seat travels in the lowest `seat_bits` of a number of points, which saves a choose() each time.
 * That is what "tagged" means here, and other points are scaled to match. */

typedef struct {
    Lanes power; /* of a single card, the card if it follows suit and otherwise -1 */
    Lanes points;
    Lanes transformers; /* how many, negated */
    Lanes relief;
} Option;

/* What a player may do, in card order, since the first of equal options is chosen. */
typedef struct {
    Option options[MAX_HAND_SIZE];
    int count;
    Lanes claim; /* its windfall, tagged with its seat */
} Mover;

typedef struct {
    Lanes best;  /* the winner's power */
    Lanes claim; /* and the winner's claim */
    Lanes points;
    Lanes transformers;
} Tricks;

/* The value of a finished trick to its taker, tagged with the taker. */
typedef Lanes Outcome;

typedef struct {
    Mover movers[MAX_SEATS];      /* by how many play after them */
    Lanes extra_times;            /* the transformer's multiplier, less one */
    Lanes transformed[MAX_DECKS]; /* the `pile_bits` of each one's taker, or none that a seat has */
    Lanes pile_bits;              /* the bits in which seats that pool their cards agree */
    Lanes side_bits;              /* and those of one side */
    Lanes tag;                    /* all the bits of a seat */
    Lanes own_weight, rival_weight; /* in parts */
    Lanes own_pig;                  /* see GreedTerms */
    int seat_bits;
    /* These are constants to the compiler, so that other rules pay nothing for them. */
    bool has_own_pig, has_pairs;
} Tree;

typedef Outcome (*Finisher)(const Tree *tree, Tricks trick);

static inline Lanes all(int number)
{
    return (Lanes){0} + (int16_t)number;
}

static inline Lanes choose(Lanes condition, Lanes yes, Lanes no)
{
    return (condition & yes) | (~condition & no);
}

static inline Tricks trick_after(Tricks trick, const Mover *mover, const Option *option)
{
    const Lanes wins = option->power > trick.best;
    return (Tricks){
        .best = choose(wins, option->power, trick.best),
        .claim = choose(wins, mover->claim, trick.claim),
        .points = trick.points + option->points,
        .transformers = trick.transformers + option->transformers,
    };
}

static inline Lanes worth_to(const Tree *tree, const Mover *mover, Outcome outcome)
{
    const Lanes same_side = ((outcome ^ mover->claim) & tree->side_bits) == 0;
    return (outcome >> tree->seat_bits) * choose(same_side, tree->own_weight, tree->rival_weight);
}

static ALWAYS_INLINE Outcome best_answer(const Tree *tree, const Mover *mover, Tricks trick,
                                         Finisher finisher)
{
    Outcome chosen = {0};
    Lanes most = all(INT16_MIN);
    const Option *option = mover->options;
    do {
        const Outcome outcome = finisher(tree, trick_after(trick, mover, option));
        const Lanes worth = worth_to(tree, mover, outcome) + option->relief;
        chosen = choose(worth > most, outcome, chosen);
        most = choose(worth > most, worth, most);
    } while (++option < mover->options + mover->count);
    return chosen;
}

/* Two transformers multiply by twice as much as one, and bring three times the windfall. */
static inline Outcome finish_with_two_decks(const Tree *tree, Tricks trick)
{
    const Lanes pile = trick.claim & tree->pile_bits;
    const Lanes held =
        -(trick.transformers + (pile == tree->transformed[0]) + (pile == tree->transformed[1]));
    const Lanes times = held * (tree->extra_times + 1) - (held == 0);
    const Lanes windfalls = -trick.transformers - (trick.transformers == -2);
    return trick.points * times + (trick.claim & ~tree->tag) * windfalls +
           (trick.claim & tree->tag);
}

/* The recursion is spelt out level by level, so that it compiles to nested loops. */
static inline Outcome finish_at_once(const Tree *tree, Tricks trick)
{
    if (tree->has_pairs)
        return finish_with_two_decks(tree, trick);
    if (tree->has_own_pig)
        trick.points += (trick.best == PIG) & tree->own_pig;
    const Lanes multiplied =
        trick.transformers | ((trick.claim & tree->pile_bits) == tree->transformed[0]);
    return trick.points + (multiplied & trick.points * tree->extra_times) +
           (trick.claim & (trick.transformers | tree->tag));
}

static inline Outcome finish_in_one(const Tree *tree, Tricks trick)
{
    return best_answer(tree, &tree->movers[0], trick, finish_at_once);
}

static inline Outcome finish_in_two(const Tree *tree, Tricks trick)
{
    return best_answer(tree, &tree->movers[1], trick, finish_in_one);
}

static inline Outcome finish_in_three(const Tree *tree, Tricks trick)
{
    return best_answer(tree, &tree->movers[2], trick, finish_in_two);
}

/* How a trick ends that `later` seats have yet to play to. */
static inline Outcome finish(const Tree *tree, int later, Tricks trick)
{
    switch (later) {
    case 0:
        return finish_at_once(tree, trick);
    case 1:
        return finish_in_one(tree, trick);
    case 2:
        return finish_in_two(tree, trick);
    case 3:
        return finish_in_three(tree, trick);
    default:
        return best_answer(tree, &tree->movers[3], trick, finish_in_three);
    }
}

/* The cards of one later player in each scenario. */
typedef struct {
    Pile hands[GREED_LANES];
    const int16_t *reliefs[GREED_LANES];
    CardSet discards[GREED_LANES]; /* 0 until they are needed */
    CardSet bars;
} Holdings;

/* Returns the cards that are legal in any lane. */
static inline CardSet find_options(const GreedTerms *terms, Holdings *holdings, Suit led,
                                   CardSet options[GREED_LANES])
{
    CardSet any = 0;
    for (int lane = 0; lane < GREED_LANES; lane++) {
        const CardSet hand = holdings->hands[lane].any;
        const bool follows = (hand & suit_cards(led)) != 0;
        if (!follows && holdings->discards[lane] == 0)
            holdings->discards[lane] = greed_discards(terms, hand, holdings->reliefs[lane]);
        options[lane] =
            follows ? legal_answers(hand, led, holdings->bars) : holdings->discards[lane];
        any |= options[lane];
    }
    return any;
}

static inline void set_options(Mover *mover, const GreedTerms *terms, const Holdings *holdings,
                               Suit led, CardSet left[GREED_LANES])
{
    mover->count = 0;
    for (CardSet more = 1; more != 0;) {
        Lanes cards = {0};
        Lanes values = {0};
        Lanes reliefs = {0};
        more = 0;
#pragma GCC unroll 8
        for (int lane = 0; lane < GREED_LANES; lane++) {
            const Card card = cards_lowest(left[lane]);
            const CardSet rest = left[lane] & (left[lane] - 1);
            cards[lane] = card;
            values[lane] = terms->values[card];
            reliefs[lane] = holdings->reliefs[lane][card];
            left[lane] = cards_or_else(rest, left[lane]);
            more |= rest;
        }
        const Lanes is_discard = (cards & -SUIT_STRIDE) != all(CARD(led, RANK_2));
        mover->options[mover->count++] = (Option){
            cards | is_discard, values * all(1 << terms->seat_bits), cards == TRANSFORMER, reliefs};
    }
}

/* An Option of one lane, without its relief. */
typedef struct {
    int16_t power, points, transformers;
} Effect;

static inline Effect effect_of(const GreedSearch *search, Play play, Suit led)
{
    const int16_t *values = search->terms.values;
    const int scale = 1 << search->terms.seat_bits;
    const Card first = play_first(play);
    if (play_size(play) == 1)
        return (Effect){card_suit(first) == led ? first : -1, (int16_t)(values[first] * scale),
                        (int16_t) - (first == TRANSFORMER)};
    const Card last = play_last(play);
    return (Effect){(int16_t)play_power(play, led, &search->view->table->rules, MAX_DECKS),
                    (int16_t)((values[first] + values[last]) * scale),
                    (int16_t)(-(first == TRANSFORMER) - (last == TRANSFORMER))};
}

static inline void set_pair_options(Mover *mover, const GreedSearch *search,
                                    const Holdings *holdings, Suit led)
{
    Play answers[GREED_LANES][MAX_HAND_SIZE];
    int counts[GREED_LANES];
    mover->count = 0;
    for (int lane = 0; lane < GREED_LANES; lane++) {
        counts[lane] = greed_pair_answers(answers[lane], &search->terms, holdings->hands[lane], led,
                                          holdings->bars, holdings->reliefs[lane]);
        mover->count = max_int(mover->count, counts[lane]);
    }
    for (int i = 0; i < mover->count; i++) {
        Option *option = &mover->options[i];
        for (int lane = 0; lane < GREED_LANES; lane++) {
            const Play play = answers[lane][min_int(i, counts[lane] - 1)];
            const Effect effect = effect_of(search, play, led);
            option->power[lane] = effect.power;
            option->points[lane] = effect.points;
            option->transformers[lane] = effect.transformers;
            option->relief[lane] = (int16_t)greed_relief(holdings->reliefs[lane], play);
        }
    }
}

static inline Lanes claim_of(const GreedTerms *terms, Seat seat)
{
    return all(terms->windfalls[seat] * (1 << terms->seat_bits) + seat);
}

/* How many seats play to the trick after the viewer. */
static inline int later_seats(const GreedSearch *search)
{
    return search->view->table->rules.seats - 1 - table_place(search->view->table);
}

static inline Seat seat_with(const GreedSearch *search, int later)
{
    return seat_after(search->view->seat, later_seats(search) - later,
                      search->view->table->rules.seats);
}

static inline void plant_tree(Tree *tree, const GreedSearch *search)
{
    const Rules *rules = &search->view->table->rules;
    const GreedTerms *terms = &search->terms;
    const int tag = (1 << terms->seat_bits) - 1;
    const int pile_bits = rules->pooling ? 1 : tag;
    tree->extra_times = all(terms->multiplier - 1);
    for (int copy = 0; copy < MAX_DECKS; copy++) {
        const Seat taker = terms->transformed[copy];
        tree->transformed[copy] = all(taker == NO_SEAT ? NO_SEAT : taker & pile_bits);
    }
    tree->pile_bits = all(pile_bits);
    tree->side_bits = all(rules->teams ? 1 : tag);
    tree->tag = all(tag);
    tree->own_weight = all(terms->parts);
    tree->rival_weight = all(rules->teams ? -terms->parts : -1);
    tree->own_pig = all(terms->own_pig * (tag + 1));
    tree->seat_bits = terms->seat_bits;
    for (int later = 0; later <= later_seats(search); later++)
        tree->movers[later].claim = claim_of(terms, seat_with(search, later));
}

/* Spare lanes repeat the first scenario. */
static inline void hand_out(Holdings holdings[], const GreedSearch *search, const Deal *scenarios,
                            int count, bool has_pairs)
{
    Pile at_large[GREED_LANES];
    for (int lane = 0; lane < GREED_LANES; lane++)
        at_large[lane] = table_unplayed(search->view->table);
    for (int later = later_seats(search) - 1; later >= 0; later--) {
        const Seat seat = seat_with(search, later);
        holdings[later].bars = table_bars_of(search->view->table, seat);
        for (int lane = 0; lane < GREED_LANES; lane++) {
            const Pile hand = scenarios[lane < count ? lane : 0].hands[seat];
            at_large[lane] = has_pairs ? pile_minus(at_large[lane], hand)
                                       : pile_of(at_large[lane].any & ~hand.any);
            holdings[later].hands[lane] = hand;
            holdings[later].reliefs[lane] = greed_reliefs(&search->terms, at_large[lane].any);
            holdings[later].discards[lane] = 0;
        }
    }
}

static inline Tricks trick_so_far(const GreedSearch *search)
{
    const Table *table = search->view->table;
    Tricks trick = {.best = all(-1), .claim = claim_of(&search->terms, table->winner)};
    for (int ply = table->ply - table_place(table); ply < table->ply; ply++) {
        const Effect effect = effect_of(search, table->plays[ply], table->led);
        trick.best = choose(all(effect.power) > trick.best, all(effect.power), trick.best);
        trick.points += effect.points;
        trick.transformers += effect.transformers;
    }
    return trick;
}

static inline int sum_of_lanes(Lanes lanes, int count)
{
    int sum = 0;
    for (int lane = 0; lane < GREED_LANES; lane++)
        sum += lane < count ? lanes[lane] : 0;
    return sum;
}

/* Some of the viewer's plays, which the later players can answer in the same ways. */
typedef struct {
    int first, end; /* among the search's plays, those of this size */
    int size;
    Suit led;
    CardSet rivals; /* the powers that their answers may have, a bit for each */
} Group;

/* A play shares the search of the one before it if the two score alike and no rival's power lies
 * between theirs. */
static inline void try_plays(GreedSearch *search, const Tree *tree, Tricks before, Group group,
                             int count)
{
    const Mover *viewer = &tree->movers[later_seats(search)];
    CardSet last_beaten = 0;
    Effect last = {.transformers = 1}; /* like no play */
    int sum = 0;
    for (int i = group.first; i < group.end; i++) {
        if (tree->has_pairs && play_size(search->plays[i]) != group.size)
            continue;
        const Effect effect = effect_of(search, search->plays[i], group.led);
        const CardSet beaten = effect.power > before.best[0]
                                   ? group.rivals & (2 * card_bit((Card)effect.power) - 1)
                                   : UINT64_MAX;
        if (beaten != last_beaten || effect.points != last.points ||
            effect.transformers != last.transformers) {
            const Option option = {all(effect.power), all(effect.points), all(effect.transformers),
                                   all(0)};
            const Outcome outcome =
                finish(tree, later_seats(search), trick_after(before, viewer, &option));
            sum = sum_of_lanes(worth_to(tree, viewer, outcome), count);
        }
        search->sums[i] += sum;
        last_beaten = beaten;
        last = effect;
    }
}

/* Sets the later players' options, unless the trick is worth nothing whoever takes it. */
static inline bool set_answers(Tree *tree, const GreedSearch *search, Holdings holdings[],
                               Group *group, CardSet cards)
{
    if (tree->has_pairs && group->size == 2) {
        for (int later = 0; later < later_seats(search); later++)
            set_pair_options(&tree->movers[later], search, &holdings[later], group->led);
        group->rivals = UINT64_MAX;
        return true;
    }
    CardSet options[MAX_SEATS - 1][GREED_LANES];
    CardSet answers = 0;
    for (int later = 0; later < later_seats(search); later++)
        answers |= find_options(&search->terms, &holdings[later], group->led, options[later]);
    if (((search->view->table->trick.any | cards | answers) & search->terms.telling) == 0)
        return false;
    for (int later = 0; later < later_seats(search); later++)
        set_options(&tree->movers[later], &search->terms, &holdings[later], group->led,
                    options[later]);
    group->rivals = answers & suit_cards(group->led);
    return true;
}

static inline void add_scenarios(GreedSearch *search, const Deal *scenarios, int count,
                                 bool has_own_pig, bool has_pairs)
{
    const Table *table = search->view->table;
    const bool leads = table_place(table) == 0;
    Tree tree;
    tree.has_own_pig = has_own_pig;
    tree.has_pairs = has_pairs;
    plant_tree(&tree, search);
    Holdings holdings[MAX_SEATS - 1];
    hand_out(holdings, search, scenarios, count, has_pairs);
    const Tricks before = trick_so_far(search);
    for (Group group = {0}; group.end < search->count; group.first = group.end) {
        group.led = leads ? card_suit(play_first(search->plays[group.first])) : table->led;
        const CardSet cards = search->view->legal & (leads ? suit_cards(group.led) : ALL_CARDS);
        unsigned sizes = 0;
        while (group.end < search->count && cards_have(cards, play_first(search->plays[group.end])))
            sizes |= 1U << play_size(search->plays[group.end++]);
        for (group.size = 1; group.size <= 1 + has_pairs; group.size++)
            if ((sizes >> group.size & 1) != 0 &&
                set_answers(&tree, search, holdings, &group, cards))
                try_plays(search, &tree, before, group, count);
    }
}

FLATTEN static void add_portable(GreedSearch *search, const Deal *scenarios, int count)
{
    add_scenarios(search, scenarios, count, false, false);
}

FLATTEN TARGET_AVX2 static void add_avx2(GreedSearch *search, const Deal *scenarios, int count)
{
    add_scenarios(search, scenarios, count, false, false);
}

FLATTEN static void add_with_own_pig(GreedSearch *search, const Deal *scenarios, int count)
{
    add_scenarios(search, scenarios, count, true, false);
}

FLATTEN static void add_with_pairs(GreedSearch *search, const Deal *scenarios, int count)
{
    add_scenarios(search, scenarios, count, false, true);
}

void greed_search_init(GreedSearch *search, const View *view)
{
    search->view = view;
    search->count = table_legal_plays(search->plays, view->table, view->hand);
    greed_terms_init(&search->terms, view);
    memset(search->sums, 0, (size_t)search->count * sizeof *search->sums);
}

void greed_search_add(GreedSearch *search, const Deal *scenarios, int count, CpuPath cpu)
{
    if (search->view->table->rules.decks > 1)
        add_with_pairs(search, scenarios, count);
    else if (search->terms.own_pig != 0)
        add_with_own_pig(search, scenarios, count);
    else
        (cpu == CPU_AVX2 ? add_avx2 : add_portable)(search, scenarios, count);
}
