/* The coach's reasons in words, translated. Each function returns `out`. */
#ifndef GONGZHU_TEXT_REASON_WORDING_H
#define GONGZHU_TEXT_REASON_WORDING_H

#include "coach/reasons.h"

enum { REASON_SIZE = 512 };

/* The fact first, and one figure after it: "4♠ is your last guard: after it, the next spade lead
 * forces out your pig (you take the pig 71% of the time, not 18%)." */
const char *reason_text(char out[REASON_SIZE], const Reason *reason);

/* For the row of a worse choice: "lesson: Ducking", or nothing if there is no idea. */
const char *reason_label(char out[REASON_SIZE], const Reason *reason);

/* How a choice ranks: "best", "about as good", "about 30 points worse". */
const char *rank_text(char out[REASON_SIZE], const Advice *advice, int rank);

#endif
