#include "cli/arguments.h"

#include "core/i18n.h"
#include "core/words.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

/* getopt_long() returns a flag's number plus this, clear of every short option. */
enum { FIRST_FLAG_CODE = 256, FLAG_NAME_SIZE = 64 };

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

const Flag *command_flag(const Command *command, int flag)
{
    if (flag < SHARED_CONFIG)
        return flag < command->flag_count ? &command->flags[flag] : NULL;
    const Shared *shared = &SHARED[flag - SHARED_CONFIG];
    return (shared->needs & ~command->takes) == 0 ? &shared->flag : NULL;
}

static void list_options(struct option options[FLAG_SLOTS + 1], const Command *command)
{
    for (int i = 0; i < FLAG_SLOTS; i++) {
        const Flag *flag = command_flag(command, i);
        if (flag != NULL)
            *options++ =
                (struct option){flag->name, flag->value != NULL ? required_argument : no_argument,
                                NULL, FIRST_FLAG_CODE + i};
    }
    *options = (struct option){0};
}

/* The index in argv of the first word that is neither an option nor an option's value. */
static int find_command_word(int argc, char **argv)
{
    Command any = *command_at(0);
    any.takes = TAKES_ALL;
    struct option options[FLAG_SLOTS + 1];
    list_options(options, &any);
    optind = 0;
    while (getopt_long(argc, argv, "+:", options, NULL) != -1)
        continue;
    return optind;
}

static bool fail_unknown(const struct option options[], const char *word, Error *error)
{
    const char *names[FLAG_SLOTS];
    int count = 0;
    for (; options[count].name != NULL; count++)
        names[count] = options[count].name;
    char name[FLAG_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    return error_set(error, _("unknown option %s; did you mean --%s?"), name,
                     word_nearest(name + strspn(name, "-"), names, count));
}

static bool fail_option(const Command *command, const struct option options[], const char *word,
                        Error *error)
{
    if (optopt == 0)
        return fail_unknown(options, word, error);
    if (optopt < FIRST_FLAG_CODE)
        return error_set(error, _("unknown option -%c; options start with two dashes"), optopt);
    const Flag *flag = command_flag(command, optopt - FIRST_FLAG_CODE);
    if (flag->value == NULL)
        return error_set(error, _("--%s takes no value"), flag->name);
    return error_set(error, _("--%s needs a value: --%s %s"), flag->name, flag->name, flag->value);
}

static bool parse_flags(Arguments *arguments, int argc, char **argv, Error *error)
{
    struct option options[FLAG_SLOTS + 1];
    list_options(options, arguments->command);
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (code == '?' || code == ':')
            return fail_option(arguments->command, options, argv[optind - 1], error);
        if (arguments->given_count == MAX_GIVEN_FLAGS)
            return error_set(error, _("there are more than %d options"), MAX_GIVEN_FLAGS);
        arguments->given[arguments->given_count++] = (GivenFlag){
            code == 'h' ? SHARED_HELP : code - FIRST_FLAG_CODE, optarg != NULL ? optarg : ""};
    }
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    return true;
}

bool arguments_parse(Arguments *arguments, int argc, char **argv, Error *error)
{
    *arguments = (Arguments){.command = command_at(0)};
    const int word = find_command_word(argc, argv);
    if (word < argc) {
        const Command *command = command_find(argv[word], error);
        if (command == NULL)
            return false;
        arguments->command = command;
        arguments->command_named = true;
        memmove(&argv[word], &argv[word + 1], (size_t)(argc - word) * sizeof *argv);
        argc--;
    }
    return parse_flags(arguments, argc, argv, error);
}

const char *arguments_nth(const Arguments *arguments, int flag, int nth)
{
    for (int i = 0; i < arguments->given_count; i++)
        if (arguments->given[i].flag == flag && nth-- == 0)
            return arguments->given[i].value;
    return NULL;
}

const char *arguments_last(const Arguments *arguments, int flag)
{
    for (int i = arguments->given_count - 1; i >= 0; i--)
        if (arguments->given[i].flag == flag)
            return arguments->given[i].value;
    return NULL;
}
