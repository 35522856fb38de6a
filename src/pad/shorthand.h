/* Scoring cards at one key each: p, y and x are the pig, the sheep (yang) and the transformer,
 * which multiplies; z and b are the initials of zhu and bianyaqi; and a rank is a heart, with 0 for
 * the ten. So "pyak5" is "猪 羊 AK5". Whatever core/typed_cards.h reads keeps its meaning. */
#ifndef GONGZHU_PAD_SHORTHAND_H
#define GONGZHU_PAD_SHORTHAND_H

#include "core/exposure.h"

enum { SCORING_CARD_COUNT = 16, SHORTHAND_SIZE = sizeof "p+y+x+AKQJ098765432+" };

/* The scoring cards as they are offered: the pig, the sheep, the transformer, then hearts down. */
Card shorthand_card_at(int place);

/* The key of a scoring card. */
char shorthand_key(Card card);

/* Both replace what was there, unless they fail. A card that scores nothing is refused, since it is
 * more likely a slip than meant. */
bool shorthand_read_cards(CardSet *cards, const char *text, Error *error);
bool shorthand_read_exposure(Exposure *exposure, const char *text, Error *error);

/* Writes cards, or an exposure, as those two read it. Returns `out`. */
const char *shorthand_format(char out[SHORTHAND_SIZE], Exposure cards);

#endif
