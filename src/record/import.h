/* What the readers of both kinds of record share. Each gathers a game as the file states it. That
 * gets into the record only through the same legality check as a live play; one that is wrong is
 * reported with its line and left out. */
#ifndef GONGZHU_RECORD_IMPORT_H
#define GONGZHU_RECORD_IMPORT_H

#include "record/fields.h"
#include "record/record.h"

typedef struct {
    long line;
    Seat leader;
    int count;
    Play plays[MAX_SEATS];
} StatedTrick;

typedef struct {
    long line; /* 0 if there is none */
    Exposure cards;
    Exposure by_seat[MAX_SEATS]; /* those of them that come after a seat's number */
} StatedExposure;

/* Each `_line` is where that part is stated, or 0 if it is not. */
typedef struct {
    long line;
    size_t number;              /* 0 if it is not stated */
    long hand_lines[MAX_SEATS]; /* with none, the hands are worked out from the plays */
    long first_line, decided_line, result_line;
    Deal deal;
    StatedExposure exposed;
    CardSet stand_in_cards;
    SeatSet stand_in_players[MAX_HAND_SIZE]; /* by trick */
    StatedTrick tricks[MAX_HAND_SIZE];
    int trick_count;
    int result[MAX_SEATS];
    Seat first;
    SeatSet decided; /* if stated, only these have chosen what to expose */
    SeatSet stand_in_exposers;
    AidSet aids;
    bool wrong; /* and already reported */
} StatedGame;

typedef struct {
    Record *record;
    const Rules *rules; /* the record's */
    Problems *problems;
    const char *file;
    int version;       /* that the file states, or 0 */
    Fields fields;     /* the line that is being read */
    size_t games_seen; /* wrong and missing ones too */
    size_t numbers_capacity;
    bool stopped; /* the rest of the file is not to be read */
} Import;

enum { THIS_LINE = 0 };

/* An error makes the record damaged. If `line` is the one that is being read and is not UTF-8, that
 * is given as the cause. */
void import_fail(Import *import, long line, const char *format, ...) PRINTF_LIKE(3, 4);
void import_warn(Import *import, long line, const char *format, ...) PRINTF_LIKE(3, 4);

/* These read the present line. A short trick is taken, since the file may be cut off there. Wrong
 * rules leave the record's as they were. A wrong result is reported, but spoils no game. */
bool import_read_rules(Import *import, Error *error);
bool import_read_trick(const Import *import, StatedTrick *trick, Error *error);
bool import_read_exposure(const Import *import, StatedExposure *exposure, Error *error);
void import_read_result(Import *import, StatedGame *game);

bool import_add_trick(const Import *import, StatedGame *game, const StatedTrick *trick,
                      Error *error);

/* Adds the game to the record, or reports why not. Either way it takes up a number. */
void import_game(Import *import, const StatedGame *game);

/* Reads this program's own kind of record, from the line after the first. It starts zeroed. */
typedef struct {
    SeatSet seen[KEY_GAME]; /* the header's lines so far; one without a seat counts as seat 0's */
    long seat_lines[MAX_SEATS];
    long listed_line; /* the line that says the deals come from a hands file, or 0 */
    char names[MAX_SEATS][PERSON_NAME_SIZE];
    bool past_header;
    StatedGame game; /* its line is 0 outside a game */
} NativeReader;

void native_read_line(NativeReader *reader, Import *import);
void native_finish(NativeReader *reader, Import *import);

typedef struct {
    StatedTrick trick;
    StatedExposure exposure; /* stated next to it */
    bool after_gap;          /* a line without a trick comes before it */
    bool wrong;              /* and already reported */
} HeldTrick;

enum { HELD_GAMES = 3 };

/* Reads an arena record, as the Gongzhu Society's server writes one: a line for each trick, and a
 * result after each game. Where a game without a result ends shows only in the lines after it, so
 * some are held back. It starts zeroed. */
typedef struct {
    HeldTrick held[HELD_GAMES * MAX_HAND_SIZE];
    int held_count;
    HeldTrick next; /* what is known of the trick to come */
} SocietyReader;

bool society_is_result(const Fields *fields);
bool society_is_exposure(const Import *import);
void society_read_line(SocietyReader *reader, Import *import);
void society_finish(SocietyReader *reader, Import *import);

#endif
