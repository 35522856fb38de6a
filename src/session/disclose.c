/* session_state() and session_history(): the only two ways by which anything leaves a session. */
#include "session/policy.h"
#include "session/session.h"

#include <string.h>

static void disclose_match(const Session *session, SeatState *state)
{
    const Record *record = &session->record;
    const Match *match = &record->match;
    sitters_of(state->sitters, record);
    state->rules = match->rules;
    state->game_number = match->game_count;
    state->game_limit = match->game_limit;
    state->before = match_standing_after(match, match->game_count - 1);
    memcpy(state->earlier, session->repeats.earlier, sizeof state->earlier);
    state->standing = match_standing(match);
    state->has_seed =
        session->options.sharing == NULL && record_is_dealt_by_seed(record, match->game_count - 1);
    state->seed = state->has_seed ? match->seed : 0;
    state->is_side_game = session->options.is_side_game;
    state->not_saved = session->not_saved;
    if (session->notice_game == session->record.match.game_count)
        state->notice = session->notice;
    state->failure = session->failure;
}

static void disclose_options(const Session *session, Seat seat, SeatState *state)
{
    state->allows_help = policy_against_help(session) == NULL && !policy_is_test(session);
    state->can_undo = policy_against_undo(session, seat) == NULL &&
                      policy_last_stop(session, seat != NO_SEAT ? seat_bit(seat) : 0) != NO_STOP;
    state->can_redo = policy_can_redo(session);
    state->can_finish =
        !seats_have(session->finishing, seat) && policy_against_finish(session) == NULL;
}

/* The first leader may be the holder of a card, so until that is public, seat 0 stands in. */
static void disclose_table(const Table *table, Table *disclosed)
{
    *disclosed = *table;
    if (!table_leader_is_known(table))
        disclosed->turn = disclosed->winner = disclosed->leaders[0] = 0;
}

static void disclose_own(const Session *session, Seat seat, SeatState *state)
{
    const Tutor *tutor = &session->chairs[seat].tutor;
    const bool plays = state->phase == PHASE_PLAY && policy_is_asked(session, seat);
    state->hand = session->game.hands[seat];
    state->face_down = session->game.face_down & state->hand.any;
    state->legal = plays ? game_legal(&session->game) : 0;
    state->is_judged = tutor->is_judging;
    state->warning = tutor->warning;
    policy_cue(session, seat, &state->cue);
}

void session_state(const Session *session, Seat seat, SeatState *state)
{
    memset(state, 0, sizeof *state);
    state->seat = seat;
    state->phase = flow_phase(session);
    disclose_table(&session->game.table, &state->table);
    state->jump = session->jump;
    state->awaited = state->phase == PHASE_SCORE ? session->due : session->due & session->people;
    disclose_match(session, state);
    disclose_options(session, seat, state);
    if (seat != NO_SEAT)
        disclose_own(session, seat, state);
}

bool session_history(const Session *session, Record *history, Error *error)
{
    const Record *record = &session->record;
    Match finished = record->match;
    finished.game_count -= !game_log_is_complete(flow_log(session));
    finished.seed = record_is_dealt_by_seed(record, 0) ? finished.seed : 0;
    record_init(history, &finished.rules, finished.seed);
    memcpy(history->players, record->players, sizeof history->players);
    memcpy(history->names, record->names, sizeof history->names);
    history->started = record->started;
    return match_copy(&history->match, &finished, error);
}
