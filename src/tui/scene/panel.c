/* The side panel of a Scene: the tricks so far, and the cards still out. */
#include "base/i18n.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"
#include "tui/widget/page.h"

static Rect column_of(const Scene *scene, Rect row, Seat seat)
{
    const int seats = scene->table.rules.seats;
    const int left = min_int(TRICK_NUMBER_WIDTH, row.width - seats * TRICK_COLUMN_WIDTH);
    const int column = seat_distance(scene->seating.first, seat, seats);
    return (Rect){row.x + left + column * TRICK_COLUMN_WIDTH, row.y, TRICK_COLUMN_WIDTH, 1};
}

void draw_trick_heading(const Scene *scene, Canvas *canvas, Rect row)
{
    FOR_EACH_SEAT (seat, scene->table.rules.seats)
        draw_string(canvas, column_of(scene, row, seat), ALIGN_RIGHT, MUTED,
                    seat_initial(&scene->seating, seat));
}

/* The lead has an arrow before it, and the card that took the trick is underlined. */
void draw_trick_rows(const Scene *scene, Canvas *canvas, Rect area, int index)
{
    const Trick trick = table_trick(&scene->table, index);
    if (column_of(scene, area, scene->seating.first).x >= area.x + TRICK_NUMBER_WIDTH)
        draw_text(canvas, area, ALIGN_LEFT,
                  text_format(MUTED, "%*d", TRICK_NUMBER_WIDTH, index + 1));
    for (int place = 0; place < trick.count; place++) {
        const Seat seat = seat_after(trick.leader, place, scene->table.rules.seats);
        const Style style =
            trick.is_finished && seat == trick.winner ? style_with(STRONG, UNDERLINE) : PLAIN;
        const Play play = trick.plays[place];
        const Rect cell = column_of(scene, area, seat);
        draw_text(canvas, cell, ALIGN_RIGHT,
                  text_join("", text_of(MUTED, place == 0 ? "›" : ""),
                            text_of(style, card_label(play_last(play)).text)));
        if (play_size(play) == 2)
            draw_string(canvas, rect_row(cell, 1), ALIGN_RIGHT, style,
                        card_label(play_first(play)).text);
    }
}

/* Copies are written as one word, "KK", to be seen at a glance; but tens are not "1010". */
static Text phrase_out(Pile out, Suit suit, Exposure stakes)
{
    Text text = {0};
    for (int rank = RANK_ACE; rank >= RANK_2; rank--) {
        const Pile copy = pile_of(out.any & card_bit(CARD(suit, rank)));
        text_extend(&text, " ", phrase_ranks(copy, suit, stakes));
        text_extend(&text, rank == RANK_10 ? " " : "",
                    phrase_ranks(pile_within(copy, out.both), suit, 0));
    }
    return text;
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
                   phrase_out(out, suit_at(place), table_stakes(&scene->table)));
}

static void draw_history(const Scene *scene, Canvas *canvas, Rect area)
{
    canvas_add_hotspot(canvas, area, ACTION_TRICKS, 0);
    draw_heading(canvas, rect_take_top(&area, 1), _("Tricks"));
    draw_trick_heading(scene, canvas, rect_take_top(&area, 1));
    const Table *table = &scene->table;
    const int started = table_tricks(table) + (table_place(table) > 0);
    int first = started;
    for (int rows = area.height;
         first > scene_first_trick(scene) && trick_row_count(table, first - 1) <= rows;)
        rows -= trick_row_count(table, --first);
    for (int trick = first; trick < started; trick++)
        draw_trick_rows(scene, canvas, rect_take_top(&area, trick_row_count(table, trick)), trick);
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
    if (history_rows >= 2)
        draw_history(scene, canvas, rect_take_top(&area, history_rows));
    Page page = {canvas, area.x, area.width, area.y};
    write_still_out(&scene, &page);
}
