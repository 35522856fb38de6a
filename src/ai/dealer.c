/* Cards that fall alike to every seat are *open*, and are simply shuffled. The others are dealt
 * first, one *step* for each. A *state* says how many of them each seat has had, and a step's
 * *layer* has, for each state, the weight of all the ways to finish the deal from there. So a step
 * can choose among its options in exact proportion, and no draw is ever rejected. */
#include "ai/dealer.h"

#include "core/stock.h"

#include <string.h>

enum {
    AXES = MAX_SEATS - 2, /* a state leaves out the viewer, and one seat that has the rest */
    MAX_OPTIONS = 6,      /* two copies among three seats */
    SPAN = 4,             /* states that are worked out at once */
    MAX_STATES = 12 * 12 * 12 + SPAN, /* at five seats: up to ten cards each, and a margin */
    ROOM = 6 * MAX_STATES,            /* which a small stack can spare */
    BATCH = 32,
};

typedef float Weights __attribute__((vector_size(SPAN * sizeof(float)), aligned(sizeof(float))));

typedef struct {
    float weight;
    int shift; /* of the state */
    Seat seats[MAX_DECKS];
} Option;

typedef struct {
    CardSet card;
    int copies, count;
    Option options[MAX_OPTIONS];
} Step;

typedef struct {
    const Dealer *dealer;
    Pile open;
    Stock stock;          /* the open cards */
    Seat seats[AXES + 1]; /* the other seats; the last is the one that states leave out */
    int reaches[MAX_SEATS],
        strides[MAX_SEATS]; /* by seat: the most it can have, and a card's shift */
    int step_count;
    Step steps[DECK_SIZE];
    int states, layer_size;     /* a layer ends in zeros, for the shifts from the last states */
    int kept;                   /* layers take turns in `layers`, if there is no room for all */
    float is_state[MAX_STATES]; /* 0 for the margins, where a seat would have too many */
    float layers[ROOM];
} Plan;

static Pile pile_least(Pile a, Pile b)
{
    return (Pile){a.any & b.any, a.both & b.both};
}

static void place(Dealer *dealer, Seat seat, Pile cards)
{
    cards = pile_minus(cards, dealer->placed.hands[seat]);
    if (cards.any == 0)
        return;
    dealer->owed[seat] -= pile_count(cards);
    dealer->is_refuted |= !pile_holds(dealer->allowed[seat], cards) || dealer->owed[seat] < 0;
    dealer->placed.hands[seat] = pile_plus(dealer->placed.hands[seat], cards);
    dealer->dealt.hands[seat] = pile_plus(dealer->dealt.hands[seat], cards);
    dealer->allowed[seat] = pile_minus(dealer->allowed[seat], cards);
    dealer->left = pile_minus(dealer->left, cards);
    FOR_EACH_SEAT (other, dealer->shape.seats)
        dealer->allowed[other] = pile_least(dealer->allowed[other], dealer->left);
}

void dealer_init(Dealer *dealer, const View *view)
{
    const Table *table = view->table;
    *dealer = (Dealer){.left = view_unseen(view), .shape = rules_shape(&table->rules)};
    const bool has_copies = dealer->shape.decks > 1;
    dealer->placed.hands[view->seat] = dealer->dealt.hands[view->seat] = view->hand;
    FOR_EACH_SEAT (seat, dealer->shape.seats) {
        if (has_copies)
            dealer->dealt.hands[seat] =
                pile_plus(dealer->dealt.hands[seat], table_played_by(table, seat));
        if (seat == view->seat)
            continue;
        const Pile most = has_copies ? table_possible_cards(table, seat)
                                     : pile_of(~cards_of_suits(table->voids[seat]));
        dealer->allowed[seat] = pile_least(most, dealer->left);
        dealer->owed[seat] = table_hand_size(table, seat);
    }
    FOR_EACH_SEAT (seat, dealer->shape.seats)
        place(dealer, seat, table_known_cards(table, seat));
}

void dealer_pin(Dealer *dealer, const Deal *pinned)
{
    FOR_EACH_SEAT (seat, dealer->shape.seats)
        place(dealer, seat, pinned->hands[seat]);
}

/* Hall's theorem: there is a deal if no group of seats is owed more than it may hold. */
bool dealer_has_deals(const Dealer *dealer)
{
    Pile allowed[1 << MAX_SEATS] = {{0}};
    int owed[1 << MAX_SEATS] = {0};
    int groups = 1;
    FOR_EACH_SEAT (seat, dealer->shape.seats) {
        for (int i = 0; i < groups && dealer->owed[seat] > 0; i++) {
            const Pile joint = pile_plus(allowed[i], dealer->allowed[seat]);
            allowed[groups + i] = pile_least(joint, dealer->left);
            owed[groups + i] = owed[i] + dealer->owed[seat];
            if (pile_count(allowed[groups + i]) < owed[groups + i])
                return false;
        }
        groups <<= dealer->owed[seat] > 0;
    }
    return !dealer->is_refuted && owed[groups - 1] == pile_count(dealer->left);
}

