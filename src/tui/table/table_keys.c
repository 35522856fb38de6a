#include "core/i18n.h"
#include "tui/scene/sheets.h"
#include "tui/screen/screens.h"
#include "tui/table/table.h"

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
        {ACTION_WHERE, NULL, N_("where the pig, sheep and transformer probably lie")},
        {ACTION_TYPE, NULL, N_("type a card, such as sq or 10c, then Enter")},
        {0}},
    [MODE_EXPOSING] = (const KeyHint[]){
        {ACTION_LEFT, N_("choose"), N_("choose among the cards that can be exposed")},
        {ACTION_EXPOSE, N_("expose"), N_("expose the chosen card, or keep it after all")},
        {ACTION_ACCEPT, N_("done"), N_("go on, exposing the raised cards")},
        {ACTION_HINT, N_("hint"), N_("the coach ranks your choices, and says why")},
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
    {ACTION_UNDO, N_("undo"), N_("take back your last card")},
    {ACTION_REDO, N_("redo"), N_("play again what was taken back")},
    {ACTION_TRICKS, N_("tricks"), N_("the last trick, and all before it")},
    {ACTION_SCORES, N_("scores"), N_("the cards taken, and the scores of the match")},
    {ACTION_PANEL, NULL, N_("show or fold the tricks and the cards still out")},
    {ACTION_RULES, N_("rules"), N_("the rules of this match")},
    {ACTION_SETTINGS, N_("settings"), N_("pace, theme and other settings")},
    {ACTION_BACK, N_("menu"), N_("back to the menu")},
};

static bool is_possible(const TableScreen *table, Action action)
{
    if (action == ACTION_UNDO)
        return sitting_can_undo(table->sitting, table_display(table)->auto_play);
    if (action == ACTION_REDO)
        return sitting_can_redo(table->sitting);
    if (action == ACTION_FINISH)
        return table_is_settled(&table->scene.table) && !table_is_over(&table->scene.table);
    return true;
}

void table_set_mode(TableScreen *table, TableMode mode)
{
    int count = 0;
    for (const KeyHint *key = MODE_KEYS[mode]; key->action != ACTION_NONE; key++)
        table->keys[count++] = *key;
    for (int i = 0; mode != MODE_TYPING && i < COUNT_OF(TABLE_KEYS); i++) {
        table->keys[count] = TABLE_KEYS[i];
        if (!is_possible(table, TABLE_KEYS[i].action))
            table->keys[count].label = NULL;
        count++;
    }
    table->keys[count] = (KeyHint){0};
    table->layer.takes_text = mode == MODE_TYPING;
}

static void ask_to_stop(TableScreen *table, Action action, Request request, const char *otherwise)
{
    if (is_possible(table, action))
        table->request = request;
    else
        text_add_string(table_message(table), style_ink(INK_WARNING), otherwise);
}

/* Returns whether the action was one of TABLE_KEYS. */
static bool act(TableScreen *table, Action action)
{
    const Record *record = &table->sitting->record;
    switch (action) {
    case ACTION_BACK:
        table->request = REQUEST_LEAVE;
        return true;
    case ACTION_UNDO:
        ask_to_stop(table, action, REQUEST_UNDO, _("There is nothing to take back in this game."));
        return true;
    case ACTION_REDO:
        ask_to_stop(table, action, REQUEST_REDO, _("There is nothing to redo."));
        return true;
    case ACTION_FINISH:
        ask_to_stop(table, action, REQUEST_FINISH, _("Scoring cards are still to be taken."));
        return true;
    case ACTION_SETTINGS:
        settings_screen(table->ui);
        return true;
    default:
        return scene_answer(table->ui, &table->scene, record, record->match.game_count - 1, action);
    }
}

Event table_wait(TableScreen *table, Time deadline)
{
    Event event = ui_wait(table->ui, deadline);
    if (!table->layer.takes_text && act(table, event.action))
        event = (Event){.action = ACTION_WAKE};
    if (table->ui->quitting)
        table->request = REQUEST_LEAVE;
    return event;
}

bool table_pause(TableScreen *table, int milliseconds)
{
    const Time deadline = time_now() + milliseconds;
    while (milliseconds > 0 && table->request == REQUEST_NONE &&
           table_wait(table, deadline).action == ACTION_WAKE)
        continue;
    return table->request == REQUEST_NONE;
}
