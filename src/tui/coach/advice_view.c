#include "tui/coach/advice_view.h"

#include "base/i18n.h"
#include "text/coach/reasons.h"
#include "text/coach/verdicts.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"

#include <math.h>
#include <string.h>

enum { WINDOW_WIDTH = 80, WIDEST_CARDS = 20, RANK_WIDTH = 24 };

Style mark_style(Mark mark)
{
    return mark == MARK_NONE         ? MUTED
           : mark == MARK_INACCURACY ? WARNING
                                     : style_with(style_ink(INK_BAD), BOLD);
}

static int cards_width(const Advice *advice)
{
    int width = 0;
    for (int rank = 0; rank < advice->count; rank++)
        width = max_int(width, text_width(phrase_choice(advice, rank)));
    return min_int(width, WIDEST_CARDS);
}

static Text figures_of(const Advice *advice, int rank)
{
    Text text = text_format(MUTED, "%s ", _("margin"));
    text_append(&text, text_points((int)lround(advice->choices[rank].points)));
    if (rank > 0)
        text_add(&text, MUTED, "  %s %.0f ± %.0f", _("loss"), advice_loss(advice, rank),
                 advice->choices[rank].error);
    return text;
}

static void draw_row(Canvas *canvas, Rect row, const AdviceList *list, int rank)
{
    const Advice *advice = list->advice;
    const Mark mark = advice_judge(advice, advice_choice(advice, rank)).mark;
    canvas_add_hotspot(canvas, row, ACTION_CLICK, CARD_SLOTS + rank);
    draw_pointer(canvas, &row, 2, rank == list->chosen);
    draw_text(canvas, rect_take_left(&row, cards_width(advice)), ALIGN_LEFT,
              phrase_choice(advice, rank));
    rect_take_left(&row, 2);
    draw_string(canvas, rect_take_left(&row, RANK_WIDTH), ALIGN_LEFT,
                rank == 0 ? style_ink(INK_GOOD) : mark_style(mark),
                phrase_rank(advice, rank).string);
    if (list->shows_figures)
        draw_text(canvas, row, ALIGN_LEFT, figures_of(advice, rank));
    else if (list->reasons != NULL)
        draw_string(canvas, row, ALIGN_LEFT, MUTED, phrase_lesson(&list->reasons[rank]).string);
}

int advice_row_after(const Advice *advice, int row, Event event)
{
    return event.action == ACTION_CLICK && event.target >= CARD_SLOTS
               ? event.target - CARD_SLOTS
               : (row + action_step(event.action) + advice->count) % advice->count;
}

void scene_point_at(Scene *scene, Pick pick)
{
    const Play play = scene->table.exposing_due ? NO_CARD : pick_play(pick);
    scene->exposing = scene->table.exposing_due ? pick : 0;
    scene->cursor = scene->table.exposing_due ? scene->cursor : play_last(play);
    scene->put_out = play_size(play) > 1 ? card_bit(play_first(play)) : 0;
}

Text cards_within(Text cards, int width)
{
    if (text_width(cards) < width)
        return cards;
    Text squeezed = {0};
    for (int at = 0; at < cards.length; at++) {
        const int end = at + (int)strcspn(cards.string + at, " ");
        text_append(&squeezed, end > at ? text_part(&cards, at, end) : text_of(PLAIN, " "));
        at = end;
    }
    return squeezed;
}

Text phrase_wait(const CoachJob *job)
{
    const Error *error = coach_job_error(job);
    return text_of(MUTED, error != NULL ? error->message : _("The coach is thinking."));
}

int reason_rows(int width)
{
    return width >= WINDOW_WIDTH ? 3 : 4;
}

/* The row that is pointed at, or for the best the one that its reason sets it against. */
static int lowest_row_named(const AdviceList *list)
{
    return list->chosen == 0 && list->reasons != NULL
               ? advice_rank(list->advice, list->reasons[0].bad)
               : list->chosen;
}

/* Both sides are told only where they fit under a row. */
static Text reason_within(Canvas *canvas, Rect area, const AdviceList *list)
{
    if (list->reasons == NULL)
        return text_of(MUTED, "…");
    const Reason *reason = &list->reasons[list->chosen];
    const Text both = list->tells_both_sides ? phrase_both_sides(reason) : NO_TEXT;
    const int rows = draw_wrapped(canvas, (Rect){.width = area.width - 4}, ALIGN_LEFT, both);
    return both.length > 0 && rows < area.height ? both : phrase_reason(reason);
}

void draw_advice(Canvas *canvas, Rect area, const AdviceList *list)
{
    const Text text = reason_within(canvas, area, list);
    const int needed = draw_wrapped(canvas, (Rect){.width = area.width - 4}, ALIGN_LEFT, text);
    const int room = max_int(1, area.height - max_int(needed, reason_rows(canvas->width) / 2));
    const int rows = min_int(room, list->advice->count);
    for (int row = 0; row < rows; row++)
        draw_row(canvas, rect_take_top(&area, 1), list,
                 row == rows - 1 && row > 0 ? max_int(row, lowest_row_named(list))
                 : row == rows - 1          ? list->chosen
                                            : row);
    draw_wrapped(canvas, rect_inset(area, 2, 0), ALIGN_LEFT, text);
}

/* The hand in one line, with the cards that are pointed at picked out. */
static Text hand_line(const Scene *scene)
{
    const Pile pointed = pile_plus(pile_of(scene->put_out),
                                   pile_of(scene->cursor != NO_CARD ? card_bit(scene->cursor) : 0));
    const Pile chosen = scene->table.exposing_due ? exposure_pile(scene->exposing) : pointed;
    Card cards[MAX_HAND_SIZE];
    const int count =
        hand_in_order(cards, scene->hands[scene->bottom], scene->seating.display->order);
    Text text = {0};
    for (int i = 0; i < count; i++) {
        const Suit suit = card_suit(cards[i]);
        if (i == 0 || suit != card_suit(cards[i - 1]))
            text_add(&text, PLAIN, "%s%s", i == 0 ? " " : "  ", suit_symbol(suit));
        const Text rank = phrase_ranks(pile_of(card_bit(cards[i])), suit, scene_stakes(scene));
        const Style picked = {INK_PLAIN, PAPER_CHOSEN, BOLD};
        const bool is_twin = i > 0 && cards[i] == cards[i - 1];
        text_extend(&text, " ",
                    cards_have(is_twin ? chosen.both : chosen.any, cards[i])
                        ? text_of(picked, rank.string)
                        : rank);
    }
    text_add_string(&text, PLAIN, count > 0 ? " " : "");
    return text;
}

Rect draw_coach_window(Canvas *canvas, const Scene *scene, const char *title, int rows)
{
    Scene shown = *scene;
    shown.has_window = true;
    draw_fill(canvas, canvas_rect(canvas), style_paper(PAPER_TERMINAL), L' ');
    scene_draw(&shown, canvas);
    canvas->hotspot_count = 0;

    const Layout layout = scene_layout(&shown, canvas);
    const int width = min_int(WINDOW_WIDTH, canvas->width);
    const int middle = layout.felt.x + layout.felt.width / 2;
    const Rect frame = {clamp_int(middle - width / 2, 0, canvas->width - width), layout.window.y,
                        width, min_int(rows + 2, layout.window.height)};
    draw_window(canvas, frame, title);
    draw_text(canvas, rect_row(rect_inset(frame, 2, 0), frame.height - 1), ALIGN_CENTRE,
              cards_within(hand_line(scene), width - 3));
    return rect_inset(frame, 1, 1);
}
