/* What happens at the table, put into words. */
#ifndef GONGZHU_TEXT_GAME_PLAY_H
#define GONGZHU_TEXT_GAME_PLAY_H

#include "core/view.h"
#include "text/game/cards.h"
#include "text/game/seating.h"

/* Each side's total, with `separator` between them: "We -180  They -420". */
Text phrase_totals(const Seating *seating, const Rules *rules, const int side_totals[MAX_SEATS],
                   bool brief, const char *separator);

/* A side for a narrow column: "We", or "S+N" where it is nobody's own. */
Text phrase_team(Style style, const Seating *seating, const Rules *rules, Seat seat);

/* Who has won a match that is over, and on a second line who is the pig. */
Text phrase_verdict(const Seating *seating, const Rules *rules, const Standing *standing);

/* That the keyboard is to go to `seat`. */
Text phrase_hand_over(const Seating *seating, Seat seat);

/* What the seat to move has to do, and why a card of its is barred. */
Text phrase_prompt(const Seating *seating, const View *view);

/* That the first of two cards is chosen, and the second is awaited. */
Text phrase_second_card(Card first);

/* Why `play` may not be made. */
Text phrase_refusal(const View *view, Play play);

/* The tutor's warning about a card or the cards to expose. It gives no answer. */
Text phrase_warning(const Table *table, CardSet chosen, Mark mark);

/* The trick in play: "East 5♠   North 9♠". Nothing between tricks. */
Text phrase_trick_so_far(const Seating *seating, const Table *table);

/* "East takes the trick." */
Text phrase_taker(Style style, const Seating *seating, Seat taker);

/* With two decks: why the trick with this index, finished or not, is with a play that does not look
 * the highest. Otherwise nothing. */
Text phrase_trick_cause(const Table *table, int index);

/* Who took the last trick, that cause, and the scoring cards in it. */
Text phrase_trick_taken(const Seating *seating, const Table *table);

/* Where a card that is not hidden from the viewer is: "in your hand", "taken by East". */
Text phrase_seen_card(const Seating *seating, const View *view, Card card);

/* "2 face down", or nothing for none. */
Text phrase_face_down(int count);

/* Who has exposed what. */
Text phrase_exposures(const Seating *seating, const Table *table);

/* Whether `fourth_follows` may have exposed a card that its holder did not choose. */
bool fourth_may_have_followed(const Table *table);

/* That the last card played had been sold face down; otherwise nothing. */
Text phrase_revelation(const Table *table);

/* What a card that is doubled so many times counts for; nothing for none. */
Text phrase_factor(Card card, int doublings);

/* "Q♠ will be exposed."; or where cards are sold, at `level` 1 face down and at 2 face up. */
Text phrase_offer(Style style, const Rules *rules, Card card, int level);

/* What will become of `card` if its holder goes on with `chosen`, and what x does to it. */
Text phrase_intention(const Rules *rules, Exposure chosen, Card card);

/* The same for one who holds both copies, where x goes from none to one, to both, to none. */
Text phrase_pair_intention(Exposure chosen, Card card);

#endif
