/* The saved matches, in $XDG_DATA_HOME/gongzhu. */
#ifndef GONGZHU_RECORD_LIBRARY_H
#define GONGZHU_RECORD_LIBRARY_H

#include "record/record.h"

#define LIBRARY_SUFFIX ".gongzhu"

typedef enum {
    SAVED_UNFINISHED,
    SAVED_FINISHED,
    SAVED_IN_USE,  /* being played, in this copy of the program or another */
    SAVED_DAMAGED, /* record_read() says why, and gives what is left */
} SavedState;

typedef struct {
    char *path;
    bool is_read; /* until then, only the path and `saved` are known */
    SavedState state;
    bool can_go_on;     /* it is unfinished, and has all its hands */
    bool is_in_the_way; /* it is damaged, and for all that can be told unfinished */
    Seat first;         /* a person's seat, or 0 */
    time_t started;
    struct timespec saved;
    Rules rules;
    size_t game_count;
    Standing standing;
    char names[MAX_SEATS][PERSON_NAME_SIZE]; /* record_seat_name(), cut to fit */
} SavedMatch;

typedef struct {
    SavedMatch *matches; /* the one saved last comes first */
    size_t count;
} Library;

/* A folder that does not exist is an empty library. */
bool library_list(Library *library, Error *error);

/* A match's record is read when it is first asked for. */
const SavedMatch *library_at(Library *library, size_t index);
void library_free(Library *library);

/* Of the matches that can go on, the one saved last, if any. It reads no more than it must. */
bool library_newest_unfinished(char path[PATH_MAX]);

/* What a person means by going on, among the `recent` matches saved last: the same, unless a
 * damaged one is newer. Resuming that fails with the cause, which is better than opening another
 * unasked. */
bool library_match_to_continue(char path[PATH_MAX], size_t recent);

/* Gives `visit` each record, oldest first: NULL for one that cannot be read. */
typedef void (*RecordVisitor)(void *context, const char *path, const Record *record);
bool library_visit(RecordVisitor visit, void *context, Error *error);

/* Fails if the match is in use. */
bool library_delete(const char *path, Error *error);

#endif
