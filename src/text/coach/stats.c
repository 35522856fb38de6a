#include "text/coach/stats.h"

#include "base/i18n.h"
#include "text/coach/verdicts.h"
#include "text/game/seating.h"

#include <string.h>

static const char *const RESULT_TITLES[RESULTS_LINE_COUNT] = {"",
                                                              N_("Games"),
                                                              N_("Games won"),
                                                              N_("Margin a game"),
                                                              N_("Pigs taken"),
                                                              N_("Sheep taken"),
                                                              N_("Transformers"),
                                                              N_("All hearts"),
                                                              N_("Loss a decision"),
                                                              N_("Mistakes a game"),
                                                              N_("Blunders a game")};

static Text phrase_games(int part, const Results *results)
{
    const int games = results->score.count;
    return games > 0 ? text_format(PLAIN, "%d (%.0f%%)", part, 100.0 * part / games)
                     : text_of(PLAIN, "-");
}

static Text phrase_rate(Mark mark, const Results *results)
{
    const double marks = results->grade.marks[mark];
    return results->graded > 0 ? text_format(PLAIN, "%.2f", marks / results->graded)
                               : text_of(PLAIN, "-");
}

static Text phrase_margin(const Average *margin, const char *plus_minus)
{
    return text_of(margin->count > 0 ? points_style(average_mean(margin)) : PLAIN,
                   phrase_average(margin, plus_minus).string);
}

/* The figure under RESULT_TITLES[index]. */
static Text phrase_result(const Results *results, int index, const char *plus_minus)
{
    const Text figures[RESULTS_LINE_COUNT - 1] = {text_format(PLAIN, "%d", results->score.count),
                                                  phrase_games(results->games_won, results),
                                                  phrase_margin(&results->margin, plus_minus),
                                                  phrase_games(results->pigs, results),
                                                  phrase_games(results->sheep, results),
                                                  phrase_games(results->transformers, results),
                                                  phrase_games(results->all_hearts, results),
                                                  phrase_mean_loss(&results->grade),
                                                  phrase_rate(MARK_MISTAKE, results),
                                                  phrase_rate(MARK_BLUNDER, results)};
    return figures[index - 1];
}

static void add_cell(StatsLine *line, Text text, bool is_narrow)
{
    line->cells[line->cell_count++] = (StatsCell){text, is_narrow};
}

bool stats_table_results(StatsLine *line, const Stats *stats, int index, const char *plus_minus)
{
    if (index >= RESULTS_LINE_COUNT)
        return false;
    *line = (StatsLine){.is_heading = index == 0};
    if (index == 0) {
        add_cell(line, text_of(ACCENT, _("On your own")), false);
        add_cell(line, text_of(ACCENT, _("With help")), false);
    } else {
        line->title = text_of(PLAIN, _(RESULT_TITLES[index]));
        add_cell(line, phrase_result(&stats->results.unaided, index, plus_minus), false);
        add_cell(line, phrase_result(&stats->results.aided, index, plus_minus), false);
    }
    return true;
}

Text phrase_opponents(const Opponents *opponents)
{
    const char *name = opponents->name;
    if (name[0] == '\0')
        return text_of(PLAIN, _("all others"));
    Text text = {0};
    for (const char *end; (end = strstr(name, " + ")) != NULL; name = end + strlen(" + "))
        text_extend(&text, " + ",
                    name_title(text_format(PLAIN, "%.*s", (int)(end - name), name).string));
    return text_join(" + ", text, name_title(name));
}

static bool head_records(StatsLine *line, const char *title)
{
    *line = (StatsLine){.is_heading = true, .title = text_of(PLAIN, title)};
    add_cell(line, text_of(ACCENT, _("Matches won")), false);
    add_cell(line, text_of(ACCENT, _("Games")), true);
    add_cell(line, text_of(ACCENT, _("Margin a game")), false);
    return true;
}

