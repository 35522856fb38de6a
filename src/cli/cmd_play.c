#include "cli/on_screen.h"
#include "core/i18n.h"
#include "plain/plain.h"
#include "record/library.h"

#include <stdio.h>
#include <string.h>

enum { OPPONENTS, PARTNER, SEAT, STRENGTH, DEALS, HANDS, RECORD, RESUME, PLAIN_TEXT };

enum { MAX_DEALS = 1000000 };

static const Flag FLAGS[] = {
    [OPPONENTS] = {"opponents", "PLAYER", N_("who sits on your left and your right")},
    [PARTNER] = {"partner", "PLAYER", N_("who sits opposite you")},
    [SEAT] = {"seat", "N=PLAYER", N_("who sits in seat N, from 0 to 3; may be repeated")},
    [STRENGTH] = {"strength", "N", N_("1 to 10, for every computer seat that no other flag names")},
    [DEALS] = {"deals", "N", N_("end the match after N games, not at the target")},
    [HANDS] = {"hands", "FILE", N_("deal from a hands file")},
    [RECORD] = {"record", "FILE", N_("keep the match in FILE, not among the saved matches")},
    [RESUME] = {"resume", NULL, N_("go on with the newest unfinished match, or with --record's")},
    [PLAIN_TEXT] = {"plain", NULL, N_("play line by line, for screen readers and dumb terminals")},
};

/* The players that the flags name. */
typedef struct {
    PlayerSpec seats[SEAT_COUNT];
    bool named[SEAT_COUNT];
    PlayerSpec opponents, partner;
    long long strength, deals;
} Wishes;

static bool read_player(const Context *context, int flag, const char *text, PlayerSpec *spec,
                        Error *error)
{
    return text == NULL || spec_parse(spec, text, &context->profiles, error) ||
           error_prefix(error, "--%s: ", FLAGS[flag].name);
}

static bool read_seats(const Context *context, Wishes *wishes, Error *error)
{
    const char *text = NULL;
    for (int i = 0; (text = context_nth_flag(context, SEAT, i)) != NULL; i++) {
        if (text[0] < '0' || text[0] >= '0' + SEAT_COUNT || text[1] != '=')
            return error_set(error, _("--seat takes N=PLAYER, with N from 0 to 3, not \"%.60s\""),
                             text);
        wishes->named[text[0] - '0'] = true;
        if (!read_player(context, SEAT, text + 2, &wishes->seats[text[0] - '0'], error))
            return false;
    }
    return true;
}

static bool check_resume(const Context *context, Error *error)
{
    static const int OF_A_NEW_MATCH[] = {DEALS, HANDS, SHARED_RULES, SHARED_SEED};
    for (int i = 0; context_flag(context, RESUME) != NULL && i < COUNT_OF(OF_A_NEW_MATCH); i++)
        if (context_flag(context, OF_A_NEW_MATCH[i]) != NULL)
            return error_set(error, _("--%s cannot change a match that is resumed"),
                             command_flags(&CMD_PLAY).rows[OF_A_NEW_MATCH[i]].name);
    return true;
}

static bool read_wishes(const Context *context, Wishes *wishes, Error *error)
{
    return read_seats(context, wishes, error) &&
           read_player(context, OPPONENTS, context_flag(context, OPPONENTS), &wishes->opponents,
                       error) &&
           read_player(context, PARTNER, context_flag(context, PARTNER), &wishes->partner, error) &&
           context_integer(context, STRENGTH, MIN_STRENGTH, MAX_STRENGTH, &wishes->strength,
                           error) &&
           context_integer(context, DEALS, 1, MAX_DEALS, &wishes->deals, error) &&
           check_resume(context, error);
}

/* The first person's seat, from which "partner" and "opponents" are counted. */
static Seat your_seat(const Wishes *wishes, const PlayerSpec seats[SEAT_COUNT])
{
    FOR_EACH_SEAT (seat)
        if ((wishes->named[seat] ? &wishes->seats[seat] : &seats[seat])->kind == PLAYER_HUMAN)
            return seat;
    return 0;
}

