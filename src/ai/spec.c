#include "ai/spec.h"

#include "base/i18n.h"
#include "base/spellings.h"
#include "base/words.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char HUMAN[] = "human";
static const char EXEC[] = "exec";

PlayerSpec spec_human(void)
{
    return (PlayerSpec){.kind = PLAYER_HUMAN};
}

PlayerSpec spec_of_family(const Family *family)
{
    PlayerSpec spec = {.kind = PLAYER_BUILT_IN, .family = family};
    for (int i = 0; i < family->param_count; i++)
        spec.values.numbers[i] = family->params[i].fallback;
    return spec;
}

static bool copy_path(char out[PARAM_PATH_SIZE], const char *text, const char *what, Error *error)
{
    if (*text == '\0' || strlen(text) >= PARAM_PATH_SIZE)
        return error_set(error, _("%s needs a value of 1 to %d bytes"), what, PARAM_PATH_SIZE - 1);
    memcpy(out, text, strlen(text) + 1);
    return true;
}

static bool parse_number(const Param *param, const char *text, double *value, Error *error)
{
    char *end = NULL;
    const double number = strtod(text, &end);
    const bool in_range =
        end != text && *end == '\0' && number >= param->low && number <= param->high;
    if (param->type == PARAM_INTEGER &&
        (!in_range || number != floor(number) || word_may_be_grouped(text)))
        return error_set(error, _("%s must be a whole number from %.10g to %.10g, not \"%.60s\""),
                         param->name, param->low, param->high, text);
    if (!in_range)
        return error_set(error, _("%s must be a number from %.10g to %.10g, not \"%.60s\""),
                         param->name, param->low, param->high, text);
    *value = number;
    return true;
}

bool spec_set_param(PlayerSpec *spec, const char *name, const char *value, Error *error)
{
    const int index = family_find_param(spec->family, name, error);
    if (index < 0)
        return false;
    const Param *param = &spec->family->params[index];
    if (param->type == PARAM_PATH)
        return copy_path(spec->values.path, value, param->name, error);
    return parse_number(param, value, &spec->values.numbers[index], error);
}

static bool parse_params(PlayerSpec *spec, char *list, Error *error)
{
    if (spec->kind != PLAYER_BUILT_IN)
        return error_set(error, _("only a built-in player takes parameters"));
    spec->label[0] = '\0'; /* no longer what the profile's name stands for */
    const char *value = NULL;
    for (char *item; (item = word_split(&list, ",")) != NULL;) {
        const char *name = word_split(&item, "=");
        if (item == NULL && value != NULL && name[0] >= '0' && name[0] <= '9')
            return word_fail_grouped(value, name, error);
        if (item == NULL)
            return error_set(error, _("expected KEY=VALUE after %s:, not \"%.60s\""),
                             spec->family->name, name);
        value = word_split(&item, "");
        if (!spec_set_param(spec, name, value, error))
            return false;
    }
    return true;
}

static const char *nearer(const char *word, const char *a, const char *b)
{
    return word_nearest(word, (const char *const[]){a, b}, 2);
}

static bool is_strength(const PlayerSpec *spec)
{
    return strchr("0123456789", spec->label[0]) != NULL;
}

static bool fail_unknown(const char *name, const Profiles *profiles, Error *error)
{
    if (*name != '\0' && name[strspn(name, "+-.0123456789")] == '\0')
        return error_set(error, _("a strength is a whole number from %d to %d, not %.60s"),
                         MIN_STRENGTH, MAX_STRENGTH, name);
    const char *nearest = family_at(0)->name;
    for (int i = 1; i < family_count(); i++)
        nearest = nearer(name, nearest, family_at(i)->name);
    nearest = nearer(name, nearest, HUMAN);
    for (int i = 0; profiles != NULL && i < profiles->count; i++)
        if (!is_strength(&profiles->specs[i]))
            nearest = nearer(name, nearest, profiles->specs[i].label);
    if (profiles != NULL)
        nearest = nearer(name, nearest, strength_nearest_name(name));
    return error_set(error, _("unknown player \"%.60s\"; did you mean \"%s\"?"), name, nearest);
}

