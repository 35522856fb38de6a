#include "train/program/run.h"

#include "ai/spec.h"
#include "ai/zero/network_file.h"
#include "io/clock.h"
#include "io/files.h"
#include "io/threads.h"
#include "train/episode.h"
#include "train/muon.h"
#include "train/program/curve.h"
#include "train/vectors.h"

#include <cblas.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const double WARM_UP_STEPS = 30;
static const double FALLING_SHARE = 0.8; /* of the run, at its end */
static const double LAST_RATE_SHARE = 0.02;
static const double FIRST_ENTROPY_BONUS = 0.035;
static const double TRAINED_ENTROPY_BONUS = 0.02; /* the first, when it starts from a network */
static const double LAST_ENTROPY_BONUS = 0.012;

/* Looking ahead pays only once the critic is good. */
enum { GAMES_BEFORE_LOOKING_AHEAD = 2000000 };

/* From 0 at the start to 1 or more at the end. */
static double plan_fraction_done(const TrainingPlan *plan, const Progress *progress)
{
    const double by_time = plan->minutes > 0 ? progress->seconds / (60 * plan->minutes) : 0;
    const double by_games = plan->games > 0 ? (double)progress->games / (double)plan->games : 0;
    return fmax(by_time, by_games);
}

static float plan_rate(const TrainingPlan *plan, const Progress *progress)
{
    const double rising = (double)(progress->steps + 1) / WARM_UP_STEPS;
    const double falling = (1 - plan_fraction_done(plan, progress)) / FALLING_SHARE;
    return (float)(plan->rate * fmax(LAST_RATE_SHARE, fmin(1, fmin(rising, falling))));
}

/* In the critic's units. */
static float plan_entropy_bonus(const TrainingPlan *plan, const Progress *progress)
{
    const double done = fmin(1, plan_fraction_done(plan, progress));
    const double first = plan->from != NULL ? TRAINED_ENTROPY_BONUS : FIRST_ENTROPY_BONUS;
    return (float)(first + done * (LAST_ENTROPY_BONUS - first));
}

/* Fewer samples than MrGreed's default: faster, and a little less predictable. */
static const char GREEDY_PLAYER[] = "MrGreed:samples=12";

typedef struct {
    const TrainingPlan *plan;
    char checkpoint_path[PATH_MAX];
    char curve_path[PATH_MAX];
    PlayerResources *resources;
    FILE *log;
    bool on_terminal;
    double started; /* the clock's reading when the whole run would have begun, had it not paused */
    pthread_mutex_t lock;
    Learner learner; /* under the lock while there are workers */
    bool finishing;  /* under the lock */
} Run;

/* A thread that trains. It plays with its own copy of the weights, then takes the lock to step the
 * shared learner and refresh its copy, so none waits for another's games. */
typedef struct {
    Run *run;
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

/* Under the lock: fetches the newest weights. False when the run is over. */
static bool refresh(Worker *worker)
{
    const Run *run = worker->run;
    const Progress *progress = &run->learner.progress;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        model_copy(&worker->models[kind], &run->learner.models[kind]);
    worker->entropy_bonus = plan_entropy_bonus(run->plan, progress);
    worker->looks_ahead = run->plan->from != NULL || progress->games >= GAMES_BEFORE_LOOKING_AHEAD;
    return !run->finishing && plan_fraction_done(run->plan, progress) < 1;
}

static void find_gradients(Worker *worker)
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        model_clear(&worker->gradients[kind]);
    episode_refresh(worker->episode, worker->looks_ahead);
    for (int game = 0; game < worker->run->plan->batch_games; game += EPISODE_GAMES) {
        while (worker->episode->count < EPISODE_GAMES)
            episode_play(worker->episode, &worker->run->plan->mix, worker->greedy, &worker->rng);
        episode_teach(worker->episode, worker->entropy_bonus);
    }
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        muon_steer(&worker->muons[kind], &worker->gradients[kind]);
}

