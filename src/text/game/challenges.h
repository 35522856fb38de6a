/* The daily duplicate, the ladder, a deal that is played again, and puzzles, put into words. */
#ifndef GONGZHU_TEXT_GAME_CHALLENGES_H
#define GONGZHU_TEXT_GAME_CHALLENGES_H

#include "challenge/daily.h"
#include "challenge/ladder.h"
#include "puzzle/practice.h"
#include "text/text.h"

/* What the daily duplicate is; or where a first try that has no result stands. */
Text phrase_daily_state(const Daily *daily);

/* "Streak: 3 days. Your best: 5." */
Text phrase_streak(const Daily *daily);

/* The lines to paste to friends, for a day whose margins are all known. They tell how you placed in
 * each deal, and not what was scored there. */
Text phrase_daily_share(const Daily *daily);

/* Sets a finished game beside its `earlier` results, of which there is at least one. */
Text phrase_earlier(const Earlier *earlier, const Table *table, Seat seat);

/* "won 1 of 3", "up next" or "not reached". */
Text phrase_rung(const Ladder *ladder, int strength);

/* Who plays in the match against that strength. */
Text phrase_ladder_table(const Rules *rules, int strength);

/* Empty for LADDER_UNDECIDED. */
Text phrase_ladder_outcome(LadderOutcome outcome, int strength);

/* "Right: 5♣." or "Not K♠: the answer is 7♠ or 3♠.", and what came of it. */
Text phrase_puzzle_result(const Puzzle *puzzle, Play played, const PuzzleResult *result);

/* "3 of 40 solved, 1 due". */
Text phrase_puzzle_tally(PuzzleTally tally);

/* Why there is no puzzle to put, translated. */
const char *no_puzzle_text(PuzzleFilter filter);

#endif
