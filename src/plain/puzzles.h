/* Puzzles, line by line. */
#ifndef GONGZHU_PLAIN_PUZZLES_H
#define GONGZHU_PLAIN_PUZZLES_H

#include "puzzle/practice.h"

/* Puts one puzzle after another, until none is left, or the person quits, or the input ends. */
bool plain_puzzles(Practice *practice, PuzzleFilter filter, Error *error);

#endif
