/* A remote room as its client has it: the latest state, what has been said, and the way there. */
#ifndef GONGZHU_NET_COMPANY_H
#define GONGZHU_NET_COMPANY_H

#include "net/address.h"
#include "net/remark.h"
#include "net/room_state.h"

#include <string.h>

enum { REMARKS_KEPT = CHAT_KEPT + 14 };

/* What brings a person back to their seat. */
typedef struct {
    char name[PERSON_NAME_SIZE];
    char token[TOKEN_SIZE];
} Pass;

/* The table as it stands. */
typedef struct {
    RoomState room;
    Invitation invitation;
    Pass pass; /* empty until this person is one of the table's people */
    bool is_host, is_watching;
    bool is_offline;       /* and dialling again */
    bool is_suspended;     /* because the host has stopped, who may resume */
    Error ending;          /* why the connection is over for good; empty while it is not */
    unsigned remark_count; /* so far; see company_remark() */
    const Remark *remarks; /* a ring of REMARKS_KEPT, borrowed for as long as the remote is open */
} Company;

/* The remark of this number, from 0; NULL if it is not kept. */
static inline const Remark *company_remark(const Company *company, unsigned number)
{
    const bool is_kept =
        number < company->remark_count && company->remark_count - number <= REMARKS_KEPT;
    return is_kept ? &company->remarks[number % REMARKS_KEPT] : NULL;
}

/* Whether this person sits, now or from the next deal. */
static inline bool company_has_seat(const Company *company)
{
    return company->room.seat.seat != NO_SEAT || company->room.gathering.next_seat != NO_SEAT;
}

/* The seat from which this person sees the cards. One who was seated at the end of a game, which
 * was not theirs, is a spectator until the next. */
static inline Seat room_state_playing_seat(const RoomState *state)
{
    const bool is_early = state->seat.phase == PHASE_SCORE &&
                          (size_t)state->gathering.first_game > state->seat.game_number;
    return is_early ? NO_SEAT : state->seat.seat;
}

/* Whether they sit or watch, and so need not be asked for their name. */
static inline bool company_has_place(const Company *company)
{
    return company_has_seat(company) || company->is_watching ||
           company->room.gathering.name[0] != '\0';
}

/* Whether this person has someone to let in or turn away. */
static inline bool company_asks_owner(const Company *company)
{
    return company->room.gathering.is_owner && company->room.gathering.has_claim &&
           !company->is_offline && company->ending.message[0] == '\0';
}

static inline bool gatherings_share_claim(const Gathering *a, const Gathering *b)
{
    return a->has_claim == b->has_claim && a->claimed == b->claimed &&
           strcmp(a->claimant, b->claimant) == 0;
}

/* Whether nobody has the seat, now or from the next deal. */
static inline bool gathering_offers_seat(const Gathering *gathering, Seat seat)
{
    return presence_is_open(gathering->presence[seat]) && gathering->waiting[seat][0] == '\0';
}

/* "ssh -p PORT TOKEN@HOST"; for one without a token, with the table's code. Returns `out`. */
static inline const char *company_own_line(char out[INVITATION_LINE_SIZE], const Company *company)
{
    Invitation own = company->invitation;
    if (company->pass.token[0] != '\0')
        memcpy(own.code, company->pass.token, TOKEN_SIZE);
    return invitation_ssh_line(out, &own);
}

/* Any of them may be NULL. All but `close` are called on the remote's thread. */
typedef struct {
    /* A new socket; or -1, for good if it sets `ending`. */
    int (*redial)(void *context, const char *code, Error *ending);
    void (*seated)(void *context, const char *code, const Pass *pass);
    /* A game has ended, or several while the client was away. It may leave a remark to be shown. */
    bool (*games_ended)(void *context, const RoomState *state, const Match *games, Remark *trouble);
    void (*close)(void *context, Error *farewell);
    void *context;
} RemoteHooks;

typedef struct {
    int socket;
    Invitation invitation;  /* with the code NEW_ROOM, it opens one */
    Pass passes[MAX_SEATS]; /* that this machine has kept for the table */
    bool is_host;
    bool sits_again; /* at once, if this person's seat is known */
    RemoteHooks hooks;
} RemoteOptions;

#endif
