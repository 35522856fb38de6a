#include "io/job.h"

#include "base/array.h"
#include "io/threads.h"

struct JobPool {
    pthread_mutex_t lock;
    pthread_cond_t queued, finished;
    Job *queue;
    bool is_closing;
    int thread_count;
    pthread_t threads[];
};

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
    job->has_thread = thread_start(&job->thread, run, job, &(Error){0});
    if (!job->has_thread)
        run(job);
}

/* A job is called done under the lock, so that job_end() cannot return while it is touched. */
static void *serve_queue(void *argument)
{
    JobPool *pool = argument;
    thread_give_way();
    pthread_mutex_lock(&pool->lock);
    while (!pool->is_closing) {
        Job *job = pool->queue;
        if (job == NULL) {
            pthread_cond_wait(&pool->queued, &pool->lock);
            continue;
        }
        pool->queue = job->next;
        pthread_mutex_unlock(&pool->lock);
        job->work(job, job->context);
        pthread_mutex_lock(&pool->lock);
        atomic_store(&job->done, true);
        waker_wake(job->waker);
        pthread_cond_broadcast(&pool->finished);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

JobPool *job_pool_new(int threads, Error *error)
{
    JobPool *pool = allocate(1, sizeof *pool + sizeof(pthread_t) * threads, error);
    if (pool == NULL)
        return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->queued, NULL);
    pthread_cond_init(&pool->finished, NULL);
    for (; pool->thread_count < threads; pool->thread_count++) {
        if (!thread_start(&pool->threads[pool->thread_count], serve_queue, pool, error)) {
            job_pool_free(pool);
            return NULL;
        }
    }
    return pool;
}

void job_pool_free(JobPool *pool)
{
    if (pool == NULL)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->is_closing = true;
    pthread_cond_broadcast(&pool->queued);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->finished);
    pthread_cond_destroy(&pool->queued);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

/* The link that leads to the job, or if it is not queued, the one that ends the queue. */
static Job **place_in_queue(JobPool *pool, const Job *job)
{
    Job **link = &pool->queue;
    while (*link != NULL && *link != job)
        link = &(*link)->next;
    return link;
}

void job_start_in(JobPool *pool, Job *job, const Waker *waker, JobWork work, void *context)
{
    if (pool == NULL) {
        job_start(job, waker, work, context);
        return;
    }
    *job = (Job){.work = work, .context = context, .waker = waker, .pool = pool};
    pthread_mutex_lock(&pool->lock);
    *place_in_queue(pool, job) = job;
    pthread_cond_signal(&pool->queued);
    pthread_mutex_unlock(&pool->lock);
}

static void leave_pool(JobPool *pool, Job *job)
{
    pthread_mutex_lock(&pool->lock);
    Job **link = place_in_queue(pool, job);
    if (*link == job)
        *link = job->next;
    else
        while (!job_is_done(job))
            pthread_cond_wait(&pool->finished, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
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
    if (job->pool != NULL)
        leave_pool(job->pool, job);
    job->has_thread = false;
    job->pool = NULL;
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
