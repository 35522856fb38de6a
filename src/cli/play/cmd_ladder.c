#include "cli/shared/on_screen.h"
#include "io/json.h"
#include "plain/practice.h"

enum { FLAG_STRENGTH, FLAG_PLAIN };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_STRENGTH] = {"strength", "N",
                       N_("meet a strength that you have reached, or that stats gives you")},
    [FLAG_PLAIN] = PLAIN_FLAG,
};

static void print_json(const Ladder *ladder)
{
    Json json = json_begin(stdout);
    json_integer(&json, "reached", ladder->reached);
    json_integer(&json, "measured", ladder->measured);
    json_open_array(&json, "rungs");
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++) {
        const Rung *rung = &ladder->rungs[strength];
        json_open_object(&json, NULL);
        json_integer(&json, "strength", strength);
        json_integer(&json, "matches", rung->matches);
        json_integer(&json, "wins", rung->wins);
        json_integer(&json, "wins_without_help", rung->unaided_wins);
        json_bool(&json, "unfinished", ladder->is_unfinished[strength]);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_end(&json);
}

static ExitStatus run(Context *context)
{
    Ladder ladder;
    Error error;
    if (context->rules_given && !rules_have_usual_shape(&context->settings.rules)) {
        error_set(&error, _("--rules: the ladder is for four players and one deck"));
        return fail_usage(context, &error);
    }
    if (!ladder_load(&ladder, &context->settings, &error))
        return fail_file(&error);
    int strength = ladder.reached;
    if (!flags_strength(&context->flags, FLAG_STRENGTH, &strength, &error))
        return fail_usage(context, &error);
    if (!context->json && !flags_have(&context->flags, FLAG_PLAIN))
        return screen_run(context,
                          (Route){TO_LADDER, .strength = strength,
                                  .plays_at_once = flags_have(&context->flags, FLAG_STRENGTH)});
    const Home home = context_home(context);
    ladder.measured = ladder_measure(home);
    if (!context->json)
        return status_of(plain_ladder(home, &ladder, strength, context->seed, &error), &error);
    print_json(&ladder);
    return STATUS_OK;
}

const Command CMD_LADDER = {
    .name = "ladder",
    .summary = N_("Win a match to meet the next strength"),
    .details = N_("An unfinished match goes on where you left it. --json tells how the ladder\n"
                  "stands, and plays nothing."),
    .example = "gongzhu ladder --rules target=500",
    .flags = FLAGS,
    .takes = TAKES_ALL,
    .on_screen = true,
    .run = run,
};
