/* Two choices, each played to the end in the same scenarios: where the points between them go, and
 * by which tricks. */
#ifndef GONGZHU_COACH_IDEAS_CONTRAST_H
#define GONGZHU_COACH_IDEAS_CONTRAST_H

#include "ai/zero/scenario_set.h"
#include "coach/ideas/idea.h"
#include "coach/ideas/pick.h"

/* The tables at which a choice's games ended, one for each scenario of a set. */
typedef struct {
    Table tables[MAX_SET_SCENARIOS];
} Endings;

typedef struct {
    const ScenarioSet *scenarios;
    const Endings *good, *bad; /* of the better choice and the worse */
    bool is_lenient;           /* a difference counts though it may be noise */
} Contrast;

typedef enum { AT_ANY_TIME, AT_THIS_TRICK, AT_A_LATER_TRICK } When;

/* A kind of trick. A field that is 0 allows any. */
typedef struct {
    Party taker;
    When when;
    CardSet won_by;   /* the card that wins it is one of these */
    CardSet led_from; /* and so for the card that leads */
    bool is_your_lead;
    bool is_of_pairs; /* a pair is led to it */
} Route;

/* The game of one scenario, played to the end after a choice. */
Game play_out(const ScenarioSet *scenarios, int scenario, Pick chosen);

void endings_find(Endings *endings, const ScenarioSet *scenarios, Pick chosen, const Pace *pace);

/* The figures that favour the better choice, the weightiest first. */
typedef struct {
    int count;
    int main_count; /* so many account for most of the gap, and the rest for some of it */
    Figure list[FATE_COUNT];
} Figures;

/* The first has those that differ by more than the scenarios' noise. The second has those that
 * only lean that way too, which can back a fact of the table but are not to be quoted. */
Figures contrast_figures(const Contrast *contrast, double loss);
Figures contrast_leanings(const Contrast *contrast, double loss);

/* Where the worse choice loses a figure's cards, if one kind of trick stands out. For an opponent's
 * all hearts, where the better choice stops them. */
Crux contrast_crux(const Contrast *contrast, const Figure *figure);

/* For two ways of exposing, of which the better has `card` at the higher stake or the lower: the
 * points that it gains by that card, and the figure of the side's fate with it. */
double contrast_stake(Figure *figure, const Contrast *contrast, Card card, bool is_raised);

/* How much of a fate's cards, in the unit of its Figure, falls in tricks of this kind. */
double endings_carry(const Contrast *contrast, const Endings *endings, Fate fate, Route route);

/* The chance that there is such a trick. */
double endings_chance(const Contrast *contrast, const Endings *endings, Route route);

/* The chance that a party takes the trick in hand, and the one that most often does. */
double endings_trick_chance(const Contrast *contrast, const Endings *endings, Party party);
Party endings_usual_taker(const Contrast *contrast, const Endings *endings);

/* How much of a fate befalls a party, in the unit of its Figure. */
double endings_fate(const Contrast *contrast, const Endings *endings, Fate fate, Party party);

/* The card that the viewer most often leads to the next trick, or NO_CARD if it never does. */
Card endings_next_lead(const Contrast *contrast, const Endings *endings);

/* The chance that the viewer throws one of `cards` on a later lead of `suit`. */
double endings_discard_chance(const Contrast *contrast, const Endings *endings, Suit suit,
                              CardSet cards);

#endif
