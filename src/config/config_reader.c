#include "config/config_reader.h"

#include "config/config_players.h"
#include "core/i18n.h"
#include "core/rules_text.h"
#include "core/words.h"

#include <string.h>

static const char *const TOP_KEYS[] = {"name",     "strength", "opponents", "partner",
                                       "profiles", "rules",    "rule_sets", "display"};
static const char PRESET_KEY[] = "preset";
static const char NAME_KEY[] = "name";

typedef bool (*MemberParser)(Settings *settings, const Setting *member, Error *error);

/* A key in the wrong group gets a better hint than the nearest spelling. Returns false. */
static bool hint_at_place(const char *name, Error *error)
{
    RuleKey rule = RULE_TEAMS;
    DisplayKey option = DISPLAY_THEME;
    Error ignored;
    const bool is_rule = word_equal(name, PRESET_KEY) || rule_key_parse(name, &rule, &ignored);
    if (is_rule || display_key_parse(name, &option, &ignored))
        error_set(error, _("%s belongs in its group: %s = { %s = ...; };"), name,
                  is_rule ? "rules" : "display", name);
    else if (word_index(name, TOP_KEYS, COUNT_OF(TOP_KEYS)) >= 0)
        error_set(error, _("%s belongs outside the { }"), name);
    return false;
}

static bool check_top_key(Settings *settings, const Setting *member, Error *error)
{
    (void)settings;
    const char *name = config_setting_name(member);
    if (word_choose(name, TOP_KEYS, COUNT_OF(TOP_KEYS), error) >= 0)
        return true;
    error_prefix(error, _("unknown setting "));
    return hint_at_place(name, error);
}

static bool parse_name(Settings *settings, const Setting *setting, Error *error)
{
    char text[SPEC_TEXT_SIZE];
    if (!setting_text(text, setting, WANT_TEXT, error))
        return false;
    if (strlen(text) >= PERSON_NAME_SIZE)
        return error_set(error, _("the name is longer than %d bytes"), PERSON_NAME_SIZE - 1);
    text_copy_harmless(settings->name, sizeof settings->name, text);
    return true;
}

static bool check_rule_key(const char *name, RuleKey *key, Error *error)
{
    const char *names[RULE_COUNT + 1] = {[RULE_COUNT] = PRESET_KEY};
    for (RuleKey each = 0; each < RULE_COUNT; each++)
        names[each] = rule_option(each)->name;
    const int index = word_choose(name, names, COUNT_OF(names), error);
    *key = (RuleKey)max_int(index, 0);
    return index >= 0 || error_prefix(error, _("unknown rule ")) || hint_at_place(name, error);
}

static bool parse_rule(Settings *settings, const Setting *member, Error *error)
{
    static const Want wants[] = {
        [RULE_IS_FLAG] = WANT_FLAG, [RULE_IS_CHOICE] = WANT_TEXT, [RULE_IS_NUMBER] = WANT_NUMBER};
    char text[SPEC_TEXT_SIZE];
    RuleKey key = RULE_TEAMS;
    if (!check_rule_key(config_setting_name(member), &key, error))
        return false;
    const bool is_preset = key == RULE_COUNT; /* which was applied before the others */
    return is_preset || (setting_text(text, member, wants[rule_option(key)->type], error) &&
                         rules_parse_value(&settings->rules, key, text, error));
}

static bool parse_preset(Settings *settings, const Setting *setting, Error *error)
{
    char text[SPEC_TEXT_SIZE];
    return setting_text(text, setting, WANT_TEXT, error) &&
           rule_sets_parse(&settings->rule_sets, &settings->rules, text, error);
}

static bool parse_display_option(Settings *settings, const Setting *member, Error *error)
{
    static const Want wants[] = {[DISPLAY_IS_FLAG] = WANT_FLAG,
                                 [DISPLAY_IS_CHOICE] = WANT_TEXT,
                                 [DISPLAY_IS_NUMBER] = WANT_NUMBER};
    const char *name = config_setting_name(member);
    char text[SPEC_TEXT_SIZE];
    DisplayKey key = DISPLAY_THEME;
    if (!display_key_parse(name, &key, error))
        return hint_at_place(name, error);
    return setting_text(text, member, wants[display_option(key)->type], error) &&
           display_parse_value(&settings->display, key, text, error);
}

