/* Cards as text: printed one way, read in any ordinary spelling. */
#ifndef GONGZHU_CORE_CARD_TEXT_H
#define GONGZHU_CORE_CARD_TEXT_H

#include "base/error.h"
#include "core/pile.h"

#include <stddef.h>

enum { CARD_LIST_SIZE = 4 * MAX_PACK_SIZE + 1 };

typedef struct {
    char text[sizeof "C10-C10"];
} PlayName;

/* "SQ", "C10". These names are constants. */
const char *card_name(Card card);

/* "SQ", "S5-S5" or "S2-HQ", for use in a message: play_name(play).text. */
PlayName play_name(Play play);

/* "2" ... "10", "J", "Q", "K", "A". */
const char *rank_name(Rank rank);

/* "spades", in the user's language. */
const char *suit_name(Suit suit);

/* Writes the names in card order with `separator` between them, and returns `out`. */
const char *cards_format(char out[CARD_LIST_SIZE], CardSet cards, char separator);
const char *pile_format(char out[CARD_LIST_SIZE], Pile pile, char separator);

/* Says that there is one copy of `card` more than so many decks have. Returns false. */
bool card_refuse_copy(Card card, int decks, Error *error);

/* Reads exactly `length` bytes as a suit and a rank, in either order and any letter case: SQ, qs,
 * CT, 10c, a suit symbol or a suit's Chinese name. Returns NO_CARD for anything else. */
Card card_parse(const char *text, size_t length);

/* As card_parse(), for where a card is expected and so a name cannot be a word of prose: it also
 * takes pig, sheep and transformer, in English or either Chinese script, and full-width letters. */
Card card_read(const char *text, size_t length);

/* One card as card_read() reads it, or two: "S5-S5", "s5 - s5", "5♠5♠", "对黑桃5". Returns NO_CARD
 * for anything else. */
Play play_read(const char *text, size_t length);

/* The part of a word that is still to be read. */
typedef struct {
    const char *text;
    size_t length;
} CardScan;

/* Each takes what it names off the front, if it is there. */
bool card_scan_word(CardScan *rest, const char *word);
bool card_scan_suit(CardScan *rest, Suit *suit);
bool card_scan_rank(CardScan *rest, Rank *rank);
bool card_scan_nickname(CardScan *rest, Card *card);

#endif
