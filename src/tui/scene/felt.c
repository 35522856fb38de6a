/* The felt in the middle of a Scene, and the trick on it. */
#include "base/i18n.h"
#include "tui/scene/picture.h"

static void draw_cloth(Canvas *canvas, Rect felt)
{
    const Style edge = style_ink(INK_FELT);
    if (!canvas->look.tinted) {
        draw_frame(canvas, felt, edge, FRAME_ROUND);
        return;
    }
    draw_fill(canvas, rect_inset(felt, 0, 1), style_paper(PAPER_FELT), L' ');
    for (int bottom = 0; bottom <= 1; bottom++) {
        const Rect row = rect_row(felt, bottom * (felt.height - 1));
        if (canvas->look.shaded)
            draw_fill(canvas, rect_inset(row, 1, 0), edge, bottom ? L'▀' : L'▄');
        draw_fill(canvas, rect_inset(row, 3, 0), style_paper(PAPER_FELT), L' ');
    }
}

/* Where the play of the seat on this side lies. Three make a triangle, and five have two at the
 * top. */
static Rect place_of(const Layout *layout, const Rules *rules, Side side)
{
    const int width = place_width(rules, layout->trick_size);
    const int height = card_height(layout->trick_size);
    const int reach = width + max_int(1, (layout->felt.width - 3 * width) / 6);
    const int middle = layout->felt.y + layout->felt.height / 2;
    const bool is_beside = side == SIDE_LEFT || side == SIDE_RIGHT;
    Rect place = rect_centred(layout->felt, width, height);
    place.x += side_across(side) * (is_beside ? reach : reach * 2 / 3);
    if (!is_beside)
        place.y = side == SIDE_BOTTOM ? middle : middle - height;
    else if (rules->seats != USUAL_SEATS)
        place.y = rules->seats == MAX_SEATS ? middle : middle - height + 1;
    return place;
}

static Rect moved(Rect from, Rect to, int steps)
{
    from.x += (to.x - from.x) * steps / MOTION_STEPS;
    from.y += (to.y - from.y) * steps / MOTION_STEPS;
    return from;
}

/* Just off the felt, in front of the seat. */
static Rect beyond(Rect place, Side side)
{
    place.x += side_across(side) * place.width;
    place.y += side == SIDE_TOP ? -place.height : side == SIDE_BOTTOM ? place.height : 0;
    return place;
}

static void draw_ply(const Scene *scene, Canvas *canvas, const Layout *layout, int ply)
{
    const Table *table = &scene->table;
    const Seat seat = table_player_at(table, ply);
    const Side side = seating_side(&scene->seating, scene->bottom, seat);
    const Side takers_side = seating_side(&scene->seating, scene->bottom, table->winner);
    Rect place = place_of(layout, &table->rules, side);
    if (ply == table->ply - 1)
        place = moved(place, beyond(place, side), scene->arriving);
    place = moved(place, place_of(layout, &table->rules, takers_side), scene->leaving);
    draw_play(canvas, place, table->plays[ply],
              (CardFace){.size = layout->trick_size,
                         .highlighted = seat == table->winner,
                         .on_felt = true,
                         .rules = &table->rules,
                         .exposed = scene_stakes(scene)});
}

/* It keeps its frame, since it is not played yet, and leaves room for the second. */
static void draw_put_out(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    const Rect place = place_of(layout, &scene->table.rules, SIDE_BOTTOM);
    const CardFace face = {cards_lowest(scene->put_out), layout->trick_size,
                           .rules = &scene->table.rules, .exposed = scene_stakes(scene)};
    canvas_add_hotspot(canvas, draw_card(canvas, place.x, place.y, &face), ACTION_UNDO, 0);
}

static void draw_exposing_notice(Canvas *canvas, const Layout *layout, const Rules *rules)
{
    const char *task = rules->selling
                           ? _("Raise the cards that you want to sell, if any. Then press Enter.")
                       : layout->back_rows > 0
                           ? _("Mark the cards that you want to show, if any. Then press Enter.")
                           : _("Raise the cards that you want to show, if any. Then press Enter.");
    draw_centred(canvas, rect_inset(layout->felt, 3, 1),
                 text_join("\n", text_of(ACCENT, rules->selling ? _("Selling") : _("Exposing")),
                           text_of(PLAIN, task)));
}

void draw_felt(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    const Table *table = &scene->table;
    draw_cloth(canvas, layout->felt);
    if (table->exposing_due && scene->cursor != NO_CARD && !scene->has_window)
        draw_exposing_notice(canvas, layout, &table->rules);
    canvas->clip = rect_inset(layout->felt, 1, 1);
    const bool shows_last =
        scene->shows_last_trick && table_place(table) == 0 && table->ply > 0 && scene->put_out == 0;
    const int first = table_first_ply(table, table_tricks(table) - shows_last);
    /* The winning card comes last, so that the others slide under it. */
    for (int winning = 0; winning <= 1; winning++)
        for (int ply = first; ply < table->ply; ply++)
            if ((table_player_at(table, ply) == table->winner) == winning)
                draw_ply(scene, canvas, layout, ply);
    if (scene->put_out != 0)
        draw_put_out(scene, canvas, layout);
    canvas->clip = canvas_rect(canvas);
}
