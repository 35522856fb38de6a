/* session_submit(): a function for each verb. */
#include "base/i18n.h"
#include "session/policy.h"
#include "session/session.h"

static bool is_its_moment(const Session *session, Seat seat, const SeatAction *action)
{
    const Table *table = &session->game.table;
    return policy_is_asked(session, seat) && !session->chairs[seat].tutor.is_judging &&
           (table->exposing_due ? action->verb == DO_EXPOSE
                                : action->verb == DO_PLAY && action->ply == table->ply);
}

static bool check_choice(const Session *session, const View *view, const SeatAction *action,
                         Error *refusal)
{
    const Script *script = session->options.script;
    const bool exposes = action->verb == DO_EXPOSE;
    if (exposes ? !game_check_exposure(&session->game, view->seat, action->exposed, refusal)
                : !game_check_play(&session->game, action->play, refusal))
        return false;
    const Pile chosen = exposes ? exposure_pile(action->exposed) : play_pile(action->play);
    return script == NULL || script->accepts(script, view, chosen, refusal);
}

static bool choose(Session *session, Seat seat, const SeatAction *action, Error *refusal)
{
    const View view = game_view(&session->game, seat);
    if (!is_its_moment(session, seat, action))
        return error_set(refusal, _("It is not your turn to do that."));
    if (!check_choice(session, &view, action, refusal))
        return false;
    if (!policy_calls_tutor(session, seat, action)) {
        flow_choose(session, seat, action);
        return true;
    }
    Tutor *tutor = &session->chairs[seat].tutor;
    tutor->is_judging = true;
    tutor->choice = *action;
    tutor->warning = MARK_NONE;
    tutor->job.wanted = view.table->exposing_due ? action->exposed : pick_of(action->play);
    advice_job_start(&tutor->job, &session->jobs, &view, ASK_ADVICE);
    return true;
}

static bool ready(Session *session, Seat seat, Error *refusal)
{
    if (flow_phase(session) != PHASE_SCORE)
        return error_set(refusal, _("There is no score sheet to go on from."));
    session->due &= (SeatSet)~seat_bit(seat);
    if (session->due == 0)
        flow_deal(session, &session->failure);
    return true;
}

/* The rest is still played and recorded, with each seat's first legal play. At a shared table a
 * person gives up only their own choices, until all have. */
static bool finish(Session *session, Seat seat, Error *refusal)
{
    if (policy_against_finish(session) != NULL)
        return error_set(refusal, "%s", _(policy_against_finish(session)));
    session->finishing |= seat_bit(seat);
    if (session->options.sharing != NULL && session->finishing != session->people)
        return true;
    for (Game game = session->game; !table_is_over(&game.table);) {
        const Play play = flow_any_play(&game);
        game_play(&game, play);
        match_play(&session->record.match, play, &session->failure);
    }
    flow_jump(session);
    return true;
}

static bool undo(Session *session, Seat seat, Error *refusal)
{
    if (policy_against_undo(session, seat) != NULL)
        return error_set(refusal, "%s", _(policy_against_undo(session, seat)));
    Match *match = &session->record.match;
    const Cursor stop = {match->game_count - 1, policy_last_stop(session, session->people)};
    if (stop.ply == NO_STOP)
        return error_set(refusal, _("There is nothing to take back in this game."));
    if (!policy_can_redo(session))
        session->undone = *flow_log(session);
    match_truncate(match, stop);
    flow_log(session)->aids |= AID_UNDO;
    flow_jump(session);
    return true;
}

static bool redo(Session *session, Error *refusal)
{
    Match *match = &session->record.match;
    const GameLog *undone = &session->undone;
    if (!policy_can_redo(session))
        return error_set(refusal, _("There is nothing to redo."));
    while (flow_log(session)->exposing_due
               ? match_expose_seats(match, undone->exposed, refusal)
               : match_play(match, undone->plays[match_end(match).ply], refusal))
        if (!policy_can_redo(session) ||
            policy_stops_at(session, match_end(match).ply, session->people))
            break;
    flow_jump(session);
    return true;
}

static bool restart(Session *session, Error *refusal)
{
    Match *match = &session->record.match;
    if (!session->options.is_side_game)
        return error_set(refusal, _("A game of a match cannot be played again in it."));
    match_truncate(match, (Cursor){match->game_count - 1, PLY_BEFORE_EXPOSING});
    flow_log(session)->aids |= AID_SEEN;
    return flow_deal(session, refusal);
}

static bool rematch(Session *session, uint64_t seed, Error *refusal)
{
    if (flow_phase(session) != PHASE_OVER || session->options.is_side_game)
        return error_set(refusal, _("This match is not over."));
    if (session->not_saved.message[0] != '\0' && !flow_save(session))
        return error_set(refusal, _("Not saved: %s"), session->not_saved.message);
    Saver *saver = saver_new(NULL, refusal);
    if (saver == NULL)
        return false;
    saver_free(session->saver);
    session->saver = saver;
    session->notice = (Error){0};
    Record *record = &session->record;
    const Rules rules = record->match.rules;
    const size_t game_limit = record->planned == NULL ? record->match.game_limit : 0;
    record_free(record);
    match_init(&record->match, &rules, seed);
    record->match.game_limit = game_limit;
    record->started = time(NULL);
    flow_deal(session, &session->failure);
    return true;
}

static bool help(Session *session, Seat seat, Verb verb, Error *refusal)
{
    const View view = game_view(&session->game, seat);
    if (policy_against_help(session) != NULL)
        return error_set(refusal, "%s", _(policy_against_help(session)));
    if (!policy_is_asked(session, seat))
        return error_set(refusal, _("The coach can tell you that at your turn."));
    if (policy_is_test(session))
        return error_set(refusal, _("The coach will speak once you have chosen."));
    session->chairs[seat].tutor.is_silenced |= verb == DO_HINT;
    if (verb == DO_HINT ? view_has_choice(&view) : (view_unseen(&view).any & KEY_CARDS) != 0)
        flow_mark_aid(session, AID_HINT); /* otherwise the answer tells nothing */
    return true;
}

static bool carry_out(Session *session, Seat seat, const SeatAction *action, Error *refusal)
{
    switch (action->verb) {
    case DO_EXPOSE:
    case DO_PLAY:
        return choose(session, seat, action, refusal);
    case DO_READY:
        return ready(session, seat, refusal);
    case DO_FINISH:
        return finish(session, seat, refusal);
    case DO_UNDO:
        return undo(session, seat, refusal);
    case DO_REDO:
        return redo(session, refusal);
    case DO_RESTART:
        return restart(session, refusal);
    case DO_REMATCH:
        return rematch(session, action->seed, refusal);
    case DO_HINT:
    case DO_WHERE:
        return help(session, seat, action->verb, refusal);
    case DO_PREFER:
        if (session->options.sharing == NULL)
            session->chairs[seat].preferences = action->preferences;
    }
    return true;
}

bool session_submit(Session *session, Seat seat, const SeatAction *action, Error *refusal)
{
    if (session->failure.message[0] != '\0')
        return error_set(refusal, "%s", session->failure.message);
    if (!seats_have(session->people != 0 ? session->people : seat_bit(0), seat))
        return error_set(refusal, _("You have no seat at this table."));
    const bool accepted = carry_out(session, seat, action, refusal);
    flow_prompt(session);
    return accepted;
}
