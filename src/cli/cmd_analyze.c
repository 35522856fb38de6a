#include "base/i18n.h"
#include "base/words.h"
#include "cli/context.h"
#include "cli/progress.h"
#include "cli/review_report.h"
#include "coach/grade_cache.h"
#include "config/language.h"
#include "io/clock.h"
#include "session/peeking.h"

#include <stdio.h>
#include <stdlib.h>

enum { FLAG_GAME, FLAG_SEAT, FLAG_PLY, FLAG_SCENARIOS, FLAG_PAR };
enum { FEWEST_SCENARIOS = 16, MOST_SCENARIOS = 1000000, ALL_PLIES = -1 };

static const Flag FLAGS[] = {
    [FLAG_GAME] = {"game", "N", N_("only this game, counted from 1")},
    [FLAG_SEAT] = {"seat", "N", N_("only this seat, from 0 to 3; it may be given again")},
    [FLAG_PLY] = {"ply", "N", N_("only the Nth card of a game, from 1 to 52; 0 is the exposing")},
    [FLAG_SCENARIOS] = {"scenarios", "N", N_("search this many deals a decision (default 512)")},
    [FLAG_PAR] = {"par", NULL, N_("also find par: what MrZeroTree averages in the same seat")},
};

typedef struct {
    const Context *context;
    Coach coach;
    uint64_t fingerprint;
    SeatSet seats;
    long long only_game; /* 0 for all */
    long long only_ply;  /* as --ply counts; ALL_PLIES for all */
    Record record;
    Review *review; /* of one game after another */
    Problems problems;
    Progress progress;
    double started;
    size_t games_tried, games_reviewed;
    Grade totals[MAX_SEATS];
} Analysis;

static bool read_seats(const Context *context, SeatSet *seats, Error *error)
{
    const char *text = NULL;
    for (int i = 0; (text = context_nth_flag(context, FLAG_SEAT, i)) != NULL; i++) {
        long long seat = 0;
        if (!word_to_integer(text, 0, SEAT_COUNT - 1, &seat))
            return error_set(error, _("--seat must be 0, 1, 2 or 3, not \"%.60s\""), text);
        *seats |= seat_bit((Seat)seat);
    }
    *seats = *seats != 0 ? *seats : ALL_SEATS;
    return true;
}

static ExitStatus prepare(Analysis *analysis)
{
    const Context *context = analysis->context;
    long long scenarios = COACH_SCENARIOS;
    Error error;
    if (!read_seats(context, &analysis->seats, &error) ||
        !context_integer(context, FLAG_GAME, 1, MAX_RECORD_GAMES, &analysis->only_game, &error) ||
        !context_integer(context, FLAG_PLY, 0, DECK_SIZE, &analysis->only_ply, &error) ||
        !context_integer(context, FLAG_SCENARIOS, FEWEST_SCENARIOS, MOST_SCENARIOS, &scenarios,
                         &error))
        return fail_usage(context, &error);
    if (!coach_init(&analysis->coach, context->resources, &error))
        return fail_run(&error);
    analysis->coach.options.scenarios = (int)scenarios;
    analysis->coach.seed = context->seed_given ? context->seed : 0;
    analysis->fingerprint = coach_fingerprint(&analysis->coach);
    return STATUS_OK;
}

static Pace pace_of(const Analysis *analysis)
{
    return (Pace){.threads = analysis->context->threads};
}

static bool judge_all(Analysis *analysis, Review *review, Error *error)
{
    const size_t games = analysis->only_game > 0 ? 1 : analysis->record.match.game_count;
    bool judged = true;
    review_drop_forced(review);
    if (analysis->only_ply != ALL_PLIES)
        review_keep_ply(review, (int)analysis->only_ply - 1);
    review->explains_all = analysis->context->json || analysis->only_ply != ALL_PLIES;
    while (judged && !review_is_done(review)) {
        progress_count(&analysis->progress,
                       (double)analysis->games_tried + (double)review->judged / review->count,
                       (double)games, clock_seconds() - analysis->started);
        judged = review_step(review, &analysis->coach, pace_of(analysis), error) == TURN_DONE;
    }
    progress_clear(&analysis->progress);
    return judged;
}

