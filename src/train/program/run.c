#include "train/program/run.h"

#include "ai/zero/networks.h"
#include "train/checkpoint.h"
#include "train/program/curve.h"
#include "train/program/workers.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    const TrainingPlan *plan;
    char checkpoint_path[PATH_MAX];
    char curve_path[PATH_MAX];
    Learner learner;
    PlayerResources *resources;
    FILE *log;
    bool on_terminal;
} Run;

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

static Milestone milestone_take(const Run *run)
{
    return (Milestone){run->learner.progress, checkpoint_snapshot(&run->learner),
                       learner_networks(&run->learner, run->plan->cpu)};
}

static bool milestone_report(Run *run, Milestone milestone, Error *error)
{
    Evaluation evaluation;
    const bool evaluated = checkpoint_write(milestone.snapshot, run->checkpoint_path, error) &&
                           (milestone.networks != NULL || error_no_memory(error)) &&
                           checkpoint_write_networks(milestone.networks, run->plan->out, error) &&
                           evaluation_run(&evaluation, milestone.networks,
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

static Progress progress_now(Run *run, Workers *workers)
{
    workers_lock(workers);
    const Progress progress = run->learner.progress;
    workers_unlock(workers);
    return progress;
}

/* Reports now and then, until the plan is done or a signal comes. */
static bool supervise(Run *run, Workers *workers, Error *error)
{
    const struct timespec tick = {.tv_nsec = 200000000};
    double reported = progress_now(run, workers).seconds;
    while (!stop_asked) {
        nanosleep(&tick, NULL);
        const Progress progress = progress_now(run, workers);
        if (plan_fraction_done(run->plan, &progress) >= 1)
            break;
        if (run->on_terminal)
            curve_draw_status(stderr, run->plan, &progress);
        if (progress.seconds < reported + run->plan->report_seconds)
            continue;
        workers_lock(workers);
        const Milestone milestone = milestone_take(run);
        workers_unlock(workers);
        reported = milestone.progress.seconds;
        if (!milestone_report(run, milestone, error))
            return false;
    }
    return true;
}

static bool train(Run *run, Error *error)
{
    catch_stop_signals();
    Workers *workers = workers_start(&run->learner, run->plan, run->resources, error);
    if (workers == NULL)
        return false;
    curve_draw_heading(stderr);
    const bool supervised = supervise(run, workers, error);
    workers_finish(workers);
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
    Shape shapes[NET_COUNT];
    bool fits = true;
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const Shape *own = &networks->nets[kind].shape;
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
    Run run = {.plan = plan, .on_terminal = isatty(STDERR_FILENO)};
    snprintf(run.curve_path, PATH_MAX, "%s" CURVE_SUFFIX, plan->out);
    if (snprintf(run.checkpoint_path, PATH_MAX, "%s" CHECKPOINT_SUFFIX, plan->out) >= PATH_MAX)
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
