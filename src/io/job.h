/* Work on another thread, so that the keys stay live. The screen goes on calling ui_wait(), which
 * returns ACTION_WAKE when the job reports progress or ends:
 *
 *     job_start(&job, ui->terminal, work, &task);
 *     while (!job_is_done(&job) && !event_leaves(ui_wait(ui, NEVER)))
 *         continue;
 *     job_end(&job);
 */
#ifndef GONGZHU_IO_JOB_H
#define GONGZHU_IO_JOB_H

#include "ai/player.h"
#include "tui/term/terminal.h"

#include <pthread.h>

typedef struct Job Job;
typedef void (*JobWork)(Job *job, void *context);

/* A Job that is {0} has not started. It must not move between job_start() and job_end(). */
struct Job {
    JobWork work;
    void *context;
    Terminal *terminal;
    pthread_t thread;
    bool has_thread;
    atomic_bool stop, done;
    atomic_int progress;
};

/* If no thread can be had, the work is done before this returns. */
void job_start(Job *job, Terminal *terminal, JobWork work, void *context);

/* Once it is, what the work wrote may be read. */
bool job_is_done(const Job *job);

/* Asks the work to stop, and waits for it. It may be called twice, or on a job never started. */
void job_end(Job *job);

/* For the work: a pace that stops with the job, at the table. */
Pace job_pace(const Job *job, int threads);

/* For the work: publishes a count, and all that it wrote before, and wakes the screen. */
void job_report(Job *job, int progress);
int job_progress(const Job *job);

#endif
