/* The coach's review of a seat: the graph of its game, and under it one turn. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "session/peeking.h"
#include "text/coach/verdicts.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/coach/advice_view.h"
#include "tui/coach/windows.h"
#include "tui/scene/picture.h"
#include "tui/scene/scene.h"
#include "tui/screen/match_routes.h"
#include "tui/screen/screen.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/chart.h"
#include "tui/widget/page.h"

#include <string.h>

/* The job judges a copy of the review, and its progress is the number of turns judged. */
typedef struct {
    CoachJob job;
    Review review;
} Judging;

typedef struct {
    Screen base;
    Home home;
    const JobSetup *jobs;
    const bool *shows_figures;
    const Record *record;
    size_t game;
    Seat seat;
    Review review; /* of that seat, as far as the screen has heard */
    Judging judging;
    GradeJob grade_job;
    AdviceJob advice_job; /* for the reasons */
    const Error *error;
    int cursor;       /* a turn of the review */
    int consulted;    /* the turn that the reasons are for, or -1 */
    int seeking;      /* 1 or -1 while the next mistake that way is awaited */
    bool seeks_here;  /* the turn under the cursor counts as the next */
    bool has_par;     /* the grade_job has been started */
    bool shows_scene; /* instead of the graph */
    const char *note; /* translated; shown until the next key */
    Scene scene;      /* at the cursor */
} ReviewScreen;

