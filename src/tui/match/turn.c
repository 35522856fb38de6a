/* A person's turn, which is a loop over the keys, with the coach or a script at their side. The
 * session decides what is allowed, and this shows it. */
#include "base/characters.h"
#include "base/i18n.h"
#include "core/card_text.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/coach/windows.h"
#include "tui/match/match_ui.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"

#include <string.h>

enum { WARNING_WIDTH = 46 };

/* A script's task takes the place of the message. */
static void say(MatchUi *match, Text message)
{
    const char *task = match->client.state.cue.task;
    match->scene.message = task[0] != '\0' ? text_of(ACCENT, task) : message;
}

/* Shows the script's words, if there are any. Call it once, as the turn starts. */
static void coaching_greet(MatchUi *match)
{
    if (match->client.state.cue.text[0] != '\0')
        cue_window(match->ui, &match->client.state.cue, &match->scene);
}

/* Returns whether a choice was made in it. */
static bool show_hint(MatchUi *match)
{
    const View view = seat_state_view(&match->client.state);
    return match_ui_do(match, DO_HINT) && hint_window(match->ui, &match->scene, &view);
}

/* Answers ACTION_HINT and ACTION_WHERE, and returns any other event as it is. A hint moves the
 * scene's cursor or raises the cards to expose, and returns ACTION_ACCEPT if that is to be done. */
static Event coaching_answer(MatchUi *match, Event event)
{
    const View view = seat_state_view(&match->client.state);
    const Cue *cue = &match->client.state.cue;
    if (event.action != ACTION_HINT && event.action != ACTION_WHERE)
        return event;
    if (event.action == ACTION_WHERE && match_ui_do(match, DO_WHERE))
        whereabouts_window(match->ui, &match->scene.seating, &view);
    else if (event.action == ACTION_HINT && cue->task[0] != '\0' && cue->text[0] != '\0')
        coaching_greet(match);
    else if (event.action == ACTION_HINT && show_hint(match))
        return (Event){.action = ACTION_ACCEPT};
    client_refresh(&match->client);
    return (Event){.action = ACTION_WAKE};
}

static Action warn(MatchUi *match, CardSet chosen)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Rethink"), N_("go back and choose again")},
        {ACTION_HINT, N_("Hint"), N_("see the coach's ranking")},
        {ACTION_PLAY, N_("Play on"), N_("keep to your choice")},
        {0},
    };
    Text text = phrase_warning(&match->scene.table, chosen, match->client.state.warning);
    const Popup popup = {_("Tutor"), WARNING_WIDTH,      popup_write_text,
                         &text,      .buttons = BUTTONS, .keeps_colours = true};
    ui_expect_fresh_answer(match->ui);
    return popup_run(match->ui, &popup);
}

static void show_refusal(MatchUi *match, const Error *refusal)
{
    const SeatState *state = &match->client.state;
    const CardSet wanted = state->cue.wanted.any & state->hand.any;
    match->scene.message = text_of(WARNING, refusal->message);
    if (wanted != 0) {
        match->scene.cursor = cards_lowest(wanted);
        match->scene.exposing = state->phase == PHASE_EXPOSE ? wanted : 0;
    }
}

/* Submits a legal card or the cards to expose, and shows what the tutor has against it. Returns
 * false if it was refused, with the reason as the message. */
static bool coaching_submit(MatchUi *match, CardSet chosen)
{
    Client *client = &match->client;
    const Scene *scene = &match->scene;
    Error refusal;
    while (client->shown.exposing_due ? client_expose(client, chosen, &refusal)
                                      : client_play(client, cards_lowest(chosen), &refusal)) {
        while (client->state.is_judged && !match_ui_is_interrupted(match))
            match_ui_wait(match, NEVER);
        if (match_ui_is_interrupted(match) || !client_is_asked(client))
            return true;
        const Action action = warn(match, chosen);
        if (action == ACTION_HINT && show_hint(match))
            chosen = scene->table.exposing_due ? scene->exposing : card_bit(scene->cursor);
        else if (action != ACTION_PLAY)
            return true;
    }
    show_refusal(match, &refusal);
    return false;
}

