#include "core/rules_text.h"

#include "core/i18n.h"
#include "core/words.h"

#include <stdio.h>
#include <string.h>

enum { MAX_RULES_INPUT = 1024 };

static const RuleOption OPTIONS[RULE_COUNT] = {
    [RULE_TEAMS] = {"teams", RULE_IS_FLAG, 2, {"false", "true"}},
    [RULE_HEARTS] = {"hearts", RULE_IS_CHOICE, 2, {"graded", "pips"}},
    [RULE_ALL_HEARTS] = {"all_hearts", RULE_IS_FLAG, 2, {"false", "true"}},
    [RULE_PIG_TURNS] = {"pig_turns", RULE_IS_CHOICE, 4, {"never", "slam", "hearts", "swap"}},
    [RULE_EXPOSING] = {"exposing", RULE_IS_FLAG, 2, {"false", "true"}},
    [RULE_OPENING] = {"opening", RULE_IS_CHOICE, 3, {"rotate", "S2", "C2"}},
    [RULE_NEXT_LEAD] = {"next_lead", RULE_IS_CHOICE, 2, {"rotate", "pig"}},
    [RULE_TARGET] = {"target", RULE_IS_NUMBER, 0, {NULL}},
};

static const char *const PRESET_NAMES[PRESET_COUNT] = {"standard", "traditional", "mainland",
                                                       "taiwan"};

const RuleOption *rule_option(RuleKey key)
{
    return &OPTIONS[key];
}

const char *preset_name(Preset preset)
{
    return PRESET_NAMES[preset];
}

int rules_get(const Rules *rules, RuleKey key)
{
    const int values[RULE_COUNT] = {
        [RULE_TEAMS] = rules->teams,
        [RULE_HEARTS] = (int)rules->hearts,
        [RULE_ALL_HEARTS] = rules->all_hearts,
        [RULE_PIG_TURNS] = (int)rules->pig_turns,
        [RULE_EXPOSING] = rules->exposing,
        [RULE_OPENING] = (int)rules->opening,
        [RULE_NEXT_LEAD] = (int)rules->next_lead,
        [RULE_TARGET] = rules->target,
    };
    return values[key];
}

void rules_set(Rules *rules, RuleKey key, int value)
{
    switch (key) {
    case RULE_TEAMS:
        rules->teams = value != 0;
        break;
    case RULE_HEARTS:
        rules->hearts = (HeartValues)value;
        break;
    case RULE_ALL_HEARTS:
        rules->all_hearts = value != 0;
        break;
    case RULE_PIG_TURNS:
        rules->pig_turns = (PigTurns)value;
        break;
    case RULE_EXPOSING:
        rules->exposing = value != 0;
        break;
    case RULE_OPENING:
        rules->opening = (Opening)value;
        break;
    case RULE_NEXT_LEAD:
        rules->next_lead = (NextLead)value;
        break;
    case RULE_TARGET:
        rules->target = value;
        break;
    case RULE_COUNT:
        break;
    }
}

static int count_differences(const Rules *a, const Rules *b)
{
    int count = 0;
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        count += rules_get(a, key) != rules_get(b, key);
    return count;
}

bool rules_equal(const Rules *a, const Rules *b)
{
    return count_differences(a, b) == 0;
}

Preset rules_nearest_preset(const Rules *rules)
{
    Preset nearest = PRESET_STANDARD;
    int fewest = RULE_COUNT + 1;
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        const Rules candidate = rules_preset(preset);
        const int differences = count_differences(rules, &candidate);
        if (differences < fewest) {
            fewest = differences;
            nearest = preset;
        }
    }
    return nearest;
}

bool rule_key_parse(const char *name, RuleKey *key, Error *error)
{
    const char *names[RULE_COUNT];
    for (int i = 0; i < RULE_COUNT; i++)
        names[i] = OPTIONS[i].name;
    const int index = word_choose(name, names, RULE_COUNT, error);
    if (index < 0)
        return error_prefix(error, _("unknown rule "));
    *key = (RuleKey)index;
    return true;
}

bool rules_parse_preset(Rules *rules, const char *name, Error *error)
{
    const int index = word_choose(name, PRESET_NAMES, PRESET_COUNT, error);
    if (index < 0)
        return error_prefix(error, _("unknown preset "));
    *rules = rules_preset((Preset)index);
    return true;
}

bool rules_parse_value(Rules *rules, RuleKey key, const char *value, Error *error)
{
    const RuleOption *option = &OPTIONS[key];
    long long number = 0;
    if (option->type != RULE_IS_NUMBER) {
        number = word_choose(value, option->choices, option->choice_count, error);
        if (number < 0)
            return error_prefix(error, _("%s cannot be "), option->name);
    } else if (!word_to_integer(value, 1, MAX_TARGET, &number)) {
        return error_set(error, _("%s must be a whole number from 1 to %d, not \"%.60s\""),
                         option->name, MAX_TARGET, value);
    }
    rules_set(rules, key, (int)number);
    return true;
}

static bool parse_item(Rules *rules, char *item, bool is_first, Error *error)
{
    const char *name = word_split(&item, "=");
    RuleKey key = RULE_TEAMS;
    if (item != NULL)
        return rule_key_parse(name, &key, error) &&
               rules_parse_value(rules, key, word_split(&item, ""), error);
    if (rule_key_parse(name, &key, error))
        return error_set(error, _("the rule %s needs a value, as in %s=%s"), name, name,
                         key == RULE_TARGET ? "500" : OPTIONS[key].choices[1]);
    if (!is_first)
        return error_set(error, _("expected KEY=VALUE, not \"%.60s\" (a preset comes first)"),
                         name);
    return rules_parse_preset(rules, name, error);
}

bool rules_parse(Rules *rules, const char *text, Error *error)
{
    char copy[MAX_RULES_INPUT];
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return error_set(error, _("the rules are longer than %d bytes"), MAX_RULES_INPUT - 1);
    Rules parsed = *rules;
    char *rest = copy;
    bool is_first = true;
    for (char *item; (item = word_split(&rest, ",")) != NULL; is_first = false)
        if ((is_first || *item != '\0') && !parse_item(&parsed, item, is_first, error))
            return false;
    *rules = parsed;
    return true;
}

const char *rules_format(char out[RULES_TEXT_SIZE], const Rules *rules)
{
    const Preset preset = rules_nearest_preset(rules);
    const Rules base = rules_preset(preset);
    int used = snprintf(out, RULES_TEXT_SIZE, "%s", preset_name(preset));
    for (RuleKey key = 0; key < RULE_COUNT; key++) {
        const RuleOption *option = &OPTIONS[key];
        const int value = rules_get(rules, key);
        const size_t room = (size_t)(RULES_TEXT_SIZE - used);
        if (value == rules_get(&base, key))
            continue;
        if (option->type == RULE_IS_NUMBER)
            used += snprintf(out + used, room, ",%s=%d", option->name, value);
        else
            used += snprintf(out + used, room, ",%s=%s", option->name, option->choices[value]);
    }
    return out;
}
