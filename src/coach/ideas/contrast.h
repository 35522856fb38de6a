/* Where the points between two choices go: to the pig, the sheep, hearts or the transformer. */
#ifndef GONGZHU_COACH_IDEAS_CONTRAST_H
#define GONGZHU_COACH_IDEAS_CONTRAST_H

#include "coach/ideas/endings.h"

/* The figures that favour the better choice, the weightiest first. */
typedef struct {
    int count;
    int main_count; /* so many account for most of the gap, and the rest for some of it */
    bool is_spread; /* none accounts for half of it */
    Figure list[FATE_COUNT];
} Figures;

/* The first has those that differ by more than the scenarios' noise. The second has those that
 * only lean that way too, which can back a fact of the table but are not to be quoted. */
Figures contrast_figures(const Contrast *contrast, double loss);
Figures contrast_leanings(const Contrast *contrast, double loss);

/* For two ways of exposing, of which the better has `card` at the higher stake or the lower: the
 * points that it gains by that card, and the figure of the side's fate with it. */
double contrast_stake(Figure *figure, const Contrast *contrast, Card card, bool is_raised);

#endif
