#include "config/settings_writer.h"

#include "base/i18n.h"
#include "config/shipped.h"
#include "core/rules_text.h"
#include "io/files.h"
#include "io/json.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { DELETE_CHARACTER = 0x7F };

/* A rule or a display option. A flag's or a choice's `word` is not NULL. */
typedef struct {
    const char *name;
    const char *word;
    int number;
    bool is_flag;
} Value;

static Value rule_value(const Settings *settings, int key)
{
    char unused[RULE_VALUE_SIZE]; /* only a number is written there */
    const RuleOption *option = rule_option((RuleKey)key);
    const int number = rules_get(&settings->rules, (RuleKey)key);
    return (Value){option->name,
                   option->choice_count > 0
                       ? rules_format_value(unused, &settings->rules, (RuleKey)key)
                       : NULL,
                   number, option->type == RULE_IS_FLAG};
}

static Value display_value(const Settings *settings, int key)
{
    const DisplayOption *option = display_option((DisplayKey)key);
    const int number = display_get(&settings->display, (DisplayKey)key);
    return (Value){option->name, option->choice_count > 0 ? option->choices[number] : NULL, number,
                   option->type == DISPLAY_IS_FLAG};
}

static void write_quoted(FILE *out, const char *before, const char *text, const char *after)
{
    fprintf(out, "%s\"", before);
    for (; *text != '\0'; text++) {
        const unsigned char byte = (unsigned char)*text;
        const bool is_c1_control = byte == 0xC2 && ((unsigned char)text[1] & 0xE0) == 0x80;
        if (is_c1_control)
            fprintf(out, "\\xc2\\x%02x", (unsigned char)*++text);
        else if (byte < ' ' || byte == DELETE_CHARACTER)
            fprintf(out, "\\x%02x", byte);
        else
            fprintf(out, "%s%c", byte == '"' || byte == '\\' ? "\\" : "", byte);
    }
    fprintf(out, "\"%s", after);
}

static void write_value(FILE *out, Value value)
{
    if (value.word == NULL)
        fprintf(out, "  %s = %d;\n", value.name, value.number);
    else
        fprintf(out, value.is_flag ? "  %s = %s;\n" : "  %s = \"%s\";\n", value.name, value.word);
}

static void write_profile(FILE *out, const PlayerSpec *spec)
{
    char text[SPEC_TEXT_SIZE];
    const Family *family = spec->kind == PLAYER_BUILT_IN ? spec->family : NULL;
    fprintf(out, "  %s = {", spec->label);
    write_quoted(out, " ai = ", family != NULL ? family->name : spec_format(text, spec), ";");
    for (int i = 0; family != NULL && i < family->param_count; i++) {
        const Param *param = &family->params[i];
        if (param->type != PARAM_PATH) {
            fprintf(out, " %s = %.15g;", param->name, spec->values.numbers[i]);
        } else if (spec->values.path[0] != '\0') {
            fprintf(out, " %s", param->name);
            write_quoted(out, " = ", spec->values.path, ";");
        }
    }
    fputs(" };\n", out);
}

/* Each has its name inside, since that need not be one that a key can have. */
static void write_rule_sets(FILE *out, const RuleSets *sets)
{
    char text[RULES_TEXT_SIZE];
    if (sets->count == 0)
        return;
    fputs("rule_sets = {\n", out);
    for (int i = 0; i < sets->count; i++) {
        const RuleSet *set = &sets->at[i];
        fprintf(out, "  set%d = {", i + 1);
        write_quoted(out, " name = ", set->name, ";");
        write_quoted(out, " preset = ", rules_format(text, &set->rules), "; };");
        if (set->is_saved)
            fprintf(out, " # %s", _("saved on screen"));
        putc('\n', out);
    }
    fputs("};\n", out);
}

/* At a table of four, `partner` names the seat between the two. */
static int opponent_count(const Settings *settings)
{
    return settings->rules.seats == MAX_SEATS ? MAX_SEATS - 1 : 2;
}

static const char *opponent_name(char out[SPEC_TEXT_SIZE], const Settings *settings, int index)
{
    return spec_name(out, settings_seat(settings, opponent_count(settings) + 1, index + 1));
}

