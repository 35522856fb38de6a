/* The coach's verdict on a game, in words. Each function adds to a Text. */
#ifndef GONGZHU_TEXT_GRADE_PHRASES_H
#define GONGZHU_TEXT_GRADE_PHRASES_H

#include "coach/grade_job.h"
#include "text/text.h"

/* "1 mistake". */
void phrase_grade(Text *text, const Grade *grade);

/* What the job has found so far: the grade, and how it compares with par, which with figures is
 * "margin +120  par +40 ± 9". */
void phrase_job_grade(Text *text, const GradeJob *job);
void phrase_job_par(Text *text, const GradeJob *job, bool with_figures);

/* "about 80 points better than par". */
void phrase_against_par(Text *text, double margin, const Average *par);

#endif
