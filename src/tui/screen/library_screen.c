/* The saved matches, to view, continue or delete. */
#include "base/i18n.h"
#include "record/library.h"
#include "text/game/play.h"
#include "text/game/seating.h"
#include "tui/screen/match_routes.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"

enum { LIBRARY_WIDTH = 96, DATE_WIDTH = 17, STATE_WIDTH = 12, GAMES_WIDTH = 10, DATE_SIZE = 32 };

typedef struct {
    Screen screen;
    Library library;
    ListScreen list;
    Record viewed;
} LibraryScreen;

static void add_column(Text *text, Text *column, int width)
{
    *column = text_fit(*column, width - 1);
    text_append(text, *column);
    text_add_string(text, PLAIN, " ");
}

static void describe_state(Text *text, const SavedMatch *match)
{
    Text state = {0};
    if (match->state == SAVED_DAMAGED)
        text_add_string(&state, style_ink(INK_BAD), _("damaged"));
    else if (match->state == SAVED_FINISHED)
        text_add_string(&state, MUTED, _("finished"));
    else
        text_add_string(&state, WARNING,
                        match->state == SAVED_IN_USE ? _("in use") : _("unfinished"));
    Text games =
        text_format(PLAIN, ngettext("%zu game", "%zu games", match->game_count), match->game_count);
    add_column(text, &state, STATE_WIDTH);
    add_column(text, &games, GAMES_WIDTH);
}

static void describe(void *context, int index, ListRow *row)
{
    const Library *library = context;
    const SavedMatch *match = &library->matches[index];
    char date[DATE_SIZE] = "";
    struct tm time;
    if (localtime_r(&match->saved.tv_sec, &time) != NULL)
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &time);
    row->label = text_of(PLAIN, date);
    describe_state(&row->value, match);
    for (int side = 0; match->game_count > 0 && side < side_count(&match->rules); side++) {
        text_add_string(&row->value, MUTED, side > 0 ? " : " : "");
        text_append(
            &row->value,
            text_points(match->standing.side_totals[seat_after(match->first, side, SEAT_COUNT)]));
    }
    text_add(&row->value, MUTED, "   %s",
             match->game_count > 0
                 ? name_title(match->names[seat_after(match->first, 1, SEAT_COUNT)]).string
                 : "");
    for (Seat seat = 0; match->game_count > 0 && seat < SEAT_COUNT; seat++)
        text_add(&row->help, PLAIN, "%s%s", seat > 0 ? _(", ") : "",
                 match->names[seat][0] != '\0' ? name_title(match->names[seat]).string
                                               : _("A person"));
    text_add(&row->help, MUTED, "\n%s", match->path);
}

static void draw(void *context, Canvas *canvas)
{
    LibraryScreen *screen = context;
    list_screen_draw(&screen->list, canvas);
    if (screen->library.count == 0)
        draw_string(canvas, rect_centred(canvas_rect(canvas), canvas->width, 1), ALIGN_CENTRE,
                    MUTED, _("No match has been saved yet."));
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

static void delete_match(Ui *ui, const char *path)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Keep it"), NULL},
        {ACTION_ACCEPT, N_("Delete it"), NULL},
        {0},
    };
    if (popup_ask(ui, _("Delete this match?"), _("It cannot be brought back."), BUTTONS) !=
        ACTION_ACCEPT)
        return;
    Error error;
    if (!library_delete(path, &error))
        popup_error(ui, _("The match was not deleted"), &error);
    else if (!ui->failed)
        ui->farewell.message[0] = '\0'; /* it may say where this match is saved */
}

static void open_library(Screen *screen)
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
        route = route_to_saved_match(screen->ui, path);
    else if (event.action == ACTION_DELETE)
        delete_match(screen->ui, path);
    else
        return route;
    if (route.place == STAY)
        read_library(self);
    return route;
}

static void resume(Screen *screen, Place from, Route back)
{
    (void)from, (void)back;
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
