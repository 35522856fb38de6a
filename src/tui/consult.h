/* A question to the coach about one turn, answered on another thread.
 * A Consult starts as {0}, and must not move between consult_start() and consult_end(). */
#ifndef GONGZHU_TUI_CONSULT_H
#define GONGZHU_TUI_CONSULT_H

#include "ai/scenarios.h"
#include "coach/reasons.h"
#include "tui/job.h"
#include "tui/ui.h"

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
} Consult;

/* No question may be open. It copies the view. */
void consult_start(Consult *consult, const Ui *ui, const View *view, Question question);
void consult_end(Consult *consult);

/* NULL until they have been found. */
const Advice *consult_advice(const Consult *consult);
const Reason *consult_reasons(const Consult *consult);
const CardChances *consult_chances(const Consult *consult);

/* NULL unless the question could not be answered. */
const Error *consult_error(const Consult *consult);

#endif
