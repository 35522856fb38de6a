#include "tui/table/table.h"

#include "base/i18n.h"
#include "net/remote.h"
#include "text/game/notices.h"
#include "tui/scene/scene_view.h"
#include "tui/scene/sheets.h"
#include "tui/table/company_scene.h"
#include "tui/widget/popup.h"

/* clang-format off */
static const KeyHint *const MODE_KEYS[] = {
    [MODE_WATCHING] = (const KeyHint[]){
        {ACTION_ACCEPT, N_("skip"), N_("skip the wait, as any other key does")},
        {0}},
    [MODE_PLAYING] = (const KeyHint[]){
        {ACTION_LEFT, N_("choose"), N_("choose among the legal cards")},
        {ACTION_UP, NULL, N_("jump to the next suit")},
        {ACTION_ACCEPT, N_("play"), N_("play the chosen card")},
        {ACTION_HINT, N_("hint"), N_("the coach ranks your cards, and says why")},
        {ACTION_WHERE, NULL, FOR_WHERE},
        {ACTION_TYPE, NULL, N_("type a card, such as sq or 10c, then Enter")},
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

static const KeyHint TABLE_KEYS[] = {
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
    {ACTION_BACK, N_("seats"), N_("the seats, the line to send, the clock and your token")},
    {ACTION_PLAY, NULL, N_("pause the table, or end the pause")},
};

static void draw(void *context, Canvas *canvas)
{
    TableUi *table = context;
    const char *cause = table->client.state.not_saved.message;
    const char *notice = table->client.state.notice.message;
    table->scene.alarm = NO_TEXT;
    if (cause[0] != '\0')
        text_add(&table->scene.alarm, STRONG, _("Not saved: %s"), cause);
    else if (notice[0] != '\0')
        text_add(&table->scene.alarm, STRONG, "%s", notice);
    if (table_remote(table) != NULL)
        company_prepare_scene(table_remote(table), &table->scene, canvas);
    scene_draw(&table->scene, canvas);
}

void table_ui_open(TableUi *table, Ui *ui, Layer *layer, Link *link)
{
    table->ui = ui;
    table->layer = layer;
    *layer = (Layer){.draw = draw, .context = table, .keys = table->keys};
    client_open(&table->client, link);
    layer->shows_aside = table_remote(table) != NULL;
    scene_init(&table->scene, seating_of(&table->client.state, link->seats, table_display(table)));
    table_ui_resume(table);
}

void table_ui_resume(TableUi *table)
{
    table->exit = EXIT_NONE;
    terminal_event_wait(table->ui->terminal)->session = table->client.link->descriptor;
    table->scene.hides_past =
        seating_hides_past(&table->scene.seating, &table->client.state, &table->client.shown);
    client_prefer(&table->client, table_display(table));
}

void table_ui_close(TableUi *table)
{
    Ui *ui = table->ui;
    Error farewell;
    terminal_event_wait(ui->terminal)->session = NO_DESCRIPTOR;
    const bool is_saved = client_close(&table->client, &farewell);
    if (!is_saved || (!ui->failed && farewell.message[0] != '\0'))
        ui->farewell = farewell;
    ui->failed |= !is_saved;
}

Seating table_sentence_seating(const TableUi *table)
{
    const Client *client = &table->client;
    return table_remote(table) != NULL
               ? seating_with_friends(&client->state, client->link->seats, table_display(table))
               : table->scene.seating;
}

void table_show_position(TableUi *table)
{
    Client *client = &table->client;
    Scene *scene = &table->scene;
    if (client_is_shared(client))
        client_hand_over(client, NO_SEAT);
    scene_show_state(scene, &client->state, &client->shown);
    scene->hands[scene->bottom] = client_hand(client);
    scene->face_down = client_face_down(client);
    table->is_in_turn = false;
    table->finish_offered &= table_is_settled(&scene->table);
    table_set_mode(table, MODE_WATCHING);
}

static bool is_possible(const TableUi *table, Action action)
{
    const SeatState *state = &table->client.state;
    return action == ACTION_HINT     ? state->allows_help
           : action == ACTION_UNDO   ? state->can_undo
           : action == ACTION_REDO   ? state->can_redo
           : action == ACTION_FINISH ? state->can_finish
                                     : true;
}

static int add_keys(TableUi *table, int count, const KeyHint keys[], int more)
{
    for (int i = 0; i < more; i++, count++) {
        table->keys[count] = keys[i];
        if (!is_possible(table, keys[i].action))
            table->keys[count].label = NULL;
    }
    return count;
}

void table_set_mode(TableUi *table, TableMode mode)
{
    const bool is_at_home = table_remote(table) == NULL;
    int count = 0;
    for (const KeyHint *key = MODE_KEYS[mode]; key->action != ACTION_NONE; key++)
        count = add_keys(table, count, key, 1);
    if (mode != MODE_TYPING) {
        count = add_keys(table, count, COMPANY_KEYS, is_at_home ? 0 : COUNT_OF(COMPANY_KEYS));
        count = add_keys(table, count, TABLE_KEYS, COUNT_OF(TABLE_KEYS));
        count = add_keys(table, count, HOME_KEYS, is_at_home ? COUNT_OF(HOME_KEYS) : 0);
    }
    table->keys[count] = (KeyHint){0};
    table->layer->takes_text = mode == MODE_TYPING;
}

bool table_do(TableUi *table, Verb verb)
{
    Error refusal;
    const bool accepted = client_do(&table->client, verb, &refusal);
    if (!accepted)
        text_add_string(table_message(table), WARNING, refusal.message);
    return accepted;
}

static void look(TableUi *table, Action action)
{
    Record history;
    Error error;
    if (client_history(&table->client, &history, &error))
        scene_answer(table->ui, &table->scene, &history, table->scene.game_number - 1, action);
    else
        text_add_string(table_message(table), WARNING, error.message);
    record_free(&history);
}

static void toggle_pause(TableUi *table)
{
    Error refusal;
    if (!remote_toggle_pause(table_remote(table), &refusal))
        text_add_string(table_message(table), WARNING, refusal.message);
}

/* Returns whether the action was one that any moment allows. */
static bool act(TableUi *table, Action action)
{
    if (action == ACTION_BACK || action == ACTION_SETTINGS)
        table->exit = action == ACTION_BACK ? EXIT_LEAVE : EXIT_SETTINGS;
    else if (action == ACTION_UNDO || action == ACTION_REDO)
        table_do(table, action == ACTION_UNDO ? DO_UNDO : DO_REDO);
    else if (action == ACTION_FINISH)
        table_do(table, DO_FINISH);
    else if (action == ACTION_PLAY && table_remote(table) != NULL)
        toggle_pause(table);
    else if (scene_answers(action))
        look(table, action);
    else
        return false;
    return true;
}

/* Whether every play is refused for now. */
static bool is_held(const TableUi *table)
{
    Company company;
    if (table_remote(table) == NULL)
        return false;
    remote_look(table_remote(table), &company);
    return company.is_offline || company.room.gathering.is_paused;
}

Event table_wait(TableUi *table, Time deadline)
{
    const bool was_held = is_held(table);
    Event event = ui_wait(table->ui, deadline);
    if (!table->layer->takes_text && act(table, event.action))
        event = (Event){.action = ACTION_WAKE};
    /* As after any key, the question then takes the place of a refusal. */
    if (was_held && !is_held(table) && event.action == ACTION_WAKE)
        event.action = ACTION_NONE;
    client_refresh(&table->client);
    return event;
}

bool table_has_moved(const TableUi *table)
{
    const Client *client = &table->client;
    return link_has_moved(client->link, &client->state) && client_news(client) == NEWS_NONE;
}

bool table_is_interrupted(const TableUi *table)
{
    return table->exit != EXIT_NONE || table->ui->quitting || table_has_moved(table) ||
           client_news(&table->client) == NEWS_JUMP;
}

bool table_pause(TableUi *table, Time deadline)
{
    while (!table_is_interrupted(table) && time_now() < deadline)
        if (event_is_input(table_wait(table, deadline)))
            return false;
    return !table_is_interrupted(table);
}
