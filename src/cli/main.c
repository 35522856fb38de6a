/* The gongzhu program: it finds the command, gives it a context, and runs it. */
#include "base/words.h"
#include "cli/friends/guest_seat.h"
#include "cli/shared/command.h"
#include "config/language.h"
#include "config/settings_loader.h"
#include "io/threads.h"
#include "net/ssh/door.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* In the order of --help. */
static const struct {
    const Command *command;
    const char *heading; /* of the group that it starts */
} COMMANDS[] = {
    {&CMD_PLAY, N_("To play:")},
    {.command = &CMD_MENU},
    {.command = &CMD_DAILY},
    {.command = &CMD_LADDER},
    {&CMD_HOST, N_("With friends:")},
    {.command = &CMD_JOIN},
    {.command = &CMD_SERVE},
    {&CMD_LEARN, N_("To improve:")},
    {.command = &CMD_PUZZLES},
    {.command = &CMD_REPLAY},
    {.command = &CMD_ANALYZE},
    {.command = &CMD_STATS},
    {&CMD_PAD, N_("With real cards:")},
    {.command = &CMD_SCORE},
    {&CMD_RULES, N_("Rules and settings:")},
    {.command = &CMD_CONFIG},
    {&CMD_MATCH, N_("For those who write bots:")},
    {.command = &CMD_RATE},
    {.command = &CMD_MERGE},
    {.command = &CMD_DEAL},
    {.command = &CMD_ENGINE},
    {.command = &CMD_BENCH},
};

enum { COMMAND_COUNT = COUNT_OF(COMMANDS) };

_Static_assert((int)FLAG_SLOTS <= MAX_FLAGS, "the flags fit a table");

typedef struct {
    Flag flag;
    unsigned needs; /* the SharedOption that a command must take */
} Shared;

static const Shared SHARED[FLAG_SLOTS - SHARED_CONFIG] = {
    {{"config", "FILE", N_("read FILE instead of ~/.gongzhurc (/dev/null for none)")}, 0},
    {{"rules", "RULES", N_("PRESET[,KEY=VALUE...], or KEY=VALUE to change one rule")}, TAKES_RULES},
    {{"seed", "N", N_("the same seed gives the same output")}, TAKES_SEED},
    {{"threads", "N", N_("how many threads to use (default: one for each core)")}, TAKES_THREADS},
    {{"json", NULL, N_("print one JSON object a line")}, TAKES_JSON},
    {{"help", NULL, N_("show this help")}, 0},
    {{"version", NULL, N_("show the version")}, 0},
};

static FlagTable flags_of(const Flag *own, unsigned takes)
{
    FlagTable table = {0};
    if (own != NULL)
        memcpy(table.rows, own, MAX_COMMAND_FLAGS * sizeof *own);
    for (int i = 0; i < COUNT_OF(SHARED); i++)
        if ((SHARED[i].needs & ~takes) == 0)
            table.rows[SHARED_CONFIG + i] = SHARED[i].flag;
    return table;
}

/* Options may stand anywhere, so the command is the first word that is none. */
static bool parse(Context *context, int argc, char **argv, Error *error)
{
    FlagTable table = flags_of(NULL, TAKES_ALL);
    const int word = flags_first_operand(&table, argc, argv);
    const char *names[COMMAND_COUNT];
    for (int i = 0; i < COMMAND_COUNT; i++)
        names[i] = COMMANDS[i].command->name;
    const int index = word < argc ? word_choose(argv[word], names, COMMAND_COUNT, error) : 0;
    if (index < 0)
        return error_prefix(error, _("unknown command "));
    context->command = word < argc ? COMMANDS[index].command : &CMD_MENU;
    context->command_named = word < argc;
    if (word < argc)
        memmove(&argv[word], &argv[word + 1], (size_t)(argc-- - word) * sizeof *argv);
    table = flags_of(context->command->flags, context->command->takes);
    return flags_parse(&context->flags, &table, argc, argv, error);
}

static void print_players(void)
{
    printf(_("A PLAYER is a strength from %d to %d or its name, such as Fox; a profile of\n"
             "~/.gongzhurc; exec:COMMAND; human; or one of these, as in MrGreed:samples=40:\n"),
           MIN_STRENGTH, MAX_STRENGTH);
    for (int i = 0; i < family_count(); i++)
        printf("  %-11s %s\n", family_at(i)->name, _(family_at(i)->summary));
}

