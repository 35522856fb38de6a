#include "cli/shared/command.h"
#include "config/settings_loader.h"
#include "io/json.h"
#include "record/hands.h"
#include "record/record_json.h"

/* The most keeps the file within the size that can be read back. */
enum { DEFAULT_DEALS = 1024, MAX_DEALS = 3000000 };
enum { FLAG_DEALS };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_DEALS] = {"deals", "N", N_("how many deals to write (default: 1024)")},
};

static void print_json(long long number, const Deal *deal, int seats)
{
    Json json = json_begin(stdout);
    json_integer(&json, "deal", number);
    json_hands(&json, "hands", deal, seats);
    json_end(&json);
}

/* Only the shape of the table matters here, so unless rules are named a broken configuration is no
 * obstacle. */
static ExitStatus load_rules(Context *context)
{
    Settings trial;
    const bool is_sound =
        settings_load(&trial, flags_last(&context->flags, SHARED_CONFIG), &(Problems){0});
    settings_free(&trial);
    return is_sound || context->rules_given ? context_load_settings(context) : STATUS_OK;
}

static ExitStatus run(Context *context)
{
    const ExitStatus status = load_rules(context);
    if (status != STATUS_OK)
        return status;
    long long count = DEFAULT_DEALS;
    Error error;
    if (!flags_integer(&context->flags, FLAG_DEALS, 1, MAX_DEALS / context->settings.rules.decks,
                       &count, &error))
        return fail_usage(context, &error);
    if (!context->seed_given)
        fprintf(stderr, _("The seed is %llu.\n"), (unsigned long long)context->seed);
    for (long long number = 0; number < count && !ferror(stdout); number++) {
        const Deal deal = deal_from_seed(&context->settings.rules, context->seed, (uint64_t)number);
        if (context->json)
            print_json(number, &deal, context->settings.rules.seats);
        else
            hands_write(stdout, (uint64_t)number, &deal);
    }
    return STATUS_OK;
}

const Command CMD_DEAL = {
    .name = "deal",
    .summary = N_("Write a hands file"),
    .details = N_("The deals are those that play and match use with the same seed and rules."),
    .example = "gongzhu deal --deals 100 --seed 1 > club.hands",
    .flags = FLAGS,
    .takes = TAKES_ALL,
    .own_settings = true,
    .run = run,
};
