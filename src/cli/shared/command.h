/* A command, what it is given to run with, and how it reads its flags and reports a failure.
 * A new one is a file cmd_NAME.c that defines a Command, which is named here and in main.c; its
 * flags are then parsed, and its --help written, from that description. */
#ifndef GONGZHU_CLI_SHARED_COMMAND_H
#define GONGZHU_CLI_SHARED_COMMAND_H

#include "base/i18n.h"
#include "io/flags.h"
#include "session/start.h"

#include <limits.h>
#include <stdio.h>

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE, STATUS_INTERRUPTED = 130 } ExitStatus;

/* The shared options that a command takes. All take --config, --help and --version. */
typedef enum {
    TAKES_RULES = 1 << 0,
    TAKES_SEED = 1 << 1,
    TAKES_THREADS = 1 << 2,
    TAKES_JSON = 1 << 3,
    TAKES_ALL = TAKES_RULES | TAKES_SEED | TAKES_THREADS | TAKES_JSON,
} SharedOption;

enum { MAX_COMMAND_FLAGS = 16, ANY_NUMBER = -1, MAX_THREADS = 1024 };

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

/* The row of a command that can do without the screen. */
#define PLAIN_FLAG                                                                                 \
    {                                                                                              \
        "plain", NULL, N_("play line by line, for screen readers and dumb terminals")              \
    }

typedef struct Context Context;

typedef struct {
    const char *name;
    const char *operands; /* for the usage line, such as "[FILE]"; NULL if none */
    const char *summary;  /* one short line, marked with N_() */
    const char *details;  /* lines for the command's own --help, marked with N_(); may be NULL */
    const char *example;  /* a whole command line */
    const Flag *flags;    /* MAX_COMMAND_FLAGS rows; NULL if it has none */
    unsigned takes;       /* SharedOption bits */
    int min_operands;
    int max_operands;  /* or ANY_NUMBER */
    bool on_screen;    /* the choices remembered from the screen apply */
    bool own_settings; /* the configuration is not read for it, unless it asks */
    ExitStatus (*run)(Context *context);
} Command;

extern const Command CMD_MENU, CMD_PLAY, CMD_LEARN, CMD_HOST, CMD_JOIN, CMD_SERVE, CMD_DAILY,
    CMD_LADDER, CMD_PUZZLES, CMD_REPLAY, CMD_ANALYZE, CMD_STATS, CMD_RULES, CMD_SCORE, CMD_PAD,
    CMD_DEAL, CMD_CONFIG, CMD_MATCH, CMD_MERGE, CMD_RATE, CMD_ENGINE, CMD_BENCH;

struct Context {
    const Command *command;
    bool command_named;
    Flags flags;       /* its own by their index; with as many operands as the Command allows */
    Settings settings; /* with --rules applied */
    Profiles profiles;
    PlayerResources *resources;
    uint64_t seed; /* a fresh one, short enough to type, unless --seed was given */
    int threads;
    bool seed_given;
    bool rules_given;
    bool json;
};

Home context_home(const Context *context);

/* Reads the configuration for a command that has `own_settings`, and says what is wrong. */
ExitStatus context_load_settings(Context *context);

/* record_read(), where an arena record takes the standard rules as --rules changes them. */
bool context_read_record(const Context *context, const char *path, Record *record,
                         Problems *problems);

/* As flags_int(), for a strength by its number or its name. */
bool flags_strength(const Flags *flags, int flag, int *strength, Error *error);

/* These print the error on standard error, for `return fail_...(...)`. */
ExitStatus fail_usage(const Context *context, const Error *error);
ExitStatus fail_run(const Error *error);
ExitStatus fail_file(const Error *error); /* the message starts with the file's name */
ExitStatus fail_no_memory(void);

/* STATUS_OK, or else fail_run(). */
ExitStatus status_of(bool has_run, const Error *error);

/* Problems that are printed on standard error as they are found. */
Problems problems_printed(void);

/* Where the program's own files are: beside it in a build tree, or where they were installed. */
const char *install_data_dir(char out[PATH_MAX]);
const char *install_locale_dir(char out[PATH_MAX]);

#endif
