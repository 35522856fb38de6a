/* Work on another thread, which wakes its owner whenever it reports progress, and when it ends. */
#ifndef GONGZHU_IO_JOB_H
#define GONGZHU_IO_JOB_H

#include "io/waker.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Job Job;
typedef struct JobPool JobPool;
typedef void (*JobWork)(Job *job, void *context);

/* A Job that is {0} has not started. It must not move between job_start() and job_end(). */
struct Job {
    JobWork work;
    void *context;
    const Waker *waker;
    pthread_t thread;
    bool has_thread;
    JobPool *pool; /* instead of a thread of its own */
    Job *next;     /* in the pool's queue */
    atomic_bool stop, done;
    atomic_int progress;
};

/* If no thread can be had, the work is done before this returns. */
void job_start(Job *job, const Waker *waker, JobWork work, void *context);

/* A fixed number of threads that take jobs in turn, and yield the processor to any other thread.
 * Its jobs must have been ended before it is freed. NULL may be freed. */
JobPool *job_pool_new(int threads, Error *error);
void job_pool_free(JobPool *pool);

/* As job_start(), which is what it does if `pool` is NULL. */
void job_start_in(JobPool *pool, Job *job, const Waker *waker, JobWork work, void *context);

/* Once it is, what the work wrote may be read. */
bool job_is_done(const Job *job);

/* Asks the work to stop, and waits for it. It may be called twice, or on a job never started. */
void job_end(Job *job);

/* For the work: publishes a count, and all that it wrote before, and wakes the owner. */
void job_report(Job *job, int progress);
int job_progress(const Job *job);

#endif
