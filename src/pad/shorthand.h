/* Scoring cards at one key each: p, y and x are the pig, the sheep (yang) and the transformer,
 * which multiplies; z and b are the initials of zhu and bianyaqi; and a rank is a heart, with 0 for
 * the ten. So "pyak5" is "猪 羊 AK5". Whatever core/typed_cards.h reads keeps its meaning. With
 * two decks a key is given once for each copy. */
#ifndef GONGZHU_PAD_SHORTHAND_H
#define GONGZHU_PAD_SHORTHAND_H

#include "core/exposure.h"

enum { SCORING_CARD_COUNT = 16, SHORTHAND_SIZE = MAX_DECKS * SCORING_CARD_COUNT + 1 };

/* The scoring cards as they are offered: the pig, the sheep, the transformer, then hearts down. */
Card shorthand_card_at(int place);

/* The key of a scoring card. */
char shorthand_key(Card card);

/* Both replace what was there, unless they fail. A card that scores nothing is refused, since it is
 * more likely a slip than meant. */
bool shorthand_read_cards(Pile *cards, const char *text, int decks, Error *error);
bool shorthand_read_exposure(Exposure *exposure, const char *text, int decks, Error *error);

/* Writes cards as those two read them, with those sold `face_up` marked. Returns `out`. */
const char *shorthand_format(char out[SHORTHAND_SIZE], Pile cards, CardSet face_up);

#endif
