/* Sets of cards and events at the table, put into words. Each function adds to a Text. */
#ifndef GONGZHU_TEXT_PHRASES_H
#define GONGZHU_TEXT_PHRASES_H

#include "core/view.h"
#include "text/seating.h"
#include "text/text.h"

/* The suits from left to right: neighbours differ in colour. */
Suit suit_at(int place);

/* Writes the cards of a hand from left to right, and returns how many there are. */
int hand_in_order(Card cards[HAND_SIZE], CardSet hand, HandOrder order);

/* "pig", "sheep" or "transformer", translated; NULL for any other card. */
const char *card_nickname(Card card);

/* "Q♠"; or "*Q♠" if it is among `exposed`, and "**Q♠" if it is sold face up. */
void phrase_card(Text *text, Card card, Exposure exposed);

/* "A K 9", of those `cards` that are in the suit. */
void phrase_ranks(Text *text, CardSet cards, Suit suit, Exposure exposed);

/* Each suit that there is, as "♥ A K 9", with `separator` between them. */
void phrase_hand(Text *text, CardSet cards, Exposure exposed, const char *separator);

/* The scoring cards among `cards`: "Q♠ J♦ ♥ A 9". */
void phrase_scoring_cards(Text *text, CardSet cards, Exposure exposed);

/* Each side's total: "We -180   They -420". */
void phrase_totals(Text *text, const Seating *seating, const Rules *rules,
                   const int side_totals[MAX_SEATS], bool brief);

/* A side for a narrow column: "We", or "S+N" where it is nobody's own. */
void phrase_team(Text *text, Style style, const Seating *seating, const Rules *rules, Seat seat);

/* What the seat to move has to do, and why a card of its is barred. */
void phrase_prompt(Text *text, const Seating *seating, const View *view);

/* Why `card` may not be played. */
void phrase_refusal(Text *text, const View *view, Card card);

/* Who took the last trick, and the scoring cards in it. */
void phrase_trick_taken(Text *text, const Seating *seating, const Table *table);

/* Who has won a match that is over, and on a second line who is the pig. */
void phrase_verdict(Text *text, const Seating *seating, const Rules *rules,
                    const Standing *standing);

/* The cards of a finished trick, counted from 0. */
CardSet trick_cards(const Table *table, int trick);

/* The trick in play: "East 5♠   North 9♠". Nothing between tricks. */
void phrase_trick_so_far(Text *text, const Seating *seating, const Table *table);

/* Where a card that is not hidden from the viewer is: "in your hand", "taken by East". */
void phrase_seen_card(Text *text, const Seating *seating, const View *view, Card card);

/* The tutor's warning about a card or the cards to expose. It gives no answer. */
void phrase_warning(Text *text, const Table *table, CardSet chosen, Mark mark);

#endif
