/* A text file in the user's data folder to which lines are only ever added, under a first line that
 * names it and its version: "gongzhu NAME VERSION".
 *
 * Each line is added in one step, and any number of programs may add at once. A file that is
 * damaged, or of a later version, is refused with its place and cause, and is never written to. */
#ifndef GONGZHU_IO_JOURNAL_H
#define GONGZHU_IO_JOURNAL_H

#include "core/error.h"

typedef struct {
    const char *name;
    int version;
    /* Takes in a line that is neither blank nor a comment, or says what is wrong with it. */
    bool (*read_entry)(void *reader, const char *entry, Error *error);
} Journal;

/* No file is an empty journal. */
bool journal_read(const Journal *journal, void *reader, Error *error);
bool journal_read_at(const Journal *journal, const char *path, void *reader, Error *error);

/* The same for a file of that form that must be there. */
bool journal_read_file(const Journal *journal, const char *path, void *reader, Error *error);

/* Reads all that is there, and adds `entry` unless that fails. */
bool journal_add(const Journal *journal, void *reader, const char *entry, Error *error);

#endif
