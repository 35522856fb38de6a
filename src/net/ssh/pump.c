#include "net/ssh/pump.h"

#include "base/util.h"
#include "net/limits.h"
#include "net/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <libssh/server.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CHUNK_SIZE = 8192, MAX_INBOUND = 4 * 1024 * 1024, LINGER_MS = 2000, LOOK_MS = 5000 };

static void keep(Pump *pump, const char *bytes, size_t size)
{
    if (size == 0)
        return;
    char *inbound = pump->inbound_size + size <= MAX_INBOUND
                        ? realloc(pump->inbound, pump->inbound_size + size)
                        : NULL;
    pump->has_peer_closed |= inbound == NULL;
    if (inbound != NULL) {
        memcpy(inbound + pump->inbound_size, bytes, size);
        pump->inbound = inbound;
        pump->inbound_size += size;
    }
}

static void take(Pump *pump, const char *bytes, size_t size)
{
    if (pump->editor == NULL)
        keep(pump, bytes, size);
    else
        for (size_t i = 0; i < size; i++)
            keep(pump, pump->editor->line, line_editor_take(pump->editor, bytes[i]));
}

static int take_data(ssh_session session, ssh_channel channel, void *data, uint32_t size,
                     int is_stderr, void *pump)
{
    (void)session, (void)channel;
    if (!is_stderr)
        take(pump, data, size);
    return (int)size;
}

void pump_edit_lines(Pump *pump, LineEditor *editor)
{
    char *waiting = pump->inbound;
    const size_t size = pump->inbound_size;
    pump->inbound = NULL;
    pump->inbound_size = 0;
    pump->editor = editor;
    take(pump, waiting, size);
    free(waiting);
}

ssh_event pump_event_new(ssh_session session)
{
    ssh_event event = ssh_event_new();
    if (event == NULL || ssh_event_add_session(event, session) == SSH_OK)
        return event;
    ssh_event_free(event);
    return NULL;
}

void pump_event_free(ssh_event event, ssh_session session)
{
    ssh_event_remove_session(event, session);
    ssh_event_free(event);
}

static void note_end(ssh_session session, ssh_channel channel, void *pump)
{
    (void)session, (void)channel;
    ((Pump *)pump)->has_peer_ended = true;
}

static void note_close(ssh_session session, ssh_channel channel, void *pump)
{
    (void)session, (void)channel;
    ((Pump *)pump)->has_peer_closed = true;
}

void pump_attach(Pump *pump, ssh_session session, ssh_channel channel)
{
    *pump = (Pump){session, channel,
                   .callbacks = {sizeof pump->callbacks, pump, take_data, note_end,
                                 .channel_close_function = note_close},
                   .watched = -1, .ends_at = NEVER};
    pump->has_peer_closed = ssh_add_channel_callbacks(channel, &pump->callbacks) != SSH_OK;
    ssh_set_counters(session, &pump->traffic, NULL);
}

/* If the local side has stopped reading, its last words are still to be sent. */
static void deliver(Pump *pump, int local)
{
    if (pump->inbound_size > 0) {
        const ssize_t written = write(local, pump->inbound, pump->inbound_size);
        const size_t done = written >= 0             ? (size_t)written
                            : wire_is_only_delayed() ? 0
                                                     : pump->inbound_size;
        pump->inbound_size -= done;
        memmove(pump->inbound, pump->inbound + done, pump->inbound_size);
    }
    if (pump->inbound_size == 0 && pump->has_peer_ended) {
        shutdown(local, SHUT_WR);
        pump->has_peer_ended = false;
    }
}

static bool has_unsent(const Pump *pump)
{
    return (ssh_get_status(pump->session) & SSH_WRITE_PENDING) != 0;
}

static uint32_t room_to_send(const Pump *pump)
{
    const uint32_t window = ssh_channel_window_size(pump->channel);
    return has_unsent(pump) ? 0 : window < CHUNK_SIZE ? window : CHUNK_SIZE;
}

/* A write is cut short during a new key exchange. */
static void send_all(Pump *pump, ssh_event event, const char *bytes, uint32_t size)
{
    const Time deadline = time_now() + DEAD_AFTER_MS;
    while (!pump->has_peer_closed) {
        const int sent = ssh_channel_write(pump->channel, bytes, size);
        pump->has_peer_closed |= sent == SSH_ERROR || time_now() > deadline;
        bytes += max_int(sent, 0);
        size -= (uint32_t)max_int(sent, 0);
        if (size == 0)
            return;
        ssh_event_dopoll(event, LINGER_MS);
    }
}

