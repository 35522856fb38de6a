/* The ways of playing that MrZeroTree can recognise in a seat. It is never told who sits there:
 * it infers the style from the plays of the game in hand. */
#ifndef GONGZHU_AI_ZERO_STYLE_H
#define GONGZHU_AI_ZERO_STYLE_H

#include "core/cards.h"

typedef enum {
    STYLE_EXPERT,   /* as the policy itself plays */
    STYLE_GREEDY,   /* for the trick in hand, as the policy's second head has learnt from MrGreed */
    STYLE_CARELESS, /* any legal card */
    STYLE_COUNT
} PlayStyle;

enum { LEARNT_STYLES = STYLE_CARELESS };

typedef struct {
    PlayStyle of[SEAT_COUNT];
} Styles;

#endif
