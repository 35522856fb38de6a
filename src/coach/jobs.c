#include "coach/jobs.h"

/* The progress of an AdviceJob. That of a GradeJob is GRADED, and one more for each game of par. */
enum { ADVICE_FOUND = 1, GRADED = 1, GAMES_A_REPORT = 4 };

static void run(Job *job, void *context)
{
    CoachJob *self = context;
    const Coach coach = coach_new(self->setup->resources, job_pace(job, self->setup), &self->error);
    self->status = self->work(self->context, &coach);
}

void coach_job_start(CoachJob *self, const JobSetup *setup, CoachWork *work, void *context)
{
    *self = (CoachJob){.setup = setup, .work = work, .context = context};
    job_start(&self->job, setup->waker, run, self);
}

void coach_job_end(CoachJob *self)
{
    job_end(&self->job);
}

bool coach_job_has_answer(const CoachJob *self)
{
    return job_is_done(&self->job) && self->status == TURN_DONE;
}

const Error *coach_job_error(const CoachJob *self)
{
    return job_is_done(&self->job) && self->status == TURN_FAILED ? &self->error : NULL;
}

static TurnStatus answer(void *context, const Coach *coach)
{
    AdviceJob *self = context;
    if (self->question == ASK_WHEREABOUTS)
        return coach_whereabouts(&self->chances, coach, &self->view);
    const TurnStatus status =
        self->question == ASK_REASONS
            ? TURN_DONE
            : advice_find_with(&self->advice, coach, &self->view, self->wanted);
    if (status != TURN_DONE)
        return status;
    job_report(&self->base.job, ADVICE_FOUND);
    return self->question == ASK_ADVICE
               ? TURN_DONE
               : reasons_find(self->reasons, &self->advice, coach, &self->view);
}

void advice_job_start(AdviceJob *self, const JobSetup *setup, const View *view, Question question)
{
    self->question = question;
    self->table = *view->table;
    self->view = *view;
    self->view.table = &self->table;
    coach_job_start(&self->base, setup, answer, self);
}

const Advice *advice_job_advice(const AdviceJob *self)
{
    return job_progress(&self->base.job) == ADVICE_FOUND ? &self->advice : NULL;
}

const Reason *advice_job_reasons(const AdviceJob *self)
{
    return coach_job_has_answer(&self->base) ? self->reasons : NULL;
}

const CardChances *advice_job_chances(const AdviceJob *self)
{
    return coach_job_has_answer(&self->base) ? &self->chances : NULL;
}

static TurnStatus grade(void *context, const Coach *coach)
{
    GradeJob *self = context;
    TurnStatus status =
        self->grades ? grade_game(&self->grade, coach, &self->game, self->table.seat) : TURN_DONE;
    for (Par par = {0}; status == TURN_DONE;) {
        self->pars[par.margin.count] = par;
        if (par.margin.count % GAMES_A_REPORT == 0)
            job_report(&self->base.job, GRADED + par.margin.count);
        if (par_is_done(&par))
            break;
        status = par_step(&par, &self->table, coach);
    }
    return status;
}

void grade_job_start(GradeJob *self, const JobSetup *setup, const Record *record, size_t game,
                     Seat seat, bool grades)
{
    self->game = match_game_at(&record->match, (Cursor){game, MAX_PACK_SIZE});
    self->grades = grades;
    par_table_init(&self->table, &self->game, seat, record->players);
    coach_job_start(&self->base, setup, grade, self);
}

const Grade *grade_job_grade(const GradeJob *self)
{
    return job_progress(&self->base.job) >= GRADED ? &self->grade : NULL;
}

const Par *grade_job_par(const GradeJob *self)
{
    static const Par NONE;
    const int games = job_progress(&self->base.job) - GRADED;
    return games > 0 ? &self->pars[games] : &NONE;
}

static TurnStatus study(void *context, const Coach *coach)
{
    HabitsJob *self = context;
    return habits_study(&self->habits, &self->career, coach, self->name, self->most_games);
}

void habits_job_start(HabitsJob *self, const JobSetup *setup, const char *name, int most_games)
{
    self->name = name;
    self->most_games = most_games;
    coach_job_start(&self->base, setup, study, self);
}

void habits_job_end(HabitsJob *self)
{
    coach_job_end(&self->base);
    career_free(&self->career);
}

const Habits *habits_job_habits(const HabitsJob *self)
{
    return coach_job_has_answer(&self->base) ? &self->habits : NULL;
}
