/* The saved matches, to view, continue or delete. */
#include "base/i18n.h"
#include "record/library.h"
#include "text/game/play.h"
#include "text/game/seating.h"
#include "tui/screen/match_routes.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"

#include <string.h>

enum { LIBRARY_WIDTH = 96, DATE_WIDTH = 17, STATE_WIDTH = 12, GAMES_WIDTH = 10, DATE_SIZE = 32 };

typedef struct {
    Screen screen;
    Home home;
    Parting *parting;
    Library library;
    ListScreen list;
    Record viewed;
} LibraryScreen;

static Text phrase_state(const SavedMatch *match)
{
    if (match->state == SAVED_DAMAGED)
        return text_of(style_ink(INK_BAD), _("damaged"));
    if (match->state == SAVED_FINISHED)
        return text_of(MUTED, _("finished"));
    return text_of(WARNING, match->state == SAVED_IN_USE ? _("in use") : _("unfinished"));
}

static void describe_players(const SavedMatch *match, ListRow *row)
{
    const int seats = match->rules.seats;
    for (int side = 0; side < side_count(&match->rules); side++) {
        text_add_string(&row->value, MUTED, side > 0 ? " : " : " ");
        text_append(
            &row->value,
            text_points(match->standing.side_totals[seat_after(match->first, side, seats)]));
    }
    for (int step = 1; step < seats; step++) {
        const char *name = match->names[seat_after(match->first, step, seats)];
        bool is_new = name[0] != '\0';
        for (int earlier = 1; earlier < step; earlier++)
            is_new &= strcmp(name, match->names[seat_after(match->first, earlier, seats)]) != 0;
        if (is_new)
            text_add(&row->value, MUTED, "%s%s", step > 1 ? _(", ") : "   ",
                     name_title(name).string);
    }
    FOR_EACH_SEAT (seat, seats)
        text_extend(&row->help, _(", "),
                    match->names[seat][0] != '\0' ? name_title(match->names[seat])
                                                  : text_of(PLAIN, _("A person")));
}

static void describe(void *context, int index, ListRow *row)
{
    const SavedMatch *match = library_at(context, (size_t)index);
    char date[DATE_SIZE] = "";
    struct tm time;
    if (localtime_r(&match->saved.tv_sec, &time) != NULL)
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &time);
    row->label = text_of(PLAIN, date);
    const Text games =
        text_format(PLAIN, ngettext("%zu game", "%zu games", match->game_count), match->game_count);
    row->value = text_join(" ", text_fit(phrase_state(match), STATE_WIDTH - 1),
                           text_fit(games, GAMES_WIDTH - 1));
    if (match->game_count > 0)
        describe_players(match, row);
    text_add(&row->help, MUTED, "\n%s", match->path);
}

static void draw(void *context, Canvas *canvas)
{
    LibraryScreen *screen = context;
    list_screen_draw(&screen->list, canvas);
    if (screen->library.count == 0)
        draw_centred(canvas, canvas_rect(canvas),
                     text_of(MUTED, _("No match has been saved yet.")));
}

static void read_library(LibraryScreen *self)
{
    Error error;
    library_free(&self->library);
    const bool listed = library_list(&self->library, &error);
    if (!listed)
        self->library = (Library){0};
    self->list.list.count = (int)self->library.count;
    if (!listed)
        popup_error(self->screen.ui, _("The saved matches cannot be read"), &error);
}

static Route view(LibraryScreen *self, const char *path)
{
    Problems problems = {0};
    record_free(&self->viewed);
    const bool readable = record_read(&self->viewed, path, NULL, &problems);
    if (problems.errors > 0)
        popup_error(self->screen.ui, _("Something is wrong with this record"),
                    &problems.first_error);
    const bool has_games = readable && self->viewed.match.game_count > 0;
    return (Route){has_games ? TO_REPLAY : STAY, .record = &self->viewed, .path = path};
}

static void delete_match(Ui *ui, Parting *parting, const char *path)
{
    if (!popup_confirm(ui, _("Delete this match?"), _("It cannot be brought back."),
                       N_("Delete it")))
        return;
    Error error;
    if (!library_delete(path, &error))
        popup_error(ui, _("The match was not deleted"), &error);
    else if (!parting->failed)
        parting->farewell.message[0] = '\0'; /* it may say where this match is saved */
}

static void open_library(Screen *screen, App *app)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("replay"), N_("go through the match card by card")},
        {ACTION_CONTINUE, N_("continue"), N_("go on with an unfinished match")},
        {ACTION_DELETE, N_("delete"), N_("delete the match, after a question")},
        {ACTION_BACK, N_("back"), N_("go back")},
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {0},
    };
    LibraryScreen *self = (LibraryScreen *)screen;
    self->home = app->home;
    self->parting = &app->parting;
    self->list = (ListScreen){N_("Saved matches"),
                              LIBRARY_WIDTH,
                              {0, describe, &self->library, DATE_WIDTH, .help_rows = 3}};
    screen->layer = (Layer){.draw = draw, .context = self, .keys = KEYS};
    read_library(self);
}

static Route step(Screen *screen)
{
    LibraryScreen *self = (LibraryScreen *)screen;
    List *list = &self->list.list;
    const Event event = ui_wait(screen->ui, NEVER);
    if (event_leaves(event) || list->count == 0)
        return route_to(event_leaves(event) ? GO_BACK : STAY);
    const bool views = list_handle(list, event) == LIST_CHOOSE;
    const char *path = self->library.matches[list->cursor].path;
    Route route = route_to(STAY);
    if (views)
        route = view(self, path);
    else if (event.action == ACTION_CONTINUE)
        route = route_to_saved_match(screen->ui, self->home, path);
    else if (event.action == ACTION_DELETE)
        delete_match(screen->ui, self->parting, path);
    else
        return route;
    if (route.place == STAY)
        read_library(self);
    return route;
}

static void resume(Screen *screen, Route back)
{
    (void)back;
    read_library((LibraryScreen *)screen);
}

static void close_library(Screen *screen)
{
    LibraryScreen *self = (LibraryScreen *)screen;
    library_free(&self->library);
    record_free(&self->viewed);
}

const ScreenKind LIBRARY_SCREEN = {sizeof(LibraryScreen), open_library, step, resume,
                                   close_library};
