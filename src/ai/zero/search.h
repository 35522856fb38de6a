/* MrZeroTree's search: what each move is worth, from one seat's view alone.
 *
 * It goes in laps. A lap samples scenarios (inference.h) and plays every move still in the race
 * on in each of them (rollout.h). Threads run whole laps, which are counted in order, so the
 * result does not depend on how many threads there are. */
#ifndef GONGZHU_AI_ZERO_SEARCH_H
#define GONGZHU_AI_ZERO_SEARCH_H

#include "ai/player.h"
#include "ai/zero/networks.h"
#include "ai/zero/options.h"

/* Training leaves a move's chance near exp(points / this), which lets chances stand for points. */
enum { POINTS_PER_LOG_CHANCE = 2 };

typedef enum {
    SEARCH_TO_PLAY,  /* only as much as the choice needs, and sparing the partner in a tie */
    SEARCH_TO_JUDGE, /* value every move, even a forced one; needs `scenarios` above 0 */
} SearchAim;

typedef struct {
    CardSet cards;  /* the single cards, the card of a pair, or the first of two odd cards */
    CardSet mates;  /* the second card of each play of two; empty for single cards */
    double chance;  /* that the bare policy gives it */
    Play play;      /* the lowest of its plays, which are interchangeable */
    bool is_valued; /* if not, the rest is 0 */
    double points;  /* the final goal to expect, the tricks already taken included */
    double worth; /* what it is ranked by: `points`, and what the match score surely adds to them */
    double error; /* the standard error of its difference in worth from the best move */
    double wins;  /* the chance of winning the match, if the verdict is `for_match` */
} MoveVerdict;

/* It has every legal move, except where a pair can be answered in more ways than SHORTLIST. Then it
 * has those that the policy finds likeliest. */
enum { SHORTLIST = 12 };

typedef struct {
    int count;
    int best;                     /* by worth and the policy's prior together */
    bool for_match;               /* the totals counted; if not, each move's worth is its points */
    MoveVerdict moves[MAX_MOVES]; /* in card order, unless they are a shortlist */
} Verdict;

/* It must be the viewer's turn. Uses the turn's stream, pace and error, and leaves its answer
 * alone. */
TurnStatus zero_search(Verdict *verdict, const Networks *networks, const View *view,
                       const ZeroOptions *options, SearchAim aim, Turn *turn);

/* The same to judge, with the legal play `wanted` among the moves whatever the shortlist. */
TurnStatus zero_judge_with(Verdict *verdict, const Networks *networks, const View *view,
                           const ZeroOptions *options, Play wanted, Turn *turn);

/* What the trick under way is worth to the viewer, if it goes to whoever is winning it after the
 * move. */
double move_trick_worth(const MoveVerdict *move, const View *view);

/* Whether `play` is one of the move's. */
bool move_has_play(const MoveVerdict *move, Play play);

#endif
