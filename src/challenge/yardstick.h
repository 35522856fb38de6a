/* What each strength does with your cards of a day. It plays the very match that you do, with the
 * same random numbers for the other seats and no limit on its time, so the figures are the same on
 * every machine. The strongest takes many seconds, so they are kept in the logbook. */
#ifndef GONGZHU_CHALLENGE_YARDSTICK_H
#define GONGZHU_CHALLENGE_YARDSTICK_H

#include "challenge/daily.h"
#include "io/job.h"

/* Fills in day->strengths[strength], unless it is known. `stop` may be NULL. */
TurnStatus yardstick_find(Day *day, int strength, Home home, const atomic_bool *stop, Error *error);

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
