/* A line of a record or a hands file, as words, seats and cards. */
#ifndef GONGZHU_RECORD_FIELDS_H
#define GONGZHU_RECORD_FIELDS_H

#include "core/cards.h"
#include "io/tokens.h"

typedef struct {
    const char *word;
    Card card; /* NO_CARD if the word is not one */
} Field;

typedef struct {
    Field at[MAX_TOKENS];
    int count;
    int card_count;
    Tokens tokens; /* holds the words */
} Fields;

void fields_split(Fields *fields, const char *line);

/* Whether there is a field at `index` that is this word, in any letter case. */
bool fields_match(const Fields *fields, int index, const char *word);

bool fields_seat(const Fields *fields, int index, Seat *seat, Error *error);

/* Reads every field from `from` on as a card, into `cards`, which has room for MAX_TOKENS.
 * Returns how many there were, or -1. */
int fields_cards(const Fields *fields, int from, Card cards[], Error *error);

/* As fields_cards(), adding to a set; a card that is already there is an error. */
bool fields_card_set(const Fields *fields, int from, CardSet *cards, Error *error);

/* Drops a last word that is only the start of a card, as when a file is cut off. */
void fields_drop_partial_card(Fields *fields);

#endif
