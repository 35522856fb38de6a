#include "text/grade_phrases.h"

#include "base/i18n.h"
#include "text/coach_wording.h"

void phrase_grade(Text *text, const Grade *grade)
{
    char marks[WORDING_SIZE];
    Mark worst = MARK_NONE;
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        worst = grade->marks[mark] > 0 ? mark : worst;
    text_add_string(text, worst == MARK_NONE ? style_ink(INK_GOOD) : style_ink(INK_WARNING),
                    marks_text(marks, grade));
}

void phrase_job_grade(Text *text, const GradeJob *job)
{
    const Grade *grade = grade_job_grade(job);
    if (grade != NULL)
        phrase_grade(text, grade);
    else
        text_add_string(text, MUTED, grade_job_error(job) != NULL ? "-" : "…");
}

void phrase_against_par(Text *text, double margin, const Average *par)
{
    const double lead = margin - average_mean(par);
    if (rough_points(fabs(lead)) == 0 || fabs(lead) <= average_error(par))
        text_add_string(text, PLAIN, _("about par"));
    else if (lead > 0)
        text_add(text, style_ink(INK_GOOD), _("about %d points better than par"),
                 rough_points(lead));
    else
        text_add(text, PLAIN, _("about %d points worse than par"), rough_points(-lead));
}

void phrase_job_par(Text *text, const GradeJob *job, bool with_figures)
{
    const Par *par = grade_job_par(job);
    char words[WORDING_SIZE];
    if (grade_job_error(job) != NULL) {
        text_add_string(text, MUTED, job->error.message);
        return;
    }
    if (!with_figures) {
        if (par_is_done(par))
            phrase_against_par(text, table_goal(&job->game.table, job->table.seat), &par->margin);
        else
            text_add(text, MUTED, "%s …", _("par"));
        return;
    }
    text_add(text, PLAIN, "%s ", _("margin"));
    text_add_points(text, (int)lround(table_goal(&job->game.table, job->table.seat)));
    text_add(text, PLAIN, "  %s ", _("par"));
    if (par->margin.count > 0)
        text_add_string(text, STRONG, average_text(words, &par->margin, "±"));
    if (!par_is_done(par))
        text_add_string(text, MUTED, "…");
}
