/* A person as a Player: the turn is a loop over the keys. */
#include "core/card_text.h"
#include "core/i18n.h"
#include "text/phrases.h"
#include "tui/table/table_coach.h"

enum { TYPED_SIZE = 12 };

/* The nearest of `choices` to the left or the right of the cursor, going round; with `other_suit`,
 * the nearest in another suit. From NO_CARD, the first on that way in. */
static Card next_choice(const TableScreen *table, CardSet choices, int step, bool other_suit)
{
    const Scene *scene = &table->scene;
    Card cards[HAND_SIZE];
    const int count = hand_in_order(cards, choices, table_display(table)->order);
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

static void move_cursor(TableScreen *table, CardSet choices, Action action)
{
    Card *cursor = &table->scene.cursor;
    if (action == ACTION_FIRST || action == ACTION_LAST)
        *cursor = NO_CARD;
    if (action == ACTION_LEFT || action == ACTION_UP || action == ACTION_LAST)
        *cursor = next_choice(table, choices, -1, action == ACTION_UP);
    else if (action == ACTION_RIGHT || action == ACTION_DOWN || action == ACTION_FIRST)
        *cursor = next_choice(table, choices, 1, action == ACTION_DOWN);
}

/* Where people share the keyboard, a hand stays face down until its owner asks for it. */
static bool hand_over(TableScreen *table, Seat seat, CardSet hand)
{
    Scene *scene = &table->scene;
    scene->bottom = seat;
    if (sitting_people(table->sitting) > 1) {
        const char *name = scene->seating.names[seat];
        table_set_mode(table, MODE_HANDING_OVER);
        text_add(table_message(table), STRONG, _("Pass the keyboard to %s, then press Enter."),
                 name[0] != '\0' ? name : seat_title(&scene->seating, seat));
        while (table_wait(table, NEVER).action != ACTION_ACCEPT)
            if (table->request != REQUEST_NONE)
                return false;
    }
    scene->hands[seat] = hand;
    return true;
}

static void prompt(TableScreen *table, const View *view)
{
    table_set_mode(table, MODE_PLAYING);
    Text *message = table_message(table);
    if (table->scene.shows_last_trick && view->legal == view->hand)
        text_add(message, PLAIN, "%s ", _("You take the trick."));
    phrase_prompt(message, &table->scene.seating, view);
    coach_prompt(table, view);
}

/* Returns the card that was typed, or NO_CARD. */
static Card type_card(TableScreen *table, const View *view)
{
    char typed[TYPED_SIZE] = "";
    size_t length = 0;
    table_set_mode(table, MODE_TYPING);
    for (;;) {
        const Card card = card_parse(typed, length);
        if (card != NO_CARD && cards_have(view->legal, card))
            table->scene.cursor = card;
        text_add(table_message(table), STRONG, _("Type a card, such as sq or 10c: %s_"), typed);
        const Event event = table_wait(table, NEVER);
        const bool erases = event.key == PRESS_BACKSPACE;
        if (event.action == ACTION_ACCEPT || event_leaves(event) || (erases && length == 0)) {
            prompt(table, view);
            if (event.action == ACTION_ACCEPT && card == NO_CARD && length > 0)
                text_add(table_message(table), style_ink(INK_WARNING),
                         _("\"%s\" is not a card. Try sq or 10c."), typed);
            return event.action == ACTION_ACCEPT ? card : NO_CARD;
        }
        if (erases)
            while (length > 0 && ((unsigned char)typed[--length] & 0xC0) == 0x80)
                continue;
        else if (event.key > ' ' && event.key <= UINT8_MAX && length + 1 < sizeof typed)
            typed[length++] = (char)event.key;
        typed[length] = '\0';
    }
}

/* The card that the event names, legal or not; or NO_CARD. */
static Card named_card(TableScreen *table, const View *view, Event event)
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

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    TableScreen *table = ((TablePerson *)self)->table;
    Scene *scene = &table->scene;
    if (!hand_over(table, view->seat, view->hand))
        return TURN_STOPPED;
    scene->dimmed = view->hand & ~view->legal;
    scene->cursor = lowest_in_rank(view->legal);
    coach_greet(table);
    if (table_display(table)->auto_play && !cards_several(view->legal)) {
        turn->card = scene->cursor;
        table_set_mode(table, MODE_WATCHING);
        text_add(table_message(table), PLAIN, _("%s is your only legal card."),
                 card_label(turn->card).text);
        table_pause(table, table_display(table)->delay);
        return table_status(table);
    }
    prompt(table, view);
    while (table->request == REQUEST_NONE) {
        const Card card =
            named_card(table, view, coach_answer(table, view, table_wait(table, NEVER)));
        if (card == NO_CARD)
            continue;
        CardSet chosen = card_bit(card);
        if (!cards_have(view->legal, card)) {
            phrase_refusal(table_message(table), view, card);
        } else if (coach_approves(table, view, &chosen)) {
            turn->card = cards_lowest(chosen);
            return TURN_DONE;
        }
    }
    return TURN_STOPPED;
}

