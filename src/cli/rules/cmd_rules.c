#include "cli/shared/command.h"
#include "core/rules_text.h"
#include "io/json.h"
#include "plain/rules_dialogue.h"

enum { FLAG_ASK, FLAG_LIST };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_ASK] = {"ask", NULL, N_("find your table's rules by a few questions, and name them")},
    [FLAG_LIST] = {"list", NULL, N_("list the presets and the named rule sets")},
};

static void print_json(const char *name, const Rules *rules)
{
    char text[RULES_TEXT_SIZE];
    Json json = json_begin(stdout);
    if (name != NULL)
        json_string(&json, "name", name);
    json_string(&json, "rules", rules_format(text, rules));
    json_end(&json);
}

static void print_set(const char *name, const Rules *rules, bool as_json)
{
    char text[RULES_TEXT_SIZE];
    if (as_json)
        print_json(name, rules);
    else
        printf("%s\t%s\n", name, rules_format(text, rules));
}

static void list(const RuleSets *sets, bool as_json)
{
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        const Rules rules = rules_preset(preset);
        print_set(preset_name(preset), &rules, as_json);
    }
    for (int i = 0; i < sets->count; i++)
        print_set(sets->at[i].name, &sets->at[i].rules, as_json);
}

static void describe(const Rules *rules)
{
    char text[RULES_TEXT_SIZE];
    say_rulebook(rules, 0);
    putchar('\n');
    printf(_("Rules: %s\n"), rules_format(text, rules));
}

static ExitStatus ask(RuleSets *sets)
{
    Rules rules;
    Error error;
    if (!ask_table_rules(&rules)) {
        error_set(&error, _("the questions were not all answered"));
        return fail_run(&error);
    }
    putchar('\n');
    describe(&rules);
    char text[RULES_TEXT_SIZE];
    const RuleSet *set = ask_rule_set_name(sets, &rules);
    printf(_("To use them, give play, pad or score --rules \"%s\"\n"),
           set != NULL ? set->name : rules_format(text, &rules));
    return STATUS_OK;
}

static ExitStatus run(Context *context)
{
    const bool lists = flags_have(&context->flags, FLAG_LIST);
    Error error;
    if (flags_have(&context->flags, FLAG_ASK)) {
        if (!lists && !context->json && !context->rules_given)
            return ask(&context->settings.rule_sets);
        error_set(&error, _("--ask goes with none of --list, --json and --rules"));
        return fail_usage(context, &error);
    }
    if (lists)
        list(&context->settings.rule_sets, context->json);
    else if (context->json)
        print_json(NULL, &context->settings.rules);
    else
        describe(&context->settings.rules);
    return STATUS_OK;
}

const Command CMD_RULES = {
    .name = "rules",
    .summary = N_("Print the rules, or find your table's by a few questions"),
    .example = "gongzhu rules --ask",
    .flags = FLAGS,
    .takes = TAKES_RULES | TAKES_JSON,
    .run = run,
};
