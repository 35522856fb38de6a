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

/* Writes the figures that account for most of `loss`, the weightiest first, and returns how many.
 * Each favours the better choice, by more than the scenarios' noise. */
int contrast_figures(Figure figures[FATE_COUNT], const Contrast *contrast, double loss);

/* For two ways of exposing, of which the better has `card` at the higher stake or the lower: the
 * points that it gains by that card, and the figure of the side's fate with it. */
double contrast_stake(Figure *figure, const Contrast *contrast, Card card, bool is_raised);

/* How much of a fate's cards, in the unit of its Figure, falls in tricks of this kind. */
double endings_carry(const Contrast *contrast, const Endings *endings, Fate fate, Route route);

/* The chance that a party takes the trick in hand. */
double endings_trick_chance(const Contrast *contrast, const Endings *endings, Party party);

/* The chance that the viewer throws a scoring card or a top spade on a later lead of `suit`. */
double endings_discard_chance(const Contrast *contrast, const Endings *endings, Suit suit);

#endif
