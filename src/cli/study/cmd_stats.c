#include "cli/shared/command.h"
#include "cli/shared/figures.h"
#include "coach/stats.h"
#include "core/rules_text.h"
#include "io/json.h"
#include "plain/coaching.h"
#include "text/coach/stats.h"
#include "text/coach/verdicts.h"
#include "text/game/notices.h"

enum { FLAG_ANALYZE };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_ANALYZE] = {"analyze", NULL, N_("first analyse the games that have not been")},
};

enum { TITLE_WIDTH = 24, VALUE_WIDTH = 16, NARROW_WIDTH = 8, PLOT_ROWS = 6 };

static void json_average(Json *json, const char *key, const Average *average)
{
    json_open_object(json, key);
    json_real(json, "mean", average_mean(average), 1);
    json_real(json, "se", average_error(average), 1);
    json_close_object(json);
}

static void json_results(Json *json, const char *key, const Results *results)
{
    json_open_object(json, key);
    json_integer(json, "matches", results->matches);
    json_integer(json, "matches_finished", results->matches_over);
    json_integer(json, "matches_won", results->matches_won);
    json_integer(json, "games", results->score.count);
    json_integer(json, "games_won", results->games_won);
    json_average(json, "score", &results->score);
    json_average(json, "margin", &results->margin);
    json_integer(json, "pigs", results->pigs);
    json_integer(json, "sheep", results->sheep);
    json_integer(json, "transformers", results->transformers);
    json_integer(json, "all_hearts", results->all_hearts);
    json_integer(json, "games_analyzed", results->graded);
    json_integer(json, "decisions", results->grade.decisions);
    json_real(json, "loss", grade_mean_loss(&results->grade), 2);
    json_integer(json, "inaccuracies", results->grade.marks[MARK_INACCURACY]);
    json_integer(json, "mistakes", results->grade.marks[MARK_MISTAKE]);
    json_integer(json, "blunders", results->grade.marks[MARK_BLUNDER]);
    json_close_object(json);
}

static void json_split(Json *json, const SplitResults *split)
{
    json_integer(json, "matches", split->unaided.matches + split->aided.matches);
    json_integer(json, "games", split->unaided.score.count + split->aided.score.count);
    json_results(json, "unaided", &split->unaided);
    json_results(json, "aided", &split->aided);
}

static void json_form(Json *json, const Form *form)
{
    if (form->games == 0) {
        json_null(json, "strength");
        return;
    }
    json_open_object(json, "strength");
    json_integer(json, "games", form->games);
    json_real(json, "level", form->strength, 1);
    json_real(json, "low", form->low, 1);
    json_real(json, "high", form->high, 1);
    json_close_object(json);
}

static void json_trend(Json *json, const Trend *trend)
{
    json_open_object(json, "trend");
    json_integer(json, "games_each", trend->games_each);
    json_open_array(json, "losses");
    for (int i = 0; i < trend->count; i++)
        json_real(json, NULL, trend->losses[i], 2);
    json_close_array(json);
    json_close_object(json);
}

static void json_habit_example(Json *json, const HabitExample *example, const Career *career)
{
    const CareerGame *game = &career->games[example->game];
    json_open_object(json, NULL);
    json_string(json, "record", career->matches[game->match].path);
    json_unsigned(json, "game", game->index + 1);
    json_integer(json, "seat", game->seat);
    json_integer(json, "trick", example->trick);
    json_integer(json, "loss", example->slip.loss);
    json_close_object(json);
}

static void json_habits(Json *json, const Habits *habits, const Career *career)
{
    json_open_array(json, "habits");
    for (const Habit *habit = habits->list; habit < habits->list + habits->count; habit++) {
        json_open_object(json, NULL);
        json_string(json, "theme", theme_name(habit->theme));
        json_real(json, "cost", habit->cost, 1);
        json_integer(json, "games", habits->games);
        json_string(json, "trend", drift_name(habit->drift));
        json_real(json, "earlier", habit->earlier, 1);
        json_real(json, "later", habit->later, 1);
        json_open_array(json, "examples");
        for (int i = 0; i < habit->example_count; i++)
            json_habit_example(json, &habit->examples[i], career);
        json_close_array(json);
        json_close_object(json);
    }
    json_close_array(json);
}

