/* The daily duplicate: four deals that follow from the date alone, under the standard rules, with
 * MrGreed in the other three seats. None of that may change, or releases could not be compared. */
#ifndef GONGZHU_CHALLENGE_DAILY_H
#define GONGZHU_CHALLENGE_DAILY_H

#include "challenge/logbook.h"
#include "io/job.h"
#include "session/start.h"

typedef enum {
    DAILY_NEW,
    DAILY_BEGUN,
    DAILY_DONE,
    DAILY_FORFEITED, /* the first try was deleted before its end */
} DailyState;

typedef struct {
    DailyState state;
    Day day;
    int streak;      /* the days in a row that were played on time, up to today or yesterday */
    int best_streak; /* ever */
} Daily;

uint64_t daily_seed(Date date);

/* The day's match before its first deal. */
void daily_record(Record *record, Date date);

/* The lead of seat 0's side in each game of such a match, once it is over. */
Margins daily_margins(const Match *match);

/* It first enters in the logbook any first try that has been finished since. */
bool daily_load(Daily *daily, Date date, Date today, Error *error);

/* Begins the first try or goes on with it. After that, it starts a match that does not count. */
Link *daily_start(Home home, const Daily *daily, Error *error);

/* Whether the saved match at `path` is a first try under way, and of which day. */
bool daily_is_at(const char *path, Date *date);

/* How many of the strengths that are known you matched or beat, in one deal or in ALL_DEALS. */
enum { ALL_DEALS = -1 };
int daily_strengths_matched(const Day *day, int deal);

/* Fills in day->strengths[strength], unless it is known: what that strength does with your cards.
 * It plays the very match that you do, with the same random numbers for the other seats and no
 * limit on its time, so the figures are the same on every machine. The strongest takes many
 * seconds, so they are kept in the logbook. `stop` may be NULL. */
TurnStatus yardstick_find(Day *day, int strength, Home home, const atomic_bool *stop, Error *error);

/* That match itself, to be watched; its plays are cached. The caller frees the record either way.
 */
TurnStatus yardstick_play(Record *record, Date date, int strength, Home home,
                          const atomic_bool *stop, Error *error);

/* Refuses to show the day's hands before the first try is over. */
bool daily_may_be_watched(const Daily *daily, Error *error);

/* All of them, weakest first, in the background.
 * A YardstickJob starts as {0}, and must not move between its start and its end. */
typedef struct {
    Job job;
    Home home;
    Day day;
    Error error;
} YardstickJob;

/* `waker` may be NULL. */
void yardstick_job_start(YardstickJob *self, Home home, const Day *day, const Waker *waker);
void yardstick_job_end(YardstickJob *self);

/* Copies into `day` those that it has found so far. Returns NULL unless it has failed. */
const Error *yardstick_job_collect(const YardstickJob *self, Day *day);

#endif
