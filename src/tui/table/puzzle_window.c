#include "tui/table/puzzle_window.h"

#include "base/i18n.h"
#include "coach/jobs.h"
#include "text/game/challenges.h"
#include "tui/scene/advice_view.h"

enum { VERDICT_ROWS = 2, CHOICES_AWAITED = 3 };

typedef struct {
    const Ui *ui;
    Scene *scene;
    const Puzzle *puzzle;
    Text verdict;
    AdviceJob job;
} PuzzleWindow;

static const KeyHint KEYS[] = {
    {ACTION_ACCEPT, N_("next puzzle"), N_("go on to the next puzzle")},
    {ACTION_UP, N_("why"), N_("read the reason for another card")},
    {ACTION_FIGURES, N_("figures"), N_("show or hide the margins and their errors")},
    {ACTION_BACK, N_("back"), N_("go back")},
    {0},
};

static void draw(void *context, Canvas *canvas)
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
    Layer layer = {draw, &window, KEYS, .floats = true};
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
