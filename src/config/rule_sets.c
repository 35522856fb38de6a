#include "config/rule_sets.h"

#include "core/i18n.h"
#include "core/rules_text.h"
#include "core/words.h"
#include "io/files.h"
#include "io/lines.h"

#include <string.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 64 * 1024, TEXT_SIZE = 1024 };

static const char FILE_NAME[] = "rule-sets";
static const char FIRST_LINE[] = "gongzhu rule sets 1";

/* The text with its characters folded, and without the blanks around it. */
static char *plain(char out[TEXT_SIZE], const char *text)
{
    text_fold(out, TEXT_SIZE, text);
    return word_split(&out, "");
}

static bool is_same_name(const char *a, const char *b)
{
    char plain_a[TEXT_SIZE];
    char plain_b[TEXT_SIZE];
    return word_equal(plain(plain_a, a), plain(plain_b, b));
}

const RuleSet *rule_sets_find(const RuleSets *sets, const char *name)
{
    for (int i = 0; i < sets->count; i++)
        if (is_same_name(sets->at[i].name, name))
            return &sets->at[i];
    return NULL;
}

const RuleSet *rule_sets_matching(const RuleSets *sets, const Rules *rules)
{
    for (int i = 0; i < sets->count; i++)
        if (rules_equal(&sets->at[i].rules, rules))
            return &sets->at[i];
    return NULL;
}

static bool is_built_in(const char *name)
{
    Error error;
    return rules_parse_preset(&(Rules){0}, name, &error) ||
           rule_key_parse(name, &(RuleKey){0}, &error);
}

static bool fail_unknown(const RuleSets *sets, const char *name, Error *error)
{
    const char *names[MAX_RULE_SETS + PRESET_COUNT];
    for (Preset preset = 0; preset < PRESET_COUNT; preset++)
        names[preset] = preset_name(preset);
    for (int i = 0; i < sets->count; i++)
        names[PRESET_COUNT + i] = sets->at[i].name;
    word_choose(name, names, PRESET_COUNT + sets->count, error);
    return error_prefix(error, _("unknown preset "));
}

bool rule_sets_parse(const RuleSets *sets, Rules *rules, const char *text, Error *error)
{
    char whole[TEXT_SIZE];
    char parts[TEXT_SIZE];
    if (strlen(text) >= TEXT_SIZE)
        return rules_parse(rules, text, error);
    char *rest = plain(parts, text);
    const char *name = word_split(&rest, ",");
    if (strchr(name, '=') != NULL || is_built_in(name))
        return rules_parse(rules, plain(whole, text), error);
    const RuleSet *set = rule_sets_find(sets, name);
    if (set == NULL)
        return fail_unknown(sets, name, error);
    char spelt_out[RULES_TEXT_SIZE + TEXT_SIZE];
    snprintf(spelt_out, sizeof spelt_out, "%s,%s", rules_format(whole, &set->rules),
             rest != NULL ? rest : "");
    return rules_parse(rules, spelt_out, error);
}

static bool name_set(RuleSet *set, const char *name, Error *error)
{
    char trimmed[TEXT_SIZE];
    char folded[TEXT_SIZE];
    snprintf(trimmed, sizeof trimmed, "%s", name);
    name = word_split(&(char *){trimmed}, "");
    const char *word = plain(folded, name);
    if (strlen(name) >= RULE_SET_NAME_SIZE)
        return error_set(error, _("the name is longer than %d bytes"), RULE_SET_NAME_SIZE - 1);
    text_copy_harmless(set->name, sizeof set->name, name);
    if (*word == '\0' || *word == '#' || strpbrk(word, ",=") != NULL ||
        strcmp(set->name, name) != 0)
        return error_set(error, _("rules need a name without a comma, = or a # in front"));
    return !is_built_in(word) ||
           error_set(error, _("%s is built in; give these rules another name"), name);
}

static void remove_set(RuleSets *sets, const char *name)
{
    int kept = 0;
    for (int i = 0; i < sets->count; i++)
        if (!is_same_name(sets->at[i].name, name))
            sets->at[kept++] = sets->at[i];
    sets->count = kept;
}

static bool fail_too_many(Error *error)
{
    return error_set(error, _("there are more named rules than the limit of %d"),
                     MAX_RULE_SETS_OF_A_KIND);
}

static bool add_set(RuleSets *sets, const RuleSet *set, Error *error)
{
    int others = 0;
    for (int i = 0; i < sets->count; i++)
        others +=
            sets->at[i].is_saved == set->is_saved && !is_same_name(sets->at[i].name, set->name);
    if (others == MAX_RULE_SETS_OF_A_KIND)
        return fail_too_many(error);
    remove_set(sets, set->name);
    sets->at[sets->count++] = *set;
    return true;
}

