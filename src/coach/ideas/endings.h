/* Two choices, each played to the end in the same scenarios, and what happens in those games. */
#ifndef GONGZHU_COACH_IDEAS_ENDINGS_H
#define GONGZHU_COACH_IDEAS_ENDINGS_H

#include "ai/zero/scenario_set.h"
#include "coach/ideas/idea.h"
#include "coach/ideas/pick.h"
#include "core/score.h"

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

/* At one ending: a seat's score, what the hearts among `cards` cost, and how much of a fate has
 * befallen a party, in the unit of its Figure. */
ScoreSum ending_sum(const Table *end, Seat seat);
double ending_heart_points(const Table *end, Pile cards);
double ending_fate(const View *view, const Table *end, Fate fate, Party party);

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
