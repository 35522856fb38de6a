#include "session/policy.h"

#include "base/i18n.h"

#include <string.h>

bool policy_is_asked(const Session *session, Seat seat)
{
    return seats_have(session->due & session->people, seat) && !table_is_over(&session->game.table);
}

const char *policy_against_finish(const Session *session)
{
    const Table *table = &session->game.table;
    if (table_is_over(table))
        return N_("The game is over.");
    return table_is_settled(table) ? NULL : N_("Scoring cards are still to be taken.");
}

bool policy_is_test(const Session *session)
{
    return session->options.script != NULL && session->options.script->is_test;
}

const char *policy_against_help(const Session *session)
{
    const Sharing *sharing = session->options.sharing;
    return sharing == NULL || sharing->allows_help ? NULL
                                                   : N_("This table plays without hints and undo.");
}

static Seat last_person_to_play(const Session *session)
{
    const Table *table = &session->game.table;
    for (int ply = table->ply - 1; ply >= 0; ply--)
        if (seats_have(session->people, table_player_at(table, ply)))
            return table_player_at(table, ply);
    return NO_SEAT;
}

const char *policy_against_undo(const Session *session, Seat seat)
{
    if (session->options.sharing == NULL || !session->options.sharing->allows_help)
        return policy_against_help(session);
    const bool is_own = seat != NO_SEAT && last_person_to_play(session) == seat;
    return is_own && !table_is_over(&session->game.table)
               ? NULL
               : N_("A card can be taken back only until another person plays.");
}

bool policy_stops_at(const Session *session, int ply, SeatSet knowing)
{
    const Match *match = &session->record.match;
    const Game game = match_game_at(match, (Cursor){match->game_count - 1, ply});
    const Seat turn = game.table.turn;
    const View view = game_view(&game, turn);
    if (policy_is_test(session))
        return false;
    if (!game.table.exposing_due)
        return seats_have(session->people, turn) &&
               (!seats_have(knowing, turn) || !session->chairs[turn].preferences.auto_play ||
                forced_play(&view) == NO_CARD);
    FOR_EACH_SEAT (seat, flow_seats(session))
        if (is_asked_to_expose(session->people, seat, game.hands[seat]))
            return true;
    return false;
}

int policy_last_stop(const Session *session, SeatSet knowing)
{
    const Match *match = &session->record.match;
    const int first = match->rules.exposing ? PLY_BEFORE_EXPOSING : 0;
    for (int ply = match_end(match).ply; ply-- > first;)
        if (policy_stops_at(session, ply, knowing))
            return ply;
    return NO_STOP;
}

bool policy_can_redo(const Session *session)
{
    const GameLog *log = flow_log(session);
    const GameLog *undone = &session->undone;
    if (session->options.sharing != NULL || undone->exposing_due)
        return false;
    return log->exposing_due ||
           (memcmp(log->exposed, undone->exposed, sizeof log->exposed) == 0 &&
            log->play_count < undone->play_count &&
            memcmp(log->plays, undone->plays, (size_t)log->play_count * sizeof(Play)) == 0);
}

void policy_cue(const Session *session, Seat seat, Cue *cue)
{
    const Script *script = session->options.script;
    memset(cue, 0, sizeof *cue);
    cue->is_last = script_has_ended(script, &session->game.table);
    if (script != NULL && (cue->is_last || policy_is_asked(session, seat))) {
        const View view = game_view(&session->game, seat);
        script->cue(script, &view, cue);
    }
}

bool policy_calls_tutor(const Session *session, Seat seat, const SeatAction *choice)
{
    const Chair *chair = &session->chairs[seat];
    const View view = game_view(&session->game, seat);
    const bool insists = chair->tutor.warning != MARK_NONE &&
                         chair->tutor.choice.exposed == choice->exposed &&
                         chair->tutor.choice.play == choice->play;
    Cue cue;
    policy_cue(session, seat, &cue);
    return chair->preferences.tutor && !chair->tutor.is_silenced && !insists &&
           cue.task[0] == '\0' && view_has_choice(&view);
}
