#include "coach/advice_job.h"

#include "coach/whereabouts.h"

enum { ADVICE_FOUND = 1 };

static TurnStatus answer(AdviceJob *self, const Coach *coach, Pace pace)
{
    const View *view = &self->view;
    Error *error = &self->error;
    if (self->question == ASK_WHEREABOUTS)
        return whereabouts_find(&self->chances, coach, view, pace, error);
    const TurnStatus status = self->question == ASK_REASONS
                                  ? TURN_DONE
                                  : advice_find(&self->advice, coach, view, pace, error);
    if (status != TURN_DONE)
        return status;
    job_report(&self->job, ADVICE_FOUND);
    return self->question == ASK_ADVICE
               ? TURN_DONE
               : reasons_find(self->reasons, &self->advice, coach, view, pace, error);
}

static void work(Job *job, void *context)
{
    AdviceJob *self = context;
    Coach coach;
    self->status = coach_init(&coach, self->setup->resources, &self->error)
                       ? answer(self, &coach, job_pace(job, self->setup))
                       : TURN_FAILED;
}

void advice_job_start(AdviceJob *self, const JobSetup *setup, const View *view, Question question)
{
    self->setup = setup;
    self->question = question;
    self->table = *view->table;
    self->view = *view;
    self->view.table = &self->table;
    job_start(&self->job, setup->waker, work, self);
}

void advice_job_end(AdviceJob *self)
{
    job_end(&self->job);
}

static bool has_ended_with(const AdviceJob *self, TurnStatus status)
{
    return job_is_done(&self->job) && self->status == status;
}

const Advice *advice_job_advice(const AdviceJob *self)
{
    return job_progress(&self->job) == ADVICE_FOUND ? &self->advice : NULL;
}

const Reason *advice_job_reasons(const AdviceJob *self)
{
    return has_ended_with(self, TURN_DONE) ? self->reasons : NULL;
}

const CardChances *advice_job_chances(const AdviceJob *self)
{
    return has_ended_with(self, TURN_DONE) ? &self->chances : NULL;
}

const Error *advice_job_error(const AdviceJob *self)
{
    return has_ended_with(self, TURN_FAILED) ? &self->error : NULL;
}
