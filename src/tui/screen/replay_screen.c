/* The viewer, which steps through a record. */
#include "base/i18n.h"
#include "session/peeking.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/scene/picture.h"
#include "tui/screen/match_routes.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"

#include <stdlib.h>

enum { LEAST_AUTOPLAY_DELAY = 150, SEAT_LIST_WIDTH = 40, SEAT_TITLE_WIDTH = 11 };

typedef struct {
    Screen screen;
    Home home;
    const Record *record;
    Cursor cursor;
    Seat viewer; /* whose view is shown, or NO_SEAT for all hands open */
    bool peeks;  /* all hands have been asked for, even in a game that is still being played */
    bool autoplay;
    Scene scene;
} Replay;

static const KeyHint KEYS[] = {
    {ACTION_LEFT, N_("card"), N_("back or on by a card")},
    {ACTION_UP, N_("trick"), N_("back or on by a trick")},
    {ACTION_PAGE_UP, N_("game"), N_("back or on by a game")},
    {ACTION_FIRST, NULL, N_("to the start or the end of the game")},
    {ACTION_VIEW, N_("view"), N_("all hands open, or one seat's view")},
    {ACTION_REVIEW, N_("review"), N_("the coach's review of the seat at the bottom")},
    {ACTION_PLAY, N_("take over"), N_("take over a seat and play on from here")},
    {ACTION_NEXT, NULL, N_("review that seat's next mistake")},
    {ACTION_AUTOPLAY, N_("auto"), N_("start or stop autoplay")},
    {ACTION_SCORES, N_("scores"), FOR_SCORES},
    {ACTION_TRICKS, N_("tricks"), N_("the last trick, and all before it")},
    {ACTION_PANEL, NULL, N_("show or fold the tricks and the cards still out")},
    {ACTION_RULES, NULL, FOR_RULES},
    {ACTION_BACK, N_("back"), N_("go back")},
    {0},
};

static const GameLog *log_of(const Replay *replay)
{
    return &replay->record->match.games[replay->cursor.game];
}

static bool is_last_game(const Replay *replay)
{
    return replay->cursor.game + 1 == replay->record->match.game_count;
}

static bool hides_hands(const Replay *replay)
{
    return !replay->peeks && peeking_would_help(replay->record, replay->cursor.game);
}

static Text phrase_last_step(const Seating *seating, const Table *table)
{
    if (table->ply == 0)
        return table_exposed_count(table) > 0 ? phrase_exposures(seating, table)
                                              : text_of(PLAIN, _("The cards are dealt."));
    if (table_place(table) == 0)
        return phrase_trick_taken(seating, table);
    const Seat seat = table_player_at(table, table->ply - 1);
    const CardLabel play = card_label(table->plays[table->ply - 1]);
    return seat == seating->you
               ? text_format(PLAIN, _("You play %s"), play.text)
               : text_format(PLAIN, _("%s plays %s"), seat_title(seating, seat), play.text);
}

static Text phrase_place(const Replay *replay)
{
    if (hides_hands(replay) && replay->cursor.ply == 0)
        return text_of(ACCENT, _("Unfinished: v opens all hands."));
    if (replay->cursor.ply < log_of(replay)->play_count)
        return NO_TEXT;
    return text_of(MUTED, log_of(replay)->is_complete ? _("The game is over.")
                                                      : _("The record of this game ends here."));
}

