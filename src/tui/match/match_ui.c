#include "tui/match/match_ui.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "net/remote.h"
#include "text/game/company.h"
#include "text/game/notices.h"
#include "tui/match/company_bar.h"
#include "tui/scene/picture.h"
#include "tui/scene/scene.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/page.h"
#include "tui/widget/popup.h"

/* Before the scene is drawn: it makes room, and brings the names up to date. */
static void company_prepare_scene(Remote *remote, Scene *scene, const Canvas *canvas)
{
    Company company;
    remote_look(remote, &company);
    const SeatState *state = &company.room.seat;
    const Seat own = room_state_playing_seat(&company.room);
    scene->leaves_a_row = company_bar_has_row(canvas);
    if (company.room.gathering.match == 0 || state->rules.seats != scene->seating.seats)
        return;
    scene->seating = seating_of(state, own != NO_SEAT ? seat_bit(own) : 0, scene->seating.display);
    FOR_EACH_SEAT (seat, state->rules.seats)
        scene->seating.notes[seat] = presence_note(company.room.gathering.presence[seat]);
}

/* clang-format off */
static const KeyHint *const MODE_KEYS[] = {
    [MODE_WATCHING] = (const KeyHint[]){
        {ACTION_ACCEPT, N_("skip"), N_("skip the wait, as any other key does")},
        {0}},
    [MODE_PLAYING] = (const KeyHint[]){
        {ACTION_LEFT, N_("choose"), N_("choose among the legal cards")},
        {ACTION_UP, NULL, N_("jump to the next suit")},
        {ACTION_ACCEPT, N_("play"), N_("play the chosen card")},
        {ACTION_PAIR, N_("pair"), N_("lead both copies of the chosen card")},
        {ACTION_HINT, N_("hint"), N_("the coach ranks your cards, and says why")},
        {ACTION_WHERE, NULL, FOR_WHERE},
        {ACTION_TYPE, NULL, N_("type a card, such as sq or 10c, then Enter")},
        {0}},
    [MODE_FIRST_OF_TWO] = (const KeyHint[]){
        {ACTION_LEFT, N_("choose"), N_("choose among the legal cards")},
        {ACTION_UP, NULL, N_("jump to the next suit")},
        {ACTION_ACCEPT, N_("first card"), N_("put the chosen card out, as the first of two")},
        {ACTION_PAIR, N_("pair"), N_("play both copies of the chosen card")},
        {ACTION_HINT, N_("hint"), N_("the coach ranks your cards, and says why")},
        {ACTION_WHERE, NULL, FOR_WHERE},
        {ACTION_TYPE, NULL, N_("type a card or two, such as s5-s9, then Enter")},
        {0}},
    [MODE_SECOND_OF_TWO] = (const KeyHint[]){
        {ACTION_LEFT, N_("choose"), N_("choose among the legal cards")},
        {ACTION_UP, NULL, N_("jump to the next suit")},
        {ACTION_ACCEPT, N_("play both"), N_("play the chosen card with the first")},
        {ACTION_UNDO, N_("take back"), N_("take the first card back, as Esc does")},
        {0}},
    [MODE_EXPOSING] = (const KeyHint[]){
        {ACTION_LEFT, N_("choose"), N_("choose among the cards that can be exposed")},
        {ACTION_EXPOSE, N_("expose"), N_("expose the chosen card, or keep it after all")},
        {ACTION_ACCEPT, N_("done"), N_("go on, exposing the raised cards")},
        {ACTION_HINT, N_("hint"), FOR_HINT},
        {0}},
    [MODE_SELLING] = (const KeyHint[]){
        {ACTION_LEFT, N_("choose"), N_("choose among the cards that can be exposed")},
        {ACTION_EXPOSE, N_("sell"), N_("sell the chosen card face down, face up, or not at all")},
        {ACTION_ACCEPT, N_("done"), N_("go on, selling the raised cards")},
        {ACTION_HINT, N_("hint"), FOR_HINT},
        {0}},
    [MODE_HANDING_OVER] = (const KeyHint[]){
        {ACTION_ACCEPT, N_("show hand"), N_("turn the hand face up")},
        {0}},
    [MODE_TYPING] = (const KeyHint[]){
        {ACTION_ACCEPT, N_("play"), NULL},
        {ACTION_BACK, N_("cancel"), NULL},
        {0}},
};
/* clang-format on */

