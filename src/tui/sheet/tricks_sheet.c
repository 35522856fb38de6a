/* The keys that look at a Scene, and the pop-up of its tricks. */
#include "base/i18n.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/popup.h"

enum { TRICKS_WIDTH = 58, TAKER_GAP = 3, TAKER_WIDTH = 10, CARD_GAP = 3 };

static void write_last_trick(Page *page, const Scene *scene)
{
    const Table *table = &scene->table;
    const Trick trick = table_trick(table, table_tricks(table) - 1);
    page_heading(page, _("Last trick"));
    Rect area = page_rows(page, card_height(CARD_MEDIUM) + 1);
    const int width =
        min_int(place_width(&table->rules, CARD_MEDIUM) + CARD_GAP, area.width / trick.count);
    area = rect_centred(area, trick.count * width, area.height);
    for (int place = 0; place < trick.count; place++) {
        const Seat seat = seat_after(trick.leader, place, table->rules.seats);
        const Rect column = rect_take_left(&area, width);
        draw_play(page->canvas, column, trick.plays[place],
                  (CardFace){.size = CARD_MEDIUM,
                             .highlighted = seat == trick.winner,
                             .rules = &table->rules,
                             .exposed = table_stakes(table)});
        draw_string(page->canvas, rect_row(column, column.height - 1), ALIGN_CENTRE,
                    seat == trick.winner ? ACCENT : MUTED, seat_title(&scene->seating, seat));
    }
    page_text(page, phrase_trick_cause(table, table_tricks(table) - 1));
}

static void write_tricks(void *context, Page *page)
{
    const Scene *scene = *(const Scene **)context;
    const Table *table = &scene->table;
    if (table_tricks(table) == 0) {
        page_string(page, PLAIN, NOTICE_NO_TRICK_YET);
        return;
    }
    const int width = TRICK_NUMBER_WIDTH + table->rules.seats * TRICK_COLUMN_WIDTH + TAKER_GAP;
    Rect row = page_rows(page, 1);
    draw_trick_heading(scene, page->canvas, rect_take_left(&row, width));
    draw_string(page->canvas, row, ALIGN_LEFT, MUTED, _("taken by"));
    for (int trick = scene_first_trick(scene); trick < table_tricks(table); trick++) {
        row = page_rows(page, trick_row_count(table, trick));
        draw_trick_rows(scene, page->canvas, rect_take_left(&row, width), trick);
        draw_string(page->canvas, rect_take_left(&row, TAKER_WIDTH - 1), ALIGN_LEFT, PLAIN,
                    seat_title(&scene->seating, table->leaders[trick + 1]));
        rect_take_left(&row, 1);
        draw_wrapped(page->canvas, row, ALIGN_LEFT,
                     phrase_scoring_cards(table_trick(table, trick).cards, table_stakes(table)));
    }
    write_last_trick(page, scene);
}

void tricks_popup(Ui *ui, const Scene *scene)
{
    const Popup popup = {_("Tricks"), TRICKS_WIDTH, write_tricks, &scene, .from_end = true};
    popup_run(ui, &popup);
}

bool scene_answers(Action action)
{
    return action == ACTION_TRICKS || action == ACTION_SCORES || action == ACTION_RULES ||
           action == ACTION_PANEL;
}

void scene_answer(Ui *ui, Scene *scene, const Record *record, size_t game, Action action)
{
    if (action == ACTION_TRICKS)
        tricks_popup(ui, scene);
    else if (action == ACTION_SCORES)
        scores_popup(ui, scene, record, game);
    else if (action == ACTION_RULES)
        rules_popup(ui, &record->match.rules, record->match.game_limit);
    else if (action == ACTION_PANEL)
        scene->panel_toggled = !scene->panel_toggled;
}
