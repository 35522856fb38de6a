#include "cli/match_flags.h"
#include "cli/on_screen.h"
#include "cli/with_friends.h"
#include "net/server/host_and_join.h"

static const Flag FLAGS[] = {
    MATCH_FLAGS,
    [RESUME] = {"resume", NULL, N_("open the newest unfinished table again, under its code")},
    SERVER_FLAGS(MATCH_FLAG_COUNT),
};

/* The draft must outlive the server, which borrows its deals. */
static void set_table(Hosting *hosting, const Record *draft, const uint64_t *seed)
{
    ServerOptions *server = &hosting->server;
    server->rules = draft->match.rules;
    server->deals = (int)draft->match.game_limit;
    server->seed = seed;
    server->planned = draft->planned;
    server->planned_count = draft->planned_count;
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        server->computers[seat] = draft->players[seat];
    for (int seat = SEAT_COUNT - 1; seat >= 0; seat--)
        if (draft->players[seat].kind == PLAYER_HUMAN)
            hosting->seat = (Seat)seat;
}

/* The record is written after the first game, which is too late to learn that it cannot be. */
static bool check_record(const Hosting *hosting, Error *error)
{
    if (hosting->record == NULL || hosting->saved != NULL)
        return true;
    Saver *saver = saver_new(hosting->record, error);
    saver_free(saver);
    return saver != NULL;
}

static ExitStatus run(Context *context)
{
    const bool is_plain = context_flag(context, PLAIN_TEXT) != NULL;
    Hosting hosting = {server_options(&context->settings, context->resources, context->threads),
                       .name = context->settings.name, .record = context_flag(context, RECORD)};
    char saved[PATH_MAX];
    Wishes wishes = {0};
    Record draft;
    Error error;
    if (context_flag(context, RESUME) != NULL && friends_find_hosted(saved, &hosting.server.port))
        hosting.saved = saved;
    if (!wishes_read(context, &wishes, &error) ||
        !server_flags_read(context, MATCH_FLAG_COUNT, &hosting.server, &error))
        return fail_usage(context, &error);
    if (!check_record(&hosting, &error) || !wishes_draft_record(context, &wishes, &draft, &error))
        return fail_file(&error);
    screen_regain_keyboard(context_flag(context, HANDS));
    set_table(&hosting, &draft, context->seed_given ? &context->seed : NULL);
    const bool can_open = friends_check_screen(is_plain, &error) &&
                          (context_flag(context, RESUME) == NULL || hosting.saved != NULL ||
                           error_set(&error, _("there is no unfinished table to resume")));
    Remote *remote = can_open ? friends_host(&hosting, &error) : NULL;
    const ExitStatus status =
        remote != NULL ? friends_visit(context, remote, is_plain) : fail_run(&error);
    record_free(&draft);
    return status;
}

const Command CMD_HOST = {
    .name = "host",
    .summary = N_("Open a table for friends, and show the line to send them"),
    .details = N_("They need nothing but ssh. Computers take the seats that stay open.\n"
                  "The deals are secret, so --seed steers only the computer players."),
    .example = "gongzhu host --rules mainland",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .takes = TAKES_RULES | TAKES_SEED | TAKES_THREADS,
    .on_screen = true,
    .run = run,
};
