#include "coach/cache_file.h"

#include "base/words.h"
#include "core/rng.h"
#include "io/line_store.h"

#include <inttypes.h>

typedef struct {
    void (*visit)(void *context, const CacheLine *line); /* may be NULL */
    void *context;
} Visitor;

static LineStore store_of(const char *name)
{
    return (LineStore){FOLDER_STATE, name, .version = 1, .max_bytes = MAX_DATA_FILE_BYTES,
                       .is_disposable = true};
}

static uint64_t check_of(const CacheLine *line)
{
    Rng hash = {0};
    for (int i = 0; i < line->count; i++)
        hash = i != CACHE_CHECK ? rng_branch(hash, line->fields[i]) : hash;
    return hash.state >> 32;
}

void cache_append(const char *name, CacheLine line)
{
    const LineStore store = store_of(name);
    char text[MAX_CACHE_FIELDS * sizeof " 18446744073709551615"] = "";
    line.fields[CACHE_CHECK] = check_of(&line);
    for (int i = 0, used = 0; i < line.count; i++)
        used += snprintf(text + used, sizeof text - (size_t)used, " %" PRIu64, line.fields[i]);
    store_append(&store, text + 1);
}

static EntryVerdict read_entry(void *context, const StoreEntry *entry, Error *error)
{
    (void)error;
    const Visitor *visitor = context;
    CacheLine line = {.count = entry->tokens.count};
    if (line.count <= CACHE_CHECK || line.count > MAX_CACHE_FIELDS)
        return ENTRY_DROPPED;
    for (int i = 0; i < line.count; i++)
        if (!word_to_unsigned(entry->tokens.words[i], &line.fields[i]))
            return ENTRY_DROPPED;
    if (line.fields[CACHE_CHECK] != check_of(&line))
        return ENTRY_DROPPED;
    if (visitor->visit != NULL)
        visitor->visit(visitor->context, &line);
    return ENTRY_KEPT;
}

/* Bytes that stop the reading, as a power cut leaves, would hide all that is added after them. */
void cache_read(const char *name, void (*visit)(void *context, const CacheLine *line),
                void *context)
{
    const LineStore store = store_of(name);
    Error error;
    if (!store_read(&store, read_entry, &(Visitor){visit, context}, &error))
        store_change(&store, read_entry, &(Visitor){0}, "", &error);
}
