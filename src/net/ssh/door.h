/* The door: a second run of this program, which forks a guest process for each connection that the
 * server hands it. Being started afresh, it has never held a card, a code or the user's settings,
 * and has no HOME to find them by. Browsers have a door of their own, which has no host key. Each
 * ends when the server does, however that ends. */
#ifndef GONGZHU_NET_SSH_DOOR_H
#define GONGZHU_NET_SSH_DOOR_H

#include "net/ssh/guest.h"
#include "net/web/narration.h"

#include <sys/types.h>

typedef struct {
    DoorSetup setup; /* is the caller's to fill in, and the rest start as 0 */
    char program[PATH_MAX];
    pid_t process;
    int socket;
} Door;

/* In the server. A door that has not been started may be stopped. */
bool door_start(Door *door, Error *error);
void door_stop(Door *door);

/* Returns the server's line to the process that will take the connection, or -1. That process keeps
 * a copy of `ticket` open for as long as it lives. The caller still closes both. A door that has
 * died is started again. */
int door_hand_over(Door *door, int connection, int ticket, Error *error);

#define DOOR_FLAG "--door"

/* The whole work of a run that has DOOR_FLAG alone, and no terminal, which returns the exit status.
 * Both front ends take the narration's context, and can open no file of ours but those in
 * `catalogues` (net/confinement.h). */
int door_run(const char *catalogues, GuestFrontEnd *front_end, const Narration *narration);

#endif
