/* What both front ends say about a score pad. Each function adds to a Text. */
#ifndef GONGZHU_TEXT_PAD_PHRASES_H
#define GONGZHU_TEXT_PAD_PHRASES_H

#include "pad/entry.h"
#include "text/text.h"

/* A player's name, or with teams "Ann & Cy". */
void phrase_pad_side(Text *text, const Pad *pad, Seat seat);

/* "Ann -120, Bo +50, ...", a side at a time. */
void phrase_pad_points(Text *text, const Pad *pad, const Standing *standing);

/* A game is scored on four piles, or under `pooling` on those of seats 0 and 1. */
int pad_pile_count(const Pad *pad);
void phrase_pad_pile_owner(Text *text, const Pad *pad, Seat seat);

/* The sum of the pile that `seat` is scored on: "(-90 - 100) x 2 = -380". */
void phrase_pad_sum(Text *text, const Pad *pad, const PadGame *game, Seat seat);

/* "Q♠ (face up), J♦", with what `fourth_follows` and `own_pig` add. */
void phrase_pad_exposure(Text *text, const Pad *pad, const PadGame *game);

/* Who leads next and who is the pig so far; or who has won, and who is crowned. */
void phrase_pad_outlook(Text *text, const Pad *pad);

/* The question that an entry has come to. */
void phrase_pad_question(Text *text, const PadEntry *entry);

/* The sheet to paste into a chat, by the line. It has no columns, since a chat's letters differ in
 * width. */
int pad_sheet_line_count(const Pad *pad);
void phrase_pad_sheet_line(Text *text, const Pad *pad, int line);

#endif