static const KeyHint MATCH_KEYS[] = {
    {ACTION_FINISH, N_("finish"), N_("finish the game, once no scoring card is left")},
    {ACTION_UNDO, N_("undo"), FOR_UNDO},
    {ACTION_REDO, N_("redo"), FOR_REDO},
    {ACTION_TRICKS, N_("tricks"), N_("the last trick, and all before it")},
    {ACTION_SCORES, N_("scores"), FOR_SCORES},
    {ACTION_PANEL, NULL, N_("show or fold the tricks and the cards still out")},
    {ACTION_RULES, N_("rules"), FOR_RULES},
    {ACTION_SETTINGS, N_("settings"), N_("pace, theme and other settings")},
};

static const KeyHint HOME_KEYS[] = {{ACTION_BACK, N_("menu"), N_("back to the menu")}};

static const KeyHint COMPANY_KEYS[] = {
    {ACTION_CHAT, N_("chat"), N_("say something to the table")},
    {ACTION_BACK, N_("seats"), N_("the seats, the line to send, and the way back to the lobby")},
    {ACTION_PLAY, NULL, N_("pause the table, or end the pause")},
};

static void draw(void *context, Canvas *canvas)
{
    MatchUi *match = context;
    const char *cause = match->client.state.not_saved.message;
    match->scene.alarm = cause[0] != '\0' ? text_format(STRONG, NOTICE_NOT_SAVED, cause)
                                          : text_of(STRONG, match->client.state.notice.message);
    if (match->remote != NULL)
        company_prepare_scene(match->remote, &match->scene, canvas);
    scene_draw(&match->scene, canvas);
}

void match_ui_open(MatchUi *match, Ui *ui, Layer *layer, Link *link)
{
    *match = (MatchUi){ui, layer, ui->display, .remote = link->remote};
    *layer = (Layer){draw, match, match->keys, .shows_aside = link->remote != NULL};
    client_open(&match->client, link);
    scene_init(&match->scene, seating_of(&match->client.state, link->seats, match->display));
    match_ui_resume(match);
}

void match_ui_resume(MatchUi *match)
{
    match->exit = EXIT_NONE;
    ui_listen(match->ui, match->client.link->descriptor);
    match->scene.hides_past =
        seating_hides_past(&match->scene.seating, &match->client.state, &match->client.shown);
    client_prefer(&match->client, match->display);
}

void match_ui_close(MatchUi *match, Parting *parting)
{
    Error farewell;
    ui_listen(match->ui, NO_DESCRIPTOR);
    if (client_close(&match->client, &farewell))
        parting_tell(parting, &farewell);
    else
        parting_fail(parting, &farewell);
}

void match_ui_show_position(MatchUi *match)
{
    Client *client = &match->client;
    Scene *scene = &match->scene;
    if (client_is_shared(client))
        client_hand_over(client, NO_SEAT);
    scene_show_state(scene, &client->state, &client->shown);
    scene->hands[scene->bottom] = client_hand(client);
    scene->face_down = client_face_down(client);
    match->is_in_turn = false;
    match->finish_offered &= table_is_settled(&scene->table);
    match_ui_set_mode(match, MODE_WATCHING);
}

static bool is_possible(const MatchUi *match, Action action)
{
    const SeatState *state = &match->client.state;
    return action == ACTION_HINT     ? state->allows_help
           : action == ACTION_PAIR   ? (state->hand.both & state->legal) != 0
           : action == ACTION_UNDO   ? state->can_undo || match->scene.put_out != 0
           : action == ACTION_REDO   ? state->can_redo
           : action == ACTION_FINISH ? state->can_finish
                                     : true;
}

/* While a card is put out, these keys take it back. */
static bool takes_back(const MatchUi *match, Action action)
{
    return match->scene.put_out != 0 && (action == ACTION_UNDO || action == ACTION_BACK);
}

