/* The rules by name. One table of keys serves flags, files, the protocol and the screen. */
#ifndef GONGZHU_CORE_RULES_TEXT_H
#define GONGZHU_CORE_RULES_TEXT_H

#include "core/error.h"
#include "core/rules.h"

enum { RULES_TEXT_SIZE = 320, MAX_RULE_CHOICES = 4 };

typedef enum {
    RULE_TEAMS,
    RULE_HEARTS,
    RULE_ALL_HEARTS,
    RULE_PIG_TURNS,
    RULE_EXPOSING,
    RULE_OPENING,
    RULE_NEXT_LEAD,
    RULE_TARGET,
    RULE_POOLING,
    RULE_OPENING_CARD,
    RULE_ENDS,
    RULE_TIE,
    RULE_EXPOSE_ORDER,
    RULE_SELLING,
    RULE_OWN_PIG,
    RULE_FOURTH_FOLLOWS,
    RULE_COUNT
} RuleKey;

/* The keys of release 1.0 come first. Each later one is 0 in every preset. */
enum { FIRST_RELEASE_RULES = RULE_TARGET + 1 };

typedef enum { RULE_IS_FLAG, RULE_IS_CHOICE, RULE_IS_NUMBER } RuleType;

typedef struct {
    const char *name;
    RuleType type;
    int choice_count; /* 0 for a number */
    const char *choices[MAX_RULE_CHOICES];
} RuleOption;

const RuleOption *rule_option(RuleKey key);
const char *preset_name(Preset preset);

/* An option's value: the index of its choice, or its number. */
int rules_get(const Rules *rules, RuleKey key);
void rules_set(Rules *rules, RuleKey key, int value);

bool rules_equal(const Rules *a, const Rules *b);

/* The option that must be other than 0 for this one to matter, or the option itself. */
RuleKey rule_footing(RuleKey key);

/* Whether the other options leave this one nothing to decide, as `selling` without `exposing`. */
bool rule_is_idle(const Rules *rules, RuleKey key);

/* Refuses a combination that makes no sense, and says what it lacks. */
bool rules_check(const Rules *rules, Error *error);

/* Puts back to their defaults the options that rules_check() would refuse. */
void rules_settle(Rules *rules);

/* The preset that differs from `rules` in the fewest options. */
Preset rules_nearest_preset(const Rules *rules);

/* These read names in any letter case. On failure they name the nearest valid choice and leave
 * the rules as they were. Call rules_check() after the last value. */
bool rule_key_parse(const char *name, RuleKey *key, Error *error);
bool rules_parse_preset(Rules *rules, const char *name, Error *error);
bool rules_parse_value(Rules *rules, RuleKey key, const char *value, Error *error);

/* Applies "PRESET[,KEY=VALUE...]", or only "KEY=VALUE[,...]", to the rules in force, and checks
 * the result. */
bool rules_parse(Rules *rules, const char *text, Error *error);

/* Writes the nearest preset and what differs from it, as rules_parse() reads it. Returns `out`. */
const char *rules_format(char out[RULES_TEXT_SIZE], const Rules *rules);

#endif
