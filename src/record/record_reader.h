/* Reading a record in order to write it again. record.h has the ordinary ways to read one. */
#ifndef GONGZHU_RECORD_RECORD_READER_H
#define GONGZHU_RECORD_RECORD_READER_H

#include "record/comments.h"
#include "record/record.h"

/* As record_parse(), adding to `comments` what the Record does not hold. */
bool record_parse_with_comments(Record *record, Comments *comments, const char *name,
                                const char *text, size_t size, Problems *problems);

#endif
