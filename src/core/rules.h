/* The house options, as a small value. docs/rules.md says what each means. */
#ifndef GONGZHU_CORE_RULES_H
#define GONGZHU_CORE_RULES_H

#include "core/cards.h"

typedef enum { HEARTS_GRADED, HEARTS_PIPS } HeartValues;
typedef enum { PIG_TURNS_NEVER, PIG_TURNS_SLAM, PIG_TURNS_HEARTS, PIG_TURNS_SWAP } PigTurns;
typedef enum { OPENING_ROTATE, OPENING_S2, OPENING_C2 } Opening;
typedef enum { NEXT_LEAD_ROTATE, NEXT_LEAD_PIG } NextLead;

typedef enum {
    PRESET_STANDARD,
    PRESET_TRADITIONAL,
    PRESET_MAINLAND,
    PRESET_TAIWAN,
    PRESET_COUNT
} Preset;

enum { DEFAULT_TARGET = 1000, MAX_TARGET = 1000000 };

typedef struct {
    bool teams;
    bool all_hearts;
    bool exposing;
    HeartValues hearts;
    PigTurns pig_turns;
    Opening opening;
    NextLead next_lead;
    int target;
} Rules;

Rules rules_preset(Preset preset);
Rules rules_standard(void);

static inline bool rules_same_side(const Rules *rules, Seat a, Seat b)
{
    return a == b || (rules->teams && a == seat_partner(b));
}

/* What one point scored by `scorer` is worth to `seat`. */
static inline double rules_goal_weight(const Rules *rules, Seat seat, Seat scorer)
{
    if (rules_same_side(rules, seat, scorer))
        return 1;
    return rules->teams ? -1 : -1.0 / 3;
}

/* What `seat` maximises: its team's score less the other's, or its own less the others' mean. */
double rules_goal(const Rules *rules, Seat seat, const int scores[SEAT_COUNT]);

#endif