static Pile open_cards(const Dealer *dealer)
{
    CardSet open = dealer->left.any;
    FOR_EACH_SEAT (seat, dealer->shape.seats)
        if (dealer->owed[seat] > 0)
            open &= ~pile_minus(dealer->left, dealer->allowed[seat]).any &
                    ~dealer->dealt.hands[seat].any;
    return pile_within(dealer->left, open);
}

static int width_of(const Plan *plan, Seat seat)
{
    return plan->reaches[seat] + (plan->dealer->owed[seat] > 0);
}

/* The states leave out the narrowest seat, which is owed nothing, and the widest. */
static void lay_axes(Plan *plan, CardSet stepped)
{
    const Dealer *dealer = plan->dealer;
    Seat order[MAX_SEATS];
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        const int reach =
            min_int(dealer->owed[seat], pile_count(pile_within(dealer->allowed[seat], stepped)));
        plan->reaches[seat] = reach;
        plan->strides[seat] = 0;
        int at = seat;
        for (; at > 0 && width_of(plan, seat) < width_of(plan, order[at - 1]); at--)
            order[at] = order[at - 1];
        order[at] = seat;
    }
    memcpy(plan->seats, order + 1, sizeof plan->seats);
    int size = 1;
    int last = 0;
    for (int axis = AXES - 1; axis >= 0; axis--) {
        const int reach = plan->reaches[plan->seats[axis]];
        plan->strides[plan->seats[axis]] = size;
        last += reach * size;
        size *= reach > 0 ? reach + 1 + dealer->shape.decks : 1;
    }
    plan->states = last + 1;
    plan->layer_size = size + SPAN;
    plan->kept = ROOM / plan->layer_size;
}

static void add_step(Plan *plan, Card card)
{
    const Dealer *dealer = plan->dealer;
    Step *step = &plan->steps[plan->step_count++];
    step->card = card_bit(card);
    step->copies = pile_copies(dealer->left, card);
    step->count = 0;
    FOR_EACH_SEAT (seat, dealer->shape.seats) {
        if (plan->reaches[seat] == 0 || !cards_have(dealer->allowed[seat].any, card))
            continue;
        const int shift = plan->strides[seat];
        if (step->copies == 1) {
            const bool joins_its_twin = cards_have(dealer->dealt.hands[seat].any, card);
            step->options[step->count++] = (Option){joins_its_twin ? 0.5F : 1, shift, {seat}};
            continue;
        }
        if (cards_have(dealer->allowed[seat].both, card))
            step->options[step->count++] = (Option){1, 2 * shift, {seat, seat}};
        FOR_EACH_SEAT (other, seat)
            if (plan->reaches[other] > 0 && cards_have(dealer->allowed[other].any, card))
                step->options[step->count++] =
                    (Option){2, shift + plan->strides[other], {seat, other}};
    }
}

static void make_plan(Plan *plan, const Dealer *dealer)
{
    const Pile open = open_cards(dealer);
    const CardSet stepped = dealer->left.any & ~open.any;
    plan->dealer = dealer;
    plan->step_count = 0;
    plan->open = open;
    stock_fill(&plan->stock, open);
    lay_axes(plan, stepped);
    FOR_EACH_CARD (card, stepped)
        add_step(plan, card);
}

static float *layer_of(Plan *plan, int step)
{
    return &plan->layers[step % plan->kept * plan->layer_size];
}

/* After the last step, the open cards make up the hands in a multinomial number of ways. */
static void weigh_open_cards(Plan *plan)
{
    double shares[MAX_HAND_SIZE + 1] = {1}; /* 1 / n! */
    double orders = 1;
    int owed[AXES + 1], reach[AXES], stride[AXES];
    for (int axis = 0, known = 0; axis <= AXES; axis++)
        for (owed[axis] = plan->dealer->owed[plan->seats[axis]]; known < owed[axis]; known++)
            shares[known + 1] = shares[known] / (known + 1);
    for (int axis = 0; axis < AXES; axis++) {
        reach[axis] = plan->reaches[plan->seats[axis]];
        stride[axis] = plan->strides[plan->seats[axis]];
    }
    for (int n = 2; n <= plan->stock.size; n++)
        orders *= n;
    float *layer = layer_of(plan, plan->step_count);
    memset(layer, 0, (size_t)plan->layer_size * sizeof *layer);
    memset(plan->is_state, 0, (size_t)plan->layer_size * sizeof *layer);
    for (int a = 0; a <= reach[0]; a++) {
        for (int b = 0; b <= reach[1]; b++) {
            const int row = a * stride[0] + b * stride[1];
            const double ways = orders * shares[owed[0] - a] * shares[owed[1] - b];
            const int rest = plan->stock.size - (owed[0] - a) - (owed[1] - b) - owed[2];
            for (int c = 0; c <= reach[2]; c++)
                plan->is_state[row + c] = 1;
            for (int c = max_int(0, -rest); c <= min_int(reach[2], owed[3] - rest); c++)
                layer[row + c] = (float)(ways * shares[owed[2] - c] * shares[rest + c]);
        }
    }
}