/* Under the lock. */
static void take_step(Worker *worker)
{
    Learner *learner = &worker->run->learner;
    const TrainingPlan *plan = worker->run->plan;
    const float rate = plan_rate(plan, &learner->progress);
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        model_upkeep(&learner->models[kind], &worker->episode->batches[kind].activity, rate,
                     &worker->rng);
    learner_step(learner, worker->gradients, rate, plan->cpu);
    learner->progress.games += (uint64_t)plan->batch_games;
    learner->progress.seconds = clock_seconds() - worker->run->started;
}

static void *work(void *argument)
{
    Worker *worker = argument;
    pthread_mutex_t *lock = &worker->run->lock;
    floats_flush_denormals();
    pthread_mutex_lock(lock);
    openblas_set_num_threads(1); /* an OpenMP build keeps this limit for each thread */
    while (refresh(worker)) {
        pthread_mutex_unlock(lock);
        find_gradients(worker);
        pthread_mutex_lock(lock);
        take_step(worker);
    }
    pthread_mutex_unlock(lock);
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

static bool worker_start(Worker *worker, Run *run, Rng rng, Error *error)
{
    PlayerSpec greedy;
    if (!spec_parse(&greedy, GREEDY_PLAYER, NULL, error))
        return false;
    *worker = (Worker){
        .run = run, .rng = rng, .greedy = spec_create_player(&greedy, run->resources, error)};
    if (worker->greedy == NULL)
        return false;
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const NetShape *shape = &run->learner.models[kind].shape;
        model_init(&worker->models[kind], shape);
        model_init(&worker->gradients[kind], shape);
        muon_init(&worker->muons[kind], shape, run->plan->threads);
    }
    worker->episode = episode_new(worker->models, worker->gradients, run->plan->cpu);
    if (thread_start(&worker->thread, work, worker, error))
        return true;
    worker_free(worker);
    return false;
}

/* A copy of the learner, to be saved and evaluated while the workers go on. */
typedef struct {
    Progress progress;
    Snapshot snapshot;
    Networks *networks;
} Milestone;

/* OpenBLAS starts threads before main(), so a signal can arrive on any thread. */
static atomic_bool stop_asked;

static void ask_to_stop(int signal_number)
{
    (void)signal_number;
    stop_asked = true;
}

