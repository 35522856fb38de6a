#include "tui/screen/review_view.h"

#include "base/i18n.h"
#include "text/coach/verdicts.h"
#include "text/game/play.h"
#include "tui/scene/advice_view.h"
#include "tui/scene/scene_view.h"
#include "tui/widget/chart.h"
#include "tui/widget/page.h"

#include <stdio.h>

enum {
    WIDEST = 110,
    WIDEST_STEP = 7,
    STEP_FOR_CARDS = 4,
    MOST_CHART_ROWS = 17,
    LABEL_WIDTH = 8,
    PROGRESS_WIDTH = 13,
    TITLE_SIZE = 128,
    WINDOW_CHOICES = 3,
};

static const ReviewTurn *turn_of(const ReviewScreen *screen)
{
    return &screen->review.turns[screen->cursor];
}

static bool is_judged(const ReviewScreen *screen)
{
    return screen->cursor < screen->review.judged;
}

static Rect draw_title(const ReviewScreen *screen, Canvas *canvas)
{
    const Seating *seating = &screen->scene.seating;
    const Review *review = &screen->review;
    Text right = {0};
    Text left = text_format(ACCENT, "%s   ", _("Review"));
    text_add(&left, PLAIN, _("game %zu"), record_game_number(screen->record, screen->game));
    text_add(&left, STRONG, "  %s", seat_title(seating, screen->seat));
    text_add(&left, MUTED, "  %s", seating->names[screen->seat]);
    if (screen->error == NULL && !review_is_done(review)) {
        text_add(&right, MUTED, "%s ", _("analysing"));
        text_append(&right, phrase_meter((double)review->judged / review->count, PROGRESS_WIDTH));
    } else if (screen->error == NULL && screen->has_par) {
        text_append(&right, phrase_job_par(&screen->grade_job, screen->base.ui->shows_figures));
    }
    return draw_title_bar(canvas, left, right);
}

static Bar bar_of(double points, double shadow)
{
    return (Bar){points, shadow, style_ink(points >= 0 ? INK_GOOD : INK_BAD)};
}

/* A bar for each turn, and one for the result. */
static Chart chart_of(const ReviewScreen *screen, int width)
{
    const Review *review = &screen->review;
    Chart chart = {.has_sign = true};
    for (; chart.count < review->count; chart.count++) {
        const Judgement *judgement = &review->turns[chart.count].judgement;
        chart.bars[chart.count] =
            bar_of(chart.count < review->judged ? judgement->expected : (double)NAN,
                   judgement->mark != MARK_NONE ? judgement->loss : 0);
    }
    chart.bars[screen->cursor].style = style_ink(INK_ACCENT);
    if (table_is_over(&review->game.table))
        chart.bars[chart.count++] = bar_of(table_goal(&review->game.table, screen->seat), 0);
    chart.step = min_int((width - CHART_SCALE_WIDTH + 1) / max_int(chart.count, 1), WIDEST_STEP);
    return chart;
}

/* Under a bar: the card, or where that does not fit the trick's number, and the mark. */
static void draw_labels(const ReviewScreen *screen, Canvas *canvas, Rect column, int index)
{
    const ReviewTurn *turn = &screen->review.turns[index];
    const Mark mark = turn->judgement.mark;
    Text text = {0};
    if (index == screen->cursor)
        draw_fill(canvas, column, style_paper(PAPER_CHOSEN), L' ');
    if (turn->ply == PLY_BEFORE_EXPOSING)
        text_add_string(&text, WARNING, "*");
    else if (column.width + 1 >= STEP_FOR_CARDS)
        text_append(&text, phrase_card(cards_lowest(turn->chosen), 0));
    else
        text_add(&text, PLAIN, "%d", turn->ply / SEAT_COUNT + 1);
    draw_text(canvas, column, ALIGN_CENTRE, text);
    draw_string(canvas, rect_row(column, 1), ALIGN_CENTRE, mark_style(mark),
                mark == MARK_NONE && index == screen->cursor ? "↑" : mark_symbol(mark));
}

static void draw_graph(const ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const Chart chart = chart_of(screen, area.width);
    const Rect whole = area;
    const Rect labels = rect_take_bottom(&area, 2);
    draw_chart(canvas, area, &chart);
    for (int i = 0; i < screen->review.count; i++) {
        draw_labels(screen, canvas, chart_column(&chart, labels, i), i);
        canvas_add_hotspot(canvas, chart_column(&chart, whole, i), ACTION_CLICK, i);
    }
    if (chart.count > screen->review.count) {
        Rect column = chart_column(&chart, labels, screen->review.count);
        column.width = max_int(column.width, labels.x + labels.width - column.x);
        draw_string(canvas, column, ALIGN_LEFT, MUTED, _("end"));
    }
}

static void phrase_judgement(Text *text, const ReviewTurn *turn)
{
    const Judgement *judgement = &turn->judgement;
    if (!turn->is_decision) {
        text_add_string(text, MUTED, _("The only legal card."));
    } else if (judgement->loss < 0.5) {
        text_add_string(text, style_ink(INK_GOOD), _("Nothing was better."));
    } else {
        text_add_string(text, judgement->mark != MARK_NONE ? mark_style(judgement->mark) : PLAIN,
                        phrase_loss(judgement).string);
        text_add(text, PLAIN, " %s ", _("Best:"));
        text_append(text, phrase_choice(judgement->best, turn->advice.is_selling));
    }
}