enum { TYPED_SIZE = 24 };

/* The nearest of `choices` to the left or the right of the cursor, going round; with `other_suit`,
 * the nearest in another suit. From NO_CARD, the first on that way in. */
static Card next_choice(const MatchUi *match, CardSet choices, int step, bool other_suit)
{
    const Scene *scene = &match->scene;
    Card cards[MAX_HAND_SIZE];
    const int count = hand_in_order(cards, pile_of(choices), match->display->order);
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

static void move_cursor(MatchUi *match, CardSet choices, Action action)
{
    Card *cursor = &match->scene.cursor;
    if (action == ACTION_FIRST || action == ACTION_LAST)
        *cursor = NO_CARD;
    if (action == ACTION_LEFT || action == ACTION_UP || action == ACTION_LAST)
        *cursor = next_choice(match, choices, -1, action == ACTION_UP);
    else if (action == ACTION_RIGHT || action == ACTION_DOWN || action == ACTION_FIRST)
        *cursor = next_choice(match, choices, 1, action == ACTION_DOWN);
}

static bool is_asking(const MatchUi *match)
{
    return !match_ui_is_interrupted(match) && client_is_asked(&match->client);
}

static void prompt(MatchUi *match, const View *view)
{
    const bool took = match->scene.shows_last_trick && view->legal == view->hand.any;
    match_ui_set_mode(match, MODE_PLAYING);
    say(match, text_join(" ", text_of(PLAIN, took ? _("You take the trick.") : ""),
                         phrase_prompt(&match->scene.seating, view)));
}

static Card card_in(const TextField *field)
{
    char typed[TYPED_SIZE];
    text_field_copy_trimmed(field, typed);
    return card_read(typed, strlen(typed));
}

/* Returns whether it was ended with Enter. */
static bool read_typed_card(MatchUi *match, const View *view, TextField *field)
{
    for (;;) {
        const Card card = card_in(field);
        if (card != NO_CARD && cards_have(view->legal, card))
            match->scene.cursor = card;
        match->scene.message = text_join(" ", text_of(STRONG, _("Type a card, such as sq or 10c:")),
                                         phrase_text_field(field, TYPED_SIZE));
        const Event event = match_ui_wait(match, NEVER);
        if (event.action == ACTION_ACCEPT || event_leaves(event) || !is_asking(match) ||
            (event.key == PRESS_BACKSPACE && field->text[0] == '\0'))
            return event.action == ACTION_ACCEPT;
        text_field_handle(field, event);
    }
}

/* Returns the card that was typed, or NO_CARD. */
static Card type_card(MatchUi *match, const View *view)
{
    TextField field;
    text_field_start(&field, "", TYPED_SIZE);
    match_ui_set_mode(match, MODE_TYPING);
    const bool is_entered = read_typed_card(match, view, &field);
    const Card card = is_entered ? card_in(&field) : NO_CARD;
    prompt(match, view);
    if (is_entered && card == NO_CARD && field.text[0] != '\0')
        match->scene.message =
            text_format(WARNING, _("\"%s\" is not a card. Try sq or 10c."), field.text);
    return card;
}

/* The card that the event names, legal or not; or NO_CARD. */
static Card named_card(MatchUi *match, const View *view, Event event)
{
    if (event.action == ACTION_ACCEPT)
        return match->scene.cursor;
    if (event.action == ACTION_CLICK)
        return (Card)event.target;
    if (event.action == ACTION_TYPE)
        return type_card(match, view);
    if (event_is_input(event))
        prompt(match, view);
    move_cursor(match, view->legal, event.action);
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

static void ask_for_card(MatchUi *match, const View *view)
{
    if (match->display->auto_play && !cards_several(view->legal)) {
        match_ui_set_mode(match, MODE_WATCHING);
        match->scene.message = text_format(PLAIN, _("%s is your only legal card."),
                                           card_label(match->scene.cursor).text);
        match_ui_pause(match, time_now() + match->display->delay);
        if (!is_asking(match) || coaching_submit(match, view->legal))
            return;
    }
    prompt(match, view);
    while (is_asking(match)) {
        const Card card =
            named_card(match, view, coaching_answer(match, match_ui_wait(match, NEVER)));
        if (card == NO_CARD || !is_asking(match))
            continue;
        if (cards_have(view->legal, card))
            coaching_submit(match, card_bit(card));
        else
            match->scene.message = phrase_refusal(view, card);
    }
}

static MatchMode exposing_mode(const MatchUi *match)
{
    return table_is_selling(&match->scene.table) ? MODE_SELLING : MODE_EXPOSING;
}

static void describe_exposing(MatchUi *match)
{
    Scene *scene = &match->scene;
    say(match, scene->cursor == NO_CARD
                   ? text_of(STRONG, NOTICE_NOTHING_TO_EXPOSE)
                   : phrase_intention(&scene->table.rules, scene->exposing, scene->cursor));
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

static void ask_for_exposed(MatchUi *match, CardSet choices)
{
    Scene *scene = &match->scene;
    match_ui_set_mode(match, exposing_mode(match));
    describe_exposing(match);
    while (is_asking(match)) {
        const Event event = coaching_answer(match, match_ui_wait(match, NEVER));
        const bool clicked =
            event.action == ACTION_CLICK && cards_have(choices, (Card)event.target);
        if (clicked)
            scene->cursor = (Card)event.target;
        if (choices != 0 && (clicked || toggles(event)))
            change_level(scene, event);
        else if (event.action != ACTION_ACCEPT)
            move_cursor(match, choices, event.action);
        else if (!coaching_submit(match, scene->exposing))
            continue;
        if (event_is_input(event))
            describe_exposing(match);
    }
}

/* Where people share the keyboard, a hand stays face down until its owner asks for it. */
static bool hand_over(MatchUi *match, Seat seat)
{
    match_ui_set_mode(match, MODE_HANDING_OVER);
    match->scene.message = phrase_hand_over(&match->scene.seating, seat);
    ui_expect_fresh_answer(match->ui);
    while (match_ui_wait(match, NEVER).action != ACTION_ACCEPT)
        if (match_ui_is_interrupted(match))
            return false;
    client_hand_over(&match->client, seat);
    return true;
}

static bool start_turn(MatchUi *match, Seat seat)
{
    Scene *scene = &match->scene;
    const SeatState *state = &match->client.state;
    if (match->is_in_turn)
        match_ui_show_position(match);
    scene->bottom = seat;
    if (client_is_shared(&match->client) && !hand_over(match, seat))
        return false;
    const bool exposes = state->phase == PHASE_EXPOSE;
    const CardSet choices = exposes ? state->hand.any & EXPOSABLE_CARDS : state->legal;
    scene->hands[seat] = state->hand;
    scene->face_down = state->face_down;
    scene->dimmed = state->hand.any & ~choices;
    if (exposes)
        move_cursor(match, choices, ACTION_FIRST);
    else
        scene->cursor = lowest_in_rank(choices);
    match_ui_set_mode(match, exposes ? exposing_mode(match) : MODE_PLAYING);
    match->is_in_turn = true;
    if (client_has_company(&match->client) && match->display->bell)
        terminal_ring();
    ui_expect_fresh_answer(match->ui);
    coaching_greet(match);
    return true;
}

void match_ui_take_turn(MatchUi *match, Seat seat)
{
    const bool goes_on = match->is_in_turn && client_is_asked(&match->client);
    if (!goes_on && !start_turn(match, seat))
        return;
    const View view = seat_state_view(&match->client.state);
    if (view.table->exposing_due)
        ask_for_exposed(match, view.hand.any & EXPOSABLE_CARDS);
    else
        ask_for_card(match, &view);
}
