/* Cards as the screens write them. */
#ifndef GONGZHU_TEXT_GAME_CARDS_H
#define GONGZHU_TEXT_GAME_CARDS_H

#include "config/display.h"
#include "core/exposure.h"
#include "text/text.h"

typedef struct {
    char text[sizeof "10♣ 10♣"];
} CardLabel;

/* "♠". */
const char *suit_symbol(Suit suit);

/* "Q♠", or of two cards "5♠ 5♠", for use in a message: card_label(card).text. Only a space or
 * punctuation may follow it, since some fonts draw a suit two cells wide. */
CardLabel card_label(Play play);

/* "pig", "sheep" or "transformer", translated; NULL for any other card. */
const char *card_nickname(Card card);

/* The suits from left to right: neighbours differ in colour. */
Suit suit_at(int place);

/* Writes each copy in a hand from left to right, and returns how many there are. */
int hand_in_order(Card cards[], Pile hand, HandOrder order);

/* "Q♠"; or "*Q♠" if it is among `exposed`, and "**Q♠" if it is sold face up or exposed twice. */
Text phrase_card(Card card, Exposure exposed);

/* Each copy thus: "*Q♠ 5♥". */
Text phrase_cards(Pile cards, Exposure exposed);

/* "A K 9", of those `cards` that are in the suit. */
Text phrase_ranks(Pile cards, Suit suit, Exposure exposed);

/* Each suit that there is, as "♥ A K 9", with `separator` between them. */
Text phrase_hand(Pile cards, Exposure exposed, const char *separator);

/* The scoring cards among `cards`: "Q♠ J♦ ♥ A 9". */
Text phrase_scoring_cards(Pile cards, Exposure exposed);

/* "Q♠ face down, J♦ face up". */
Text phrase_sale(Exposure sale);

#endif
