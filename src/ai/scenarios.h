/* The scenarios of a view: every way to give the unseen cards to the other seats that agrees
 * with the hand sizes, the voids and lacks of a pair shown, the cards that everyone knows a seat to
 * hold, and the number that each sold face down.
 *
 * A scenario is a Deal of the cards still held, the viewer's own hand included. A *sale* is one
 * answer to which cards the others sold face down; all are taken to be equally likely, so a deal
 * counts once for each that agrees with it. A Scenarios is a plain value that borrows nothing. */
#ifndef GONGZHU_AI_SCENARIOS_H
#define GONGZHU_AI_SCENARIOS_H

#include "ai/dealer.h"
#include "ai/pools.h"
#include "core/game.h"

enum { MAX_SALES = 4 * 3 * 2 }; /* four cards, each sold by another seat */

/* Only `count` is public. */
typedef struct {
    bool is_usual; /* the shape, which has the quicker sampler, and the only one that can list */
    union {        /* as if nothing lay face down */
        Pools pools;
        Dealer dealer;
    };
    uint64_t count; /* 0 if no deal fits; at other shapes than the usual, else UINT64_MAX */
    int sale_count; /* 0 if nothing lies face down */
    uint64_t sale_ends[MAX_SALES]; /* the number of scenarios up to and with each sale */
    double sale_weights[MAX_SALES];
    Deal sales[MAX_SALES];
} Scenarios;

/* The chance that a seat holds a card, in one copy or both: 0 for one that was played, 1 for one
 * that is known. */
typedef struct {
    double of[MAX_SEATS][CARD_SLOTS];
} CardChances;

void scenarios_init(Scenarios *scenarios, const View *view);

/* For a seat that is to expose. Unless that goes in turns, nothing is pinned to the
 * first leader. */
void scenarios_init_exposing(Scenarios *scenarios, const ExposeView *view);

/* Keeps only the scenarios in which `seat` holds a copy of each of `cards`. Returns whether any is
 * left. */
bool scenarios_pin(Scenarios *scenarios, CardSet cards, Seat seat);

/* Whether there is a scenario. If not, the error says that the position is impossible, and none of
 * the functions that follow may be called. */
bool scenarios_exist(const Scenarios *scenarios, Error *error);

/* One scenario, uniformly: as a shuffled pack would fall. To draw many, scenarios_fill() is
 * quicker. */
Deal scenarios_draw(const Scenarios *scenarios, Rng *rng);

/* Lists the scenarios of the usual shape: each `index` below the count gives a different one. */
Deal scenarios_at(const Scenarios *scenarios, uint64_t index);

/* The size of a fair sample of at most `wanted`: all the scenarios if they are that few. */
int scenarios_sample_size(const Scenarios *scenarios, int wanted);

/* The `count` members of such a sample from `first` on: listed if it holds all the scenarios, and
 * otherwise drawn. */
void scenarios_fill(const Scenarios *scenarios, int size, int first, Deal *deals, int count,
                    Rng *rng);

void scenarios_chances(const Scenarios *scenarios, CardChances *chances);

/* The game that a view would be part of, were `scenario` true. Of the cards sold face down it has
 * only the viewer's: scenario_sell() adds the others. */
static inline Game scenario_game(const View *view, const Deal *scenario)
{
    const Pile *hands = scenario->hands;
    return (Game){.table = *view->table,
                  .hands = {hands[0], hands[1], hands[2], hands[3], hands[4]},
                  .face_down = view->face_down};
}

/* How many sales agree with a deal of the cards still held: 0 if it cannot be. */
int scenario_sales(const View *view, const Deal *scenario);

/* Gives the game of such a deal the face-down cards of one of those sales. Draws no random number
 * if nothing is hidden. */
void scenario_sell(Game *game, const View *view, Rng *rng);

/* view_stakes(), and the cards that are at least as likely as not to lie face down. */
Exposure scenarios_likely_stakes(const View *view);

/* scenario_game() for a seat that is to expose: the game in which game_expose() will take the
 * choices of that seat and of those that it has not heard. A first leader that is unknown is drawn.
 */
Game scenario_game_exposing(const ExposeView *view, const Deal *scenario, Rng *rng);

#endif
