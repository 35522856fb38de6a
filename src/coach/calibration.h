/* The coach's estimated constants. They depend on the network and on data/levels.cfg:
 * scripts/calibrate_coach.py measures them. */
#ifndef GONGZHU_COACH_CALIBRATION_H
#define GONGZHU_COACH_CALIBRATION_H

/* The least loss, in points, that earns each mark. */
enum { INACCURACY_LOSS = 15, MISTAKE_LOSS = 35, BLUNDER_LOSS = 80 };

/* The mean loss a decision of each strength from 1, under the standard rules. The coach cannot tell
 * those above its own strength apart. */
#define STRENGTH_LOSSES 16.0, 12.5, 10.0, 7.5, 5.5, 4.0, 2.5, 1.0

/* The deviation of one game's loss, as a share of the mean. */
#define GAME_LOSS_SPREAD 0.8

/* These two are estimates. An exposed card raises the stakes as the critic's unit assumes. A point
 * that passes to an opponent moves the margin by 2 with teams, and by 4/3 without. */
#define STAKES_PER_EXPOSURE 0.3
#define STAKES_WITHOUT_TEAMS (2.0 / 3)

#endif
