/* What a Remote is opened with. */
#ifndef GONGZHU_NET_REMOTE_OPTIONS_H
#define GONGZHU_NET_REMOTE_OPTIONS_H

#include "net/company.h"

/* Any of them may be NULL. All but `close` are called on the remote's thread. */
typedef struct {
    /* A new socket; or -1, for good if it sets `ending`. */
    int (*redial)(void *context, const char *code, Error *ending);
    void (*seated)(void *context, const char *code, const Pass *pass);
    /* A game has ended, or several while the client was away. It may leave a remark to be shown. */
    bool (*games_ended)(void *context, const TableState *state, const Match *games,
                        Remark *trouble);
    void (*close)(void *context, Error *farewell);
    void *context;
} RemoteHooks;

typedef struct {
    int socket;
    Invitation invitation;  /* with the code NEW_TABLE, it opens one */
    Pass passes[MAX_SEATS]; /* that this machine has kept for the table */
    bool is_host;
    bool sits_again; /* at once, if this person's seat is known */
    RemoteHooks hooks;
} RemoteOptions;

#endif
