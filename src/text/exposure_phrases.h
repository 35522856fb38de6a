/* Exposing and selling, put into words. Each function adds to a Text. */
#ifndef GONGZHU_TEXT_EXPOSURE_PHRASES_H
#define GONGZHU_TEXT_EXPOSURE_PHRASES_H

#include "text/phrases.h"

/* Those of `cards` that are exposed, each after a space: " **Q♠ *A♥". */
void phrase_exposed_cards(Text *text, CardSet cards, Exposure stakes);

/* "2 face down". */
void phrase_face_down(Text *text, int count);

/* Who has exposed what. */
void phrase_exposures(Text *text, const Seating *seating, const Table *table);

/* That the last card played had been sold face down; otherwise nothing. */
void phrase_revelation(Text *text, const Table *table);

/* What will become of `card` if its holder goes on with `chosen`, and what x does to it. */
void phrase_intention(Text *text, const Rules *rules, Exposure chosen, Card card);

/* Whether `fourth_follows` may have exposed a card that its holder did not choose. */
bool fourth_may_have_followed(const Table *table);

#endif