static void json_opponents(Json *json, const Stats *stats)
{
    json_open_array(json, "opponents");
    for (int i = 0; i < stats->opponent_count; i++) {
        json_open_object(json, NULL);
        json_string(json, "name", stats->opponents[i].name);
        json_split(json, &stats->opponents[i].results);
        json_close_object(json);
    }
    json_close_array(json);
}

static void json_encounters(Json *json, const char *key, const Encounters *met)
{
    json_open_object(json, key);
    json_integer(json, "matches_finished", met->matches_over);
    json_integer(json, "matches_won", met->matches_won);
    json_integer(json, "games", met->margin.count);
    json_average(json, "margin", &met->margin);
    json_close_object(json);
}

static void json_people(Json *json, const Stats *stats)
{
    json_open_array(json, "people");
    for (int i = 0; i < stats->people_count; i++) {
        json_open_object(json, NULL);
        json_string(json, "name", stats->people[i].name);
        json_encounters(json, "with", &stats->people[i].with);
        json_encounters(json, "against", &stats->people[i].against);
        json_close_object(json);
    }
    json_close_array(json);
}

static void json_skill(Json *json, const Stats *stats, const Career *career)
{
    json_form(json, &stats->form);
    json_trend(json, &stats->trend);
    json_habits(json, &stats->habits, career);
}

static void json_by_rules(Json *json, Stats *stats, const Career *career)
{
    const Rules *rules = NULL;
    json_open_array(json, "by_rules");
    for (int i = 0; (rules = career_rules(career, i)) != NULL; i++) {
        char text[RULES_TEXT_SIZE];
        stats_compute(stats, career, rules);
        json_open_object(json, NULL);
        json_string(json, "rules", rules_format(text, rules));
        json_split(json, &stats->results);
        json_skill(json, stats, career);
        json_opponents(json, stats);
        json_people(json, stats);
        json_close_object(json);
    }
    json_close_array(json);
}

static void print_json(Stats *stats, const Career *career)
{
    stats_compute(stats, career, NULL);
    Json json = json_begin(stdout);
    json_split(&json, &stats->results);
    json_integer(&json, "games_not_analyzed", stats->ungraded);
    json_skill(&json, stats, career);
    json_opponents(&json, stats);
    json_people(&json, stats);
    json_by_rules(&json, stats, career);
    json_end(&json);
}

static void print_table(StatsTable table, const Stats *stats)
{
    StatsLine line;
    for (int i = 0; table(&line, stats, i, glyph("±", "+/-")); i++) {
        print_column(line.title.string, -TITLE_WIDTH);
        for (const StatsCell *cell = line.cells; cell < line.cells + line.cell_count; cell++)
            print_column(cell->text.string, cell->is_narrow ? NARROW_WIDTH : VALUE_WIDTH);
        if (line.note != NULL)
            printf("  %s", line.note);
        putchar('\n');
    }
}

static void print_trend(const Trend *trend)
{
    const char *const blocks[] = {"   ", glyph("▄▄ ", "__ "), glyph("██ ", "## ")};
    const double top = trend_ceiling(trend);
    printf("\n%s\n", trend_title());
    for (int row = PLOT_ROWS; row > 0; row--) {
        if (row % (PLOT_ROWS / 2) == 0)
            printf("%4.0f %s ", top * row / PLOT_ROWS, glyph("│", "|"));
        else
            printf("%4s %s ", "", glyph("│", "|"));
        for (int i = 0; i < trend->count; i++) {
            const int halves = (int)ceil(2 * PLOT_ROWS * trend->losses[i] / top);
            fputs(blocks[clamp_int(halves - 2 * (row - 1), 0, 2)], stdout);
        }
        putchar('\n');
    }
    puts(phrase_trend_caption(trend).string);
}

