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
    REMARK_ASKS,        /* a newcomer asks the owner for a seat, or to watch */
    REMARK_WAITING,     /* has the seat from the next deal */
    REMARK_LOBBY_ASKED, /* would go back there */
    REMARK_LOBBY,       /* the room is back in its lobby */
    REMARK_STAY,        /* has said no to that, or to a swap */
    REMARK_SWAP_ASKED,  /* for `seat` */
    REMARK_MOVED,       /* to `seat`, by a swap */
    REMARK_IN_LINE,     /* has no seat, and is in line for one */
    REMARK_DRAWN,       /* the owner has drawn for seats */
    REMARK_RULES,       /* `text` has what changed, as "KEY=VALUE,..." */
    REMARK_HURRY,       /* asks for a clock on the silent */
    REMARK_CLOCKED,     /* who is silent now has one */
    REMARK_SUSPENDED,   /* the host has stopped, and can resume */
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
    int64_t time;    /* of what is said: in Unix milliseconds, and later than the one before */
    bool is_earlier; /* it was said before this client came */
} Remark;

void remark_send(Wire *wire, const Remark *remark);

/* Fails on a notice of a kind that is not known here. */
bool remark_read(Remark *remark, const JsonValue *message);

#endif
