/* The command line, split into a command, its flags and its operands. Options may stand anywhere.
 * An Arguments borrows the strings of argv. */
#ifndef GONGZHU_CLI_ARGUMENTS_H
#define GONGZHU_CLI_ARGUMENTS_H

#include "cli/command.h"

enum { MAX_GIVEN_FLAGS = 128 };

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
    int flag;
    const char *value; /* empty for a flag that takes none */
} GivenFlag;

typedef struct {
    const Command *command;
    bool command_named;
    GivenFlag given[MAX_GIVEN_FLAGS];
    int given_count;
    char **operands;
    int operand_count;
} Arguments;

/* On failure, `command` is still the best guess. */
bool arguments_parse(Arguments *arguments, int argc, char **argv, Error *error);

/* The value given the `nth` time, from 0, or the last time; NULL if there was none. */
const char *arguments_nth(const Arguments *arguments, int flag, int nth);
const char *arguments_last(const Arguments *arguments, int flag);

/* A command's own flag or a shared one; NULL if the command does not take it. */
const Flag *command_flag(const Command *command, int flag);

#endif