bool rule_sets_define(RuleSets *sets, const char *name, const Rules *rules, Error *error)
{
    RuleSet set = {.rules = *rules};
    const RuleSet *namesake = rule_sets_find(sets, name);
    if (namesake != NULL && !namesake->is_saved)
        return error_set(error, _("\"%s\" is given twice"), namesake->name);
    return name_set(&set, name, error) && add_set(sets, &set, error);
}

static bool is_remark(const Line *line)
{
    char folded[TEXT_SIZE];
    const char *text = plain(folded, line->text);
    return *text == '\0' || *text == '#';
}

/* The set has its name, if the line has one, even when the rules cannot be read. */
static bool parse_line(RuleSet *set, const Line *line, Error *error)
{
    char text[TEXT_SIZE];
    char *rest = text;
    *set = (RuleSet){.rules = rules_standard(), .is_saved = true};
    snprintf(text, sizeof text, "%s", line->text);
    const char *name = word_split(&rest, "=");
    if (rest == NULL)
        return error_set(error, _("expected \"%s\""), "NAME = RULES");
    return name_set(set, name, error) &&
           rule_sets_parse(&(const RuleSets){0}, &set->rules, word_split(&rest, "#"), error);
}

/* Reads past the first line. An empty file has none, and a later release's is not ours to touch. */
static LineReader *open_file(const char *path, Error *error)
{
    Line line;
    LineStatus status = LINE_END;
    LineReader *lines = lines_open(path, MAX_FILE_BYTES, error);
    while (lines != NULL && (status = lines_next(lines, &line, error)) == LINE_READ &&
           is_remark(&line))
        continue;
    if (status == LINE_END || (status == LINE_READ && is_same_name(line.text, FIRST_LINE)))
        return lines;
    if (status == LINE_READ) {
        error_set(error, _("expected \"%s\""), FIRST_LINE);
        error_prefix(error, "%s:%ld: ", path, line.number);
    }
    lines_close(lines);
    return NULL;
}

void rule_sets_load(RuleSets *sets, Problems *problems)
{
    char path[PATH_MAX];
    Error error;
    if (!file_path(path, FOLDER_DATA, FILE_NAME, &error) || access(path, F_OK) != 0)
        return;
    Line line;
    RuleSet set;
    LineStatus status = LINE_FAILED;
    LineReader *lines = open_file(path, &error);
    while (lines != NULL && (status = lines_next(lines, &line, &error)) == LINE_READ)
        if (!is_remark(&line) && !(parse_line(&set, &line, &error) && add_set(sets, &set, &error)))
            problems_add(problems, PROBLEM_WARNING, path, line.number, &error);
    if (status == LINE_FAILED)
        problems_add(problems, PROBLEM_WARNING, NULL, 0, &error);
    lines_close(lines);
}

typedef struct {
    const char *name;
    const Rules *rules; /* NULL to delete the set */
    char path[PATH_MAX];
} Change;

static bool copy_other_lines(FILE *out, const Change *change, int *others, Error *error)
{
    Line line;
    RuleSet set;
    LineStatus status = LINE_FAILED;
    LineReader *lines = open_file(change->path, error);
    while (lines != NULL && (status = lines_next(lines, &line, error)) == LINE_READ) {
        const bool is_set = parse_line(&set, &line, error);
        if (!is_remark(&line) && is_same_name(set.name, change->name))
            continue;
        fprintf(out, "%s\n", line.text);
        *others += is_set;
    }
    lines_close(lines);
    return status == LINE_END;
}

static bool revise(FILE *out, const void *subject, Error *error)
{
    const Change *change = subject;
    char text[RULES_TEXT_SIZE];
    int others = 0;
    fprintf(out, "%s\n", FIRST_LINE);
    if (!copy_other_lines(out, change, &others, error))
        return false;
    if (change->rules == NULL)
        return true;
    fprintf(out, "%s = %s\n", change->name, rules_format(text, change->rules));
    return others < MAX_RULE_SETS_OF_A_KIND || fail_too_many(error);
}

static bool change_file(const RuleSets *sets, const char *name, const Rules *rules, Error *error)
{
    Change change = {.name = name, .rules = rules};
    const RuleSet *namesake = rule_sets_find(sets, name);
    if (namesake != NULL && !namesake->is_saved)
        return error_set(error, _("%s is in the configuration file, and can be changed only there"),
                         namesake->name);
    return file_path(change.path, FOLDER_DATA, FILE_NAME, error) &&
           file_revise(change.path, revise, &change, error);
}

bool rule_sets_save(RuleSets *sets, const char *name, const Rules *rules, Error *error)
{
    RuleSet set = {.rules = *rules, .is_saved = true};
    return name_set(&set, name, error) && rules_check(rules, error) &&
           change_file(sets, set.name, rules, error) && add_set(sets, &set, error);
}

bool rule_sets_delete(RuleSets *sets, const char *name, Error *error)
{
    RuleSet set; /* since `name` may lie within `sets` */
    if (!name_set(&set, name, error) || !change_file(sets, set.name, NULL, error))
        return false;
    remove_set(sets, set.name);
    return true;
}
