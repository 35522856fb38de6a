/* The coach at work on another thread. Each kind of job starts as {0}, and must not move between
 * its start and coach_job_end(). */
#ifndef GONGZHU_COACH_JOBS_H
#define GONGZHU_COACH_JOBS_H

#include "coach/habits.h"
#include "coach/job_setup.h"
#include "coach/par.h"

/* The coach stops with the job, and its error is the job's. */
typedef TurnStatus CoachWork(void *context, const Coach *coach);

typedef struct {
    Job job;
    const JobSetup *setup;
    CoachWork *work;
    void *context;
    TurnStatus status;
    Error error;
} CoachJob;

void coach_job_start(CoachJob *self, const JobSetup *setup, CoachWork *work, void *context);
void coach_job_end(CoachJob *self);

/* Whether the work has ended well, so that what it wrote may be read. */
bool coach_job_has_answer(const CoachJob *self);

/* NULL unless it has failed. */
const Error *coach_job_error(const CoachJob *self);

typedef enum {
    ASK_ADVICE,
    ASK_HINT,    /* the advice, and then its reasons */
    ASK_REASONS, /* for the advice that the caller has put in */
    ASK_WHEREABOUTS,
} Question;

/* A question about one turn. */
typedef struct {
    CoachJob base;
    Question question;
    Pick wanted; /* for advice_find_with(), if the caller has put one in */
    Table table;
    View view; /* of that table */
    Advice advice;
    Reason reasons[MAX_CHOICES];
    CardChances chances;
} AdviceJob;

/* No question may be open. It copies the view. */
void advice_job_start(AdviceJob *self, const JobSetup *setup, const View *view, Question question);

/* NULL until they have been found. */
const Advice *advice_job_advice(const AdviceJob *self);
const Reason *advice_job_reasons(const AdviceJob *self);
const CardChances *advice_job_chances(const AdviceJob *self);

/* What the coach says of one seat's finished game: first its grade, and then par. */
typedef struct {
    CoachJob base;
    Game game;
    ParTable table;
    bool grades;
    Grade grade;
    Par pars[PAR_GAMES + 1]; /* after each number of games */
} GradeJob;

/* The game must be complete. Without `grades` it only finds par. */
void grade_job_start(GradeJob *self, const JobSetup *setup, const Record *record, size_t game,
                     Seat seat, bool grades);

/* The grade, or NULL until it is found; and par, of the games so far. */
const Grade *grade_job_grade(const GradeJob *self);
const Par *grade_job_par(const GradeJob *self);

/* habits_study(). Ending it with habits_job_end() frees the career, which the examples are of. */
typedef struct {
    CoachJob base;
    const char *name; /* borrowed: the person's */
    int most_games;
    Career career;
    Habits habits;
} HabitsJob;

void habits_job_start(HabitsJob *self, const JobSetup *setup, const char *name, int most_games);
void habits_job_end(HabitsJob *self);

/* NULL until they are found. */
const Habits *habits_job_habits(const HabitsJob *self);

#endif
