/* The daily duplicate: what it is before the first try, and the results after it. */
#include "base/i18n.h"
#include "challenge/daily.h"
#include "text/game/challenges.h"
#include "text/game/notices.h"
#include "text/game/seating.h"
#include "tui/screen/match_routes.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"

enum { SHEET_WIDTH = 68, MARGIN_COLUMN = 9, LIST_WIDTH = 44, TITLE_WIDTH = 16 };

/* One strength's match, played again to be watched. */
typedef struct {
    Job job;
    Home home;
    Date date;
    int strength;
    Record record;
    TurnStatus status;
    Error error;
} Watching;

typedef struct {
    Screen screen;
    Home home;
    Parting *parting;
    Daily daily;
    YardstickJob yardsticks;
    bool is_measuring;
    Watching watching;
    Text share; /* empty until all the results have been shown */
} DailyScreen;

static void draw_backdrop(void *context, Canvas *canvas)
{
    (void)context;
    draw_screen_title(canvas, _("Daily duplicate"));
}

static void write_titles(Page *page)
{
    Rect row = page_rows(page, 1);
    draw_string(page->canvas, rect_take_right(&row, MARGIN_COLUMN), ALIGN_RIGHT, STRONG,
                _("Total"));
    for (int deal = DAILY_DEALS; deal > 0; deal--)
        draw_text(page->canvas, rect_take_right(&row, MARGIN_COLUMN), ALIGN_RIGHT,
                  text_format(MUTED, _("Deal %d"), deal));
    draw_string(page->canvas, row, ALIGN_LEFT, MUTED, _("Margin"));
}

static void write_row(Page *page, const char *title, const Margins *margins, bool is_yours)
{
    Rect row = page_rows(page, 1);
    if (is_yours)
        draw_fill(page->canvas, row, style_paper(PAPER_CHOSEN), L' ');
    draw_string(page->canvas, row, ALIGN_LEFT, is_yours ? STRONG : PLAIN, title);
    if (!margins->is_known) {
        draw_string(page->canvas, row, ALIGN_RIGHT, MUTED, _("still playing"));
        return;
    }
    draw_text(page->canvas, rect_take_right(&row, MARGIN_COLUMN), ALIGN_RIGHT,
              text_points(margins_total(margins)));
    for (int deal = DAILY_DEALS - 1; deal >= 0; deal--)
        draw_text(page->canvas, rect_take_right(&row, MARGIN_COLUMN), ALIGN_RIGHT,
                  text_points(margins->deals[deal]));
}

/* The strongest come first, and you stand above the strongest that you matched or beat. */
static void write_ranking(Page *page, const Day *day)
{
    int beaten = MAX_STRENGTH;
    while (beaten >= MIN_STRENGTH &&
           (!day->strengths[beaten].is_known ||
            margins_total(&day->strengths[beaten]) > margins_total(&day->yours)))
        beaten--;
    write_titles(page);
    for (int strength = MAX_STRENGTH; strength >= MIN_STRENGTH - 1; strength--) {
        if (strength == beaten)
            write_row(page, day->is_aided ? _("You, with help") : _("You"), &day->yours, true);
        if (strength >= MIN_STRENGTH)
            write_row(page, strength_title(strength).string, &day->strengths[strength], false);
    }
}

static void write_results(void *context, Page *page)
{
    DailyScreen *self = context;
    Day *day = &self->daily.day;
    const Error *failure = yardstick_job_collect(&self->yardsticks, day);
    write_ranking(page, day);
    page_text(page, phrase_streak(&self->daily));
    if (failure != NULL) {
        page_string(page, WARNING, failure->message);
    } else if (job_progress(&self->yardsticks.job) == MAX_STRENGTH) {
        page_heading(page, _("To paste to friends; printed when you quit"));
        self->share = phrase_daily_share(&self->daily);
        page_text(page, self->share);
    }
}

static void write_invitation(void *context, Page *page)
{
    const DailyScreen *self = context;
    page_text(page,
              text_join("\n\n", phrase_daily_state(&self->daily), phrase_streak(&self->daily)));
}

