/* What a person wrote into a record, its title and its comments, so that it can be put back where
 * it stood when the record is written again.
 *
 * A record is a row of parts: 0 is the header, and N is the Nth game or, until then, its deal. */
#ifndef GONGZHU_RECORD_COMMENTS_H
#define GONGZHU_RECORD_COMMENTS_H

#include "record/fields.h"

#include <stdio.h>

typedef struct Comments Comments;

/* Returns NULL if memory is short. */
Comments *comments_new(void);

/* Accepts NULL. */
void comments_free(Comments *comments);

/* The reader gives each line to one of these. With NULL they do nothing. */
void comments_note_title(Comments *comments, const Line *line);
void comments_note_line(Comments *comments, const Fields *fields, const Line *line);

/* Call it after the last line. Fails if memory was too short to keep them all. */
bool comments_finish(Comments *comments, Error *error);

/* Writes `text`, which is a part as the writer gives it, with its comments. The last part also gets
 * those of any parts after it. With NULL it writes the text alone. */
void comments_write_part(const Comments *comments, FILE *out, const char *text, size_t part,
                         bool is_last);

#endif
