#include "tui/scene/scene_view.h"

#include "base/i18n.h"
#include "text/game/play.h"
#include "tui/widget/page.h"

static void add_if_room(Text *text, const Text *more, int width)
{
    if (text_width(*text) + text_width(*more) <= width)
        text_append(text, *more);
}

static void draw_header(const Scene *scene, Canvas *canvas)
{
    const Table *table = &scene->table;
    const bool between_tricks = scene->shows_last_trick && scene->cursor == NO_CARD;
    const int tricks = table_tricks(table) + !(between_tricks || table_is_over(table));
    Text totals = {0};
    Text place = {0};
    Text left = {0};
    if (scene->caption == NULL)
        text_append(&totals, phrase_totals(&scene->seating, &table->rules,
                                           scene->standing.side_totals, canvas->width < 100, "  "));
    if (scene->caption != NULL)
        text_add_string(&place, PLAIN, scene->caption);
    else if (scene->game_total > 0)
        text_add(&place, PLAIN, _("game %zu of %zu"), scene->game_number, scene->game_total);
    else
        text_add(&place, PLAIN, _("game %zu"), scene->game_number);
    text_extend(&place, "  ", text_format(PLAIN, _("trick %d"), tricks));
    Text seed = text_of(MUTED, "  ");
    text_add(&seed, MUTED, _("seed %llu"), (unsigned long long)scene->seed);

    const int room = canvas->width - text_width(totals) - 4;
    if (string_width(_("Gongzhu")) + 3 + text_width(place) <= room)
        text_add(&left, ACCENT, "%s   ", _("Gongzhu"));
    text_append(&left, place);
    if (scene->has_seed)
        add_if_room(&left, &seed, room);
    draw_title_bar(canvas, left, totals);
    canvas_add_hotspot(canvas, rect_row(canvas_rect(canvas), 0), ACTION_SCORES, 0);
}

static void draw_alarm(const Scene *scene, Canvas *canvas)
{
    const Rect bar = rect_row(canvas_rect(canvas), 0);
    draw_fill(canvas, bar, style_paper(PAPER_ALARM), L' ');
    draw_text(canvas, rect_inset(bar, 1, 0), ALIGN_LEFT, scene->alarm);
}

/* A message is centred under the felt. One too long for that takes the whole width, and then the
 * rows above. */
static void draw_message(const Scene *scene, Canvas *canvas, const Layout *layout)
{
    Rect area = layout->message;
    if (text_width(scene->message) <= layout->table.width - 2)
        area = (Rect){layout->table.x, area.y, layout->table.width, 1};
    area.height = 0;
    area.height = max_int(1, draw_wrapped(canvas, area, ALIGN_CENTRE, scene->message));
    area.y -= area.height - 1;
    draw_fill(canvas, area, style_paper(PAPER_TERMINAL), L' ');
    draw_wrapped(canvas, area, ALIGN_CENTRE, scene->message);
}

static void draw_panel_handle(Canvas *canvas, const Layout *layout)
{
    Text handle = text_of(ACCENT, action_key_name(ACTION_PANEL));
    text_add(&handle, MUTED, " %s ", _("panel"));
    const Rect row =
        rect_row(layout->table, layout->felt.y - layout->table.y + layout->felt.height - 1);
    canvas_add_hotspot(canvas, draw_text(canvas, row, ALIGN_RIGHT, handle), ACTION_PANEL, 0);
}

void scene_draw(const Scene *scene, Canvas *canvas)
{
    const Layout layout = scene_layout(scene, canvas);
    if (scene->alarm.length > 0)
        draw_alarm(scene, canvas);
    else
        draw_header(scene, canvas);
    draw_felt(scene, canvas, &layout);
    if (layout.panel.width == 0 && !scene->has_window)
        draw_panel_handle(canvas, &layout);
    draw_seats(scene, canvas, &layout);
    if (layout.panel.width > 0)
        draw_panel(scene, canvas, &layout);
    if (scene->has_window)
        return;
    draw_message(scene, canvas, &layout);
    draw_hand(scene, canvas, &layout);
}
