/* What a job needs in order to think about cards. It borrows all of it. */
#ifndef GONGZHU_COACH_JOB_SETUP_H
#define GONGZHU_COACH_JOB_SETUP_H

#include "ai/player.h"
#include "ai/player_resources.h"
#include "io/job.h"

typedef struct {
    PlayerResources *resources;
    int threads;
    const Waker *waker;
    JobPool *pool; /* where computer players think; NULL for a thread each */
} JobSetup;

/* For the work: it stops with the job, and a person is waiting for it. */
static inline Pace job_pace(const Job *job, const JobSetup *setup)
{
    return (Pace){.stop = &job->stop, .threads = setup->threads, .at_table = true};
}

#endif