/* Moves to `cursor`, or as near to it as its game goes, and brings the scene up to date. */
static void replay_go_to(Replay *replay, Cursor cursor)
{
    const Match *match = &replay->record->match;
    Scene *scene = &replay->scene;
    cursor.ply = clamp_int(cursor.ply, 0, match->games[cursor.game].play_count);
    replay->cursor = cursor;
    if (hides_hands(replay))
        replay->viewer = NO_SEAT;
    scene_show_record(scene, replay->record, cursor);
    if (replay->screen.route.caption != NULL)
        scene->caption = text_of(PLAIN, replay->screen.route.caption);
    scene->game_total = record_game_number(replay->record, match->game_count - 1);
    scene->shows_last_trick = cursor.ply > 0 && table_place(&scene->table) == 0;
    scene->all_open = replay->viewer == NO_SEAT && !hides_hands(replay);
    scene->bottom = replay->viewer == NO_SEAT ? scene->seating.first : replay->viewer;
    const Game game = match_game_at(match, cursor);
    FOR_EACH_SEAT (seat, match->rules.seats) {
        scene->hands[seat] =
            scene->all_open || seat == scene->bottom ? game.hands[seat] : pile_of(0);
        scene->face_down |= game.face_down & scene->hands[seat].any;
    }
    scene->message =
        text_join("  ", phrase_revelation(&scene->table),
                  phrase_last_step(&scene->seating, &scene->table), phrase_place(replay));
}

/* By a card or a trick, and over the ends of games. Returns whether there was anywhere to go. */
static bool step(Replay *replay, int plies)
{
    Cursor cursor = replay->cursor;
    const int size = abs(plies);
    if (plies > 0 && cursor.ply < log_of(replay)->play_count)
        cursor.ply = (cursor.ply / size + 1) * size;
    else if (plies > 0 && !is_last_game(replay))
        cursor = (Cursor){cursor.game + 1, 0};
    else if (plies < 0 && cursor.ply > 0)
        cursor.ply = (cursor.ply - 1) / size * size;
    else if (plies < 0 && cursor.game > 0)
        cursor = (Cursor){cursor.game - 1, MAX_PACK_SIZE};
    else
        return false;
    replay_go_to(replay, cursor);
    return true;
}

static void navigate(Replay *replay, Action action)
{
    const size_t game = replay->cursor.game;
    if (action == ACTION_LEFT || action == ACTION_RIGHT || action == ACTION_ACCEPT)
        step(replay, action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_UP || action == ACTION_DOWN)
        step(replay, action_step(action) * replay->scene.table.rules.seats);
    else if (action == ACTION_PAGE_UP)
        replay_go_to(replay, (Cursor){game > 0 ? game - 1 : 0, 0});
    else if (action == ACTION_PAGE_DOWN && !is_last_game(replay))
        replay_go_to(replay, (Cursor){game + 1, 0});
    else if (action == ACTION_FIRST || action == ACTION_LAST || action == ACTION_PAGE_DOWN)
        replay_go_to(replay, (Cursor){game, action == ACTION_FIRST ? 0 : MAX_PACK_SIZE});
}

static bool may_peek(Replay *replay)
{
    Error error;
    if (peeking_note(replay->record, replay->cursor.game, replay->screen.route.path, &error))
        return true;
    popup_error(replay->screen.ui, _("The hands stay hidden"), &error);
    return false;
}

static void change_view(Replay *replay)
{
    const Seating *seating = &replay->scene.seating;
    const Seat next =
        replay->viewer == NO_SEAT ? seating->first : seat_after(replay->viewer, 1, seating->seats);
    if (hides_hands(replay) && !may_peek(replay))
        return;
    if (hides_hands(replay))
        replay->peeks = true;
    else
        replay->viewer = replay->viewer != NO_SEAT && next == seating->first ? NO_SEAT : next;
    replay_go_to(replay, replay->cursor);
    replay->scene.message = replay->scene.all_open
                                ? text_of(ACCENT, _("All hands are open."))
                                : text_format(ACCENT, _("The game as %s saw it."),
                                              seat_compass(seating, replay->scene.bottom));
}

static void describe_seat(void *context, int index, ListRow *row)
{
    const Seating *seating = context;
    const Seat seat = seat_after(seating->first, index, seating->seats);
    row->heading = index == 0 ? _("Which seat will you play?") : NULL;
    row->label = text_of(PLAIN, seat_compass(seating, seat));
    row->value = text_of(MUTED, seating->names[seat]);
    row->help = text_of(MUTED, _("Play goes on as a new match. This record stays as it is."));
}

