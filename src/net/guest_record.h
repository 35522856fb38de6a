/* What a person's own machine keeps of a table: the finished games, as a record in the library. It
 * also checks each deal against its seal. */
#ifndef GONGZHU_NET_GUEST_RECORD_H
#define GONGZHU_NET_GUEST_RECORD_H

#include "io/kept_file.h"
#include "net/remote.h"

/* It starts as {0}. */
typedef struct {
    const char *path; /* where the first match goes instead of the library; may be NULL */
    int match;        /* that `file` is for */
    KeptFile *file;
    bool is_kept;
} GuestRecord;

/* As RemoteHooks.games_ended. */
bool guest_record_keep(GuestRecord *kept, const RoomState *state, const Match *games,
                       Remark *trouble);

/* Says where the last match is kept, if it is. */
void guest_record_close(GuestRecord *kept, Error *farewell);

#endif
