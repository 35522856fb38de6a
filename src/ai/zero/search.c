#include "ai/zero/search.h"

#include "ai/zero/inference.h"
#include "ai/zero/race.h"
#include "ai/zero/rollout.h"
#include "core/score.h"
#include "io/clock.h"
#include "io/threads.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum { MAX_THREADS = 64 };

/* With this many tricks to go, `prior` and `floor` count as they stand. */
enum { FULL_PRIOR_TRICKS = 10 };

/* With whole hands, the policy's opinion is as sure as the mean of so many scenarios. */
static const double HUNCH_SIZE = 50;

/* No move starts further behind than this chance puts it. */
static const double LEAST_CHANCE = 1e-5;

/* What all of a search's scenarios together are taken to cost, in units of the critic. */
static const double SEARCH_PRICE = 0.04;

/* A move is kinder than another if it costs the side this much less in a trick that the partner is
 * winning. It is then preferred while it is behind by no more than TIE_ERRORS, or TIE_POINTS. */
static const double LEAST_KINDNESS = 20;
static const double TIE_ERRORS = 2;
static const double TIE_POINTS = 4;
static const double ROUNDING = 0.5;

/* How a search saves its time for the close calls. */
typedef struct {
    int first_lap;     /* scenarios in it; later laps grow to SAMPLE_PICKS */
    double price;      /* of a scenario, in points */
    double hunch_size; /* the scenarios that the policy's opinion stands in for */
} Thrift;

typedef struct {
    const Networks *networks;
    const View *view;
    const ZeroOptions *options;
    const Pace *pace;
    SearchAim aim;
    Rng rng;
    const Verdict *verdict; /* for its moves */
    MatchLine line;
    Thrift thrift;
    Inference *inference;
    /* These change only between waves of laps. */
    Race race; /* by points, with the bonuses for the match */
    Race wins; /* the same runners, by the odds of the match */
} Search;

typedef struct {
    const Search *search;
    int number;
    int picks;
    pthread_t thread;
    bool has_thread;
    Rollout *rollout;
    Sample sample;
    Prospect prospects[SAMPLE_PICKS][MAX_MOVES];
} Lap;

static void *run_lap(void *argument)
{
    Lap *lap = argument;
    const Search *search = lap->search;
    const View *view = search->view;
    const ZeroOptions *options = search->options;
    const bool plays_on = options->depth > 0 || options->finish;
    const Horizon horizon = plays_on ? rollout_horizon(view->table, options->depth) : (Horizon){0};
    Rng rng = rng_branch(search->rng, (uint64_t)lap->number);
    inference_sample(search->inference, lap->picks, search->pace, &rng, &lap->sample);
    for (int i = 0; i < lap->sample.count && !pace_is_stopped(search->pace); i++) {
        const Scenario *scenario = &lap->sample.list[i];
        Rng luck = rng_branch(rng, (uint64_t)i);
        const Game start = scenario_start(scenario, view, &luck);
        for (int move = 0; move < search->verdict->count; move++) {
            if (!race_is_running(&search->race, move))
                continue;
            Game game = start;
            game_play(&game, search->verdict->moves[move].play);
            lap->prospects[i][move] = rollout_prospect(lap->rollout, &game, &scenario->styles,
                                                       &search->line, horizon, luck);
        }
    }
    return NULL;
}

