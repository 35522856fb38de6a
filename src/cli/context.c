#include "cli/context.h"

#include "base/i18n.h"
#include "cli/install.h"
#include "config/language.h"
#include "config/remembered_settings.h"
#include "config/settings_loader.h"
#include "core/rules_text.h"
#include "io/threads.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

const char *context_flag(const Context *context, int flag)
{
    return flags_last(&context->arguments->flags, flag);
}

const char *context_nth_flag(const Context *context, int flag, int nth)
{
    return flags_nth(&context->arguments->flags, flag, nth);
}

bool context_integer(const Context *context, int flag, long long low, long long high,
                     long long *value, Error *error)
{
    return flags_integer(&context->arguments->flags, flag, low, high, value, error);
}

ExitStatus fail_run(const Error *error)
{
    fprintf(stderr, "%s: %s\n", PACKAGE_NAME, error->message);
    return STATUS_FAILED;
}

ExitStatus fail_no_memory(void)
{
    Error error;
    error_no_memory(&error);
    return fail_run(&error);
}

ExitStatus fail_usage(const Context *context, const Error *error)
{
    const Arguments *arguments = context->arguments;
    fail_run(error);
    if (arguments->command_named)
        fprintf(stderr, _("Try 'gongzhu %s --help'.\n"), arguments->command->name);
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

static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const Rng moment = rng_branch(rng_seeded((uint64_t)now.tv_sec), (uint64_t)now.tv_nsec);
    return rng_branch(moment, (uint64_t)getpid()).state % PICKED_SEED_LIMIT;
}

static bool check_operands(const Context *context, Error *error)
{
    const Command *command = context->arguments->command;
    if (context->operand_count < command->min_operands)
        return error_set(error, _("%s needs %s"), command->name, command->operands);
    if (command->max_operands != ANY_NUMBER && context->operand_count > command->max_operands)
        return error_set(error, _("unexpected argument \"%.60s\""),
                         context->operands[command->max_operands]);
    return true;
}

static bool read_shared_flags(Context *context, Error *error)
{
    context->seed = fresh_seed();
    context->seed_given = context_flag(context, SHARED_SEED) != NULL;
    context->rules_given = context_flag(context, SHARED_RULES) != NULL;
    context->json = context_flag(context, SHARED_JSON) != NULL;
    long long threads = min_int(available_cores(), MAX_THREADS);
    if (!flags_unsigned(&context->arguments->flags, SHARED_SEED, &context->seed, error) ||
        !context_integer(context, SHARED_THREADS, 1, MAX_THREADS, &threads, error))
        return false;
    context->threads = (int)threads;
    return true;
}

static bool apply_rules(const Context *context, Rules *rules, Error *error)
{
    const char *text = NULL;
    for (int i = 0; (text = context_nth_flag(context, SHARED_RULES, i)) != NULL; i++)
        if (!rule_sets_parse(&context->settings.rule_sets, rules, text, error))
            return error_prefix(error, "--rules: ");
    return true;
}

static ExitStatus load_built_in_settings(Context *context)
{
    Problems problems = problems_printed();
    if (!settings_load_built_in(&context->settings, &problems))
        return STATUS_FAILED;
    context->profiles = settings_profiles(&context->settings);
    return STATUS_OK;
}

ExitStatus context_load_settings(Context *context)
{
    Problems problems = problems_printed();
    Error error;
    settings_free(&context->settings);
    if (!settings_load(&context->settings, context_flag(context, SHARED_CONFIG), &problems))
        return STATUS_FAILED;
    if (context->arguments->command->on_screen)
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

ExitStatus context_open(Context *context, const Arguments *arguments)
{
    *context = (Context){.arguments = arguments,
                         .operands = arguments->flags.operands,
                         .operand_count = arguments->flags.operand_count};
    Error error;
    if (!check_operands(context, &error) || !read_shared_flags(context, &error))
        return fail_usage(context, &error);
    const ExitStatus status = arguments->command->own_settings ? load_built_in_settings(context)
                                                               : context_load_settings(context);
    if (status != STATUS_OK)
        return status;
    char data[PATH_MAX];
    context->resources = player_resources_new(install_data_dir(data), cpu_best_path(), &error);
    return context->resources != NULL ? STATUS_OK : fail_run(&error);
}

void context_close(Context *context)
{
    player_resources_free(context->resources);
    settings_free(&context->settings);
}
