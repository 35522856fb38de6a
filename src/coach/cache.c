#include "coach/cache.h"

#include "base/array.h"
#include "base/words.h"
#include "core/rng.h"
#include "io/line_store.h"

#include <inttypes.h>
#include <string.h>

enum { CHECK, KEY, VALUE, ENTRY_WORDS = VALUE + MAX_CACHED_BYTES / sizeof(uint64_t) };

/* A line has these numbers, without the zeros at their end. */
typedef struct CacheEntry {
    uint64_t words[ENTRY_WORDS];
} CacheEntry;

static LineStore store_of(const char *name)
{
    return (LineStore){FOLDER_STATE, name, .version = 1, .max_bytes = MAX_DATA_FILE_BYTES,
                       .is_disposable = true};
}

static uint64_t check_of(const CacheEntry *entry)
{
    Rng hash = {0};
    for (int i = KEY; i < ENTRY_WORDS; i++)
        hash = rng_branch(hash, entry->words[i]);
    return hash.state >> 32;
}

void cache_add(const char *name, uint64_t key, const void *value, size_t size)
{
    const LineStore store = store_of(name);
    CacheEntry entry = {.words[KEY] = key};
    memcpy(&entry.words[VALUE], value, size);
    entry.words[CHECK] = check_of(&entry);
    int count = ENTRY_WORDS;
    while (count > VALUE && entry.words[count - 1] == 0)
        count--;
    char text[ENTRY_WORDS * sizeof " 18446744073709551615"] = "";
    for (int i = 0, used = 0; i < count; i++)
        used += snprintf(text + used, sizeof text - (size_t)used, " %" PRIu64, entry.words[i]);
    store_append(&store, text + 1);
}

static EntryVerdict read_entry(void *context, const StoreEntry *line, Error *error)
{
    (void)error;
    Cache *cache = context;
    CacheEntry entry = {0};
    for (int i = 0; i < line->tokens.count; i++)
        if (i == ENTRY_WORDS || !word_to_unsigned(line->tokens.words[i], &entry.words[i]))
            return ENTRY_DROPPED;
    if (entry.words[CHECK] != check_of(&entry))
        return ENTRY_DROPPED;
    CacheEntry *entries =
        array_make_room(cache->entries, cache->count, &cache->capacity, sizeof entry);
    if (entries != NULL) {
        cache->entries = entries;
        entries[cache->count++] = entry;
    }
    return ENTRY_KEPT;
}

static int compare_keys(const void *left, const void *right)
{
    const uint64_t a = ((const CacheEntry *)left)->words[KEY];
    const uint64_t b = ((const CacheEntry *)right)->words[KEY];
    return (a > b) - (a < b);
}

/* Bytes that stop the reading, as a power cut leaves, would hide all that is added after them. */
Cache cache_open(const char *name)
{
    const LineStore store = store_of(name);
    Cache cache = {0};
    Error error;
    if (!store_read(&store, read_entry, &cache, &error))
        store_change(&store, read_entry, &cache, "", &error);
    if (cache.count > 0)
        qsort(cache.entries, cache.count, sizeof *cache.entries, compare_keys);
    return cache;
}

void cache_close(Cache *cache)
{
    free(cache->entries);
}

bool cache_find(const Cache *cache, uint64_t key, void *value, size_t size)
{
    const CacheEntry wanted = {.words[KEY] = key};
    const CacheEntry *entry = cache->count > 0 ? bsearch(&wanted, cache->entries, cache->count,
                                                         sizeof wanted, compare_keys)
                                               : NULL;
    if (entry != NULL)
        memcpy(value, &entry->words[VALUE], size);
    return entry != NULL;
}
