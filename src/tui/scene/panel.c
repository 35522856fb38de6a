/* The side panel of a Scene: the tricks so far, and the cards still out. */
#include "base/i18n.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"
#include "tui/widget/page.h"

enum { NUMBER_WIDTH = 2, COLUMN_WIDTH = 5 };

static Rect column_of(const Scene *scene, Rect row, Seat seat)
{
    const int column = seat_distance(scene->seating.first, seat, scene->table.rules.seats);
    return (Rect){row.x + NUMBER_WIDTH + column * COLUMN_WIDTH, row.y, COLUMN_WIDTH, 1};
}

void draw_trick_heading(const Scene *scene, Canvas *canvas, Rect row)
{
    FOR_EACH_SEAT (seat, scene->table.rules.seats)
        draw_string(canvas, column_of(scene, row, seat), ALIGN_RIGHT, MUTED,
                    seat_initial(&scene->seating, seat));
}

/* The lead has an arrow before it, and the card that took the trick is underlined. */
void draw_trick_row(const Scene *scene, Canvas *canvas, Rect row, int index)
{
    const Trick trick = table_trick(&scene->table, index);
    draw_text(canvas, row, ALIGN_LEFT, text_format(MUTED, "%*d", NUMBER_WIDTH, index + 1));
    for (int place = 0; place < trick.count; place++) {
        const Seat seat = seat_after(trick.leader, place, scene->table.rules.seats);
        const bool took = trick.is_finished && seat == trick.winner;
        Text text = text_of(MUTED, place == 0 ? "›" : "");
        text_add_string(&text, took ? style_with(STRONG, UNDERLINE) : PLAIN,
                        card_label(trick.plays[place]).text);
        draw_text(canvas, column_of(scene, row, seat), ALIGN_RIGHT, text);
    }
}

static void write_still_out(void *context, Page *page)
{
    const Scene *scene = *(const Scene **)context;
    const Pile out = pile_minus(table_unplayed(&scene->table), scene->hands[scene->bottom]);
    page_heading(page, _("Still out"));
    if (scene->hides_past)
        page_string(page, MUTED, NOTICE_FROM_MEMORY);
    for (int place = 0; place < SUIT_COUNT && !scene->hides_past; place++)
        page_entry(page, 2, text_of(PLAIN, suit_symbol(suit_at(place))),
                   phrase_ranks(out, suit_at(place), table_stakes(&scene->table)));
}

static void draw_history(const Scene *scene, Canvas *canvas, Rect area)
{
    canvas_add_hotspot(canvas, area, ACTION_TRICKS, 0);
    draw_heading(canvas, rect_take_top(&area, 1), _("Tricks"));
    draw_trick_heading(scene, canvas, rect_take_top(&area, 1));
    const int started = table_tricks(&scene->table) + (table_place(&scene->table) > 0);
    const int first = max_int(scene_first_trick(scene), started - area.height);
    for (int trick = first; trick < started; trick++)
        draw_trick_row(scene, canvas, rect_row(area, trick - first), trick);
}

void draw_panel(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    Rect area = layout->panel;
    draw_fill(canvas, area, style_paper(PAPER_TERMINAL), L' ');
    draw_fill(canvas, rect_take_left(&area, 1), MUTED, L'│');
    area = rect_inset(area, 1, 0);
    const int out_rows = page_measure(canvas, area.width, write_still_out, &scene);
    const int history_rows =
        min_int(area.height - out_rows, rules_hand_size(&scene->table.rules) + 3);
    draw_history(scene, canvas, rect_take_top(&area, history_rows));
    Page page = {canvas, area.x, area.width, area.y};
    write_still_out(&scene, &page);
}
