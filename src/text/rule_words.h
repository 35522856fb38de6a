/* Each house option in words, for a form and for the rulebook. All is returned translated. */
#ifndef GONGZHU_TEXT_RULE_WORDS_H
#define GONGZHU_TEXT_RULE_WORDS_H

#include "core/rules_text.h"

enum { RULE_WORDS_SIZE = 512 };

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

#endif
