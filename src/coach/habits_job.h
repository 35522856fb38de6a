/* A person's habits, found on another thread, which first grades what it needs of their games.
 * A HabitsJob starts as {0}, and must not move between habits_job_start() and habits_job_end(). */
#ifndef GONGZHU_COACH_HABITS_JOB_H
#define GONGZHU_COACH_HABITS_JOB_H

#include "coach/career_store.h"
#include "coach/habits.h"
#include "coach/job_setup.h"

typedef struct {
    Job job;
    const JobSetup *setup;
    const char *name; /* borrowed: the person's */
    int most_games;
    Coach coach;
    CareerStore store;
    Habits habits;
    TurnStatus status;
    Error error;
} HabitsJob;

/* The same work, for a caller that waits. It grades at most `most_games`, the latest first. Free
 * the store either way. */
TurnStatus habits_study(Habits *habits, CareerStore *store, const Coach *coach, const char *name,
                        int most_games, Pace pace, Error *error);

void habits_job_start(HabitsJob *self, const JobSetup *setup, const char *name, int most_games);
void habits_job_end(HabitsJob *self);

/* NULL until they are found. Their examples are of the career in `store`, until the job
 * is ended. */
const Habits *habits_job_habits(const HabitsJob *self);

/* NULL unless it has failed. */
const Error *habits_job_error(const HabitsJob *self);

#endif
