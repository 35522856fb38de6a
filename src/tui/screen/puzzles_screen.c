/* One puzzle after another, each at a table of its own. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "puzzle/puzzle_script.h"
#include "text/game/challenges.h"
#include "tui/coach/windows.h"
#include "tui/match/match_ui.h"
#include "tui/screen/screen.h"
#include "tui/widget/popup.h"

#include <string.h>

enum { PATIENCE_MS = 300 }; /* a shorter wait is not explained */

typedef struct {
    Screen screen;
    Home home;
    const JobSetup *jobs;
    Parting *parting;
    Practice practice;
    Job job; /* while it runs, the practice and the next three are its own */
    Posed posed;
    TurnStatus status;
    Error error;
    bool is_slow;

    PuzzleScript script;
    bool is_seated;
    MatchUi match;
    Layer match_layer;

    bool is_answered; /* then the rest tells how */
    Play play;
    PuzzleResult result;
    Pick shown;
    Record line;
} PuzzlesScreen;

static PuzzleFilter filter_of(const PuzzlesScreen *self)
{
    return (PuzzleFilter){self->screen.route.theme, self->screen.route.only_own};
}

static void draw(void *context, Canvas *canvas)
{
    const PuzzlesScreen *self = context;
    const Rect body = draw_screen_title(canvas, _("Puzzles"));
    if (self->is_slow)
        draw_centred(canvas, body, text_of(MUTED, _("The coach is looking through your games.")));
}

static void open_puzzles(Screen *screen, App *app)
{
    static const KeyHint KEYS[] = {{ACTION_BACK, N_("back"), N_("go back")}, {0}};
    PuzzlesScreen *self = (PuzzlesScreen *)screen;
    self->home = app->home;
    self->jobs = &app->ui.jobs;
    self->parting = &app->parting;
    screen->layer = (Layer){.draw = draw, .context = self, .keys = KEYS};
    self->status = practice_open(&self->practice, self->home, date_today(), &self->error)
                       ? TURN_DONE
                       : TURN_FAILED;
}

static void find_puzzle(Job *job, void *context)
{
    PuzzlesScreen *self = context;
    self->status = practice_next(&self->practice, filter_of(self), &self->posed,
                                 job_pace(job, self->jobs), &self->error);
}

/* Returns false if the person would not wait. */
static bool await_puzzle(PuzzlesScreen *self)
{
    Ui *ui = self->screen.ui;
    const Time patience = time_now() + PATIENCE_MS;
    Event event = {.action = ACTION_WAKE};
    job_start(&self->job, self->jobs->waker, find_puzzle, self);
    while (!job_is_done(&self->job) && !event_leaves(event)) {
        self->is_slow = time_now() >= patience;
        event = ui_wait(ui, self->is_slow ? NEVER : patience);
    }
    job_end(&self->job);
    self->is_slow = false;
    return !event_leaves(event);
}

static bool sit_down(PuzzlesScreen *self)
{
    Ui *ui = self->screen.ui;
    self->script = puzzle_script(&self->posed);
    Link *link = start_script(self->home, &self->script.script, &self->error);
    if (link == NULL)
        return false;
    match_ui_open(&self->match, ui, &self->match_layer, link);
    memset(self->match.scene.seating.names, 0, sizeof self->match.scene.seating.names);
    ui_push(ui, &self->match_layer);
    match_ui_show_news(&self->match);
    const int rating = self->posed.puzzle.rating;
    self->match.scene.caption = rating != UNRATED ? text_format(PLAIN, _("puzzle rated %d"), rating)
                                                  : text_of(PLAIN, _("from your own game"));
    self->is_seated = true;
    return true;
}

static void get_up(PuzzlesScreen *self)
{
    ui_pop(self->screen.ui);
    match_ui_close(&self->match, self->parting);
    self->is_seated = self->is_answered = false;
}

static Route put_next(PuzzlesScreen *self)
{
    Ui *ui = self->screen.ui;
    if (self->status == TURN_DONE && !await_puzzle(self))
        return route_to(GO_BACK);
    if (self->status == TURN_DONE && !self->posed.exists)
        popup_tell(ui, _("Puzzles"), text_of(PLAIN, no_puzzle_text(filter_of(self))));
    else if (self->status == TURN_DONE && sit_down(self))
        return route_to(STAY);
    else
        popup_error(ui, _("Puzzles"), &self->error);
    return route_to(GO_BACK);
}

static TurnStatus find_line(void *context, const Coach *coach)
{
    PuzzlesScreen *self = context;
    record_free(&self->line);
    return puzzle_play_out(&self->line, &self->posed.puzzle, self->play, self->shown, coach);
}

static Route play_out(PuzzlesScreen *self)
{
    Ui *ui = self->screen.ui;
    CoachJob job = {0};
    coach_job_start(&job, self->jobs, find_line, self);
    popup_await(ui, _("Puzzles"), text_of(PLAIN, _("The coach is playing it out.")), &job.job);
    if (coach_job_error(&job) != NULL)
        popup_error(ui, _("Puzzles"), coach_job_error(&job));
    return (Route){job.status == TURN_DONE ? TO_REPLAY : STAY, .record = &self->line,
                   .caption = _("an example deal"),
                   .cursor = {0, self->posed.puzzle.position.table.ply + 1}};
}

static Route show_verdict(PuzzlesScreen *self)
{
    const Action action = puzzle_window(self->screen.ui, &self->match.scene, &self->posed.puzzle,
                                        self->play, &self->result, &self->shown);
    if (action == ACTION_VIEW)
        return play_out(self);
    get_up(self);
    return route_to(action == ACTION_ACCEPT && self->result.not_saved.message[0] == '\0' ? STAY
                                                                                         : GO_BACK);
}

static Route step(Screen *screen)
{
    PuzzlesScreen *self = (PuzzlesScreen *)screen;
    MatchUi *match = &self->match;
    const Puzzle *puzzle = &self->posed.puzzle;
    if (!self->is_seated)
        return put_next(self);
    if (self->is_answered)
        return show_verdict(self);
    match_ui_take_turn(match, match->scene.bottom);
    self->play = puzzle_play_made(puzzle, &match->client.state.table);
    if (self->play == NO_CARD)
        return route_to(match->exit == EXIT_SETTINGS ? TO_SETTINGS : GO_BACK);
    self->result = practice_answer(&self->practice, puzzle, self->play);
    self->shown = pick_of(self->play);
    self->is_answered = true;
    return show_verdict(self);
}

static void resume(Screen *screen, Route back)
{
    if (back.from == TO_SETTINGS)
        match_ui_resume(&((PuzzlesScreen *)screen)->match);
}

static void close_puzzles(Screen *screen)
{
    PuzzlesScreen *self = (PuzzlesScreen *)screen;
    if (self->is_seated)
        get_up(self);
    record_free(&self->line);
    practice_close(&self->practice);
}

const ScreenKind PUZZLES_SCREEN = {sizeof(PuzzlesScreen), open_puzzles, step, resume,
                                   close_puzzles};
