/* Looking into a saved match that a person will go back to. Its hidden hands and the coach's view
 * of its unfinished game are help, and the record must say so before either is shown. */
#ifndef GONGZHU_SESSION_PEEKING_H
#define GONGZHU_SESSION_PEEKING_H

#include "record/record.h"

bool peeking_would_help(const Record *record, size_t game);

/* Marks the game in the record's file if that is so, or says why it cannot. `path` is NULL for a
 * record that has no file, and so cannot be resumed. */
bool peeking_note(const Record *record, size_t game, const char *path, Error *error);

#endif
