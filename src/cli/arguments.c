#include "cli/arguments.h"

#include "base/i18n.h"

#include <string.h>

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

FlagTable command_flags(const Command *command)
{
    FlagTable table = {0};
    for (int i = 0; i < command->flag_count; i++)
        table.rows[i] = command->flags[i];
    for (int i = 0; i < COUNT_OF(SHARED); i++)
        if ((SHARED[i].needs & ~command->takes) == 0)
            table.rows[SHARED_CONFIG + i] = SHARED[i].flag;
    return table;
}

bool arguments_parse(Arguments *arguments, int argc, char **argv, Error *error)
{
    *arguments = (Arguments){.command = command_at(0)};
    Command any = *command_at(0);
    any.takes = TAKES_ALL;
    FlagTable table = command_flags(&any);
    const int word = flags_first_operand(&table, argc, argv);
    if (word < argc) {
        const Command *command = command_find(argv[word], error);
        if (command == NULL)
            return false;
        arguments->command = command;
        arguments->command_named = true;
        memmove(&argv[word], &argv[word + 1], (size_t)(argc - word) * sizeof *argv);
        argc--;
    }
    table = command_flags(arguments->command);
    return flags_parse(&arguments->flags, &table, argc, argv, error);
}
