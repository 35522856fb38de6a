/* gongzhu-train: the command line of the program that teaches MrZeroTree's networks. */
#include "base/words.h"
#include "core/rules_text.h"
#include "io/flags.h"
#include "io/threads.h"
#include "train/program/measure.h"
#include "train/program/run.h"

#include <cblas.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum { TASK_TRAIN, TASK_MEASURE, TASK_HELP, TASK_VERSION } Task;

typedef struct {
    Task task;
    TrainingPlan plan;
    const char *measured; /* the network file, for TASK_MEASURE */
} Options;

enum { EXIT_USAGE = 2, BATCH_STEP = 32 };
enum { MAX_THREADS = 256, MAX_BATCH = 65536, MAX_DEALS = 1000000, WIDTHS_TEXT_SIZE = 64 };

/* A short run learns most from many games of a small network, and a long one from a larger. */
typedef struct {
    const char *widths;
    double rate;
} Recipe;

static const Recipe SHORT_RUN = {"128,64,64", 0.002};
static const Recipe LONG_RUN = {"384,128,128", 0.001};
/* At the rates above, a trained network first forgets more than a short run teaches it. */
static const double TRAINED_RATE = 0.0003;
enum { SHORT_RUN_MINUTES = 15, SHORT_RUN_GAMES = 1000000 };

enum {
    OUT,
    MINUTES,
    GAMES,
    RULES,
    NARROW,
    RESUME,
    FROM,
    THREADS,
    SEED,
    WIDTHS,
    BATCH,
    RATE,
    REPORT,
    EXAM,
    MEASURE,
    HELP,
    SHOW_VERSION
};

static const FlagTable FLAGS = {{
    [OUT] = {"out", "FILE", "the network to write, beside FILE.checkpoint and FILE.csv"},
    [MINUTES] = {"minutes", "M", "the length of the whole run"},
    [GAMES] = {"games", "N", "or its length in games; on one thread, a seed repeats"},
    [RULES] = {"rules", "RULES",
               "the table to train for; repeat it for several (default: standard)"},
    [NARROW] = {"narrow", NULL, "learn those rules, and none with other teams or exposing"},
    [RESUME] = {"resume", NULL, "go on from FILE.checkpoint, up to the same total length"},
    [FROM] = {"from", "FILE", "start from this network, which --widths may widen"},
    [THREADS] = {"threads", "N", "default: the cores available"},
    [SEED] = {"seed", "N", "default: 1"},
    [WIDTHS] = {"widths", "W,...", "of the hidden layers, in steps of 64 (default: 384,128,128)"},
    [BATCH] = {"batch", "N", "games to one step, in steps of 32 (default: 256)"},
    [RATE] = {"rate", "R", "the highest learning rate (default: 0.001, or 0.0003 with --from)"},
    [REPORT] = {"report", "S", "seconds between checkpoints (default: 30)"},
    [EXAM] = {"exam", "N", "deals against MrGreed at each checkpoint (default: 1000)"},
    [MEASURE] = {"measure", "FILE", "compare a network's integers with floats in OpenBLAS"},
    [HELP] = {"help", NULL, "show this help"},
    [SHOW_VERSION] = {"version", NULL, "show the version"},
}};

static void print_help(void)
{
    puts("Usage: gongzhu-train --out FILE --minutes M [OPTION]...\n"
         "  or:  gongzhu-train --measure FILE\n"
         "Train MrZeroTree's networks from nothing, by playing.\n");
    flags_print(&FLAGS);
    puts("\nA run of up to 15 minutes or 1000000 games defaults to --widths 128,64,64 --rate "
         "0.002.\n"
         "\nExample:\n"
         "  gongzhu-train --out my.net --minutes 5\n"
         "  gongzhu match MrZeroTree:net=my.net MrGreed");
}

static bool read_int(const Flags *flags, int flag, int low, int high, int *value, Error *error)
{
    long long number = *value;
    const bool is_valid = flags_integer(flags, flag, low, high, &number, error);
    *value = (int)number;
    return is_valid;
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
    const int belief_widths[] = {min_int(widths[0], 4 * WIDTH_STEP),
                                 min_int(widths[0], 2 * WIDTH_STEP)};
    plan->shapes[NET_BELIEF] = shape_of(NET_BELIEF, belief_widths, COUNT_OF(belief_widths));
    return (rest == NULL && shape_is_valid(&plan->shapes[NET_POLICY], NET_POLICY, ALL_ROWS)) ||
           error_set(error, "--widths must be 1 to %d multiples of %d up to %d, not \"%.60s\"",
                     MAX_DEPTH, WIDTH_STEP, MAX_WIDTH, text);
}

