#include "io/job.h"

#include <signal.h>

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

    /* The thread starts with signals blocked, so that they all go to the screen's thread. */
    sigset_t all;
    sigset_t old;
    sigfillset(&all);
    sigdelset(&all, SIGSEGV); /* a fault is the thread's own to report */
    pthread_sigmask(SIG_BLOCK, &all, &old);
    job->has_thread = pthread_create(&job->thread, NULL, run, job) == 0;
    pthread_sigmask(SIG_SETMASK, &old, NULL);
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
