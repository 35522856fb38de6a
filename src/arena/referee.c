#include "arena/referee.h"

#include "ai/loop.h"
#include "arena/whole_match.h"
#include "base/i18n.h"
#include "io/clock.h"
#include "protocol/computer.h"

#include <stdlib.h>

/* What a referee keeps for one lineup. */
typedef struct {
    GameLoop loop;
    DealScores scores; /* of the deal in play */
    Tally tally;
    bool is_timed;
} Board;

struct Referee {
    const Contest *contest;
    Player *players[MAX_ENTRANTS][MAX_SEATS]; /* only where a lineup needs one */
    Moments leads[MAX_ENTRANTS];
    Board boards[];
};

/* Stands in for a player in a timed game. */
typedef struct {
    Player player;
    Player *timed;
    Timing *timing;
} Stopwatch;

static TurnStatus timed_play(Player *self, const View *view, Turn *turn)
{
    const Stopwatch *watch = (const Stopwatch *)self;
    const double start = clock_seconds();
    const TurnStatus status = watch->timed->play(watch->timed, view, turn);
    if (status == TURN_DONE && cards_several(view->legal))
        timing_add(watch->timing, clock_seconds() - start);
    return status;
}

static TurnStatus timed_expose(Player *self, const ExposeView *view, Turn *turn)
{
    const Stopwatch *watch = (const Stopwatch *)self;
    const double start = clock_seconds();
    const TurnStatus status = watch->timed->expose(watch->timed, view, turn);
    if (status == TURN_DONE && (view->hand.any & EXPOSABLE_CARDS) != 0)
        timing_add(watch->timing, clock_seconds() - start);
    return status;
}

static TurnStatus run_timed(Board *board, Game *game, Error *error)
{
    Stopwatch watches[MAX_SEATS];
    GameLoop loop = board->loop;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        watches[seat] = (Stopwatch){{.play = timed_play, .expose = timed_expose},
                                    loop.players[seat],
                                    &board->tally.seats[seat].timing};
        loop.players[seat] = &watches[seat].player;
    }
    return game_loop_run(&loop, game, error);
}

static bool seat_lineup(Referee *referee, const Lineup *lineup, GameLoop *loop, Error *error)
{
    const Contest *contest = referee->contest;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const int entrant = lineup->entrants[seat];
        Player **player = &referee->players[entrant][seat];
        if (*player == NULL)
            *player = computer_create(&contest->entrants[entrant], contest->resources,
                                      contest->bot_timeout, error);
        if (*player == NULL)
            return false;
        loop->players[seat] = *player;
    }
    return true;
}

Referee *referee_new(const Contest *contest, const atomic_bool *stop, Error *error)
{
    Referee *referee = calloc(1, sizeof *referee + (size_t)contest->lineup_count * sizeof(Board));
    if (referee == NULL) {
        error_no_memory(error);
        return NULL;
    }
    referee->contest = contest;
    for (int i = 0; i < contest->lineup_count; i++) {
        GameLoop *loop = &referee->boards[i].loop;
        loop->pace = (Pace){.stop = stop, .threads = 1};
        if (!seat_lineup(referee, &contest->lineups[i], loop, error)) {
            referee_free(referee);
            return NULL;
        }
    }
    return referee;
}

void referee_free(Referee *referee)
{
    if (referee == NULL)
        return;
    for (int entrant = 0; entrant < MAX_ENTRANTS; entrant++)
        FOR_EACH_SEAT (seat, SEAT_COUNT)
            player_destroy(referee->players[entrant][seat]);
    free(referee);
}

static void count_deal(Referee *referee)
{
    const Contest *contest = referee->contest;
    int nets[MAX_ENTRANTS] = {0};
    for (int i = 0; i < contest->lineup_count; i++) {
        Board *board = &referee->boards[i];
        const int gap = tally_add_deal(&board->tally, &contest->schedule, &board->scores);
        nets[contest->lineups[i].entrants[0]] += gap;
        nets[contest->lineups[i].entrants[1]] -= gap;
    }
    for (int entrant = 1; entrant < contest->entrant_count; entrant++)
        moments_add(&referee->leads[entrant], nets[entrant] - nets[0]);
}

static TurnStatus run_game(void *context, Game *game, Rng rng, Error *error)
{
    Board *board = context;
    if (pace_is_stopped(&board->loop.pace))
        return TURN_STOPPED;
    board->loop.rng = rng;
    return board->is_timed ? run_timed(board, game, error)
                           : game_loop_run(&board->loop, game, error);
}

static TurnStatus play_games(Board *board, const Schedule *schedule, const Deal *deal,
                             int64_t number, Game games[], Error *error)
{
    for (int rotation = 0; rotation < schedule->rotations; rotation++) {
        schedule_start_game(schedule, deal, rotation, &games[rotation]);
        const Rng rng = rng_for_game(schedule->seed, (uint64_t)number, rotation);
        const TurnStatus status = run_game(board, &games[rotation], rng, error);
        if (status == TURN_FAILED)
            error_prefix(error, _("deal %lld: "), (long long)number + 1);
        if (status != TURN_DONE)
            return status;
        table_scores(&games[rotation].table, board->scores.scores[rotation]);
    }
    return TURN_DONE;
}

static TurnStatus play_matches(Board *board, const Schedule *schedule, int64_t number, Error *error)
{
    TurnStatus status = TURN_DONE;
    for (int rotation = 0; status == TURN_DONE && rotation < schedule->rotations; rotation++)
        status = whole_match_play(schedule, number, rotation, run_game, board,
                                  &board->scores.matches[rotation], error);
    return status;
}

TurnStatus referee_play_deal(Referee *referee, int64_t number, bool timed, DealGames *played,
                             Error *error)
{
    const Schedule *schedule = &referee->contest->schedule;
    Deal deal;
    if (!schedule_deal(schedule, number, &deal, error))
        return TURN_FAILED;
    for (int i = 0; i < referee->contest->lineup_count; i++) {
        Board *board = &referee->boards[i];
        board->is_timed = timed;
        const TurnStatus status =
            schedule->whole_matches
                ? play_matches(board, schedule, number, error)
                : play_games(board, schedule, &deal, number, played->games, error);
        if (status != TURN_DONE)
            return status;
        played->scores = board->scores;
    }
    count_deal(referee);
    return TURN_DONE;
}

bool referee_report(Referee *referee, Scoreboard *board, Error *error)
{
    bool fits = true;
    for (int i = 0; i < referee->contest->lineup_count; i++) {
        fits = fits && tally_merge(&board->tallies[i], &referee->boards[i].tally);
        referee->boards[i].tally = (Tally){0};
    }
    for (int entrant = 0; entrant < referee->contest->entrant_count; entrant++) {
        fits = fits && moments_merge(&board->leads[entrant], &referee->leads[entrant]);
        referee->leads[entrant] = (Moments){0};
    }
    return fits || error_set(error, _("too many deals: the sums no longer fit in 64 bits"));
}
