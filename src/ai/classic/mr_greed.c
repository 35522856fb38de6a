/* MrGreed: looks at this trick alone, and assumes that everyone after it does the same. */
#include "ai/classic/exposing.h"
#include "ai/classic/greed_search.h"
#include "ai/family.h"
#include "ai/scenarios.h"

enum { SAMPLES, EXPOSE, EXPOSE_DEALS };
enum { SHORT_SUIT_TRICKS = 3, BATCH = 4 * GREED_LANES };

static const Param PARAMS[] = {
    [SAMPLES] = {"samples", PARAM_INTEGER, 20, 1, 1000000,
                 N_("How many deals of the unseen cards it averages over.")},
    [EXPOSE] = {EXPOSE_HABIT_PARAM},
    [EXPOSE_DEALS] = {EXPOSE_DEALS_PARAM},
};
_Static_assert(COUNT_OF(PARAMS) <= MAX_PARAMS, "ParamValues has room for each");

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
    for (int done = 0; done < *size; done += BATCH) {
        if (pace_is_stopped(&turn->pace))
            return TURN_STOPPED;
        Deal deals[BATCH];
        const int count = min_int(BATCH, *size - done);
        scenarios_fill(&scenarios, *size, done, deals, count, &turn->rng);
        for (int i = 0; i < count; i += GREED_LANES)
            greed_search_add(search, &deals[i], min_int(GREED_LANES, count - i), greed->cpu);
    }
    return TURN_DONE;
}

/* In parts. It makes the early leads go to suits that are shorter than the others' holdings. */
static int short_suit_bonus(const View *view, Play play, int parts)
{
    if (table_place(view->table) != 0 || table_tricks(view->table) >= SHORT_SUIT_TRICKS)
        return 0;
    const CardSet suit = suit_cards(card_suit(play_first(play)));
    return 30 * (pile_count(pile_within(view_unseen(view), suit)) -
                 parts * pile_count(pile_within(view->hand, suit)));
}

/* Lists the plays of greatest mean worth over `size` scenarios, and returns how many there are.
 * `values` may be NULL. */
static int best_plays(Play best[MAX_LEGAL_PLAYS], const GreedSearch *search, int size,
                      PlayValues *values)
{
    const View *view = search->view;
    const GreedTerms *terms = &search->terms;
    const int16_t *reliefs = greed_reliefs(terms, view_unseen(view).any);
    int count = 0;
    best[0] = NO_CARD;
    int64_t most = INT64_MIN;
    for (int i = 0; i < search->count; i++) {
        const Play play = search->plays[i];
        const int own =
            terms->unit * greed_relief(reliefs, play) + short_suit_bonus(view, play, terms->parts);
        const int64_t sum = terms->unit * search->sums[i] + (int64_t)own * size;
        count *= sum <= most;
        best[count] = play;
        count += sum >= most;
        most = sum > most ? sum : most;
        if (values != NULL)
            play_values_add(values, play, (double)sum / (terms->parts * size));
    }
    return count;
}

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    const MrGreed *greed = (const MrGreed *)self;
    turn->play = forced_play(view);
    if (turn->play != NO_CARD && turn->values == NULL)
        return TURN_DONE;
    GreedSearch search;
    greed_search_init(&search, view);
    const bool is_last = table_is_last_place(view->table);
    int size = 1;
    if (is_last)
        greed_search_add(&search, &(Deal){0}, 1, greed->cpu);
    const TurnStatus status = is_last ? TURN_DONE : search_sample(greed, &search, turn, &size);
    if (status != TURN_DONE)
        return status;
    Play best[MAX_LEGAL_PLAYS];
    const int count = best_plays(best, &search, size, turn->values);
    turn->play = best[is_last ? 0 : rng_below(&turn->rng, (uint32_t)count)];
    return TURN_DONE;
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
