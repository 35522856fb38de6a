#include "session/session.h"

#include "base/i18n.h"
#include "protocol/computer.h"
#include "session/progress.h"

#include <stdlib.h>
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
    const Seat count = (Seat)session->record.match.rules.seats;
    for (Seat seat = 0; seat < count; seat++) {
        if (session->record.players[seat].kind == PLAYER_HUMAN) {
            session->people |= seat_bit(seat);
            continue;
        }
        session->chairs[seat].computer = new_computer(session, seat, error);
        if (session->chairs[seat].computer == NULL)
            return false;
    }
    return true;
}

static void destroy(Session *session)
{
    progress_stop_thoughts(session);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        player_destroy(session->chairs[seat].computer);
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
        return progress_deal(session, error);
    progress_jump(session);
    return true;
}

Session *session_open(Record *record, Saver *saver, const SessionOptions *options, Error *error)
{
    Session *session = calloc(1, sizeof *session);
    if (session == NULL)
        error_no_memory(error);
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
    progress_prompt(session);
    return session;
}

/* The last save also makes this the match to resume, rather than a game branched from it. */
bool session_close(Session *session, Error *farewell)
{
    const bool was_saved = session_is_saved(session);
    const bool is_saved = progress_save(session) || was_saved;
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
    return progress_save(session);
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
        turns_set(&progress_log(session)->stand_ins, turn, true);
    progress_choose(session, seat, thought->chosen);
}

/* Without its network the tutor is silent. */
static void hear_tutor(Session *session, Seat seat)
{
    Tutor *tutor = &session->chairs[seat].tutor;
    advice_job_end(&tutor->job);
    const Advice *advice = advice_job_advice(&tutor->job);
    const Mark mark = advice != NULL ? advice_judge(advice, tutor->choice).mark : MARK_NONE;
    tutor->is_judging = false;
    if (!mark_is_costly(mark)) {
        progress_choose(session, seat, tutor->choice);
        return;
    }
    tutor->warning = mark;
    progress_mark_aid(session, AID_HINT);
}

void session_update(Session *session)
{
    for (Seat seat = 0; seat < SEAT_COUNT && session->failure.message[0] == '\0'; seat++) {
        const Chair *chair = &session->chairs[seat];
        if (thought_is_done(&chair->thought))
            hear_computer(session, seat);
        else if (chair->tutor.is_judging && job_is_done(&chair->tutor.job.job))
            hear_tutor(session, seat);
    }
    progress_prompt(session);
}
