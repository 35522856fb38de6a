/* Looking into a saved match that a person will go back to. Its hidden hands and the coach's view
 * of its unfinished game are help, and the record must say so before either is shown. */
#ifndef GONGZHU_SESSION_PEEKING_H
#define GONGZHU_SESSION_PEEKING_H

#include "record/record.h"

bool peeking_would_help(const Record *record, size_t game);

/* Marks the game in the record's file if that is so, or says why it cannot. `path` is NULL for a
 * record that has no file, and so cannot be resumed. */
bool peeking_note(const Record *record, size_t game, const char *path, Error *error);

/* For a command whose output programs read. Only the library's matches count for anything, so a
 * file elsewhere is never written to. The user is told through `problems`, of the mark or of why
 * there is none. Returns whether the game may be shown. */
bool peeking_note_in_library(const Record *record, size_t game, const char *path,
                             Problems *problems);

/* Leaves of the unfinished game only the cards that the whole table has seen, unless it is marked
 * already. The record can then no longer be played. */
void peeking_hide(Record *record);

#endif
