/* What a client says to a table. docs/table-protocol.md describes each. */
#ifndef GONGZHU_NET_REQUEST_H
#define GONGZHU_NET_REQUEST_H

#include "config/settings.h"
#include "core/exposure.h"
#include "core/rules_text.h"
#include "net/code.h"
#include "net/wire.h"

typedef enum {
    TABLE_OPEN,
    TABLE_SIT,
    TABLE_WATCH,
    TABLE_LEAVE,
    TABLE_SAY,
    TABLE_HISTORY,
    TABLE_ASK,
    /* From a seat: */
    TABLE_EXPOSE,
    TABLE_PLAY,
    TABLE_READY,
    TABLE_FINISH,
    TABLE_UNDO,
    TABLE_HINT,
    TABLE_WHERE,
    TABLE_REMATCH,
    TABLE_PAUSE,
    TABLE_RESUME,
    /* From the owner: */
    TABLE_START,
    TABLE_SET,
    TABLE_COMPUTER,
    TABLE_REMOVE,
    TABLE_ADMIT,
    TABLE_REFUSE,
    TABLE_VERB_COUNT
} TableVerb;

enum { NOT_GIVEN = -1 };

/* A number that is absent is NOT_GIVEN, and a text empty. The texts are safe to print. */
typedef struct {
    TableVerb kind;
    int id, seat, ply, deals, clock;
    int help; /* 0 or 1 */
    Exposure cards;
    char name[PERSON_NAME_SIZE];
    char token[TOKEN_SIZE];
    char text[CHAT_SIZE];
    char rules[RULES_TEXT_SIZE];
    char player[SPEC_TEXT_SIZE];
} TableRequest;

/* With nothing given. */
TableRequest request_of(TableVerb kind);

/* Even if it fails, `request->id` is the line's, if that could be read. */
bool table_request_parse(TableRequest *request, WireLine line, Error *error);

void table_request_send(Wire *wire, const TableRequest *request);

#endif
