/* The review of a game: each turn judged from what its seat could see then.
 *
 *     review_plan(&review, &game, ALL_SEATS, error);
 *     while (!review_is_done(&review) && review_step(&review, coach, pace, error) == TURN_DONE)
 *         ... show review.judged of review.count ...
 */
#ifndef GONGZHU_COACH_REVIEW_H
#define GONGZHU_COACH_REVIEW_H

#include "coach/reasons.h"
#include "core/match.h"

enum { MAX_REVIEW_TURNS = DECK_SIZE + SEAT_COUNT };

typedef struct {
    Seat seat;
    int ply;          /* the cards played before it, or PLY_BEFORE_EXPOSING */
    CardSet chosen;   /* the card played, or the cards exposed */
    bool is_decision; /* not forced; a forced card is judged only for the expected result */
    Advice advice;    /* these three, once it has been judged */
    Judgement judgement;
    ReasonPair reasons; /* of a marked decision; of any, if the review `explains_all` */
} ReviewTurn;

typedef struct {
    Game game; /* as far as it went */
    int count;
    int judged;
    bool explains_all;                  /* false when planned */
    ReviewTurn turns[MAX_REVIEW_TURNS]; /* in the order of play */
} Review;

/* A marked decision. */
typedef struct {
    int16_t ply; /* as in a ReviewTurn */
    Theme theme;
    uint16_t loss;
} Slip;

enum { MAX_SLIPS = HAND_SIZE + 1 };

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

/* Judges the next turn, and changes no other. */
TurnStatus review_step(Review *review, const Coach *coach, Pace pace, Error *error);

/* The game as it stood before a turn. */
Game review_position(const Review *review, const ReviewTurn *turn);

/* Of the turns judged so far. */
Grade review_grade(const Review *review, Seat seat);

/* Plans and judges all of one seat's unforced decisions. */
TurnStatus review_decisions(Review *review, const Coach *coach, const Game *game, Seat seat,
                            Pace pace, Error *error);

/* The grade of such a review. */
TurnStatus grade_game(Grade *grade, const Coach *coach, const Game *game, Seat seat, Pace pace,
                      Error *error);

void grade_add(Grade *total, const Grade *part);

/* The mean loss a decision; NAN if there was none. */
double grade_mean_loss(const Grade *grade);

static inline bool review_is_done(const Review *review)
{
    return review->judged == review->count;
}

#endif
