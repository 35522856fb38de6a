/* The scenarios of a view: every way to give the unseen cards to the other three seats that agrees
 * with the hand sizes, the voids shown and the cards that everyone knows a seat to hold.
 *
 * A scenario is a Deal of the cards still held, the viewer's own hand included. A Scenarios is a
 * plain value that borrows nothing: copy it to pin cards in several ways. */
#ifndef GONGZHU_AI_SCENARIOS_H
#define GONGZHU_AI_SCENARIOS_H

#include "core/game.h"
#include "core/pile.h"

enum { MAX_PLANS = (HAND_SIZE + 1) * (HAND_SIZE + 1) };

/* Cards that the same seats may hold. */
typedef struct {
    CardSet cards;
    Pile pile;
    Seat seats[OTHER_SEATS];
} Pool;

/* How many cards each pool gives to whom. */
typedef struct {
    int8_t open[SEAT_COUNT];   /* the open pool, to each seat */
    int8_t gives[OTHER_SEATS]; /* each pair's pool, to its first seat */
} Plan;

/* The fields are private. */
typedef struct {
    Deal placed;                 /* the cards whose holders are known */
    CardSet allowed[SEAT_COUNT]; /* which of the rest each seat may hold */
    int owed[SEAT_COUNT];        /* and how many it does */
    Seat viewer;
    Pool open;               /* what all three may hold */
    Pool pairs[OTHER_SEATS]; /* what only two may, the largest pool first */
    uint64_t count;
    int plan_count;
    uint64_t plan_ends[MAX_PLANS]; /* the number of scenarios up to and with each plan */
    Plan plans[MAX_PLANS];
} Scenarios;

/* The chance that a seat holds a card: 0 for one that was played, 1 for one that is known. */
typedef struct {
    double of[SEAT_COUNT][CARD_SLOTS];
} CardChances;

void scenarios_init(Scenarios *scenarios, const View *view);

/* Keeps only the scenarios in which `seat` holds all of `cards`. Returns whether any is left. */
bool scenarios_pin(Scenarios *scenarios, CardSet cards, Seat seat);

/* Below 2^57. It is 0 if no deal fits, and then none of the functions after the next may be
 * called. */
uint64_t scenarios_count(const Scenarios *scenarios);

/* Whether there is a scenario; if not, the error says that the position is impossible. */
bool scenarios_exist(const Scenarios *scenarios, Error *error);

/* One scenario, uniformly. */
Deal scenarios_draw(const Scenarios *scenarios, Rng *rng);

/* Lists the scenarios: each `index` below the count gives a different one. */
Deal scenarios_at(const Scenarios *scenarios, uint64_t index);

/* The size of a fair sample of at most `wanted`: all the scenarios if they are that few. */
int scenarios_sample_size(const Scenarios *scenarios, int wanted);

/* The `count` members of such a sample from `first` on: listed if it holds all the scenarios, and
 * otherwise drawn. */
void scenarios_fill(const Scenarios *scenarios, int size, int first, Deal *deals, int count,
                    Rng *rng);

void scenarios_chances(const Scenarios *scenarios, CardChances *chances);

/* The game that a view would be part of, were `scenario` true. */
static inline Game scenario_game(const View *view, const Deal *scenario)
{
    const CardSet *hands = scenario->hands;
    return (Game){.table = *view->table, .hands = {hands[0], hands[1], hands[2], hands[3]}};
}

#endif
