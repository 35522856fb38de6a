/* What a guest process is given to run. */
#ifndef GONGZHU_NET_SSH_GUEST_H
#define GONGZHU_NET_SSH_GUEST_H

#include "net/address.h"

#include <limits.h>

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
    char page[URL_SIZE]; /* where browsers find the server; empty at the door for SSH */
    char key_path[PATH_MAX];
    char keys[PATH_MAX];  /* the file of those that may open rooms, or empty */
    Guest guest;          /* the invitation and the delay that all have */
    bool sees_guests_off; /* door_stop() gives their processes a moment to say why they end */
} DoorSetup;

#endif
