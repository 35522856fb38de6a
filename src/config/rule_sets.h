/* Rules under a name of the user's choosing. Some are written in the configuration, and some are
 * saved from the screen, in $XDG_DATA_HOME/gongzhu/rule-sets. Names are compared without regard to
 * the case of ASCII letters or to full-width forms. */
#ifndef GONGZHU_CONFIG_RULE_SETS_H
#define GONGZHU_CONFIG_RULE_SETS_H

#include "core/rules.h"
#include "io/problems.h"

/* As many can be saved as can be written in the configuration. */
enum { RULE_SET_NAME_SIZE = 48, MAX_RULE_SETS_OF_A_KIND = 32 };
enum { MAX_RULE_SETS = 2 * MAX_RULE_SETS_OF_A_KIND };

typedef struct {
    char name[RULE_SET_NAME_SIZE]; /* safe to print */
    Rules rules;
    bool is_saved; /* from the screen */
} RuleSet;

/* A plain value, which starts zeroed. */
typedef struct {
    RuleSet at[MAX_RULE_SETS];
    int count;
} RuleSets;

/* Both return NULL if there is none. */
const RuleSet *rule_sets_find(const RuleSets *sets, const char *name);
const RuleSet *rule_sets_matching(const RuleSets *sets, const Rules *rules);

/* As rules_parse(), with the name of a set wherever a preset can stand. */
bool rule_sets_parse(const RuleSets *sets, Rules *rules, const char *text, Error *error);

/* Adds the saved sets. A line that cannot be read is a warning, and stays in the file. */
void rule_sets_load(RuleSets *sets, Problems *problems);

/* Adds one of the configuration's, which hides a saved one of its name. */
bool rule_sets_define(RuleSets *sets, const char *name, const Rules *rules, Error *error);

/* These change the file, keeping what other copies of the program have saved, and then `sets`.
 * Saving replaces a saved set of that name. Both refuse a name of the configuration's. */
bool rule_sets_save(RuleSets *sets, const char *name, const Rules *rules, Error *error);
bool rule_sets_delete(RuleSets *sets, const char *name, Error *error);

#endif
