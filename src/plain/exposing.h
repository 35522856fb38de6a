/* Exposing and selling in the line-by-line game: what is told of it, and how a choice is typed. */
#ifndef GONGZHU_PLAIN_EXPOSING_H
#define GONGZHU_PLAIN_EXPOSING_H

#include "plain/talk.h"

/* All that has been exposed. */
void report_exposures(const Talk *talk);

/* Where that goes in turns: what each seat chose, from `first` to the one whose turn it is. */
void report_exposing_turns(const Talk *talk, Seat first);

/* What the person may choose from; it returns the prompt. */
const char *offer_exposing(const Rules *rules, CardSet choices);

/* Reads cards among `choices`, "all" or "none", apart by commas or blanks. Under `selling` a card
 * is face down unless "up" or "+" comes after it. Returns false if the line has anything else. */
bool read_exposure(const char *line, const Rules *rules, CardSet choices, Exposure *chosen);

#endif
