#include "coach/habits_job.h"

TurnStatus habits_study(Habits *habits, CareerStore *store, const Coach *coach, const char *name,
                        int most_games, Pace pace, Error *error)
{
    if (!career_store_load(store, coach, name, error))
        return TURN_FAILED;
    habits_find(habits, &store->career);
    TurnStatus status = TURN_DONE;
    for (int left = min_int(habits->ungraded, most_games); left > 0 && status == TURN_DONE; left--)
        status = career_store_grade(store, career_next_ungraded(&store->career), pace, error);
    habits_find(habits, &store->career);
    return status;
}

static void work(Job *job, void *context)
{
    HabitsJob *self = context;
    self->status = coach_init(&self->coach, self->setup->resources, &self->error)
                       ? habits_study(&self->habits, &self->store, &self->coach, self->name,
                                      self->most_games, job_pace(job, self->setup), &self->error)
                       : TURN_FAILED;
}

void habits_job_start(HabitsJob *self, const JobSetup *setup, const char *name, int most_games)
{
    self->setup = setup;
    self->name = name;
    self->most_games = most_games;
    job_start(&self->job, setup->waker, work, self);
}

void habits_job_end(HabitsJob *self)
{
    job_end(&self->job);
    career_store_free(&self->store);
}

const Habits *habits_job_habits(const HabitsJob *self)
{
    return job_is_done(&self->job) && self->status == TURN_DONE ? &self->habits : NULL;
}

const Error *habits_job_error(const HabitsJob *self)
{
    return job_is_done(&self->job) && self->status == TURN_FAILED ? &self->error : NULL;
}
