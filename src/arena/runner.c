/* Workers take deals in batches, each sized to last about a millisecond: thousands of deals for
 * quick players, so that the lock is rare, and one for slow ones, so that the load is even. The
 * first deal of a batch is timed, which samples quick decisions and measures every slow one.
 *
 * A record and a sequential test must meet the deals in order, so for them finished deals wait in a
 * backlog. The test then ends at the same deal on any number of threads. */
#include "arena/referee.h"
#include "io/clock.h"
#include "io/threads.h"

#include <stdlib.h>
#include <time.h>

enum {
    BACKLOG_DEALS = 4096, /* how far play may run ahead of the first unfinished deal */
    MAX_BACKLOG_BATCH = 64,
    SECOND = 1000000000, /* in a timespec */
};

static const double BATCH_TIME = 0.001;
static const double PROGRESS_TIME = 0.05;

typedef struct {
    DealGames played;
    bool ready;
} Pending;

typedef struct {
    const Contest *contest;
    const ContestWatcher *watcher;
    atomic_bool stop;
    double start;
    pthread_mutex_t lock;   /* guards all that follows, but for the games of a batch in play */
    pthread_cond_t changed; /* a worker has left, or the backlog has room */
    Scoreboard *board;
    int64_t next;     /* the first deal that nobody has taken */
    int64_t settled;  /* the first deal that has not left the backlog */
    Pending *backlog; /* a ring, by deal; NULL if the order does not matter */
    Tally judged;     /* the deals that the sequential test has met */
    bool is_closed;   /* no more deals are recorded or judged */
    int working;
    bool failed;
    Error *error;
} Run;

typedef struct {
    int64_t begin, end;
} Batch;

static void halt(Run *run)
{
    atomic_store(&run->stop, true);
    pthread_cond_broadcast(&run->changed);
}

static void fail(Run *run, const Error *error)
{
    if (run->is_closed)
        return;
    if (!run->failed)
        *run->error = *error;
    run->failed = true;
    halt(run);
}

static Pending *pending(const Run *run, int64_t deal)
{
    return &run->backlog[deal % BACKLOG_DEALS];
}

/* Records and judges a deal. Returns whether any more are wanted. */
static bool settle(Run *run, const DealGames *played)
{
    const Contest *contest = run->contest;
    const ContestWatcher *watcher = run->watcher;
    Error error;
    for (int i = 0; watcher->record != NULL && i < contest->schedule.rotations; i++) {
        if (!watcher->record(watcher->context, &played->games[i], &error)) {
            fail(run, &error);
            return false;
        }
    }
    if (contest->sprt != NULL)
        tally_add_deal(&run->judged, &contest->schedule, &played->scores);
    return !contest_is_decided(contest, &(Scoreboard){.tallies = &run->judged});
}

static void settle_next(Run *run)
{
    Pending *deal = pending(run, run->settled++);
    if (deal->ready && !run->is_closed && !settle(run, &deal->played)) {
        run->is_closed = true;
        halt(run);
    }
    deal->ready = false;
}

/* Takes the deals that the test has not met off the board, all but their times. */
static void show_judged(Run *run)
{
    if (run->contest->sprt == NULL)
        return;
    FOR_EACH_SEAT (seat, MAX_SEATS)
        run->judged.seats[seat].timing = run->board->tallies[0].seats[seat].timing;
    run->board->tallies[0] = run->judged;
}

static void settle_batch(Run *run, Batch batch)
{
    for (int64_t deal = batch.begin; deal < batch.end; deal++)
        pending(run, deal)->ready = true;
    while (run->settled < run->next && pending(run, run->settled)->ready)
        settle_next(run);
    pthread_cond_broadcast(&run->changed);
}

/* The batch is empty when there is nothing more to do. */
static Batch take_batch(Run *run, int64_t size)
{
    if (run->backlog != NULL) {
        size = size < MAX_BACKLOG_BATCH ? size : MAX_BACKLOG_BATCH;
        while (!atomic_load(&run->stop) && run->next + size - run->settled > BACKLOG_DEALS)
            pthread_cond_wait(&run->changed, &run->lock);
    }
    const int64_t left =
        atomic_load(&run->stop) ? 0 : schedule_end(&run->contest->schedule) - run->next;
    const Batch batch = {run->next, run->next + (size < left ? size : left)};
    run->next = batch.end;
    return batch;
}

/* Cuts the batch to the deals that were finished. */
static TurnStatus play_batch(const Run *run, Referee *referee, Batch *batch, Error *error)
{
    DealGames unrecorded;
    for (int64_t deal = batch->begin; deal < batch->end; deal++) {
        DealGames *played = run->backlog != NULL ? &pending(run, deal)->played : &unrecorded;
        const TurnStatus status =
            referee_play_deal(referee, deal, deal == batch->begin, played, error);
        if (status != TURN_DONE) {
            batch->end = deal;
            return status;
        }
    }
    return TURN_DONE;
}

