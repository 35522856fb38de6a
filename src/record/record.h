/* A match with the people and programs that played it. docs/formats.md describes the files.
 *
 * A Record owns its memory: record_free() releases it. Reading one never starts a program: an
 * exec: seat comes back as PLAYER_EXEC with an empty command, and has to be named again. */
#ifndef GONGZHU_RECORD_RECORD_H
#define GONGZHU_RECORD_RECORD_H

#include "config/settings.h"
#include "core/match.h"
#include "io/problems.h"

#include <time.h>

enum { RECORD_VERSION = 3, MAX_RECORD_GAMES = 1000000, MAX_PLANNED_DEALS = 2000 };

/* What files call each Aid, by the number of its bit. */
enum { AID_COUNT = 4 };
extern const char *const AID_NAMES[AID_COUNT];

typedef struct {
    Match match;
    PlayerSpec players[MAX_SEATS];           /* all people, in an arena record */
    char names[MAX_SEATS][PERSON_NAME_SIZE]; /* of people; may be empty; safe to print */
    time_t started;                          /* 0 if not known */
    bool foreign;                            /* an arena record: no players and no seed */
    bool assumed_rules;                      /* it is an arena record that states none */
    bool damaged;      /* a part was wrong and is left out, so the file must not be saved over */
    bool has_comments; /* the file that it was read from has */
    bool goes_on_elsewhere; /* it is unfinished, and only the table that dealt it can deal on */
    Deal *planned; /* the deals of a hands file, by game; NULL if they come from the seed */
    size_t planned_count;
    size_t *numbers; /* of the games that were read; see record_game_number() */
    size_t number_count;
} Record;

/* A match without games, between people, started now. */
void record_init(Record *record, const Rules *rules, uint64_t seed);
void record_free(Record *record);

/* Seats the players of `seats`, and gives the first person among them `name`. */
void record_seat_players(Record *record, const PlayerSpec seats[MAX_SEATS], const char *name);

/* Makes the paths of the players' files absolute, so that the match resumes from any folder. The
 * players keep their names. */
void record_anchor_paths(Record *record);

/* A copy that stops at `cursor`, to be played on as a match of its own: it is started now, the
 * game there is marked AID_SEEN, and those before it AID_COPIED. From a mere list of games or a
 * match with gaps it takes that game alone. Fails if the game's hands are not all known. */
bool record_branch(Record *branch, const Record *record, Cursor cursor, Error *error);

/* Takes the deals from a hands file instead of the seed: the first match.game_limit, or if that is
 * 0 all of them, which sets it. They are saved with the record, so it resumes without the file. */
bool record_plan_deals(Record *record, const char *path, Problems *warnings, Error *error);

/* Adds one deal to those. */
bool record_plan_deal(Record *record, const Deal *deal, Error *error);

/* Appends the match's next game, with its deal and its first leader. */
bool record_start_game(Record *record, Error *error);

/* Whether play can go on: the record is a whole, sound match that is not over. */
bool record_is_unfinished(const Record *record);

/* The number in the file, from 1, of match.games[game]. Wrong and missing games leave gaps. */
size_t record_game_number(const Record *record, size_t game);

/* Whether a match with the record's seed deals these cards in the game of this number. */
bool record_is_dealt_by_seed(const Record *record, size_t game);

/* The seat of the person called `name`, or else the first person's. NO_SEAT if the record has no
 * person, or does not say who played. */
Seat record_own_seat(const Record *record, const char *name);

/* What to call a seat: the person's name or the player's. Empty for a person without a name.
 * Returns `out`. */
const char *record_seat_name(char out[SPEC_TEXT_SIZE], const Record *record, Seat seat);

/* Reads a record or an arena record; "-" is standard input. An arena record that states no rules is
 * read under `society_rules`, or the standard ones if that is NULL.
 *
 * A wrong game is reported in `problems` and left out. Returns false, with nothing to free and the
 * cause in `problems`, only if the file is of no use. The match may have no game. */
bool record_read(Record *record, const char *path, const Rules *society_rules, Problems *problems);

/* The same for a record in memory, which messages call `name`. What the Record does not hold is
 * added to `comments`, unless that is NULL. */
typedef struct Comments Comments;
bool record_parse(Record *record, Comments *comments, const char *name, const char *text,
                  size_t size, Problems *problems);

#endif