void settings_write(FILE *out, const Settings *settings)
{
    char text[SPEC_TEXT_SIZE];
    write_quoted(out, "name = ", settings->name, ";\n");
    if (settings->strength != 0)
        fprintf(out, "strength = %d;\n", settings->strength);
    for (int i = 0; i < opponent_count(settings); i++)
        write_quoted(out, i == 0 ? "opponents = [" : ", ", opponent_name(text, settings, i), "");
    write_quoted(out, "];\npartner = ", spec_name(text, &settings->seats[SPOT_PARTNER]), ";\n");
    fputs("profiles = {\n", out);
    for (int i = MAX_STRENGTH; i < settings->profile_count; i++)
        write_profile(out, &settings->profiles[i]);
    fputs("};\n", out);
    write_rule_sets(out, &settings->rule_sets);
    fputs("rules = {\n", out);
    write_quoted(out, "  preset = ", preset_name(rules_nearest_preset(&settings->rules)), ";\n");
    for (int key = 0; key < RULE_COUNT; key++)
        write_value(out, rule_value(settings, key));
    fputs("};\ndisplay = {\n", out);
    for (int key = 0; key < DISPLAY_COUNT; key++)
        write_value(out, display_value(settings, key));
    fputs("};\n", out);
}

static void write_json_value(Json *json, Value value)
{
    if (value.is_flag)
        json_bool(json, value.name, value.number != 0);
    else if (value.word != NULL)
        json_string(json, value.name, value.word);
    else
        json_integer(json, value.name, value.number);
}

static void write_json_players(Json *json, const Settings *settings)
{
    char text[SPEC_TEXT_SIZE];
    if (settings->strength != 0)
        json_integer(json, "strength", settings->strength);
    else
        json_null(json, "strength");
    json_open_array(json, "opponents");
    for (int i = 0; i < opponent_count(settings); i++)
        json_string(json, NULL, opponent_name(text, settings, i));
    json_close_array(json);
    json_string(json, "partner", spec_name(text, &settings->seats[SPOT_PARTNER]));
    json_open_object(json, "profiles");
    for (int i = 0; i < settings->profile_count; i++)
        json_string(json, settings->profiles[i].label, spec_format(text, &settings->profiles[i]));
    json_close_object(json);
}

void settings_write_json(FILE *out, const Settings *settings)
{
    Json json = json_begin(out);
    json_string(&json, "file", settings->path);
    json_string(&json, "name", settings->name);
    write_json_players(&json, settings);
    json_open_object(&json, "rules");
    json_string(&json, "preset", preset_name(rules_nearest_preset(&settings->rules)));
    for (int key = 0; key < RULE_COUNT; key++)
        write_json_value(&json, rule_value(settings, key));
    json_close_object(&json);
    json_open_object(&json, "rule_sets");
    for (int i = 0; i < settings->rule_sets.count; i++) {
        const RuleSet *set = &settings->rule_sets.at[i];
        json_string(&json, set->name, rules_format((char[RULES_TEXT_SIZE]){0}, &set->rules));
    }
    json_close_object(&json);
    json_open_object(&json, "display");
    for (int key = 0; key < DISPLAY_COUNT; key++)
        write_json_value(&json, display_value(settings, key));
    json_close_object(&json);
    json_end(&json);
}

const char *settings_default_text(Language language)
{
    return language == LANGUAGE_ZH_CN   ? SHIPPED_GONGZHURC_ZH_CN
           : language == LANGUAGE_ZH_TW ? SHIPPED_GONGZHURC_ZH_TW
                                        : SHIPPED_GONGZHURC;
}

bool settings_write_default(const char *path, Language language, bool *existed, Error *error)
{
    const char *text = settings_default_text(language);
    const int file = file_lock(path, O_CREAT | O_EXCL).descriptor;
    *existed = file < 0 && errno == EEXIST;
    const bool written = *existed || (file >= 0 && file_write_bytes(file, text, strlen(text)));
    if (!written)
        file_fail_to_write(path, error);
    if (file >= 0 && !written)
        unlink(path);
    if (file >= 0)
        close(file);
    return written;
}
