#include "challenge/daily.h"
#include "cli/shared/on_screen.h"
#include "io/json.h"
#include "plain/practice.h"
#include "text/game/challenges.h"

enum { FLAG_DATE, FLAG_AGAIN, FLAG_WATCH, FLAG_PLAIN };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_DATE] = {"date", "YYYY-MM-DD", N_("another day's deals")},
    [FLAG_AGAIN] = {"again", NULL, N_("play a finished day again, which does not count")},
    [FLAG_WATCH] = {"watch", "N", N_("after your try, watch how that strength played your cards")},
    [FLAG_PLAIN] = PLAIN_FLAG,
};

static void write_margins(Json *json, const Margins *margins)
{
    json_integer(json, "margin", margins_total(margins));
    json_integers(json, "margins", margins->deals, DAILY_DEALS);
}

static void write_results(Json *json, const Daily *daily)
{
    write_margins(json, &daily->day.yours);
    json_bool(json, "with_help", daily->day.is_aided);
    json_bool(json, "late", daily->day.is_late);
    json_open_array(json, "strengths");
    for (int strength = MIN_STRENGTH; strength <= MAX_STRENGTH; strength++) {
        json_open_object(json, NULL);
        json_integer(json, "strength", strength);
        write_margins(json, &daily->day.strengths[strength]);
        json_close_object(json);
    }
    json_close_array(json);
    json_string(json, "share", phrase_daily_share(daily).string);
}

static bool print_json(Home home, Daily *daily, Error *error)
{
    static const char *const STATES[] = {[DAILY_NEW] = "new",
                                         [DAILY_BEGUN] = "begun",
                                         [DAILY_DONE] = "done",
                                         [DAILY_FORFEITED] = "forfeited"};
    const bool is_done = daily->state == DAILY_DONE;
    for (int strength = MIN_STRENGTH; is_done && strength <= MAX_STRENGTH; strength++)
        if (yardstick_find(&daily->day, strength, home, NULL, error) != TURN_DONE)
            return false;
    Json json = json_begin(stdout);
    json_string(&json, "date", date_text(daily->day.date).text);
    json_seed(&json, "seed", daily_seed(daily->day.date));
    json_string(&json, "state", STATES[daily->state]);
    json_integer(&json, "streak", daily->streak);
    json_integer(&json, "best_streak", daily->best_streak);
    if (is_done)
        write_results(&json, daily);
    json_end(&json);
    return true;
}

static ExitStatus run(Context *context)
{
    const Flags *flags = &context->flags;
    const char *wanted = flags_last(flags, FLAG_DATE);
    const bool again = flags_have(flags, FLAG_AGAIN);
    const Home home = context_home(context);
    Date date = date_today();
    Error error;
    if (wanted != NULL && !date_parse(wanted, &date, &error)) {
        error_prefix(&error, "--date: ");
        return fail_usage(context, &error);
    }
    int watched = 0;
    if (!flags_strength(flags, FLAG_WATCH, &watched, &error))
        return fail_usage(context, &error);
    if (watched != 0 && (again || context->json)) {
        error_set(&error, _("--watch goes with neither --again nor --json"));
        return fail_usage(context, &error);
    }
    Daily daily;
    if (!daily_load(&daily, date, date_today(), &error))
        return fail_file(&error);
    if (watched != 0 && !daily_may_be_watched(&daily, &error))
        return fail_run(&error);
    if (context->json)
        return status_of(print_json(home, &daily, &error), &error);
    if (flags_have(flags, FLAG_PLAIN))
        return status_of(watched != 0 ? plain_watch_daily(home, date, watched, &error)
                                      : plain_daily(home, &daily, again, &error),
                         &error);
    return screen_run(context,
                      (Route){TO_DAILY, .date = date, .strength = watched, .plays_at_once = again});
}

const Command CMD_DAILY = {
    .name = "daily",
    .summary = N_("Play today's four deals, the same for everyone"),
    .details = N_("Your result is set beside what each strength does with your cards. Only the\n"
                  "first try counts. --json tells how the day stands, and plays nothing."),
    .example = "gongzhu daily --date 2026-03-14",
    .flags = FLAGS,
    .takes = TAKES_THREADS | TAKES_JSON,
    .on_screen = true,
    .run = run,
};
