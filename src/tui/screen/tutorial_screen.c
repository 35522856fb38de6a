/* Learn to play: the list of chapters. After each, the cursor moves on to the next. */
#include "base/i18n.h"
#include "session/tutorial.h"
#include "text/game/rulebook.h"
#include "tui/screen/match_routes.h"
#include "tui/widget/list.h"

enum { LIST_WIDTH = 56, TITLE_WIDTH = 40, HELP_ROWS = 7 };

typedef struct {
    Screen screen;
    Home home;
    ListScreen page;
    Tutorial tutorial; /* the one being played */
    bool is_done[CHAPTER_COUNT];
    bool has_learnt;
} TutorialScreen;

static void describe(void *context, int index, ListRow *row)
{
    const TutorialScreen *self = context;
    row->heading = index == 0 ? _("A minute each, in any order") : NULL;
    row->label = text_format(PLAIN, "%d  %s", index + 1, _(CHAPTERS[index].title));
    if (self->is_done[index])
        row->value = text_of(style_ink(INK_GOOD), _("learnt"));
    row->number = index + 1;
    row->help = text_format(PLAIN, "%s\n", _(CHAPTERS[index].summary));
    text_add_string(&row->help, MUTED, _("At the table, ← → choose a card and Enter plays it."));
    if (!self->has_learnt)
        text_extend(&row->help, "\n\n", phrase_tutorial_for_hearts(FIRST_UNLIKE_HEARTS + 1));
}

static void open_tutorial(Screen *screen, App *app)
{
    TutorialScreen *self = (TutorialScreen *)screen;
    self->home = app->home;
    self->page = (ListScreen){
        N_("Learn to play"),
        LIST_WIDTH,
        {CHAPTER_COUNT, describe, self, TITLE_WIDTH, HELP_ROWS, .cursor = screen->route.chapter}};
}

static Route step(Screen *screen)
{
    TutorialScreen *self = (TutorialScreen *)screen;
    const bool plays_at_once = screen->route.plays_at_once;
    screen->route.plays_at_once = false;
    if (self->is_done[WHOLE_GAME_CHAPTER] || self->is_done[CHAPTER_COUNT - 1] ||
        (!plays_at_once && list_screen_choose(screen->ui, &self->page) < 0))
        return (Route){GO_BACK, .is_finished = self->has_learnt};
    self->tutorial = tutorial_of(self->page.list.cursor);
    Error error;
    return route_to_match(screen->ui, start_script(self->home, &self->tutorial.script, &error),
                          &error);
}

static void resume(Screen *screen, Route back)
{
    TutorialScreen *self = (TutorialScreen *)screen;
    int *chapter = &self->page.list.cursor;
    if (back.is_finished) {
        self->is_done[*chapter] = self->has_learnt = true;
        *chapter = min_int(*chapter + 1, CHAPTER_COUNT - 1);
    }
}

const ScreenKind TUTORIAL_SCREEN = {sizeof(TutorialScreen), open_tutorial, step, resume, NULL};
