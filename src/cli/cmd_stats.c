#include "base/i18n.h"
#include "cli/context.h"
#include "cli/progress.h"
#include "cli/stats_report.h"
#include "coach/career_store.h"
#include "io/clock.h"
#include "text/coach/stats.h"
#include "text/coach/verdicts.h"

#include <stdio.h>

enum { FLAG_ANALYZE };

static const Flag FLAGS[] = {
    [FLAG_ANALYZE] = {"analyze", NULL, N_("first analyse the games that have not been")},
};

/* Each grade is kept as soon as it is found, so an interruption loses nothing. */
static bool grade_the_rest(CareerStore *store, int count, int threads, Error *error)
{
    Progress progress = progress_start();
    const double started = clock_seconds();
    TurnStatus status = TURN_DONE;
    for (int done = 0; done < count && status == TURN_DONE; done++) {
        progress_count(&progress, done, count, clock_seconds() - started);
        status = career_store_grade(store, career_next_ungraded(&store->career),
                                    (Pace){.threads = threads}, error);
    }
    progress_clear(&progress);
    return status == TURN_DONE;
}

static bool report(const Context *context, CareerStore *store, Error *error)
{
    Stats stats;
    stats_compute(&stats, &store->career, NULL);
    if (context_flag(context, FLAG_ANALYZE) != NULL) {
        if (!grade_the_rest(store, stats.ungraded, context->threads, error))
            return false;
        stats_compute(&stats, &store->career, NULL);
    }
    if (context->json)
        stats_print_json(&stats, &store->career);
    else
        stats_print_text(&stats, &store->career);
    if (store->damaged > 0)
        fprintf(stderr, "%s\n", phrase_damage(store->damaged).string);
    return true;
}

static ExitStatus run(Context *context)
{
    Coach coach;
    CareerStore store = {0};
    Error error;
    const bool reported = coach_init(&coach, context->resources, &error) &&
                          career_store_load(&store, &coach, context->settings.name, &error) &&
                          report(context, &store, &error);
    career_store_free(&store);
    return reported ? STATUS_OK : fail_run(&error);
}

const Command CMD_STATS = {
    .name = "stats",
    .summary = N_("Show your results over the saved matches"),
    .details = N_("Games with a hint, the tutor's warning or undo, and deals that you had seen,\n"
                  "are counted apart. Your margin is your side's score less your opponents'."),
    .example = "gongzhu stats --analyze",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .takes = TAKES_THREADS | TAKES_JSON,
    .run = run,
};
