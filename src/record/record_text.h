/* The text of a match in progress. It formats only what has changed, so that a play late in a long
 * match costs about as much as the first. */
#ifndef GONGZHU_RECORD_RECORD_TEXT_H
#define GONGZHU_RECORD_RECORD_TEXT_H

#include "record/comments.h"
#include "record/record.h"

typedef struct RecordText RecordText;

/* `comments` may be NULL, and must outlive the text. Returns NULL if memory is short. */
RecordText *record_text_new(const Comments *comments);

/* Accepts NULL. */
void record_text_free(RecordText *text);

/* Gives the whole text of the record, valid until the next call; or NULL if memory is short. */
const char *record_text_update(RecordText *text, const Record *record, size_t *size);

#endif