static int add_keys(MatchUi *match, int count, const KeyHint keys[], int more)
{
    const Table *table = &match->scene.table;
    const bool has_pairs =
        table->rules.decks > 1 && (table_place(table) == 0 || table_wants_two(table));
    for (const KeyHint *key = keys; key < keys + more; key++) {
        const bool is_overridden = more > 1 && takes_back(match, key->action);
        if (is_overridden || (key->action == ACTION_PAIR && !has_pairs))
            continue;
        match->keys[count++] =
            (KeyHint){key->action, is_possible(match, key->action) ? key->label : NULL, key->help};
    }
    return count;
}

void match_ui_set_mode(MatchUi *match, MatchMode mode)
{
    const bool is_at_home = match->remote == NULL;
    int count = 0;
    for (const KeyHint *key = MODE_KEYS[mode]; key->action != ACTION_NONE; key++)
        count = add_keys(match, count, key, 1);
    if (mode != MODE_TYPING) {
        count = add_keys(match, count, COMPANY_KEYS, is_at_home ? 0 : COUNT_OF(COMPANY_KEYS));
        count = add_keys(match, count, MATCH_KEYS, COUNT_OF(MATCH_KEYS));
        count = add_keys(match, count, HOME_KEYS,
                         is_at_home && !takes_back(match, ACTION_BACK) ? COUNT_OF(HOME_KEYS) : 0);
    }
    match->keys[count] = (KeyHint){0};
    match->layer->takes_text = mode == MODE_TYPING;
}

bool match_ui_do(MatchUi *match, Verb verb)
{
    Error refusal;
    const bool accepted = client_do(&match->client, verb, &refusal);
    if (!accepted)
        match->scene.message = text_of(WARNING, refusal.message);
    return accepted;
}

static void look(MatchUi *match, Action action)
{
    Record history;
    Error error;
    if (client_history(&match->client, &history, &error))
        scene_answer(match->ui, &match->scene, &history, match->scene.game_number - 1, action);
    else
        match->scene.message = text_of(WARNING, error.message);
    record_free(&history);
}

static void toggle_pause(MatchUi *match)
{
    Error refusal;
    if (!remote_toggle_pause(match->remote, &refusal))
        match->scene.message = text_of(WARNING, refusal.message);
}

/* Returns whether the action was one that any moment allows. */
static bool act(MatchUi *match, Action action)
{
    if (action == ACTION_BACK || action == ACTION_SETTINGS)
        match->exit = action == ACTION_BACK ? EXIT_LEAVE : EXIT_SETTINGS;
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        match_ui_do(match, action == ACTION_UNDO ? DO_UNDO : DO_REDO);
    else if (action == ACTION_FINISH)
        match_ui_do(match, DO_FINISH);
    else if (action == ACTION_PLAY && match->remote != NULL)
        toggle_pause(match);
    else if (scene_answers(action))
        look(match, action);
    else
        return false;
    return true;
}

/* Whether every play is refused for now. */
static bool is_held(const MatchUi *match)
{
    Company company;
    if (match->remote == NULL)
        return false;
    remote_look(match->remote, &company);
    return company.is_offline || company.room.gathering.is_paused;
}

Event match_ui_wait(MatchUi *match, Time deadline)
{
    const bool was_held = match->was_held || is_held(match);
    Event event = ui_wait(match->ui, deadline);
    if (!match->layer->takes_text && !takes_back(match, event.action) && act(match, event.action))
        event = (Event){.action = ACTION_WAKE};
    /* As after any key, the question then takes the place of a refusal. */
    match->was_held = is_held(match);
    if (was_held && !match->was_held && event.action == ACTION_WAKE)
        event.action = ACTION_NONE;
    client_refresh(&match->client);
    return event;
}

bool match_ui_has_moved(const MatchUi *match)
{
    const Client *client = &match->client;
    return link_has_moved(client->link, &client->state) && client_news(client) == NEWS_NONE;
}

bool match_ui_is_interrupted(const MatchUi *match)
{
    return match->exit != EXIT_NONE || match->ui->quitting || match_ui_has_moved(match) ||
           client_news(&match->client) == NEWS_JUMP;
}

bool match_ui_pause(MatchUi *match, Time deadline)
{
    while (!match_ui_is_interrupted(match) && time_now() < deadline)
        if (event_is_input(match_ui_wait(match, deadline)))
            return false;
    return !match_ui_is_interrupted(match);
}
