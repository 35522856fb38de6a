/* The words that start the lines of a record. */
#ifndef GONGZHU_RECORD_RECORD_KEYS_H
#define GONGZHU_RECORD_RECORD_KEYS_H

#include "record/fields.h"

/* In the order in which they are written: the header's, then from KEY_GAME on the games'. */
typedef enum {
    KEY_STARTED,
    KEY_RULES,
    KEY_SEED,
    KEY_GAMES,
    KEY_DEALS,
    KEY_SEAT,
    KEY_NAME,
    KEY_GAME,
    KEY_HAND,
    KEY_FIRST,
    KEY_AIDS,
    KEY_STAND_INS,
    KEY_DECIDED,
    KEY_EXPOSED,
    KEY_RESULT,
    KEY_DEAL,
    KEY_COUNT,
    NO_KEY = KEY_COUNT
} RecordKey;

extern const char *const RECORD_KEYS[KEY_COUNT];

/* Starts a line that has no bearing on the play, so that release 1.0 takes it for a comment. */
#define LATER_LINE_MARK "#+ "

/* The line without LATER_LINE_MARK, if that and one of our later keys start it. */
const char *record_line_unmarked(const char *line);

RecordKey record_key_of(const Fields *fields);

/* Whether a line of a title is more than prose that starts with a key, as "Rules of our
 * club" is. */
bool record_key_is_meant(const Fields *fields, const Line *line);

/* Whether a line that no key starts seems to give rules or exposed cards all the same, as
 * "**House rules: taiwan**" and "teams = false" do. If so, `warning` says how to write it. */
bool record_key_is_disguised(const Fields *fields, const Line *line, Error *warning);

/* Whether this is a record's first line, and if so of which version: "1", "v1" or "1.0". */
bool record_is_first_line(const Fields *fields, long long *version);

#endif
