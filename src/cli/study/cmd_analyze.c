#include "base/words.h"
#include "cli/shared/command.h"
#include "cli/shared/figures.h"
#include "coach/par.h"
#include "coach/review.h"
#include "config/language.h"
#include "core/card_text.h"
#include "io/json.h"
#include "plain/speech.h"
#include "session/peeking.h"
#include "text/coach/reasons.h"
#include "text/coach/verdicts.h"

#include <stdlib.h>

enum { FLAG_GAME, FLAG_SEAT, FLAG_PLY, FLAG_SCENARIOS, FLAG_PAR };
enum { FEWEST_SCENARIOS = 16, MOST_SCENARIOS = 1000000, ALL_PLIES = -1 };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_GAME] = {"game", "N", N_("only this game, counted from 1")},
    [FLAG_SEAT] = {"seat", "N", N_("only this seat, counted from 0; it may be given again")},
    [FLAG_PLY] = {"ply", "N", N_("only the Nth play of a game, counted from 1; 0 is the exposing")},
    [FLAG_SCENARIOS] = {"scenarios", "N", N_("search this many deals a decision (default 512)")},
    [FLAG_PAR] = {"par", NULL, N_("also find par: what MrZeroTree averages in the same seat")},
};

typedef struct {
    const char *path;
    const Settings *settings;
    bool as_json, wants_par;
    Coach coach;
    Error error; /* the coach's */
    SeatSet seats;
    long long only_game; /* 0 for all */
    long long only_ply;  /* as --ply counts; ALL_PLIES for all */
    Record record;
    Review review; /* of one game after another */
    Problems problems;
    Progress progress;
    size_t games_tried, games_reviewed;
    Grade totals[MAX_SEATS];
} Analysis;

enum { COLUMN_COUNT = 6 };

static const char REASON_INDENT[] = "        ";

static const int COLUMN_WIDTHS[COLUMN_COUNT] = {8, 6, 14, 14, 10, 8};

static const char *format_choice(char out[CARD_LIST_SIZE], const ReviewTurn *turn, Pick cards)
{
    if (turn->advice.is_exposing)
        return exposure_format(out, cards, ',');
    snprintf(out, CARD_LIST_SIZE, "%s", play_name(pick_play(cards)).text);
    return out;
}

static void print_decision_json(const ReviewTurn *turn, size_t number)
{
    const Judgement *judgement = &turn->judgement;
    char cards[CARD_LIST_SIZE];
    Json json = json_begin(stdout);
    json_unsigned(&json, "game", number);
    json_integer(&json, "ply", turn->ply + 1);
    json_integer(&json, "seat", turn->seat);
    json_string(&json, "card", format_choice(cards, turn, turn->chosen));
    json_string(&json, "best", format_choice(cards, turn, judgement->best));
    json_real(&json, "loss", judgement->loss, 1);
    if (judgement->mark != MARK_NONE)
        json_string(&json, "mark", mark_name(judgement->mark));
    else
        json_null(&json, "mark");
    json_real(&json, "se", judgement->error, 1);
    json_real(&json, "expected", judgement->expected, 1);
    json_string(&json, "kind", turn->advice.is_exposing ? "expose" : "play");
    json_string(&json, "theme", theme_name(reason_theme(&turn->reasons.chosen)));
    json_string(&json, "reason", phrase_reason(&turn->reasons.chosen).string);
    json_string(&json, "best_reason", phrase_reason(&turn->reasons.best).string);
    json_string(&json, "crux", phrase_crux(&turn->reasons.chosen).string);
    json_end(&json);
}

static void print_row(const char *const cells[COLUMN_COUNT], Mark mark)
{
    for (int i = 0; i < COLUMN_COUNT; i++)
        print_column(cells[i], COLUMN_WIDTHS[i]);
    if (mark != MARK_NONE)
        printf("  %-2s %s", mark_symbol(mark), _(mark_name(mark)));
    putchar('\n');
}

static const char *choice_text(char out[CARD_LIST_SIZE], const ReviewTurn *turn, Pick cards)
{
    return cards != 0 ? format_choice(out, turn, cards) : _("nothing");
}

static void print_reasons(const ReasonPair *reasons)
{
    say("%s%s", REASON_INDENT, speak_sentence(phrase_reason(&reasons->chosen)).string);
    if (!reasons->chosen.is_praise)
        say("%s%s", REASON_INDENT, speak_sentence(phrase_reason(&reasons->best)).string);
}

static void print_decision(const Table *table, const ReviewTurn *turn, bool is_explained)
{
    const Judgement *judgement = &turn->judgement;
    char chosen[CARD_LIST_SIZE];
    char best[CARD_LIST_SIZE];
    const Text trick = text_format(PLAIN, "%d", table_trick_at(table, turn->ply) + 1);
    const Text seat = text_format(PLAIN, "%d", turn->seat);
    const Text expected = text_format(PLAIN, "%+ld", lround(judgement->expected));
    print_row((const char *const[]){turn->advice.is_exposing ? _("expose") : trick.string,
                                    seat.string, choice_text(chosen, turn, turn->chosen),
                                    choice_text(best, turn, judgement->best), expected.string,
                                    format_points(judgement->loss).string},
              judgement->mark);
    if (is_explained || judgement->mark != MARK_NONE)
        print_reasons(&turn->reasons);
}

