/* What a client says to a table. docs/table-protocol.md describes each. */
#ifndef GONGZHU_NET_REQUEST_H
#define GONGZHU_NET_REQUEST_H

#include "core/rules_text.h"
#include "net/code.h"
#include "net/wire.h"
#include "session/session.h"

typedef enum {
    ROOM_OPEN,
    ROOM_SIT,
    ROOM_WATCH,
    ROOM_LEAVE,
    ROOM_SAY,
    ROOM_HISTORY,
    ROOM_ASK,
    ROOM_HERE, /* the person has pressed a key */
    /* From a seat: */
    ROOM_EXPOSE,
    ROOM_PLAY,
    ROOM_READY,
    ROOM_FINISH,
    ROOM_UNDO,
    ROOM_HINT,
    ROOM_WHERE,
    ROOM_REMATCH,
    ROOM_PAUSE,
    ROOM_RESUME,
    ROOM_HURRY, /* for a clock on those who are silent */
    /* From a seat or the owner: */
    ROOM_LOBBY,
    ROOM_SWAP, /* two `seats`, by the owner; or with none, yes to one who asks for the own seat */
    ROOM_STAY, /* no to either */
    /* From the owner: */
    ROOM_DRAW,
    ROOM_START,
    ROOM_SET,
    ROOM_COMPUTER,
    ROOM_REMOVE,
    ROOM_ADMIT,
    ROOM_REFUSE,
    ROOM_VERB_COUNT
} RoomVerb;

enum { NOT_GIVEN = -1 };

/* A number that is absent is NOT_GIVEN, and a text empty. The texts are safe to print. */
typedef struct {
    RoomVerb kind;
    int id, seat, ply, deals, clock;
    int help; /* 0 or 1 */
    SeatSet seats;
    Exposure exposed;
    Play play;
    char name[PERSON_NAME_SIZE];
    char token[TOKEN_SIZE];
    char text[CHAT_SIZE];
    char rules[RULES_TEXT_SIZE];
    char player[SPEC_TEXT_SIZE];
} RoomRequest;

/* With nothing given. */
RoomRequest request_of(RoomVerb kind);

/* Between a seat's requests and a session's actions. Not every action has a request. */
bool request_of_action(RoomRequest *request, const SeatAction *action);
SeatAction action_of_request(const RoomRequest *request);

/* Even if it fails, `request->id` is the line's, if that could be read. */
bool room_request_parse(RoomRequest *request, WireLine line, Error *error);

void room_request_send(Wire *wire, const RoomRequest *request);

#endif
