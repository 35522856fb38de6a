/* Reads an arena record, as the Gongzhu Society's server writes one: a line for each trick, and a
 * result line after each game. It is given the lines one by one. */
#ifndef GONGZHU_RECORD_SOCIETY_READER_H
#define GONGZHU_RECORD_SOCIETY_READER_H

#include "record/game_import.h"

/* Where a game without a result ends shows only in the lines after it, so some are held back. */
enum { HELD_TRICKS = 3 * TRICK_COUNT };

/* An "exposed:" line. */
typedef struct {
    long line; /* 0 if there is none */
    Exposure cards;
    bool wrong;
} HeldExposure;

typedef struct {
    UncheckedTrick trick;
    HeldExposure exposure; /* stated next to it */
    bool after_gap;        /* a line without a trick comes before it */
    bool wrong;            /* and already reported */
} HeldTrick;

/* Starts zeroed. */
typedef struct {
    HeldTrick held[HELD_TRICKS];
    int held_count;
    bool in_gap;
    HeldExposure exposure; /* until a trick takes it */
} SocietyReader;

bool society_is_result(const Fields *fields);
bool society_is_exposure(const Fields *fields);

void society_read_line(SocietyReader *reader, GameImport *import, const Fields *fields,
                       const Line *line);
void society_finish(SocietyReader *reader, GameImport *import);

#endif
