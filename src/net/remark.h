/* What is said at a table, and what happens there that all are told of: the messages {"is":"said"}
 * and {"is":"notice"}. text/company.h has their sentences. */
#ifndef GONGZHU_NET_REMARK_H
#define GONGZHU_NET_REMARK_H

#include "config/settings.h"
#include "io/json_reader.h"
#include "net/wire.h"

typedef enum {
    REMARK_SAID,
    REMARK_SAT,
    REMARK_BACK,
    REMARK_DROPPED,
    REMARK_LEFT,
    REMARK_REMOVED,
    REMARK_COVERED,
    REMARK_LATE,
    REMARK_OWNER,
    REMARK_CLAIM,
    REMARK_CLAIM_REFUSED,
    REMARK_PAUSED,
    REMARK_RESUMED,
    REMARK_HINT,
    REMARK_UNDO,
    REMARK_REMATCH,
    REMARK_SET,
    REMARK_ASKS,    /* a newcomer asks the owner for a seat, or to watch */
    REMARK_WAITING, /* has the seat from the next deal */
    /* A client's own: */
    REMARK_BROKEN_SEAL,
    REMARK_NOT_KEPT, /* `text` says why */
    REMARK_KIND_COUNT
} RemarkKind;

/* The texts are safe to print. */
typedef struct {
    RemarkKind kind;
    Seat seat; /* NO_SEAT for a spectator */
    char name[PERSON_NAME_SIZE];
    char text[CHAT_SIZE];
} Remark;

void remark_send(Wire *wire, const Remark *remark);

/* Fails on a notice of a kind that is not known here. */
bool remark_read(Remark *remark, const JsonValue *message);

#endif
