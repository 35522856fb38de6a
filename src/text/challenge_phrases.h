/* What both front ends say of the daily duplicate, the ladder, and a deal that is played again.
 * Each adds to a Text. */
#ifndef GONGZHU_TEXT_CHALLENGE_PHRASES_H
#define GONGZHU_TEXT_CHALLENGE_PHRASES_H

#include "challenge/daily.h"
#include "challenge/ladder.h"
#include "text/text.h"

enum { SHARE_SIZE = 512 };

/* What the daily duplicate is; or where a first try that has no result stands. */
void phrase_daily_state(Text *text, const Daily *daily);

/* "Streak: 3 days. Your best: 5." */
void phrase_streak(Text *text, const Daily *daily);

/* The lines to paste to friends, for a day whose margins are all known. They tell how you placed in
 * each deal, and not what was scored there. Returns `out`. */
const char *daily_share(char out[SHARE_SIZE], const Daily *daily);

/* Sets a finished game beside its `earlier` results, of which there is at least one. */
void phrase_earlier(Text *text, const Earlier *earlier, const Table *table, Seat seat);

/* "won 1 of 3", "up next" or "not reached". */
void phrase_rung(Text *text, const Ladder *ladder, int strength);

/* Who plays in the match against that strength. */
void phrase_ladder_table(Text *text, const Rules *rules, int strength);

/* Adds nothing for LADDER_UNDECIDED. */
void phrase_ladder_outcome(Text *text, LadderOutcome outcome, int strength);

#endif
