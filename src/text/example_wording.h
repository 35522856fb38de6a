/* An example in words, for both front ends. Each function adds to a Text. */
#ifndef GONGZHU_TEXT_EXAMPLE_WORDING_H
#define GONGZHU_TEXT_EXAMPLE_WORDING_H

#include "coach/example.h"
#include "text/seating.h"
#include "text/text.h"

/* That it is only an example, and that the other hands are supposed. */
const char *example_notice(void);

/* "After 4♠", "Exposing Q♠" or "Exposing nothing". */
void phrase_example_line(Text *text, const Reason *reason, ExampleLine line);

/* "East takes Q♠ ♥ 5", of a finished trick that counts from 0. */
void phrase_example_trick(Text *text, const Seating *seating, const Table *table, int trick);

/* Each side's score, were the game to end at this table. */
void phrase_example_scores(Text *text, const Seating *seating, const Table *table);

/* The gap in this deal, and the coach's figure for all of them. */
void phrase_example_moral(Text *text, const Example *example);

#endif
