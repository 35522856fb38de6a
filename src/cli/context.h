/* What a command is given to run with, and how it reads its flags and reports a failure. */
#ifndef GONGZHU_CLI_CONTEXT_H
#define GONGZHU_CLI_CONTEXT_H

#include "cli/arguments.h"
#include "record/record.h"

enum { MAX_THREADS = 1024 };

struct Context {
    const Arguments *arguments;
    char *const *operands; /* as many as the Command allows */
    int operand_count;
    Settings settings; /* with --rules applied */
    Profiles profiles;
    PlayerResources *resources;
    uint64_t seed; /* a fresh one, short enough to type, unless --seed was given */
    int threads;
    bool seed_given;
    bool rules_given;
    bool json;
};

/* Reads the shared options and the settings, and says what is wrong. Close it either way. */
ExitStatus context_open(Context *context, const Arguments *arguments);
void context_close(Context *context);

/* Reads the configuration for a command that has `own_settings`, and says what is wrong. */
ExitStatus context_load_settings(Context *context);

/* record_read(), where an arena record takes the standard rules as --rules changes them. */
bool context_read_record(const Context *context, const char *path, Record *record,
                         Problems *problems);

/* `flag` is an index into the command's flags. These give the last value, and the `nth` from 0 of
 * a flag that may be repeated: NULL if it was not given, and empty if it takes no value. */
const char *context_flag(const Context *context, int flag);
const char *context_nth_flag(const Context *context, int flag, int nth);

/* Leaves `value` as it is if the flag was not given. */
bool context_integer(const Context *context, int flag, long long low, long long high,
                     long long *value, Error *error);

/* These print the error on standard error, for `return fail_...(...)`. */
ExitStatus fail_usage(const Context *context, const Error *error);
ExitStatus fail_run(const Error *error);
ExitStatus fail_file(const Error *error); /* the message starts with the file's name */
ExitStatus fail_no_memory(void);

/* Problems that are printed on standard error as they are found. */
Problems problems_printed(void);

#endif