static void catch_stop_signals(void)
{
    const struct sigaction action = {.sa_handler = ask_to_stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static Milestone milestone_take(Run *run)
{
    pthread_mutex_lock(&run->lock);
    const Milestone milestone = {
        run->learner.progress, checkpoint_snapshot(&run->learner),
        must_have(
            learner_networks(&run->learner, game_mix_shapes(&run->plan->mix), run->plan->cpu))};
    pthread_mutex_unlock(&run->lock);
    return milestone;
}

static bool save_networks(const Networks *networks, const char *path, Error *error)
{
    size_t size = 0;
    uint8_t *bytes = must_have(networks_encode(networks, &size));
    const bool saved = file_save(path, bytes, size, error);
    free(bytes);
    return saved;
}

static bool milestone_report(Run *run, Milestone milestone, Error *error)
{
    Evaluation evaluation;
    const bool evaluated = checkpoint_write(milestone.snapshot, run->checkpoint_path, error) &&
                           save_networks(milestone.networks, run->plan->out, error) &&
                           evaluation_run(&evaluation, milestone.networks, &run->plan->mix,
                                          run->plan->evaluation_deals, run->resources, error);
    networks_free(milestone.networks);
    if (run->on_terminal)
        curve_clear_status(stderr);
    if (!evaluated)
        return false;
    curve_draw(stderr, &milestone.progress, evaluation);
    return curve_log(run->log, &milestone.progress, evaluation) ||
           error_set(error, "%s: %s", run->curve_path, strerror(errno));
}

static Progress progress_now(Run *run)
{
    pthread_mutex_lock(&run->lock);
    const Progress progress = run->learner.progress;
    pthread_mutex_unlock(&run->lock);
    return progress;
}

/* Reports now and then, until the plan is done or a signal comes. */
static bool supervise(Run *run, Error *error)
{
    curve_draw_heading(stderr);
    const struct timespec tick = {.tv_nsec = 200000000};
    double reported = progress_now(run).seconds;
    while (!stop_asked) {
        nanosleep(&tick, NULL);
        const Progress progress = progress_now(run);
        const double done = plan_fraction_done(run->plan, &progress);
        if (done >= 1)
            break;
        if (run->on_terminal)
            curve_draw_status(stderr, &progress, done);
        if (progress.seconds < reported + run->plan->report_seconds)
            continue;
        const Milestone milestone = milestone_take(run);
        reported = milestone.progress.seconds;
        if (!milestone_report(run, milestone, error))
            return false;
    }
    return true;
}

/* Lets each thread end its step, and frees the workers. */
static void finish_workers(Run *run, Worker *workers, int count)
{
    pthread_mutex_lock(&run->lock);
    run->finishing = true;
    pthread_mutex_unlock(&run->lock);
    for (int i = 0; i < count; i++) {
        pthread_join(workers[i].thread, NULL);
        worker_free(&workers[i]);
    }
    free(workers);
}

static bool train(Run *run, Error *error)
{
    const Progress start = run->learner.progress;
    /* Branching by the step gives a resumed run new deals. */
    const Rng rng = rng_branch(rng_seeded(~start.seed), start.steps);
    const int threads = run->plan->threads;
    Worker *workers = must_allocate((size_t)threads * sizeof *workers);
    catch_stop_signals();
    run->started = clock_seconds() - start.seconds;
    int count = 0;
    while (count < threads &&
           worker_start(&workers[count], run, rng_branch(rng, (uint64_t)count), error))
        count++;
    const bool supervised = count == threads && supervise(run, error);
    finish_workers(run, workers, count);
    if (!supervised || !milestone_report(run, milestone_take(run), error))
        return false;
    if (plan_fraction_done(run->plan, &run->learner.progress) < 1)
        fputs("Stopped and saved. Add --resume to the same command to go on.\n", stderr);
    return true;
}

static bool start_from_network(Run *run, Error *error)
{
    Networks *networks = networks_load(run->plan->from, run->plan->cpu, error);
    if (networks == NULL)
        return false;
    NetShape shapes[NET_COUNT];
    bool fits = true;
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const NetShape *own = &networks->nets[kind].shape;
        shapes[kind] = run->plan->has_widths ? run->plan->shapes[kind] : *own;
        fits = fits && shape_can_hold(&shapes[kind], own);
    }
    if (fits)
        learner_init_from(&run->learner, networks, shapes, run->plan->seed);
    networks_free(networks);
    return fits ||
           error_set(error, "%s: --widths can only widen its layers, not narrow, add or remove one",
                     run->plan->from);
}

static bool start_learner(Run *run, Error *error)
{
    if (run->plan->resume)
        return checkpoint_read(&run->learner, run->checkpoint_path, error);
    const char *in_the_way =
        access(run->checkpoint_path, F_OK) == 0 ? run->checkpoint_path : run->plan->out;
    if (access(in_the_way, F_OK) == 0)
        return error_set(error,
                         "%s exists: remove it, choose another --out, or go on with --resume",
                         in_the_way);
    if (run->plan->from != NULL)
        return start_from_network(run, error);
    learner_init(&run->learner, run->plan->shapes, run->plan->seed);
    return true;
}

bool run_training(const TrainingPlan *plan, Error *error)
{
    Run run = {
        .plan = plan, .on_terminal = isatty(STDERR_FILENO), .lock = PTHREAD_MUTEX_INITIALIZER};
    snprintf(run.curve_path, PATH_MAX, "%s.csv", plan->out);
    if (snprintf(run.checkpoint_path, PATH_MAX, "%s.checkpoint", plan->out) >= PATH_MAX)
        return error_set(error, "the name after --out is too long");
    if (!start_learner(&run, error))
        return false;
    run.resources = player_resources_new(PKGDATADIR, plan->cpu, error);
    run.log = run.resources != NULL ? curve_open(run.curve_path, plan->resume, error) : NULL;
    const bool trained = run.log != NULL && train(&run, error);
    if (run.log != NULL)
        fclose(run.log);
    player_resources_free(run.resources);
    learner_free(&run.learner);
    return trained;
}
