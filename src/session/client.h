/* What every front end keeps: its link, the latest state, and how much of that it has shown. A
 * session never waits to be watched, so a front end catches up at its own pace, a step at
 * a time. */
#ifndef GONGZHU_SESSION_CLIENT_H
#define GONGZHU_SESSION_CLIENT_H

#include "session/link.h"

typedef struct {
    Link *link; /* owned */
    Seat seat;  /* whose hand is in `state`; NO_SEAT between the turns of people who share
                 * a keyboard */
    SeatState state;
    Table shown;    /* the state's table, as far as it has been shown */
    unsigned jumps; /* and the count of its jumps then */
} Client;

typedef enum {
    NEWS_NONE,
    NEWS_JUMP,
    NEWS_EXPOSING, /* where that goes in turns, it has moved on */
    NEWS_EXPOSED,
    NEWS_PLAYED,
} News;

void client_open(Client *client, Link *link);

/* As session_close(). */
bool client_close(Client *client, Error *farewell);

/* Reads the state again. Call it whenever the link's descriptor has been readable. */
void client_refresh(Client *client);

/* What there is to show next; and the same, moving `shown` on by it. The first news is a jump. */
News client_news(const Client *client);
News client_advance(Client *client);

/* A seat of the link's that has to expose or play now that all has been shown, or NO_SEAT. */
Seat client_asked(const Client *client);

/* Whether the person whose hand is shown is still being asked, and nothing has happened since. */
bool client_is_asked(const Client *client);

/* Where people share a keyboard: turns up a seat's hand, or with NO_SEAT hides it again. */
bool client_is_shared(const Client *client);
void client_hand_over(Client *client, Seat seat);

/* Whether other people play at other keyboards, so that a turn may be long in coming. */
bool client_has_company(const Client *client);

/* The hand as it was at the `shown` table. */
Pile client_hand(const Client *client);
CardSet client_face_down(const Client *client); /* and those of it that were sold face down */

/* These submit an action, and refresh. DO_READY and DO_PREFER are for all the link's seats. */
bool client_submit(Client *client, SeatAction action, Error *refusal);
bool client_do(Client *client, Verb verb, Error *refusal);
bool client_expose(Client *client, Exposure exposed, Error *refusal);
bool client_play(Client *client, Play play, Error *refusal); /* at the `shown` table */
void client_prefer(Client *client, const Display *display);

/* As session_history(). */
bool client_history(const Client *client, Record *history, Error *error);

#endif
