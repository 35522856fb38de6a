/* Files in $XDG_STATE_HOME/gongzhu that remember what the coach has worked out: plain values, each
 * under a key. They are only caches: a line that is damaged or of another release is passed over, a
 * failure to read or write is no error, and any number of programs may add to one at once. */
#ifndef GONGZHU_COACH_CACHE_H
#define GONGZHU_COACH_CACHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_CACHED_BYTES = 256 };

/* A file as it was when it was opened. */
typedef struct {
    struct CacheEntry *entries; /* sorted by key */
    size_t count, capacity;
} Cache;

Cache cache_open(const char *name);
void cache_close(Cache *cache);

/* Whether it has the key; if not, `value` stays as it is. */
bool cache_find(const Cache *cache, uint64_t key, void *value, size_t size);

void cache_add(const char *name, uint64_t key, const void *value, size_t size);

#endif
