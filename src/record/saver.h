/* Keeps the match at the table on disk, with the promises of io/kept_file.h: after a crash the file
 * holds the last save that succeeded, no other copy of the program can take it meanwhile, and it is
 * never written over once it has changed. Savers share nothing, so each thread may have its own. */
#ifndef GONGZHU_RECORD_SAVER_H
#define GONGZHU_RECORD_SAVER_H

#include "record/record.h"

typedef struct Saver Saver;

/* For a new match: at `path`, or if that is NULL under a name in the library that the first save
 * picks. Fails if `path` cannot be made or already holds something. */
Saver *saver_new(const char *path, Error *error);

/* Locks the file, then reads it into `record`. Fails, with nothing to free, if it is in use or
 * read-only, or if the match cannot go on. Its title and comments stay in the file. */
Saver *saver_resume(const char *path, Record *record, Error *error);

/* Call it after every change. After a failure, play can go on: the next save writes everything. */
bool saver_save(Saver *saver, const Record *record, Error *error);

/* Gives, once, a sentence for the user: that the saves have moved, or that there is no lock. */
bool saver_take_notice(Saver *saver, Error *notice);

/* Empty until a match in the library has been saved. */
const char *saver_path(const Saver *saver);

/* Releases the lock. Accepts NULL. */
void saver_free(Saver *saver);

#endif