static void print_results(Stats *stats, const Career *career, const Rules *rules)
{
    char name[RULES_TEXT_SIZE];
    stats_compute(stats, career, rules);
    printf(_("Rules: %s"), rules_format(name, rules));
    printf("\n%s\n\n", phrase_matches(stats).string);
    print_table(stats_table_results, stats);
    putchar('\n');
    print_table(stats_table_opponents, stats);
    fputs(stats->people_count > 0 ? "\n" : "", stdout);
    print_table(stats_table_people, stats);
}

static bool have_one_shape(const Rules *a, const Rules *b)
{
    return a->seats == b->seats && a->decks == b->decks;
}

static bool is_first_of_shape(const Career *career, int index)
{
    int first = 0;
    while (!have_one_shape(career_rules(career, first), career_rules(career, index)))
        first++;
    return first == index;
}

/* The results under all rules of one shape, and then what the coach makes of those games. */
static void print_shape(Stats *stats, const Career *career, int first)
{
    const Rules *rules = NULL;
    for (int i = first; (rules = career_rules(career, i)) != NULL; i++) {
        if (have_one_shape(rules, career_rules(career, first))) {
            fputs(i > 0 ? "\n" : "", stdout);
            print_results(stats, career, rules);
        }
    }
    if (stats->trend.count > 0)
        print_trend(&stats->trend);
    putchar('\n');
    say_habits(&stats->habits, career);
    printf("\n%s\n", phrase_form(&stats->form, true).string);
}

static void print_text(Stats *stats, const Career *career)
{
    if (career->game_count == 0) {
        puts(NOTICE_NO_GAME_YET);
        return;
    }
    for (int i = 0; career_rules(career, i) != NULL; i++)
        if (is_first_of_shape(career, i))
            print_shape(stats, career, i);
    if (stats->ungraded > 0)
        printf(ngettext("%d game is not analysed yet: run gongzhu stats --analyze.\n",
                        "%d games are not analysed yet: run gongzhu stats --analyze.\n",
                        (unsigned long)stats->ungraded),
               stats->ungraded);
}

/* Each grade is kept as soon as it is found, so an interruption loses nothing. */
static bool grade_the_rest(Career *career, const Coach *coach)
{
    Progress progress = progress_start();
    const int count = career_ungraded(career);
    TurnStatus status = TURN_DONE;
    for (int done = 0; done < count && status == TURN_DONE; done++) {
        progress_show(&progress, (double)done / count, "", true);
        status = career_grade_next(career, coach);
    }
    progress_clear(&progress);
    return status == TURN_DONE;
}

static ExitStatus run(Context *context)
{
    Career career = {0};
    Error error;
    const Coach coach = coach_new(context->resources, (Pace){.threads = context->threads}, &error);
    const bool is_ready =
        career_load(&career, &coach, context->settings.name) &&
        (!flags_have(&context->flags, FLAG_ANALYZE) || grade_the_rest(&career, &coach));
    if (is_ready)
        (context->json ? print_json : print_text)(&(Stats){0}, &career);
    if (is_ready && career.damaged > 0)
        fprintf(stderr, "%s\n", phrase_damage(career.damaged).string);
    career_free(&career);
    return status_of(is_ready, &error);
}

const Command CMD_STATS = {
    .name = "stats",
    .summary = N_("Show your results over the saved matches"),
    .details = N_("Games with a hint, the tutor's warning or undo, and deals that you had seen,\n"
                  "are counted apart. Your margin is your side's score less your opponents'."),
    .example = "gongzhu stats --analyze",
    .flags = FLAGS,
    .takes = TAKES_THREADS | TAKES_JSON,
    .run = run,
};
