/* The coach's review of a seat, turn by turn. */
#include "base/i18n.h"
#include "session/peeking.h"
#include "text/game/notices.h"
#include "tui/scene/example_window.h"
#include "tui/scene/sheets.h"
#include "tui/screen/match_routes.h"
#include "tui/screen/review_view.h"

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
    *judging = (Judging){0};
    const Game game = match_game_at(&screen->record->match, (Cursor){place.game, DECK_SIZE});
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
        coach_job_start(&judging->job, &screen->base.ui->jobs, judge, judging);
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
        grade_job_start(&screen->grade_job, &screen->base.ui->jobs, screen->record, screen->game,
                        screen->seat, false);
        screen->has_par = true;
    }
}

/* Goes round the game, and waits at a turn that has not been judged yet. */
static void seek_mistake(ReviewScreen *screen)
{
    const Review *review = &screen->review;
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
    scene->hands[view.seat] = view.hand.any;
    scene->face_down = view.face_down;
    scene->dimmed = view.hand.any & ~(game.table.exposing_due ? EXPOSABLE_CARDS : view.legal);
    scene->exposing = game.table.exposing_due ? turn->chosen : 0;
    scene->cursor = game.table.exposing_due ? NO_CARD : cards_lowest(turn->chosen);
    if (screen->cursor < screen->review.judged && screen->consulted != screen->cursor) {
        coach_job_end(&screen->advice_job.base);
        screen->advice_job.advice = turn->advice;
        screen->consulted = screen->cursor;
        advice_job_start(&screen->advice_job, &screen->base.ui->jobs, &view, ASK_REASONS);
    }
}

static void catch_up(ReviewScreen *screen)
{
    if (screen->error != NULL)
        return;
    hear_judging(screen);
    if (screen->seeking != 0)
        seek_mistake(screen);
    show_turn(screen);
}

static void show_example(const ReviewScreen *screen)
{
    const ReviewTurn *turn = &screen->review.turns[screen->cursor];
    const Game game = review_position(&screen->review, turn);
    const View view = game_view(&game, screen->seat);
    example_window(screen->base.ui, &screen->scene.seating, &view, &turn->advice, turn->chosen);
}

static void answer_about_turn(ReviewScreen *screen, Event event)
{
    const Action action = event.action;
    int cursor = screen->cursor;
    if (action == ACTION_LEFT || action == ACTION_UP)
        cursor--;
    else if (action == ACTION_RIGHT || action == ACTION_DOWN || action == ACTION_ACCEPT)
        cursor++;
    else if (action == ACTION_FIRST || action == ACTION_LAST)
        cursor = action == ACTION_FIRST ? 0 : MAX_REVIEW_TURNS;
    else if (action == ACTION_CLICK && !screen->shows_table && event.target < CARD_SLOTS)
        cursor = event.target;
    else if (action == ACTION_NEXT || action == ACTION_PREVIOUS)
        screen->seeking = action == ACTION_NEXT ? 1 : -1;
    else if (action == ACTION_PANEL)
        screen->shows_table = !screen->shows_table;
    else if (action == ACTION_SCORES && cursor < screen->review.judged)
        show_example(screen);
    else if (action == ACTION_TRICKS)
        tricks_popup(screen->base.ui, &screen->scene);
    screen->cursor = clamp_int(cursor, 0, screen->review.count - 1);
}

static void answer(ReviewScreen *screen, Event event)
{
    const size_t game = screen->game;
    screen->note = NULL;
    screen->seeking = 0;
    screen->seeks_here = false;
    if (event.action == ACTION_VIEW)
        open_game(screen, (Cursor){game, place_of(screen).ply / SEAT_COUNT * SEAT_COUNT},
                  seat_after(screen->seat, 1, SEAT_COUNT));
    else if (event.action == ACTION_PAGE_UP && game > 0)
        open_game(screen, (Cursor){game - 1, PLY_BEFORE_EXPOSING}, screen->seat);
    else if (event.action == ACTION_PAGE_DOWN && game + 1 < screen->record->match.game_count)
        open_game(screen, (Cursor){game + 1, PLY_BEFORE_EXPOSING}, screen->seat);
    else if (screen->error == NULL)
        answer_about_turn(screen, event);
}

static void open_review(Screen *base)
{
    ReviewScreen *screen = (ReviewScreen *)base;
    screen->record = base->route.record;
    screen->seeking = base->route.seeks;
    scene_init(&screen->scene, seating_of_record(screen->record, &base->ui->settings->display));
    open_game(screen, base->route.cursor, base->route.seat);
    screen->seeks_here = true;
    base->layer = (Layer){.draw = review_draw, .context = screen, .keys = KEYS};
}

static Route step(Screen *base)
{
    ReviewScreen *screen = (ReviewScreen *)base;
    catch_up(screen);
    const Event event = ui_wait(base->ui, NEVER);
    if (event_leaves(event))
        return (Route){GO_BACK, .cursor = place_of(screen)};
    if (event_is_input(event))
        answer(screen, event);
    if (event.action == ACTION_AGAIN && screen->error == NULL)
        return route_to_branch(base->ui, screen->record, place_of(screen), screen->seat, true);
    return route_to(STAY);
}

static void close_review(Screen *base)
{
    end_jobs((ReviewScreen *)base);
}

const ScreenKind REVIEW_SCREEN = {sizeof(ReviewScreen), open_review, step, NULL, close_review};