static bool read_numbers(TrainingPlan *plan, const Flags *flags, Error *error)
{
    const char *widths = flags_last(flags, WIDTHS);
    return flags_positive(flags, MINUTES, 1000000, &plan->minutes, error) &&
           flags_positive(flags, RATE, 1, &plan->rate, error) &&
           flags_positive(flags, REPORT, 1000000, &plan->report_seconds, error) &&
           flags_unsigned(flags, GAMES, &plan->games, error) &&
           flags_unsigned(flags, SEED, &plan->seed, error) &&
           read_int(flags, THREADS, 1, MAX_THREADS, &plan->threads, error) &&
           read_int(flags, EXAM, 2, MAX_DEALS, &plan->evaluation_deals, error) &&
           read_int(flags, BATCH, BATCH_STEP, MAX_BATCH, &plan->batch_games, error) &&
           (plan->batch_games % BATCH_STEP == 0 ||
            error_set(error, "--batch must be a multiple of %d", BATCH_STEP)) &&
           (widths == NULL || read_widths(plan, widths, error));
}

static bool read_rules(GameMix *mix, const Flags *flags, Error *error)
{
    if (flags_nth(flags, RULES, MAX_MIXED_RULES) != NULL)
        return error_set(error, "--rules may be given at most %d times", MAX_MIXED_RULES);
    mix->is_narrow = flags_last(flags, NARROW) != NULL;
    do {
        const char *text = flags_nth(flags, RULES, mix->count);
        Rules *rules = &mix->rules[mix->count++];
        *rules = rules_standard();
        if (text != NULL && !rules_parse(rules, text, error))
            return error_prefix(error, "--rules: ");
    } while (flags_nth(flags, RULES, mix->count) != NULL);
    return true;
}

static Task task_of(const Flags *flags)
{
    return flags_last(flags, HELP) != NULL           ? TASK_HELP
           : flags_last(flags, SHOW_VERSION) != NULL ? TASK_VERSION
           : flags_last(flags, MEASURE) != NULL      ? TASK_MEASURE
                                                     : TASK_TRAIN;
}

/* Fills in what the command line left open. */
static bool follow_recipe(TrainingPlan *plan, Error *error)
{
    const bool is_short = (plan->minutes > 0 && plan->minutes <= SHORT_RUN_MINUTES) ||
                          (plan->games > 0 && plan->games <= SHORT_RUN_GAMES);
    const Recipe *recipe = is_short ? &SHORT_RUN : &LONG_RUN;
    if (plan->rate == 0)
        plan->rate = plan->from != NULL ? TRAINED_RATE : recipe->rate;
    return plan->has_widths || read_widths(plan, recipe->widths, error);
}

/* False on wrong usage. */
static bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    Flags flags;
    if (!flags_parse(&flags, &FLAGS, argc, argv, error))
        return false;
    *options = (Options){.task = task_of(&flags),
                         .measured = flags_last(&flags, MEASURE),
                         .plan = {.out = flags_last(&flags, OUT),
                                  .from = flags_last(&flags, FROM),
                                  .resume = flags_last(&flags, RESUME) != NULL,
                                  .has_widths = flags_last(&flags, WIDTHS) != NULL,
                                  .seed = 1,
                                  .threads = min_int(available_cores(), MAX_THREADS),
                                  .batch_games = 256,
                                  .report_seconds = 30,
                                  .evaluation_deals = 1000,
                                  .cpu = cpu_best_path()}};
    const TrainingPlan *plan = &options->plan;
    if (!read_numbers(&options->plan, &flags, error) ||
        !read_rules(&options->plan.mix, &flags, error))
        return false;
    if (flags.operand_count > 0)
        return error_set(error, "unexpected argument \"%.60s\"", flags.operands[0]);
    if (options->task == TASK_TRAIN &&
        (plan->out == NULL || (plan->minutes == 0 && plan->games == 0)))
        return error_set(error, "both --out and --minutes (or --games) are needed");
    return follow_recipe(&options->plan, error);
}

static bool perform(const Options *options, Error *error)
{
    switch (options->task) {
    case TASK_TRAIN:
        return run_training(&options->plan, error);
    case TASK_MEASURE:
        return measure_network(options->measured, error);
    case TASK_HELP:
        print_help();
        break;
    case TASK_VERSION:
        puts("gongzhu-train " PACKAGE_VERSION);
        break;
    }
    return true;
}

int main(int argc, char **argv)
{
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error)) {
        fprintf(stderr, "gongzhu-train: %s\nTry 'gongzhu-train --help'.\n", error.message);
        return EXIT_USAGE;
    }
    /* Each worker multiplies its own small matrices, which more threads would only slow. */
    openblas_set_num_threads(1);
    if (perform(&options, &error))
        return EXIT_SUCCESS;
    fprintf(stderr, "gongzhu-train: %s\n", error.message);
    return EXIT_FAILURE;
}
