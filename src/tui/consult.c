#include "tui/consult.h"

#include "coach/whereabouts.h"

enum { ADVICE_FOUND = 1 };

static TurnStatus answer(Consult *consult, const Coach *coach, Pace pace)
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
    Consult *consult = context;
    Coach coach;
    consult->status = coach_init(&coach, consult->ui->kit, &consult->error)
                          ? answer(consult, &coach, job_pace(job, consult->ui->threads))
                          : TURN_FAILED;
}

void consult_start(Consult *consult, const Ui *ui, const View *view, Question question)
{
    consult->ui = ui;
    consult->question = question;
    consult->table = *view->table;
    consult->view = view_of(&consult->table, view->seat, view->hand);
    job_start(&consult->job, ui->terminal, work, consult);
}

void consult_end(Consult *consult)
{
    job_end(&consult->job);
}

static bool has_ended_with(const Consult *consult, TurnStatus status)
{
    return job_is_done(&consult->job) && consult->status == status;
}

const Advice *consult_advice(const Consult *consult)
{
    return job_progress(&consult->job) == ADVICE_FOUND ? &consult->advice : NULL;
}

const Reason *consult_reasons(const Consult *consult)
{
    return has_ended_with(consult, TURN_DONE) ? consult->reasons : NULL;
}

const CardChances *consult_chances(const Consult *consult)
{
    return has_ended_with(consult, TURN_DONE) ? &consult->chances : NULL;
}

const Error *consult_error(const Consult *consult)
{
    return has_ended_with(consult, TURN_FAILED) ? &consult->error : NULL;
}