static Text verdict_of(const ReviewScreen *screen)
{
    Text text = {0};
    if (screen->note != NULL) {
        text_add_string(&text, ACCENT, screen->note);
        return text;
    }
    text_append(&text,
                phrase_choice(turn_of(screen)->chosen, table_is_selling(&screen->scene.table)));
    text_add_string(&text, PLAIN, "  ");
    if (is_judged(screen))
        phrase_judgement(&text, turn_of(screen));
    return text;
}

static void draw_choices(const ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const ReviewTurn *turn = turn_of(screen);
    if (!is_judged(screen))
        return;
    const AdviceList list = {&turn->advice, advice_job_reasons(&screen->advice_job),
                             advice_rank(&turn->advice, turn->chosen),
                             screen->base.ui->shows_figures};
    draw_advice(canvas, area, &list);
}

static const char *turn_title(char out[TITLE_SIZE], const ReviewTurn *turn)
{
    if (turn->ply == PLY_BEFORE_EXPOSING)
        return _("Exposing");
    snprintf(out, TITLE_SIZE, _("Trick %d"), turn->ply / SEAT_COUNT + 1);
    return out;
}

static void draw_entry(Canvas *canvas, Rect row, const char *label, const Text *text)
{
    draw_string(canvas, rect_take_left(&row, LABEL_WIDTH), ALIGN_LEFT, MUTED, label);
    draw_text(canvas, row, ALIGN_LEFT, *text);
}

static void draw_turn(const ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const Scene *scene = &screen->scene;
    const Table *table = &scene->table;
    char title[TITLE_SIZE];
    draw_heading(canvas, rect_take_top(&area, 1), turn_title(title, turn_of(screen)));
    Text text = phrase_hand(pile_of(scene->hands[screen->seat]), scene_stakes(scene), "  ");
    draw_entry(canvas, rect_take_top(&area, 1), _("Hand"), &text);
    text = NO_TEXT;
    text_append(&text, phrase_trick_so_far(&scene->seating, table));
    if (text.length == 0)
        text_add_string(&text, MUTED, _("no card yet"));
    draw_entry(canvas, rect_take_top(&area, 1), _("Table"), &text);
    text = verdict_of(screen);
    draw_entry(canvas, rect_take_top(&area, 1), table->exposing_due ? _("Exposed") : _("Played"),
               &text);
    rect_take_top(&area, area.height > turn_of(screen)->advice.count + reason_rows(canvas->width));
    draw_choices(screen, canvas, area);
}

static void draw_summary(const ReviewScreen *screen, Canvas *canvas, Rect row)
{
    const Grade grade = review_grade(&screen->review, screen->seat);
    Text text = {0};
    if (review_is_done(&screen->review)) {
        text_append(&text, phrase_grade(&grade));
    }
    if (review_is_done(&screen->review) && screen->base.ui->shows_figures)
        text_add(&text, MUTED, _("  loss %s a decision"), phrase_mean_loss(&grade).string);
    row.width -= draw_text(canvas, row, ALIGN_RIGHT, text).width + 1;
    text = NO_TEXT;
    text_add_string(&text, ACCENT,
                    screen->base.ui->shows_figures ? _("Expected margin") : _("How you stood"));
    if (text_width(text) <= row.width)
        draw_text(canvas, row, ALIGN_LEFT, text);
    text_add(&text, MUTED, "  ░ %s ", _("lost"));
    if (text_width(text) <= row.width && grade.marks[MARK_NONE] < grade.decisions)
        draw_text(canvas, row, ALIGN_LEFT, text);
}

static void draw_at_table(const ReviewScreen *screen, Canvas *canvas)
{
    char title[TITLE_SIZE];
    const Text verdict = verdict_of(screen);
    const int choices = min_int(turn_of(screen)->advice.count, WINDOW_CHOICES);
    Rect inside = draw_coach_window(canvas, &screen->scene, turn_title(title, turn_of(screen)),
                                    1 + choices + reason_rows(canvas->width));
    draw_text(canvas, rect_inset(rect_take_top(&inside, 1), 2, 0), ALIGN_LEFT, verdict);
    draw_choices(screen, canvas, inside);
}

void review_draw(void *context, Canvas *canvas)
{
    const ReviewScreen *screen = context;
    if (screen->error == NULL && screen->shows_table) {
        draw_at_table(screen, canvas);
        return;
    }
    Rect body = rect_inset(draw_title(screen, canvas), 1, 0);
    body = rect_centred(body, WIDEST, body.height);
    if (screen->error != NULL) {
        draw_wrapped(canvas, rect_centred(body, MIN_COLUMNS - 6, 5), ALIGN_CENTRE,
                     text_format(PLAIN, _("No review: %s."), screen->error->message));
        return;
    }
    if (table_is_over(&screen->review.game.table) &&
        par_needs_stand_in(&screen->record->match.rules, screen->record->players, screen->seat))
        draw_string(canvas, rect_take_top(&body, 1), ALIGN_RIGHT, MUTED, stand_in_text());
    draw_summary(screen, canvas, rect_take_top(&body, 1));
    draw_graph(screen, canvas, rect_take_top(&body, min_int(body.height * 2 / 5, MOST_CHART_ROWS)));
    draw_turn(screen, canvas, body);
}
