/* A line of a record or a hands file, as its key, words, seats and cards. */
#ifndef GONGZHU_RECORD_FIELDS_H
#define GONGZHU_RECORD_FIELDS_H

#include "core/rules.h"
#include "io/tokens.h"

/* The words that start the lines of a record, in the order in which they are written: the header's,
 * then from KEY_GAME on the games'. */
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

typedef struct {
    const char *word;
    Play play; /* NO_CARD if the word is none */
} Field;

typedef struct Fields {
    Line line; /* borrows its text */
    RecordKey key;
    Field at[MAX_TOKENS];
    int count;
    int play_count;
    Tokens tokens; /* holds the words */
} Fields;

void fields_split(Fields *fields, Line line);

/* Drops a last word that is only the start of a play, as when a file is cut off. */
void fields_drop_partial_card(Fields *fields);

/* The line's comment with the blanks before it, or NULL. A name takes its whole line. */
const char *fields_comment(const Fields *fields);

/* The word at `index`, which is empty if the line has no more. */
const char *fields_word(const Fields *fields, int index);
bool fields_match(const Fields *fields, int index, const char *word);
bool fields_seat(const Fields *fields, int index, int seats, Seat *seat, Error *error);

/* Whether every field from `from` on is a play. */
bool fields_check_plays(const Fields *fields, int from, Error *error);

/* Whether the line is meant as a trick, rightly or wrongly, rather than as words. */
bool fields_look_like_trick(const Fields *fields);

/* Whether it is only the start of a key, at the very end of the file. */
bool fields_are_cut_key(const Fields *fields, RecordKey key);

/* The version in a record's first line, written "1", "v1" or "1.0"; 0 in any other line. */
int fields_version(const Fields *fields);

/* Whether a title's line is more than prose that starts with a key, as "Rules of our club" is. */
bool fields_mean_key(const Fields *fields);

/* For one that no key starts, but that seems to give rules or exposed cards all the same, as
 * "**House rules: taiwan**" and "teams = false" do: an example of how to write it. Else NULL. */
const char *fields_disguised_key(const Fields *fields);

/* Whether it can be the title's line number `count`: not past the limit, nor in another encoding
 * if what can be read of it shows a key or cards. */
bool fields_check_title(const Fields *fields, int count, Error *error);

#endif
