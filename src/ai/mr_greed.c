/* MrGreed: looks at this trick alone, and assumes that everyone after it does the same. */
#include "ai/exposing.h"
#include "ai/family.h"
#include "ai/scenarios.h"
#include "core/score.h"

enum { SAMPLES, EXPOSE, EXPOSE_DEALS };

static const Param PARAMS[] = {
    [SAMPLES] = {"samples", PARAM_INTEGER, 20, 1, 1000000,
                 N_("How many deals of the unseen cards it averages over.")},
    [EXPOSE] = {EXPOSE_HABIT_PARAM},
    [EXPOSE_DEALS] = {EXPOSE_DEALS_PARAM},
};

typedef struct {
    Player player;
    int samples;
    ExposePolicy exposing;
} MrGreed;

/* Worths are counted in thirds of a point, so that they stay whole without teams. */
enum { THIRDS = 3, SHORT_SUIT_TRICKS = 3 };

typedef struct {
    const View *view;
    int points[SEAT_COUNT];
    int share;
} Decision;

typedef struct {
    CardSet cards;
    Card best;
    Seat winner;
} Trick;

static int stake(const Table *table, Card card)
{
    return 1 + cards_have(table->exposed, card);
}

static int relief(const Decision *decision, Card card, CardSet at_large)
{
    static const int BURDENS[RANK_COUNT] = {0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11};
    const Table *table = decision->view->table;
    const int rank = (int)card_rank(card);
    int sum = card_suit(card) == HEARTS && rank >= RANK_JACK ? 0 : BURDENS[rank];
    if (cards_have(at_large, PIG) && cards_have(cards_above(PIG), card))
        sum += (rank == RANK_ACE ? 50 : 30) * stake(table, PIG);
    if (cards_have(at_large, SHEEP) && cards_have(cards_above(SHEEP), card))
        sum -= 10 * (rank - RANK_JACK) * stake(table, SHEEP);
    if (cards_have(at_large, TRANSFORMER) && cards_have(cards_above(TRANSFORMER), card))
        sum -= (rank - RANK_10) * (decision->share + decision->points[decision->view->seat]) *
               (2 * stake(table, TRANSFORMER) - 1) / 10;
    return THIRDS * sum;
}

static int trick_worth(const Decision *decision, Trick trick, Seat seat)
{
    const Table *table = decision->view->table;
    const int multiplier = 2 * stake(table, TRANSFORMER);
    int value = score_plain(&table->rules, trick.cards, table->exposed);
    if (cards_have(table->taken[trick.winner], TRANSFORMER))
        value *= multiplier;
    else if (cards_have(trick.cards, TRANSFORMER))
        value = multiplier * value +
                (multiplier - 1) * (decision->points[trick.winner] + decision->share);
    if (rules_same_side(&table->rules, seat, trick.winner))
        return THIRDS * value;
    return table->rules.teams ? -THIRDS * value : -value;
}

static Trick trick_with(Trick trick, Card card, Seat seat)
{
    if (trick.cards == 0 || cards_have(cards_above(trick.best), card)) {
        trick.best = card;
        trick.winner = seat;
    }
    trick.cards |= card_bit(card);
    return trick;
}

static Trick finish(const Decision *decision, const Deal *deal, Trick trick, Seat seat,
                    CardSet at_large)
{
    if (cards_count(trick.cards) == SEAT_COUNT)
        return trick;
    const CardSet hand = deal->hands[seat];
    const CardSet following = hand & suit_cards(card_suit(trick.best));
    const CardSet legal =
        following != 0 ? following & ~table_barred(decision->view->table, following) : hand;
    at_large &= ~hand;
    Trick chosen = trick;
    int most = INT32_MIN;
    FOR_EACH_CARD (card, legal) {
        const Trick finished =
            finish(decision, deal, trick_with(trick, card, seat), seat_after(seat, 1), at_large);
        const int worth = trick_worth(decision, finished, seat) + relief(decision, card, at_large);
        if (worth > most) {
            most = worth;
            chosen = finished;
        }
    }
    return chosen;
}

