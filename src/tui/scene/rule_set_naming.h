/* The pop-ups that keep rules under a name, and forget them again. Each tells of its
 * own failure. */
#ifndef GONGZHU_TUI_SCENE_RULE_SET_NAMING_H
#define GONGZHU_TUI_SCENE_RULE_SET_NAMING_H

#include "tui/widget/ui.h"

/* Returns the new set, which is the settings', or NULL if no name was given. */
const RuleSet *name_rule_set(Ui *ui, const Rules *rules);

void forget_rule_set(Ui *ui, const RuleSet *set);

#endif