static void print_overview(void)
{
    puts(_("Usage: gongzhu [COMMAND] [OPTION...]\n"
           "Gongzhu (Chinese Hearts) in the terminal. With no command, it opens the menu."));
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (COMMANDS[i].heading != NULL)
            printf("\n%s\n", _(COMMANDS[i].heading));
        printf("  %-9s %s\n", COMMANDS[i].command->name, _(COMMANDS[i].command->summary));
    }
    printf("\n%s\n", _("Options, where they apply:"));
    const FlagTable shared = flags_of(NULL, TAKES_ALL);
    flags_print(&shared);
    putchar('\n');
    print_players();
    printf("\n%s\n",
           _("'gongzhu COMMAND --help' has an example. See also gongzhu(6) and gongzhurc(5)."));
}

static void print_help(const Command *command)
{
    printf(_("Usage: gongzhu %s [OPTION...]"), command->name);
    if (command->operands != NULL)
        printf(" %s", command->operands);
    printf("\n%s\n", _(command->summary));
    if (command->details != NULL)
        printf("\n%s\n", _(command->details));
    printf("\n%s\n", _("Options:"));
    const FlagTable table = flags_of(command->flags, command->takes);
    flags_print(&table);
    printf("\n%s\n  %s\n", _("Example:"), command->example);
}

static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const Rng moment = rng_branch(rng_seeded((uint64_t)now.tv_sec), (uint64_t)now.tv_nsec);
    return rng_branch(moment, (uint64_t)getpid()).state % PICKED_SEED_LIMIT;
}

static bool check_operands(const Command *command, const Flags *flags, Error *error)
{
    if (flags->operand_count < command->min_operands)
        return error_set(error, _("%s needs %s"), command->name, command->operands);
    if (command->max_operands != ANY_NUMBER && flags->operand_count > command->max_operands)
        return error_set(error, _("unexpected argument \"%.60s\""),
                         flags->operands[command->max_operands]);
    return true;
}

static bool read_shared_flags(Context *context, Error *error)
{
    const Flags *flags = &context->flags;
    context->seed = fresh_seed();
    context->seed_given = flags_have(flags, SHARED_SEED);
    context->rules_given = flags_have(flags, SHARED_RULES);
    context->json = flags_have(flags, SHARED_JSON);
    context->threads = min_int(available_cores(), MAX_THREADS);
    return flags_unsigned(flags, SHARED_SEED, &context->seed, error) &&
           flags_int(flags, SHARED_THREADS, 1, MAX_THREADS, &context->threads, error);
}

static ExitStatus run(Context *context)
{
    const Command *command = context->command;
    Problems problems = problems_printed();
    char data[PATH_MAX];
    Error error;
    if (!check_operands(command, &context->flags, &error) || !read_shared_flags(context, &error))
        return fail_usage(context, &error);
    if (command->own_settings && !settings_load_built_in(&context->settings, &problems))
        return STATUS_FAILED;
    context->profiles = settings_profiles(&context->settings);
    const ExitStatus status = command->own_settings ? STATUS_OK : context_load_settings(context);
    if (status != STATUS_OK)
        return status;
    context->resources = player_resources_new(install_data_dir(data), cpu_best_path(), &error);
    return context->resources != NULL ? command->run(context) : fail_run(&error);
}

static ExitStatus dispatch(Context *context, int argc, char **argv)
{
    const Flags *flags = &context->flags;
    Error error;
    if (!parse(context, argc, argv, &error))
        return fail_usage(context, &error);
    if (flags_have(flags, SHARED_CONFIG))
        language_follow_file(flags_last(flags, SHARED_CONFIG));
    const bool wants_help = flags_have(flags, SHARED_HELP);
    if (wants_help && context->command_named)
        print_help(context->command);
    else if (wants_help)
        print_overview();
    else if (flags_have(flags, SHARED_VERSION))
        puts(PACKAGE_STRING);
    else
        return run(context);
    return STATUS_OK;
}

static ExitStatus finish_output(ExitStatus status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    Error error;
    error_set(&error, _("cannot write the output: %s"), strerror(errno));
    return fail_run(&error);
}

static int program(int argc, char **argv)
{
    char folder[PATH_MAX];
    if (argc == 2 && strcmp(argv[1], DOOR_FLAG) == 0 && !isatty(STDIN_FILENO))
        return guest_seat_run_door();
    language_start(install_locale_dir(folder));
    language_follow_file(NULL); /* for the help, and for mistakes in the arguments or the file */
    signal(SIGXFSZ, SIG_IGN);   /* a file past its size limit is a failed write, like a full disk */
    Context context = {0};
    const ExitStatus status = dispatch(&context, argc, argv);
    player_resources_free(context.resources);
    settings_free(&context.settings);
    return (int)finish_output(status);
}

int main(int argc, char **argv)
{
    return thread_run_main(program, argc, argv);
}