static void review_print_text(const Review *review, size_t number)
{
    printf(_("Game %zu\n"), number);
    print_row((const char *const[]){_("Trick"), _("Seat"), _("Played"), _("Best"), _("Expected"),
                                    _("Loss")},
              MARK_NONE);
    for (int i = 0; i < review->judged; i++)
        print_decision(&review->game.table, &review->turns[i], review->explains_all);
}

static void grades_print_text(const Grade grades[MAX_SEATS], const Record *record)
{
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        const Grade *grade = &grades[seat];
        char name[SPEC_TEXT_SIZE];
        if (grade->decisions == 0)
            continue;
        fputs("  ", stdout);
        printf(ngettext("Seat %d loses %.1f a decision in %d decision: %s",
                        "Seat %d loses %.1f a decision in %d decisions: %s",
                        (unsigned long)grade->decisions),
               seat, grade_mean_loss(grade), grade->decisions, phrase_grade(grade).string);
        if (*record_seat_name(name, record, seat) != '\0')
            printf("  (%s)", name);
        putchar('\n');
    }
}

static int score_of(const Game *game, Seat seat)
{
    int scores[MAX_SEATS];
    table_scores(&game->table, scores);
    return scores[seat];
}

static void json_against_par(Json *json, const char *key, double actual, const Average *par)
{
    json_open_object(json, key);
    json_real(json, "actual", actual, 1);
    json_real(json, "par", average_mean(par), 1);
    json_real(json, "se", average_error(par), 1);
    json_close_object(json);
}

static void par_print_json(const Par *par, const ParTable *table, const Game *game, size_t number)
{
    Json json = json_begin(stdout);
    json_unsigned(&json, "game", number);
    json_integer(&json, "seat", table->seat);
    json_string(&json, "kind", "par");
    json_against_par(&json, "score", score_of(game, table->seat), &par->score);
    json_against_par(&json, "margin", table_goal(&game->table, table->seat), &par->margin);
    json_bool(&json, "stand_in", table->has_stand_in);
    json_end(&json);
}

static void par_print_text(const Par *par, const ParTable *table, const Game *game)
{
    printf(_("  Seat %d scores %d (par %s), for a margin of %+.0f (par %s)\n"), table->seat,
           score_of(game, table->seat), phrase_average(&par->score, glyph("±", "+/-")).string,
           table_goal(&game->table, table->seat),
           phrase_average(&par->margin, glyph("±", "+/-")).string);
    if (table->has_stand_in)
        printf("    %s\n", stand_in_text());
}

static bool read_seats(const Flags *flags, SeatSet *seats, Error *error)
{
    const char *text = NULL;
    for (int i = 0; (text = flags_nth(flags, FLAG_SEAT, i)) != NULL; i++) {
        long long seat = 0;
        if (!word_to_integer(text, 0, MAX_SEATS - 1, &seat))
            return error_set(error, _("--seat must be a seat's number, from 0, not \"%.60s\""),
                             text);
        *seats |= seat_bit((Seat)seat);
    }
    return true;
}

static ExitStatus prepare(Analysis *analysis, const Context *context)
{
    const Flags *flags = &context->flags;
    long long scenarios = COACH_SCENARIOS;
    Error error;
    if (!read_seats(flags, &analysis->seats, &error) ||
        !flags_integer(flags, FLAG_GAME, 1, MAX_RECORD_GAMES, &analysis->only_game, &error) ||
        !flags_integer(flags, FLAG_PLY, 0, MAX_PACK_SIZE, &analysis->only_ply, &error) ||
        !flags_integer(flags, FLAG_SCENARIOS, FEWEST_SCENARIOS, MOST_SCENARIOS, &scenarios, &error))
        return fail_usage(context, &error);
    analysis->coach =
        coach_new(context->resources, (Pace){.threads = context->threads}, &analysis->error);
    analysis->coach.options.scenarios = (int)scenarios;
    analysis->coach.seed = context->seed_given ? context->seed : 0;
    return STATUS_OK;
}

static bool judge_all(Analysis *analysis, Review *review)
{
    const size_t games = analysis->only_game > 0 ? 1 : analysis->record.match.game_count;
    bool judged = true;
    review_drop_forced(review);
    if (analysis->only_ply != ALL_PLIES)
        review_keep_ply(review, (int)analysis->only_ply - 1);
    review->explains_all = analysis->as_json || analysis->only_ply != ALL_PLIES;
    while (judged && !review_is_done(review)) {
        const double done = (double)analysis->games_tried + (double)review->judged / review->count;
        progress_show(&analysis->progress, done / (double)games, "", true);
        judged = review_step(review, &analysis->coach) == TURN_DONE;
    }
    progress_clear(&analysis->progress);
    return judged;
}

