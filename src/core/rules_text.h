/* The rules by name. One table of options serves flags, files, the protocols, the forms and the
 * rulebook: a new rule is a field of Rules, its key and row here, and its effect. */
#ifndef GONGZHU_CORE_RULES_TEXT_H
#define GONGZHU_CORE_RULES_TEXT_H

#include "base/error.h"
#include "core/rules.h"

#include <stddef.h>

enum { RULES_TEXT_SIZE = 320, RULE_VALUE_SIZE = 12 };
enum { MAX_RULE_CHOICES = 5, MAX_RULE_STEPS = 10, MAX_RULE_NEEDS = 2 };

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
    RULE_SEATS,
    RULE_DECKS,
    RULE_ODD_CARDS,
    RULE_COUNT
} RuleKey;

/* The options that tables most often differ in come first. */
enum { COMMON_RULE_COUNT = RULE_TARGET + 1 };

typedef enum { RULE_IS_FLAG, RULE_IS_CHOICE, RULE_IS_NUMBER } RuleType;

/* In the order of the forms. What is about the ending counts only in a match to a target. */
typedef enum { ABOUT_PLAY, ABOUT_SCORING, ABOUT_EXPOSING, ABOUT_LEADS, ABOUT_ENDING } RuleSubject;

/* What an option needs of another, if it is to have anything to decide. */
typedef struct {
    RuleKey key; /* the other */
    bool (*is_met)(const Rules *rules);
    const char *cause; /* for refusing the option unless it is off; NULL if it is only idle */
} RuleNeed;

typedef struct {
    const char *name;    /* as it is typed */
    const char *title;   /* a word or two */
    const char *meaning; /* a sentence or two. Both are NULL if text/rulebook.c composes them. */
} RuleChoice;

/* Titles, meanings and causes are for _() to translate. */
typedef struct {
    const char *name; /* as it is typed, and of its field */
    size_t offset, size;
    RuleType type;
    RuleSubject subject;
    const char *title;
    bool is_variation; /* the rulebook tells it under its subject, unless it is off */
    int choice_count;  /* 0 for a number. `opening` may also be any other card. */
    RuleChoice choices[MAX_RULE_CHOICES];
    int low, high;             /* a number's range. An option is off at `low`. */
    int steps[MAX_RULE_STEPS]; /* the numbers that a form offers, rising */
    const RuleNeed *needs[MAX_RULE_NEEDS];
} RuleOption;

const RuleOption *rule_option(RuleKey key);
const char *preset_name(Preset preset);

/* An option's value: the index of its choice, or its number. */
int rules_get(const Rules *rules, RuleKey key);
void rules_set(Rules *rules, RuleKey key, int value);

/* The value as rules_parse_value() reads it: `out`, or a constant. */
const char *rules_format_value(char out[RULE_VALUE_SIZE], const Rules *rules, RuleKey key);

bool rules_equal(const Rules *a, const Rules *b);

/* Why the other options leave this one nothing to decide, as `selling` without `exposing`; or
 * NULL. */
const RuleNeed *rule_unmet_need(const Rules *rules, RuleKey key);

/* The first option that makes no sense beside the others, or RULE_COUNT. */
RuleKey rules_senseless_option(const Rules *rules);

/* Refuses a combination that makes no sense, and says what it lacks. */
bool rules_check(const Rules *rules, Error *error);

/* rules_check() after the last value that was read. Three or five seats turn `teams` off, unless
 * that was among the values. */
bool rules_conclude(Rules *rules, bool names_teams, Error *error);

/* Turns off the options that rules_check() would refuse. */
void rules_settle(Rules *rules);

/* The preset that differs from `rules` in the fewest options. */
Preset rules_nearest_preset(const Rules *rules);

/* Whether it is the name of a preset or of a key, which no other rules may go by. */
bool rules_word_is_reserved(const char *word);

/* These read names in any letter case, and titles in any language. On failure they name the nearest
 * valid choice and leave the rules as they were. Call rules_conclude() after the last value. */
bool rule_key_parse(const char *name, RuleKey *key, Error *error);
bool rules_parse_preset(Rules *rules, const char *name, Error *error);
bool rules_parse_value(Rules *rules, RuleKey key, const char *value, Error *error);

/* Applies "PRESET[,KEY=VALUE...]", or only "KEY=VALUE[,...]", to the rules in force, and checks
 * the result. */
bool rules_parse(Rules *rules, const char *text, Error *error);

/* Writes the nearest preset and what differs from it, as rules_parse() reads it. Returns `out`. */
const char *rules_format(char out[RULES_TEXT_SIZE], const Rules *rules);

#endif
