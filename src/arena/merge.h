/* Joins the results of shards into the result of the whole match, exactly as one run would have
 * given it, but for the times. A Merger starts zeroed, and owns no memory. */
#ifndef GONGZHU_ARENA_MERGE_H
#define GONGZHU_ARENA_MERGE_H

#include "arena/result.h"

typedef struct {
    MatchResult whole; /* its seconds are the sum of the shards' */
    int shards_added;
    bool added[MAX_SHARDS + 1];
} Merger;

/* Adds each of the results in a JSON text, which may be any bytes and must hold at least one. They
 * may stand one after another, or in arrays. It refuses a shard that is repeated, unfinished, or of
 * another match than those before it. An error starts "NAME:LINE: ". */
bool merger_add_text(Merger *merger, const char *name, const char *text, size_t size, Error *error);

/* Fails, naming them, if shards are missing. After success, `whole` is the result. */
bool merger_finish(Merger *merger, Error *error);

#endif
