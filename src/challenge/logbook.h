/* The results of the daily duplicate and the ladder, kept beside the saved matches so that they
 * outlive them. docs/formats.md describes the file.
 *
 * Entries are only ever added, each in one step, and any number of programs may add at once. Where
 * two say the same thing differently, the first counts. A file that is damaged, or of a later
 * version, is refused with its place and cause, and is never written to. */
#ifndef GONGZHU_CHALLENGE_LOGBOOK_H
#define GONGZHU_CHALLENGE_LOGBOOK_H

#include "ai/spec.h"
#include "challenge/date.h"

#include <limits.h>

enum { LOGBOOK_VERSION = 1, DAILY_DEALS = 4 };

/* A side's lead in each deal of one day. */
typedef struct {
    bool is_known;
    int deals[DAILY_DEALS];
} Margins;

typedef struct {
    Date date;
    bool is_begun;
    Margins yours; /* of the first try */
    bool is_aided;
    bool is_late; /* it was begun after its day */
    Margins strengths[MAX_STRENGTH + 1];
} Day;

typedef struct {
    int matches, wins, unaided_wins;
} Rung;

typedef struct {
    Day day;                                    /* the one that was asked for */
    uint8_t on_time[DATE_COUNT / CHAR_BIT + 1]; /* a bit for each date */
    Rung rungs[MAX_STRENGTH + 1];
} Logbook;

/* No file is an empty logbook. */
bool logbook_read(Logbook *logbook, Date date, Error *error);
bool logbook_read_at(Logbook *logbook, Date date, const char *path, Error *error);

/* Whether that day's first try was finished, and not begun late. */
bool logbook_is_on_time(const Logbook *logbook, Date date);

bool logbook_add_begun(Date date, Error *error);
bool logbook_add_yours(const Day *day, Error *error);
bool logbook_add_strength(const Day *day, int strength, Error *error);

/* `number` counts the matches against that strength from 1. */
bool logbook_add_match(int strength, int number, bool is_won, bool is_aided, Error *error);

int margins_total(const Margins *margins);

#endif
