/* A line as people type it, split into words and cards. Spaces, tabs, commas, semicolons, colons,
 * quotes and brackets all separate, in their full-width forms too, and '#' starts a comment. */
#ifndef GONGZHU_IO_TOKENS_H
#define GONGZHU_IO_TOKENS_H

#include "core/cards.h"
#include "core/characters.h"
#include "io/lines.h"

enum { MAX_TOKENS = 128 };

typedef struct {
    const char *word;
    Card card; /* NO_CARD if the word is not one */
} Token;

typedef struct {
    Token at[MAX_TOKENS]; /* any more are dropped: no sound line has half as many */
    int count;
    int card_count;
    char text[MAX_LINE_BYTES + 8];
} Tokens;

void tokens_split(Tokens *tokens, const char *line);

/* Whether there is a token at `index` that is this word, in any letter case. */
bool tokens_match(const Tokens *tokens, int index, const char *word);

bool tokens_seat(const Tokens *tokens, int index, Seat *seat, Error *error);

/* Reads every token from `from` on as a card, into `cards`, which has room for MAX_TOKENS.
 * Returns how many there were, or -1. */
int tokens_cards(const Tokens *tokens, int from, Card cards[], Error *error);

/* As tokens_cards(), adding to a set; a card that is already there is an error. */
bool tokens_card_set(const Tokens *tokens, int from, CardSet *cards, Error *error);

/* Drops a last word that is only the start of a card, as when a file is cut off. */
void tokens_drop_partial_card(Tokens *tokens);

#endif
