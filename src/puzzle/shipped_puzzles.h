/* The puzzles that come with the game: data/puzzles.txt, which scripts/mine_puzzles.py writes. */
#ifndef GONGZHU_PUZZLE_SHIPPED_PUZZLES_H
#define GONGZHU_PUZZLE_SHIPPED_PUZZLES_H

#include "ai/player_resources.h"
#include "puzzle/puzzle.h"

/* By theme, and the easiest first. The resources own them. NULL if the file cannot be read. */
const PuzzleList *shipped_puzzles(PlayerResources *resources, Error *error);

#endif
