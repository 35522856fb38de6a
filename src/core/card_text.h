/* Cards as text: printed one way, read in any ordinary spelling. */
#ifndef GONGZHU_CORE_CARD_TEXT_H
#define GONGZHU_CORE_CARD_TEXT_H

#include "core/cards.h"

#include <stddef.h>

enum { CARD_LIST_SIZE = 4 * DECK_SIZE + 1 };

/* "SQ", "C10". These names are constants. */
const char *card_name(Card card);

/* "2" ... "10", "J", "Q", "K", "A". */
const char *rank_name(Rank rank);

/* "spades", in the user's language. */
const char *suit_name(Suit suit);

/* Writes the names in card order with `separator` between them, and returns `out`. */
const char *cards_format(char out[CARD_LIST_SIZE], CardSet cards, char separator);

/* Reads exactly `length` bytes as a suit and a rank, in either order and any letter case: SQ, qs,
 * CT, 10c, a suit symbol or a suit's Chinese name. Returns NO_CARD for anything else. */
Card card_parse(const char *text, size_t length);

#endif
