#include "config/config_file.h"

#include "config/config_syntax.h"
#include "core/i18n.h"
#include "core/words.h"

#include <stdlib.h>

static bool parse_clean(ConfigFile *file, const char *clean, long *line, Error *error)
{
    if (config_read_string(&file->tree, clean) == CONFIG_TRUE)
        return true;
    *line = config_error_line(&file->tree);
    return error_set(error, "%s", config_error_text(&file->tree));
}

bool config_file_parse(ConfigFile *file, const char *name, const char *text, Problems *problems)
{
    *file = (ConfigFile){.name = name, .problems = problems};
    config_init(&file->tree);
    char *clean = NULL;
    size_t size = 0;
    long line = 0;
    Error error;
    FILE *out = open_memstream(&clean, &size);
    bool sound = out != NULL && config_syntax_clean(text, out, &line, &error);
    if (out == NULL || fclose(out) != 0)
        sound = error_no_memory(&error);
    sound = sound && parse_clean(file, clean, &line, &error);
    free(clean);
    if (!sound)
        problems_add(problems, PROBLEM_ERROR, name, line, &error);
    return sound;
}

void config_file_close(ConfigFile *file)
{
    config_destroy(&file->tree);
}

bool config_file_fail(const ConfigFile *file, const Setting *setting, const Error *cause)
{
    problems_add(file->problems, PROBLEM_ERROR, file->name, config_setting_source_line(setting),
                 cause);
    return false;
}

const Setting *setting_at(const Setting *parent, int index)
{
    return config_setting_get_elem(parent, (unsigned)index);
}

const Setting *setting_member(const Setting *group, const char *name)
{
    const Setting *member = NULL;
    for (int i = 0; (member = setting_at(group, i)) != NULL; i++)
        if (word_equal(config_setting_name(member), name))
            break;
    return member;
}

/* An element of a list goes by the list's name. */
static const char *name_of(const Setting *setting)
{
    while (config_setting_name(setting) == NULL)
        setting = config_setting_parent(setting);
    return config_setting_name(setting);
}

bool setting_check_group(const Setting *setting, Error *error)
{
    return config_setting_is_group(setting) ||
           error_set(error, _("%.60s must be a group: { NAME = VALUE; ... }"), name_of(setting));
}

/* Returns the value's type, or WANT_PLAYER for one that is not a single value. */
static Want format_scalar(char out[SPEC_TEXT_SIZE], const Setting *setting)
{
    switch (config_setting_type(setting)) {
    case CONFIG_TYPE_STRING:
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_get_string(setting));
        return WANT_TEXT;
    case CONFIG_TYPE_INT:
        snprintf(out, SPEC_TEXT_SIZE, "%d", config_setting_get_int(setting));
        return WANT_NUMBER;
    case CONFIG_TYPE_FLOAT:
        snprintf(out, SPEC_TEXT_SIZE, "%.15g", config_setting_get_float(setting));
        return WANT_NUMBER;
    case CONFIG_TYPE_ARRAY: /* see config_syntax_clean() */
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_get_string_elem(setting, 0));
        return WANT_NUMBER;
    case CONFIG_TYPE_BOOL:
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_get_bool(setting) ? "true" : "false");
        return WANT_FLAG;
    default:
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_is_group(setting) ? "{...}" : "[...]");
        return WANT_PLAYER;
    }
}

static bool fail_type(const char *name, Want want, const char *found, Error *error)
{
    if (want == WANT_TEXT)
        return error_set(error, _("%.60s must be text in double quotes, not %s"), name, found);
    if (want == WANT_NUMBER)
        return error_set(error, _("%.60s must be a number without quotes, not %s"), name, found);
    if (want == WANT_FLAG)
        return error_set(error, _("%.60s must be true or false without quotes, not %s"), name,
                         found);
    return error_set(error, _("%.60s must be a player, such as \"MrGreed\" or 7, not %s"), name,
                     found);
}

bool setting_text(char out[SPEC_TEXT_SIZE], const Setting *setting, Want want, Error *error)
{
    const Want type = format_scalar(out, setting);
    if (want == WANT_PLAYER ? type == WANT_TEXT || type == WANT_NUMBER : type == want)
        return true;
    char found[SPEC_LABEL_SIZE];
    snprintf(found, sizeof found, type == WANT_TEXT ? "\"%.60s\"" : "%.60s", out);
    return fail_type(name_of(setting), want, found, error);
}
