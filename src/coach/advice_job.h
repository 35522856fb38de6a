/* A question to the coach about one turn, answered on another thread.
 * A AdviceJob starts as {0}, and must not move between advice_job_start() and advice_job_end(). */
#ifndef GONGZHU_COACH_ADVICE_JOB_H
#define GONGZHU_COACH_ADVICE_JOB_H

#include "ai/scenarios.h"
#include "coach/reasons.h"
#include "io/job.h"
#include "tui/widget/ui.h"

typedef enum {
    ASK_ADVICE,
    ASK_HINT,    /* the advice, and then its reasons */
    ASK_REASONS, /* for the advice that the caller has put in */
    ASK_WHEREABOUTS,
} Question;

typedef struct {
    Job job;
    const Ui *ui;
    Question question;
    Table table;
    View view; /* of that table */
    Advice advice;
    Reason reasons[MAX_CHOICES];
    CardChances chances;
    TurnStatus status;
    Error error;
} AdviceJob;

/* No question may be open. It copies the view. */
void advice_job_start(AdviceJob *consult, const Ui *ui, const View *view, Question question);
void advice_job_end(AdviceJob *consult);

/* NULL until they have been found. */
const Advice *advice_job_advice(const AdviceJob *consult);
const Reason *advice_job_reasons(const AdviceJob *consult);
const CardChances *advice_job_chances(const AdviceJob *consult);

/* NULL unless the question could not be answered. */
const Error *advice_job_error(const AdviceJob *consult);

#endif
