/* The side panel of a Scene: the tricks so far, and the cards still out. */
#include "base/i18n.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"
#include "tui/widget/page.h"

enum { NUMBER_WIDTH = 2, COLUMN_WIDTH = 5 };

static Rect column_of(const Scene *scene, Rect row, Seat seat)
{
    const int column = seat_distance(scene->seating.first, seat, SEAT_COUNT);
    return (Rect){row.x + NUMBER_WIDTH + column * COLUMN_WIDTH, row.y, COLUMN_WIDTH, 1};
}

void draw_trick_heading(const Scene *scene, Canvas *canvas, Rect row)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        draw_string(canvas, column_of(scene, row, seat), ALIGN_RIGHT, MUTED,
                    seat_initial(&scene->seating, seat));
}

/* The lead has an arrow before it, and the card that took the trick is underlined. */
void draw_trick_row(const Scene *scene, Canvas *canvas, Rect row, int trick)
{
    const Table *table = &scene->table;
    draw_text(canvas, row, ALIGN_LEFT, text_format(MUTED, "%*d", NUMBER_WIDTH, trick + 1));
    for (int ply = trick * SEAT_COUNT; ply < min_int((trick + 1) * SEAT_COUNT, table->ply); ply++) {
        const Seat seat = table_player_at(table, ply);
        const bool took = trick < table_tricks(table) && seat == table->leaders[trick + 1];
        Text text = text_of(MUTED, seat == table->leaders[trick] ? "›" : "");
        text_add_string(&text, took ? style_with(STRONG, UNDERLINE) : PLAIN,
                        card_label(play_first(table->plays[ply])).text);
        draw_text(canvas, column_of(scene, row, seat), ALIGN_RIGHT, text);
    }
}

static void write_still_out(void *context, Page *page)
{
    const Scene *const *scene = context;
    const Table *table = &(*scene)->table;
    const CardSet out = ALL_CARDS & ~table->played.any & ~(*scene)->hands[(*scene)->bottom];
    draw_heading(page->canvas, page_rows(page, 1), _("Still out"));
    if ((*scene)->hides_past) {
        page_string(page, MUTED, NOTICE_FROM_MEMORY);
        return;
    }
    for (int place = 0; place < SUIT_COUNT; place++) {
        page_entry(page, 2, text_of(PLAIN, suit_symbol(suit_at(place))),
                   phrase_ranks(pile_of(out), suit_at(place), table_stakes(table)));
    }
}

static void draw_history(const Scene *scene, Canvas *canvas, Rect area)
{
    canvas_add_hotspot(canvas, area, ACTION_TRICKS, 0);
    draw_heading(canvas, rect_take_top(&area, 1), _("Tricks"));
    draw_trick_heading(scene, canvas, rect_take_top(&area, 1));
    const int started = (scene->table.ply + SEAT_COUNT - 1) / SEAT_COUNT;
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
    const int history_rows = min_int(area.height - out_rows, TRICK_COUNT + 3);
    draw_history(scene, canvas, rect_take_top(&area, history_rows));
    Page page = {canvas, area.x, area.width, area.y};
    write_still_out(&scene, &page);
}
