#include "cli/shared/on_screen.h"
#include "core/rules_text.h"
#include "pad/format.h"
#include "plain/pad_dialogue.h"
#include "record/record_json.h"
#include "text/game/notices.h"

#include <sys/stat.h>

enum { FLAG_NAMES, FLAG_NEW, FLAG_SHEET, FLAG_PLAIN };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_NAMES] = {"names", "A,B,C,D", N_("start a new pad for these players, in order of play")},
    [FLAG_NEW] = {"new", NULL, N_("start a new pad, and ask who plays")},
    [FLAG_SHEET] = {"sheet", NULL, N_("only print the sheet to paste into a chat")},
    [FLAG_PLAIN] = {"plain", NULL, N_("ask line by line, for screen readers and dumb terminals")},
};

static void json_names(Json *json, const char *key, const Pad *pad, const bool chosen[MAX_SEATS])
{
    json_open_array(json, key);
    FOR_EACH_SEAT (seat, pad->rules.seats)
        if (chosen == NULL || chosen[seat])
            json_string(json, NULL, pad->names[seat]);
    json_close_array(json);
}

static void json_game(Json *json, const PadGame *game, const Rules *rules)
{
    const Exposure stakes = pad_game_stakes(game, rules);
    json_open_object(json, NULL);
    json_string(json, "kind", PAD_KIND_NAMES[game->kind]);
    json_pile(json, "exposed", exposure_pile(stakes));
    json_cards(json, "face_up", exposure_marked_cards(stakes));
    json_bool(json, "own_pig", (stakes & OWN_PIG_MARK) != 0);
    json_open_array(json, "taken");
    FOR_EACH_SEAT (seat, rules->seats)
        json_pile(json, NULL, game->taken[seat]);
    json_close_array(json);
    json_integers(json, "scores", pad_game_scores(game, rules).totals, rules->seats);
    json_close_object(json);
}

static void print_json(const Pad *pad)
{
    char rules[RULES_TEXT_SIZE];
    const Standing standing = pad_standing(pad);
    const Seat leader = pad_next_leader(pad);
    Json json = json_begin(stdout);
    json_string(&json, "date", pad->date);
    json_string(&json, "rules", rules_format(rules, &pad->rules));
    json_names(&json, "names", pad, NULL);
    json_open_array(&json, "games");
    for (int index = 0; index < pad->game_count; index++)
        json_game(&json, &pad->games[index], &pad->rules);
    json_close_array(&json);
    json_integers(&json, "totals", standing.totals, pad->rules.seats);
    json_bool(&json, "over", standing.over);
    json_names(&json, "highest", pad, standing.highest);
    json_names(&json, "lowest", pad, standing.lowest);
    if (leader != NO_SEAT)
        json_string(&json, "next_leader", pad->names[leader]);
    else
        json_null(&json, "next_leader");
    json_end(&json);
}

static const char *named_file(const Flags *flags)
{
    return flags->operand_count > 0 ? flags->operands[0] : NULL;
}

static ExitStatus print(const Context *context, Pad *pad)
{
    char newest[PATH_MAX];
    Error error;
    if (named_file(&context->flags) == NULL && !pads_newest(newest)) {
        error_set(&error, NOTICE_NO_PAD_YET);
        return fail_run(&error);
    }
    if (!pad_read(pad, named_file(&context->flags) != NULL ? named_file(&context->flags) : newest,
                  &error))
        return fail_file(&error);
    if (context->json)
        print_json(pad);
    else
        say_pad_sheet(pad);
    return STATUS_OK;
}

static bool wants_new_pad(const Context *context)
{
    return flags_have(&context->flags, FLAG_NAMES) || flags_have(&context->flags, FLAG_NEW) ||
           context->rules_given;
}

static bool holds_something(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_size > 0;
}

/* The names say how many play, unless the rules were changed to say it. */
static bool check_seats(const Rules *asked, const Pad *pad, Error *error)
{
    return asked->seats == USUAL_SEATS || asked->seats == pad->rules.seats ||
           error_set(error, _("the rules have seats=%d, but there are %d names"), asked->seats,
                     pad->rules.seats);
}

/* With --names the pad is begun at once. Otherwise the front end asks, and offers the
 * last pad's. */
static ExitStatus prepare_new(const Context *context, PadStore *store)
{
    const char *names = flags_last(&context->flags, FLAG_NAMES);
    Error error;
    store->new_path = named_file(&context->flags);
    pad_like_newest(&store->pad, &context->settings.rules);
    if (context->rules_given || names != NULL)
        store->pad.rules = context->settings.rules;
    if (names == NULL)
        return STATUS_OK;
    if (!pad_set_names(&store->pad, names, &error) || !pad_check(&store->pad, &error) ||
        !check_seats(&context->settings.rules, &store->pad, &error)) {
        error_prefix(&error, "--names: ");
        return fail_usage(context, &error);
    }
    return pad_store_begin(store, &store->pad, &error) ? STATUS_OK : fail_file(&error);
}

static ExitStatus prepare(const Context *context, PadStore *store)
{
    char newest[PATH_MAX];
    const char *path = named_file(&context->flags);
    Error error;
    if (path != NULL ? !holds_something(path) : wants_new_pad(context) || !pads_newest(newest))
        return prepare_new(context, store);
    if (wants_new_pad(context)) {
        error_set(&error, _("%s exists: for a new pad, name another file"), path);
        return fail_usage(context, &error);
    }
    if (pad_store_open(store, path != NULL ? path : newest, &error))
        return STATUS_OK;
    fail_file(&error);
    if (path == NULL)
        fputs(_("'gongzhu pad --new' starts another pad.\n"), stderr);
    return STATUS_FAILED;
}

static ExitStatus keep_score(Context *context, PadStore *store)
{
    Error error;
    if (!flags_have(&context->flags, FLAG_PLAIN) && screen_is_there())
        return screen_run(context, (Route){TO_PAD, .pad = store});
    return plain_keep_score(store, &context->settings, !context->rules_given, &error)
               ? STATUS_OK
               : fail_file(&error);
}

static ExitStatus run(Context *context)
{
    PadStore store = {0};
    Error error;
    const bool only_prints = context->json || flags_have(&context->flags, FLAG_SHEET);
    if (only_prints && wants_new_pad(context)) {
        error_set(&error, _("--sheet and --json print a saved pad, and cannot start one"));
        return fail_usage(context, &error);
    }
    if (only_prints)
        return print(context, &store.pad);
    ExitStatus status = prepare(context, &store);
    if (status == STATUS_OK)
        status = keep_score(context, &store);
    if (pad_store_close(&store, &error))
        return status;
    pad_write(stdout, &store.pad); /* so that nothing is lost */
    return fail_file(&error);
}

const Command CMD_PAD = {
    .name = "pad",
    .operands = "[FILE]",
    .summary = N_("Keep score for people with real cards"),
    .details = N_("It goes on with the newest pad, or with FILE's, and saves each game as it is\n"
                  "entered. --names, --new and --rules start a new pad, in FILE if one is named."),
    .example = "gongzhu pad --names Ann,Bo,Cy,Di --rules mainland",
    .flags = FLAGS,
    .takes = TAKES_RULES | TAKES_JSON,
    .max_operands = 1,
    .run = run,
};
