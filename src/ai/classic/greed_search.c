/* Each later player picks the card of greatest worth to it, given how those after it will answer.
 * That is a small tree whose shape differs from one scenario to the next, so a plain search spends
 * its time on wrongly guessed branches. Here each scenario is one lane of a vector, and all lanes
 * walk the same tree: a player with fewer options than in the widest lane repeats its last. */
#include "ai/classic/greed_search.h"

/* One number a scenario. A comparison gives -1 in the lanes where it holds, and 0 elsewhere. */
typedef int16_t Lanes __attribute__((vector_size(GREED_LANES * sizeof(int16_t))));

/* A seat travels in the two lowest bits of a number of points, which saves a choose() each time.
 * Here "tagged" means points * SEAT_TAGS + seat, and other points are scaled to match. */
enum { SEAT_BITS = 2, SEAT_TAGS = 1 << SEAT_BITS, SEAT_MASK = SEAT_TAGS - 1 };

typedef struct {
    Lanes power; /* the card if it follows suit, and otherwise -1 */
    Lanes points;
    Lanes is_transformer;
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
    Lanes has_transformer;
} Tricks;

/* The value of a finished trick to its taker, tagged with the taker. */
typedef Lanes Outcome;

typedef struct {
    Mover movers[USUAL_SEATS]; /* by their places in the trick */
    Lanes extra_times;         /* the transformer's multiplier, less one */
    Lanes transformed;         /* the `pile_bits` of its taker, or none that a seat has */
    Lanes pile_bits;           /* the bits in which seats that pool their cards agree */
    Lanes own_pig;             /* see GreedTerms */
    bool has_own_pig;   /* a constant to the compiler, so that other rules pay nothing for it */
    Lanes side_bits;    /* the bits in which the seats of one side agree */
    Lanes rival_weight; /* in thirds */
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
        .has_transformer = trick.has_transformer | option->is_transformer,
    };
}

static inline Lanes worth_to(const Tree *tree, const Mover *mover, Outcome outcome)
{
    const Lanes same_side = ((outcome ^ mover->claim) & tree->side_bits) == 0;
    return (outcome >> SEAT_BITS) * choose(same_side, all(THIRDS), tree->rival_weight);
}

static ALWAYS_INLINE Outcome best_answer(const Tree *tree, const Mover *mover, Tricks trick,
                                         Finisher finish)
{
    Outcome chosen = {0};
    Lanes most = all(INT16_MIN);
    const Option *option = mover->options;
    do {
        const Outcome outcome = finish(tree, trick_after(trick, mover, option));
        const Lanes worth = worth_to(tree, mover, outcome) + option->relief;
        chosen = choose(worth > most, outcome, chosen);
        most = choose(worth > most, worth, most);
    } while (++option < mover->options + mover->count);
    return chosen;
}

/* The recursion is spelt out level by level, so that it compiles to three nested loops. */
static inline Outcome finish_after_four(const Tree *tree, Tricks trick)
{
    if (tree->has_own_pig)
        trick.points += (trick.best == PIG) & tree->own_pig;
    const Lanes multiplied =
        trick.has_transformer | ((trick.claim & tree->pile_bits) == tree->transformed);
    return trick.points + (multiplied & trick.points * tree->extra_times) +
           (trick.claim & (trick.has_transformer | SEAT_MASK));
}

static inline Outcome finish_after_three(const Tree *tree, Tricks trick)
{
    return best_answer(tree, &tree->movers[3], trick, finish_after_four);
}

static inline Outcome finish_after_two(const Tree *tree, Tricks trick)
{
    return best_answer(tree, &tree->movers[2], trick, finish_after_three);
}

/* How a trick of that many `cards` ends. */
static inline Outcome finish_after(const Tree *tree, int cards, Tricks trick)
{
    switch (cards) {
    case 1:
        return best_answer(tree, &tree->movers[1], trick, finish_after_two);
    case 2:
        return finish_after_two(tree, trick);
    case 3:
        return finish_after_three(tree, trick);
    default:
        return finish_after_four(tree, trick);
    }
}

