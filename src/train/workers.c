#include "train/workers.h"

#include "ai/spec.h"
#include "io/clock.h"
#include "train/floats.h"
#include "train/muon.h"
#include "train/targets.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* Fewer samples than MrGreed's default: faster, and a little less predictable. */
static const char GREEDY_PLAYER[] = "MrGreed:samples=12";

typedef struct {
    Crew *crew;
    pthread_t thread;
    Rng rng;
    Player *greedy;
    Model models[NET_COUNT];
    Model gradients[NET_COUNT];
    Muon muons[NET_COUNT];
    Round *round;
    float entropy_bonus;
} Worker;

struct Crew {
    const TrainingPlan *plan;
    double started; /* the clock's reading when the whole run would have begun, had it not paused */
    pthread_mutex_t lock;
    Learner *learner; /* under the lock */
    bool finishing;   /* under the lock */
    int worker_count;
    Worker workers[];
};

void crew_lock(Crew *crew)
{
    pthread_mutex_lock(&crew->lock);
}

void crew_unlock(Crew *crew)
{
    pthread_mutex_unlock(&crew->lock);
}

/* Under the lock: fetches the newest weights. False when the run is over. */
static bool refresh(Worker *worker)
{
    const Crew *crew = worker->crew;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        model_copy(&worker->models[kind], &crew->learner->models[kind]);
    worker->entropy_bonus = plan_entropy_bonus(crew->plan, &crew->learner->progress);
    return !crew->finishing && plan_fraction_done(crew->plan, &crew->learner->progress) < 1;
}

static void find_gradients(Worker *worker)
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        model_clear(&worker->gradients[kind]);
        batch_quantise_first_layer(&worker->round->batches[kind]);
    }
    for (int games = 0; games < worker->crew->plan->batch_games; games += ROUND_GAMES) {
        round_play(worker->round, &worker->rng);
        lesson_learn(worker->round, worker->entropy_bonus);
    }
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        muon_steer(&worker->muons[kind], &worker->gradients[kind]);
}

static void *work(void *argument)
{
    Worker *worker = argument;
    Crew *crew = worker->crew;
    Progress *progress = &crew->learner->progress;
    floats_flush_denormals();
    crew_lock(crew);
    while (refresh(worker)) {
        crew_unlock(crew);
        find_gradients(worker);
        crew_lock(crew);
        learner_step(crew->learner, worker->gradients, plan_rate(crew->plan, progress),
                     crew->plan->cpu);
        progress->games += (uint64_t)crew->plan->batch_games;
        progress->seconds = clock_seconds() - crew->started;
    }
    crew_unlock(crew);
    return NULL;
}

static void worker_free(Worker *worker)
{
    round_free(worker->round);
    player_destroy(worker->greedy);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        model_free(&worker->models[kind]);
        model_free(&worker->gradients[kind]);
        muon_free(&worker->muons[kind]);
    }
}

static bool worker_start(Worker *worker, Crew *crew, Rng rng, PlayerResources *resources,
                         Error *error)
{
    PlayerSpec greedy;
    if (!spec_parse(&greedy, GREEDY_PLAYER, NULL, error))
        return false;
    *worker =
        (Worker){.crew = crew, .rng = rng, .greedy = spec_create_player(&greedy, resources, error)};
    if (worker->greedy == NULL)
        return false;
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const Shape *shape = &crew->learner->models[kind].shape;
        model_init(&worker->models[kind], shape);
        model_init(&worker->gradients[kind], shape);
        muon_init(&worker->muons[kind], shape);
    }
    worker->round = round_new(worker->models, worker->gradients, worker->greedy, crew->plan->cpu);
    const int failure = pthread_create(&worker->thread, NULL, work, worker);
    if (failure != 0)
        worker_free(worker);
    return failure == 0 || error_set(error, "cannot start a thread: %s", strerror(failure));
}

Crew *crew_start(Learner *learner, const TrainingPlan *plan, PlayerResources *resources,
                 Error *error)
{
    Crew *crew = must_allocate(sizeof *crew + (size_t)plan->threads * sizeof(Worker));
    crew->plan = plan;
    crew->learner = learner;
    crew->started = clock_seconds() - learner->progress.seconds;
    pthread_mutex_init(&crew->lock, NULL);
    /* Branching by the step gives a resumed run new deals. */
    const Rng rng = rng_branch(rng_seeded(~learner->progress.seed), learner->progress.steps);
    for (int i = 0; i < plan->threads; i++, crew->worker_count++) {
        if (!worker_start(&crew->workers[i], crew, rng_branch(rng, (uint64_t)i), resources,
                          error)) {
            crew_finish(crew);
            return NULL;
        }
    }
    return crew;
}

void crew_finish(Crew *crew)
{
    crew_lock(crew);
    crew->finishing = true;
    crew_unlock(crew);
    for (int i = 0; i < crew->worker_count; i++) {
        pthread_join(crew->workers[i].thread, NULL);
        worker_free(&crew->workers[i]);
    }
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}
