/* The rules in words, written from the options in force, so that they are always true. All text
 * here is returned translated. */
#ifndef GONGZHU_TEXT_RULEBOOK_H
#define GONGZHU_TEXT_RULEBOOK_H

#include "text/rule_words.h"

#include <stddef.h>

enum { MAX_RULE_LINES = 24 };

typedef struct {
    const char *heading; /* if not NULL, the line starts a section */
    const char *term;    /* if not NULL, the line describes these cards */
    char text[RULE_WORDS_SIZE];
} RuleLine;

typedef struct {
    int count;
    RuleLine lines[MAX_RULE_LINES];
} Rulebook;

/* `game_limit` is as in a Match. */
void rulebook_write(Rulebook *book, const Rules *rules, size_t game_limit);

#endif
