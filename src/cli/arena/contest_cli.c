#include "cli/arena/contest_cli.h"

#include "base/words.h"
#include "cli/shared/figures.h"
#include "protocol/computer.h"

#include <math.h>
#include <signal.h>
#include <sys/resource.h>

enum { DEFAULT_DEALS = 1000, MAX_BOT_TIMEOUT = 86400, WANTED_FILES = 65536 };

typedef struct {
    const Contest *contest;
    RecordWriter *record;
    Progress progress;
} Watch;

static atomic_bool interrupted;

bool contest_parse_player(const Context *context, const char *text, PlayerSpec *spec, Error *error)
{
    return spec_parse(spec, text, &context->profiles, error) &&
           (spec->kind != PLAYER_HUMAN ||
            error_set(error, _("%s is for computer players only, and \"%.60s\" is a person"),
                      context->command->name, text));
}

static bool read_rotations(const Flags *flags, Schedule *schedule, Error *error)
{
    const char *text = flags_last(flags, CONTEST_ROTATIONS);
    const int seats = schedule->rules.seats;
    long long rotations = schedule->rules.teams ? 2 : seats;
    if (text != NULL && (!word_to_integer(text, 1, seats, &rotations) || seats % rotations != 0))
        return seats == USUAL_SEATS
                   ? error_set(error, _("--rotations must be 1, 2 or 4, not \"%.60s\""), text)
                   : error_set(error, _("--rotations must be 1 or %d, not \"%.60s\""), seats, text);
    schedule->rotations = (int)rotations;
    return true;
}

ExitStatus contest_from_flags(const Context *context, Contest *contest, DealList **hands)
{
    const Flags *flags = &context->flags;
    Schedule *schedule = &contest->schedule;
    *schedule = (Schedule){context->settings.rules, context->seed, .shard = {1, 1}};
    contest->resources = context->resources;
    contest->threads = context->threads;
    contest->bot_timeout = DEFAULT_BOT_TIMEOUT;
    *hands = NULL;
    long long deals = 0;
    Error error;
    if (!flags_integer(flags, CONTEST_DEALS, 1, MAX_DEALS, &deals, &error) ||
        !read_rotations(flags, schedule, &error) ||
        !flags_positive(flags, CONTEST_BOT_TIMEOUT, MAX_BOT_TIMEOUT, &contest->bot_timeout, &error))
        return fail_usage(context, &error);
    schedule->deals = deals > 0 ? deals : DEFAULT_DEALS;

    const char *path = flags_last(flags, CONTEST_HANDS);
    if (path == NULL)
        return STATUS_OK;
    Problems warnings = problems_printed();
    schedule->hands = *hands = deal_list_load(path, &schedule->rules, deals, &warnings, &error);
    if (*hands == NULL)
        return fail_file(&error);
    schedule->deals = deal_list_count(*hands);
    schedule->hands_checksum = deal_list_checksum(*hands);
    return STATUS_OK;
}

static void note_interrupt(int number)
{
    (void)number;
    atomic_store(&interrupted, true);
}

/* SIGTERM too, since that is how a scheduler ends a job that is out of time. */
static void catch_interrupts(void)
{
    const struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

/* Each bot on each thread takes five pipes, so the usual 1024 files run out on a large machine. */
static void allow_many_files(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= WANTED_FILES)
        return;
    limit.rlim_cur = limit.rlim_max < WANTED_FILES ? limit.rlim_max : WANTED_FILES;
    setrlimit(RLIMIT_NOFILE, &limit);
}

static Text progress_note(const Contest *contest, const Tally *tally)
{
    const Schedule *schedule = &contest->schedule;
    const long long count = tally->deals;
    Text text = text_of(PLAIN, "  ");
    text_add(&text, PLAIN,
             schedule->whole_matches ? ngettext("%lld match", "%lld matches", (unsigned long)count)
                                     : ngettext("%lld deal", "%lld deals", (unsigned long)count),
             count);
    if (count == 0 || contest->lineup_count > 1)
        return text;
    if (schedule->whole_matches)
        text_add(&text, PLAIN, _(", won %s"),
                 format_share(tally_share(tally, schedule, 0), 0).string);
    else
        text_add(&text, PLAIN, _(", gap %s"),
                 format_estimate(tally_gap(tally, schedule), 0, 0).string);
    return text;
}

/* A sequential test has no length to count down, so its bar is the way to the nearer bound. */
static bool show_progress(void *context, const Scoreboard *board)
{
    Watch *watch = context;
    const Contest *contest = watch->contest;
    const Tally *tally = &board->tallies[0];
    if (watch->progress.wanted) {
        const Sprt *sprt = contest->sprt;
        const double ratio = sprt != NULL ? sprt_ratio(sprt, tally, &contest->schedule) : 0;
        const double done =
            (double)tally->deals / fmax((double)schedule_size(&contest->schedule), 1);
        Text note = progress_note(contest, tally);
        if (sprt != NULL)
            text_add(&note, PLAIN, _(", ratio %+.2f"), ratio);
        progress_show(&watch->progress, fmax(done, fmin(fabs(ratio) / SPRT_BOUND, 1)), note.string,
                      sprt == NULL);
    }
    return !atomic_load(&interrupted);
}

static bool record_game(void *context, const Game *game, Error *error)
{
    return record_writer_add(((Watch *)context)->record, game, error);
}

ExitStatus contest_run_watched(const Contest *contest, RecordWriter *record, Scoreboard *board)
{
    Watch watch = {contest, record, progress_start()};
    const ContestWatcher watcher = {show_progress, record != NULL ? record_game : NULL, &watch};
    Error error;
    catch_interrupts();
    allow_many_files();
    const bool ran = contest_run(contest, &watcher, board, &error);
    progress_clear(&watch.progress);
    if (!ran)
        return fail_run(&error);
    const long long played = board->tallies[0].deals;
    const long long planned = schedule_size(&contest->schedule);
    if (played == planned || contest_is_decided(contest, board))
        return STATUS_OK;
    if (contest->sprt != NULL)
        error_set(&error, _("interrupted before the test was decided"));
    else if (contest->schedule.whole_matches)
        error_set(&error, _("interrupted after %lld of %lld matches"), played, planned);
    else
        error_set(&error, _("interrupted after %lld of %lld deals"), played, planned);
    fail_run(&error);
    return STATUS_INTERRUPTED;
}
