/* The door: a second run of this program, which forks a guest process for each connection that the
 * server hands it. Being started afresh, it has never held a card, a code or the user's settings,
 * and has no HOME to find them by. It ends when the server does, however that ends. */
#ifndef GONGZHU_NET_SSH_DOOR_H
#define GONGZHU_NET_SSH_DOOR_H

#include "net/address.h"

#include <limits.h>
#include <sys/types.h>

enum { GUEST_WORD_SIZE = 48 };

/* One who came with a plain ssh. All of it has been checked. */
typedef struct {
    bool is_plain, is_utf8;
    char terminal[GUEST_WORD_SIZE]; /* its type; may be empty, or unknown here */
    char locale[GUEST_WORD_SIZE];   /* for messages, as "zh_CN.UTF-8"; may be empty */
    Invitation invitation;          /* with the code that the guest gave */
    int delay;                      /* the server's pause between cards, in milliseconds */
    int socket;                     /* to the server, which speaks the table protocol */
} Guest;

/* Talks to the guest on the standard streams, and returns the exit status for them. */
typedef int GuestFrontEnd(const Guest *guest, void *context);

typedef struct {
    char key_path[PATH_MAX];
    char keys[PATH_MAX];  /* the file of those that may open rooms, or empty */
    Guest guest;          /* the invitation and the delay that all have */
    bool sees_guests_off; /* door_stop() gives their processes a moment to say why they end */
} DoorSetup;

typedef struct {
    DoorSetup setup; /* is the caller's to fill in, and the rest start as 0 */
    char program[PATH_MAX];
    pid_t process;
    int socket;
} Door;

/* In the server. */
bool door_start(Door *door, Error *error);
void door_stop(Door *door);

/* Returns the server's line to the process that will take the connection, or -1. That process keeps
 * a copy of `ticket` open for as long as it lives. The caller still closes both. A door that has
 * died is started again. */
int door_hand_over(Door *door, int connection, int ticket, Error *error);

#define DOOR_FLAG "--door"

/* The whole work of a run that has DOOR_FLAG alone, and no terminal, which returns the exit status.
 * A front end can open no file of ours but those in `catalogues` (net/confinement.h). */
int door_run(const char *catalogues, GuestFrontEnd *front_end, void *context);

#endif