static bool find(PlayerSpec *spec, const char *name, const Profiles *profiles)
{
    const Family *family = family_find(name);
    if (family != NULL || word_equal(name, HUMAN)) {
        *spec = family != NULL ? spec_of_family(family) : spec_human();
        return true;
    }
    for (int i = 0; profiles != NULL && i < profiles->count; i++) {
        if (word_equal(name, profiles->specs[i].label)) {
            *spec = profiles->specs[i];
            return true;
        }
    }
    return false;
}

/* As the screen has it: "Fox (8)", "MrGreed (5)" or "A person". */
static bool find_by_title(PlayerSpec *spec, const char *text, const Profiles *profiles)
{
    char name[SPEC_LABEL_SIZE];
    text_fold(name, sizeof name, text);
    const int number = strength_cut_off(name);
    if (number != 0 && number == strength_of_family(name))
        return find(spec, name, profiles);
    char family[sizeof "Mr" + sizeof name];
    snprintf(family, sizeof family, "Mr%s", name); /* which a narrow seat leaves out */
    if (number != 0 && number == strength_of_family(family))
        return find(spec, family, profiles);
    if (word_equal_translated(text, N_("A person")))
        return find(spec, HUMAN, profiles);
    snprintf(name, sizeof name, "%d", strength_read(text));
    return find(spec, name, profiles);
}

/* A profile keeps its name, even if that is also an animal's. */
static bool look_up(PlayerSpec *spec, const char *name, const Profiles *profiles, Error *error)
{
    return find(spec, name, profiles) || find_by_title(spec, name, profiles) ||
           fail_unknown(name, profiles, error);
}

bool spec_parse(PlayerSpec *spec, const char *text, const Profiles *profiles, Error *error)
{
    char copy[SPEC_TEXT_SIZE];
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return error_set(error, _("a player's name is longer than %d bytes"), SPEC_TEXT_SIZE - 1);
    char *rest = copy;
    const char *name = word_split(&rest, ":");
    PlayerSpec parsed = {.kind = PLAYER_EXEC};
    if (word_equal(name, EXEC)) {
        if (!copy_path(parsed.command, rest != NULL ? word_split(&rest, "") : "", "exec:", error))
            return false;
    } else if (!look_up(&parsed, name, profiles, error) ||
               (rest != NULL && !parse_params(&parsed, rest, error))) {
        return false;
    }
    *spec = parsed;
    return true;
}

static void format_built_in(char out[SPEC_TEXT_SIZE], const PlayerSpec *spec)
{
    int used = snprintf(out, SPEC_TEXT_SIZE, "%s", spec->family->name);
    char separator = ':';
    for (int i = 0; i < spec->family->param_count; i++) {
        const Param *param = &spec->family->params[i];
        const size_t room = (size_t)(SPEC_TEXT_SIZE - used);
        if (param->type == PARAM_PATH && spec->values.path[0] != '\0')
            used +=
                snprintf(out + used, room, "%c%s=%s", separator, param->name, spec->values.path);
        else if (param->type != PARAM_PATH && spec->values.numbers[i] != param->fallback)
            used += snprintf(out + used, room, "%c%s=%.15g", separator, param->name,
                             spec->values.numbers[i]);
        else
            continue;
        separator = ',';
    }
}

const char *spec_format(char out[SPEC_TEXT_SIZE], const PlayerSpec *spec)
{
    if (spec->kind == PLAYER_BUILT_IN)
        format_built_in(out, spec);
    else if (spec->kind == PLAYER_EXEC)
        snprintf(out, SPEC_TEXT_SIZE, "%s:%s", EXEC, spec->command);
    else
        snprintf(out, SPEC_TEXT_SIZE, "%s", HUMAN);
    return out;
}

const char *spec_name(char out[SPEC_TEXT_SIZE], const PlayerSpec *spec)
{
    if (spec->label[0] == '\0')
        return spec_format(out, spec);
    snprintf(out, SPEC_TEXT_SIZE, "%s", spec->label);
    return out;
}

Player *spec_create_player(const PlayerSpec *spec, PlayerResources *resources, Error *error)
{
    return spec->family->create(&spec->values, resources, error);
}
