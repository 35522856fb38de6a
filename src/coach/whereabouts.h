/* Where the unplayed cards probably lie, as far as one seat can tell. */
#ifndef GONGZHU_COACH_WHEREABOUTS_H
#define GONGZHU_COACH_WHEREABOUTS_H

#include "ai/scenarios.h"
#include "coach/coach.h"

/* At the viewer's turn, the chances allow for how the others have played. At any other moment they
 * only count the deals that are possible. */
TurnStatus whereabouts_find(CardChances *chances, const Coach *coach, const View *view, Pace pace,
                            Error *error);

#endif
