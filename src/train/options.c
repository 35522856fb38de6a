#include "train/options.h"

#include "core/words.h"
#include "train/round.h"

#include <getopt.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_THREADS = 256,
    MAX_BATCH = 65536,
    MAX_EVALUATION_DEALS = 1000000,
    WIDTHS_TEXT_SIZE = 64
};

/* A short run learns most from many games of a small network, and a long one from a larger. */
typedef struct {
    const char *widths;
    double rate;
} Recipe;

static const Recipe SHORT_RUN = {"128,64,64", 0.002};
static const Recipe LONG_RUN = {"384,128,128", 0.001};
enum { SHORT_RUN_MINUTES = 15, SHORT_RUN_GAMES = 1000000 };

static const char HELP[] =
    "Usage: gongzhu-train --out FILE --minutes M [OPTION]...\n"
    "  or:  gongzhu-train --measure FILE\n"
    "Train MrZeroTree's networks from nothing, by playing.\n"
    "\n"
    "  --out FILE       the network to write, beside FILE.checkpoint and FILE.csv\n"
    "  --minutes M      the length of the whole run\n"
    "  --games N        or its length in games; on one thread, a seed then repeats exactly\n"
    "  --resume         go on from FILE.checkpoint, up to the same total length\n"
    "  --from FILE      start from this network and its widths, not from nothing\n"
    "  --threads N      default: the cores available\n"
    "  --seed N         default: 1\n"
    "  --widths W,...   of the hidden layers, in steps of 64 (default: 384,128,128)\n"
    "  --batch N        games to one step, in steps of 32 (default: 64)\n"
    "  --rate R         the highest learning rate (default: 0.001)\n"
    "  --report S       seconds between checkpoints and points of the curve (default: 30)\n"
    "  --exam N         deals against MrGreed for each point (default: 1000)\n"
    "  --measure FILE   compare a network's integer inference with floats in OpenBLAS\n"
    "  --help, --version\n"
    "\n"
    "A run of up to 15 minutes or 1000000 games defaults to --widths 128,64,64 --rate 0.002.\n"
    "\n"
    "Example:\n"
    "  gongzhu-train --out my.net --minutes 5\n"
    "  gongzhu match MrZeroTree:net=my.net MrGreed\n";

static const struct option LONG_OPTIONS[] = {
    {"out", required_argument, NULL, 'o'},     {"minutes", required_argument, NULL, 'm'},
    {"games", required_argument, NULL, 'g'},   {"resume", no_argument, NULL, 'r'},
    {"from", required_argument, NULL, 'f'},    {"threads", required_argument, NULL, 't'},
    {"seed", required_argument, NULL, 's'},    {"widths", required_argument, NULL, 'w'},
    {"batch", required_argument, NULL, 'b'},   {"rate", required_argument, NULL, 'l'},
    {"report", required_argument, NULL, 'p'},  {"exam", required_argument, NULL, 'e'},
    {"measure", required_argument, NULL, 'M'}, {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},       {NULL, 0, NULL, 0},
};

void options_print_help(void)
{
    fputs(HELP, stdout);
}

static bool read_int(int *out, const char *flag, int low, int high, Error *error)
{
    long long number = 0;
    if (!word_to_integer(optarg, low, high, &number))
        return error_set(error, "%s must be a whole number from %d to %d, not \"%.60s\"", flag, low,
                         high, optarg);
    *out = (int)number;
    return true;
}

static bool read_count(uint64_t *out, const char *flag, Error *error)
{
    return word_to_unsigned(optarg, out) ||
           error_set(error, "%s must be a whole number, not \"%.60s\"", flag, optarg);
}

static bool read_positive(double *out, const char *flag, double high, Error *error)
{
    char *end = NULL;
    *out = strtod(optarg, &end);
    return (*end == '\0' && *out > 0 && *out <= high) ||
           error_set(error, "%s must be a number above 0 and up to %.0f, not \"%.60s\"", flag, high,
                     optarg);
}