enum {
    WIDEST = 110,
    WIDEST_STEP = 7,
    STEP_FOR_CARDS = 4,
    MOST_CHART_ROWS = 17,
    LABEL_WIDTH = 8,
    PROGRESS_WIDTH = 13,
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
    text_add(&left, MUTED, "  %s", seat_subtitle(seating, screen->seat).string);
    if (screen->error == NULL && !review_is_done(review)) {
        text_add(&right, MUTED, "%s ", _("analysing"));
        text_append(&right, phrase_meter((double)review->judged / review->count, PROGRESS_WIDTH));
    } else if (screen->error == NULL && screen->has_par) {
        text_append(&right, phrase_job_par(&screen->grade_job, *screen->shows_figures));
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
    if (index == screen->cursor)
        draw_fill(canvas, column, style_paper(PAPER_CHOSEN), L' ');
    draw_text(canvas, column, ALIGN_CENTRE,
              turn->ply == PLY_BEFORE_EXPOSING ? text_of(WARNING, "*")
              : column.width + 1 >= STEP_FOR_CARDS
                  ? phrase_card(play_last(pick_play(turn->chosen)), 0)
                  : text_format(PLAIN, "%d", table_trick_at(&screen->scene.table, turn->ply) + 1));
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

static Text phrase_judgement(const ReviewTurn *turn)
{
    const Judgement *judgement = &turn->judgement;
    if (!turn->is_decision)
        return text_of(MUTED, _("The only legal card."));
    if (judgement->loss < 0.5)
        return text_of(style_ink(INK_GOOD), _("Nothing was better."));
    const Style style = judgement->mark != MARK_NONE ? mark_style(judgement->mark) : PLAIN;
    return text_join(" ", text_of(style, phrase_loss(judgement).string), text_of(PLAIN, _("Best:")),
                     phrase_pick(judgement->best, turn->advice.is_selling));
}

static Text verdict_of(const ReviewScreen *screen)
{
    if (screen->note != NULL)
        return text_of(ACCENT, screen->note);
    return text_join("  ",
                     phrase_pick(turn_of(screen)->chosen, table_is_selling(&screen->scene.table)),
                     is_judged(screen) ? phrase_judgement(turn_of(screen)) : NO_TEXT);
}

static void draw_choices(const ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const ReviewTurn *turn = turn_of(screen);
    if (!is_judged(screen))
        return;
    const AdviceList list = {&turn->advice, advice_job_reasons(&screen->advice_job),
                             advice_rank(&turn->advice, turn->chosen),
                             .shows_figures = *screen->shows_figures};
    draw_advice(canvas, area, &list);
}

static Text turn_title(const Table *table)
{
    return table->exposing_due ? text_of(PLAIN, _("Exposing"))
                               : text_format(PLAIN, _("Trick %d"), table_tricks(table) + 1);
}

static void draw_entry(Canvas *canvas, Rect *area, const char *label, Text text)
{
    draw_labelled(canvas, rect_take_top(area, 1), LABEL_WIDTH, text_of(MUTED, label), text);
}

static void draw_turn(const ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const Scene *scene = &screen->scene;
    const Table *table = &scene->table;
    draw_heading(canvas, rect_take_top(&area, 1), turn_title(table).string);
    draw_entry(canvas, &area, _("Hand"),
               phrase_hand(scene->hands[screen->seat], scene_stakes(scene), "  "));
    draw_entry(canvas, &area, _("Table"),
               table_place(table) > 0 ? phrase_trick_so_far(&scene->seating, table)
                                      : text_of(MUTED, _("no card yet")));
    draw_entry(canvas, &area, table->exposing_due ? _("Exposed") : _("Played"), verdict_of(screen));
    rect_take_top(&area, area.height > turn_of(screen)->advice.count + reason_rows(canvas->width));
    draw_choices(screen, canvas, area);
}

static void draw_summary(const Review *review, Seat seat, bool shows_figures, Canvas *canvas,
                         Rect row)
{
    const Grade grade = review_grade(review, seat);
    Text text = phrase_grade(&grade);
    if (shows_figures)
        text_add(&text, MUTED, _("  loss %s a decision"), phrase_mean_loss(&grade).string);
    if (review_is_done(review))
        row.width -= draw_text(canvas, row, ALIGN_RIGHT, text).width + 1;
    text = text_of(ACCENT, shows_figures ? _("Expected margin") : _("How you stood"));
    if (text_width(text) <= row.width)
        draw_text(canvas, row, ALIGN_LEFT, text);
    text_add(&text, MUTED, "  ░ %s ", _("lost"));
    if (text_width(text) <= row.width && grade.marks[MARK_NONE] < grade.decisions)
        draw_text(canvas, row, ALIGN_LEFT, text);
}

static void draw_on_scene(const ReviewScreen *screen, Canvas *canvas)
{
    const int choices = min_int(turn_of(screen)->advice.count, WINDOW_CHOICES);
    Rect inside = draw_coach_window(canvas, &screen->scene, turn_title(&screen->scene.table).string,
                                    1 + choices + reason_rows(canvas->width));
    draw_text(canvas, rect_inset(rect_take_top(&inside, 1), 2, 0), ALIGN_LEFT, verdict_of(screen));
    draw_choices(screen, canvas, inside);
}

/* A click on the graph is ACTION_CLICK, with the turn as its target. */
static void draw(void *context, Canvas *canvas)
{
    const ReviewScreen *screen = context;
    if (screen->error == NULL && screen->shows_scene) {
        draw_on_scene(screen, canvas);
        return;
    }
    Rect body = rect_inset(draw_title(screen, canvas), 1, 0);
    body = rect_centred(body, WIDEST, body.height);
    if (screen->error != NULL) {
        draw_centred(canvas, rect_centred(body, MIN_COLUMNS - 6, body.height),
                     text_format(PLAIN, _("No review: %s."), screen->error->message));
        return;
    }
    if (table_is_over(&screen->review.game.table) &&
        par_needs_stand_in(&screen->record->match.rules, screen->record->players, screen->seat))
        draw_string(canvas, rect_take_top(&body, 1), ALIGN_RIGHT, MUTED, stand_in_text());
    draw_summary(&screen->review, screen->seat, *screen->shows_figures, canvas,
                 rect_take_top(&body, 1));
    draw_graph(screen, canvas, rect_take_top(&body, min_int(body.height * 2 / 5, MOST_CHART_ROWS)));
    draw_turn(screen, canvas, body);
}

static const KeyHint KEYS[] = {
    {ACTION_LEFT, N_("turn"), N_("back or on by one of this seat's turns")},
    {ACTION_NEXT, N_("next mistake"), N_("jump to the next marked decision")},
    {ACTION_PREVIOUS, NULL, N_("jump to the marked decision before this")},
    {ACTION_SCORES, N_("show me"), N_("an example deal, after this choice and after the best")},
    {ACTION_AGAIN, N_("try again"), N_("play the game again from here, as a match of its own")},
    {ACTION_PANEL, N_("table"), N_("the table as this seat saw it, or the graph")},
    {ACTION_VIEW, N_("seat"), N_("review the next seat")},
    {ACTION_FIGURES, N_("figures"), N_("show or hide the margins and their errors")},
    {ACTION_PAGE_UP, NULL, N_("back or on by a game")},
    {ACTION_TRICKS, NULL, N_("the tricks before this turn")},
    {ACTION_BACK, N_("back"), N_("go back")},
    {0},
};

static TurnStatus judge(void *context, const Coach *coach)
{
    Judging *judging = context;
    TurnStatus status = TURN_DONE;
    while (status == TURN_DONE && !review_is_done(&judging->review)) {
        status = review_step(&judging->review, coach);
        job_report(&judging->job.job, judging->review.judged);
    }
    return status;
}

static void end_jobs(ReviewScreen *screen)
{
    coach_job_end(&screen->judging.job);
    coach_job_end(&screen->grade_job.base);
    coach_job_end(&screen->advice_job.base);
}

static Cursor place_of(const ReviewScreen *screen)
{
    return (Cursor){screen->game,
                    screen->review.count > 0 ? screen->review.turns[screen->cursor].ply : 0};
}

/* Starts on a seat's game, at its first turn from `place` on. */
static void open_game(ReviewScreen *screen, Cursor place, Seat seat)
{
    Review *review = &screen->review;
    Judging *judging = &screen->judging;
    end_jobs(screen);
    screen->game = place.game;
    screen->seat = screen->scene.bottom = seat;
    screen->consulted = -1;
    screen->has_par = false;
    memset(judging, 0, sizeof *judging); /* a literal would be too large for the stack */
    const Game game = match_game_at(&screen->record->match, (Cursor){place.game, MAX_PACK_SIZE});
    review->count = 0;
    const bool planned =
        peeking_note(screen->record, place.game, screen->base.route.path, &judging->job.error) &&
        review_plan(review, &game, seat_bit(seat), &judging->job.error);
    if (planned && review->count == 0)
        error_set(&judging->job.error, _("this seat has not played a card in this game"));
    screen->error = review->count == 0 ? &judging->job.error : NULL;
    for (screen->cursor = 0;
         screen->cursor < review->count - 1 && review->turns[screen->cursor].ply < place.ply;)
        screen->cursor++;
    judging->review = *review;
    if (screen->error == NULL)
        coach_job_start(&judging->job, screen->jobs, judge, judging);
}

static void hear_judging(ReviewScreen *screen)
{
    Review *review = &screen->review;
    const Judging *judging = &screen->judging;
    for (; review->judged < job_progress(&judging->job.job); review->judged++)
        review->turns[review->judged] = judging->review.turns[review->judged];
    if (coach_job_error(&judging->job) != NULL)
        screen->error = &judging->job.error;
    if (review_is_done(review) && table_is_over(&review->game.table) && !screen->has_par) {
        grade_job_start(&screen->grade_job, screen->jobs, screen->record, screen->game,
                        screen->seat, false);
        screen->has_par = true;
    }
}

/* Goes round the game, and waits at a turn that has not been judged yet. */
static void seek_mistake(ReviewScreen *screen)
{
    const Review *review = &screen->review;
    if (screen->seeking == 0)
        return;
    for (int steps = !screen->seeks_here; steps <= review->count; steps++) {
        const int at = (screen->cursor + screen->seeking * steps + review->count) % review->count;
        if (at >= review->judged)
            return;
        if (review->turns[at].judgement.mark != MARK_NONE) {
            screen->note = steps == review->count ? _("This is the only one in this game.") : NULL;
            screen->cursor = at;
            screen->seeking = 0;
            return;
        }
    }
    screen->note = NOTICE_NO_MISTAKE;
    screen->seeking = 0;
}

static void show_turn(ReviewScreen *screen)
{
    const ReviewTurn *turn = &screen->review.turns[screen->cursor];
    const Game game = review_position(&screen->review, turn);
    const View view = game_view(&game, screen->seat);
    Scene *scene = &screen->scene;
    scene_show_record(scene, screen->record, place_of(screen));
    scene->hands[view.seat] = view.hand;
    scene->face_down = view.face_down;
    scene->dimmed = view.hand.any & ~(game.table.exposing_due ? EXPOSABLE_CARDS : view.legal);
    scene->cursor = NO_CARD;
    scene_point_at(scene, turn->chosen);
    if (screen->cursor < screen->review.judged && screen->consulted != screen->cursor) {
        coach_job_end(&screen->advice_job.base);
        screen->advice_job.advice = turn->advice;
        screen->consulted = screen->cursor;
        advice_job_start(&screen->advice_job, screen->jobs, &view, ASK_REASONS);
    }
}

static void answer_about_turn(ReviewScreen *screen, Event event)
{
    const Action action = event.action;
    int cursor =
        action_move(action, screen->cursor + (action == ACTION_ACCEPT), screen->review.count - 1);
    if (action == ACTION_CLICK && !screen->shows_scene && event.target < CARD_SLOTS)
        cursor = event.target;
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        screen->seeking = action == ACTION_NEXT ? 1 : -1;
    else if (action == ACTION_PANEL)
        screen->shows_scene = !screen->shows_scene;
    else if (action == ACTION_SCORES && cursor < screen->review.judged)
        example_window(screen->base.ui, &screen->scene.seating, &screen->advice_job.view,
                       &turn_of(screen)->advice, turn_of(screen)->chosen);
    else if (action == ACTION_TRICKS)
        tricks_popup(screen->base.ui, &screen->scene);
    screen->cursor = cursor;
}

static void answer(ReviewScreen *screen, Event event)
{
    const size_t game = screen->game;
    screen->note = NULL;
    screen->seeking = 0;
    screen->seeks_here = false;
    if (event.action == ACTION_VIEW)
        open_game(screen, (Cursor){game, place_of(screen).ply - table_place(&screen->scene.table)},
                  seat_after(screen->seat, 1, screen->scene.seating.seats));
    else if (event.action == ACTION_PAGE_UP && game > 0)
        open_game(screen, (Cursor){game - 1, PLY_BEFORE_EXPOSING}, screen->seat);
    else if (event.action == ACTION_PAGE_DOWN && game + 1 < screen->record->match.game_count)
        open_game(screen, (Cursor){game + 1, PLY_BEFORE_EXPOSING}, screen->seat);
    else if (screen->error == NULL)
        answer_about_turn(screen, event);
}

static void open_review(Screen *base, App *app)
{
    ReviewScreen *screen = (ReviewScreen *)base;
    screen->home = app->home;
    screen->jobs = &app->ui.jobs;
    screen->shows_figures = &app->ui.shows_figures;
    screen->record = base->route.record;
    screen->seeking = base->route.seeks;
    scene_init(&screen->scene, seating_of_record(screen->record, &app->settings->display));
    open_game(screen, base->route.cursor, base->route.seat);
    screen->seeks_here = true;
    base->layer = (Layer){.draw = draw, .context = screen, .keys = KEYS};
}

static Route step(Screen *base)
{
    ReviewScreen *screen = (ReviewScreen *)base;
    if (screen->error == NULL) {
        hear_judging(screen);
        seek_mistake(screen);
        show_turn(screen);
    }
    const Event event = ui_wait(base->ui, NEVER);
    if (event_leaves(event))
        return (Route){GO_BACK, .cursor = place_of(screen)};
    if (event_is_input(event))
        answer(screen, event);
    if (event.action == ACTION_AGAIN && screen->error == NULL)
        return route_to_branch(base->ui, screen->home, screen->record, place_of(screen),
                               screen->seat, true);
    return route_to(STAY);
}

static void close_review(Screen *base)
{
    end_jobs((ReviewScreen *)base);
}

const ScreenKind REVIEW_SCREEN = {sizeof(ReviewScreen), open_review, step, NULL, close_review};
