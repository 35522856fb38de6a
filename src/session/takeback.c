#include "session/takeback.h"

#include <string.h>

enum { NO_PLY = PLY_BEFORE_EXPOSING - 1 };

static bool is_a_stop(const Match *match, Cursor cursor, Stops stops)
{
    const Game game = match_game_at(match, cursor);
    const Seat turn = game.table.turn;
    if (!game.table.exposing_due)
        return seats_have(stops.people, turn) &&
               (!seats_have(stops.skip_forced, turn) || cards_several(game_legal(&game)));
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if (is_asked_to_expose(stops.people, seat, game.hands[seat].any))
            return true;
    return false;
}

static int last_stop(const Match *match, Stops stops)
{
    const int first = match->rules.exposing ? PLY_BEFORE_EXPOSING : 0;
    for (Cursor cursor = match_end(match); cursor.ply-- > first;)
        if (is_a_stop(match, cursor, stops))
            return cursor.ply;
    return NO_PLY;
}

bool takeback_can_undo(const Match *match, Stops stops)
{
    return last_stop(match, stops) != NO_PLY;
}

/* What was undone is kept for as long as the game follows it. */
bool takeback_can_redo(const Match *match, const GameLog *undone)
{
    const GameLog *log = &match->games[match->game_count - 1];
    if (log->exposing_due || undone->exposing_due)
        return !undone->exposing_due;
    return log->exposed == undone->exposed && log->play_count < undone->play_count &&
           memcmp(log->plays, undone->plays, (size_t)log->play_count * sizeof(Play)) == 0;
}

bool takeback_undo(Match *match, GameLog *undone, Stops stops)
{
    const Cursor stop = {match->game_count - 1, last_stop(match, stops)};
    if (stop.ply == NO_PLY)
        return false;
    if (!takeback_can_redo(match, undone))
        *undone = match->games[stop.game];
    match_truncate(match, stop);
    return true;
}

bool takeback_redo(Match *match, const GameLog *undone, Stops stops)
{
    Error error;
    bool moved = false;
    while (takeback_can_redo(match, undone) &&
           !(moved && is_a_stop(match, match_end(match), stops))) {
        const int ply = match_end(match).ply;
        if (ply == PLY_BEFORE_EXPOSING ? !match_expose_seats(match, undone->exposed, &error)
                                       : !match_play(match, undone->plays[ply], &error))
            break;
        moved = true;
    }
    return moved;
}
