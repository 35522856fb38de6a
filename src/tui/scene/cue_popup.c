#include "tui/scene/cue_popup.h"

#include "core/i18n.h"
#include "text/phrases.h"
#include "tui/widget/popup.h"

enum { CUE_WIDTH = 58, PICTURE_GAP = 2 };

typedef struct {
    const Cue *cue;
    const Scene *scene;
} CuePage;

static void write_trick(Page *page, const Scene *scene)
{
    Text trick = {0};
    text_add_string(&trick, MUTED, _("On the table:"));
    phrase_trick_so_far(&trick, &scene->seating, &scene->table);
    draw_text(page->canvas, page_rows(page, 1), ALIGN_CENTRE, &trick);
    draw_fill(page->canvas, page_rows(page, 1), MUTED, L'─');
}

static void write_cue(void *context, Page *page)
{
    const CuePage *content = context;
    const Scene *scene = content->scene;
    if (scene != NULL && table_place(&scene->table) > 0)
        write_trick(page, scene);
    Page beside = *page;
    if (scene != NULL && content->cue->picture != NO_CARD) {
        const CardFace face = {content->cue->picture, CARD_MEDIUM, .rules = &scene->table.rules};
        const Rect card = draw_card(page->canvas, page->x, page->y, &face);
        beside.x += card.width + PICTURE_GAP;
        beside.width -= card.width + PICTURE_GAP;
        page->y += card.height;
    }
    page_string(&beside, PLAIN, content->cue->text);
    page->y = max_int(page->y, beside.y);
}

bool cue_popup(Ui *ui, const Cue *cue, const Scene *scene)
{
    static const KeyHint BUTTONS[] = {{ACTION_ACCEPT, N_("Go on"), NULL}, {0}};
    CuePage content = {cue, scene};
    const Popup popup = {cue->title, CUE_WIDTH, write_cue, &content, .buttons = BUTTONS};
    return popup_run(ui, &popup) == ACTION_ACCEPT;
}
