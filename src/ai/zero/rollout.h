/* Plays a scenario on. Each seat chooses from its own view, in its style, so no seat profits from
 * knowing what the scenario only supposes, except where an ending is solved. */
#ifndef GONGZHU_AI_ZERO_ROLLOUT_H
#define GONGZHU_AI_ZERO_ROLLOUT_H

#include "ai/zero/match_odds.h"
#include "ai/zero/net.h"
#include "ai/zero/networks.h"

/* One thread's working memory. What it did before makes it faster, and changes no answer. */
typedef struct {
    const Networks *networks;
    Accumulator policy[MAX_SEATS];
    Accumulator critic[MAX_SEATS];
} Rollout;

enum { WHOLE_GAME = MAX_HAND_SIZE };

/* The critic is asked once this many tricks are finished, and after each later one up to `last`.
 * Its errors differ from trick to trick, so the mean of its answers is better than any one. At
 * WHOLE_GAME the game is played until the scores are settled, and at 0 the critic is asked as soon
 * as it can be. */
typedef struct {
    int first, last;
    bool solves_ending; /* the last tricks are solved as well as played out */
} Horizon;

/* Borrows the networks. Returns NULL if memory runs out; release it with free(). */
Rollout *rollout_new(const Networks *networks);

/* The chance of each of the mover's moves, in that style. */
void rollout_chances(float chances[MAX_MOVES], Rollout *rollout, const Game *game, PlayStyle style,
                     const Moves *moves);

/* The play that the mover makes of `first`, a move's card that needs a second. */
Play rollout_complete(Rollout *rollout, const Game *game, PlayStyle style, Card first, Rng *rng);

/* Plays `game` on until no hand has more than `hand_size` cards. Moves are drawn by their chances,
 * where the functions below take the likeliest. */
void rollout_play_down(Rollout *rollout, Game *game, const Styles *styles, int hand_size, Rng *rng);

/* Plays `game` on until `horizon` tricks are finished, and returns the final goal that the critic
 * then expects for `seat`. With a horizon of WHOLE_GAME it plays until the scores are settled. */
double rollout_value(const Networks *networks, Game *game, const Styles *styles, Seat seat,
                     int horizon, Rng rng);

typedef struct {
    double points; /* the final goal to expect: the mean of the answers over the horizon */
    double bonus;  /* of one ending, if the line matters */
    double wins;   /* the odds of the match after that ending, if the line matters */
} Prospect;

/* For the line's seat. The critic knows only the mean, so the bonus takes playing the game out. */
Prospect rollout_prospect(Rollout *rollout, Game *game, const Styles *styles, const MatchLine *line,
                          Horizon horizon, Rng rng);

/* For a choice at this table: every whole trick, up to `depth` tricks after this one. With a depth
 * of 0, the end of this one. */
Horizon rollout_horizon(const Table *table, int depth);

/* A cheaper one, with one answer after one whole trick. */
Horizon rollout_near_horizon(const Table *table);

#endif
