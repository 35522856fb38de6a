/* A question to the coach about one turn, answered on another thread.
 * An AdviceJob starts as {0}, and must not move between advice_job_start() and advice_job_end(). */
#ifndef GONGZHU_COACH_ADVICE_JOB_H
#define GONGZHU_COACH_ADVICE_JOB_H

#include "ai/scenarios.h"
#include "coach/job_setup.h"
#include "coach/reasons.h"

typedef enum {
    ASK_ADVICE,
    ASK_HINT,    /* the advice, and then its reasons */
    ASK_REASONS, /* for the advice that the caller has put in */
    ASK_WHEREABOUTS,
} Question;

typedef struct {
    Job job;
    const JobSetup *setup;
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
void advice_job_start(AdviceJob *self, const JobSetup *setup, const View *view, Question question);
void advice_job_end(AdviceJob *self);

/* NULL until they have been found. */
const Advice *advice_job_advice(const AdviceJob *self);
const Reason *advice_job_reasons(const AdviceJob *self);
const CardChances *advice_job_chances(const AdviceJob *self);

/* NULL unless the question could not be answered. */
const Error *advice_job_error(const AdviceJob *self);

#endif
