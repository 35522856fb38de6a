#include "tui/widget/text_popup.h"

#include "base/i18n.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"

enum { POPUP_WIDTH = 56 };

typedef struct {
    const char *title, *prompt, *problem;
    TextField field;
} Question;

static void write_question(void *context, Page *page)
{
    const Question *question = context;
    page_string(page, PLAIN, question->prompt);
    page_rows(page, 1);
    Text line = text_of(ACCENT, "› ");
    text_append(&line, phrase_text_field(&question->field, page->width - text_width(line)));
    draw_text(page->canvas, page_rows(page, 1), ALIGN_LEFT, line);
    if (question->problem[0] != '\0')
        page_string(page, WARNING, question->problem);
    draw_string(page->canvas, page_rows(page, 1), ALIGN_RIGHT, WARNING,
                question->field.is_full ? _("No more will fit.") : "");
}

static void draw_question(void *context, Canvas *canvas)
{
    const Question *question = context;
    popup_draw(&(Popup){question->title, POPUP_WIDTH, write_question, .context = context}, canvas);
}

bool text_popup(Ui *ui, const char *title, const char *prompt, char *text, size_t size)
{
    return text_popup_again(ui, title, prompt, "", text, size);
}

bool text_popup_again(Ui *ui, const char *title, const char *prompt, const char *problem,
                      char *text, size_t size)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("done"), NULL},
        {ACTION_BACK, N_("cancel"), NULL},
        {0},
    };
    Question question = {title, prompt, .problem = problem};
    Layer layer = {draw_question,  &question,          KEYS,
                   .floats = true, .takes_text = true, .joins_lines = true};
    text_field_start(&question.field, text, size);
    ui_push(ui, &layer);
    Event event;
    do {
        event = ui_wait(ui, NEVER);
        text_field_handle(&question.field, event);
    } while (event.action != ACTION_ACCEPT && !event_leaves(event));
    ui_pop(ui);
    if (event.action == ACTION_ACCEPT)
        text_field_copy_trimmed(&question.field, text);
    return event.action == ACTION_ACCEPT;
}
