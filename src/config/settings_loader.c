#include "config/settings_loader.h"

#include "ai/strength.h"
#include "base/i18n.h"
#include "base/words.h"
#include "config/config_file.h"
#include "config/shipped.h"
#include "core/rules_text.h"
#include "io/files.h"
#include "io/lines.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_CONFIG_BYTES = 256 * 1024 };

static const char *const TOP_KEYS[] = {"name",  "strength",  "opponents", "partner",   "profiles",
                                       "rules", "rule_sets", "display",   "public_url"};
static const char AI_KEY[] = "ai";
static const char PRESET_KEY[] = "preset";
static const char NAME_KEY[] = "name";

typedef void (*ConfigReader)(Settings *settings, const ConfigFile *file);
typedef bool (*MemberParser)(Settings *settings, const Setting *member, Error *error);

static bool read_player(PlayerSpec *spec, const Settings *settings, const ConfigFile *file,
                        const Setting *setting)
{
    const Profiles profiles = settings_profiles(settings);
    char text[SPEC_TEXT_SIZE];
    Error error;
    return (setting_text(text, setting, WANT_PLAYER, &error) &&
            spec_parse(spec, text, &profiles, &error)) ||
           config_file_fail(file, setting, &error);
}

static bool parse_param(PlayerSpec *spec, const Setting *setting, Error *error)
{
    const char *name = config_setting_name(setting);
    if (spec->kind != PLAYER_BUILT_IN)
        return error_set(error, _("only a built-in player takes parameters"));
    const int index = family_find_param(spec->family, name, error);
    if (index < 0)
        return false;
    const bool is_path = spec->family->params[index].type == PARAM_PATH;
    char text[SPEC_TEXT_SIZE];
    char path[PATH_MAX];
    if (!setting_text(text, setting, is_path ? WANT_TEXT : WANT_NUMBER, error))
        return false;
    if (strncmp(text, "~/", 2) != 0)
        return spec_set_param(spec, name, text, error);
    return file_path(path, FOLDER_HOME, text + 2, error) && spec_set_param(spec, name, path, error);
}

static void read_profile(PlayerSpec *spec, const Settings *settings, const ConfigFile *file,
                         const Setting *profile)
{
    const bool is_group = config_setting_is_group(profile);
    const Setting *ai = is_group ? setting_member(profile, AI_KEY) : profile;
    Error error;
    if (ai == NULL) {
        error_set(&error, _("a profile needs its AI, as in ai = \"MrGreed\";"));
        config_file_fail(file, profile, &error);
    } else if (read_player(spec, settings, file, ai) && is_group) {
        const Setting *member = NULL;
        for (int i = 0; (member = setting_at(profile, i)) != NULL; i++)
            if (member != ai && !parse_param(spec, member, &error))
                config_file_fail(file, member, &error);
    }
}

static bool check_label(const char *label, Error *error)
{
    if (strlen(label) >= SPEC_LABEL_SIZE)
        return error_set(error, _("a profile's name is longer than %d bytes"), SPEC_LABEL_SIZE - 1);
    if (family_find(label) != NULL || word_equal(label, "human") || word_equal(label, "exec"))
        return error_set(error, _("%s is built in; give the profile a name such as my_%s"), label,
                         label);
    return true;
}

/* A wrong profile is added all the same, so that its uses are not reported as well. */
static void add_profile(Settings *settings, const ConfigFile *file, const Setting *profile)
{
    const char *name = config_setting_name(profile);
    PlayerSpec spec = spec_of_family(family_at(0));
    Error error;
    if (name != NULL && !check_label(name, &error))
        config_file_fail(file, profile, &error);
    read_profile(&spec, settings, file, profile);
    if (name != NULL)
        snprintf(spec.label, sizeof spec.label, "%s", name);
    else
        snprintf(spec.label, sizeof spec.label, "%d", MIN_STRENGTH + settings->profile_count);
    settings->profiles[settings->profile_count++] = spec;
}

