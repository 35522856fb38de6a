/* The score pad: the games so far, and the keys that add, correct and share them. */
#include "base/i18n.h"
#include "pad/store.h"
#include "text/game/notices.h"
#include "tui/form/rules_form.h"
#include "tui/pad/pad_view.h"
#include "tui/pad/windows.h"
#include "tui/screen/screen.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/popup.h"

typedef struct {
    Screen screen;
    RuleSets *sets;
    Parting *parting;
    PadStore own_store; /* used if the route brings none */
    PadStore *store;
    PadView view;
} PadScreen;

static void draw(void *context, Canvas *canvas)
{
    PadScreen *self = context;
    const Pad *pad = &self->store->pad;
    Text title = text_format(ACCENT, "%s   ", _("Gongzhu"));
    text_add_string(&title, PLAIN, _("Score pad"));
    const Text note = self->store->is_unsaved
                          ? text_of(style_with(style_ink(INK_BAD), BOLD), _("The pad is not saved"))
                          : rules_title(self->sets, &pad->rules);
    pad_view_draw(&self->view, pad, canvas, draw_title_bar(canvas, title, note));
}

static void choose_game(PadScreen *self, int index)
{
    self->view.chosen = max_int(min_int(index, self->store->pad.game_count - 1), 0);
}

static void save(PadScreen *self)
{
    Error news;
    if (!pad_store_save(self->store, &news))
        popup_error(self->screen.ui, _("Score pad"), &news);
}

static void open_pad(PadScreen *self, const char *path)
{
    Error error;
    if (!pad_store_open(self->store, path, &error))
        popup_error(self->screen.ui, _("The pad cannot be opened"), &error);
    choose_game(self, MAX_PAD_GAMES);
}

/* The form offers the names and the rules that the store has now. */
static void begin_pad(PadScreen *self)
{
    Ui *ui = self->screen.ui;
    Pad pad = self->store->pad;
    Error error;
    pad.game_count = 0;
    if (setup_form_run(ui, self->sets, &pad) && !pad_store_begin(self->store, &pad, &error))
        popup_error(ui, _("The pad is not saved"), &error);
    choose_game(self, self->view.chosen);
}

static void fill_in(PadScreen *self, PadEntry *entry)
{
    if (!entry_form_run(self->screen.ui, entry))
        return;
    entry_commit(entry, &self->store->pad);
    choose_game(self, entry->index);
    save(self);
}

static void add_row(PadScreen *self, int index, PadKind kind)
{
    PadEntry entry;
    Error error;
    if (entry_start(&entry, &self->store->pad, index, kind, &error))
        fill_in(self, &entry);
    else
        popup_error(self->screen.ui, _("Score pad"), &error);
}

static void correct_game(PadScreen *self)
{
    PadEntry entry;
    entry_start_correction(&entry, &self->store->pad, self->view.chosen);
    fill_in(self, &entry);
}

static void add_other(PadScreen *self)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_PLAY, N_("Penalty"), NULL},
        {ACTION_TRICKS, N_("Totals"), NULL},
        {ACTION_PREVIOUS, N_("Forgotten game"), NULL},
        {0},
    };
    const Action action = popup_ask(self->screen.ui, _("Add to the pad"),
                                    _("A penalty goes at the end, totals from paper at the top, "
                                      "and a forgotten game before the chosen one."),
                                    BUTTONS);
    if (action == ACTION_PLAY)
        add_row(self, self->store->pad.game_count, PAD_PENALTY);
    else if (action == ACTION_TRICKS)
        add_row(self, 0, PAD_CARRIED);
    else if (action == ACTION_PREVIOUS)
        add_row(self, self->view.chosen, PAD_CARDS);
}

static void add_game(PadScreen *self)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_NEXT, N_("New match"), NULL},
        {ACTION_PLAY, N_("Play on"), NULL},
        {0},
    };
    const Pad *pad = &self->store->pad;
    const bool has_just_ended = pad->game_count > 0 && pad_games_to_end(pad) == pad->game_count;
    const Action action = has_just_ended
                              ? popup_ask(self->screen.ui, _("The match is over"),
                                          _("Start a new pad, or add a game to this one?"), BUTTONS)
                              : ACTION_PLAY;
    if (action == ACTION_NEXT)
        begin_pad(self);
    else if (action == ACTION_PLAY)
        add_row(self, pad->game_count, PAD_CARDS);
}

