/* What a duplicate match counts. Every count is an exact integer, so the order in which threads
 * and shards are added changes nothing; figures in points are worked out only at the end.
 *
 * A game's gap is what seat 0 maximises: see rules_goal(). A deal's is the mean over its games. */
#ifndef GONGZHU_ARENA_TALLY_H
#define GONGZHU_ARENA_TALLY_H

#include "arena/schedule.h"
#include "core/standing.h"

enum { HISTOGRAM_REACH = 5, HISTOGRAM_BINS = 2 * HISTOGRAM_REACH + 1, HISTOGRAM_STEP = 100 };

typedef struct {
    int64_t sum, squares;
} Moments;

/* With fewer than two values the error is NAN, and with none the mean is too. */
typedef struct {
    double mean, error;
} Estimate;

typedef struct {
    double low, high;
} Interval;

/* A sample of a seat's unforced decisions. Unlike the rest, it differs from run to run. */
typedef struct {
    int64_t decisions;
    int64_t nanoseconds;
} Timing;

/* Whole matches count only `points`, `wins` and `timing`, and single games all the others. */
typedef struct {
    Moments by_game, by_deal;
    Moments wins; /* of the seat's side, in all rotations of a match, in tally_win_parts() */
    int64_t points;
    Timing timing;
} SeatTally;

typedef struct {
    int64_t deals, games;
    int64_t won, drawn, lost; /* by seat 0: deals, or each rotation of a whole match */
    int64_t unfinished; /* whole matches that went on so long that their leader was declared the
                           winner */
    Moments gap;        /* by deal, in units of 1 / tally_gap_scale() points */
    int64_t histogram[HISTOGRAM_BINS]; /* the deals' gaps, rounded to HISTOGRAM_STEP */
    SeatTally seats[MAX_SEATS];
} Tally;

typedef struct {
    Standing standing;
    int games;
} MatchOutcome;

/* What came of one deal, by rotation: each seat's score, or the end of a whole match. */
typedef union {
    int scores[MAX_ROTATIONS][MAX_SEATS];
    MatchOutcome matches[MAX_ROTATIONS];
} DealScores;

/* A win is counted in this many parts, so that any number of joint winners can share it. */
static inline int tally_win_parts(const Rules *rules)
{
    return rules->seats > USUAL_SEATS ? 3 * 4 * 5 : 3 * 4;
}

static inline void moments_add(Moments *moments, int64_t value)
{
    moments->sum += value;
    moments->squares += value * value;
}

/* Both return false, and leave `total` unusable, if a sum would overflow. */
bool moments_merge(Moments *total, const Moments *part);
bool tally_merge(Tally *total, const Tally *part);

/* Of `count` values, each divided by `scale`. */
Estimate moments_estimate(const Moments *moments, int64_t count, int scale);

/* The gap of these scores as a whole number: of points with teams, and otherwise of points
 * divided by the number of the other seats. */
int64_t tally_whole_gap(const Rules *rules, const int64_t scores[MAX_SEATS]);

int tally_gap_scale(const Schedule *schedule);

/* Returns the deal's gap, in the units of Tally.gap, or 0 for whole matches. */
int tally_add_deal(Tally *tally, const Schedule *schedule, const DealScores *deal);

/* In points a game, with standard errors over deals. */
Estimate tally_gap(const Tally *tally, const Schedule *schedule);
Estimate tally_seat_mean(const Tally *tally, const Schedule *schedule, Seat seat);

/* Of whole matches: the share that a seat's side won, from 0 to 1, and the seat's points a game. */
Estimate tally_share(const Tally *tally, const Schedule *schedule, Seat seat);
double tally_seat_points(const Tally *tally, Seat seat);

/* The share that each of equal sides would win. */
static inline double even_share(const Rules *rules)
{
    return rules->teams ? 0.5 : 1.0 / rules->seats;
}

/* The standard deviation of a seat's score in one game. */
double tally_seat_deviation(const Tally *tally, Seat seat);

/* 95% intervals by Student's t, of the gap and of seat 0's share. NAN if there are too
 * few deals. */
Interval tally_gap_interval(const Tally *tally, const Schedule *schedule);
Interval tally_share_interval(const Tally *tally, const Schedule *schedule);

void timing_add(Timing *timing, double seconds);

/* The mean of a decision; NAN if none was timed. */
double timing_seconds(const Timing *timing);

/* The gap, in points, in the middle of a bin. The first and last bins have no outer bound. */
static inline int histogram_centre(int bin)
{
    return (bin - HISTOGRAM_REACH) * HISTOGRAM_STEP;
}

#endif
