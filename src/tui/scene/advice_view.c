#include "tui/scene/advice_view.h"

#include "core/i18n.h"
#include "text/coach_wording.h"
#include "text/phrases.h"
#include "tui/scene/scene_view.h"

enum { WINDOW_WIDTH = 80, WIDEST_CARDS = 15, NUMBER_WIDTH = 6, WIDTH_FOR_LOSS = 64 };

void phrase_choice(Text *text, CardSet cards)
{
    if (cards == 0)
        text_add_string(text, PLAIN, _("nothing"));
    FOR_EACH_CARD (card, cards) {
        text_add_string(text, PLAIN, card == cards_lowest(cards) ? "" : " ");
        phrase_card(text, card, 0);
    }
}

Style mark_style(Mark mark)
{
    return mark == MARK_NONE         ? MUTED
           : mark == MARK_INACCURACY ? style_ink(INK_WARNING)
                                     : style_with(style_ink(INK_BAD), BOLD);
}

static Text cards_of(const Advice *advice, int rank)
{
    const CardSet cards = advice->choices[rank].cards;
    Text text = {0};
    if (advice->is_exposing)
        phrase_choice(&text, cards);
    else
        phrase_hand(&text, cards, 0, " ");
    return text;
}

static int cards_width(const Advice *advice)
{
    int width = 0;
    for (int rank = 0; rank < advice->count; rank++) {
        const Text cards = cards_of(advice, rank);
        width = max_int(width, text_width(&cards));
    }
    return min_int(width, WIDEST_CARDS);
}

static void draw_loss(Canvas *canvas, Rect cell, const Advice *advice, int rank)
{
    const Judgement judgement = advice_judge(advice, advice->choices[rank].cards);
    Text text = {0};
    if (rank == 0)
        text_add_string(&text, style_ink(INK_GOOD), _("best"));
    else
        text_add(&text, mark_style(judgement.mark), "%ld", -lround(judgement.loss));
    draw_text(canvas, cell, ALIGN_RIGHT, &text);
}

static void draw_row(Canvas *canvas, Rect row, const AdviceList *list, int rank)
{
    const bool has_room_for_loss = row.width >= WIDTH_FOR_LOSS;
    canvas_add_hotspot(canvas, row, ACTION_CLICK, CARD_SLOTS + rank);
    if (rank == list->chosen)
        draw_fill(canvas, row, style_paper(PAPER_CHOSEN), L' ');
    draw_string(canvas, rect_take_left(&row, 2), ALIGN_LEFT, STRONG,
                rank == list->chosen ? "›" : "");
    Text text = cards_of(list->advice, rank);
    draw_text(canvas, rect_take_left(&row, cards_width(list->advice)), ALIGN_LEFT, &text);
    text.count = 0;
    text_add_points(&text, (int)lround(list->advice->choices[rank].points));
    draw_text(canvas, rect_take_left(&row, NUMBER_WIDTH), ALIGN_RIGHT, &text);
    if (has_room_for_loss)
        draw_loss(canvas, rect_take_left(&row, NUMBER_WIDTH), list->advice, rank);
    rect_take_left(&row, 2);
    char reason[WORDING_SIZE];
    draw_string(canvas, row, ALIGN_LEFT, list->reasons != NULL ? PLAIN : MUTED,
                list->reasons != NULL ? reason_text(reason, list->reasons[rank], list->rules)
                                      : "…");
}

void draw_advice(Canvas *canvas, Rect area, const AdviceList *list)
{
    const int rows = min_int(area.height, list->advice->count);
    for (int row = 0; row < rows; row++)
        draw_row(canvas, rect_row(area, row), list,
                 row == rows - 1 ? max_int(row, list->chosen) : row);
}

Rect draw_coach_window(Canvas *canvas, const Scene *scene, const char *title, int rows)
{
    const Layout layout = scene_layout(scene, canvas);
    const int bottom = layout.message.y + 1;
    const int width = min_int(WINDOW_WIDTH, canvas->width);
    const int height = min_int(rows + 2, bottom - 1);
    const int middle = layout.felt.x + layout.felt.width / 2;
    const Rect frame = {clamp_int(middle - width / 2, 0, canvas->width - width), bottom - height,
                        width, height};
    draw_fill(canvas, layout.message, style_paper(PAPER_TERMINAL), L' ');
    draw_fill(canvas, rect_inset(frame, width + 8 > canvas->width ? -8 : -1, 0),
              style_paper(PAPER_TERMINAL), L' ');
    draw_frame(canvas, frame, style_ink(INK_ACCENT), FRAME_ROUND);
    Text text = {0};
    text_add(&text, STRONG, " %s ", title);
    draw_text(canvas, rect_inset(frame, 2, 0), ALIGN_CENTRE, &text);
    return rect_inset(frame, 1, 1);
}
