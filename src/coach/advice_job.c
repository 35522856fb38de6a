#include "coach/advice_job.h"

#include "coach/whereabouts.h"

enum { ADVICE_FOUND = 1 };

static TurnStatus answer(AdviceJob *consult, const Coach *coach, Pace pace)
{
    const View *view = &consult->view;
    Error *error = &consult->error;
    if (consult->question == ASK_WHEREABOUTS)
        return whereabouts_find(&consult->chances, coach, view, pace, error);
    const TurnStatus status = consult->question == ASK_REASONS
                                  ? TURN_DONE
                                  : advice_find(&consult->advice, coach, view, pace, error);
    if (status != TURN_DONE)
        return status;
    job_report(&consult->job, ADVICE_FOUND);
    return consult->question == ASK_ADVICE
               ? TURN_DONE
               : reasons_find(consult->reasons, &consult->advice, coach, view, pace, error);
}

static void work(Job *job, void *context)
{
    AdviceJob *consult = context;
    Coach coach;
    consult->status = coach_init(&coach, consult->ui->resources, &consult->error)
                          ? answer(consult, &coach, job_pace(job, consult->ui->threads))
                          : TURN_FAILED;
}

void advice_job_start(AdviceJob *consult, const Ui *ui, const View *view, Question question)
{
    consult->ui = ui;
    consult->question = question;
    consult->table = *view->table;
    consult->view = view_of(&consult->table, view->seat, view->hand);
    job_start(&consult->job, ui->terminal, work, consult);
}

void advice_job_end(AdviceJob *consult)
{
    job_end(&consult->job);
}

static bool has_ended_with(const AdviceJob *consult, TurnStatus status)
{
    return job_is_done(&consult->job) && consult->status == status;
}

const Advice *advice_job_advice(const AdviceJob *consult)
{
    return job_progress(&consult->job) == ADVICE_FOUND ? &consult->advice : NULL;
}

const Reason *advice_job_reasons(const AdviceJob *consult)
{
    return has_ended_with(consult, TURN_DONE) ? consult->reasons : NULL;
}

const CardChances *advice_job_chances(const AdviceJob *consult)
{
    return has_ended_with(consult, TURN_DONE) ? &consult->chances : NULL;
}

const Error *advice_job_error(const AdviceJob *consult)
{
    return has_ended_with(consult, TURN_FAILED) ? &consult->error : NULL;
}
