/* What both front ends say about a score pad. */
#ifndef GONGZHU_TEXT_GAME_PAD_H
#define GONGZHU_TEXT_GAME_PAD_H

#include "pad/entry.h"
#include "text/text.h"

/* A player's name, or with teams "Ann & Cy". */
Text phrase_pad_side(const Pad *pad, Seat seat);

/* "Ann, Bo, Cy". */
Text phrase_pad_names(const Pad *pad);

/* "Game 3", or what else the row is. */
Text phrase_pad_row(PadKind kind, int index);

/* "Ann -120, Bo +50, ...", a side at a time. */
Text phrase_pad_points(const Pad *pad, const Standing *standing);

/* Whose the pile is that `seat` is scored on. */
Text phrase_pad_pile_owner(const Pad *pad, Seat seat);

/* The sum of the pile that `seat` is scored on: "(-90 - 100) x 2 = -380". */
Text phrase_pad_sum(const Pad *pad, const PadGame *game, Seat seat);

/* "Q♠ (face up), J♦", with what `fourth_follows` and `own_pig` add. */
Text phrase_pad_exposure(const Pad *pad, const PadGame *game);

/* Who leads next and who is the pig so far; or who has won, and who is crowned. */
Text phrase_pad_outlook(const Pad *pad);

/* The question that an entry has come to. */
Text phrase_pad_question(const PadEntry *entry);

/* The sheet to paste into a chat, by the line. It has no columns, since a chat's letters differ in
 * width. */
int pad_sheet_line_count(const Pad *pad);
Text phrase_pad_sheet_line(const Pad *pad, int line);

#endif
