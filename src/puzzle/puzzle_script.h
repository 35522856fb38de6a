/* A puzzle as a game that a session runs: it starts at the puzzle's turn, with the person in seat
 * 0, and takes any legal play. The hidden hands are made up, so play is not to go on after that. */
#ifndef GONGZHU_PUZZLE_PUZZLE_SCRIPT_H
#define GONGZHU_PUZZLE_PUZZLE_SCRIPT_H

#include "puzzle/practice.h"

typedef struct {
    Script script;
    const Posed *posed; /* borrowed */
} PuzzleScript;

PuzzleScript puzzle_script(const Posed *posed);

/* The play that was made at the puzzle's turn, or NO_CARD. */
Play puzzle_play_made(const Puzzle *puzzle, const Table *table);

/* A whole game in which the puzzle's turn goes as `wanted`, or with 0 as the coach would have it.
 * Its deal is an example's, which shows why `played` was right or wrong. The person has seat 0.
 * The caller frees the record either way. */
TurnStatus puzzle_play_out(Record *record, const Puzzle *puzzle, Play played, Pick wanted,
                           const Coach *coach);

#endif
