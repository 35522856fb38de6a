/* The commands. A new one is a file cmd_NAME.c that defines a Command, and a line in COMMAND_LIST;
 * its flags are then parsed, and its --help written, from that description. */
#ifndef GONGZHU_CLI_COMMAND_H
#define GONGZHU_CLI_COMMAND_H

#include "io/flags.h"

/* In the order of --help. The first runs when no command is named. */
/* clang-format off */
#define COMMAND_LIST(X) \
    X(CMD_MENU) \
    X(CMD_PLAY) \
    X(CMD_LEARN) \
    X(CMD_HOST) \
    X(CMD_JOIN) \
    X(CMD_SERVE) \
    X(CMD_DAILY) \
    X(CMD_LADDER) \
    X(CMD_PUZZLES) \
    X(CMD_REPLAY) \
    X(CMD_ANALYZE) \
    X(CMD_STATS) \
    X(CMD_RULES) \
    X(CMD_SCORE) \
    X(CMD_PAD) \
    X(CMD_DEAL) \
    X(CMD_CONFIG) \
    X(CMD_MATCH) \
    X(CMD_MERGE) \
    X(CMD_RATE) \
    X(CMD_ENGINE) \
    X(CMD_BENCH) \
    /* end */
/* clang-format on */

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE, STATUS_INTERRUPTED = 130 } ExitStatus;

/* The shared options that a command takes. All take --config, --help and --version. */
typedef enum {
    TAKES_RULES = 1 << 0,
    TAKES_SEED = 1 << 1,
    TAKES_THREADS = 1 << 2,
    TAKES_JSON = 1 << 3,
    TAKES_ALL = TAKES_RULES | TAKES_SEED | TAKES_THREADS | TAKES_JSON,
} SharedOption;

enum { MAX_COMMAND_FLAGS = 16, ANY_NUMBER = -1 };

typedef struct Context Context;

typedef struct {
    const char *name;
    const char *operands; /* for the usage line, such as "[FILE]"; NULL if none */
    const char *summary;  /* one short line, marked with N_() */
    const char *details;  /* lines for the command's own --help, marked with N_(); may be NULL */
    const char *example;  /* a whole command line */
    const Flag *flags;
    int flag_count;
    unsigned takes; /* SharedOption bits */
    int min_operands;
    int max_operands;  /* or ANY_NUMBER */
    bool on_screen;    /* the choices remembered from the screen apply */
    bool own_settings; /* the configuration is not read for it, unless it asks */
    ExitStatus (*run)(Context *context);
} Command;

#define DECLARE_COMMAND(name) extern const Command name;
COMMAND_LIST(DECLARE_COMMAND)
#undef DECLARE_COMMAND

int command_count(void);
const Command *command_at(int index);

/* NULL, with an error that names the nearest, if there is none. */
const Command *command_find(const char *name, Error *error);

#endif
