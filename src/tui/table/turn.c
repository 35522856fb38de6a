#include "tui/table/turn.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "core/card_text.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/table/coaching.h"
#include "tui/widget/text_field.h"

#include <string.h>

enum { TYPED_SIZE = 24 };

/* The nearest of `choices` to the left or the right of the cursor, going round; with `other_suit`,
 * the nearest in another suit. From NO_CARD, the first on that way in. */
static Card next_choice(const TableUi *table, CardSet choices, int step, bool other_suit)
{
    const Scene *scene = &table->scene;
    Card cards[HAND_SIZE];
    const int count = hand_in_order(cards, pile_of(choices), table_display(table)->order);
    int at = step > 0 ? -1 : 0;
    for (int i = 0; i < count; i++)
        at = cards[i] == scene->cursor ? i : at;
    for (int i = 1; i <= count; i++) {
        const Card card = cards[(at + i * step + count) % count];
        if (!other_suit || card_suit(card) != card_suit(scene->cursor))
            return card;
    }
    return scene->cursor;
}

static void move_cursor(TableUi *table, CardSet choices, Action action)
{
    Card *cursor = &table->scene.cursor;
    if (action == ACTION_FIRST || action == ACTION_LAST)
        *cursor = NO_CARD;
    if (action == ACTION_LEFT || action == ACTION_UP || action == ACTION_LAST)
        *cursor = next_choice(table, choices, -1, action == ACTION_UP);
    else if (action == ACTION_RIGHT || action == ACTION_DOWN || action == ACTION_FIRST)
        *cursor = next_choice(table, choices, 1, action == ACTION_DOWN);
}

static bool is_asking(const TableUi *table)
{
    return !table_is_interrupted(table) && client_is_asked(&table->client);
}

static void prompt(TableUi *table, const View *view)
{
    table_set_mode(table, MODE_PLAYING);
    Text *message = table_message(table);
    if (table->scene.shows_last_trick && view->legal == view->hand.any)
        text_add(message, PLAIN, "%s ", _("You take the trick."));
    text_append(message, phrase_prompt(&table->scene.seating, view));
    coaching_prompt(table);
}

static Card card_in(const TextField *field)
{
    char typed[TYPED_SIZE];
    text_field_copy_trimmed(field, typed);
    return card_read(typed, strlen(typed));
}

/* Returns whether it was ended with Enter. */
static bool read_typed_card(TableUi *table, const View *view, TextField *field)
{
    for (;;) {
        const Card card = card_in(field);
        if (card != NO_CARD && cards_have(view->legal, card))
            table->scene.cursor = card;
        Text *message = table_message(table);
        text_add(message, STRONG, "%s ", _("Type a card, such as sq or 10c:"));
        text_append(message, phrase_text_field(field, TYPED_SIZE));
        const Event event = table_wait(table, NEVER);
        if (event.action == ACTION_ACCEPT || event_leaves(event) || !is_asking(table) ||
            (event.key == PRESS_BACKSPACE && field->text[0] == '\0'))
            return event.action == ACTION_ACCEPT;
        text_field_handle(field, event);
    }
}

/* Returns the card that was typed, or NO_CARD. */
static Card type_card(TableUi *table, const View *view)
{
    TextField field;
    text_field_start(&field, "", TYPED_SIZE);
    table_set_mode(table, MODE_TYPING);
    const bool is_entered = read_typed_card(table, view, &field);
    const Card card = is_entered ? card_in(&field) : NO_CARD;
    prompt(table, view);
    if (is_entered && card == NO_CARD && field.text[0] != '\0')
        text_add(table_message(table), WARNING, _("\"%s\" is not a card. Try sq or 10c."),
                 field.text);
    return card;
}

/* The card that the event names, legal or not; or NO_CARD. */
static Card named_card(TableUi *table, const View *view, Event event)
{
    if (event.action == ACTION_ACCEPT)
        return table->scene.cursor;
    if (event.action == ACTION_CLICK)
        return (Card)event.target;
    if (event.action == ACTION_TYPE)
        return type_card(table, view);
    if (event_is_input(event))
        prompt(table, view);
    move_cursor(table, view->legal, event.action);
    return NO_CARD;
}

/* Where the cursor starts: an Enter too many should not lead the pig. */
static Card lowest_in_rank(CardSet cards)
{
    Card lowest = cards_lowest(cards);
    FOR_EACH_CARD (card, cards)
        if (card_rank(card) < card_rank(lowest))
            lowest = card;
    return lowest;
}

