/* A script's words, beside its picture. */
#include "base/i18n.h"
#include "tui/coach/advice_view.h"
#include "tui/coach/windows.h"
#include "tui/widget/popup.h"

enum { POPUP_WIDTH = 60, PICTURE_GAP = 2, ANY_ROWS = 99 };

typedef struct {
    const Cue *cue;
    const Scene *scene;
} CuePage;

static void write_cue(void *context, Page *page)
{
    const CuePage *content = context;
    Page beside = *page;
    if (content->cue->picture != NO_CARD) {
        const CardFace face = {content->cue->picture, CARD_MEDIUM,
                               .rules = &content->scene->table.rules};
        const Rect card = draw_card(page->canvas, page->x, page->y, &face);
        beside.x += card.width + PICTURE_GAP;
        beside.width -= card.width + PICTURE_GAP;
        page->y += card.height;
    }
    page_string(&beside, PLAIN, content->cue->text);
    page->y = max_int(page->y, beside.y);
}

/* The words are about the table, so they cover it only where there is no room for them below. */
static void draw(void *context, Canvas *canvas)
{
    const CuePage *content = context;
    const char *title = content->cue->title;
    const Rect room = rect_inset(draw_coach_window(canvas, content->scene, title, ANY_ROWS), 1, 0);
    const int rows = page_measure(canvas, room.width, write_cue, context);
    const Rect inside = draw_coach_window(canvas, content->scene, title, rows);
    if (rows <= inside.height)
        write_cue(context, &(Page){canvas, room.x, room.width, inside.y});
    else
        popup_draw(&(Popup){title, POPUP_WIDTH, write_cue, .context = context}, canvas);
    canvas_add_hotspot(canvas, canvas_rect(canvas), ACTION_ACCEPT, 0);
}

bool cue_window(Ui *ui, const Cue *cue, const Scene *scene)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("go on"), N_("close this window")},
        {0},
    };
    CuePage content = {cue, scene};
    Layer layer = {draw, &content, .keys = KEYS};
    ui_push(ui, &layer);
    Event event;
    do
        event = ui_wait(ui, NEVER);
    while (event.action != ACTION_ACCEPT && !event_leaves(event));
    ui_pop(ui);
    return event.action == ACTION_ACCEPT;
}
