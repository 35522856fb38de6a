#include "tui/scene/picture.h"

#include "base/i18n.h"
#include "text/game/play.h"
#include "tui/widget/page.h"

enum {
    WIDEST = 176,
    PANEL_WIDTH = 26,
    WIDE_PANEL_WIDTH = PANEL_WIDTH + 6,
    PANEL_COLUMNS = 80,  /* the panel folds on a narrower terminal */
    ROOMY_COLUMNS = 116, /* from here the hand fits beside it */
    SEAT_WIDTH = 13,
    WIDEST_SEAT = 24,
    FELT_MARGIN = 6,
    PAIRS_MARGIN = 4,
    WRITTEN_HAND_ROWS = 2,
    MAX_PADDING = 2,
    SPELT_OUT_COLUMNS = 25, /* for each seat, from which the totals have whole titles */
    WINDOW_ROWS = 10,
    LEAST_WINDOW_ROWS = 7,
};

typedef struct {
    CardSize hand, trick;
    int columns;   /* that RANK_COUNT cards need to be legible */
    int back_rows; /* as in a Layout, should the hand need two rows of cards */
} Sizes;

static const Sizes SIZES[] = {
    {CARD_HUGE, CARD_HUGE, 140, 4},   {CARD_LARGE, CARD_LARGE, 96, 4},
    {CARD_LARGE, CARD_MEDIUM, 96, 4}, {CARD_MEDIUM, CARD_MEDIUM, 60, 4},
    {CARD_MEDIUM, CARD_SMALL, 60, 4}, {CARD_SMALL, CARD_SMALL, 45, 3},
    {CARD_TINY, CARD_SMALL, 60, 2},
};
/* Two cards and two edges. */
static int felt_height(CardSize size)
{
    return 2 * card_height(size) + 2;
}

static int felt_width(const Rules *rules, CardSize size)
{
    return 3 * place_width(rules, size) + (rules->decks > 1 ? PAIRS_MARGIN : FELT_MARGIN);
}

/* Where the top seat's hand lies open. */
static int open_rows(const Scene *scene, int width)
{
    return !scene->all_open ? 0 : scene->table.rules.decks > 1 && width < PANEL_COLUMNS ? 2 : 1;
}

/* A single row of cards has one more, into which a chosen card rises. */
static int hand_rows(const Scene *scene, const Layout *layout)
{
    if (layout->is_hand_written)
        return WRITTEN_HAND_ROWS;
    return card_height(layout->hand_size) +
           (layout->back_rows > 0 ? layout->back_rows : !scene->all_open);
}

/* Besides those and the felt: a row for each of two seats, and the message. */
static int rows_needed(const Scene *scene, const Layout *layout, int width)
{
    return open_rows(scene, width) + hand_rows(scene, layout) + felt_height(layout->trick_size) + 3;
}

/* Gives the layout the largest cards that fit, and returns the columns that its hand needs. */
static int choose_sizes(Layout *layout, const Scene *scene, Rect stage, int table_width)
{
    const Rules *rules = &scene->table.rules;
    for (const Sizes *sizes = SIZES; sizes < SIZES + COUNT_OF(SIZES); sizes++) {
        const int in_one_row =
            sizes->columns * max_int(rules_hand_size(rules), RANK_COUNT) / RANK_COUNT;
        const bool has_two_rows = rules->decks > 1 && in_one_row > stage.width;
        const int columns = has_two_rows ? sizes->columns : in_one_row;
        *layout = (Layout){.trick_size = sizes->trick,
                           .hand_size = sizes->hand,
                           .back_rows = has_two_rows ? sizes->back_rows : 0};
        if (rows_needed(scene, layout, stage.width) <= stage.height && columns <= stage.width &&
            felt_width(rules, sizes->trick) + 2 * SEAT_WIDTH <= table_width)
            return has_two_rows ? columns * 3 / 2 : columns;
    }
    layout->is_hand_written = true;
    return stage.width;
}

static Rect place_felt(const Rules *rules, Rect table, CardSize size, int padding)
{
    const int least = felt_width(rules, size);
    const int spare = table.width - least - 2 * WIDEST_SEAT;
    const int extra = clamp_int(max_int(spare, (table.width - least - 2 * SEAT_WIDTH) / 5), 0,
                                card_width(size) * 2);
    return rect_centred(table, least + extra / 2 * 2, felt_height(size) + 2 * padding);
}