/* Discards of no value all leave the same trick, so only the greatest relief matters. */
static inline CardSet distinct_discards(const GreedTerms *terms, CardSet hand,
                                        const int16_t *reliefs)
{
    int most = INT16_MIN;
    CardSet best = 0;
    FOR_EACH_CARD (card, hand & ~terms->telling) {
        best = reliefs[card] > most ? card_bit(card) : best;
        most = max_int(most, reliefs[card]);
    }
    return best | (hand & terms->telling);
}

/* The cards of one later player in each scenario. */
typedef struct {
    CardSet hands[GREED_LANES];
    const int16_t *reliefs[GREED_LANES];
    CardSet discards[GREED_LANES]; /* 0 until they are needed */
} Holdings;

/* Returns the cards that are legal in any lane. */
static inline CardSet find_options(const GreedSearch *search, Holdings *holdings, Suit led,
                                   CardSet options[GREED_LANES])
{
    CardSet any = 0;
    for (int lane = 0; lane < GREED_LANES; lane++) {
        const CardSet hand = holdings->hands[lane];
        const bool follows = (hand & suit_cards(led)) != 0;
        if (!follows && holdings->discards[lane] == 0)
            holdings->discards[lane] =
                distinct_discards(&search->terms, hand, holdings->reliefs[lane]);
        options[lane] = follows ? legal_answers(hand, led, table_bars(search->view->table))
                                : holdings->discards[lane];
        any |= options[lane];
    }
    return any;
}

static inline Option option_of(Lanes card, Lanes value, Lanes relief, Suit led)
{
    const Lanes is_discard = (card & -SUIT_STRIDE) != all(CARD(led, RANK_2));
    return (Option){card | is_discard, value * SEAT_TAGS, card == TRANSFORMER, relief};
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
        mover->options[mover->count++] = option_of(cards, values, reliefs, led);
    }
}

static inline Lanes claim_of(const GreedTerms *terms, Seat seat)
{
    return all(terms->windfalls[seat] * SEAT_TAGS + seat);
}

static inline void plant_tree(Tree *tree, const GreedSearch *search)
{
    const Table *table = search->view->table;
    tree->extra_times = all(search->terms.multiplier - 1);
    const Seat transformed = search->terms.transformed;
    const int pile_bits = table->rules.pooling ? 1 : SEAT_MASK;
    tree->transformed = all(transformed == NO_SEAT ? NO_SEAT : transformed & pile_bits);
    tree->pile_bits = all(pile_bits);
    tree->own_pig = all(search->terms.own_pig * SEAT_TAGS);
    tree->side_bits = all(table->rules.teams ? 1 : SEAT_MASK);
    tree->rival_weight = all(table->rules.teams ? -THIRDS : -1);
    for (int place = table_place(table); place < USUAL_SEATS; place++) {
        const Seat seat = seat_after(table->leaders[table_tricks(table)], place, USUAL_SEATS);
        tree->movers[place].claim = claim_of(&search->terms, seat);
    }
}

/* Spare lanes repeat the first scenario. */
static inline void hand_out(Holdings holdings[USUAL_SEATS], const GreedSearch *search,
                            const Deal *scenarios, int count)
{
    const View *view = search->view;
    const int own_place = table_place(view->table);
    for (int lane = 0; lane < GREED_LANES; lane++) {
        const Deal *deal = &scenarios[lane < count ? lane : 0];
        CardSet at_large = ~view->table->played.any;
        for (int place = own_place + 1; place < USUAL_SEATS; place++) {
            const CardSet hand =
                deal->hands[seat_after(view->seat, place - own_place, USUAL_SEATS)].any;
            at_large &= ~hand;
            holdings[place].hands[lane] = hand;
            holdings[place].reliefs[lane] = greed_reliefs(&search->terms, at_large);
            holdings[place].discards[lane] = 0;
        }
    }
}

static inline Tricks trick_so_far(const GreedSearch *search)
{
    const Table *table = search->view->table;
    int points = 0;
    FOR_EACH_CARD (card, table->trick.any)
        points += search->terms.values[card];
    return (Tricks){
        .best = all(table->trick.any != 0 ? play_first(table->best) : -1),
        .claim = claim_of(&search->terms, table->winner),
        .points = all(points * SEAT_TAGS),
        .has_transformer = all(-cards_have(table->trick.any, TRANSFORMER)),
    };
}

