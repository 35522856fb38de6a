/* What the scenarios say in terms that a person can follow: where the unseen cards lie, and who
 * ends up with what after each card. Like the search, it sees one seat's view alone. */
#ifndef GONGZHU_AI_ZERO_FORECAST_H
#define GONGZHU_AI_ZERO_FORECAST_H

#include "ai/player.h"
#include "ai/zero/networks.h"
#include "ai/zero/options.h"

/* Chances and means by seat, over games played out from one move. */
typedef struct {
    CardSet cards;                  /* interchangeable */
    double takes_trick[SEAT_COUNT]; /* the one in hand */
    double takes_pig[SEAT_COUNT];   /* these count the tricks already taken too */
    double takes_sheep[SEAT_COUNT];
    double takes_transformer[SEAT_COUNT];
    double takes_all_hearts[SEAT_COUNT];
    double heart_points[SEAT_COUNT]; /* plain: 0 or less */
} Outlook;

typedef struct {
    int count;
    Outlook moves[HAND_SIZE];               /* as in a Verdict */
    double holders[CARD_SLOTS][SEAT_COUNT]; /* the chance that a seat holds a card now */
} Forecast;

/* Plays every move out in `options->scenarios` scenarios (at least 1), on one thread: about 0.05 ms
 * for each move and scenario. It must be the viewer's turn. Uses the turn's stream, pace and error.
 */
TurnStatus zero_forecast(Forecast *forecast, const Networks *networks, const View *view,
                         const ZeroOptions *options, Turn *turn);

#endif
