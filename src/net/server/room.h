/* One table of a server: its people, their connections and its match. One thread uses it at a time,
 * and only room_wait() waits for anything but the disk. */
#ifndef GONGZHU_NET_SERVER_ROOM_H
#define GONGZHU_NET_SERVER_ROOM_H

#include "io/waker.h"
#include "net/remark.h"
#include "net/server/gate.h"
#include "net/server/ledger.h"
#include "net/server/log.h"
#include "net/server/visitor.h"
#include "session/session.h"

/* What all the rooms of a server share. */
typedef struct {
    ServerOptions options;
    PlayerSpec stand_in;
    JobPool *pool;
    Gate *gate;
    Waker reception; /* to wake when a room has closed */
} House;

/* One turn: a card, an exposing step or a score sheet. */
typedef struct {
    unsigned jumps;
    int ply;
    Phase phase;
    Seat seat;
} Moment;

/* The room's times. They are not saved, so they start again with the server. */
typedef struct {
    Time opened;
    Moment moment;
    bool is_held;    /* paused, or with nobody to play for */
    Time held_until; /* no absence before this brings in a computer */
    Time turn_began;
    Time deadline;  /* of the turn */
    Time next_step; /* the computers wait until then */
    Time pass_at[SEAT_COUNT];
    Time last_heard;            /* from anybody */
    Time next_save, next_start; /* after one that failed */
} Clocks;

/* A copy of the people's tokens, by which another thread finds their table. */
typedef struct {
    pthread_mutex_t lock;
    int count;
    char tokens[MAX_PEOPLE][TOKEN_SIZE];
} TokenList;

enum { MAX_UNSAVED_MATCHES = 8 };

typedef struct {
    const House *house;
    Ledger ledger;
    KeptFile *file;
    Error not_saved; /* why the ledger is not on the disk; empty if it is */
    TokenList known;
    Visitor *visitors;
    unsigned questions; /* put to the owner so far */
    Clocks clocks;

    Session *session; /* NULL in the lobby */
    Sharing sharing;
    Record history;
    bool has_thoughts; /* the session has been woken, and not yet updated */
    bool is_prepared;
    bool is_deal_saved;                            /* the record on the disk has this game */
    Session *unsaved_matches[MAX_UNSAVED_MATCHES]; /* over, and yet to reach the disk; or NULL */

    SeatSet covered; /* those who are not waited for */
    SeatSet late;    /* those whose time for this turn has run out */
    SeatSet passed;  /* those who had nothing to expose in this game, and were passed for */
    SeatSet rematch;
} Room;

/* A new table, whose code and settings are the ledger's. The room must not move. */
bool room_open(Room *room, const House *house, const Ledger *ledger, Error *error);

/* A table that was saved. `defaults` gives what the file cannot. */
bool room_restore(Room *room, const House *house, const Ledger *defaults, const char *path,
                  Error *error);

/* Takes the visitor over. An opener is told the code. */
void room_welcome(Room *room, Visitor *visitor);

/* Does all that is due and tells of it. Returns when to call it again if nothing else happens. */
Time room_attend(Room *room);

/* Waits for a visitor, a computer player, the waker or the deadline, and hears the visitors. */
void room_wait(Room *room, int waker, Time deadline);

/* Any thread may ask. */
bool room_knows_token(Room *room, const char *token);

/* Sends a list of visitors away, and frees them. */
void room_send_away(const Room *room, Visitor *visitors);

/* Tries once more to save. Returns whether the table can go on, and so stays on the disk. */
bool room_close(Room *room, bool has_expired);

/* The rest is for the room's own files. */

#define FOR_EACH_VISITOR(visitor, room)                                                            \
    for (Visitor * (visitor) = (room)->visitors; (visitor) != NULL; (visitor) = (visitor)->next)

/* Carries out a request, or refuses it with a sentence. */
typedef bool RequestHandler(Room *room, Visitor *visitor, const TableRequest *request,
                            Error *refusal);

/* NULL if the person is away. */
static inline Visitor *visitor_of(const Room *room, const Person *person)
{
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->person == person && person != NULL)
            return visitor;
    return NULL;
}

static inline SeatSet seats_present(const Room *room)
{
    SeatSet seats = 0;
    FOR_EACH_VISITOR (visitor, room)
        seats |= visitor_seat_bit(visitor);
    return seats;
}

/* The seats of programs that may not answer when they have nothing to expose. */
static inline SeatSet seats_passed_for(const Room *room)
{
    SeatSet seats = 0;
    FOR_EACH_VISITOR (visitor, room)
        seats |= visitor->passes_itself ? 0 : visitor_seat_bit(visitor);
    return seats;
}

static inline Person *person_in(const Room *room, Seat seat)
{
    return people_in_seat(&room->ledger.people, seat);
}

#endif
