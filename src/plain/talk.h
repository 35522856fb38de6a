/* A match as a conversation: what all the files of the line-by-line game share. */
#ifndef GONGZHU_PLAIN_TALK_H
#define GONGZHU_PLAIN_TALK_H

#include "plain/company.h"
#include "session/client.h"
#include "session/start.h"
#include "text/game/seating.h"

typedef struct {
    Client client;
    Home home;
    Companion *companion; /* NULL at home */
    Seating seating;
    bool is_asking;     /* a person has been told their hand, and is being asked for a choice */
    CardSet picked;     /* the first of two cards, while the second is awaited */
    bool tells_figures; /* the coach adds margins and errors to its plain words */
    bool quitting;
} Talk;

/* The hand of the person who is being asked; otherwise empty. */
static inline CardSet talk_hand(const Talk *talk)
{
    return talk->is_asking ? talk->client.state.hand.any : 0;
}

/* The table as shown, with that hand. */
static inline View talk_view(const Talk *talk)
{
    const SeatState *state = &talk->client.state;
    return (View){&talk->client.shown, pile_within(state->hand, talk_hand(talk)),
                  .seat = state->seat, .face_down = state->face_down & talk_hand(talk)};
}

/* Sleeps until the session has news, and takes it in. */
void talk_wait(Talk *talk);

/* As hear_line(); at the end of the input it sets `quitting`. With friends, it also gives up once
 * the question has lapsed, and then `prompt` may be NULL to wait for the next. */
bool talk_hear(Talk *talk, const char *prompt, char line[TYPED_LINE_SIZE]);

/* Whether this person has taken a seat since the talk began. */
bool talk_has_moved(const Talk *talk);

/* Submits an action, and says why if it is refused. */
bool talk_do(Talk *talk, Verb verb);

#endif