/* The person's own grade is kept for the statistics. */
static void report(Analysis *analysis, const Review *review, size_t number)
{
    Grade grades[MAX_SEATS];
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        grades[seat] = review_grade(review, seat);
        grade_add(&analysis->totals[seat], &grades[seat]);
    }
    if (analysis->context->json) {
        language_apply(LANGUAGE_EN); /* what programs read is the same in every language */
        review_print_json(review, number);
        language_follow_settings(&analysis->context->settings);
    } else {
        fputs(analysis->games_reviewed > 0 ? "\n" : "", stdout);
        review_print_text(review, number);
        grades_print_text(grades, &analysis->record);
    }
    analysis->games_reviewed++;
    const Seat own = record_own_seat(&analysis->record, analysis->context->settings.name);
    if (own != NO_SEAT && (analysis->seats & seat_bit(own)) != 0 && analysis->only_ply == ALL_PLIES)
        grades_remember(analysis->fingerprint, &review->game, own, grades[own]);
}

static bool report_par(const Analysis *analysis, const Game *game, Seat seat, size_t number,
                       Error *error)
{
    ParTable table;
    Par par = {0};
    par_table_init(&table, game, seat, analysis->record.players);
    if (par_find(&par, &table, &analysis->coach, pace_of(analysis), error) != TURN_DONE)
        return false;
    if (analysis->context->json)
        par_print_json(&par, &table, game, number);
    else
        par_print_text(&par, &table, game);
    return true;
}

static bool analyze_game(Analysis *analysis, size_t index, Error *error)
{
    const size_t number = record_game_number(&analysis->record, index);
    const Game game = match_game_at(&analysis->record.match, (Cursor){index, DECK_SIZE});
    Review *review = analysis->review;
    if (!review_plan(review, &game, analysis->seats, error)) {
        error_prefix(error, _("game %zu: "), number);
        problems_add(&analysis->problems, PROBLEM_WARNING, analysis->context->operands[0], 0,
                     error);
        return true;
    }
    if (!peeking_note_in_library(&analysis->record, index, analysis->context->operands[0],
                                 &analysis->problems))
        return true;
    if (!judge_all(analysis, review, error))
        return false;
    report(analysis, review, number);
    if (context_flag(analysis->context, FLAG_PAR) != NULL && table_is_over(&game.table))
        FOR_EACH_SEAT (seat, SEAT_COUNT)
            if ((analysis->seats & seat_bit(seat)) != 0 &&
                !report_par(analysis, &game, seat, number, error))
                return false;
    return true;
}

static ExitStatus analyze_record(Analysis *analysis)
{
    const Record *record = &analysis->record;
    Error error;
    for (size_t i = 0; i < record->match.game_count && fflush(stdout) == 0; i++) {
        if (analysis->only_game > 0 && record_game_number(record, i) != (size_t)analysis->only_game)
            continue;
        if (!analyze_game(analysis, i, &error))
            return fail_run(&error);
        analysis->games_tried++;
    }
    if (analysis->only_game > 0 && analysis->games_tried == 0) {
        error_set(&error, _("there is no game %lld to review"), analysis->only_game);
        problems_add(&analysis->problems, PROBLEM_ERROR, analysis->context->operands[0], 0, &error);
    }
    if (analysis->games_reviewed > 1 && !analysis->context->json) {
        printf(_("\nAll %zu games\n"), analysis->games_reviewed);
        grades_print_text(analysis->totals, record);
    }
    const bool none_could_be = analysis->games_tried > 0 && analysis->games_reviewed == 0;
    return analysis->problems.errors > 0 || none_could_be ? STATUS_FAILED : STATUS_OK;
}

static ExitStatus run(Context *context)
{
    Analysis analysis = {.context = context,
                         .only_ply = ALL_PLIES,
                         .problems = problems_printed(),
                         .progress = progress_start(),
                         .started = clock_seconds()};
    ExitStatus status = prepare(&analysis);
    if (status != STATUS_OK)
        return status;
    if (!context_read_record(context, context->operands[0], &analysis.record, &analysis.problems))
        return STATUS_FAILED;
    Error error;
    analysis.review = review_new(&error);
    status = analysis.review != NULL ? analyze_record(&analysis) : fail_run(&error);
    free(analysis.review);
    record_free(&analysis.record);
    return status;
}

const Command CMD_ANALYZE = {
    .name = "analyze",
    .operands = "FILE",
    .summary = N_("Value and mark every decision of a record"),
    .details = N_("FILE is a record or an arena record; - is standard input. Each unforced\n"
                  "decision is judged from what its seat could see. Expected is the seat's\n"
                  "margin over its opponents at the end of the game, and Loss is how many more\n"
                  "points the best choice would have made."),
    .example = "gongzhu analyze --seat 0 match.gongzhu",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .takes = TAKES_ALL,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
