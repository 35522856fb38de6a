/* Files in $XDG_STATE_HOME/gongzhu that remember what the coach has worked out, as lines of
 * numbers. They are only caches: a line that is damaged or out of date is passed over, a failure to
 * write is no error, and any number of programs may add to one at once. */
#ifndef GONGZHU_COACH_CACHE_FILE_H
#define GONGZHU_COACH_CACHE_FILE_H

#include <stdint.h>

/* A line starts with its key. One field is a hash of the others, which this module fills in. */
enum { CACHE_KEY = 0, CACHE_CHECK = 6, MAX_CACHE_FIELDS = 64 };

typedef struct {
    int count; /* more than CACHE_CHECK */
    uint64_t fields[MAX_CACHE_FIELDS];
} CacheLine;

void cache_append(const char *name, CacheLine line);

/* Visits each sound line, the oldest first. */
void cache_read(const char *name, void (*visit)(void *context, const CacheLine *line),
                void *context);

#endif
