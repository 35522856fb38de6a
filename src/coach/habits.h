/* The themes that cost a person most in their latest games, and whether that is changing.
 * Habits is a plain value; its examples are indexes into the career that it was found in. */
#ifndef GONGZHU_COACH_HABITS_H
#define GONGZHU_COACH_HABITS_H

#include "coach/career.h"

enum { HABIT_GAMES = 40, MAX_HABITS = 3, MAX_HABIT_EXAMPLES = 3, FEWEST_DRIFT_GAMES = 10 };

typedef enum { DRIFT_UNKNOWN, DRIFT_STEADY, DRIFT_BETTER, DRIFT_WORSE } Drift;

typedef struct {
    size_t game; /* among the career's */
    Slip slip;
    int trick; /* see trick_number_at() */
    Pick chosen;
} HabitExample;

typedef struct {
    Theme theme;
    int slips;
    double cost; /* in points a game */
    /* Help hides a habit, so only the games without it count for these three: the cost in their
     * earlier half and in their later half, and whether the difference is more than chance. */
    double earlier, later;
    Drift drift;
    int example_count;
    HabitExample examples[MAX_HABIT_EXAMPLES]; /* the costliest first */
} Habit;

typedef struct {
    int games;    /* of the latest HABIT_GAMES, those that are graded */
    int ungraded; /* and those that are not */
    int count;
    Habit list[MAX_HABITS]; /* the costliest first */
} Habits;

/* Among the games at one shape of table, since points at two do not compare. */
void habits_find(Habits *habits, const Career *career, Shape shape);

/* Loads the career, grades at most `most_games` of those that the habits need, the latest first,
 * and finds those of the latest game's shape. Free the career either way. */
TurnStatus habits_study(Habits *habits, Career *career, const Coach *coach, const char *name,
                        int most_games);

/* A puzzle is a card to play, in a game that stands alone. */
static inline bool habit_has_puzzles(const Habit *habit)
{
    return habit->theme != THEME_EXPOSING && habit->theme != THEME_MATCH;
}

/* "better", as programs read it. */
const char *drift_name(Drift drift);

#endif
