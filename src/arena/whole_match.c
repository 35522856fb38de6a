#include "arena/whole_match.h"

#include "base/i18n.h"
#include "core/match.h"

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