/* Works back from the end as far as step `first`. The layers from there on, `kept` of them, stay.
 */
static void weigh_back_to(Plan *plan, int first)
{
    weigh_open_cards(plan);
    for (int at = plan->step_count - 1; at >= first; at--) {
        const Step *step = &plan->steps[at];
        const float *next = layer_of(plan, at + 1);
        float *layer = layer_of(plan, at);
        int state = 0;
        for (; state < plan->states; state += SPAN) {
            Weights sum = {0};
            for (const Option *option = step->options; option < step->options + step->count;
                 option++)
                sum += option->weight * *(const Weights *)&next[state + option->shift];
            *(Weights *)&layer[state] = sum * *(const Weights *)&plan->is_state[state];
        }
        memset(&layer[state], 0, (size_t)(plan->layer_size - state) * sizeof *layer);
    }
}

double dealer_weight(const Dealer *dealer)
{
    if (!dealer_has_deals(dealer))
        return 0;
    Plan plan;
    make_plan(&plan, dealer);
    weigh_back_to(&plan, 0);
    /* The steps count a card with one copy dealt as split, and halve that where it is not. */
    CardSet split = 0;
    FOR_EACH_SEAT (seat, dealer->shape.decks > 1 ? dealer->shape.seats : 0)
        split |= dealer->dealt.hands[seat].any & ~dealer->dealt.hands[seat].both;
    return layer_of(&plan, 0)[0] * (double)((uint64_t)1 << cards_count(split));
}

/* A deal that is being drawn. */
typedef struct {
    int state;
    int owed[MAX_SEATS];
} Progress;

static void take_step(const Step *step, const float *next, Deal *deal, Progress *progress,
                      Dice *dice)
{
    float ends[MAX_OPTIONS] = {0};
    float sum = 0;
    for (int i = 0; i < step->count; i++)
        ends[i] = sum += step->options[i].weight * next[progress->state + step->options[i].shift];
    const float target = sum * ((float)dice_below(dice, 1 << 23) * 0x1p-23F);
    const Option *option = step->options;
    for (int i = 0; i < step->count - 1; i++)
        option += ends[i] <= target;
    progress->state += option->shift;
    for (int copy = 0; copy < step->copies; copy++) {
        const Seat seat = option->seats[copy];
        deal->hands[seat] = pile_plus(deal->hands[seat], pile_of(step->card));
        progress->owed[seat]--;
    }
}

static void deal_open_cards(const Plan *plan, Deal *deal, const Progress *progress, Dice *dice)
{
    Stock stock = plan->stock;
    Pile rest = plan->open;
    for (int axis = 0; axis <= AXES; axis++) {
        const Seat seat = plan->seats[axis];
        const Pile cards = axis < AXES ? stock_draw(&stock, progress->owed[seat], dice) : rest;
        deal->hands[seat] = pile_plus(deal->hands[seat], cards);
        rest = pile_minus(rest, cards);
    }
}

static void draw_batch(Plan *plan, Deal *deals, int count, Dice dice)
{
    Progress progress[BATCH];
    for (int i = 0; i < count; i++) {
        deals[i] = plan->dealer->placed;
        progress[i].state = 0;
        memcpy(progress[i].owed, plan->dealer->owed, sizeof progress[i].owed);
    }
    for (int step = 0; step < plan->step_count; step++) {
        if (step % plan->kept == 0)
            weigh_back_to(plan, step + 1);
        const float *next = layer_of(plan, step + 1);
        for (int i = 0; i < count; i++)
            take_step(&plan->steps[step], next, &deals[i], &progress[i], &dice);
    }
    for (int i = 0; i < count; i++)
        deal_open_cards(plan, &deals[i], &progress[i], &dice);
}

void dealer_draw(const Dealer *dealer, Deal *deals, int count, Rng *rng)
{
    Plan plan;
    make_plan(&plan, dealer);
    for (int done = 0; done < count; done += BATCH)
        draw_batch(&plan, deals + done, min_int(BATCH, count - done), dice_from(rng));
}
