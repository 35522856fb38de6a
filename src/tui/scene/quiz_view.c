#include "tui/scene/quiz_view.h"

#include "base/i18n.h"
#include "text/game/rule_quiz.h"
#include "tui/widget/list.h"

enum { QUIZ_WIDTH = 58 };

typedef struct {
    Quiz steps[MAX_QUIZ_QUESTIONS + 1];
    int answers[MAX_QUIZ_QUESTIONS + 1];
    int step;
    List list;
} QuizView;

static void describe(void *context, int index, ListRow *row)
{
    const QuizView *view = context;
    row->label = text_format(MUTED, "%d  ", index + 1);
    text_append(&row->label, phrase_quiz_answer(&view->steps[view->step], index));
}

static void draw(void *context, Canvas *canvas)
{
    QuizView *view = context;
    const Rect body = draw_screen_title(canvas, _("Our table's rules"));
    const Rect area = rect_centred(rect_inset(body, 1, 0), QUIZ_WIDTH, MIN_ROWS - 4);
    Page page = {canvas, area.x, area.width, area.y};
    page_text(&page, text_format(MUTED, _("Question %d"), view->step + 1));
    page_rows(&page, 1);
    page_string(&page, STRONG, quiz_question(&view->steps[view->step]));
    page_rows(&page, 1);
    list_draw(&view->list, canvas, page_rows(&page, view->list.count));
}

/* The answer that the event gives, or -1. */
static int answer_of(List *list, Event event)
{
    if (event.key >= '1' && event.key < '1' + list->count)
        return event.key - '1';
    return list_handle(list, event) == LIST_CHOOSE ? list->cursor : -1;
}

static void ask(Ui *ui, QuizView *view)
{
    const Quiz *quiz = &view->steps[view->step];
    view->list =
        (List){quiz_answer_count(quiz), describe, view, .cursor = view->answers[view->step]};
    for (;;) {
        const Event event = ui_wait(ui, NEVER);
        const int answer = answer_of(&view->list, event);
        if (answer >= 0) {
            view->answers[view->step++] = answer;
            view->answers[view->step] = 0;
            view->steps[view->step] = quiz_answered(quiz, answer);
            return;
        }
        if (event_leaves(event) || event.action == ACTION_UNDO) {
            view->step = event_leaves(event) ? -1 : max_int(view->step - 1, 0);
            return;
        }
    }
}

bool quiz_run(Ui *ui, Rules *rules)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_ACCEPT, N_("select"), N_("give this answer, as typing its number does")},
        {ACTION_UNDO, N_("previous"), N_("go back to the last question")},
        {ACTION_BACK, N_("cancel"), N_("leave the rules as they were")},
        {0},
    };
    QuizView view = {.steps = {quiz_start()}};
    Layer layer = {.draw = draw, .context = &view, .keys = KEYS};
    ui_push(ui, &layer);
    while (view.step >= 0 && !quiz_is_over(&view.steps[view.step]))
        ask(ui, &view);
    ui_pop(ui);
    if (view.step >= 0)
        *rules = view.steps[view.step].rules;
    return view.step >= 0;
}
