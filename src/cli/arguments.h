/* The command line, split into a command, its flags and its operands. Options may stand anywhere.
 * An Arguments borrows the strings of argv. */
#ifndef GONGZHU_CLI_ARGUMENTS_H
#define GONGZHU_CLI_ARGUMENTS_H

#include "cli/command.h"

/* These are numbered on from a command's own flags. */
typedef enum {
    SHARED_CONFIG = MAX_COMMAND_FLAGS,
    SHARED_RULES,
    SHARED_SEED,
    SHARED_THREADS,
    SHARED_JSON,
    SHARED_HELP,
    SHARED_VERSION,
    FLAG_SLOTS
} SharedFlag;

typedef struct {
    const Command *command;
    bool command_named;
    Flags flags;
} Arguments;

/* On failure, `command` is still the best guess. */
bool arguments_parse(Arguments *arguments, int argc, char **argv, Error *error);

/* A command's own flags, and the shared ones that it takes. */
FlagTable command_flags(const Command *command);

#endif
