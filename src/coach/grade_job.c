#include "coach/grade_job.h"

#include "coach/grade_cache.h"
#include "core/i18n.h"
#include "text/coach_wording.h"

/* The job's progress is GRADED, and one more for each game of par. */
enum { GRADED = 1, GAMES_A_REPORT = 4 };

static TurnStatus find_grade(GradeJob *afterword, const Coach *coach, Pace pace)
{
    const Seat seat = afterword->table.seat;
    const TurnStatus status =
        grade_game(&afterword->grade, coach, &afterword->game, seat, pace, &afterword->error);
    if (status == TURN_DONE)
        grades_remember(coach_fingerprint(coach), &afterword->game, seat, afterword->grade);
    return status;
}

static void work(Job *job, void *context)
{
    GradeJob *afterword = context;
    const Pace pace = job_pace(job, afterword->ui->threads);
    Coach coach;
    TurnStatus status =
        coach_init(&coach, afterword->ui->resources, &afterword->error) ? TURN_DONE : TURN_FAILED;
    if (status == TURN_DONE && afterword->grades)
        status = find_grade(afterword, &coach, pace);
    for (Par par = {0}; status == TURN_DONE;) {
        afterword->pars[par.margin.count] = par;
        if (par.margin.count % GAMES_A_REPORT == 0 || par_is_done(&par))
            job_report(job, GRADED + par.margin.count);
        if (par_is_done(&par))
            break;
        status = par_add_game(&par, &afterword->table, &coach, pace, &afterword->error);
    }
    afterword->failed = status == TURN_FAILED;
}

void grade_job_start(GradeJob *afterword, const Ui *ui, const Record *record, size_t game,
                     Seat seat, bool grades)
{
    afterword->ui = ui;
    afterword->game = match_game_at(&record->match, (Cursor){game, DECK_SIZE});
    afterword->grades = grades;
    par_table_init(&afterword->table, &afterword->game, seat, record->players);
    job_start(&afterword->job, ui->terminal, work, afterword);
}

void grade_job_end(GradeJob *afterword)
{
    job_end(&afterword->job);
}

void phrase_grade(Text *text, const Grade *grade)
{
    char marks[WORDING_SIZE];
    Mark worst = MARK_NONE;
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        worst = grade->marks[mark] > 0 ? mark : worst;
    text_add_string(text, worst == MARK_NONE ? style_ink(INK_GOOD) : style_ink(INK_WARNING),
                    marks_text(marks, grade));
}

static bool has_failed(const GradeJob *afterword)
{
    return job_is_done(&afterword->job) && afterword->failed;
}

void phrase_afterword_grade(Text *text, const GradeJob *afterword)
{
    if (job_progress(&afterword->job) >= GRADED)
        phrase_grade(text, &afterword->grade);
    else
        text_add_string(text, MUTED, has_failed(afterword) ? "-" : "…");
}

void phrase_afterword_par(Text *text, const GradeJob *afterword)
{
    const int games = job_progress(&afterword->job) - GRADED;
    char par[WORDING_SIZE];
    if (has_failed(afterword)) {
        text_add_string(text, MUTED, afterword->error.message);
        return;
    }
    text_add(text, PLAIN, "%s ", _("margin"));
    text_add_points(text, (int)lround(table_goal(&afterword->game.table, afterword->table.seat)));
    text_add(text, PLAIN, "  %s ", _("par"));
    if (games > 0)
        text_add_string(text, STRONG, average_text(par, &afterword->pars[games].margin, "±"));
    if (games < PAR_GAMES)
        text_add_string(text, MUTED, "…");
}
