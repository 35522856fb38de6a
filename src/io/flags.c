#include "io/flags.h"

#include "base/i18n.h"
#include "base/words.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long() returns a flag's index plus FIRST_FLAG_CODE, clear of every short option. */
enum { FIRST_FLAG_CODE = 256, FLAG_NAME_SIZE = 64, HELP_COLUMN = 20 };

static void start_getopt(struct option options[MAX_FLAGS + 1], const FlagTable *table)
{
    for (int i = 0; i < MAX_FLAGS; i++) {
        const Flag *flag = &table->rows[i];
        if (flag->name != NULL)
            *options++ =
                (struct option){flag->name, flag->value != NULL ? required_argument : no_argument,
                                NULL, FIRST_FLAG_CODE + i};
    }
    *options = (struct option){0};
    optind = 0;
}

int flags_first_operand(const FlagTable *table, int argc, char **argv)
{
    struct option options[MAX_FLAGS + 1];
    start_getopt(options, table);
    while (getopt_long(argc, argv, "+:", options, NULL) != -1)
        continue;
    return optind;
}

static bool fail_unknown(const struct option options[], const char *word, Error *error)
{
    const char *names[MAX_FLAGS];
    int count = 0;
    for (; options[count].name != NULL; count++)
        names[count] = options[count].name;
    char name[FLAG_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(word, "="), word);
    return error_set(error, _("unknown option %s; did you mean --%s?"), name,
                     word_nearest(name + strspn(name, "-"), names, count));
}

static bool fail_option(const FlagTable *table, const struct option options[], const char *word,
                        Error *error)
{
    if (optopt == 0)
        return fail_unknown(options, word, error);
    if (optopt < FIRST_FLAG_CODE)
        return error_set(error, _("unknown option -%c; options start with two dashes"), optopt);
    const Flag *flag = &table->rows[optopt - FIRST_FLAG_CODE];
    if (flag->value == NULL)
        return error_set(error, _("--%s takes no value"), flag->name);
    return error_set(error, _("--%s needs a value: --%s %s"), flag->name, flag->name, flag->value);
}

/* 0 if there is no such option. */
static int code_of(const struct option *option, const char *name)
{
    while (option->name != NULL && strcmp(option->name, name) != 0)
        option++;
    return option->val;
}

bool flags_parse(Flags *flags, const FlagTable *table, int argc, char **argv, Error *error)
{
    *flags = (Flags){.table = *table};
    struct option options[MAX_FLAGS + 1];
    start_getopt(options, table);
    const int port = code_of(options, "port"); /* is also -p, as in a line for ssh */
    for (int code;
         (code = getopt_long(argc, argv, port != 0 ? ":hp:" : ":h", options, NULL)) != -1;) {
        optopt = code == ':' && optopt == 'p' ? port : optopt;
        if (code == '?' || code == ':')
            return fail_option(table, options, argv[optind - 1], error);
        if (flags->given_count == MAX_GIVEN_FLAGS)
            return error_set(error, _("there are more than %d options"), MAX_GIVEN_FLAGS);
        flags->given[flags->given_count++] = (GivenFlag){(code == 'h'   ? code_of(options, "help")
                                                          : code == 'p' ? port
                                                                        : code) -
                                                             FIRST_FLAG_CODE,
                                                         optarg != NULL ? optarg : ""};
    }
    flags->operands = argv + optind;
    flags->operand_count = argc - optind;
    return true;
}

void flags_print(const FlagTable *table)
{
    for (const Flag *flag = table->rows; flag < table->rows + MAX_FLAGS; flag++) {
        if (flag->name == NULL)
            continue;
        const int width = printf("  --%s %s", flag->name, flag->value != NULL ? flag->value : "");
        const bool fits = width < HELP_COLUMN;
        printf("%s%*s%s\n", fits ? "" : "\n", fits ? HELP_COLUMN - width : HELP_COLUMN, "",
               _(flag->help));
    }
}

const char *flags_nth(const Flags *flags, int flag, int nth)
{
    for (int i = 0; i < flags->given_count; i++)
        if (flags->given[i].flag == flag && nth-- == 0)
            return flags->given[i].value;
    return NULL;
}

const char *flags_last(const Flags *flags, int flag)
{
    for (int i = flags->given_count - 1; i >= 0; i--)
        if (flags->given[i].flag == flag)
            return flags->given[i].value;
    return NULL;
}

bool flags_integer(const Flags *flags, int flag, long long low, long long high, long long *value,
                   Error *error)
{
    const char *text = flags_last(flags, flag);
    return text == NULL || word_to_integer(text, low, high, value) ||
           error_set(error, _("--%s must be a whole number from %lld to %lld, not \"%.60s\""),
                     flags->table.rows[flag].name, low, high, text);
}

bool flags_int(const Flags *flags, int flag, int low, int high, int *value, Error *error)
{
    long long number = *value;
    const bool is_read = flags_integer(flags, flag, low, high, &number, error);
    *value = (int)number;
    return is_read;
}

bool flags_unsigned(const Flags *flags, int flag, uint64_t *value, Error *error)
{
    const char *text = flags_last(flags, flag);
    return text == NULL || word_to_unsigned(text, value) ||
           error_set(error, _("--%s must be a whole number from 0 to %llu, not \"%.60s\""),
                     flags->table.rows[flag].name, (unsigned long long)UINT64_MAX, text);
}

bool flags_positive(const Flags *flags, int flag, int high, double *value, Error *error)
{
    const char *text = flags_last(flags, flag);
    if (text == NULL)
        return true;
    char *end = NULL;
    *value = strtod(text, &end);
    return (*end == '\0' && *value > 0 && *value <= high) ||
           error_set(error, _("--%s must be above 0 and at most %d, not \"%.60s\""),
                     flags->table.rows[flag].name, high, text);
}
