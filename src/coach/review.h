/* The review of a game: each turn judged from what its seat could see then.
 *
 *     review_plan(&review, &game, seats, error);
 *     while (!review_is_done(&review) && review_step(&review, coach) == TURN_DONE)
 *         ... show review.judged of review.count ...
 */
#ifndef GONGZHU_COACH_REVIEW_H
#define GONGZHU_COACH_REVIEW_H

#include "coach/cache.h"
#include "coach/reasons.h"
#include "core/match.h"

enum { MAX_REVIEW_TURNS = MAX_TURNS };

typedef struct {
    Seat seat;
    int ply; /* the plays made before it, or PLY_BEFORE_EXPOSING */
    Pick chosen;
    bool is_decision; /* not forced; a forced play is judged only for the expected result */
    Advice advice;    /* these three, once it has been judged */
    Judgement judgement;
    ReasonPair reasons; /* of a marked decision; of any, if the review `explains_all` */
} ReviewTurn;

typedef struct {
    Game game;      /* as far as it went */
    SeatSet graded; /* the seats of which it has every decision, if the game is over */
    int count;
    int judged;
    bool explains_all;                  /* false when planned */
    ReviewTurn turns[MAX_REVIEW_TURNS]; /* in the order of play */
} Review;

/* A marked decision. */
typedef struct {
    int8_t ply; /* as in a ReviewTurn */
    Theme theme;
    uint16_t loss;
} Slip;

enum { MAX_SLIPS = MAX_HAND_SIZE + 1 };

/* One seat's decisions, summed up. */
typedef struct {
    int decisions;
    double loss;
    int marks[MARK_COUNT];
    int slip_count; /* of one game, in the order of play; a sum of grades has none */
    Slip slips[MAX_SLIPS];
} Grade;

/* Room for a review, which is too large for a thread's stack. The caller frees it. */
Review *review_new(Error *error);

/* Lists the turns of `seats`. Fails if the game is cut off so that its hands are not known. */
bool review_plan(Review *review, const Game *game, SeatSet seats, Error *error);

/* Saves time where the expected result is not wanted. Call it before the first step. */
void review_drop_forced(Review *review);

/* Keeps only the turns at one ply. Call it before the first step. */
void review_keep_ply(Review *review, int ply);

/* Judges the next turn, and changes no other. After the last, the coach remembers the grades. */
TurnStatus review_step(Review *review, const Coach *coach);

/* The game as it stood before a turn. */
Game review_position(const Review *review, const ReviewTurn *turn);

/* Of the turns judged so far. */
Grade review_grade(const Review *review, Seat seat);

/* Plans and judges all of one seat's unforced decisions. */
TurnStatus review_decisions(Review *review, const Coach *coach, const Game *game, Seat seat);

/* The grade of such a review, or the one that the coach remembers. */
TurnStatus grade_game(Grade *grade, const Coach *coach, const Game *game, Seat seat);

/* What the coach remembers, for one who has many games to look up. Close the cache afterwards. */
typedef struct {
    Cache cache;
    uint64_t coach;
} KnownGrades;

KnownGrades grades_known(const Coach *coach);
bool grades_find(const KnownGrades *known, Grade *grade, const Game *game, Seat seat);
void grade_remember(const Coach *coach, const Grade *grade, const Game *game, Seat seat);

void grade_add(Grade *total, const Grade *part);

/* The mean loss a decision; NAN if there was none. */
double grade_mean_loss(const Grade *grade);

/* The trick of a turn as people count it, from 1; 0 for the exposing. */
static inline int trick_number_at(const Table *table, int ply)
{
    return ply == PLY_BEFORE_EXPOSING ? 0 : table_trick_at(table, ply) + 1;
}

static inline bool review_is_done(const Review *review)
{
    return review->judged == review->count;
}

#endif