/* More may be typed while it is sent. None piles up for a peer that does not read. */
static void send_echo(Pump *pump, ssh_event event)
{
    while (pump->editor != NULL && pump->editor->echo_size > 0 && room_to_send(pump) > 0) {
        char echo[ECHO_SIZE];
        const size_t size = pump->editor->echo_size;
        memcpy(echo, pump->editor->echo, size);
        pump->editor->echo_size = 0;
        send_all(pump, event, echo, (uint32_t)size);
    }
}

/* Returns false at the end of the local side. */
static bool forward(Pump *pump, ssh_event event, int local)
{
    char bytes[CHUNK_SIZE];
    const uint32_t room = room_to_send(pump);
    const ssize_t count = room > 0 ? read(local, bytes, room) : 0;
    if (count > 0)
        send_all(pump, event, bytes, (uint32_t)count);
    return count > 0 || room == 0 || (count < 0 && wire_is_only_delayed());
}

/* Returns when to look again; a time that has passed means that the link is dead. */
static Time watch_link(Pump *pump)
{
    if (pump->traffic.in_bytes != pump->bytes_heard) {
        pump->bytes_heard = pump->traffic.in_bytes;
        pump->last_heard = time_now();
        pump->has_probed = false;
    }
    if (!pump->has_probed && time_now() >= pump->last_heard + PROBE_AFTER_MS) {
        /* Without blocking, the first call may only collect the answer to the last probe. */
        ssh_send_keepalive(pump->session);
        ssh_send_keepalive(pump->session);
        pump->has_probed = true;
        return time_now() + 1;
    }
    return pump->last_heard + (pump->has_probed ? DEAD_AFTER_MS : PROBE_AFTER_MS);
}

/* What comes on it is another's to read, and macOS reports nothing to a poll() for no events. So
 * it is only looked at, when the pump is awake: for the probes, that is often enough. */
static void look_at_watched(Pump *pump)
{
    const Time now = time_now();
    if (pump->watched < 0 || now < pump->next_look)
        return;
    pump->next_look = now + LOOK_MS;
    struct pollfd state = {pump->watched, POLLIN | POLLOUT, 0};
    if (poll(&state, 1, 0) > 0 && (state.revents & (POLLHUP | POLLERR)) != 0) {
        pump->watched = -1;
        pump->ends_at = now + pump->afterlife;
    }
}

static bool is_connected(const Pump *pump)
{
    return ssh_is_connected(pump->session) &&
           (ssh_get_status(pump->session) & (SSH_CLOSED | SSH_CLOSED_ERROR)) == 0;
}

/* While the local side is behind, the peer is not read, and so has to wait too. */
static bool wait_and_move(Pump *pump, ssh_event event, int local, Time deadline)
{
    const bool is_behind = pump->inbound_size > 0;
    const short peer = (short)((is_behind ? 0 : POLLIN) | (has_unsent(pump) ? POLLOUT : 0));
    const short own = (short)((room_to_send(pump) > 0 ? POLLIN : 0) | (is_behind ? POLLOUT : 0));
    struct pollfd waits[] = {{peer != 0 ? ssh_get_fd(pump->session) : -1, peer, 0},
                             {own != 0 ? local : -1, own, 0}};
    poll(waits, COUNT_OF(waits), time_until(deadline < pump->ends_at ? deadline : pump->ends_at));
    if (waits[0].revents != 0 && ssh_event_dopoll(event, 0) == SSH_ERROR)
        pump->has_peer_closed = true;
    return (waits[1].revents & ~POLLOUT) == 0 || forward(pump, event, local);
}

bool pump_run(Pump *pump, int local)
{
    ssh_event event = pump_event_new(pump->session);
    if (event == NULL)
        return false;
    fcntl(local, F_SETFL, O_NONBLOCK);
    ssh_set_blocking(pump->session, false);
    pump->last_heard = time_now();
    bool is_local_open = true;
    while (is_local_open) {
        const Time deadline = watch_link(pump);
        look_at_watched(pump);
        send_echo(pump, event);
        deliver(pump, local);
        if (pump->has_peer_closed || !is_connected(pump) ||
            time_now() >= pump->last_heard + DEAD_AFTER_MS || time_now() >= pump->ends_at)
            break;
        is_local_open = wait_and_move(pump, event, local, deadline);
    }
    pump_event_free(event, pump->session);
    return !is_local_open;
}

void pump_linger(Pump *pump)
{
    ssh_event event = pump_event_new(pump->session);
    if (event == NULL)
        return;
    const Time deadline = time_now() + LINGER_MS;
    while (is_connected(pump) && time_now() < deadline &&
           ssh_event_dopoll(event, time_until(deadline)) != SSH_ERROR)
        pump->inbound_size = 0;
    pump_event_free(event, pump->session);
}
