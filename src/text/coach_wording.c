#include "text/coach_wording.h"

#include "base/i18n.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(2, 3) static const char *say(char out[WORDING_SIZE], const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out, WORDING_SIZE, format, arguments);
    va_end(arguments);
    return out;
}

int rough_points(double points)
{
    const int step = points < 25 ? 5 : 10;
    return step * (int)lround(points / step);
}

const char *average_text(char out[WORDING_SIZE], const Average *average, const char *plus_minus)
{
    if (average->count == 0)
        return say(out, "-");
    const long mean = lround(average_mean(average));
    const char *sign = mean > 0 ? "+" : "";
    return average->count == 1 || plus_minus == NULL
               ? say(out, "%s%ld", sign, mean)
               : say(out, "%s%ld %s %.0f", sign, mean, plus_minus, average_error(average));
}

const char *mean_loss_text(char out[WORDING_SIZE], const Grade *grade)
{
    return grade->decisions > 0 ? say(out, "%.1f", grade_mean_loss(grade)) : say(out, "-");
}

static const char *mark_count_text(char out[WORDING_SIZE], Mark mark, int count)
{
    const unsigned long n = (unsigned long)count;
    if (mark == MARK_INACCURACY)
        return say(out, ngettext("%d inaccuracy", "%d inaccuracies", n), count);
    if (mark == MARK_MISTAKE)
        return say(out, ngettext("%d mistake", "%d mistakes", n), count);
    return say(out, ngettext("%d blunder", "%d blunders", n), count);
}

const char *marks_text(char out[WORDING_SIZE], const Grade *grade)
{
    out[0] = '\0';
    for (Mark mark = MARK_BLUNDER; mark > MARK_NONE; mark--) {
        char part[WORDING_SIZE];
        const size_t used = strlen(out);
        if (grade->marks[mark] > 0)
            snprintf(out + used, WORDING_SIZE - used, "%s%s", used > 0 ? _(", ") : "",
                     mark_count_text(part, mark, grade->marks[mark]));
    }
    return out[0] != '\0' ? out : say(out, "%s", _("no mistakes"));
}

const char *share_text(char out[WORDING_SIZE], int part, int whole)
{
    return whole > 0 ? say(out, _("%d of %d"), part, whole) : say(out, "-");
}

const char *results_row_title(ResultsRow row)
{
    static const char *const titles[RESULTS_ROW_COUNT] = {
        [ROW_MATCHES_WON] = N_("Matches won"),   [ROW_GAMES] = N_("Games"),
        [ROW_GAMES_WON] = N_("Games won"),       [ROW_MARGIN] = N_("Margin a game"),
        [ROW_PIGS] = N_("Pigs taken"),           [ROW_SHEEP] = N_("Sheep taken"),
        [ROW_TRANSFORMERS] = N_("Transformers"), [ROW_ALL_HEARTS] = N_("All hearts"),
        [ROW_LOSS] = N_("Loss a decision"),      [ROW_MISTAKES] = N_("Mistakes a game"),
        [ROW_BLUNDERS] = N_("Blunders a game"),
    };
    return _(titles[row]);
}

static const char *games_text(char out[WORDING_SIZE], int part, const Results *results)
{
    const int games = results->score.count;
    return games > 0 ? say(out, "%d (%.0f%%)", part, 100.0 * part / games) : say(out, "-");
}

static const char *rate_text(char out[WORDING_SIZE], Mark mark, const Results *results)
{
    const double marks = results->grade.marks[mark];
    return results->graded > 0 ? say(out, "%.2f", marks / results->graded) : say(out, "-");
}

const char *results_row_text(char out[WORDING_SIZE], const Results *results, ResultsRow row,
                             const char *plus_minus)
{
    switch (row) {
    case ROW_MATCHES_WON:
        return share_text(out, results->matches_won, results->matches_over);
    case ROW_GAMES:
        return say(out, "%d", results->score.count);
    case ROW_GAMES_WON:
        return games_text(out, results->games_won, results);
    case ROW_MARGIN:
        return average_text(out, &results->margin, plus_minus);
    case ROW_PIGS:
        return games_text(out, results->pigs, results);
    case ROW_SHEEP:
        return games_text(out, results->sheep, results);
    case ROW_TRANSFORMERS:
        return games_text(out, results->transformers, results);
    case ROW_ALL_HEARTS:
        return games_text(out, results->all_hearts, results);
    case ROW_LOSS:
        return mean_loss_text(out, &results->grade);
    default:
        return rate_text(out, row == ROW_MISTAKES ? MARK_MISTAKE : MARK_BLUNDER, results);
    }
}

const char *opponents_text(char out[WORDING_SIZE], const Opponents *opponents)
{
    const char *name = opponents->name;
    if (name[0] == '\0')
        return say(out, "%s", _("all others"));
    return name[strspn(name, "0123456789")] == '\0' ? say(out, _("Strength %s"), name)
                                                    : say(out, "%s", name);
}

const char *loss_text(char out[WORDING_SIZE], const Judgement *judgement)
{
    const int points = rough_points(judgement->loss);
    switch (judgement->mark) {
    case MARK_BLUNDER:
        return say(out, _("A blunder: about %d points worse."), points);
    case MARK_MISTAKE:
        return say(out, _("A mistake: about %d points worse."), points);
    case MARK_INACCURACY:
        return say(out, _("An inaccuracy: about %d points worse."), points);
    default:
        return judgement->loss >= LEAST_TELLING_LOSS &&
                       loss_is_sure(judgement->loss, judgement->error)
                   ? say(out, _("Good enough: about %d points worse."), points)
                   : say(out, "%s", _("Too close to call."));
    }
}

const char *stand_in_text(void)
{
    return _("For par, MrGreed stands in for people and outside bots.");
}

const char *damage_text(char out[WORDING_SIZE], int records)
{
    return say(out,
               ngettext("%d saved match is damaged, and is not fully counted.",
                        "%d saved matches are damaged, and are not fully counted.",
                        (unsigned long)records),
               records);
}

const char *form_text(char out[WORDING_SIZE], const Form *form, bool with_interval)
{
    const int top = highest_judged_strength();
    if (form->games == 0)
        return say(out,
                   _("After %d analysed games without help, the coach can tell your strength."),
                   FEWEST_FORM_GAMES);
    if (!with_interval && form->strength >= top)
        return say(out, _("In your last %d games you played like strength %d or more."),
                   form->games, top);
    if (!with_interval)
        return say(out, _("In your last %d games you played like about strength %.0f."),
                   form->games, form->strength);
    if (form->strength >= top)
        return say(out, _("Your last %d games resemble strength %d or more (at least %.1f)."),
                   form->games, top, form->low);
    if (form->high >= top)
        return say(out, _("Your last %d games resemble strength %.1f (at least %.1f)."),
                   form->games, form->strength, form->low);
    return say(out, _("Your last %d games resemble strength %.1f (between %.1f and %.1f)."),
               form->games, form->strength, form->low, form->high);
}

const char *trend_caption(char out[WORDING_SIZE], const Trend *trend)
{
    return say(out,
               ngettext("Oldest first, %d game a bar. Lower is better.",
                        "Oldest first, %d games a bar. Lower is better.",
                        (unsigned long)trend->games_each),
               trend->games_each);
}
