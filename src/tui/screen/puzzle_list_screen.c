/* The puzzle rating, and which puzzles to solve. */
#include "base/i18n.h"
#include "text/game/challenges.h"
#include "tui/screen/screen.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"

enum { LIST_WIDTH = 58, TITLE_WIDTH = 26 };
enum { ROW_MIXED, ROW_OWN, FIRST_THEME_ROW };

typedef struct {
    PuzzleFilter filter;
    PuzzleTally tally;
} Row;

typedef struct {
    Screen screen;
    Home home;
    ListScreen list;
    Row rows[FIRST_THEME_ROW + THEME_COUNT];
    Text heading;
} PuzzleListScreen;

static void describe(void *context, int index, ListRow *row)
{
    const PuzzleListScreen *self = context;
    const Row *chosen = &self->rows[index];
    row->heading = index == ROW_MIXED         ? self->heading.string
                   : index == FIRST_THEME_ROW ? _("By theme")
                                              : NULL;
    if (index == ROW_MIXED) {
        row->label = text_of(PLAIN, _("Start"));
        row->help =
            text_of(PLAIN, _("What is due, your latest mistakes, then puzzles near your rating"));
    } else if (index == ROW_OWN) {
        row->label = text_of(PLAIN, _("Your own mistakes"));
        row->help = text_of(PLAIN, _("From your saved games, until you get them right"));
    } else {
        row->label = text_of(PLAIN, theme_title(chosen->filter.theme));
    }
    if (chosen->tally.count > 0)
        row->value = phrase_puzzle_tally(chosen->tally);
}

static void list_rows(PuzzleListScreen *self, const Practice *practice)
{
    int count = 0;
    for (int row = 0; row < FIRST_THEME_ROW + THEME_COUNT - 1; row++) {
        const PuzzleFilter filter = {(Theme)max_int(row - ROW_OWN, THEME_OTHER), row == ROW_OWN};
        self->rows[count] = (Row){filter, practice_tally(practice, filter)};
        count += row < FIRST_THEME_ROW || self->rows[count].tally.count > 0;
    }
    self->list.list.count = count;
    self->heading = text_format(PLAIN, _("Your puzzle rating is %d"), practice_rating(practice));
}

static bool load(PuzzleListScreen *self, Error *error)
{
    Practice practice;
    const bool is_open = practice_open(&practice, self->home, date_today(), error);
    if (is_open)
        list_rows(self, &practice);
    practice_close(&practice);
    return is_open;
}

static void open_list(Screen *screen, App *app)
{
    PuzzleListScreen *self = (PuzzleListScreen *)screen;
    self->home = app->home;
    self->list =
        (ListScreen){N_("Puzzles"), LIST_WIDTH, {0, describe, self, TITLE_WIDTH, .help_rows = 2}};
    screen->layer = (Layer){.draw = list_screen_draw, .context = &self->list};
}

static Route step(Screen *screen)
{
    PuzzleListScreen *self = (PuzzleListScreen *)screen;
    Error error;
    if (!load(self, &error)) {
        popup_error(screen->ui, _("Puzzles"), &error);
        return route_to(GO_BACK);
    }
    const int row = list_screen_choose(screen->ui, &self->list);
    if (row < 0)
        return route_to(GO_BACK);
    const PuzzleFilter filter = self->rows[row].filter;
    return (Route){TO_PUZZLES, .theme = filter.theme, .only_own = filter.only_own};
}

const ScreenKind PUZZLE_LIST_SCREEN = {sizeof(PuzzleListScreen), open_list, step, NULL, NULL};
