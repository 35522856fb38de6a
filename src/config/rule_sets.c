#include "config/rule_sets.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/rules_text.h"
#include "io/line_store.h"

#include <string.h>
#include <unistd.h>

enum { MAX_FILE_BYTES = 64 * 1024, TEXT_SIZE = 1024 };

static const LineStore STORE = {FOLDER_DATA, "rule-sets", "rule sets", .version = 1,
                                .max_bytes = MAX_FILE_BYTES};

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
    const RuleSet *set = rule_sets_find(sets, name); /* before a preset's translated name */
    if (strchr(name, '=') != NULL || rules_word_is_reserved(name) ||
        (set == NULL && rules_parse_preset(&(Rules){0}, name, error)))
        return rules_parse(rules, plain(whole, text), error);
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
    return !rules_word_is_reserved(word) ||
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

typedef struct {
    RuleSets *sets;
    Problems *problems;
} Loading;

static EntryVerdict load_entry(void *context, const StoreEntry *entry, Error *error)
{
    const Loading *loading = context;
    RuleSet set;
    if (!parse_line(&set, &entry->line, error) || !add_set(loading->sets, &set, error))
        problems_add(loading->problems, PROBLEM_WARNING, entry->file, entry->line.number, error);
    return ENTRY_KEPT;
}

void rule_sets_load(RuleSets *sets, Problems *problems)
{
    char path[PATH_MAX];
    Error error;
    if (file_path(path, STORE.folder, STORE.name, &error) && access(path, F_OK) == 0 &&
        !store_read(&STORE, load_entry, &(Loading){sets, problems}, &error))
        problems_add(problems, PROBLEM_WARNING, NULL, 0, &error);
}

typedef struct {
    const char *name;
    int room; /* for other sets */
} Change;

static EntryVerdict keep_others(void *context, const StoreEntry *entry, Error *error)
{
    Change *change = context;
    RuleSet set;
    const bool is_set = parse_line(&set, &entry->line, error);
    if (is_same_name(set.name, change->name))
        return ENTRY_DROPPED;
    change->room -= is_set;
    return entry_kept_if(change->room >= 0 || fail_too_many(error));
}

/* NULL rules delete the set. */
static bool change_file(const RuleSets *sets, const char *name, const Rules *rules, Error *error)
{
    char text[RULES_TEXT_SIZE];
    char line[RULE_SET_NAME_SIZE + RULES_TEXT_SIZE + sizeof " = "] = "";
    const RuleSet *namesake = rule_sets_find(sets, name);
    if (namesake != NULL && !namesake->is_saved)
        return error_set(error, _("%s is in the configuration file, and can be changed only there"),
                         namesake->name);
    if (rules != NULL)
        snprintf(line, sizeof line, "%s = %s\n", name, rules_format(text, rules));
    Change change = {name, rules != NULL ? MAX_RULE_SETS_OF_A_KIND - 1 : INT_MAX};
    return store_change(&STORE, keep_others, &change, line, error);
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
