/* The trick on which the gap between two choices typically turns. */
#ifndef GONGZHU_COACH_IDEAS_CRUX_H
#define GONGZHU_COACH_IDEAS_CRUX_H

#include "coach/ideas/endings.h"

/* Where the worse choice loses a figure's cards, if one kind of trick stands out. For an opponent's
 * all hearts, where the better choice stops them. */
Crux contrast_crux(const Contrast *contrast, const Figure *figure);

/* How the trick in hand typically goes after the better choice, where a third player wins a heart
 * in it from `collector`, if that has at least `least_chance`. */
Crux contrast_split(const Contrast *contrast, Seat collector, double least_chance);

#endif
