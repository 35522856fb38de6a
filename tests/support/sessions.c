#include "support/sessions.h"

#include "io/waker.h"

#include <check.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

static Error refusal;
static PlayerResources *resources;
static int open_count;

PlayerResources *shipped_resources(void)
{
    char folder[PATH_MAX];
    const char *source = getenv("GONGZHU_SOURCE");
    snprintf(folder, sizeof folder, "%s/data", source != NULL ? source : ".");
    return player_resources_new(folder, cpu_best_path(), &refusal);
}

Session *open_session(Record *record, const char *path, SessionOptions options)
{
    if (open_count++ == 0)
        resources = shipped_resources();
    options.resources = resources;
    options.threads = 1;
    Session *session =
        session_open(record, path != NULL ? saver_new(path, &refusal) : NULL, &options, &refusal);
    ck_assert_msg(session != NULL, "%s", refusal.message);
    return session;
}

void close_session(Session *session)
{
    session_close(session, &refusal);
    if (--open_count == 0)
        player_resources_free(resources);
}

SeatState state_of(const Session *session, Seat seat)
{
    SeatState state;
    session_state(session, seat, &state);
    return state;
}

SeatState await_person(Session *session, Seat seat)
{
    for (;;) {
        const SeatState state = state_of(session, seat);
        ck_assert_msg(state.failure.message[0] == '\0', "%s", state.failure.message);
        if ((state.awaited != 0 && !state.is_judged) || state.phase == PHASE_OVER ||
            state.cue.is_last)
            return state;
        struct pollfd news = {session_descriptor(session), POLLIN, 0};
        poll(&news, 1, -1);
        waker_clear(news.fd);
        session_update(session);
    }
}

bool submit_verb(Session *session, Seat seat, Verb verb)
{
    return session_submit(session, seat, &(SeatAction){.verb = verb}, &refusal);
}

bool submit_choice(Session *session, Seat seat, uint64_t choice)
{
    const Table table = state_of(session, seat).table;
    const SeatAction action = table.exposing_due
                                  ? (SeatAction){DO_EXPOSE, .exposed = choice}
                                  : (SeatAction){DO_PLAY, .play = (Play)choice, .ply = table.ply};
    return session_submit(session, seat, &action, &refusal);
}

const char *last_refusal(void)
{
    return refusal.message;
}
