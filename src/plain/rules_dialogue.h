/* The rulebook and "Our table's rules", line by line. */
#ifndef GONGZHU_PLAIN_RULES_DIALOGUE_H
#define GONGZHU_PLAIN_RULES_DIALOGUE_H

#include "config/rule_sets.h"

/* `game_limit` is as in a Match. */
void say_rulebook(const Rules *rules, size_t game_limit);

/* Returns false, and leaves the rules as they were, if the input ends first. */
bool ask_table_rules(Rules *rules);

/* Offers to keep the rules under a name. Returns their set, or NULL if no name was given. */
const RuleSet *ask_rule_set_name(RuleSets *sets, const Rules *rules);

#endif
