/* A hint and a puzzle's verdict: the choices in the coach's order, in a window over the hand. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "text/game/challenges.h"
#include "tui/coach/advice_view.h"
#include "tui/coach/windows.h"

typedef struct {
    const Ui *ui;
    Scene *scene;
    AdviceJob advice_job;
    int row;
} Hint;

static const KeyHint KEYS[] = {
    {ACTION_UP, N_("choose"), N_("choose a row")},
    {ACTION_ACCEPT, N_("do it"), N_("do as the chosen row says")},
    {ACTION_SCORES, N_("show me"), N_("an example deal, after this choice and after the best")},
    {ACTION_FIGURES, N_("figures"), N_("show or hide the margins and their errors")},
    {ACTION_BACK, N_("close"), N_("close the hint")},
    {0},
};

static void draw(void *context, Canvas *canvas)
{
    const Hint *hint = context;
    const Advice *advice = advice_job_advice(&hint->advice_job);
    const Error *error = coach_job_error(&hint->advice_job.base);
    const char *title = hint->advice_job.table.exposing_due ? _("Hint: what to expose") : _("Hint");
    if (advice != NULL) {
        const AdviceList list = {advice, advice_job_reasons(&hint->advice_job), hint->row,
                                 hint->ui->shows_figures};
        const int rows = advice->count + reason_rows(canvas->width);
        draw_advice(canvas, draw_coach_window(canvas, hint->scene, title, rows), &list);
        return;
    }
    draw_wrapped(canvas, draw_coach_window(canvas, hint->scene, title, error != NULL ? 3 : 1),
                 ALIGN_CENTRE,
                 text_of(MUTED, error != NULL ? error->message : _("The coach is thinking.")));
}

static void point_at_row(Hint *hint, const Advice *advice, Event event)
{
    hint->row = advice_row_after(advice, hint->row, event);
    const CardSet cards = advice->choices[hint->row].cards;
    if (advice->is_exposing)
        hint->scene->exposing = cards;
    else
        hint->scene->cursor = cards_lowest(cards);
}

static bool closes(Event event)
{
    return event_leaves(event) || event.action == ACTION_HINT ||
           (event.action == ACTION_NONE && event.key == 0);
}

/* Enter counts only once there has been a row to see. */
static bool follow_keys(Hint *hint, Ui *ui)
{
    bool shown = false;
    for (Event event = {.action = ACTION_WAKE}; !closes(event); event = ui_wait(ui, NEVER)) {
        const Advice *advice = advice_job_advice(&hint->advice_job);
        if (advice == NULL)
            continue;
        const bool picks = event.action == ACTION_ACCEPT ||
                           (event.action == ACTION_CLICK && event.target == CARD_SLOTS + hint->row);
        if (picks && shown)
            return true;
        if (event.action == ACTION_SCORES)
            example_window(ui, &hint->scene->seating, &hint->advice_job.view, advice,
                           advice_choice(advice, hint->row));
        point_at_row(hint, advice, event);
        shown = true;
    }
    return false;
}

bool hint_window(Ui *ui, Scene *scene, const View *view)
{
    Hint hint = {ui, .scene = scene};
    Layer layer = {draw, &hint, KEYS, .floats = true};
    advice_job_start(&hint.advice_job, &ui->jobs, view, ASK_HINT);
    ui_push(ui, &layer);
    const bool picked = follow_keys(&hint, ui);
    ui_pop(ui);
    coach_job_end(&hint.advice_job.base);
    return picked;
}

enum { VERDICT_ROWS = 2, CHOICES_AWAITED = 3 };

typedef struct {
    const Ui *ui;
    Scene *scene;
    const Puzzle *puzzle;
    Text verdict;
    AdviceJob job;
} PuzzleWindow;

static const KeyHint VERDICT_KEYS[] = {
    {ACTION_ACCEPT, N_("next puzzle"), N_("go on to the next puzzle")},
    {ACTION_UP, N_("why"), N_("read the reason for another card")},
    {ACTION_FIGURES, N_("figures"), N_("show or hide the margins and their errors")},
    {ACTION_BACK, N_("back"), N_("go back")},
    {0},
};

static void draw_verdict(void *context, Canvas *canvas)
{
    const PuzzleWindow *window = context;
    const Advice *advice = advice_job_advice(&window->job);
    const Error *error = coach_job_error(&window->job.base);
    const Theme theme = window->puzzle->theme;
    const int rows = VERDICT_ROWS + (advice != NULL ? advice->count : CHOICES_AWAITED) +
                     reason_rows(canvas->width);
    Rect inside = draw_coach_window(canvas, window->scene,
                                    theme != THEME_OTHER ? theme_title(theme) : _("Puzzles"), rows);
    rect_take_top(&inside,
                  draw_wrapped(canvas, rect_inset(inside, 2, 0), ALIGN_LEFT, window->verdict));
    if (advice != NULL)
        draw_advice(canvas, inside,
                    &(AdviceList){advice, advice_job_reasons(&window->job),
                                  advice_rank(advice, card_bit(window->scene->cursor)),
                                  window->ui->shows_figures});
    else
        draw_string(canvas, rect_inset(inside, 2, 0), ALIGN_LEFT, MUTED,
                    error != NULL ? error->message : _("The coach is thinking."));
}

bool puzzle_window(Ui *ui, Scene *scene, const Puzzle *puzzle, Card played,
                   const PuzzleResult *result)
{
    const View view = puzzle_view(puzzle);
    PuzzleWindow window = {ui, scene, .puzzle = puzzle};
    Layer layer = {draw_verdict, &window, VERDICT_KEYS, .floats = true};
    scene->cursor = played;
    text_append(&window.verdict, phrase_puzzle_result(puzzle, played, result));
    advice_job_start(&window.job, &ui->jobs, &view, ASK_HINT);
    ui_push(ui, &layer);
    ui_expect_fresh_answer(ui);
    Event event = {.action = ACTION_WAKE};
    for (; !event_leaves(event) && event.action != ACTION_ACCEPT; event = ui_wait(ui, NEVER)) {
        const Advice *advice = advice_job_advice(&window.job);
        const int row = advice != NULL ? advice_rank(advice, card_bit(scene->cursor)) : 0;
        const int next = advice != NULL ? advice_row_after(advice, row, event) : 0;
        if (next != row)
            scene->cursor = cards_lowest(advice->choices[next].cards);
    }
    ui_pop(ui);
    coach_job_end(&window.job.base);
    return event.action == ACTION_ACCEPT;
}
