/* The process that holds one SSH connection. It has only what the server tells its seat, and is
 * confined before it reads a byte. */
#ifndef GONGZHU_NET_SSH_GUEST_PROCESS_H
#define GONGZHU_NET_SSH_GUEST_PROCESS_H

#include "net/confinement.h"
#include "net/ssh/guest.h"

#include <libssh/server.h>

/* What all the guests of a server have in common. */
typedef struct {
    ssh_bind bind;
    DoorSetup setup;
    GuestFrontEnd *front_end;
    void *context;
    const Confinement *confinement;
} Hospitality;

/* In a process of its own, which it ends. `server` is its line to the server. */
_Noreturn void guest_process_run(const Hospitality *hospitality, int connection, int server);

#endif
