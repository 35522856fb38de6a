#include "core/rules_text.h"

#include "core/i18n.h"
#include "core/words.h"

#include <stddef.h>
#include <stdio.h>
#include <string.h>

enum { MAX_RULES_INPUT = 1024 };

#define FLAG                                                                                       \
    RULE_IS_FLAG, 2,                                                                               \
    {                                                                                              \
        "false", "true"                                                                            \
    }

static const RuleOption OPTIONS[RULE_COUNT] = {
    [RULE_TEAMS] = {"teams", FLAG},
    [RULE_HEARTS] = {"hearts", RULE_IS_CHOICE, 3, {"graded", "pips", "face"}},
    [RULE_ALL_HEARTS] = {"all_hearts", FLAG},
    [RULE_PIG_TURNS] = {"pig_turns", RULE_IS_CHOICE, 4, {"never", "slam", "hearts", "swap"}},
    [RULE_EXPOSING] = {"exposing", FLAG},
    [RULE_OPENING] = {"opening", RULE_IS_CHOICE, 4, {"rotate", "S2", "C2", "S3"}},
    [RULE_NEXT_LEAD] = {"next_lead", RULE_IS_CHOICE, 2, {"rotate", "pig"}},
    [RULE_TARGET] = {"target", RULE_IS_NUMBER, 0, {NULL}},
    [RULE_POOLING] = {"pooling", FLAG},
    [RULE_OPENING_CARD] = {"opening_card", RULE_IS_CHOICE, 3, {"usual", "led", "free"}},
    [RULE_ENDS] = {"ends", RULE_IS_CHOICE, 2, {"both", "low"}},
    [RULE_TIE] = {"tie", RULE_IS_CHOICE, 2, {"play_on", "share"}},
    [RULE_EXPOSE_ORDER] = {"expose_order", RULE_IS_CHOICE, 2, {"together", "turns"}},
    [RULE_SELLING] = {"selling", FLAG},
    [RULE_OWN_PIG] = {"own_pig", FLAG},
    [RULE_FOURTH_FOLLOWS] = {"fourth_follows", FLAG},
};

/* Where each option but the target has its one byte. */
static const size_t PLACES[RULE_COUNT] = {
    [RULE_TEAMS] = offsetof(Rules, teams),
    [RULE_HEARTS] = offsetof(Rules, hearts),
    [RULE_ALL_HEARTS] = offsetof(Rules, all_hearts),
    [RULE_PIG_TURNS] = offsetof(Rules, pig_turns),
    [RULE_EXPOSING] = offsetof(Rules, exposing),
    [RULE_OPENING] = offsetof(Rules, opening),
    [RULE_NEXT_LEAD] = offsetof(Rules, next_lead),
    [RULE_POOLING] = offsetof(Rules, pooling),
    [RULE_OPENING_CARD] = offsetof(Rules, opening_card),
    [RULE_ENDS] = offsetof(Rules, ends),
    [RULE_TIE] = offsetof(Rules, tie),
    [RULE_EXPOSE_ORDER] = offsetof(Rules, expose_order),
    [RULE_SELLING] = offsetof(Rules, selling),
    [RULE_OWN_PIG] = offsetof(Rules, own_pig),
    [RULE_FOURTH_FOLLOWS] = offsetof(Rules, fourth_follows),
};

_Static_assert(offsetof(Rules, spare) == RULE_COUNT - 1, "each option is one byte");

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
    return key == RULE_TARGET ? rules->target : ((const uint8_t *)rules)[PLACES[key]];
}

void rules_set(Rules *rules, RuleKey key, int value)
{
    if (key == RULE_TARGET)
        rules->target = value;
    else
        ((uint8_t *)rules)[PLACES[key]] = (uint8_t)value;
}

RuleKey rule_footing(RuleKey key)
{
    switch (key) {
    case RULE_PIG_TURNS:
        return RULE_ALL_HEARTS;
    case RULE_POOLING:
        return RULE_TEAMS;
    case RULE_OPENING_CARD:
        return RULE_OPENING;
    case RULE_EXPOSE_ORDER:
    case RULE_SELLING:
    case RULE_OWN_PIG:
    case RULE_FOURTH_FOLLOWS:
        return RULE_EXPOSING;
    default:
        return key;
    }
}

bool rule_is_idle(const Rules *rules, RuleKey key)
{
    return rule_footing(key) != key && rules_get(rules, rule_footing(key)) == 0;
}

/* An idle pig_turns is let be, as in 1.0: "mainland,all_hearts=false" has one. */
static bool is_senseless(const Rules *rules, RuleKey key)
{
    return key != RULE_PIG_TURNS && rule_is_idle(rules, key) && rules_get(rules, key) != 0;
}

static const char *cause_of(RuleKey footing)
{
    if (footing == RULE_TEAMS)
        return _("needs teams=true: without partners there is nobody to pool cards with");
    if (footing == RULE_OPENING)
        return _("needs opening=S2, S3 or C2: with opening=rotate no card opens the game");
    return _("needs exposing=true: without it no card is exposed");
}

bool rules_check(const Rules *rules, Error *error)
{
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        if (is_senseless(rules, key))
            return error_set(error, "%s=%s %s", OPTIONS[key].name,
                             OPTIONS[key].choices[rules_get(rules, key)],
                             cause_of(rule_footing(key)));
    return true;
}

void rules_settle(Rules *rules)
{
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        if (is_senseless(rules, key))
            rules_set(rules, key, 0);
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
    return memcmp(a, b, sizeof *a) == 0;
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
    if (!is_first && word_is_digit_group(name)) {
        char before[sizeof "1000000"];
        snprintf(before, sizeof before, "%d", rules->target);
        return word_fail_grouped(before, name, error);
    }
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
    if (!rules_check(&parsed, error))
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
