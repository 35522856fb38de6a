/* The rules in words, one by one for a form and all together as a book. They are written from the
 * options in force, so they are always true. All text here is returned translated. */
#ifndef GONGZHU_TEXT_GAME_RULEBOOK_H
#define GONGZHU_TEXT_GAME_RULEBOOK_H

#include "core/rules_text.h"
#include "text/text.h"

const char *preset_title(Preset preset);
const char *rule_title(RuleKey key);

/* The option's value in these rules: in a word or two, and in a sentence or two. */
Text phrase_rule_value(const Rules *rules, RuleKey key);
Text phrase_rule_meaning(const Rules *rules, RuleKey key);

/* Why the option now has no effect; nothing if it has. `game_limit` is as in a Match. */
Text phrase_rule_idleness(const Rules *rules, RuleKey key, size_t game_limit);

/* When a match ends, as a sentence. `game_limit` is as in a Match. */
Text phrase_ending(const Rules *rules, size_t game_limit);

/* What differs from Hearts, for those who know it, in a few lines; and the same after
 * the advice to start the tutorial at `chapter`, from 1. */
Text phrase_unlike_hearts(const Rules *rules);
Text phrase_tutorial_for_hearts(int chapter);

typedef struct {
    const char *words;
    const char *heading; /* if not NULL, the line starts a section */
    const char *term;    /* if not NULL, the line describes these cards */
    bool is_first;
} RuleLine;

typedef void RuleReader(void *context, RuleLine line);

/* Hands each line to `read`. Its words last for that call. */
void rulebook_read(const Rules *rules, size_t game_limit, RuleReader *read, void *context);

#endif