static void report(Analysis *analysis, const Review *review, size_t number)
{
    Grade grades[MAX_SEATS];
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        grades[seat] = review_grade(review, seat);
        grade_add(&analysis->totals[seat], &grades[seat]);
    }
    if (analysis->as_json) {
        language_apply(LANGUAGE_EN); /* what programs read is the same in every language */
        for (int i = 0; i < review->judged; i++)
            print_decision_json(&review->turns[i], number);
        language_follow_settings(analysis->settings);
    } else {
        fputs(analysis->games_reviewed > 0 ? "\n" : "", stdout);
        review_print_text(review, number);
        grades_print_text(grades, &analysis->record);
    }
    analysis->games_reviewed++;
}

static bool report_par(const Analysis *analysis, const Game *game, Seat seat, size_t number)
{
    ParTable table;
    Par par = {0};
    par_table_init(&table, game, seat, analysis->record.players);
    if (par_find(&par, &table, &analysis->coach) != TURN_DONE)
        return false;
    if (analysis->as_json)
        par_print_json(&par, &table, game, number);
    else
        par_print_text(&par, &table, game);
    return true;
}

static bool analyze_game(Analysis *analysis, size_t index)
{
    Error *error = &analysis->error;
    const size_t number = record_game_number(&analysis->record, index);
    const Game game = match_game_at(&analysis->record.match, (Cursor){index, MAX_PACK_SIZE});
    Review *review = &analysis->review;
    if (!review_plan(review, &game, analysis->seats, error)) {
        error_prefix(error, _("game %zu: "), number);
        problems_add(&analysis->problems, PROBLEM_WARNING, analysis->path, 0, error);
        return true;
    }
    if (!peeking_note_in_library(&analysis->record, index, analysis->path, &analysis->problems))
        return true;
    if (!judge_all(analysis, review))
        return false;
    report(analysis, review, number);
    if (analysis->wants_par && table_is_over(&game.table))
        FOR_EACH_SEAT (seat, MAX_SEATS)
            if ((analysis->seats & seat_bit(seat)) != 0 &&
                !report_par(analysis, &game, seat, number))
                return false;
    return true;
}

/* The flags were read before the record, which tells how many seats and plays there are. */
static bool fit_to_table(Analysis *analysis, const Flags *flags, Error *error)
{
    const Rules *rules = &analysis->record.match.rules;
    const SeatSet all = seats_all(rules->seats);
    analysis->seats = analysis->seats != 0 ? analysis->seats : all;
    if ((analysis->seats & ~all) != 0)
        return error_set(error, _("--seat %d: the seats of this table are 0 to %d"),
                         cards_highest(analysis->seats), rules->seats - 1);
    return flags_integer(flags, FLAG_PLY, 0, rules_pack_size(rules), &analysis->only_ply, error);
}

static ExitStatus analyze_record(Analysis *analysis)
{
    const Record *record = &analysis->record;
    Error error;
    for (size_t i = 0; i < record->match.game_count && fflush(stdout) == 0; i++) {
        if (analysis->only_game > 0 && record_game_number(record, i) != (size_t)analysis->only_game)
            continue;
        if (!analyze_game(analysis, i))
            return fail_run(&analysis->error);
        analysis->games_tried++;
    }
    if (analysis->only_game > 0 && analysis->games_tried == 0) {
        error_set(&error, _("there is no game %lld to review"), analysis->only_game);
        problems_add(&analysis->problems, PROBLEM_ERROR, analysis->path, 0, &error);
    }
    if (analysis->games_reviewed > 1 && !analysis->as_json) {
        printf(_("\nAll %zu games\n"), analysis->games_reviewed);
        grades_print_text(analysis->totals, record);
    }
    const bool none_could_be = analysis->games_tried > 0 && analysis->games_reviewed == 0;
    return analysis->problems.errors > 0 || none_could_be ? STATUS_FAILED : STATUS_OK;
}

static ExitStatus analyze(Analysis *analysis, const Context *context)
{
    Error error;
    analysis->path = context->flags.operands[0];
    analysis->settings = &context->settings;
    analysis->as_json = context->json;
    analysis->wants_par = flags_have(&context->flags, FLAG_PAR);
    analysis->only_ply = ALL_PLIES;
    analysis->problems = problems_printed();
    analysis->progress = progress_start();
    ExitStatus status = prepare(analysis, context);
    if (status != STATUS_OK)
        return status;
    if (!context_read_record(context, analysis->path, &analysis->record, &analysis->problems))
        return STATUS_FAILED;
    status = fit_to_table(analysis, &context->flags, &error) ? analyze_record(analysis)
                                                             : fail_usage(context, &error);
    record_free(&analysis->record);
    return status;
}

static ExitStatus run(Context *context)
{
    Analysis *analysis = calloc(1, sizeof *analysis);
    const ExitStatus status = analysis != NULL ? analyze(analysis, context) : fail_no_memory();
    free(analysis);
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
    .takes = TAKES_ALL,
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
