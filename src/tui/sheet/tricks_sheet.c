/* The keys that look at a Scene, and the pop-up of its tricks. */
#include "base/i18n.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/popup.h"

enum { TRICKS_WIDTH = 58, TAKER_WIDTH = 8, CARD_COLUMN = 10 };

static void write_last_trick(Page *page, const Scene *scene)
{
    const Table *table = &scene->table;
    const int trick = table_tricks(table) - 1;
    draw_heading(page->canvas, page_rows(page, 1), _("Last trick"));
    Rect area = page_rows(page, card_height(CARD_MEDIUM) + 1);
    area = rect_centred(area, SEAT_COUNT * CARD_COLUMN, area.height);
    for (int ply = trick * SEAT_COUNT; ply < (trick + 1) * SEAT_COUNT; ply++) {
        const Seat seat = table_player_at(table, ply);
        const CardFace face = {.card = play_first(table->plays[ply]),
                               .size = CARD_MEDIUM,
                               .highlighted = seat == table->leaders[trick + 1],
                               .rules = &table->rules,
                               .exposed = table_stakes(table)};
        Rect column = rect_take_left(&area, CARD_COLUMN);
        column.width = card_width(CARD_MEDIUM);
        draw_card(page->canvas, column.x, column.y, &face);
        draw_string(page->canvas, rect_row(column, column.height - 1), ALIGN_CENTRE,
                    face.highlighted ? ACCENT : MUTED, seat_title(&scene->seating, seat));
    }
}

static void write_tricks(void *context, Page *page)
{
    const Scene *scene = *(const Scene **)context;
    const Table *table = &scene->table;
    if (table_tricks(table) == 0) {
        page_string(page, PLAIN, NOTICE_NO_TRICK_YET);
        return;
    }
    Rect row = page_rows(page, 1);
    draw_trick_heading(scene, page->canvas, rect_take_left(&row, TRICK_ROW_WIDTH + 2));
    draw_string(page->canvas, row, ALIGN_LEFT, MUTED, _("taken by"));
    for (int trick = scene_first_trick(scene); trick < table_tricks(table); trick++) {
        row = page_rows(page, 1);
        draw_trick_row(scene, page->canvas, rect_take_left(&row, TRICK_ROW_WIDTH + 2), trick);
        Text taken = text_of(PLAIN, seat_title(&scene->seating, table->leaders[trick + 1]));
        taken = text_fit(taken, TAKER_WIDTH);
        text_append(&taken,
                    phrase_scoring_cards(table_trick(table, trick).cards, table_stakes(table)));
        draw_text(page->canvas, row, ALIGN_LEFT, taken);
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