static bool fill_record(StatsLine *line, Encounters met, const char *plus_minus)
{
    const Text won = text_format(PLAIN, _("%d of %d"), met.matches_won, met.matches_over);
    add_cell(line, met.matches_over > 0 ? won : text_of(PLAIN, "-"), false);
    add_cell(line, text_format(PLAIN, "%d", met.margin.count), true);
    add_cell(line, phrase_margin(&met.margin, plus_minus), false);
    return true;
}

/* Opponents have a line for games without help and one for games with, if there were any. */
bool stats_table_opponents(StatsLine *line, const Stats *stats, int index, const char *plus_minus)
{
    if (index == 0)
        return head_records(line, _("Against"));
    for (int i = 0; i < 2 * stats->opponent_count; i++) {
        const Opponents *against = &stats->opponents[i / 2];
        const bool is_aided = i % 2 == 1;
        const Results *results = is_aided ? &against->results.aided : &against->results.unaided;
        if (results->score.count == 0 || --index > 0)
            continue;
        *line = (StatsLine){.title = phrase_opponents(against),
                            .note = is_aided ? _("with help") : NULL};
        return fill_record(
            line, (Encounters){results->matches_over, results->matches_won, results->margin},
            plus_minus);
    }
    return false;
}

bool stats_table_people(StatsLine *line, const Stats *stats, int index, const char *plus_minus)
{
    if (index == 0)
        return stats->people_count > 0 && head_records(line, _("People"));
    for (int i = 0; i < 2 * stats->people_count; i++) {
        const Acquaintance *person = &stats->people[i / 2];
        const bool is_partner = i % 2 == 0;
        const Encounters met = is_partner ? person->with : person->against;
        if (met.margin.count == 0 || --index > 0)
            continue;
        *line = (StatsLine){
            .title = text_format(PLAIN, is_partner ? _("With %s") : _("Against %s"), person->name)};
        return fill_record(line, met, plus_minus);
    }
    return false;
}

Text phrase_matches(const Stats *stats)
{
    const Results *unaided = &stats->results.unaided;
    const Results *aided = &stats->results.aided;
    return text_format(PLAIN, _("Matches: %d begun, %d finished, %d won (%d with no help at all)."),
                       unaided->matches + aided->matches,
                       unaided->matches_over + aided->matches_over,
                       unaided->matches_won + aided->matches_won, unaided->matches_won);
}

const char *trend_title(void)
{
    return _("Loss a decision");
}

Text phrase_trend_caption(const Trend *trend)
{
    return text_format(PLAIN,
                       ngettext("Oldest first, %d game a bar. Lower is better.",
                                "Oldest first, %d games a bar. Lower is better.",
                                (unsigned long)trend->games_each),
                       trend->games_each);
}

Text phrase_form(const Form *form, bool with_interval)
{
    const int top = highest_judged_strength();
    if (form->games == 0)
        return text_format(
            PLAIN, _("After %d analysed games without help, the coach can tell your strength."),
            FEWEST_FORM_GAMES);
    if (!with_interval && form->strength >= top)
        return text_format(PLAIN, _("In your last %d games you played like strength %d or more."),
                           form->games, top);
    if (!with_interval)
        return text_format(PLAIN, _("In your last %d games you played like about strength %.0f."),
                           form->games, form->strength);
    if (form->strength >= top)
        return text_format(PLAIN,
                           _("Your last %d games resemble strength %d or more (at least %.1f)."),
                           form->games, top, form->low);
    if (form->high >= top)
        return text_format(PLAIN, _("Your last %d games resemble strength %.1f (at least %.1f)."),
                           form->games, form->strength, form->low);
    return text_format(PLAIN,
                       _("Your last %d games resemble strength %.1f (between %.1f and %.1f)."),
                       form->games, form->strength, form->low, form->high);
}

Text phrase_damage(int records)
{
    return text_format(PLAIN,
                       ngettext("%d saved match is damaged, and is not fully counted.",
                                "%d saved matches are damaged, and are not fully counted.",
                                (unsigned long)records),
                       records);
}
