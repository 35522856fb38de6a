/* A pile of cards as a person types it at a real table. */
#ifndef GONGZHU_CORE_TYPED_CARDS_H
#define GONGZHU_CORE_TYPED_CARDS_H

#include "core/exposure.h"

enum { MAX_TYPED_CARDS_BYTES = 4096 };

/* Adds the cards of `text`: any that card_read() takes; "queen of spades"; a suit and then its
 * ranks, as in "♠AK"; bare ranks, which are hearts; and "all hearts" or "全红". They may be run
 * together, as in "猪羊AK5", or parted by blanks or punctuation. With two decks a pair may be spelt
 * as play_read() takes it, and "all hearts" is every copy. More copies of a card than `decks` are
 * an error, and an error changes nothing. */
bool typed_cards_add(Pile *cards, const char *text, int decks, Error *error);

/* The same for exposed cards, each as exposure_add_word() reads it: "猪+ DJ". */
bool typed_exposure_add(Exposure *exposure, const char *text, int decks, Error *error);

#endif