static Route take_over(Replay *replay)
{
    Seating *seating = &replay->scene.seating;
    ListScreen screen = {
        N_("Take over"),
        SEAT_LIST_WIDTH,
        {seating->seats, describe_seat, seating, SEAT_TITLE_WIDTH, .help_rows = 2,
         .cursor = seat_distance(seating->first, replay->scene.bottom, seating->seats)}};
    const int index = list_screen_choose(replay->screen.ui, &screen);
    /* From the start of a game or from its end, the whole deal is played again. */
    Cursor cursor = replay->cursor;
    if (cursor.ply == 0 || table_is_over(&replay->scene.table))
        cursor.ply = PLY_BEFORE_EXPOSING;
    if (index < 0 || !may_peek(replay))
        return route_to(STAY);
    return route_to_branch(replay->screen.ui, replay->home, replay->record, cursor,
                           seat_after(seating->first, index, seating->seats), false);
}

static Route review(const Replay *replay, bool seeks)
{
    Cursor cursor = replay->cursor;
    if (cursor.ply == 0 || cursor.ply == log_of(replay)->play_count)
        cursor.ply = PLY_BEFORE_EXPOSING;
    return (Route){
        TO_REVIEW,        .record = replay->record,     .path = replay->screen.route.path,
        .cursor = cursor, .seat = replay->scene.bottom, .seeks = seeks};
}

static Route answer(Replay *replay, Action action)
{
    const size_t game = replay->cursor.game;
    replay->autoplay =
        action == ACTION_TIMEOUT ? step(replay, 1) : action == ACTION_AUTOPLAY && !replay->autoplay;
    if (action == ACTION_REVIEW || action == ACTION_NEXT)
        return review(replay, action == ACTION_NEXT);
    if (action == ACTION_PLAY)
        return take_over(replay);
    if (action == ACTION_VIEW)
        change_view(replay);
    else if (action == ACTION_SCORES && table_is_over(&replay->scene.table))
        score_sheet_popup(replay->screen.ui, &replay->scene.seating, replay->record, game);
    else if (scene_answers(action))
        scene_answer(replay->screen.ui, &replay->scene, replay->record, game, action);
    else
        navigate(replay, action);
    return route_to(STAY);
}

static Time next_autoplay(const Replay *replay)
{
    const int delay = max_int(replay->home.settings->display.delay, LEAST_AUTOPLAY_DELAY);
    if (!replay->autoplay)
        return NEVER;
    return time_now() + (replay->scene.shows_last_trick ? TRICK_DELAYS * delay : delay);
}

static void draw(void *context, Canvas *canvas)
{
    const Replay *replay = context;
    scene_draw(&replay->scene, canvas);
}

static void open_replay(Screen *screen, App *app)
{
    Replay *replay = (Replay *)screen;
    replay->home = app->home;
    replay->record = screen->route.record;
    replay->viewer = NO_SEAT;
    scene_init(&replay->scene, seating_of_record(replay->record, &app->settings->display));
    replay_go_to(replay, screen->route.cursor);
    screen->layer = (Layer){.draw = draw, .context = replay, .keys = KEYS};
}

static Route await_key(Screen *screen)
{
    Replay *replay = (Replay *)screen;
    const Event event = ui_wait(screen->ui, next_autoplay(replay));
    if (event_leaves(event) || event.action == ACTION_WAKE)
        return route_to(event_leaves(event) ? GO_BACK : STAY);
    return answer(replay, event.action);
}

/* The viewer comes back just after the card at which a review was left. */
static void resume(Screen *screen, Route back)
{
    if (back.from == TO_REVIEW)
        replay_go_to((Replay *)screen, (Cursor){back.cursor.game, back.cursor.ply + 1});
}

const ScreenKind REPLAY_SCREEN = {sizeof(Replay), open_replay, await_key, resume, NULL};
