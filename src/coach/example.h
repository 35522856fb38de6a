/* One typical deal, played out after a worse choice and after the best.
 *
 * The deal is one of the coach's scenarios. Those are drawn from the seat's view alone, so an
 * example tells nothing of the real hidden cards, in a hint or in a review. */
#ifndef GONGZHU_COACH_EXAMPLE_H
#define GONGZHU_COACH_EXAMPLE_H

#include "coach/reasons.h"

typedef enum { LINE_WORSE, LINE_BEST, LINE_COUNT } ExampleLine;

enum { NO_TRICK = -1 };

typedef struct {
    Reason reason;   /* its `bad` and `good` begin the two lines */
    double mean_gap; /* in this game's points: the reason's loss, less what the match score adds */
    Seat seat;
    int ply;                 /* of the choice; 0 for what to expose */
    Pile hands[MAX_SEATS];   /* as the example supposes them to be then */
    Table lines[LINE_COUNT]; /* each played on until its scores are settled */
} Example;

/* Sets `chosen` against the best choice; or if it is the best, against the one that its reason
 * names. `advice` is about `view`, and has more than one choice. The deal is one whose gap is near
 * the mean, and if there are several, one that bears out the reason's figure. */
TurnStatus example_find(Example *example, const Advice *advice, Pick chosen, const Coach *coach,
                        const View *view);

/* By how much the best choice does better in this deal. */
double example_gap(const Example *example);

/* The tricks to show, counted from 0: from that of the choice, to the end of the longer line. */
int example_first_trick(const Example *example);
int example_end_trick(const Example *example);

/* The first trick after which the scoring cards lie differently in the two lines, or NO_TRICK. */
int example_parting_trick(const Example *example);

#endif