static void ask_about_exposing(TableScreen *table, const View *view)
{
    const Card card = table->scene.cursor;
    Text *message = table_message(table);
    if (card == NO_CARD) {
        text_add_string(message, STRONG, _("You have no card to expose. Press Enter."));
        return;
    }
    text_add(message, STRONG,
             cards_have(table->scene.exposing, card) ? _("%s will be exposed.")
                                                     : _("%s is hidden; x exposes it."),
             card_label(card).text);
    text_add_gap(message, 1);
    text_add_string(message, PLAIN,
                    card == PIG           ? _("The pig then counts double.")
                    : card == SHEEP       ? _("The sheep then counts double.")
                    : card == TRANSFORMER ? _("The transformer then quadruples.")
                                          : _("Every heart then counts double."));
    coach_prompt(table, view);
}

static bool toggles(Event event)
{
    return event.action == ACTION_EXPOSE || event.action == ACTION_UP ||
           event.action == ACTION_DOWN || event.key == ' ';
}

/* Where there are several people, each is asked, or the asking would tell who holds what. */
static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    TableScreen *table = ((TablePerson *)self)->table;
    Scene *scene = &table->scene;
    const CardSet choices = view->hand & EXPOSABLE_CARDS;
    const bool shared = sitting_people(table->sitting) > 1;
    if (choices == 0 && !shared)
        return TURN_DONE;
    if (!hand_over(table, view->seat, view->hand))
        return TURN_STOPPED;
    scene->dimmed = view->hand & ~choices;
    move_cursor(table, choices, ACTION_FIRST);
    table_set_mode(table, MODE_EXPOSING);
    const Table before = scene->table;
    const View seen = view_of(&before, view->seat, view->hand);
    coach_greet(table);
    for (bool objected = false; table->request == REQUEST_NONE;) {
        if (!objected)
            ask_about_exposing(table, &seen);
        const Event event = coach_answer(table, &seen, table_wait(table, NEVER));
        const bool clicked =
            event.action == ACTION_CLICK && cards_have(choices, (Card)event.target);
        if (clicked)
            scene->cursor = (Card)event.target;
        objected = false;
        if (choices != 0 && (clicked || toggles(event)))
            scene->exposing ^= card_bit(scene->cursor);
        else if (event.action != ACTION_ACCEPT)
            move_cursor(table, choices, event.action);
        else if (coach_approves(table, &seen, &scene->exposing))
            break;
        else
            objected = table->is_lesson;
    }
    turn->exposed = scene->exposing;
    const TurnStatus status = table_status(table);
    table_show_position(table);
    return status;
}

TablePerson table_person(TableScreen *table)
{
    return (TablePerson){{play, expose, NULL}, table};
}
