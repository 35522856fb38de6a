/* What the coach says of one seat's finished game, worked out in the background: first its grade,
 * which is also kept for the statistics, and then par.
 * An GradeJob starts as {0}, and must not move between grade_job_start() and grade_job_end(). */
#ifndef GONGZHU_COACH_GRADE_JOB_H
#define GONGZHU_COACH_GRADE_JOB_H

#include "coach/par.h"
#include "coach/review.h"
#include "io/job.h"
#include "record/record.h"
#include "tui/widget/ui.h"

typedef struct {
    Job job;
    const Ui *ui;
    Game game;
    ParTable table;
    bool grades;
    Grade grade;
    Par pars[PAR_GAMES + 1]; /* after each number of games */
    bool failed;
    Error error;
} GradeJob;

/* The game must be complete. Without `grades` it only finds par. */
void grade_job_start(GradeJob *afterword, const Ui *ui, const Record *record, size_t game,
                     Seat seat, bool grades);
void grade_job_end(GradeJob *afterword);

/* These add what is known so far: "1 mistake" and "margin +120, par +40 ± 9".
 */
void phrase_afterword_grade(Text *text, const GradeJob *afterword);
void phrase_afterword_par(Text *text, const GradeJob *afterword);

void phrase_grade(Text *text, const Grade *grade);

#endif
