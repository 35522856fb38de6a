/* All that one client knows of a table: its seat's state, and what goes on around the match. It is
 * the message {"is":"state"}. */
#ifndef GONGZHU_NET_ROOM_STATE_H
#define GONGZHU_NET_ROOM_STATE_H

#include "config/public_url.h"
#include "io/clock.h"
#include "net/code.h"
#include "net/json_fields.h"
#include "net/seal.h"
#include "session/seat_state.h"

typedef enum {
    PRESENCE_COMPUTER, /* a person may take the seat */
    PRESENCE_HERE,
    PRESENCE_AWAY,    /* and is being waited for */
    PRESENCE_COVERED, /* a computer plays until the person is back, or presses a key */
    PRESENCE_VACANT,  /* a computer plays, and any person may take the seat */
    PRESENCE_COUNT
} Presence;

/* One person's evening: all the matches under one code. */
typedef struct {
    char name[PERSON_NAME_SIZE];
    int matches, won, pig; /* of those that were played to their end */
    int games, points;
} PersonTally;

typedef struct {
    char code[CODE_SIZE];
    char link[URL_SIZE + CODE_SIZE]; /* the invitation for browsers; empty if there is none */
    int match;                       /* from 1; in the lobby, 0 */
    time_t started;
    Presence presence[MAX_SEATS];
    Seat owner;
    bool has_claim;                  /* someone is waiting for the owner's yes or no */
    char claimant[PERSON_NAME_SIZE]; /* the name that they give; a spectator's may be empty */
    Seat claimed;                    /* the seat that they ask for; NO_SEAT to watch */
    char waiting[MAX_SEATS][PERSON_NAME_SIZE]; /* who has each seat from the next deal, or "" */
    int watchers;
    int clock;     /* seconds for a turn, or 0 */
    Time deadline; /* of this turn, by this machine's clock, or NEVER */
    bool allows_help, is_paused;
    bool is_prepared;  /* the host chose the deals */
    SeatSet rematch;   /* those who want one */
    Seal seal;         /* of this game's deal; the salt is empty until the game is over */
    SeatSet waits_for; /* whom the room waits for: to act, to be ready or to want a rematch */
    SeatSet to_lobby;  /* those who have agreed to go back there */
    SeatSet silent;    /* those on whom the others may now start a clock */
    SeatSet hurry;     /* and those who have asked for that */
    int line_count;
    char line[MAX_IN_LINE][PERSON_NAME_SIZE]; /* who is next for a seat, the first first */
    int tally_count;
    PersonTally evening[MAX_TALLIES]; /* the best first */

    /* Of this client: */
    Seat wanted_seat;                  /* whose player it has asked to swap, or NO_SEAT */
    char swap_asker[PERSON_NAME_SIZE]; /* who asks to swap with it, or "" */
    int proposal;                /* numbers what room_state_proposal() puts to it; 0 if nothing */
    char name[PERSON_NAME_SIZE]; /* empty until it is one of the table's people */
    bool is_owner;
    bool is_asking;  /* its `sit` or `watch` is waiting for the owner's answer */
    Seat next_seat;  /* that it has from the next deal, or NO_SEAT */
    Seat known_seat; /* that its key has sat in */
    int first_game;  /* the first of this match that its person was there for */
} Gathering;

/* In the lobby, `seat` has only the seat, the sitters, the rules and the limit of games. */
typedef struct {
    Gathering gathering;
    SeatState seat;
} RoomState;

/* Of a PersonTally, without the name. */
extern const JsonField TALLY_FIELDS[];

void room_state_send(Wire *wire, const RoomState *state);

/* Fails unless it is a position that a front end can be given. The jump is left for the caller. */
bool room_state_read(RoomState *state, const JsonValue *message);

typedef enum { PROPOSAL_NONE, PROPOSAL_SWAP, PROPOSAL_LOBBY, PROPOSAL_HURRY } ProposalKind;

/* The first of the others' wishes that this client has yet to answer. */
ProposalKind room_state_proposal(const RoomState *state);

static inline bool presence_is_open(Presence presence)
{
    return presence == PRESENCE_COMPUTER || presence == PRESENCE_VACANT;
}

static inline bool room_states_share_game(const RoomState *a, const RoomState *b)
{
    return a->gathering.match == b->gathering.match && a->seat.game_number == b->seat.game_number;
}

static inline size_t room_state_finished_games(const RoomState *state)
{
    return state->gathering.match == 0
               ? 0
               : state->seat.game_number - !table_is_over(&state->seat.table);
}

/* {"is":"game"}: a finished game, which hides nothing any more. `game` counts from 0. */
void past_game_send(Wire *wire, const Match *match, size_t game);

/* Appends the game to `match`, or with the first game starts that again under the message's rules.
 * Fails, and leaves no games, unless it is the next game, and whole and legal. */
bool past_game_read(Match *match, const JsonValue *message);

#endif