/* Adds each member of a group as a profile of its name, or each element of a list as a strength. */
static void read_profiles(Settings *settings, const ConfigFile *file, const Setting *parent)
{
    const int count = config_setting_length(parent);
    PlayerSpec *profiles =
        realloc(settings->profiles, (size_t)(settings->profile_count + count) * sizeof *profiles);
    Error error;
    if (profiles == NULL) {
        error_no_memory(&error);
        config_file_fail(file, parent, &error);
        return;
    }
    settings->profiles = profiles;
    for (int i = 0; i < count; i++)
        add_profile(settings, file, setting_at(parent, i));
}

static void read_strength(Settings *settings, const ConfigFile *file, const Setting *setting)
{
    char text[SPEC_TEXT_SIZE];
    Error error;
    setting_text(text, setting, WANT_PLAYER, &error); /* what is of another type is no strength */
    if (!strength_parse(&settings->strength, text, "strength", &error)) {
        config_file_fail(file, setting, &error);
        return;
    }
    for (int seat = SPOT_NEXT; seat < SPOT_COUNT; seat++)
        settings->seats[seat] = *settings_strength(settings, settings->strength);
}

/* One or two take turns round a table of any size, so that other rules need no other list. */
static void read_opponents(Settings *settings, const ConfigFile *file, const Setting *setting)
{
    const Rules *rules = &settings->rules;
    PlayerSpec *seats = settings->seats;
    const bool is_list = config_setting_is_list(setting) || config_setting_is_array(setting);
    const int count = is_list ? config_setting_length(setting) : 1;
    const int opponents = rules->seats - 1 - rules->teams;
    Error error;
    if (count < 1 || (count > 2 && count != opponents)) {
        if (opponents == 2)
            error_set(&error,
                      _("expected one or two opponents under these rules, but there are %d"),
                      count);
        else
            error_set(&error, _("expected one, two or %d opponents, but there are %d"), opponents,
                      count);
        config_file_fail(file, setting, &error);
        return;
    }
    read_player(&seats[SPOT_NEXT], settings, file, is_list ? setting_at(setting, 0) : setting);
    seats[SPOT_PREVIOUS] = seats[SPOT_FAR_SIDE_2] = seats[SPOT_NEXT];
    if (count > 1)
        read_player(&seats[SPOT_PREVIOUS], settings, file, setting_at(setting, count - 1));
    seats[SPOT_FAR_SIDE_1] = seats[SPOT_PREVIOUS];
    for (int i = 1; i < count - 1; i++)
        read_player(&seats[settings_spot(rules->seats, i + 1)], settings, file,
                    setting_at(setting, i));
}

static void read_seats(Settings *settings, const ConfigFile *file)
{
    const Setting *root = config_root_setting(&file->tree);
    const Setting *strength = setting_member(root, "strength");
    const Setting *opponents = setting_member(root, "opponents");
    const Setting *partner = setting_member(root, "partner");
    if (strength != NULL)
        read_strength(settings, file, strength);
    if (opponents != NULL)
        read_opponents(settings, file, opponents);
    if (partner != NULL)
        read_player(&settings->seats[SPOT_PARTNER], settings, file, partner);
}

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