static void ask_for_card(TableUi *table, const View *view)
{
    if (table_display(table)->auto_play && !cards_several(view->legal)) {
        table_set_mode(table, MODE_WATCHING);
        text_add(table_message(table), PLAIN, _("%s is your only legal card."),
                 card_label(table->scene.cursor).text);
        table_pause(table, time_now() + table_display(table)->delay);
        if (!is_asking(table) || coaching_submit(table, view->legal))
            return;
    }
    prompt(table, view);
    while (is_asking(table)) {
        const Card card = named_card(table, view, coaching_answer(table, table_wait(table, NEVER)));
        if (card == NO_CARD || !is_asking(table))
            continue;
        if (cards_have(view->legal, card))
            coaching_submit(table, card_bit(card));
        else
            table->scene.message = phrase_refusal(view, card);
    }
}

static TableMode exposing_mode(const TableUi *table)
{
    return table_is_selling(&table->scene.table) ? MODE_SELLING : MODE_EXPOSING;
}

static void describe_exposing(TableUi *table)
{
    const Card card = table->scene.cursor;
    Text *message = table_message(table);
    if (card == NO_CARD) {
        text_add_string(message, STRONG, NOTICE_NOTHING_TO_EXPOSE);
        return;
    }
    text_append(message, phrase_intention(&table->scene.table.rules, table->scene.exposing, card));
    coaching_prompt(table);
}

static bool toggles(Event event)
{
    return event.action == ACTION_EXPOSE || event.action == ACTION_UP ||
           event.action == ACTION_DOWN || event.key == ' ' ||
           character_fold((uint32_t)event.key) == ' ';
}

/* Takes the card under the cursor to its next level, going round; the down key goes back. */
static void change_level(Scene *scene, Event event)
{
    const int levels = scene->table.rules.selling ? 3 : 2;
    const int step = event.action == ACTION_DOWN ? levels - 1 : 1;
    const int level = (exposure_level(scene->exposing, scene->cursor) + step) % levels;
    scene->exposing = exposure_with_level(scene->exposing, scene->cursor, level);
}

static void ask_for_exposed(TableUi *table, CardSet choices)
{
    Scene *scene = &table->scene;
    table_set_mode(table, exposing_mode(table));
    describe_exposing(table);
    while (is_asking(table)) {
        const Event event = coaching_answer(table, table_wait(table, NEVER));
        const bool clicked =
            event.action == ACTION_CLICK && cards_have(choices, (Card)event.target);
        if (clicked)
            scene->cursor = (Card)event.target;
        if (choices != 0 && (clicked || toggles(event)))
            change_level(scene, event);
        else if (event.action != ACTION_ACCEPT)
            move_cursor(table, choices, event.action);
        else if (!coaching_submit(table, scene->exposing))
            continue;
        if (event_is_input(event))
            describe_exposing(table);
    }
}

/* Where people share the keyboard, a hand stays face down until its owner asks for it. */
static bool hand_over(TableUi *table, Seat seat)
{
    table_set_mode(table, MODE_HANDING_OVER);
    table->scene.message = phrase_hand_over(&table->scene.seating, seat);
    ui_expect_fresh_answer(table->ui);
    while (table_wait(table, NEVER).action != ACTION_ACCEPT)
        if (table_is_interrupted(table))
            return false;
    client_hand_over(&table->client, seat);
    return true;
}

static bool start_turn(TableUi *table, Seat seat)
{
    Scene *scene = &table->scene;
    const SeatState *state = &table->client.state;
    if (table->is_in_turn)
        table_show_position(table);
    scene->bottom = seat;
    if (client_is_shared(&table->client) && !hand_over(table, seat))
        return false;
    const bool exposes = state->phase == PHASE_EXPOSE;
    const CardSet choices = exposes ? state->hand.any & EXPOSABLE_CARDS : state->legal;
    scene->hands[seat] = state->hand.any;
    scene->face_down = state->face_down;
    scene->dimmed = state->hand.any & ~choices;
    if (exposes)
        move_cursor(table, choices, ACTION_FIRST);
    else
        scene->cursor = lowest_in_rank(choices);
    table_set_mode(table, exposes ? exposing_mode(table) : MODE_PLAYING);
    table->is_in_turn = true;
    if (client_has_company(&table->client) && table_display(table)->bell)
        terminal_ring(table->ui->terminal);
    ui_expect_fresh_answer(table->ui);
    coaching_greet(table);
    return true;
}

void table_take_turn(TableUi *table, Seat seat)
{
    const bool goes_on = table->is_in_turn && client_is_asked(&table->client);
    if (!goes_on && !start_turn(table, seat))
        return;
    const View view = seat_state_view(&table->client.state);
    if (view.table->exposing_due)
        ask_for_exposed(table, view.hand.any & EXPOSABLE_CARDS);
    else
        ask_for_card(table, &view);
}
