/* A sitting of puzzles, for either front end: which comes next, and what an answer counts for.
 * It turns the mistakes of the person's saved games into puzzles as it goes, on a thread of its
 * own, so an open Practice must not move. */
#ifndef GONGZHU_PUZZLE_PRACTICE_H
#define GONGZHU_PUZZLE_PRACTICE_H

#include "coach/career.h"
#include "io/job.h"
#include "puzzle/puzzle_book.h"
#include "session/start.h"

typedef struct {
    Theme theme; /* THEME_OTHER for all */
    bool only_own;
} PuzzleFilter;

/* For the day's new mistakes, while the person thinks. It shares only the book's file. */
typedef struct {
    Job job;
    bool has_begun;
    Date date;
    Theme theme;
} MistakeSearch;

typedef struct {
    Home home;
    Date today;
    const PuzzleList *shipped;
    PuzzleBook book;
    bool has_career; /* once mistakes have been looked for */
    Career career;
    MistakeSearch search;
} Practice;

/* A puzzle as it is put to the person. */
typedef struct {
    bool exists;
    Puzzle puzzle;
    bool is_repeat; /* they have tried it before */
} Posed;

typedef struct {
    bool is_right;
    int rating, rating_change;
    int days;        /* until it comes back; 0 if it does not */
    Error not_saved; /* empty if the try was */
} PuzzleResult;

/* Of the puzzles that pass a filter. */
typedef struct {
    int count, solved, due;
} PuzzleTally;

static inline bool puzzle_filter_passes(PuzzleFilter filter, const Puzzle *puzzle)
{
    return (filter.theme == THEME_OTHER || filter.theme == puzzle->theme) &&
           (!filter.only_own || puzzle->rating == UNRATED);
}

/* Searches the turn far more deeply than the coach does, on two other seeds. The answers are the
 * plays that either search puts less than PUZZLE_LEAD behind the best, or none if there are too
 * many to value or to list. The match's totals are left out, so that a puzzle is about its game
 * alone. */
TurnStatus own_puzzle_find(Puzzle *puzzle, const Coach *coach, const View *view);

/* Close it either way. */
bool practice_open(Practice *practice, Home home, Date today, Error *error);
void practice_close(Practice *practice);

/* First those that are due, then a few new mistakes a day, then the shipped puzzle that is nearest
 * to the person's rating. Finding a mistake takes seconds, so it waits for one only if it has no
 * other puzzle; those found meanwhile come after the next answer. */
TurnStatus practice_next(Practice *practice, PuzzleFilter filter, Posed *posed, Pace pace,
                         Error *error);

PuzzleResult practice_answer(Practice *practice, const Puzzle *puzzle, Play play);

PuzzleTally practice_tally(const Practice *practice, PuzzleFilter filter);
int practice_rating(const Practice *practice);

#endif
