#include "cli/shared/match_flags.h"
#include "cli/shared/on_screen.h"
#include "plain/plain.h"
#include "record/library.h"

#include <string.h>

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    MATCH_FLAGS,
    [RESUME] = {"resume", NULL, N_("go on with the newest unfinished match, or with --record's")},
};

static Saver *start_match(const Context *context, const Wishes *wishes, Record *record,
                          Error *error)
{
    if (!wishes_draft_record(context, wishes, record, error))
        return NULL;
    Saver *saver = saver_new(flags_last(&context->flags, RECORD), error);
    if (saver == NULL)
        record_free(record);
    return saver;
}

/* Failing that, one that is in use or damaged, so that resuming it says what is in the way. */
static bool find_match_to_resume(char path[PATH_MAX])
{
    if (library_match_to_continue(path, SIZE_MAX))
        return true;
    Library library;
    Error error;
    bool found = false;
    library_list(&library, &error);
    for (size_t i = 0; i < library.count && !found; i++) {
        found = library_at(&library, i)->state != SAVED_FINISHED;
        snprintf(path, PATH_MAX, "%s", library.matches[i].path);
    }
    library_free(&library);
    return found;
}

static void point_to_older_match(const char *refused, Error *error)
{
    char older[PATH_MAX];
    const Error cause = *error;
    if (library_newest_unfinished(older) && strcmp(older, refused) != 0)
        error_set(error, _("%s. Mend it, or go on with an older match: --resume --record %s"),
                  cause.message, older);
}

static Saver *resume_match(const Context *context, const Wishes *wishes, Record *record,
                           Error *error)
{
    char newest[PATH_MAX];
    const char *path = flags_last(&context->flags, RECORD);
    if (path == NULL && !find_match_to_resume(newest)) {
        error_set(error, "%s: %s", PACKAGE_NAME, _("there is no unfinished match to resume"));
        return NULL;
    }
    Saver *saver = saver_resume(path != NULL ? path : newest, record, error);
    if (saver == NULL && path == NULL)
        point_to_older_match(newest, error);
    if (saver == NULL)
        return NULL;
    if (wishes_check_seats(&context->flags, wishes, &record->match.rules, error)) {
        wishes_grant(context, wishes, record->players, record->match.rules.seats);
        return saver;
    }
    error_prefix(error, "%s: ", PACKAGE_NAME);
    saver_free(saver);
    record_free(record);
    return NULL;
}

/* For a new match the screen comes first, because a session saves its match as soon as it opens. */
static ExitStatus play(Context *context, Record *record, Saver *saver)
{
    const SessionOptions options = {context->resources, .threads = context->threads};
    const bool is_plain = flags_have(&context->flags, PLAIN_TEXT);
    const bool is_new = !flags_have(&context->flags, RESUME);
    App app = context_app(context);
    Error error;
    if (!is_plain && is_new && !screen_open(&app, &error)) {
        saver_free(saver);
        record_free(record);
        return fail_run(&error);
    }
    Link *link = link_to_new_session(record, saver, &options, &error);
    if (is_plain)
        return status_of(link != NULL && plain_play(link, app.home, &error), &error);
    const Route route = {TO_MATCH, .link = link};
    if (link != NULL)
        return is_new ? screen_navigate(&app, route) : screen_run(context, route);
    if (is_new)
        ui_close(&app.ui);
    return fail_run(&error);
}

static ExitStatus run(Context *context)
{
    Wishes wishes = {0};
    Error error;
    if (!wishes_read(context, &wishes, &error))
        return fail_usage(context, &error);
    Record record;
    Saver *saver = flags_have(&context->flags, RESUME)
                       ? resume_match(context, &wishes, &record, &error)
                       : start_match(context, &wishes, &record, &error);
    if (saver == NULL)
        return fail_file(&error);
    screen_regain_keyboard(flags_last(&context->flags, HANDS));
    return play(context, &record, saver);
}

const Command CMD_PLAY = {
    .name = "play",
    .summary = N_("Go straight to the table"),
    .details = N_("You sit in seat 0, unless --seat gives it away and names \"human\" in another.\n"
                  "Name more people to share the keyboard. Every play is saved as it is made."),
    .example = "gongzhu play --opponents MrGreed --partner MrRandTree",
    .flags = FLAGS,
    .takes = TAKES_RULES | TAKES_SEED | TAKES_THREADS,
    .on_screen = true,
    .run = run,
};

static ExitStatus open_menu(Context *context)
{
    return screen_run(context, route_to(TO_MENU));
}

const Command CMD_MENU = {
    .name = "menu",
    .summary = N_("Open the main menu, as gongzhu alone does"),
    .example = "gongzhu",
    .takes = TAKES_RULES | TAKES_SEED | TAKES_THREADS,
    .on_screen = true,
    .run = open_menu,
};
