#include "tui/pad/pad_view.h"

#include "base/i18n.h"
#include "text/game/pad.h"
#include "text/game/play.h"
#include "tui/widget/page.h"

#include <string.h>

enum {
    PAD_WIDTH = 76,
    NUMBER_WIDTH = 7,
    BOTH_WIDTH = 11, /* a narrower column leaves out the running total */
    OWNER_SHARE = 5, /* of a row, the owner has one part in this many */
    OUTLOOK_ROWS = 2,
};

void draw_pad_pile(Canvas *canvas, Rect row, Text owner, Text cards, Text sum)
{
    const char *last_space = strrchr(sum.string, ' ');
    draw_text(canvas, rect_take_left(&row, row.width / OWNER_SHARE), ALIGN_LEFT, owner);
    rect_take_left(&row, 1);
    if (text_width(cards) + 2 + text_width(sum) > row.width && last_space != NULL)
        sum = text_part(&sum, (int)(last_space + 1 - sum.string), sum.length); /* its result */
    row.width -= draw_text(canvas, row, ALIGN_RIGHT, sum).width + 1;
    draw_text(canvas, row, ALIGN_LEFT, cards);
}

/* A side's column, as the place of its score and beside that the place of its running total. */
typedef struct {
    Rect whole, score, total;
} Column;

static Column column_of(const Pad *pad, Rect row, Seat side)
{
    const int width = (row.width - NUMBER_WIDTH) / side_count(&pad->rules);
    Rect cell = {row.x + NUMBER_WIDTH + side * width + 1, row.y, width - 1, 1};
    Column column = {.whole = cell};
    column.score =
        rect_take_left(&cell, cell.width < BOTH_WIDTH ? cell.width * 3 / 4 : cell.width / 2);
    column.total = (Rect){
        cell.x, cell.y, column.whole.width < BOTH_WIDTH ? 0 : min_int(cell.width, NUMBER_WIDTH), 1};
    return column;
}

static void draw_names(const Pad *pad, Canvas *canvas, Rect row)
{
    draw_string(canvas, row, ALIGN_LEFT, MUTED, _("Game"));
    FOR_EACH_SEAT (side, side_count(&pad->rules)) {
        const Rect whole = column_of(pad, row, side).whole;
        draw_emphasis(canvas, draw_text(canvas, whole, ALIGN_CENTRE, phrase_pad_side(pad, side)),
                      BOLD);
    }
}

static void draw_game(const Pad *pad, Canvas *canvas, Rect row, int index, bool is_chosen)
{
    const Standing scores = pad_game_scores(&pad->games[index], &pad->rules);
    const Standing standing = pad_standing_after(pad, index + 1);
    if (is_chosen)
        draw_fill(canvas, row, style_paper(PAPER_CHOSEN), L' ');
    canvas_add_hotspot(canvas, row, ACTION_CLICK, index);
    draw_text(canvas, row, ALIGN_LEFT,
              text_format(is_chosen ? ACCENT : MUTED, "%s%3d%s", is_chosen ? "›" : " ", index + 1,
                          pad_is_played(pad->games[index].kind) ? "" : "*"));
    FOR_EACH_SEAT (side, side_count(&pad->rules)) {
        const Column column = column_of(pad, row, side);
        const int total = standing.side_totals[side];
        draw_text(canvas, column.score, ALIGN_RIGHT, text_points(scores.side_totals[side]));
        draw_string(canvas, column.total, ALIGN_RIGHT, MUTED, text_points(total).string);
    }
}

static void draw_totals(const Pad *pad, Canvas *canvas, Rect row)
{
    const Standing standing = pad_standing(pad);
    draw_string(canvas, row, ALIGN_LEFT, STRONG, _("Total"));
    FOR_EACH_SEAT (side, side_count(&pad->rules)) {
        const Column column = column_of(pad, row, side);
        const Rect both = {column.score.x, row.y, column.score.width + column.total.width, 1};
        draw_text(canvas, both, ALIGN_RIGHT, text_points(standing.side_totals[side]));
    }
}

static void draw_games(PadView *view, const Pad *pad, Canvas *canvas, Rect *area, int room)
{
    const int shown = min_int(pad->game_count, room);
    view->top = clamp_int(view->top, view->chosen - shown + 1, view->chosen);
    view->top = clamp_int(view->top, 0, pad->game_count - shown);
    draw_scroll_marks(canvas, (Rect){area->x + area->width, area->y, 1, shown}, view->top > 0,
                      view->top + shown < pad->game_count);
    for (int index = view->top; index < view->top + shown; index++)
        draw_game(pad, canvas, rect_take_top(area, 1), index, index == view->chosen);
}

static void draw_sums(const Pad *pad, int index, Canvas *canvas, Rect *area)
{
    const PadGame *game = &pad->games[index];
    draw_heading(canvas, rect_take_top(area, 1), phrase_pad_row(game->kind, index).string);
    if (game->kind != PAD_CARDS) {
        FOR_EACH_SEAT (seat, pad->rules.seats)
            draw_pad_pile(canvas, rect_take_top(area, 1), text_of(PLAIN, pad->names[seat]), NO_TEXT,
                          phrase_pad_sum(pad, game, seat));
        return;
    }
    if (pad->rules.exposing)
        draw_pad_pile(canvas, rect_take_top(area, 1), text_of(MUTED, _("Exposed:")),
                      phrase_pad_exposure(pad, game), NO_TEXT);
    FOR_EACH_SEAT (seat, score_pile_count(&pad->rules)) {
        const Pile pile = score_pile(&pad->rules, game->taken, seat);
        draw_pad_pile(canvas, rect_take_top(area, 1), phrase_pad_pile_owner(pad, seat),
                      pile.any != 0 ? phrase_scoring_cards(pile, 0) : text_of(MUTED, _("none")),
                      phrase_pad_sum(pad, game, seat));
    }
}

void pad_view_draw(PadView *view, const Pad *pad, Canvas *canvas, Rect area)
{
    area = rect_centred(rect_inset(area, 1, 0), PAD_WIDTH, area.height);
    rect_take_top(&area, 1);
    draw_names(pad, canvas, rect_take_top(&area, 1));
    const int sum_rows =
        1 + max_int(pad->rules.exposing + score_pile_count(&pad->rules), pad->rules.seats);
    const int below = 2 + 1 + sum_rows + 1 + OUTLOOK_ROWS; /* the totals, and two gaps */
    draw_games(view, pad, canvas, &area, area.height - below);
    draw_fill(canvas, rect_take_top(&area, 1), MUTED, L'─');
    draw_totals(pad, canvas, rect_take_top(&area, 1));
    rect_take_top(&area, 1);
    if (pad->game_count > 0)
        draw_sums(pad, view->chosen, canvas, &area);
    else
        draw_string(canvas, rect_take_top(&area, 1), ALIGN_CENTRE, MUTED,
                    _("When a game has been played, press Enter."));
    rect_take_top(&area, 1);
    draw_wrapped(canvas, area, ALIGN_CENTRE, phrase_pad_outlook(pad));
}
