/* What the coach says of one seat's finished game, worked out in the background: first its grade,
 * which is also kept for the statistics, and then par.
 * A GradeJob starts as {0}, and must not move between grade_job_start() and grade_job_end(). */
#ifndef GONGZHU_COACH_GRADE_JOB_H
#define GONGZHU_COACH_GRADE_JOB_H

#include "coach/job_setup.h"
#include "coach/par.h"
#include "coach/review.h"
#include "record/record.h"

typedef struct {
    Job job;
    const JobSetup *setup;
    Game game;
    ParTable table;
    bool grades;
    Grade grade;
    Par pars[PAR_GAMES + 1]; /* after each number of games */
    bool failed;
    Error error;
} GradeJob;

/* The game must be complete. Without `grades` it only finds par. */
void grade_job_start(GradeJob *self, const JobSetup *setup, const Record *record, size_t game,
                     Seat seat, bool grades);
void grade_job_end(GradeJob *self);

/* The grade, or NULL until it is found; par, of the games so far; and NULL unless it has failed. */
const Grade *grade_job_grade(const GradeJob *self);
const Par *grade_job_par(const GradeJob *self);
const Error *grade_job_error(const GradeJob *self);

#endif
