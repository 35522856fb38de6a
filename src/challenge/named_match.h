/* A match that counts for a challenge is an ordinary saved match, known by the name of its file. So
 * it can be resumed, replayed and reviewed like any other, and its result is read from its record
 * wherever it was finished. The person has seat 0. Each `name` is without folder and suffix. */
#ifndef GONGZHU_CHALLENGE_NAMED_MATCH_H
#define GONGZHU_CHALLENGE_NAMED_MATCH_H

#include "session/start.h"

enum { MATCH_NAME_SIZE = 48 };

typedef enum { NAMED_ABSENT, NAMED_UNFINISHED, NAMED_FINISHED } NamedState;

/* The caller frees the record. One that is damaged is unfinished, and starting it says why. */
NamedState named_match_read(Record *record, const char *name);

/* Goes on with the match of that name; if there is none, `fresh` becomes it. Without a name,
 * `fresh` is saved as any other match is. It takes over `fresh`, even if it fails. */
Link *named_match_start(Home home, const char *name, Record *fresh, Error *error);

/* The name of the match at `path`, cut to fit. */
void named_match_at(char name[MATCH_NAME_SIZE], const char *path);

/* Whether the person had help in any game; resuming it with other players is help too. */
bool named_match_is_aided(const Record *record, const PlayerSpec seats[MAX_SEATS]);

#endif
