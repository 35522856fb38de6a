#include "tui/scene/advice_view.h"

#include "core/i18n.h"
#include "text/phrases.h"
#include "text/reason_wording.h"
#include "tui/scene/scene_view.h"

#include <math.h>

enum { WINDOW_WIDTH = 80, WIDEST_CARDS = 15, RANK_WIDTH = 24 };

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

static Text figures_of(const Advice *advice, int rank)
{
    Text text = {0};
    text_add(&text, MUTED, "%s ", _("margin"));
    text_add_points(&text, (int)lround(advice->choices[rank].points));
    if (rank > 0)
        text_add(&text, MUTED, "  %s %.0f ± %.0f", _("loss"), advice_loss(advice, rank),
                 advice->choices[rank].error);
    return text;
}

static void draw_row(Canvas *canvas, Rect row, const AdviceList *list, int rank)
{
    const Advice *advice = list->advice;
    const Mark mark = advice_judge(advice, advice->choices[rank].cards).mark;
    char words[REASON_SIZE];
    canvas_add_hotspot(canvas, row, ACTION_CLICK, CARD_SLOTS + rank);
    if (rank == list->chosen)
        draw_fill(canvas, row, style_paper(PAPER_CHOSEN), L' ');
    draw_string(canvas, rect_take_left(&row, 2), ALIGN_LEFT, STRONG,
                rank == list->chosen ? "›" : "");
    Text text = cards_of(advice, rank);
    draw_text(canvas, rect_take_left(&row, cards_width(advice)), ALIGN_LEFT, &text);
    rect_take_left(&row, 2);
    draw_string(canvas, rect_take_left(&row, RANK_WIDTH), ALIGN_LEFT,
                rank == 0 ? style_ink(INK_GOOD) : mark_style(mark), rank_text(words, advice, rank));
    if (list->shows_figures) {
        text = figures_of(advice, rank);
        draw_text(canvas, row, ALIGN_LEFT, &text);
    } else if (list->reasons != NULL) {
        draw_string(canvas, row, ALIGN_LEFT, MUTED, reason_label(&list->reasons[rank]));
    }
}

int reason_rows(int width)
{
    return width >= WINDOW_WIDTH ? 3 : 4;
}

void draw_advice(Canvas *canvas, Rect area, const AdviceList *list)
{
    char reason[REASON_SIZE];
    Text text = {0};
    if (list->reasons != NULL)
        text_add_string(&text, PLAIN, reason_text(reason, &list->reasons[list->chosen]));
    else
        text_add_string(&text, MUTED, "…");
    const int room = max_int(1, area.height - reason_rows(canvas->width));
    const int rows = min_int(room, list->advice->count);
    for (int row = 0; row < rows; row++)
        draw_row(canvas, rect_take_top(&area, 1), list,
                 row == rows - 1 ? max_int(row, list->chosen) : row);
    draw_wrapped(canvas, rect_inset(area, 2, 0), ALIGN_LEFT, &text);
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
