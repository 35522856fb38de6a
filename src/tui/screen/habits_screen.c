/* A person's habits, each over the rows that lead to its examples and its puzzles. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "text/coach/lessons.h"
#include "tui/screen/screen.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"

enum { SCREEN_WIDTH = 70, MAX_ROWS = MAX_HABITS * (1 + MAX_HABIT_EXAMPLES), HELP_ROWS = 3 };

typedef struct {
    const Habit *habit;
    const HabitExample *example; /* NULL in the habit's own row, which leads to its puzzles */
} Row;

typedef struct {
    Screen screen;
    HabitsJob job;
    List list;
    Row rows[MAX_ROWS];
    Record viewed;
} HabitsScreen;

static void describe(void *context, int index, ListRow *row)
{
    const HabitsScreen *self = context;
    const Row *listed = &self->rows[index];
    if (listed->example != NULL) {
        row->label = text_of(PLAIN, "  ");
        text_append(&row->label, phrase_habit_example(listed->example));
        row->help = text_of(MUTED, _("Enter opens the review of this moment."));
        return;
    }
    text_append(&row->label, phrase_habit(listed->habit));
    row->help = phrase_habit_drift(listed->habit);
    if (habit_has_puzzles(listed->habit))
        text_add(&row->help, MUTED, "\n%s", _("Enter opens its puzzles."));
}

static void draw(void *context, Canvas *canvas)
{
    HabitsScreen *self = context;
    const Habits *habits = habits_job_habits(&self->job);
    const Error *error = coach_job_error(&self->job.base);
    const Rect body = rect_inset(draw_screen_title(canvas, _("Your habits")), 1, 0);
    Rect area = rect_centred(body, SCREEN_WIDTH, 2 + MAX_ROWS + 1 + HELP_ROWS);
    Page page = {canvas, area.x, area.width, area.y};
    if (error != NULL) {
        page_string(&page, WARNING, error->message);
    } else if (self->list.count == 0) {
        write_habits(&page, habits);
    } else {
        draw_text(canvas, rect_take_top(&area, 2), ALIGN_LEFT, phrase_habits_caption(habits));
        list_draw(&self->list, canvas, area);
    }
}

static void list_rows(HabitsScreen *self, const Habits *habits)
{
    for (const Habit *habit = habits->list; habit < habits->list + habits->count; habit++) {
        self->rows[self->list.count++] = (Row){habit, NULL};
        for (int i = 0; i < habit->example_count; i++)
            self->rows[self->list.count++] = (Row){habit, &habit->examples[i]};
    }
}

static Route review(HabitsScreen *self, const HabitExample *example)
{
    const Career *career = &self->job.career;
    const CareerGame *game = &career->games[example->game];
    const char *path = career->matches[game->match].path;
    Problems problems = {0};
    record_free(&self->viewed);
    if (record_read(&self->viewed, path, NULL, &problems) &&
        game->index < self->viewed.match.game_count)
        return (Route){TO_REVIEW, .record = &self->viewed, .path = path,
                       .cursor = {game->index, example->slip.ply}, .seat = game->seat};
    if (problems.errors == 0)
        error_set(&problems.first_error, _("%s: that game is no longer in it"), path);
    popup_error(self->screen.ui, _("Something is wrong with this record"), &problems.first_error);
    return route_to(STAY);
}

static void open_screen(Screen *screen, App *app)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_ACCEPT, N_("select"), N_("a habit's puzzles, or the review of an example")},
        {ACTION_BACK, N_("back"), N_("go back")},
        {0},
    };
    HabitsScreen *self = (HabitsScreen *)screen;
    self->list = (List){.describe = describe, .context = self, .help_rows = HELP_ROWS};
    screen->layer = (Layer){.draw = draw, .context = self, .keys = KEYS};
    habits_job_start(&self->job, &app->ui.jobs, app->settings->name, HABIT_GAMES);
}

static Route step(Screen *screen)
{
    HabitsScreen *self = (HabitsScreen *)screen;
    const Habits *habits = habits_job_habits(&self->job);
    if (habits != NULL && self->list.count == 0)
        list_rows(self, habits);
    const Event event = ui_wait(screen->ui, NEVER);
    if (list_handle(&self->list, event) != LIST_CHOOSE)
        return route_to(event_leaves(event) ? GO_BACK : STAY);
    const Row *row = &self->rows[self->list.cursor];
    if (row->example == NULL && habit_has_puzzles(row->habit))
        return (Route){TO_PUZZLES, .theme = row->habit->theme};
    return review(self, row->example != NULL ? row->example : &row->habit->examples[0]);
}

static void close_screen(Screen *screen)
{
    HabitsScreen *self = (HabitsScreen *)screen;
    habits_job_end(&self->job);
    record_free(&self->viewed);
}

const ScreenKind HABITS_SCREEN = {sizeof(HabitsScreen), open_screen, step, .close = close_screen};