static Decision decision_of(const View *view)
{
    const Table *table = view->table;
    Decision decision = {.view = view};
    int left = score_plain(&table->rules, ALL_CARDS, table->exposed);
    FOR_EACH_SEAT (seat) {
        decision.points[seat] = score_plain(&table->rules, table->taken[seat], table->exposed);
        left -= decision.points[seat];
    }
    decision.share = (left - (left < 0 ? SEAT_COUNT - 1 : 0)) / SEAT_COUNT;
    return decision;
}

static void add_scenario(const Decision *decision, const Deal *deal, int64_t sums[CARD_SLOTS])
{
    const View *view = decision->view;
    const Table *table = view->table;
    const Trick so_far = {table->trick, table->best, table->winner};
    FOR_EACH_CARD (card, view->legal) {
        const Trick trick = finish(decision, deal, trick_with(so_far, card, view->seat),
                                   seat_after(view->seat, 1), ~table->played);
        sums[card] += trick_worth(decision, trick, view->seat);
    }
}

static int short_suit_bonus(const View *view, Card card)
{
    if (table_place(view->table) != 0 || table_tricks(view->table) >= SHORT_SUIT_TRICKS)
        return 0;
    const CardSet suit = suit_cards(card_suit(card));
    return 30 * (cards_count(view_unseen(view) & suit) - THIRDS * cards_count(view->hand & suit));
}

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    if (!cards_several(view->legal) && turn->values == NULL) {
        turn->card = cards_lowest(view->legal);
        return TURN_DONE;
    }
    const Decision decision = decision_of(view);
    const bool is_last = table_place(view->table) == SEAT_COUNT - 1;
    int64_t sums[CARD_SLOTS] = {0};
    int size = 1;
    if (is_last) {
        add_scenario(&decision, &(Deal){{0}}, sums);
    } else {
        Scenarios scenarios;
        scenarios_init(&scenarios, view);
        if (!scenarios_exist(&scenarios, turn->error))
            return TURN_FAILED;
        size = scenarios_sample_size(&scenarios, ((MrGreed *)self)->samples);
        for (int i = 0; i < size; i++) {
            if (pace_is_stopped(&turn->pace))
                return TURN_STOPPED;
            const Deal deal = scenarios_sample(&scenarios, size, i, &turn->rng);
            add_scenario(&decision, &deal, sums);
        }
    }
    CardSet best = 0;
    int64_t most = INT64_MIN;
    FOR_EACH_CARD (card, view->legal) {
        const int own = relief(&decision, card, view_unseen(view)) + short_suit_bonus(view, card);
        const int64_t sum = sums[card] + (int64_t)own * size;
        if (sum >= most)
            best = (sum == most ? best : 0) | card_bit(card);
        most = sum > most ? sum : most;
        if (turn->values != NULL) {
            turn->values->cards |= card_bit(card);
            turn->values->points[card] = (double)sum / (THIRDS * size);
        }
    }
    turn->card = is_last ? cards_lowest(best) : cards_pick(best, &turn->rng);
    return TURN_DONE;
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    return exposing_decide(&((MrGreed *)self)->exposing, view, turn);
}

static Player *create(const ParamValues *values, PlayerKit *kit, Error *error)
{
    (void)kit;
    MrGreed *greed = player_allocate(sizeof *greed, (Player){play, expose, NULL}, error);
    if (greed == NULL)
        return NULL;
    const double *numbers = values->numbers;
    greed->samples = (int)numbers[SAMPLES];
    greed->exposing = (ExposePolicy){(ExposeHabit)numbers[EXPOSE], (int)numbers[EXPOSE_DEALS]};
    return &greed->player;
}

const Family MR_GREED = {
    .name = "MrGreed",
    .summary = N_("Imagines the unseen cards, and plays for the best result in this trick."),
    .params = PARAMS,
    .param_count = COUNT_OF(PARAMS),
    .create = create,
};
