/* Carries bytes both ways between an SSH channel and a local descriptor, and notices a dead link.
 * Both ends of a connection use it. A Pump must not move, and must outlive its channel. */
#ifndef GONGZHU_NET_SSH_PUMP_H
#define GONGZHU_NET_SSH_PUMP_H

#include "io/clock.h"
#include "net/ssh/line_editor.h"

#include <libssh/callbacks.h>
#include <stdbool.h>

typedef struct {
    ssh_session session;
    ssh_channel channel;
    struct ssh_channel_callbacks_struct callbacks;
    struct ssh_counter_struct traffic;
    char *inbound; /* from the channel, and not yet written; its owner frees it */
    size_t inbound_size;
    bool has_peer_ended, has_peer_closed;
    uint64_t bytes_heard;
    Time last_heard;
    bool has_probed;
    int watched; /* a socket, or -1: once that has hung up, the pump runs for only `afterlife` */
    Time afterlife, ends_at, next_look;
    LineEditor *editor;
} Pump;

/* Call it as soon as there is a channel, so that no data is missed. */
void pump_attach(Pump *pump, ssh_session session, ssh_channel channel);

/* From now on the peer's bytes, and those that are waiting, pass through the editor, which must
 * outlive the pump. */
void pump_edit_lines(Pump *pump, LineEditor *editor);

/* Until either side has ended; returns true if that was the local one. The session never blocks
 * from then on. */
bool pump_run(Pump *pump, int local);

/* Waits a moment for what was written to leave, and for the peer to hang up. */
void pump_linger(Pump *pump);

/* An event that polls one session; or NULL. */
ssh_event pump_event_new(ssh_session session);
void pump_event_free(ssh_event event, ssh_session session);

#endif
