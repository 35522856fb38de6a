/* The coach's verdict on a choice or a game, in words. */
#ifndef GONGZHU_TEXT_COACH_VERDICTS_H
#define GONGZHU_TEXT_COACH_VERDICTS_H

#include "coach/jobs.h"
#include "text/text.h"

/* To the nearest 5 or 10, which is as far as the coach is sure. */
int rough_points(double points);

/* "+40 ± 12", in whole points: without the error if there is none or `plus_minus` is NULL,
 * and "-" without a value. */
Text phrase_average(const Average *average, const char *plus_minus);

/* How a choice ranks: "best", "about as good", "about 30 points worse". */
Text phrase_rank(const Advice *advice, int rank);

/* "A mistake: about 60 points worse." */
Text phrase_loss(const Judgement *judgement);

/* "4.2", or "-" without a decision. */
Text phrase_mean_loss(const Grade *grade);

/* "2 blunders, 1 inaccuracy" or "no mistakes". */
Text phrase_grade(const Grade *grade);

/* "about 80 points better than par". */
Text phrase_against_par(double margin, const Average *par);

/* What the job has found so far: the grade, and how it compares with par, which with figures is
 * "margin +120  par +40 ± 9". */
Text phrase_job_grade(const GradeJob *job);
Text phrase_job_par(const GradeJob *job, bool with_figures);

const char *stand_in_text(void);

/* "Q♠", "5♠ 5♠", "Q♠ J♦" or "nothing"; and for a sale, with its levels, "**Q♠ *J♦". */
Text phrase_pick(Pick pick, bool is_selling);

/* All that a choice stands for: "♠ 9 8 7", or for two odd cards "♠ 9 8 + ♥ 2". */
Text phrase_choice(const Advice *advice, int rank);

#endif
