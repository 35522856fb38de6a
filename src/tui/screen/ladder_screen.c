/* The ladder, with its top rung first. */
#include "base/i18n.h"
#include "text/game/challenges.h"
#include "text/game/seating.h"
#include "tui/screen/match_routes.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"

enum { LIST_WIDTH = 64, TITLE_WIDTH = 14 };

typedef struct {
    Screen screen;
    Home home;
    uint64_t *seed;
    ListScreen list;
    Ladder ladder;
    Job measuring; /* it reads every saved match, so the list does not wait for it */
    int measured;  /* its own until it is done */
    int playing;   /* the strength that was last met, or 0 before the ladder is loaded */
} LadderScreen;

static int strength_at(int row)
{
    return MAX_STRENGTH - row;
}

static void measure(Job *job, void *context)
{
    (void)job;
    LadderScreen *self = context;
    self->measured = ladder_measure(self->home);
}

static void describe(void *context, int index, ListRow *row)
{
    LadderScreen *self = context;
    if (job_is_done(&self->measuring))
        self->ladder.measured = self->measured;
    const int strength = strength_at(index);
    row->heading = index == 0 ? _("Win a match to meet the next strength") : NULL;
    row->label = text_of(ladder_is_open(&self->ladder, strength) ? PLAIN : MUTED,
                         strength_title(strength).string);
    row->number = strength;
    row->value = phrase_rung(&self->ladder, strength);
    row->help = text_format(PLAIN, "%s\n", strength_character(strength));
    const Rules rules = ladder_rules(self->home.settings);
    text_append(
        &row->help,
        ladder_is_open(&self->ladder, strength)
            ? phrase_ladder_table(&rules, strength)
            : text_of(MUTED, _("Beat the strength below, or play this well in your statistics.")));
}

static void open_ladder(Screen *screen, App *app)
{
    LadderScreen *self = (LadderScreen *)screen;
    self->home = app->home;
    self->seed = &app->seed;
    self->list = (ListScreen){
        N_("Ladder"), LIST_WIDTH, {MAX_STRENGTH, describe, self, TITLE_WIDTH, .help_rows = 3}};
    screen->layer = (Layer){.draw = list_screen_draw, .context = &self->list};
}

/* Loads the ladder, and tells what came of the last match. */
static bool catch_up(LadderScreen *self, Error *error)
{
    const Ladder before = self->ladder;
    if (!ladder_load(&self->ladder, self->home.settings, error))
        return false;
    self->ladder.measured = self->measured;
    const LadderOutcome outcome = self->playing != 0
                                      ? ladder_outcome(&before, &self->ladder, self->playing)
                                      : LADDER_UNDECIDED;
    if (self->playing == 0 || outcome == LADDER_CLIMBED)
        self->list.list.cursor = MAX_STRENGTH - self->ladder.reached;
    if (outcome != LADDER_UNDECIDED)
        popup_tell(self->screen.ui, _("The match is over"),
                   phrase_ladder_outcome(outcome, self->playing));
    return true;
}

static Route step(Screen *screen)
{
    LadderScreen *self = (LadderScreen *)screen;
    Ui *ui = screen->ui;
    Error error;
    if (!catch_up(self, &error)) {
        popup_error(ui, _("Ladder"), &error);
        return route_to(GO_BACK);
    }
    job_start(&self->measuring, ui->jobs.waker, measure, self);
    const int row = screen->route.plays_at_once ? MAX_STRENGTH - screen->route.strength
                                                : list_screen_choose(ui, &self->list);
    job_end(&self->measuring);
    if (row < 0)
        return route_to(GO_BACK);
    self->ladder.measured = self->measured;
    self->list.list.cursor = row;
    screen->route.plays_at_once = false;
    self->playing = strength_at(row);
    Link *link =
        ladder_start(self->home, &self->ladder, self->playing, take_seed(self->seed), &error);
    Route route = route_to_match(ui, link, &error);
    route.skips_result = true;
    return route;
}

const ScreenKind LADDER_SCREEN = {sizeof(LadderScreen), open_ladder, step, NULL, NULL};
