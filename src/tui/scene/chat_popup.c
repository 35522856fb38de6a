#include "tui/scene/chat_popup.h"

#include "base/i18n.h"
#include "text/game/company.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"

enum { CHAT_WIDTH = 60, CHAT_ROWS = 8 };

typedef struct {
    Remote *remote;
    TextField field;
    int phrase; /* the ready one in the field, or READY_PHRASE_COUNT */
    Error refusal;
} Chat;

/* The newest is drawn whole if it fits, and older ones as far as there is room. */
void draw_remarks(Canvas *canvas, Rect area, const Company *company)
{
    for (unsigned number = company->remark_count - 1;
         area.height > 0 && company_remark(company, number) != NULL; number--) {
        const Text text = phrase_remark(company, number);
        if (text.length == 0)
            continue;
        const int rows =
            draw_wrapped(canvas, (Rect){area.x, area.y, area.width, 0}, ALIGN_LEFT, text);
        const Rect place = rect_take_bottom(&area, clamp_int(rows, 1, area.height));
        if (place.height == 1)
            draw_text(canvas, place, ALIGN_LEFT, text);
        else
            draw_wrapped(canvas, place, ALIGN_LEFT, text);
    }
}

static void write_chat(void *context, Page *page)
{
    const Chat *chat = context;
    Company company;
    remote_look(chat->remote, &company);
    draw_remarks(page->canvas, page_rows(page, CHAT_ROWS), &company);
    page_rows(page, 1);
    Text line = text_of(ACCENT, "› ");
    text_append(&line, phrase_text_field(&chat->field, page->width - text_width(line)));
    draw_text(page->canvas, page_rows(page, 1), ALIGN_LEFT, line);
    draw_string(page->canvas, page_rows(page, 1), ALIGN_RIGHT, WARNING,
                chat->field.is_full ? _("No more will fit.") : chat->refusal.message);
}

static void draw_chat(void *chat, Canvas *canvas)
{
    popup_draw(&(Popup){_("Chat"), CHAT_WIDTH, write_chat, .context = chat, .keeps_colours = true},
               canvas);
}

static void pick_phrase(Chat *chat, Action action)
{
    chat->phrase = list_cycle(chat->phrase, READY_PHRASE_COUNT + 1,
                              action == ACTION_UP ? LIST_LESS : LIST_MORE);
    text_field_start(&chat->field,
                     chat->phrase < READY_PHRASE_COUNT ? _(READY_PHRASES[chat->phrase]) : "",
                     CHAT_SIZE);
}

static bool send_line(Chat *chat)
{
    char typed[CHAT_SIZE];
    text_field_copy_trimmed(&chat->field, typed);
    const char *text = chat->phrase < READY_PHRASE_COUNT ? READY_PHRASES[chat->phrase] : typed;
    return text[0] == '\0' || remote_say(chat->remote, text, &chat->refusal);
}

void chat_popup(Ui *ui, Remote *remote)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("send"), NULL},
        {ACTION_UP, N_("ready phrases"), NULL},
        {ACTION_BACK, N_("cancel"), NULL},
        {0},
    };
    Chat chat = {remote, .phrase = READY_PHRASE_COUNT};
    Layer layer = {draw_chat, &chat, KEYS, .floats = true, .takes_text = true, .joins_lines = true};
    text_field_start(&chat.field, "", CHAT_SIZE);
    ui_push(ui, &layer);
    for (Event event; !event_leaves(event = ui_wait(ui, NEVER));) {
        if (event.action == ACTION_ACCEPT && send_line(&chat))
            break;
        if (event.action == ACTION_UP || event.action == ACTION_DOWN)
            pick_phrase(&chat, event.action);
        else if (text_field_handle(&chat.field, event))
            chat.phrase = READY_PHRASE_COUNT;
    }
    ui_pop(ui);
}
