/* Puzzles, put into words. Each function adds to a Text. */
#ifndef GONGZHU_TEXT_PUZZLE_PHRASES_H
#define GONGZHU_TEXT_PUZZLE_PHRASES_H

#include "puzzle/practice.h"
#include "text/text.h"

/* "Right: 5♣." or "Not K♠: the answer is 7♠ or 3♠.", and what came of it. */
void phrase_puzzle_result(Text *text, const Puzzle *puzzle, Card played,
                          const PuzzleResult *result);

/* "3 of 40 solved, 1 due". */
void phrase_puzzle_tally(Text *text, PuzzleTally tally);

/* Why there is no puzzle to put, translated. */
const char *no_puzzle_text(PuzzleFilter filter);

#endif
