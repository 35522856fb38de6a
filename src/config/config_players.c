#include "config/config_players.h"

#include "core/i18n.h"
#include "core/words.h"
#include "io/files.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_OPPONENT = 1, PARTNER = 2, SECOND_OPPONENT = 3 };

static const char AI_KEY[] = "ai";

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

void config_read_profiles(Settings *settings, const ConfigFile *file, const Setting *parent)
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
    const bool is_quoted = config_setting_type(setting) == CONFIG_TYPE_STRING;
    char text[SPEC_TEXT_SIZE];
    long long strength = 0;
    Error error;
    if (!setting_text(text, setting, is_quoted ? WANT_TEXT : WANT_NUMBER, &error) ||
        !word_to_integer(text, MIN_STRENGTH, MAX_STRENGTH, &strength)) {
        error_set(&error, _("%s must be a whole number from %d to %d, not \"%.60s\""), "strength",
                  MIN_STRENGTH, MAX_STRENGTH, text);
        config_file_fail(file, setting, &error);
        return;
    }
    settings->strength = (int)strength;
    for (int seat = FIRST_OPPONENT; seat < SEAT_COUNT; seat++)
        settings->seats[seat] = *settings_strength(settings, settings->strength);
}

static void read_opponents(Settings *settings, const ConfigFile *file, const Setting *setting)
{
    PlayerSpec *seats = settings->seats;
    const bool is_list = config_setting_is_list(setting);
    const int count = is_list ? config_setting_length(setting) : 1;
    Error error;
    if (count < 1 || count > 2) {
        error_set(&error, _("expected one or two opponents, for seats 1 and 3, but there are %d"),
                  count);
        config_file_fail(file, setting, &error);
        return;
    }
    read_player(&seats[FIRST_OPPONENT], settings, file, is_list ? setting_at(setting, 0) : setting);
    seats[SECOND_OPPONENT] = seats[FIRST_OPPONENT];
    if (count == 2)
        read_player(&seats[SECOND_OPPONENT], settings, file, setting_at(setting, 1));
}

void config_read_seats(Settings *settings, const ConfigFile *file)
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
        read_player(&settings->seats[PARTNER], settings, file, partner);
}
