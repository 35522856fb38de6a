/* What a typed line means: commands, cards, plays and choices of what to expose. */
#ifndef GONGZHU_PLAIN_ANSWERS_H
#define GONGZHU_PLAIN_ANSWERS_H

#include "base/spellings.h"
#include "plain/speech.h"

/* One card or two, each as the cards that its words can mean. Both are empty for other words. */
typedef struct {
    CardSet first, second;
    bool is_pair;
} Meant;

/* The cards that `words` can mean: one for "sq", "queen of spades" or "pig", all four for a rank
 * such as "9" or "king", and otherwise none. */
CardSet cards_meant(const char *words);

/* One card thus, or two: as play_read() reads them; side by side, as in "5 king"; or a pair, as in
 * "pair 5". */
Meant play_meant(const char *words);

/* Whether it can be `play`, in either order. */
bool meant_fits(Meant meant, Play play);

/* Reads copies among `choices`, "all" or "none", apart by commas or blanks. Under `selling` a card
 * is face down unless "up" or "+" comes after it. If the line has anything else, it says so and
 * returns false. */
bool read_exposure(const char *line, const Rules *rules, Pile choices, Exposure *chosen);

/* "help" for "?" and "quit" for "exit"; otherwise the line itself. */
const char *without_alias(const char *line);

/* If `line` starts with that word, what follows it; otherwise NULL. After English letters, only a
 * number may follow without a blank. */
const char *after_command(const char *line, const char *word);

#endif
