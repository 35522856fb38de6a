#include "cli/command.h"

#include "base/i18n.h"
#include "base/words.h"

#define COMMAND_ADDRESS(name) &(name),
static const Command *const COMMANDS[] = {COMMAND_LIST(COMMAND_ADDRESS)};

/* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers */
enum { COMMAND_COUNT = COUNT_OF(COMMANDS) };

int command_count(void)
{
    return COMMAND_COUNT;
}

const Command *command_at(int index)
{
    return COMMANDS[index];
}

const Command *command_find(const char *name, Error *error)
{
    const char *names[COMMAND_COUNT];
    for (int i = 0; i < COMMAND_COUNT; i++)
        names[i] = COMMANDS[i]->name;
    const int index = word_choose(name, names, COMMAND_COUNT, error);
    if (index >= 0)
        return COMMANDS[index];
    error_prefix(error, _("unknown command "));
    return NULL;
}
