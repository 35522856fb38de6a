#include "arena/referee.h"

#include "ai/loop.h"
#include "base/array.h"
#include "base/i18n.h"
#include "core/match.h"
#include "io/clock.h"
#include "protocol/computer.h"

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
    if (status == TURN_DONE && forced_play(view) == NO_CARD)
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
    FOR_EACH_SEAT (seat, game->table.rules.seats) {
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
    FOR_EACH_SEAT (seat, contest->schedule.rules.seats) {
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
    Referee *referee =
        allocate(1, sizeof *referee + (size_t)contest->lineup_count * sizeof(Board), error);
    if (referee == NULL)
        return NULL;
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
        FOR_EACH_SEAT (seat, MAX_SEATS)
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

/* Under `ends=low`, totals that drift upward would never end a match. A usual one takes a game for
 * each hundred points of its target. */
static size_t most_games(const Rules *rules)
{
    enum { SPARE_GAMES = 200, LEAST_POINTS_A_GAME = 5 };
    return SPARE_GAMES + (size_t)rules->target / LEAST_POINTS_A_GAME;
}

static TurnStatus play_next_game(Match *match, int rotation, GameRunner run, void *context,
                                 Error *error)
{
    const size_t number = match->game_count;
    const Deal dealt = deal_from_seed(&match->rules, match->seed, number);
    const Deal deal = deal_rotate(&dealt, &match->rules, rotation);
    const Seat first = number == 0 ? deal_opener(&deal, &match->rules, (Seat)rotation)
                                   : match_next_leader(match, &deal);
    if (!match_add_game(match, &deal, first, error))
        return TURN_FAILED;
    Game game = match_game_at(match, match_end(match));
    const TurnStatus status =
        run(context, &game, rng_for_game(match->seed, number, rotation), error);
    if (status != TURN_DONE)
        return status;
    const bool is_logged =
        (!match->rules.exposing || match_expose_seats(match, game.chosen, error)) &&
        match_play_all(match, game.table.plays, game.table.ply, error);
    return is_logged ? TURN_DONE : TURN_FAILED;
}

TurnStatus whole_match_play(const Schedule *schedule, int64_t number, int rotation, GameRunner run,
                            void *context, MatchOutcome *outcome, Error *error)
{
    Match match;
    match_init(&match, &schedule->rules,
               rng_branch(rng_seeded(~schedule->seed), (uint64_t)number).state);
    TurnStatus status = TURN_DONE;
    while (status == TURN_DONE && !match_standing(&match).over &&
           match.game_count < most_games(&match.rules))
        status = play_next_game(&match, rotation, run, context, error);
    if (status == TURN_FAILED)
        error_prefix(error, _("match %lld, game %zu: "), (long long)number + 1, match.game_count);
    if (status == TURN_DONE)
        *outcome = (MatchOutcome){match_standing(&match), (int)match.game_count};
    match_free(&match);
    return status;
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
    if (schedule->hands == NULL)
        deal = deal_from_seed(&schedule->rules, schedule->seed, (uint64_t)number);
    else if (!deal_list_get(schedule->hands, number, &deal, error))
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
