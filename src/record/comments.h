/* What a person wrote into a record, its title and its comments, so that it can be put back where
 * it stood when the record is written again. */
#ifndef GONGZHU_RECORD_COMMENTS_H
#define GONGZHU_RECORD_COMMENTS_H

#include "record/fields.h"
#include "record/record.h"

/* A line of a record, whether or not it is there. Ranks rise in the order of writing. */
typedef struct {
    size_t part; /* as record_write_part() counts them */
    int rank;
    int tricks; /* of this part, so far */
} RecordPlace;

/* It starts zeroed. The fields are private. */
struct Comments {
    struct Comment *at;
    size_t count, capacity;
    size_t placed; /* those after these wait for the line that they stand above */
    RecordPlace place;
    bool is_below_data; /* no blank line has come since the last line of data */
    bool is_incomplete;
};

void comments_free(Comments *comments);

/* The reader gives each line to one of these. With NULL they do nothing. */
void comments_note_title(Comments *comments, const Fields *fields);
void comments_note_line(Comments *comments, const Fields *fields);

/* Call it after the last line. Fails if memory was too short to keep them all. */
bool comments_finish(Comments *comments, Error *error);

/* As record_write_part(), with its comments. The last part also gets those of any parts after it.
 * Fails if memory is short. */
bool comments_write_part(const Comments *comments, FILE *out, const Record *record, size_t part);

#endif