static int64_t next_batch_size(Batch last, double time)
{
    const int64_t size = last.end - last.begin;
    if (time < BATCH_TIME)
        return 2 * size;
    return time > 4 * BATCH_TIME ? size / 2 + size % 2 : size;
}

static void play_batches(Run *run, Referee *referee)
{
    pthread_mutex_lock(&run->lock);
    for (Batch batch = take_batch(run, 1); batch.begin < batch.end;) {
        pthread_mutex_unlock(&run->lock);
        Error error;
        const double start = clock_seconds();
        const TurnStatus status = play_batch(run, referee, &batch, &error);
        const double time = clock_seconds() - start;
        pthread_mutex_lock(&run->lock);
        if (status == TURN_FAILED || !referee_report(referee, run->board, &error))
            fail(run, &error);
        if (run->backlog != NULL)
            settle_batch(run, batch);
        batch = take_batch(run, next_batch_size(batch, time));
    }
    pthread_mutex_unlock(&run->lock);
}

static void *work(void *argument)
{
    Run *run = argument;
    Error error;
    Referee *referee = referee_new(run->contest, &run->stop, &error);
    const bool seated = referee != NULL;
    if (seated)
        play_batches(run, referee);
    referee_free(referee);

    pthread_mutex_lock(&run->lock);
    if (!seated)
        fail(run, &error);
    run->working--;
    pthread_cond_broadcast(&run->changed);
    pthread_mutex_unlock(&run->lock);
    return NULL;
}

static void wait_for_change(Run *run)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += (long)(PROGRESS_TIME * SECOND);
    until.tv_sec += until.tv_nsec / SECOND;
    until.tv_nsec %= SECOND;
    pthread_cond_timedwait(&run->changed, &run->lock, &until);
}

static void supervise(Run *run)
{
    const ContestWatcher *watcher = run->watcher;
    for (double due = run->start + PROGRESS_TIME; run->working > 0;) {
        wait_for_change(run);
        if (watcher->progress == NULL || clock_seconds() < due)
            continue;
        due = clock_seconds() + PROGRESS_TIME;
        run->board->seconds = clock_seconds() - run->start;
        show_judged(run);
        if (!watcher->progress(watcher->context, run->board))
            halt(run);
    }
}

/* Goes on with fewer threads if the system refuses some, since the result is the same. */
static void run_workers(Run *run, pthread_t threads[], int wanted)
{
    int started = 0;
    Error refusal = {0};
    pthread_mutex_lock(&run->lock);
    while (started < wanted && thread_start(&threads[started], work, run, &refusal))
        started++;
    run->working = started;
    if (started == 0)
        fail(run, &refusal);
    supervise(run);
    /* After an early end, finished deals may be waiting behind one that never will be. */
    while (run->backlog != NULL && run->settled < run->next)
        settle_next(run);
    show_judged(run);
    pthread_mutex_unlock(&run->lock);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

static int worker_count(const Contest *contest)
{
    const int64_t deals = schedule_size(&contest->schedule);
    return max_int(deals < contest->threads ? (int)deals : contest->threads, 1);
}

bool contest_run(const Contest *contest, const ContestWatcher *watcher, Scoreboard *board,
                 Error *error)
{
    *board = (Scoreboard){.tallies = calloc((size_t)contest->lineup_count, sizeof(Tally))};
    const bool is_ordered = watcher->record != NULL || contest->sprt != NULL;
    Run run = {
        .contest = contest,
        .watcher = watcher,
        .start = clock_seconds(),
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .board = board,
        .next = schedule_begin(&contest->schedule),
        .settled = schedule_begin(&contest->schedule),
        .backlog = is_ordered ? calloc(BACKLOG_DEALS, sizeof(Pending)) : NULL,
        .error = error,
    };
    const int workers = worker_count(contest);
    pthread_t *threads = calloc((size_t)workers, sizeof *threads);
    if (threads != NULL && board->tallies != NULL && (run.backlog != NULL || !is_ordered))
        run_workers(&run, threads, workers);
    else
        run.failed = !error_no_memory(error);
    board->seconds = clock_seconds() - run.start;

    free(threads);
    free(run.backlog);
    pthread_cond_destroy(&run.changed);
    pthread_mutex_destroy(&run.lock);
    if (run.failed)
        scoreboard_free(board);
    return !run.failed;
}

void scoreboard_free(Scoreboard *board)
{
    free(board->tallies);
    board->tallies = NULL;
}