static Layout layout_with_hand(const Scene *scene, const Canvas *canvas)
{
    const Rules *rules = &scene->table.rules;
    Rect stage = rect_inset(canvas_rect(canvas), 0, 1);
    rect_take_top(&stage, scene->leaves_a_row);
    stage = rect_centred(stage, WIDEST, stage.height);
    const bool roomy = stage.width >= ROOMY_COLUMNS;
    /* Four long hands that lie open need the panel's columns. */
    const bool panel_fits =
        scene->all_open && rules->decks > 1 ? roomy : stage.width >= PANEL_COLUMNS;
    const int panel_width = panel_fits == scene->panel_toggled ? 0
                            : roomy                            ? WIDE_PANEL_WIDTH
                                    : PANEL_WIDTH + (rules->seats == MAX_SEATS);
    Layout layout;
    const int hand_columns =
        choose_sizes(&layout, scene, stage, stage.width - (panel_fits ? panel_width : 0));

    /* Spare rows go to gaps and to the felt, and the rest above and below. */
    const int needed = rows_needed(scene, &layout, stage.width);
    const int spare = stage.height - needed;
    const int padding = clamp_int((spare - 3) / 2, 0, MAX_PADDING);
    const int gaps = min_int(spare - 2 * padding, 5);
    const int top_rows = open_rows(scene, stage.width);
    stage = rect_centred(stage, stage.width, needed + 2 * padding + gaps);

    const bool beside_hand = stage.width - panel_width >= hand_columns + 16;
    if (beside_hand && panel_fits)
        layout.panel = rect_take_right(&stage, panel_width);
    rect_take_bottom(&stage, gaps >= 3);
    layout.hand = rect_take_bottom(&stage, hand_rows(scene, &layout));
    layout.message = rect_inset(rect_take_bottom(&stage, 1), 1, 0);
    layout.table = stage;
    if (!beside_hand || !panel_fits)
        layout.panel = rect_take_right(panel_fits ? &layout.table : &stage, panel_width);
    Rect round_felt = layout.table;
    rect_take_top(&round_felt, top_rows);
    layout.felt = place_felt(rules, round_felt, layout.trick_size, padding);
    return layout;
}

/* The table and the panel stay as they are if that leaves the window its rows, and otherwise move
 * up and shrink. A panel that lay over the table would hide the trick, and is folded. */
static void make_room_for_window(Layout *layout, const Rules *rules, const Canvas *canvas)
{
    Rect *table = &layout->table;
    const int bottom = canvas->height - 1;
    const bool is_panel_beside = layout->panel.x >= table->x + table->width;
    if (bottom - table->y - table->height < WINDOW_ROWS) {
        table->y = 1;
        table->height = max_int(bottom - WINDOW_ROWS - 1, felt_height(CARD_SMALL) + 2);
        while (felt_height(layout->trick_size) + 2 > table->height)
            layout->trick_size--;
        layout->felt = place_felt(rules, *table, layout->trick_size, 0);
    }
    const int top = min_int(table->y + table->height, bottom - LEAST_WINDOW_ROWS);
    layout->window = (Rect){0, top, canvas->width, bottom - top};
    layout->panel = (Rect){layout->panel.x, table->y, is_panel_beside ? layout->panel.width : 0,
                           top - table->y};
    layout->message = layout->hand = (Rect){0};
}

Layout scene_layout(const Scene *scene, const Canvas *canvas)
{
    Layout layout = layout_with_hand(scene, canvas);
    if (scene->has_window)
        make_room_for_window(&layout, &scene->table.rules, canvas);
    return layout;
}

static Text phrase_game(const Scene *scene)
{
    if (scene->caption.length > 0)
        return scene->caption;
    return scene->game_total > 0
               ? text_format(PLAIN, _("game %zu of %zu"), scene->game_number, scene->game_total)
               : text_format(PLAIN, _("game %zu"), scene->game_number);
}

static void draw_header(const Scene *scene, Canvas *canvas)
{
    const Table *table = &scene->table;
    const bool between_tricks = scene->shows_last_trick && scene->cursor == NO_CARD;
    const int tricks = table_tricks(table) + !(between_tricks || table_is_over(table));
    const Text totals =
        scene->caption.length > 0
            ? NO_TEXT
            : phrase_totals(&scene->seating, &table->rules, scene->standing.side_totals,
                            canvas->width < SPELT_OUT_COLUMNS * table->rules.seats, "  ");
    const Text seed = text_format(MUTED, _("seed %llu"), (unsigned long long)scene->seed);
    const int room = canvas->width - text_width(totals) - 4;
    Text left = text_format(PLAIN, _("trick %d"), tricks);
    const bool has_game =
        scene->caption.length > 0 || text_width(phrase_game(scene)) + text_width(left) < room;
    if (has_game)
        left = text_join("  ", phrase_game(scene), left);
    if (has_game && string_width(_("Gongzhu")) + 3 + text_width(left) <= room)
        left = text_join("   ", text_of(ACCENT, _("Gongzhu")), left);
    if (scene->has_seed && text_width(left) + 2 + text_width(seed) <= room)
        text_extend(&left, "  ", seed);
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

/* It gives way to a seat's lines. */
static void draw_panel_handle(Canvas *canvas, const Layout *layout)
{
    Text handle = text_of(ACCENT, action_key_name(ACTION_PANEL));
    text_add(&handle, MUTED, " %s ", _("panel"));
    const Rect row =
        rect_row(layout->table, layout->felt.y - layout->table.y + layout->felt.height - 1);
    for (int x = row.x + row.width - text_width(handle) - 1; x < row.x + row.width; x++)
        if (canvas_cell(canvas, x, row.y)->character != L' ')
            return;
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
    draw_seats(scene, canvas, &layout);
    if (layout.panel.width == 0 && !scene->has_window)
        draw_panel_handle(canvas, &layout);
    if (layout.panel.width > 0)
        draw_panel(scene, canvas, &layout);
    if (scene->has_window)
        return;
    draw_message(scene, canvas, &layout);
    draw_hand(scene, canvas, &layout);
}
