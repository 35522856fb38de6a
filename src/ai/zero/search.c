#include "ai/zero/search.h"

#include "ai/scenarios.h"
#include "ai/zero/inference.h"
#include "ai/zero/lookahead.h"
#include "ai/zero/race.h"
#include "io/clock.h"
#include "io/threads.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum { MAX_THREADS = 64 };

/* No move starts further behind than this chance puts it. */
static const double LEAST_CHANCE = 1e-5;

typedef struct {
    const Networks *networks;
    const View *view;
    const ZeroOptions *options;
    const Pace *pace;
    SearchAim aim;
    Rng rng;
    Moves moves;
    Inference *inference;
    Race race; /* changes only between waves of laps */
} Search;

typedef struct {
    const Search *search;
    int number;
    int picks;
    pthread_t thread;
    bool has_thread;
    Sample sample;
    double values[SAMPLE_PICKS][HAND_SIZE];
} Lap;

static void *run_lap(void *argument)
{
    Lap *lap = argument;
    const Search *search = lap->search;
    const View *view = search->view;
    const int horizon = lookahead_horizon(view->table, search->options->depth);
    Rng rng = rng_branch(search->rng, (uint64_t)lap->number);
    inference_sample(search->inference, lap->picks, search->pace, &rng, &lap->sample);
    for (int i = 0; i < lap->sample.count && !pace_is_stopped(search->pace); i++) {
        const Scenario *scenario = &lap->sample.list[i];
        for (int move = 0; move < search->moves.count; move++) {
            if (!race_is_running(&search->race, move))
                continue;
            Game game = scenario_game(view, &scenario->held);
            game_play(&game, cards_lowest(search->moves.list[move].cards));
            lap->values[i][move] =
                lookahead_value(search->networks, &game, &scenario->styles, view->seat, horizon,
                                rng_branch(rng, (uint64_t)i));
        }
    }
    return NULL;
}

/* A lap whose thread cannot be started is run here instead. */
static void run_wave(Lap laps[], int count)
{
    for (int i = 0; i < count; i++)
        laps[i].has_thread = i > 0 && thread_start(&laps[i].thread, run_lap, &laps[i]) == 0;
    for (int i = 0; i < count; i++) {
        if (laps[i].has_thread)
            pthread_join(laps[i].thread, NULL);
        else
            run_lap(&laps[i]);
    }
}

static bool is_decided(const Search *search)
{
    return search->aim == SEARCH_TO_PLAY && !cards_several(search->race.running);
}

static void count_lap(Search *search, const Lap *lap)
{
    for (int i = 0; i < lap->sample.count; i++) {
        const double picks = lap->sample.list[i].picks;
        race_add(&search->race, lap->values[i], picks,
                 lap->sample.effective_size * picks / lap->picks);
    }
    if (search->options->race > 0)
        race_drop_stragglers(&search->race, search->options->race);
}

static TurnStatus run_laps(Search *search, Lap laps[], int threads)
{
    const ZeroOptions *options = search->options;
    const bool is_timed = search->pace->at_table && options->time > 0;
    const double deadline = is_timed ? clock_seconds() + options->time / 1000.0 : 0;
    int left = options->scenarios;
    for (int number = 0; left > 0 && !is_decided(search);) {
        int count = 0;
        for (; count < threads && left > 0; left -= laps[count++].picks) {
            laps[count].search = search;
            laps[count].number = number++;
            laps[count].picks = min_int(left, SAMPLE_PICKS);
        }
        run_wave(laps, count);
        if (pace_is_stopped(search->pace))
            return TURN_STOPPED;
        for (int i = 0; i < count && !is_decided(search); i++)
            count_lap(search, &laps[i]);
        if (is_timed && clock_seconds() >= deadline)
            break;
    }
    return TURN_DONE;
}

static TurnStatus run_race(Search *search, Error *error)
{
    const int threads = clamp_int(search->pace->threads, 1, MAX_THREADS);
    Lap *laps = malloc((size_t)threads * sizeof *laps);
    search->inference = inference_new(search->networks, search->view, search->options);
    TurnStatus status = TURN_FAILED;
    if (laps == NULL || search->inference == NULL)
        error_no_memory(error);
    else
        status = run_laps(search, laps, threads);
    free(search->inference);
    free(laps);
    return status;
}

/* Fills in the moves and the policy's opinion of them. */
static void consult_policy(Verdict *verdict, const Networks *networks, const View *view,
                           const Moves *moves)
{
    float chances[HAND_SIZE] = {1};
    if (moves->count > 1) {
        Layer units;
        networks_look(networks, &units, view->table, view->hand);
        networks_chances(networks, &units, moves, STYLE_EXPERT, chances);
    }
    *verdict = (Verdict){.count = moves->count};
    for (int i = 0; i < moves->count; i++) {
        verdict->moves[i] =
            (MoveVerdict){.cards = moves->list[i].cards, .chance = fmaxf(chances[i], FLT_MIN)};
        verdict->best = chances[i] > chances[verdict->best] ? i : verdict->best;
    }
}

static void line_up(Search *search, const Verdict *verdict)
{
    Race *race = &search->race;
    race->count = verdict->count;
    for (int i = 0; i < verdict->count; i++) {
        const double chance = verdict->moves[i].chance;
        race->head_starts[i] = search->options->prior * log(fmax(chance, LEAST_CHANCE));
        if (search->aim == SEARCH_TO_JUDGE || i == verdict->best ||
            chance >= search->options->floor)
            race->running |= (RunnerSet)(1U << i);
    }
}

TurnStatus zero_search(Verdict *verdict, const Networks *networks, const View *view,
                       const ZeroOptions *options, SearchAim aim, Turn *turn)
{
    Moves moves;
    moves_find(&moves, networks_cpu(networks), view->table, view->hand);
    consult_policy(verdict, networks, view, &moves);
    if (options->scenarios == 0 || (aim == SEARCH_TO_PLAY && table_is_settled(view->table)))
        return TURN_DONE;

    Search search = {.networks = networks,
                     .view = view,
                     .options = options,
                     .pace = &turn->pace,
                     .aim = aim,
                     .rng = rng_seeded(rng_next(&turn->rng)),
                     .moves = moves};
    line_up(&search, verdict);
    const TurnStatus status = is_decided(&search) ? TURN_DONE : run_race(&search, turn->error);
    verdict->best = race_leader(&search.race);
    for (int i = 0; i < verdict->count; i++) {
        MoveVerdict *move = &verdict->moves[i];
        move->is_valued = race_result(&search.race, i, &move->points, &move->error);
    }
    return status;
}
