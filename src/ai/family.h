/* The built-in AIs. A new one is a file that defines a Family, and a line in FAMILY_LIST; its
 * name, parameters, ranges and help then reach the flags, the configuration and the screens. */
#ifndef GONGZHU_AI_FAMILY_H
#define GONGZHU_AI_FAMILY_H

#include "ai/player.h"
#include "ai/player_resources.h"

#define FAMILY_LIST(X) X(MR_RANDOM) X(MR_IF) X(MR_GREED) X(MR_RAND_TREE) X(MR_ZERO_TREE)

enum { MAX_PARAMS = 24, PARAM_PATH_SIZE = 1024 };

typedef enum { PARAM_INTEGER, PARAM_REAL, PARAM_PATH } ParamType;

typedef struct {
    const char *name;
    ParamType type;
    double fallback, low, high; /* unused for a path */
    const char *help;           /* translate it with _() */
} Param;

typedef struct {
    double numbers[MAX_PARAMS]; /* in the order of the family's parameters */
    char path[PARAM_PATH_SIZE]; /* a family has at most one path; empty for the default */
} ParamValues;

typedef struct {
    const char *name;
    const char *summary; /* how it plays, in one line; translate it with _() */
    const Param *params;
    int param_count;
    Player *(*create)(const ParamValues *values, PlayerResources *resources, Error *error);
} Family;

#define DECLARE_FAMILY(name) extern const Family name;
FAMILY_LIST(DECLARE_FAMILY)
#undef DECLARE_FAMILY

/* From the weakest to the strongest. */
int family_count(void);
const Family *family_at(int index);

/* In any letter case; NULL if there is none. */
const Family *family_find(const char *name);

/* The index of a parameter, or -1 with an error that names the nearest. */
int family_find_param(const Family *family, const char *name, Error *error);

#endif
