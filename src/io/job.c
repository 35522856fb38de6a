#include "io/job.h"

#include <signal.h>

static void *run(void *argument)
{
    Job *job = argument;
    job->work(job, job->context);
    atomic_store(&job->done, true);
    terminal_wake(job->terminal);
    return NULL;
}

void job_start(Job *job, Terminal *terminal, JobWork work, void *context)
{
    *job = (Job){.work = work, .context = context, .terminal = terminal};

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

Pace job_pace(const Job *job, int threads)
{
    return (Pace){.stop = &job->stop, .threads = threads, .at_table = true};
}

void job_report(Job *job, int progress)
{
    atomic_store(&job->progress, progress);
    terminal_wake(job->terminal);
}

int job_progress(const Job *job)
{
    return atomic_load(&job->progress);
}
