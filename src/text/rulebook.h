/* The rules in words, one by one for a form and all together as a book. They are written from the
 * options in force, so they are always true. All text here is returned translated. */
#ifndef GONGZHU_TEXT_RULEBOOK_H
#define GONGZHU_TEXT_RULEBOOK_H

#include "core/rules_text.h"

enum { RULE_WORDS_SIZE = 512, MAX_RULE_LINES = 24 };

typedef struct {
    char text[RULE_WORDS_SIZE];
} RuleWords;

const char *preset_title(Preset preset);
const char *rule_title(RuleKey key);

/* The option's value in these rules: in a word or two, and in a sentence or two. */
RuleWords rule_value(const Rules *rules, RuleKey key);
RuleWords rule_meaning(const Rules *rules, RuleKey key);

/* The totals that end a match that is played to the target, as a sentence. */
RuleWords rule_ending(const Rules *rules);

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
