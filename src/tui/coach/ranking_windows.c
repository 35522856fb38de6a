/* A hint and a puzzle's verdict: the choices in the coach's order, in a window over the hand. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "text/game/challenges.h"
#include "tui/coach/advice_view.h"
#include "tui/coach/windows.h"

enum { VERDICT_ROWS = 2, CHOICES_AWAITED = 3, ERROR_ROWS = 3 };

typedef struct {
    const bool *shows_figures;
    Scene *scene;
    const char *title;
    Text verdict; /* of a puzzle; above the choices */
    AdviceJob job;
    int row;
} Ranking;

static const KeyHint KEYS[] = {
    {ACTION_UP, N_("choose"), N_("choose a row")},
    {ACTION_ACCEPT, N_("do it"), N_("do as the chosen row says")},
    {ACTION_SCORES, N_("show me"), N_("an example deal, after this choice and after the best")},
    {ACTION_FIGURES, N_("figures"), N_("show or hide the margins and their errors")},
    {ACTION_BACK, N_("close"), N_("close the hint")},
    {0},
};

static int rows_wanted(const Ranking *ranking, int width)
{
    const Advice *advice = advice_job_advice(&ranking->job);
    const int verdict = ranking->verdict.length > 0 ? VERDICT_ROWS : 0;
    if (advice == NULL && verdict == 0)
        return coach_job_error(&ranking->job.base) != NULL ? ERROR_ROWS : 1;
    return verdict + (advice != NULL ? advice->count : CHOICES_AWAITED) +
           (verdict > 0 ? 2 : 1) * reason_rows(width);
}

static void draw(void *context, Canvas *canvas)
{
    const Ranking *ranking = context;
    const AdviceList list = {advice_job_advice(&ranking->job), advice_job_reasons(&ranking->job),
                             ranking->row, *ranking->shows_figures, ranking->verdict.length > 0};
    Rect inside = draw_coach_window(canvas, ranking->scene, ranking->title,
                                    rows_wanted(ranking, canvas->width));
    rect_take_top(&inside,
                  draw_wrapped(canvas, rect_inset(inside, 2, 0), ALIGN_LEFT, ranking->verdict));
    if (list.advice != NULL)
        draw_advice(canvas, inside, &list);
    else
        draw_centred(canvas, inside, phrase_wait(&ranking->job.base));
}

static void point_at_row(Ranking *ranking, const Advice *advice, int row)
{
    ranking->row = row;
    scene_point_at(ranking->scene, advice_choice(advice, row));
}

static bool closes(Event event)
{
    return event_leaves(event) || event.action == ACTION_HINT ||
           (event.action == ACTION_NONE && event.key == 0);
}

/* Enter counts only once there has been a row to see. */
static bool follow_keys(Ranking *hint, Ui *ui)
{
    bool shown = false;
    for (Event event = {.action = ACTION_WAKE}; !closes(event); event = ui_wait(ui, NEVER)) {
        const Advice *advice = advice_job_advice(&hint->job);
        if (advice == NULL)
            continue;
        const bool picks = event.action == ACTION_ACCEPT ||
                           (event.action == ACTION_CLICK && event.target == CARD_SLOTS + hint->row);
        if (picks && shown)
            return true;
        if (event.action == ACTION_SCORES)
            example_window(ui, &hint->scene->seating, &hint->job.view, advice,
                           advice_choice(advice, hint->row));
        point_at_row(hint, advice, advice_row_after(advice, hint->row, event));
        shown = true;
    }
    return false;
}

bool hint_window(Ui *ui, Scene *scene, const View *view)
{
    Ranking hint = {&ui->shows_figures, scene,
                    .title = view->table->exposing_due ? _("Hint: what to expose") : _("Hint")};
    Layer layer = {draw, &hint, KEYS, .floats = true};
    advice_job_start(&hint.job, &ui->jobs, view, ASK_HINT);
    ui_push(ui, &layer);
    const bool picked = follow_keys(&hint, ui);
    ui_pop(ui);
    coach_job_end(&hint.job.base);
    return picked;
}

static const KeyHint VERDICT_KEYS[] = {
    {ACTION_ACCEPT, N_("next puzzle"), N_("go on to the next puzzle")},
    {ACTION_UP, N_("why"), N_("read the reason for another card")},
    {ACTION_VIEW, N_("play it out"), N_("see on the table how the game goes on after that card")},
    {ACTION_FIGURES, N_("figures"), N_("show or hide the margins and their errors")},
    {ACTION_BACK, N_("back"), N_("go back")},
    {0},
};

Action puzzle_window(Ui *ui, Scene *scene, const Puzzle *puzzle, Play played,
                     const PuzzleResult *result, Pick *shown)
{
    const View view = puzzle_view(puzzle);
    Ranking window = {&ui->shows_figures, scene,
                      puzzle->theme != THEME_OTHER ? theme_title(puzzle->theme) : _("Puzzles"),
                      .verdict = phrase_puzzle_result(puzzle, played, result)};
    Layer layer = {draw, &window, VERDICT_KEYS, .floats = true};
    window.job.wanted = pick_of(played);
    scene_point_at(scene, *shown);
    advice_job_start(&window.job, &ui->jobs, &view, ASK_HINT);
    ui_push(ui, &layer);
    ui_expect_fresh_answer(ui);
    Event event = {.action = ACTION_WAKE};
    for (; !event_leaves(event) && event.action != ACTION_ACCEPT && event.action != ACTION_VIEW;
         event = ui_wait(ui, NEVER)) {
        const Advice *advice = advice_job_advice(&window.job);
        if (advice == NULL)
            continue;
        window.row = advice_rank(advice, *shown);
        if (advice_row_after(advice, window.row, event) != window.row) {
            point_at_row(&window, advice, advice_row_after(advice, window.row, event));
            *shown = advice_choice(advice, window.row);
        }
    }
    ui_pop(ui);
    coach_job_end(&window.job.base);
    return event.action;
}