static void grant_wishes(const Context *context, const Wishes *wishes, PlayerSpec seats[SEAT_COUNT])
{
    const Seat yours = your_seat(wishes, seats);
    FOR_EACH_SEAT (seat) {
        const int distance = seat_distance(yours, seat);
        if (wishes->named[seat])
            seats[seat] = wishes->seats[seat];
        else if (distance % 2 == 1 && context_flag(context, OPPONENTS) != NULL)
            seats[seat] = wishes->opponents;
        else if (distance == 2 && context_flag(context, PARTNER) != NULL)
            seats[seat] = wishes->partner;
        else if (wishes->strength > 0 && seats[seat].kind != PLAYER_HUMAN)
            seats[seat] = *settings_strength(&context->settings, (int)wishes->strength);
    }
}

static Saver *start_match(const Context *context, const Wishes *wishes, Record *record,
                          Error *error)
{
    const Settings *settings = &context->settings;
    const Seat yours = your_seat(wishes, settings->seats);
    PlayerSpec seats[SEAT_COUNT];
    FOR_EACH_SEAT (seat)
        seats[seat] = settings->seats[seat_distance(yours, seat)];
    grant_wishes(context, wishes, seats);
    record_init(record, &settings->rules, context->seed);
    record_seat_players(record, seats, settings->name);
    record->match.game_limit = (size_t)wishes->deals;

    const char *hands = context_flag(context, HANDS);
    Problems warnings = problems_printed();
    Saver *saver = hands == NULL || record_plan_deals(record, hands, &warnings, error)
                       ? saver_new(context_flag(context, RECORD), error)
                       : NULL;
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
        found = library.matches[i].state != SAVED_FINISHED;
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
    const char *path = context_flag(context, RECORD);
    if (path == NULL && !find_match_to_resume(newest)) {
        error_set(error, "%s: %s", PACKAGE_NAME, _("there is no unfinished match to resume"));
        return NULL;
    }
    Saver *saver = saver_resume(path != NULL ? path : newest, record, error);
    if (saver != NULL)
        grant_wishes(context, wishes, record->players);
    else if (path == NULL)
        point_to_older_match(newest, error);
    return saver;
}

static Link *open_session(const Context *context, Record *record, Saver *saver, Error *error)
{
    const SessionOptions options = {context->resources, .threads = context->threads};
    return link_to_new_session(record, saver, &options, error);
}

static ExitStatus play_in_lines(Context *context, Record *record, Saver *saver)
{
    Error error;
    const Home home = {&context->settings, context->resources, context->threads};
    Link *link = open_session(context, record, saver, &error);
    return link != NULL && plain_play(link, home, &error) ? STATUS_OK : fail_run(&error);
}

/* The screen comes first, because a session saves its match as soon as it opens. */
static ExitStatus play_on_screen(Context *context, Record *record, Saver *saver)
{
    Ui ui;
    Error error;
    if (!screen_open(context, &ui, &error)) {
        saver_free(saver);
        record_free(record);
        return fail_run(&error);
    }
    Link *link = open_session(context, record, saver, &error);
    if (link != NULL)
        return screen_navigate(&ui, (Route){TO_TABLE, .link = link});
    ui_close(&ui);
    return fail_run(&error);
}

static ExitStatus run(Context *context)
{
    Wishes wishes = {0};
    Error error;
    if (!read_wishes(context, &wishes, &error))
        return fail_usage(context, &error);
    Record record;
    Saver *saver = context_flag(context, RESUME) != NULL
                       ? resume_match(context, &wishes, &record, &error)
                       : start_match(context, &wishes, &record, &error);
    if (saver == NULL)
        return fail_file(&error);
    screen_regain_keyboard(context_flag(context, HANDS));
    return context_flag(context, PLAIN_TEXT) != NULL ? play_in_lines(context, &record, saver)
                                                     : play_on_screen(context, &record, saver);
}

const Command CMD_PLAY = {
    .name = "play",
    .summary = N_("Go straight to the table"),
    .details = N_("You sit in seat 0, unless --seat gives it away and names \"human\" in another.\n"
                  "Name more people to share the keyboard. Every play is saved as it is made."),
    .example = "gongzhu play --opponents MrGreed --partner MrRandTree",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .takes = TAKES_RULES | TAKES_SEED | TAKES_THREADS,
    .on_screen = true,
    .run = run,
};