/* A lap whose thread cannot be started is run here instead. */
static void run_wave(Lap laps[], int count)
{
    for (int i = 0; i < count; i++)
        laps[i].has_thread = i > 0 && thread_start(&laps[i].thread, run_lap, &laps[i], &(Error){0});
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

static void count_scenario(Search *search, const Prospect prospects[], double weight, double size)
{
    double points[MAX_MOVES] = {0};
    double bonuses[MAX_MOVES] = {0};
    double wins[MAX_MOVES] = {0};
    for (int move = 0; move < search->verdict->count; move++) {
        if (!race_is_running(&search->race, move))
            continue;
        points[move] = prospects[move].points;
        bonuses[move] = prospects[move].bonus;
        wins[move] = prospects[move].wins;
    }
    race_add(&search->race, points, bonuses, weight, size);
    if (!search->line.matters)
        return;
    search->wins.count = search->race.count;
    search->wins.running = search->race.running;
    race_add(&search->wins, wins, NULL, weight, size);
}

double move_trick_worth(const MoveVerdict *move, const View *view)
{
    const Table *table = view->table;
    const Seat taker = table_would_win(table, move->play) ? view->seat : table->winner;
    return rules_goal_weight(&table->rules, view->seat, taker) *
           score_plain(&table->rules, pile_plus(table->trick, play_pile(move->play)),
                       view_stakes(view));
}

/* A person takes a pig on their winning card for a blunder, even where it was theirs in any case.
 */
static RunnerSet kinder_than(const Search *search, int other)
{
    const View *view = search->view;
    const MoveVerdict *moves = search->verdict->moves;
    if (search->aim != SEARCH_TO_PLAY || table_place(view->table) == 0 ||
        !rules_same_side(&view->table->rules, view->seat, view->table->winner))
        return 0;
    const double least = move_trick_worth(&moves[other], view) + LEAST_KINDNESS;
    RunnerSet kinder = 0;
    for (int i = 0; i < search->verdict->count; i++)
        kinder |= (RunnerSet)(move_trick_worth(&moves[i], view) >= least) << i;
    return kinder;
}

static void count_lap(Search *search, const Lap *lap)
{
    for (int i = 0; i < lap->sample.count; i++) {
        const double picks = lap->sample.list[i].picks;
        count_scenario(search, lap->prospects[i], picks * lap->sample.weight,
                       lap->sample.effective_size * picks / lap->picks);
    }
    if (search->options->race > 0)
        race_drop_stragglers(&search->race, search->options->race, search->thrift.price,
                             kinder_than(search, race_leader(&search->race)));
}

/* Early laps are short, so that a poor move is dropped before it has cost much. */
static int lap_size(const Search *search, int left)
{
    const int done = search->options->scenarios - left;
    return min_int(left, clamp_int(done / 4, search->thrift.first_lap, SAMPLE_PICKS));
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
            laps[count].picks = lap_size(search, left);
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
    Lap *laps = calloc((size_t)threads, sizeof *laps);
    int ready = 0;
    while (laps != NULL && ready < threads &&
           (laps[ready].rollout = rollout_new(search->networks)) != NULL)
        ready++;
    search->inference = inference_new(search->networks, search->view, search->options);
    TurnStatus status = TURN_FAILED;
    if (ready < threads || search->inference == NULL)
        error_no_memory(error);
    else
        status = run_laps(search, laps, threads);
    free(search->inference);
    while (ready > 0)
        free(laps[--ready].rollout);
    free(laps);
    return status;
}

static bool has_in_order(const MoveVerdict *move, Card first, Card second)
{
    return cards_have(move->cards, first) && cards_have(move->mates, second);
}

bool move_has_play(const MoveVerdict *move, Play play)
{
    const Card a = play_first(play);
    const Card b = play_last(play);
    if (play_size(play) == 1)
        return move->mates == 0 && cards_have(move->cards, a);
    return has_in_order(move, a, b) || has_in_order(move, b, a);
}

static void find_chances(Moves *moves, float chances[MAX_MOVES], const Networks *networks,
                         const View *view, Card chosen)
{
    moves_find(moves, networks_cpu(networks), view->table, view->hand, chosen);
    chances[0] = 1;
    if (moves->count > 1) {
        Activations units;
        networks_look(networks, &units, view, chosen);
        networks_chances(networks, &units, moves, STYLE_EXPERT, chances);
    }
}

static int likelier_first(const void *first, const void *second)
{
    const MoveVerdict *a = first;
    const MoveVerdict *b = second;
    return a->chance != b->chance ? (a->chance < b->chance) - (a->chance > b->chance)
                                  : a->play - b->play;
}

/* Every way to add a second card to each of `firsts`. Both orders of two cards are one move. */
static int list_odd_plays(MoveVerdict all[MAX_LEGAL_PLAYS], const Networks *networks,
                          const View *view, const Moves *firsts, const float first_chances[])
{
    int count = 0;
    for (int i = 0; i < firsts->count; i++) {
        const CardSet cards = firsts->list[i].cards;
        const int earlier = count;
        Moves seconds;
        float chances[MAX_MOVES];
        find_chances(&seconds, chances, networks, view, cards_lowest(cards));
        for (int j = 0; j < seconds.count; j++) {
            const Play play = moves_lowest_play(&seconds, j);
            int at = 0;
            while (at < earlier && !move_has_play(&all[at], play))
                at++;
            if (at == earlier)
                all[at = count++] = (MoveVerdict){cards, seconds.list[j].cards, .play = play};
            all[at].chance += fmaxf(first_chances[i] * chances[j], FLT_MIN);
        }
    }
    return count;
}

static void make_shortlist(Verdict *verdict, MoveVerdict all[], int count, Play wanted)
{
    qsort(all, (size_t)count, sizeof *all, likelier_first);
    bool has_wanted = wanted == NO_CARD;
    for (int i = 0; i < count; i++) {
        const bool is_wanted = !has_wanted && move_has_play(&all[i], wanted);
        if (i < SHORTLIST || is_wanted)
            verdict->moves[verdict->count++] = all[i];
        has_wanted |= is_wanted;
    }
}

/* Fills in the moves and the policy's opinion of them. */
static void consult_policy(Verdict *verdict, const Networks *networks, const View *view,
                           Play wanted)
{
    Moves moves;
    float chances[MAX_MOVES];
    find_chances(&moves, chances, networks, view, NO_CARD);
    verdict->count = verdict->best = 0;
    verdict->for_match = false;
    if (moves.needs_second) {
        MoveVerdict all[MAX_LEGAL_PLAYS];
        make_shortlist(verdict, all, list_odd_plays(all, networks, view, &moves, chances), wanted);
        return;
    }
    for (int i = 0; i < moves.count; i++) {
        const Move *move = &moves.list[i];
        verdict->moves[verdict->count++] = (MoveVerdict){
            move->cards, move->is_pair ? move->cards : 0, .play = moves_lowest_play(&moves, i),
            .chance = fmaxf(chances[i], FLT_MIN)};
        verdict->best = chances[i] > chances[verdict->best] ? i : verdict->best;
    }
}

/* A judge, and a player that slips, also need the values of the moves that are not the best. */
static Thrift thrift_of(const ZeroOptions *options, SearchAim aim, const Table *table)
{
    if (aim == SEARCH_TO_JUDGE || options->temperature > 0)
        return (Thrift){.first_lap = clamp_int(options->scenarios / 16, 8, SAMPLE_PICKS)};
    const double unit = critic_unit(table, 0);
    const double left = (double)table->hand_size / rules_hand_size(&table->rules);
    return (Thrift){.first_lap = clamp_int(options->scenarios / 24, 4, SAMPLE_PICKS),
                    .price = SEARCH_PRICE * unit / options->scenarios,
                    .hunch_size = HUNCH_SIZE * left * left};
}

static void line_up(Search *search, const Verdict *verdict)
{
    Race *race = &search->race;
    /* Toward the end the search grows more exact, and the policy does not. */
    const double trust = (double)search->view->table->hand_size / FULL_PRIOR_TRICKS;
    const double prior = search->options->prior * trust;
    const double least_chance = pow(search->options->floor, fmax(1, 1 / (trust * trust)));
    race->count = verdict->count;
    race->hunch_size = search->thrift.hunch_size;
    race->doubt = search->line.doubt;
    for (int i = 0; i < verdict->count; i++) {
        const double chance = verdict->moves[i].chance;
        const double log_chance = log(fmax(chance, LEAST_CHANCE));
        race->head_starts[i] = prior * log_chance;
        race->hunches[i] = POINTS_PER_LOG_CHANCE * log_chance;
        if (search->aim == SEARCH_TO_JUDGE || i == verdict->best || chance >= least_chance)
            race->running |= 1U << i;
    }
}

/* The worthiest of the kinder moves that tie with the best, if there is one. */
static int kindest_tie(const Search *search)
{
    const Verdict *verdict = search->verdict;
    const RunnerSet kinder = kinder_than(search, verdict->best);
    int chosen = verdict->best;
    double least_behind = TIE_POINTS;
    for (int i = 0; i < verdict->count; i++) {
        const MoveVerdict *move = &verdict->moves[i];
        const double behind = verdict->moves[verdict->best].worth - move->worth;
        if ((kinder >> i & 1) != 0 && move->is_valued && behind < least_behind &&
            behind <= TIE_ERRORS * move->error + ROUNDING) {
            chosen = i;
            least_behind = behind;
        }
    }
    return chosen;
}

static void report(Verdict *verdict, const Search *search)
{
    verdict->best = race_leader(&search->race);
    verdict->for_match = search->line.matters;
    for (int i = 0; i < verdict->count; i++) {
        MoveVerdict *move = &verdict->moves[i];
        RaceResult result = {0};
        move->is_valued = race_result(&search->race, verdict->best, i, &result);
        move->points = result.value;
        move->worth = result.value + result.credit;
        move->error = result.error;
        if (race_result(&search->wins, verdict->best, i, &result))
            move->wins = fmax(0, fmin(result.value, 1));
    }
    verdict->best = kindest_tie(search);
}

static TurnStatus search_moves(Verdict *verdict, const Networks *networks, const View *view,
                               const ZeroOptions *options, SearchAim aim, Turn *turn)
{
    if (options->scenarios == 0 || (aim == SEARCH_TO_PLAY && table_is_settled(view->table)))
        return TURN_DONE;

    Search *search = calloc(1, sizeof *search);
    if (search == NULL) {
        error_no_memory(turn->error);
        return TURN_FAILED;
    }
    search->networks = networks;
    search->view = view;
    search->options = options;
    search->pace = &turn->pace;
    search->aim = aim;
    search->rng = rng_seeded(rng_next(&turn->rng));
    search->verdict = verdict;
    search->thrift = thrift_of(options, aim, view->table);
    search->line =
        options->match ? match_line_of(view->table, view->seat) : (MatchLine){.seat = view->seat};
    line_up(search, verdict);
    const TurnStatus status = is_decided(search) ? TURN_DONE : run_race(search, turn->error);
    report(verdict, search);
    free(search);
    return status;
}

TurnStatus zero_search(Verdict *verdict, const Networks *networks, const View *view,
                       const ZeroOptions *options, SearchAim aim, Turn *turn)
{
    consult_policy(verdict, networks, view, NO_CARD);
    return search_moves(verdict, networks, view, options, aim, turn);
}

TurnStatus zero_judge_with(Verdict *verdict, const Networks *networks, const View *view,
                           const ZeroOptions *options, Play wanted, Turn *turn)
{
    consult_policy(verdict, networks, view, wanted);
    return search_moves(verdict, networks, view, options, SEARCH_TO_JUDGE, turn);
}