/* These three accept a setting that is NULL, as one that the file lacks. */
static void read_one(Settings *settings, const ConfigFile *file, const Setting *setting,
                     MemberParser parse)
{
    Error error;
    if (setting != NULL && !parse(settings, setting, &error))
        config_file_fail(file, setting, &error);
}

static bool is_group(const ConfigFile *file, const Setting *setting)
{
    Error error;
    return setting != NULL &&
           (setting_check_group(setting, &error) || config_file_fail(file, setting, &error));
}

static void read_members(Settings *settings, const ConfigFile *file, const Setting *group,
                         MemberParser parse)
{
    if (is_group(file, group))
        for (int i = 0; i < config_setting_length(group); i++)
            read_one(settings, file, setting_at(group, i), parse);
}

/* The setting that rules_check() refuses, or the group if it comes from the preset. */
static const Setting *senseless_member(const Setting *group, const Rules *rules)
{
    const RuleKey key = rules_senseless_option(rules);
    const Setting *member = setting_member(group, rule_option(key)->name);
    return member != NULL ? member : group;
}

/* A combination is judged only if its parts were right, so that one slip gives one message. */
static void read_rules(Settings *settings, const ConfigFile *file, const Setting *rules,
                       MemberParser parse)
{
    const size_t errors_before = file->problems->errors;
    Error error;
    if (rules != NULL && config_setting_type(rules) == CONFIG_TYPE_STRING) {
        read_one(settings, file, rules, parse_preset);
    } else if (is_group(file, rules)) {
        read_one(settings, file, setting_member(rules, PRESET_KEY), parse_preset);
        read_members(settings, file, rules, parse);
        if (file->problems->errors == errors_before && !rules_check(&settings->rules, &error))
            config_file_fail(file, senseless_member(rules, &settings->rules), &error);
    }
}

static bool parse_rule_or_name(Settings *settings, const Setting *member, Error *error)
{
    return word_equal(config_setting_name(member), NAME_KEY) || parse_rule(settings, member, error);
}

/* A key is ASCII, so any other name is given inside the group. */
static bool define_rule_set(Settings *settings, const Setting *set, Error *error)
{
    char name[SPEC_TEXT_SIZE];
    const Setting *given = config_setting_is_group(set) ? setting_member(set, NAME_KEY) : NULL;
    snprintf(name, sizeof name, "%s", config_setting_name(set));
    return (given == NULL || setting_text(name, given, WANT_TEXT, error)) &&
           rule_sets_define(&settings->rule_sets, name, &settings->rules, error);
}

/* Each is read into settings->rules, starting from the default. A wrong one is defined all the
 * same, so that its uses are not reported as well. */
static void read_rule_sets(Settings *settings, const ConfigFile *file, const Setting *sets)
{
    const Rules defaults = settings->rules;
    for (int i = 0; i < config_setting_length(sets); i++) {
        read_rules(settings, file, setting_at(sets, i), parse_rule_or_name);
        rules_settle(&settings->rules);
        read_one(settings, file, setting_at(sets, i), define_rule_set);
        settings->rules = defaults;
    }
}

void config_read_user(Settings *settings, const ConfigFile *file)
{
    const Setting *root = config_root_setting(&file->tree);
    const Setting *profiles = setting_member(root, "profiles");
    const Setting *rule_sets = setting_member(root, "rule_sets");
    read_members(settings, file, root, check_top_key);
    read_one(settings, file, setting_member(root, "name"), parse_name);
    if (is_group(file, profiles))
        config_read_profiles(settings, file, profiles);
    config_read_seats(settings, file);
    if (is_group(file, rule_sets))
        read_rule_sets(settings, file, rule_sets);
    read_rules(settings, file, setting_member(root, "rules"), parse_rule);
    read_members(settings, file, setting_member(root, "display"), parse_display_option);
}

void config_read_levels(Settings *settings, const ConfigFile *file)
{
    config_read_profiles(settings, file,
                         setting_member(config_root_setting(&file->tree), "levels"));
    config_read_seats(settings, file);
}
