/* The inside of a room: one table, its people and its match. It belongs to the room's thread. */
#ifndef GONGZHU_NET_SERVER_PARLOUR_H
#define GONGZHU_NET_SERVER_PARLOUR_H

#include "io/waker.h"
#include "net/remark.h"
#include "net/server/ledger.h"
#include "net/server/log.h"
#include "net/server/visitor.h"
#include "session/session.h"

/* What all the rooms of a server share, and none changes. */
typedef struct {
    ServerOptions options;
    PlayerSpec stand_in;
    JobPool *pool;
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
    Moment moment;
    bool is_held;    /* paused, or with nobody to play for */
    Time held_until; /* nobody's absence before this counts */
    Time turn_began;
    Time deadline;  /* of the turn */
    Time next_step; /* the computers wait until then */
    Time pass_at[SEAT_COUNT];
    Time away_since[SEAT_COUNT];
    Time last_heard; /* from anybody */
    Time no_heir_before;
    Time next_save; /* after a failed one */
} Clocks;

enum { BARRED_KEYS = 8 };

typedef struct {
    const House *house;
    Ledger ledger;
    KeptFile *file;
    bool is_unsaved;
    Visitor *visitors;
    Clocks clocks;

    Session *session; /* NULL in the lobby */
    Sharing sharing;
    Record history;
    bool has_thoughts; /* the session has been woken, and not yet updated */
    bool is_prepared;

    SeatSet left;    /* the people who said that they were going */
    SeatSet covered; /* those who are not waited for */
    SeatSet late;    /* those whose time for this turn has run out */
    SeatSet passed;  /* those who had nothing to expose in this game, and were passed for */
    SeatSet rematch;
    Seat dropped_owner; /* who owns the table again on coming back, or NO_SEAT */
    Visitor *claimant;
    Seat claimed;
    char barred[BARRED_KEYS][FINGERPRINT_SIZE]; /* of those who were removed */
    unsigned removals;
} Parlour;

#define FOR_EACH_VISITOR(visitor, parlour)                                                         \
    for (Visitor * (visitor) = (parlour)->visitors; (visitor) != NULL; (visitor) = (visitor)->next)

/* Carries out a request, or refuses it with a sentence and changes nothing. */
typedef bool RequestHandler(Parlour *parlour, Visitor *visitor, const TableRequest *request,
                            Error *refusal);

/* NULL if the seat's person is not connected. */
static inline Visitor *visitor_in(const Parlour *parlour, Seat seat)
{
    FOR_EACH_VISITOR (visitor, parlour)
        if (visitor->seat == seat && seat != NO_SEAT)
            return visitor;
    return NULL;
}

static inline SeatSet seats_present(const Parlour *parlour)
{
    SeatSet seats = 0;
    FOR_EACH_VISITOR (visitor, parlour)
        seats |= visitor->seat != NO_SEAT ? seat_bit(visitor->seat) : 0;
    return seats;
}

/* The seats of programs that may not answer when they have nothing to expose. */
static inline SeatSet seats_passed_for(const Parlour *parlour)
{
    SeatSet seats = 0;
    FOR_EACH_VISITOR (visitor, parlour)
        seats |= visitor->seat != NO_SEAT && !visitor->passes_itself ? seat_bit(visitor->seat) : 0;
    return seats;
}

static inline bool seat_is_held(const Parlour *parlour, Seat seat)
{
    return parlour->ledger.holders[seat].token[0] != '\0';
}

static inline bool visitor_owns(const Parlour *parlour, const Visitor *visitor)
{
    return visitor->is_host || visitor->is_opener ||
           (visitor->seat != NO_SEAT && visitor->seat == parlour->ledger.owner);
}

#endif
