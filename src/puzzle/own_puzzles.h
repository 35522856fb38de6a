/* Turns the mistakes of the person's saved games into puzzles, the latest game first. */
#ifndef GONGZHU_PUZZLE_OWN_PUZZLES_H
#define GONGZHU_PUZZLE_OWN_PUZZLES_H

#include "coach/career_store.h"
#include "puzzle/puzzle_book.h"

/* Searches the turn far more deeply than the coach does, on two other seeds. The answers are the
 * cards that either search puts less than PUZZLE_LEAD behind the best. The match's totals are left
 * out, so that a puzzle is about its game alone. */
TurnStatus own_puzzle_find(Puzzle *puzzle, const Coach *coach, const View *view, Pace pace,
                           Error *error);

/* One step of about a second: it examines a mistake of `theme` that the book does not know, and
 * enters it; or else grades a game. THEME_OTHER stands for any. With nothing left to do, it sets
 * `*is_exhausted`. */
TurnStatus own_puzzles_step(PuzzleBook *book, CareerStore *store, Theme theme, bool *is_exhausted,
                            Pace pace, Error *error);

#endif
