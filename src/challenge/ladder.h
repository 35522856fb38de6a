/* The ladder: win a match against one strength to meet the next. It is played under
 * ladder_rules(), with that strength in both opponents' seats. */
#ifndef GONGZHU_CHALLENGE_LADDER_H
#define GONGZHU_CHALLENGE_LADDER_H

#include "challenge/logbook.h"
#include "session/start.h"

typedef struct {
    Rung rungs[MAX_STRENGTH + 1];
    bool is_unfinished[MAX_STRENGTH + 1]; /* a match against that strength is under way */
    int reached;                          /* the strength above the highest that was beaten */
    int measured;                         /* ladder_measure(), if the caller has put it in */
} Ladder;

/* The strength that the statistics give the person at the ladder's table, or 0 if none yet. */
int ladder_measure(Home home);

/* Whether that strength may be met. */
static inline bool ladder_is_open(const Ladder *ladder, int strength)
{
    return strength <= max_int(ladder->reached, ladder->measured) ||
           ladder->is_unfinished[strength] || ladder->rungs[strength].matches > 0;
}

/* It first enters in the logbook the matches that have been finished since. */
bool ladder_load(Ladder *ladder, const Settings *settings, Error *error);

/* Goes on with the match against that strength, or else deals one from `seed`. */
Link *ladder_start(Home home, const Ladder *ladder, int strength, uint64_t seed, Error *error);

/* Whether the saved match at `path` is under way on the ladder, and against which strength. */
bool ladder_is_at(const char *path, const Settings *settings, int *strength);

/* Those of the settings, but always for four seats and one deck. */
Rules ladder_rules(const Settings *settings);

/* Who sits opposite you: with teams, never so weak a partner that the match is a toss-up. */
int ladder_partner(const Rules *rules, int strength);

typedef enum { LADDER_UNDECIDED, LADDER_LOST, LADDER_WON, LADDER_CLIMBED } LadderOutcome;

/* What has come of the match against that strength between two loads. */
LadderOutcome ladder_outcome(const Ladder *before, const Ladder *after, int strength);

#endif