static inline int sum_of_lanes(Lanes lanes, int count)
{
    int sum = 0;
    for (int lane = 0; lane < GREED_LANES; lane++)
        sum += lane < count ? lanes[lane] : 0;
    return sum;
}

/* Tries each of the viewer's `cards`, which leave `led` as the suit led. A card shares the search
 * of the one before it if the two score alike and no answer in `answers` lies between them. */
static inline void try_cards(GreedSearch *search, const Tree *tree, CardSet cards, Suit led,
                             CardSet answers, int count)
{
    const int place = table_place(search->view->table);
    const Mover *viewer = &tree->movers[place];
    const Tricks before = trick_so_far(search);
    const CardSet rivals = (answers | search->view->table->trick.any) & suit_cards(led);
    CardSet last_beaten = ALL_CARDS;
    int last_value = 0;
    int sum = 0;
    FOR_EACH_CARD (card, cards) {
        const int power = card_suit(card) == led ? card : -1;
        const CardSet beaten = power > before.best[0] ? rivals & (card_bit(card) - 1) : ~ALL_CARDS;
        const int value = card == TRANSFORMER ? INT16_MAX : search->terms.values[card];
        if (beaten != last_beaten || value != last_value) {
            const Option option =
                option_of(all(card), all(search->terms.values[card]), all(0), led);
            const Outcome outcome =
                finish_after(tree, place + 1, trick_after(before, viewer, &option));
            sum = sum_of_lanes(worth_to(tree, viewer, outcome), count);
        }
        search->sums[card] += sum;
        last_beaten = beaten;
        last_value = value;
    }
}

static inline void add_scenarios(GreedSearch *search, const Deal *scenarios, int count,
                                 bool has_own_pig)
{
    const Table *table = search->view->table;
    const int first_later = table_place(table) + 1;
    Tree tree;
    tree.has_own_pig = has_own_pig;
    plant_tree(&tree, search);
    Holdings holdings[USUAL_SEATS];
    hand_out(holdings, search, scenarios, count);
    for (CardSet left = search->view->legal; left != 0;) {
        const Suit led =
            card_suit(table->trick.any != 0 ? play_first(table->best) : cards_lowest(left));
        const CardSet cards = table->trick.any != 0 ? left : left & suit_cards(led);
        left &= ~cards;
        CardSet options[USUAL_SEATS][GREED_LANES];
        CardSet answers = 0;
        for (int place = first_later; place < USUAL_SEATS; place++)
            answers |= find_options(search, &holdings[place], led, options[place]);
        if (((table->trick.any | cards | answers) & search->terms.telling) == 0)
            continue; /* the trick is worth nothing, whoever takes it */
        for (int place = first_later; place < USUAL_SEATS; place++)
            set_options(&tree.movers[place], &search->terms, &holdings[place], led, options[place]);
        try_cards(search, &tree, cards, led, answers, count);
    }
}

FLATTEN static void add_portable(GreedSearch *search, const Deal *scenarios, int count)
{
    add_scenarios(search, scenarios, count, false);
}

FLATTEN TARGET_AVX2 static void add_avx2(GreedSearch *search, const Deal *scenarios, int count)
{
    add_scenarios(search, scenarios, count, false);
}

FLATTEN static void add_with_own_pig(GreedSearch *search, const Deal *scenarios, int count)
{
    add_scenarios(search, scenarios, count, true);
}

void greed_search_init(GreedSearch *search, const View *view)
{
    search->view = view;
    greed_terms_init(&search->terms, view);
    FOR_EACH_CARD (card, view->legal)
        search->sums[card] = 0;
}

void greed_search_add(GreedSearch *search, const Deal *scenarios, int count, CpuPath cpu)
{
    if (search->terms.own_pig != 0)
        add_with_own_pig(search, scenarios, count);
    else
        (cpu == CPU_AVX2 ? add_avx2 : add_portable)(search, scenarios, count);
}