static void delete_game(PadScreen *self)
{
    if (!popup_confirm(self->screen.ui,
                       text_format(PLAIN, _("Delete game %d?"), self->view.chosen + 1).string,
                       _("It cannot be brought back."), N_("Delete it")))
        return;
    pad_remove_game(&self->store->pad, self->view.chosen);
    choose_game(self, self->view.chosen);
    save(self);
}

static void handle(PadScreen *self, Event event)
{
    Ui *ui = self->screen.ui;
    Pad *pad = &self->store->pad;
    char path[PATH_MAX];
    choose_game(self, event.action == ACTION_CLICK
                          ? event.target
                          : action_move(event.action, self->view.chosen, MAX_PAD_GAMES));
    if (event.action == ACTION_ACCEPT)
        add_game(self);
    else if (event.action == ACTION_REVIEW && pad->game_count > 0)
        correct_game(self);
    else if (event.action == ACTION_AUTOPLAY)
        add_other(self);
    else if (event.action == ACTION_DELETE && pad->game_count > 0)
        delete_game(self);
    else if (event.action == ACTION_SCORES)
        sheet_window_run(ui, pad);
    else if (event.action == ACTION_RULES)
        rules_popup(ui, &pad->rules, 0);
    else if (event.action == ACTION_SETTINGS && setup_form_run(ui, self->sets, pad))
        save(self);
    else if (event.action == ACTION_NEXT)
        begin_pad(self);
    else if (event.action == ACTION_CONTINUE && saved_pads_choose(ui, path))
        open_pad(self, path);
}

static void open_screen(Screen *screen, App *app)
{
    static const KeyHint KEYS[] = {
        {ACTION_ACCEPT, N_("add a game"), N_("write down the game that was just played")},
        {ACTION_REVIEW, N_("edit"), N_("correct the chosen game")},
        {ACTION_AUTOPLAY, N_("other"), N_("add a penalty, totals from paper or a forgotten game")},
        {ACTION_SCORES, N_("sheet"), FOR_PAD_SHEET},
        {ACTION_NEXT, N_("new pad"), N_("start a new pad; this one is kept")},
        {ACTION_DELETE, N_("delete"), N_("delete the chosen game, after a question")},
        {ACTION_UP, NULL, N_("choose a game, and see its sums")},
        {ACTION_SETTINGS, NULL, FOR_PAD_SETUP},
        {ACTION_RULES, NULL, FOR_RULES},
        {ACTION_CONTINUE, NULL, N_("go on with another saved pad")},
        {ACTION_BACK, N_("back"), N_("go back")},
        {0},
    };
    PadScreen *self = (PadScreen *)screen;
    self->sets = &app->settings->rule_sets;
    self->parting = &app->parting;
    self->store = screen->route.pad != NULL ? screen->route.pad : &self->own_store;
    if (self->store == &self->own_store)
        pad_like_newest(&self->store->pad, &app->settings->rules);
    choose_game(self, MAX_PAD_GAMES);
    screen->layer = (Layer){.draw = draw, .context = self, .keys = KEYS};
}

static Route step(Screen *screen)
{
    PadScreen *self = (PadScreen *)screen;
    char path[PATH_MAX];
    if (self->store == &self->own_store && self->store->file == NULL && pads_newest(path))
        open_pad(self, path);
    if (self->store->file == NULL)
        begin_pad(self);
    if (self->store->file == NULL)
        return route_to(GO_BACK);
    const Event event = ui_wait(screen->ui, NEVER);
    handle(self, event);
    return route_to(event_leaves(event) ? GO_BACK : STAY);
}

static void close_screen(Screen *screen)
{
    PadScreen *self = (PadScreen *)screen;
    Parting *parting = self->parting;
    if (self->store->file != NULL && !self->store->is_unsaved && !parting->failed)
        error_set(&parting->farewell, NOTICE_PAD_SAVED, kept_file_path(self->store->file));
    parting->failed |= !pad_store_close(&self->own_store, &parting->farewell);
}

const ScreenKind PAD_SCREEN = {sizeof(PadScreen), open_screen, step, .close = close_screen};