static bool parse_public_url(Settings *settings, const Setting *setting, Error *error)
{
    char text[SPEC_TEXT_SIZE];
    return setting_text(text, setting, WANT_TEXT, error) &&
           public_url_parse(settings->public_url, text, error);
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
        const bool names_teams = setting_member(rules, rule_option(RULE_TEAMS)->name) != NULL;
        if (file->problems->errors != errors_before ||
            rules_conclude(&settings->rules, names_teams, &error))
            return;
        const char *name = rule_option(rules_senseless_option(&settings->rules))->name;
        const Setting *member = setting_member(rules, name); /* or it comes from the preset */
        config_file_fail(file, member != NULL ? member : rules, &error);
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

/* Every setting is used or reported. */
static void read_user(Settings *settings, const ConfigFile *file)
{
    const Setting *root = config_root_setting(&file->tree);
    const Setting *profiles = setting_member(root, "profiles");
    const Setting *rule_sets = setting_member(root, "rule_sets");
    read_members(settings, file, root, check_top_key);
    read_one(settings, file, setting_member(root, "name"), parse_name);
    read_one(settings, file, setting_member(root, "public_url"), parse_public_url);
    if (is_group(file, profiles))
        read_profiles(settings, file, profiles);
    if (is_group(file, rule_sets))
        read_rule_sets(settings, file, rule_sets);
    read_rules(settings, file, setting_member(root, "rules"), parse_rule);
    read_seats(settings, file);
    read_members(settings, file, setting_member(root, "display"), parse_display_option);
}

static void read_levels(Settings *settings, const ConfigFile *file)
{
    read_profiles(settings, file, setting_member(config_root_setting(&file->tree), "levels"));
    read_seats(settings, file);
}

static void apply(Settings *settings, const char *name, const char *text, ConfigReader read,
                  Problems *problems)
{
    ConfigFile file;
    if (config_file_parse(&file, name, text, problems))
        read(settings, &file);
    config_file_close(&file);
}

/* The time of the last edit counts, so that going back to an earlier text is a change too. Even an
 * empty text differs from having no file, which is 0. */
static uint64_t fingerprint(const char *text, const struct stat *status)
{
    const struct timespec edited = file_modified(status);
    Rng hash = rng_seeded(1);
    if (S_ISREG(status->st_mode))
        hash = rng_branch(rng_seeded((uint64_t)edited.tv_sec), (uint64_t)edited.tv_nsec);
    for (; *text != '\0'; text++)
        hash = rng_branch(hash, (unsigned char)*text);
    return hash.state;
}

/* The caller frees `*text` either way. */
static bool read_text(LineReader *lines, char **text, Error *error)
{
    size_t size = 0;
    FILE *out = open_memstream(text, &size);
    if (out == NULL)
        return error_no_memory(error);
    Line line;
    LineStatus status = LINE_END;
    while ((status = lines_next(lines, &line, error)) == LINE_READ)
        fprintf(out, "%s\n", line.text);
    return (fclose(out) == 0 || error_no_memory(error)) && status == LINE_END;
}

static void apply_file(Settings *settings, const char *path, Problems *problems)
{
    Error error;
    char *text = NULL;
    LineReader *lines = lines_open(path, MAX_CONFIG_BYTES, &error);
    if (lines != NULL && read_text(lines, &text, &error)) {
        snprintf(settings->path, sizeof settings->path, "%s", path);
        settings->fingerprint = fingerprint(text, lines_status(lines));
        apply(settings, lines_name(lines), text, read_user, problems);
    } else {
        problems_add(problems, PROBLEM_ERROR, NULL, 0, &error);
    }
    free(text);
    lines_close(lines);
}

bool settings_default_path(char out[PATH_MAX], Error *error)
{
    return file_path(out, FOLDER_HOME, ".gongzhurc", error);
}

bool settings_load_built_in(Settings *settings, Problems *problems)
{
    const size_t errors_before = problems->errors;
    *settings = (Settings){.rules = rules_standard(), .display = display_defaults()};
    settings->seats[0] = spec_human();
    apply(settings, "data/levels.cfg", SHIPPED_LEVELS, read_levels, problems);
    return problems->errors == errors_before;
}

bool settings_load(Settings *settings, const char *path, Problems *problems)
{
    const size_t errors_before = problems->errors;
    if (!settings_load_built_in(settings, problems))
        return false;
    rule_sets_load(&settings->rule_sets, problems);

    char usual[PATH_MAX];
    Error error;
    if (path == NULL && settings_default_path(usual, &error) && access(usual, F_OK) == 0)
        path = usual;
    if (path != NULL)
        apply_file(settings, path, problems);
    return problems->errors == errors_before;
}
