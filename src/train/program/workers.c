#include "train/program/workers.h"

#include "ai/spec.h"
#include "io/clock.h"
#include "io/threads.h"
#include "train/episode.h"
#include "train/floats.h"
#include "train/muon.h"

#include <cblas.h>
#include <stdlib.h>

/* Fewer samples than MrGreed's default: faster, and a little less predictable. */
static const char GREEDY_PLAYER[] = "MrGreed:samples=12";

typedef struct {
    Workers *workers;
    pthread_t thread;
    Rng rng;
    Player *greedy;
    Model models[NET_COUNT];
    Model gradients[NET_COUNT];
    Muon muons[NET_COUNT];
    Episode *episode;
    float entropy_bonus;
    bool looks_ahead;
} Worker;

struct Workers {
    const TrainingPlan *plan;
    double started; /* the clock's reading when the whole run would have begun, had it not paused */
    pthread_mutex_t lock;
    Learner *learner; /* under the lock */
    bool finishing;   /* under the lock */
    int count;
    Worker list[];
};

void workers_lock(Workers *workers)
{
    pthread_mutex_lock(&workers->lock);
}

void workers_unlock(Workers *workers)
{
    pthread_mutex_unlock(&workers->lock);
}

/* Under the lock: fetches the newest weights. False when the run is over. */
static bool refresh(Worker *worker)
{
    const Workers *workers = worker->workers;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        model_copy(&worker->models[kind], &workers->learner->models[kind]);
    worker->entropy_bonus = plan_entropy_bonus(workers->plan, &workers->learner->progress);
    worker->looks_ahead = plan_looks_ahead(workers->plan, &workers->learner->progress);
    return !workers->finishing &&
           plan_fraction_done(workers->plan, &workers->learner->progress) < 1;
}

static void find_gradients(Worker *worker)
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        model_clear(&worker->gradients[kind]);
    episode_refresh(worker->episode, worker->looks_ahead);
    for (int game = 0; game < worker->workers->plan->batch_games; game += EPISODE_GAMES) {
        while (worker->episode->count < EPISODE_GAMES)
            episode_play(worker->episode, worker->greedy, &worker->rng);
        episode_teach(worker->episode, worker->entropy_bonus);
    }
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        muon_steer(&worker->muons[kind], &worker->gradients[kind]);
}

/* Under the lock. */
static void take_step(Worker *worker)
{
    Learner *learner = worker->workers->learner;
    const TrainingPlan *plan = worker->workers->plan;
    const float rate = plan_rate(plan, &learner->progress);
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        upkeep_run(&learner->models[kind], &worker->episode->batches[kind].activity, rate,
                   &worker->rng);
    learner_step(learner, worker->gradients, rate, plan->cpu);
}

static void *work(void *argument)
{
    Worker *worker = argument;
    Workers *workers = worker->workers;
    Progress *progress = &workers->learner->progress;
    floats_flush_denormals();
    workers_lock(workers);
    openblas_set_num_threads(1); /* an OpenMP build keeps this limit for each thread */
    while (refresh(worker)) {
        workers_unlock(workers);
        find_gradients(worker);
        workers_lock(workers);
        take_step(worker);
        progress->games += (uint64_t)workers->plan->batch_games;
        progress->seconds = clock_seconds() - workers->started;
    }
    workers_unlock(workers);
    return NULL;
}

static void worker_free(Worker *worker)
{
    episode_free(worker->episode);
    player_destroy(worker->greedy);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        model_free(&worker->models[kind]);
        model_free(&worker->gradients[kind]);
        muon_free(&worker->muons[kind]);
    }
}

static bool worker_start(Worker *worker, Workers *workers, Rng rng, PlayerResources *resources,
                         Error *error)
{
    PlayerSpec greedy;
    if (!spec_parse(&greedy, GREEDY_PLAYER, NULL, error))
        return false;
    *worker = (Worker){
        .workers = workers, .rng = rng, .greedy = spec_create_player(&greedy, resources, error)};
    if (worker->greedy == NULL)
        return false;
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const Shape *shape = &workers->learner->models[kind].shape;
        model_init(&worker->models[kind], shape);
        model_init(&worker->gradients[kind], shape);
        muon_init(&worker->muons[kind], shape);
    }
    worker->episode = episode_new(worker->models, worker->gradients, workers->plan->cpu);
    if (thread_start(&worker->thread, work, worker, error))
        return true;
    worker_free(worker);
    return false;
}

Workers *workers_start(Learner *learner, const TrainingPlan *plan, PlayerResources *resources,
                       Error *error)
{
    Workers *workers = must_allocate(sizeof *workers + (size_t)plan->threads * sizeof(Worker));
    workers->plan = plan;
    workers->learner = learner;
    workers->started = clock_seconds() - learner->progress.seconds;
    pthread_mutex_init(&workers->lock, NULL);
    /* Branching by the step gives a resumed run new deals. */
    const Rng rng = rng_branch(rng_seeded(~learner->progress.seed), learner->progress.steps);
    for (int i = 0; i < plan->threads; i++, workers->count++) {
        if (!worker_start(&workers->list[i], workers, rng_branch(rng, (uint64_t)i), resources,
                          error)) {
            workers_finish(workers);
            return NULL;
        }
    }
    return workers;
}

void workers_finish(Workers *workers)
{
    workers_lock(workers);
    workers->finishing = true;
    workers_unlock(workers);
    for (int i = 0; i < workers->count; i++) {
        pthread_join(workers->list[i].thread, NULL);
        worker_free(&workers->list[i]);
    }
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
