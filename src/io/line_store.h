/* A small text file in one of the user's folders: a first line "gongzhu TITLE VERSION", and then a
 * line for each entry. Blank lines, comments, letter case and spacing are as the user likes.
 *
 * Any number of programs may change one at once. A file of a later version is refused with the
 * cause, and is never changed. So is a damaged one, unless it is disposable. */
#ifndef GONGZHU_IO_LINE_STORE_H
#define GONGZHU_IO_LINE_STORE_H

#include "io/files.h"
#include "io/tokens.h"

typedef struct {
    const char *file;
    Line line;
    Tokens tokens;
} StoreEntry;

/* Only a change drops anything. A refusal ends the reading, and its Error gets the place. */
typedef enum { ENTRY_REFUSED, ENTRY_KEPT, ENTRY_DROPPED } EntryVerdict;
typedef EntryVerdict (*EntryReader)(void *context, const StoreEntry *entry, Error *error);

typedef struct {
    Folder folder;
    const char *name;
    const char *title; /* NULL if it is the name */
    int version;
    size_t max_bytes;
    const char *stamp;    /* may follow the version; entries under any other have expired */
    bool is_disposable;   /* it can do without a first line, and loses what cannot be read */
    bool is_newest_first; /* additions go to the top */
} LineStore;

/* Gives each entry to `read`. No file is an empty store. */
bool store_read(const LineStore *store, EntryReader read, void *context, Error *error);

/* The same for a file of that form which is somewhere else, and must be there. */
bool store_read_file(const LineStore *store, const char *path, EntryReader read, void *context,
                     Error *error);

/* Under a lock, reads the file and replaces it in one step with what is kept, comments included,
 * and `addition`, which is whole lines or empty. */
bool store_change(const LineStore *store, EntryReader read, void *context, const char *addition,
                  Error *error);

/* Adds a line to a disposable store without reading it or waiting for the disk. */
void store_append(const LineStore *store, const char *entry);

static inline EntryVerdict entry_kept_if(bool is_sound)
{
    return is_sound ? ENTRY_KEPT : ENTRY_REFUSED;
}

#endif
