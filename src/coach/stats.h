/* A career in figures. Games with help are counted apart, and only those without it make the trend
 * and the strength. A Stats is a plain value that borrows nothing. */
#ifndef GONGZHU_COACH_STATS_H
#define GONGZHU_COACH_STATS_H

#include "coach/average.h"
#include "coach/habits.h"

enum {
    MAX_OPPONENTS = 64,
    MAX_ACQUAINTANCES = 48,
    MAX_TREND_POINTS = 12,
    FEWEST_FORM_GAMES = 5,
    MOST_FORM_GAMES = 100,
};

typedef struct {
    int matches, matches_over, matches_won;
    int games_won;  /* those with a margin above 0 */
    Average score;  /* the person's own; its count is the number of finished games */
    Average margin; /* see rules_goal() */
    int pigs, sheep, transformers, all_hearts;
    int graded;
    Grade grade; /* the sum over the graded games */
} Results;

typedef struct {
    Results unaided, aided;
} SplitResults;

typedef struct {
    char name[OPPONENTS_NAME_SIZE]; /* empty for all those that there was no room for */
    SplitResults results;
} Opponents;

/* One's own results, with help or without, in the games that another person was in. */
typedef struct {
    int matches_over, matches_won;
    Average margin; /* its count is the number of games */
} Encounters;

typedef struct {
    char name[PERSON_NAME_SIZE];
    Encounters with, against;
} Acquaintance;

/* The strength whose losses are like the person's, in the latest graded games. */
typedef struct {
    int games;        /* 0, like the rest, if there are fewer than FEWEST_FORM_GAMES */
    double loss;      /* a decision, at the stakes of the standard rules */
    double strength;  /* from 1 to highest_judged_strength() */
    double low, high; /* its 95% interval */
} Form;

/* The mean loss a decision in runs of graded games, the oldest first. */
typedef struct {
    int count;
    int games_each; /* the first may have fewer */
    double losses[MAX_TREND_POINTS];
} Trend;

typedef struct {
    SplitResults results; /* these, the opponents and the people are of the rules asked for */
    int opponent_count;
    Opponents opponents[MAX_OPPONENTS]; /* the most played first; each has a finished game */
    int people_count;
    Acquaintance people[MAX_ACQUAINTANCES]; /* the one met last comes first */
    int ungraded;
    Trend trend;
    Form form;
    Habits habits;
} Stats;

/* Points under different rules are not comparable, so the results are those under one of the
 * career_rules(), unless that is NULL. The trend, the form and the habits are of all games at the
 * shape of those rules, or of the latest game; the first two are scaled to the standard stakes. */
void stats_compute(Stats *stats, const Career *career, const Rules *rules);

/* A round, even number that no loss of the trend is above. */
double trend_ceiling(const Trend *trend);

/* The strength, not always whole, that loses this much a decision under the standard rules. */
double strength_of_loss(double loss);

/* It also stands for all above it. */
int highest_judged_strength(void);

#endif
