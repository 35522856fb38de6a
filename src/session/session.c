#include "session/session.h"

#include "base/array.h"
#include "base/i18n.h"
#include "protocol/computer.h"
#include "session/flow.h"

#include <stdio.h>
#include <string.h>

static Player *new_computer(const Session *session, Seat seat, Error *error)
{
    const Script *script = session->options.script;
    const PlayerSpec *spec = &session->record.players[seat];
    if (script != NULL && script->new_actor != NULL)
        return script->new_actor(script, error);
    if (spec->kind != PLAYER_EXEC || spec->command[0] != '\0')
        return computer_create(spec, session->options.resources, DEFAULT_BOT_TIMEOUT, error);
    error_set(error,
              _("\"%s\" in seat %d is not a built-in player, and a record never starts a "
                "program: resume with --seat %d=exec:COMMAND, or with another player"),
              spec->label, seat, seat);
    return NULL;
}

static bool seat_players(Session *session, Error *error)
{
    record_anchor_paths(&session->record);
    FOR_EACH_SEAT (seat, flow_seats(session))
        if (session->record.players[seat].kind == PLAYER_HUMAN)
            session->people |= seat_bit(seat);
        else if ((session->chairs[seat].computer = new_computer(session, seat, error)) == NULL)
            return false;
    return true;
}

static void destroy(Session *session)
{
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        flow_end_turn(&session->chairs[seat]);
        player_destroy(session->chairs[seat].computer);
    }
    saver_free(session->saver);
    record_free(&session->record);
    repeats_free(&session->repeats);
    waker_close(&session->waker);
    free(session);
}

/* People who come back to a shared table may not have read its last score sheet. */
static bool begin(Session *session, Error *error)
{
    if (session->options.sharing == NULL || session->record.match.game_count == 0)
        return flow_deal(session, error);
    flow_jump(session);
    return true;
}

Session *session_open(Record *record, Saver *saver, const SessionOptions *options, Error *error)
{
    Session *session = allocate(1, sizeof *session, error);
    if (session == NULL || !waker_open(&session->waker, error)) {
        free(session);
        saver_free(saver);
        record_free(record);
        return NULL;
    }
    session->options = *options;
    session->jobs = (JobSetup){options->resources, options->threads, &session->waker,
                               options->sharing != NULL ? options->sharing->pool : NULL};
    session->saver = saver;
    session->record = *record;
    memset(record, 0, sizeof *record);
    if (!seat_players(session, error) || !begin(session, error)) {
        destroy(session);
        return NULL;
    }
    flow_prompt(session);
    return session;
}

/* The last save also makes this the match to resume, rather than a game branched from it. */
bool session_close(Session *session, Error *farewell)
{
    const bool was_saved = session_is_saved(session);
    const bool is_saved = flow_save(session) || was_saved;
    *farewell = (Error){0};
    if (!is_saved)
        error_set(farewell, "%s %s", _("the last plays were not saved:"),
                  session->not_saved.message);
    else if (session->saver != NULL)
        error_set(farewell, _("The match is saved in %s"), saver_path(session->saver));
    if (session->notice.message[0] != '\0')
        error_prefix(farewell, _("%s. "), session->notice.message);
    destroy(session);
    return is_saved;
}

bool session_is_saved(const Session *session)
{
    return session->not_saved.message[0] == '\0';
}

bool session_save(Session *session)
{
    return flow_save(session);
}

int session_descriptor(const Session *session)
{
    return session->waker.descriptor;
}

static void hear_computer(Session *session, Seat seat)
{
    const Thought *thought = &session->chairs[seat].thought;
    const Table *table = &session->game.table;
    if (thought->status != TURN_DONE) {
        error_set(&session->failure, "%s", thought->error.message);
        return;
    }
    const int turn = table->exposing_due ? rules_exposing_turn(&table->rules, seat) : table->ply;
    if (seats_have(session->people, seat))
        turns_set(&flow_log(session)->stand_ins, turn, true);
    flow_choose(session, seat, &thought->chosen);
}

/* Without its network the tutor is silent. */
static void hear_tutor(Session *session, Seat seat)
{
    Tutor *tutor = &session->chairs[seat].tutor;
    coach_job_end(&tutor->job.base);
    const Advice *advice = advice_job_advice(&tutor->job);
    const Mark mark = advice != NULL ? advice_judge(advice, tutor->job.wanted).mark : MARK_NONE;
    tutor->is_judging = false;
    if (!mark_is_costly(mark)) {
        flow_choose(session, seat, &tutor->choice);
        return;
    }
    tutor->warning = mark;
    flow_mark_aid(session, AID_HINT);
}

void session_update(Session *session)
{
    for (Seat seat = 0; seat < flow_seats(session) && session->failure.message[0] == '\0'; seat++) {
        const Chair *chair = &session->chairs[seat];
        if (chair->thought.player != NULL && job_is_done(&chair->thought.job))
            hear_computer(session, seat);
        else if (chair->tutor.is_judging && job_is_done(&chair->tutor.job.base.job))
            hear_tutor(session, seat);
    }
    flow_prompt(session);
}

void session_cover(Session *session, SeatSet people)
{
    FOR_EACH_SEAT (seat, flow_seats(session)) {
        Chair *chair = &session->chairs[seat];
        if (seats_have(session->covered & ~people, seat))
            flow_end_turn(chair);
        if (seats_have(session->people & people, seat) && chair->computer == NULL)
            chair->computer = spec_create_player(session->options.sharing->stand_in,
                                                 session->options.resources, &session->failure);
    }
    session->covered = session->people & people;
    flow_prompt(session);
}

static void credit_stand_in(Match *match, Seat seat)
{
    for (size_t number = 0; number < match->game_count; number++) {
        GameLog *log = &match->games[number];
        const Game game = match_game_at(match, (Cursor){number, log->play_count});
        if (match->rules.exposing && (game.decided & seat_bit(seat)) != 0)
            turns_set(&log->stand_ins, rules_exposing_turn(&match->rules, seat), true);
        for (int ply = 0; ply < game.table.ply; ply++)
            if (table_player_at(&game.table, ply) == seat)
                turns_set(&log->stand_ins, ply, true);
    }
}

static void unseat_computer(Session *session, Seat seat)
{
    Chair *chair = &session->chairs[seat];
    flow_end_turn(chair);
    player_destroy(chair->computer);
    chair->computer = NULL;
    credit_stand_in(&session->record.match, seat);
    if (flow_phase(session) == PHASE_SCORE)
        session->due = (session->due & session->people) | seat_bit(seat);
    session->people |= seat_bit(seat);
    session->record.players[seat] = spec_human();
}

void session_seat_person(Session *session, Seat seat, const char *name)
{
    if (session->record.players[seat].kind != PLAYER_HUMAN)
        unseat_computer(session, seat);
    snprintf(session->record.names[seat], PERSON_NAME_SIZE, "%s", name);
    flow_save(session);
}
