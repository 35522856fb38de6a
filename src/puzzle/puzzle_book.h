/* The person's progress with puzzles: their own mistakes, every try, and what follows from the
 * tries, which is their rating and when each puzzle comes back. It is an io/line_store.h,
 * and docs/formats.md describes its lines. A PuzzleBook starts as {0}. */
#ifndef GONGZHU_PUZZLE_PUZZLE_BOOK_H
#define GONGZHU_PUZZLE_PUZZLE_BOOK_H

#include "challenge/date.h"
#include "puzzle/puzzle.h"

enum { PUZZLE_BOOK_VERSION = 1, FIRST_RATING = 1300 };

/* What is known of one turn. */
typedef struct {
    uint64_t key; /* see turn_key() */
    int tries;
    int streak;      /* right answers since the last wrong one */
    bool is_own;     /* it is among the book's own puzzles */
    bool is_learnt;  /* it does not come back */
    Date first, due; /* of the first try and the next, once there has been one */
} PuzzleState;

typedef struct {
    PuzzleList own;
    PuzzleState *states; /* in the order of the file */
    size_t state_count, state_capacity;
    size_t *slots; /* a hash table, twice the capacity: 0, or one more than an index of `states` */
    double rating;
    int rated_tries;
} PuzzleBook;

bool puzzle_book_read(PuzzleBook *book, Error *error);
void puzzle_book_free(PuzzleBook *book);

/* NULL if the book does not know the turn. */
const PuzzleState *puzzle_book_find(const PuzzleBook *book, uint64_t key);

/* Each adds a line, and brings the book up to date with the file. On failure both are unchanged.
 * A mistake is unclear if a deeper search does not confirm it. */
bool puzzle_book_add_own(PuzzleBook *book, const Puzzle *puzzle, Error *error);
bool puzzle_book_add_unclear(PuzzleBook *book, uint64_t key, Error *error);
bool puzzle_book_add_try(PuzzleBook *book, const Puzzle *puzzle, Date date, bool is_right,
                         Error *error);

/* Whether a puzzle is to be put today: an own one not yet tried, or any whose day has come. */
bool puzzle_is_due(const PuzzleState *state, Date today);

#endif
