#include "text/grade_phrases.h"

#include "core/i18n.h"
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

void phrase_job_par(Text *text, const GradeJob *job)
{
    const Par *par = grade_job_par(job);
    char words[WORDING_SIZE];
    if (grade_job_error(job) != NULL) {
        text_add_string(text, MUTED, job->error.message);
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
