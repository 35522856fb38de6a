/* The result of a duplicate match or of one shard of it, and its JSON. Besides the figures that
 * people read, the JSON has the exact sums, and only those are read back. */
#ifndef GONGZHU_ARENA_RESULT_H
#define GONGZHU_ARENA_RESULT_H

#include "ai/spec.h"
#include "arena/sprt.h"
#include "io/json.h"
#include "io/json_reader.h"

enum { VERSION_SIZE = 32, FIGURE_DECIMALS = 4 };

typedef struct {
    char name[SPEC_TEXT_SIZE]; /* spec_name() */
    char spec[SPEC_TEXT_SIZE]; /* spec_format() */
} PlayerNames;

typedef struct {
    char version[VERSION_SIZE]; /* of the program that played it */
    Schedule schedule;          /* without its list of hands */
    PlayerNames players[MAX_SEATS];
    Tally tally;
    double seconds;
    const Sprt *sprt; /* borrowed; NULL without a sequential test, and it is never read back */
} MatchResult;

/* Both are safe to print. */
PlayerNames player_names(const PlayerSpec *spec);

/* The members that say what was played, `deals` being the number finished. */
void schedule_write_json(Json *json, const Schedule *schedule, int64_t deals);

void result_write_json(FILE *out, const MatchResult *result);

/* Refuses sums that no match could have. */
bool result_read_json(MatchResult *result, const JsonValue *object, Error *error);

#endif