static bool read_widths(TrainingPlan *plan, const char *text, Error *error)
{
    char copy[WIDTHS_TEXT_SIZE];
    snprintf(copy, sizeof copy, "%s", text);
    char *rest = copy;
    int widths[MAX_DEPTH] = {0};
    int depth = 0;
    for (long long width = 0; depth < MAX_DEPTH && rest != NULL; depth++)
        widths[depth] =
            word_to_integer(word_split(&rest, ","), 0, MAX_WIDTH, &width) ? (int)width : 0;
    plan->shapes[NET_POLICY] = shape_of(NET_POLICY, widths, depth);
    plan->shapes[NET_CRITIC] = shape_of(NET_CRITIC, widths, depth);
    /* The belief network only steers the drawing of scenarios, so it can be small. */
    const int belief_widths[] = {min_int(widths[0], 2 * WIDTH_STEP),
                                 min_int(widths[0], 2 * WIDTH_STEP)};
    plan->shapes[NET_BELIEF] = shape_of(NET_BELIEF, belief_widths, COUNT_OF(belief_widths));
    return (rest == NULL && shape_is_valid(&plan->shapes[NET_POLICY], NET_POLICY)) ||
           error_set(error, "--widths must be 1 to %d multiples of %d up to %d, not \"%.60s\"",
                     MAX_DEPTH, WIDTH_STEP, MAX_WIDTH, text);
}

static bool read_number(TrainingPlan *plan, int code, Error *error)
{
    switch (code) {
    case 'm':
        return read_positive(&plan->minutes, "--minutes", 1e6, error);
    case 'l':
        return read_positive(&plan->rate, "--rate", 1, error);
    case 'p':
        return read_positive(&plan->report_seconds, "--report", 1e6, error);
    case 'g':
        return read_count(&plan->games, "--games", error);
    case 's':
        return read_count(&plan->seed, "--seed", error);
    case 't':
        return read_int(&plan->threads, "--threads", 1, MAX_THREADS, error);
    case 'e':
        return read_int(&plan->evaluation_deals, "--exam", 2, MAX_EVALUATION_DEALS, error);
    case 'b':
        return read_int(&plan->batch_games, "--batch", ROUND_GAMES, MAX_BATCH, error) &&
               (plan->batch_games % ROUND_GAMES == 0 ||
                error_set(error, "--batch must be a multiple of %d", ROUND_GAMES));
    default:
        return read_widths(plan, optarg, error);
    }
}

static bool read_option(Options *options, int code, const char *word, Error *error)
{
    switch (code) {
    case 'o':
        options->plan.out = optarg;
        return true;
    case 'f':
        options->plan.from = optarg;
        return true;
    case 'r':
        options->plan.resume = true;
        return true;
    case 'h':
        options->task = TASK_HELP;
        return true;
    case 'v':
        options->task = TASK_VERSION;
        return true;
    case 'M':
        options->task = TASK_MEASURE;
        options->measured = optarg;
        return true;
    case ':':
        return error_set(error, "%.60s needs a value", word);
    case '?':
        return error_set(error, "unknown option \"%.60s\"", word);
    default:
        return read_number(&options->plan, code, error);
    }
}

static int cores_available(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? min_int(CPU_COUNT(&cores), MAX_THREADS)
                                                           : 1;
}

/* Fills in what the command line left open. */
static bool follow_recipe(TrainingPlan *plan, Error *error)
{
    const bool is_short = (plan->minutes > 0 && plan->minutes <= SHORT_RUN_MINUTES) ||
                          (plan->games > 0 && plan->games <= SHORT_RUN_GAMES);
    const Recipe *recipe = is_short ? &SHORT_RUN : &LONG_RUN;
    if (plan->rate == 0)
        plan->rate = recipe->rate;
    return plan->shapes[NET_POLICY].depth > 0 || read_widths(plan, recipe->widths, error);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){.plan = {.seed = 1,
                                  .threads = cores_available(),
                                  .batch_games = 64,
                                  .report_seconds = 30,
                                  .evaluation_deals = 1000,
                                  .cpu = cpu_best_path()}};
    const TrainingPlan *plan = &options->plan;
    for (int code; (code = getopt_long(argc, argv, ":", LONG_OPTIONS, NULL)) != -1;)
        if (!read_option(options, code, argv[optind - 1], error))
            return false;
    if (optind < argc)
        return error_set(error, "unexpected argument \"%.60s\"", argv[optind]);
    if (options->task == TASK_TRAIN &&
        (plan->out == NULL || (plan->minutes == 0 && plan->games == 0)))
        return error_set(error, "both --out and --minutes (or --games) are needed");
    if (plan->from != NULL && plan->shapes[NET_POLICY].depth > 0)
        return error_set(error, "--widths cannot go with --from, whose network has its own");
    return follow_recipe(&options->plan, error);
}
