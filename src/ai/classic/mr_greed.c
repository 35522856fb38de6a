/* MrGreed: looks at this trick alone, and assumes that everyone after it does the same. */
#include "ai/classic/exposing.h"
#include "ai/classic/greed_search.h"
#include "ai/family.h"
#include "ai/scenarios.h"

enum { SAMPLES, EXPOSE, EXPOSE_DEALS };
enum { SHORT_SUIT_TRICKS = 3 };

static const Param PARAMS[] = {
    [SAMPLES] = {"samples", PARAM_INTEGER, 20, 1, 1000000,
                 N_("How many deals of the unseen cards it averages over.")},
    [EXPOSE] = {EXPOSE_HABIT_PARAM},
    [EXPOSE_DEALS] = {EXPOSE_DEALS_PARAM},
};

typedef struct {
    Player player;
    CpuPath cpu;
    int samples;
    ExposePolicy exposing;
} MrGreed;

/* Runs the search over a sample of scenarios, whose size it leaves in `*size`. */
static TurnStatus search_sample(const MrGreed *greed, GreedSearch *search, Turn *turn, int *size)
{
    Scenarios scenarios;
    scenarios_init(&scenarios, search->view);
    if (!scenarios_exist(&scenarios, turn->error))
        return TURN_FAILED;
    *size = scenarios_sample_size(&scenarios, greed->samples);
    for (int done = 0; done < *size; done += GREED_LANES) {
        if (pace_is_stopped(&turn->pace))
            return TURN_STOPPED;
        Deal deals[GREED_LANES];
        const int count = min_int(GREED_LANES, *size - done);
        scenarios_fill(&scenarios, *size, done, deals, count, &turn->rng);
        greed_search_add(search, deals, count, greed->cpu);
    }
    return TURN_DONE;
}

/* In thirds. It makes the early leads go to suits that are shorter than the others' holdings. */
static int short_suit_bonus(const View *view, Card card)
{
    if (table_place(view->table) != 0 || table_tricks(view->table) >= SHORT_SUIT_TRICKS)
        return 0;
    const CardSet suit = suit_cards(card_suit(card));
    return 30 * (cards_count(view_unseen(view).any & suit) -
                 THIRDS * cards_count(view->hand.any & suit));
}

/* The legal cards of greatest mean worth over `size` scenarios. `values` may be NULL. */
static CardSet best_cards(const GreedSearch *search, int size, PlayValues *values)
{
    const View *view = search->view;
    const int16_t *reliefs = greed_reliefs(&search->terms, view_unseen(view).any);
    const int unit = search->terms.unit;
    CardSet best = 0;
    int64_t most = INT64_MIN;
    FOR_EACH_CARD (card, view->legal) {
        const int own = unit * reliefs[card] + short_suit_bonus(view, card);
        const int64_t sum = unit * search->sums[card] + (int64_t)own * size;
        best = (sum > most ? 0 : best) | (sum < most ? 0 : card_bit(card));
        most = sum > most ? sum : most;
        if (values != NULL)
            play_values_add(values, card, (double)sum / (THIRDS * size));
    }
    return best;
}

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    const MrGreed *greed = (const MrGreed *)self;
    turn->play = cards_lowest(view->legal);
    if (!cards_several(view->legal) && turn->values == NULL)
        return TURN_DONE;
    GreedSearch search;
    greed_search_init(&search, view);
    if (table_is_last_place(view->table)) {
        greed_search_add(&search, &(Deal){0}, 1, greed->cpu);
        turn->play = cards_lowest(best_cards(&search, 1, turn->values));
        return TURN_DONE;
    }
    int size = 0;
    const TurnStatus status = search_sample(greed, &search, turn, &size);
    if (status == TURN_DONE)
        turn->play = cards_pick(best_cards(&search, size, turn->values), &turn->rng);
    return status;
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    return exposing_decide(&((MrGreed *)self)->exposing, view, turn);
}

static Player *create(const ParamValues *values, PlayerResources *resources, Error *error)
{
    MrGreed *greed = player_allocate(sizeof *greed, (Player){play, expose, NULL}, error);
    if (greed == NULL)
        return NULL;
    const double *numbers = values->numbers;
    greed->cpu = player_resources_cpu(resources);
    greed->samples = (int)numbers[SAMPLES];
    greed->exposing = (ExposePolicy){(ExposeHabit)numbers[EXPOSE], (int)numbers[EXPOSE_DEALS],
                                     player_resources_cpu(resources)};
    return &greed->player;
}

const Family MR_GREED = {
    .name = "MrGreed",
    .summary = N_("Imagines the unseen cards, and plays for the best result in this trick."),
    .params = PARAMS,
    .param_count = COUNT_OF(PARAMS),
    .create = create,
};
