#include "coach/grade_job.h"

#include "coach/grade_cache.h"
#include "coach/par_cache.h"

/* The job's progress is GRADED, and one more for each game of par. */
enum { GRADED = 1, GAMES_A_REPORT = 4 };

static TurnStatus find_grade(GradeJob *self, const Coach *coach, Pace pace)
{
    const Seat seat = self->table.seat;
    if (grade_recall(coach_fingerprint(coach), &self->game, seat, &self->grade))
        return TURN_DONE;
    const TurnStatus status =
        grade_game(&self->grade, coach, &self->game, seat, pace, &self->error);
    if (status == TURN_DONE)
        grades_remember(coach_fingerprint(coach), &self->game, seat, self->grade);
    return status;
}

static TurnStatus find_par(GradeJob *self, const Coach *coach, Pace pace)
{
    Par par = {0};
    par_recall(coach, &self->table, &par);
    while (!par_is_done(&par)) {
        if (par.margin.count % GAMES_A_REPORT == 0)
            job_report(&self->job, GRADED + par.margin.count);
        const TurnStatus status = par_add_game(&par, &self->table, coach, pace, &self->error);
        if (status != TURN_DONE)
            return status;
        self->pars[par.margin.count] = par;
        if (par_is_done(&par))
            par_remember(coach, &self->table, &par);
    }
    self->pars[PAR_GAMES] = par;
    job_report(&self->job, GRADED + PAR_GAMES);
    return TURN_DONE;
}

static void work(Job *job, void *context)
{
    GradeJob *self = context;
    const Pace pace = job_pace(job, self->setup);
    Coach coach;
    TurnStatus status =
        coach_init(&coach, self->setup->resources, &self->error) ? TURN_DONE : TURN_FAILED;
    if (status == TURN_DONE && self->grades)
        status = find_grade(self, &coach, pace);
    if (status == TURN_DONE)
        status = find_par(self, &coach, pace);
    self->failed = status == TURN_FAILED;
}

void grade_job_start(GradeJob *self, const JobSetup *setup, const Record *record, size_t game,
                     Seat seat, bool grades)
{
    self->setup = setup;
    self->game = match_game_at(&record->match, (Cursor){game, DECK_SIZE});
    self->grades = grades;
    self->pars[0] = (Par){0};
    par_table_init(&self->table, &self->game, seat, record->players);
    job_start(&self->job, setup->waker, work, self);
}

void grade_job_end(GradeJob *self)
{
    job_end(&self->job);
}

const Grade *grade_job_grade(const GradeJob *self)
{
    return job_progress(&self->job) >= GRADED ? &self->grade : NULL;
}

const Par *grade_job_par(const GradeJob *self)
{
    return &self->pars[max_int(job_progress(&self->job) - GRADED, 0)];
}

const Error *grade_job_error(const GradeJob *self)
{
    return job_is_done(&self->job) && self->failed ? &self->error : NULL;
}
