/* The coach's constants. They depend on the network and on data/levels.cfg:
 * scripts/calibrate_coach.py measures them. */
#ifndef GONGZHU_COACH_CALIBRATION_H
#define GONGZHU_COACH_CALIBRATION_H

#include "core/table.h"

/* The least loss that earns each mark at the standard stakes: about the worst 20%, 8% and 2% of the
 * decisions of middling players. */
enum { INACCURACY_LOSS = 20, MISTAKE_LOSS = 50, BLUNDER_LOSS = 100 };

/* The mean loss a decision of each strength from 1, under the standard rules. The coach cannot tell
 * those above its own strength apart. */
#define STRENGTH_LOSSES 24.9, 19.8, 18.2, 15.7, 11.6, 7.0, 5.3, 1.4

/* The deviation of one game's loss, as a share of the mean. */
#define GAME_LOSS_SPREAD 0.7

#define STAKES_PER_EXPOSURE 0.3
#define STAKES_WITHOUT_TEAMS (2.0 / 3)

/* Against four seats and one deck, under the same other rules. */
#define STAKES_OF_THREE_SEATS 1.5
#define STAKES_OF_FIVE_SEATS 0.85
#define STAKES_OF_TWO_DECKS 2.0

static inline double stakes_of_shape(const Rules *rules)
{
    return rules->decks > 1             ? STAKES_OF_TWO_DECKS
           : rules->seats < USUAL_SEATS ? STAKES_OF_THREE_SEATS
           : rules->seats > USUAL_SEATS ? STAKES_OF_FIVE_SEATS
                                        : 1;
}

/* How large losses run at this table, where those under the standard rules are 1. */
static inline double stakes_of(const Table *table)
{
    const int exposed =
        pile_count((Pile){table->exposed, exposure_pile(exposure_total(table->exposed_by)).both});
    return (table->rules.teams ? 1 : STAKES_WITHOUT_TEAMS) * stakes_of_shape(&table->rules) *
           (1 + STAKES_PER_EXPOSURE * exposed);
}

#endif
