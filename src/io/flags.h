/* A command line, read by a table of long options from which --help is written too. A flag is
 * known by its index in the table. Options may stand anywhere, and -h is short for --help. */
#ifndef GONGZHU_IO_FLAGS_H
#define GONGZHU_IO_FLAGS_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { MAX_FLAGS = 48, MAX_GIVEN_FLAGS = 128 };

typedef struct {
    const char *name;  /* without the dashes; NULL in a row that is not in use */
    const char *value; /* what it takes, such as "FILE"; NULL if nothing */
    const char *help;  /* marked with N_(), if it is to be translated */
} Flag;

typedef struct {
    Flag rows[MAX_FLAGS];
} FlagTable;

typedef struct {
    int flag;
    const char *value;
} GivenFlag;

/* It borrows the strings of argv. */
typedef struct {
    FlagTable table;
    GivenFlag given[MAX_GIVEN_FLAGS];
    int given_count;
    char **operands;
    int operand_count;
} Flags;

/* The table must have a row named "help". */
bool flags_parse(Flags *flags, const FlagTable *table, int argc, char **argv, Error *error);

/* The index in argv of the first word that is neither an option nor an option's value. */
int flags_first_operand(const FlagTable *table, int argc, char **argv);

/* The lines of --help, on standard output. */
void flags_print(const FlagTable *table);

/* The value given the `nth` time, from 0, or the last time: NULL if there was none, and empty for
 * a flag that takes none. */
const char *flags_nth(const Flags *flags, int flag, int nth);
const char *flags_last(const Flags *flags, int flag);

static inline bool flags_have(const Flags *flags, int flag)
{
    return flags_last(flags, flag) != NULL;
}

/* These read the last value, and leave `value` as it is if there was none. */
bool flags_integer(const Flags *flags, int flag, long long low, long long high, long long *value,
                   Error *error);
bool flags_int(const Flags *flags, int flag, int low, int high, int *value, Error *error);
bool flags_unsigned(const Flags *flags, int flag, uint64_t *value, Error *error);
bool flags_positive(const Flags *flags, int flag, int high, double *value, Error *error);

#endif
