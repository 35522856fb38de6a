/* Records as text: a whole one, a part of one, or a long list of games in constant memory. */
#ifndef GONGZHU_RECORD_RECORD_WRITER_H
#define GONGZHU_RECORD_RECORD_WRITER_H

#include "record/record.h"

#include <stdio.h>

/* Errors are left on the stream. */
void record_write(FILE *out, const Record *record);

/* Part 0 is the header, and N is the Nth game or, for one still to come from a hands file, its
 * deal. The caller frees the text, which is NULL if memory is short. */
size_t record_part_count(const Record *record);
void record_write_part(FILE *out, const Record *record, size_t part);
char *record_part_text(const Record *record, size_t part);

typedef struct RecordWriter RecordWriter;

/* Starts a list of independent games at `path`; "-" is standard output. It locks the file, and
 * replaces what that holds only when the first game is added or the writer is closed.
 * It refuses a file that is read-only or holds other games than such a list.
 * The same games give the same bytes. One thread uses a writer at a time. */
RecordWriter *record_writer_open(const char *path, const Rules *rules, uint64_t seed,
                                 const PlayerSpec players[MAX_SEATS], Error *error);

/* Fails past MAX_RECORD_GAMES, which is all that record_read() takes. */
bool record_writer_add(RecordWriter *writer, const Game *game, Error *error);

/* Frees the writer, and tells whether everything reached the file. Accepts NULL. */
bool record_writer_close(RecordWriter *writer, Error *error);

/* Frees the writer after a failed run. The games added stay in the file; if there were none, the
 * file keeps what it held. Accepts NULL. */
void record_writer_abandon(RecordWriter *writer);

#endif
