#include "cli/shared/command.h"

#include "ai/strength.h"
#include "config/language.h"
#include "config/remembered_settings.h"
#include "config/settings_loader.h"
#include "io/program.h"

bool flags_strength(const Flags *flags, int flag, int *strength, Error *error)
{
    const char *text = flags_last(flags, flag);
    if (text == NULL || strength_read(text) == 0)
        return flags_int(flags, flag, MIN_STRENGTH, MAX_STRENGTH, strength, error);
    *strength = strength_read(text);
    return true;
}

Home context_home(const Context *context)
{
    return (Home){&context->settings, context->resources, .threads = context->threads};
}

ExitStatus fail_run(const Error *error)
{
    fprintf(stderr, "%s: %s\n", PACKAGE_NAME, error->message);
    return STATUS_FAILED;
}

ExitStatus status_of(bool has_run, const Error *error)
{
    return has_run ? STATUS_OK : fail_run(error);
}

ExitStatus fail_no_memory(void)
{
    Error error;
    error_no_memory(&error);
    return fail_run(&error);
}

ExitStatus fail_usage(const Context *context, const Error *error)
{
    fail_run(error);
    if (context->command_named)
        fprintf(stderr, _("Try 'gongzhu %s --help'.\n"), context->command->name);
    else
        fputs(_("Try 'gongzhu --help'.\n"), stderr);
    return STATUS_USAGE;
}

static void print_problem(const Error *problem)
{
    fprintf(stderr, "%s\n", problem->message);
}

ExitStatus fail_file(const Error *error)
{
    print_problem(error);
    return STATUS_FAILED;
}

Problems problems_printed(void)
{
    return (Problems){.tell = print_problem};
}

static bool apply_rules(const Context *context, Rules *rules, Error *error)
{
    const char *text = NULL;
    for (int i = 0; (text = flags_nth(&context->flags, SHARED_RULES, i)) != NULL; i++)
        if (!rule_sets_parse(&context->settings.rule_sets, rules, text, error))
            return error_prefix(error, "--rules: ");
    return true;
}

ExitStatus context_load_settings(Context *context)
{
    Problems problems = problems_printed();
    Error error;
    settings_free(&context->settings);
    if (!settings_load(&context->settings, flags_last(&context->flags, SHARED_CONFIG), &problems))
        return STATUS_FAILED;
    if (context->command->on_screen)
        settings_recall(&context->settings);
    context->profiles = settings_profiles(&context->settings);
    if (!apply_rules(context, &context->settings.rules, &error))
        return fail_usage(context, &error);
    language_follow_settings(&context->settings);
    return STATUS_OK;
}

bool context_read_record(const Context *context, const char *path, Record *record,
                         Problems *problems)
{
    Rules rules = rules_standard();
    Error error;
    apply_rules(context, &rules, &error); /* it succeeded when the context was opened */
    if (!record_read(record, path, &rules, problems))
        return false;
    if (context->rules_given && !record->assumed_rules) {
        error_set(&error, _("a record keeps its own rules, so --rules does not apply to it"));
        problems_add(problems, PROBLEM_WARNING, path, 0, &error);
    }
    return true;
}

const char *install_data_dir(char out[PATH_MAX])
{
    return program_file(out, "data", PKGDATADIR);
}

const char *install_locale_dir(char out[PATH_MAX])
{
    return program_file(out, "locale", LOCALEDIR);
}