static Action show(DailyScreen *self)
{
    const DailyState state = self->daily.state;
    const KeyHint results[] = {
        {ACTION_BACK, N_("Done"), NULL},
        {ACTION_VIEW, N_("Watch one"), N_("how a strength played your cards")},
        {ACTION_AGAIN, N_("Play again"), N_("the same deals, which will not count")},
        {0},
    };
    const KeyHint invitation[] = {
        {ACTION_PLAY, state == DAILY_BEGUN ? N_("Continue") : N_("Play the deals"), NULL},
        {ACTION_BACK, N_("Not now"), NULL},
        {0},
    };
    const Text title = text_format(PLAIN, NOTICE_DAILY_OF, date_text(self->daily.day.date).text);
    const Popup popup = {title.string, SHEET_WIDTH,
                         state == DAILY_DONE ? write_results : write_invitation, self,
                         .buttons = state == DAILY_DONE ? results : invitation};
    return popup_run(self->screen.ui, &popup);
}

static void describe_strength(void *context, int index, ListRow *row)
{
    const Day *day = context;
    row->number = MAX_STRENGTH - index;
    row->heading = index == 0 ? _("Watch your cards in the hands of") : NULL;
    row->label = strength_title(row->number);
    if (day->strengths[row->number].is_known)
        row->value = text_points(margins_total(&day->strengths[row->number]));
}

/* Returns 0 if none is chosen. */
static int choose_strength(DailyScreen *self)
{
    const int last = self->watching.strength;
    ListScreen list = {N_("Daily duplicate"),
                       LIST_WIDTH,
                       {MAX_STRENGTH, describe_strength, &self->daily.day, TITLE_WIDTH,
                        .cursor = last != 0 ? MAX_STRENGTH - last : 1}};
    const int row = list_screen_choose(self->screen.ui, &list);
    return row >= 0 ? MAX_STRENGTH - row : 0;
}

static void play_for_watching(Job *job, void *context)
{
    Watching *self = context;
    self->status = yardstick_play(&self->record, self->date, self->strength, self->home, &job->stop,
                                  &self->error);
}

static Route watch(DailyScreen *self, int strength)
{
    Ui *ui = self->screen.ui;
    Watching *watching = &self->watching;
    if (strength == 0)
        return route_to(STAY);
    record_free(&watching->record);
    *watching = (Watching){.home = self->home, .date = self->daily.day.date, .strength = strength};
    job_start(&watching->job, ui->jobs.waker, play_for_watching, watching);
    popup_await(ui, _("Daily duplicate"),
                text_format(PLAIN, NOTICE_PLAYING_YOUR_CARDS, strength_title(strength).string),
                &watching->job);
    if (watching->status == TURN_FAILED)
        popup_error(ui, _("Daily duplicate"), &watching->error);
    return (Route){watching->status == TURN_DONE ? TO_REPLAY : STAY, .record = &watching->record};
}

/* The strengths play while the person does, so that their results are ready. */
static void start_measuring(DailyScreen *self)
{
    const Ui *ui = self->screen.ui;
    if (!self->is_measuring)
        yardstick_job_start(&self->yardsticks, self->home, &self->daily.day, ui->jobs.waker);
    self->is_measuring = true;
}

static void open_daily(Screen *screen, App *app)
{
    DailyScreen *self = (DailyScreen *)screen;
    self->home = app->home;
    self->parting = &app->parting;

    screen->layer = (Layer){.draw = draw_backdrop};
}

static Route step(Screen *screen)
{
    DailyScreen *self = (DailyScreen *)screen;
    const bool plays_at_once = screen->route.plays_at_once;
    const int watched = screen->route.strength;
    screen->route.plays_at_once = false;
    screen->route.strength = 0;
    Error error;
    if (!daily_load(&self->daily, screen->route.date, date_today(), &error)) {
        popup_error(screen->ui, _("Daily duplicate"), &error);
        return route_to(GO_BACK);
    }
    if (watched != 0)
        return watch(self, watched);
    if (self->daily.state == DAILY_DONE)
        start_measuring(self);
    const Action action = plays_at_once ? ACTION_PLAY : show(self);
    if (action == ACTION_VIEW)
        return watch(self, choose_strength(self));
    if (action != ACTION_PLAY && action != ACTION_AGAIN)
        return route_to(GO_BACK);
    start_measuring(self);
    Route route = route_to_match(screen->ui, daily_start(self->home, &self->daily, &error), &error);
    route.skips_result = true;
    return route;
}

static void close_daily(Screen *screen)
{
    DailyScreen *self = (DailyScreen *)screen;
    yardstick_job_end(&self->yardsticks);
    record_free(&self->watching.record);
    if (self->share.length > 0)
        self->parting->souvenir = self->share;
}

const ScreenKind DAILY_SCREEN = {sizeof(DailyScreen), open_daily, step, NULL, close_daily};
