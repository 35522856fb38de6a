#include "session/policy.h"

#include "base/i18n.h"

#include <string.h>

bool policy_is_asked(const Session *session, Seat seat)
{
    return seats_have(session->due & session->people, seat) && !table_is_over(&session->game.table);
}

bool policy_allows_finish(const Session *session, Error *refusal)
{
    const Table *table = &session->game.table;
    if (table_is_over(table))
        return error_set(refusal, _("The game is over."));
    return table_is_settled(table) || error_set(refusal, _("Scoring cards are still to be taken."));
}

bool policy_is_test(const Session *session)
{
    return session->options.script != NULL && session->options.script->is_test;
}

bool policy_allows_help(const Session *session, Error *refusal)
{
    const Sharing *sharing = session->options.sharing;
    return sharing == NULL || sharing->allows_help ||
           error_set(refusal, _("This table plays without hints and undo."));
}

static Seat last_person_to_play(const Session *session)
{
    const Table *table = &session->game.table;
    for (int ply = table->ply - 1; ply >= 0; ply--)
        if (seats_have(session->people, table_player_at(table, ply)))
            return table_player_at(table, ply);
    return NO_SEAT;
}

bool policy_allows_undo(const Session *session, Seat seat, Error *refusal)
{
    if (session->options.sharing == NULL)
        return true;
    const bool is_own = seat != NO_SEAT && last_person_to_play(session) == seat;
    return policy_allows_help(session, refusal) &&
           ((is_own && !table_is_over(&session->game.table)) ||
            error_set(refusal, _("A card can be taken back only until another person plays.")));
}

Stops policy_stops(const Session *session)
{
    Stops stops = {.people = policy_is_test(session) ? 0 : session->people};
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        stops.skip_forced |= session->chairs[seat].preferences.auto_play ? seat_bit(seat) : 0;
    return stops;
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

bool policy_calls_tutor(const Session *session, Seat seat, CardSet chosen)
{
    const Chair *chair = &session->chairs[seat];
    const View view = game_view(&session->game, seat);
    const bool insists = chair->tutor.warning != MARK_NONE && chair->tutor.choice == chosen;
    Cue cue;
    policy_cue(session, seat, &cue);
    return chair->preferences.tutor && !chair->tutor.is_silenced && !insists &&
           cue.task[0] == '\0' && view_has_choice(&view);
}

bool policy_is_help(const View *view, Verb verb)
{
    return verb == DO_HINT ? view_has_choice(view) : (view_unseen(view).any & KEY_CARDS) != 0;
}
