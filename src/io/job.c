#include "io/job.h"

#include "io/threads.h"

static void *run(void *argument)
{
    Job *job = argument;
    job->work(job, job->context);
    atomic_store(&job->done, true);
    waker_wake(job->waker);
    return NULL;
}

void job_start(Job *job, const Waker *waker, JobWork work, void *context)
{
    *job = (Job){.work = work, .context = context, .waker = waker};
    job->has_thread = thread_start(&job->thread, run, job) == 0;
    if (!job->has_thread)
        run(job);
}

bool job_is_done(const Job *job)
{
    return atomic_load(&job->done);
}

void job_end(Job *job)
{
    atomic_store(&job->stop, true);
    if (job->has_thread)
        pthread_join(job->thread, NULL);
    job->has_thread = false;
}

void job_report(Job *job, int progress)
{
    atomic_store(&job->progress, progress);
    waker_wake(job->waker);
}

int job_progress(const Job *job)
{
    return atomic_load(&job->progress);
}
