/* What a guest's own machine keeps of a table: the finished games, in the library, and the pass to
 * their seat. It also checks each deal against its seal. */
#ifndef GONGZHU_NET_KEEPSAKE_H
#define GONGZHU_NET_KEEPSAKE_H

#include "io/kept_file.h"
#include "net/remote.h"

/* It starts as {0}. */
typedef struct {
    const char *record; /* where the first match goes instead of the library; may be NULL */
    int match;          /* that `file` is for */
    KeptFile *file;
    bool is_kept;
} Keepsake;

/* As RemoteHooks.games_ended. */
bool keepsake_keep_games(Keepsake *keepsake, const TableState *state, const Match *games,
                         Remark *trouble);

/* Says where the last match is kept, if it is. */
void keepsake_close(Keepsake *keepsake, Error *farewell);

/* Neither can fail: without its pass, a seat is still had by key or by the owner's say. */
void keepsake_keep_pass(const char *code, const Pass *pass);
void keepsake_find_passes(const char *code, Pass passes[SEAT_COUNT]);

#endif
