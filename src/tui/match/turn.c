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

/* The card under the cursor, with the one that is put out. */
static Play pointed_play(const Scene *scene)
{
    return scene->put_out != 0 ? play_of_two(cards_lowest(scene->put_out), scene->cursor)
                               : scene->cursor;
}

/* Returns whether a choice was made in it. */
static bool show_hint(MatchUi *match)
{
    const View view = seat_state_view(&match->client.state);
    return match_ui_do(match, DO_HINT) && hint_window(match->ui, &match->scene, &view);
}

/* Answers ACTION_HINT and ACTION_WHERE, and returns any other event as it is. A hint moves the
 * scene's cursor or raises the cards to expose, and returns the key that does it if that is wanted.
 */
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
        return (Event){.action =
                           play_is_pair(pointed_play(&match->scene)) ? ACTION_PAIR : ACTION_ACCEPT};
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
        match->scene.exposing =
            state->phase == PHASE_EXPOSE ? exposure_of(pile_within(state->cue.wanted, wanted)) : 0;
    }
}

/* Submits a legal play, or for NO_CARD the cards that are chosen to be exposed, and shows what the
 * tutor has against it. Returns false if it was refused, with the reason as the message. */
static bool coaching_submit(MatchUi *match, Play play)
{
    Client *client = &match->client;
    const Scene *scene = &match->scene;
    const bool exposes = play == NO_CARD;
    Error refusal;
    while (exposes ? client_expose(client, scene->exposing, &refusal)
                   : client_play(client, play, &refusal)) {
        while (client->state.is_judged && !match_ui_is_interrupted(match))
            match_ui_wait(match, NEVER);
        if (match_ui_is_interrupted(match) || !client_is_asked(client))
            return true;
        const Action action = warn(match, exposes ? scene->exposing : play_cards(play));
        if (action == ACTION_HINT && show_hint(match))
            play = pointed_play(scene);
        else if (action != ACTION_PLAY)
            return true;
    }
    show_refusal(match, &refusal);
    return false;
}

enum { TYPED_SIZE = 48, TYPED_WIDTH = 24 };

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

static CardSet choices_of(const View *view, CardSet put_out)
{
    return put_out != 0 && table_wants_two(view->table)
               ? table_legal_mates(view->table, view->hand, cards_lowest(put_out))
               : view->legal;
}

static void prompt(MatchUi *match, const View *view)
{
    const Scene *scene = &match->scene;
    const bool took = scene->shows_last_trick && view->legal == view->hand.any;
    const bool wants_two = table_wants_two(view->table);
    match_ui_set_mode(match, !wants_two            ? MODE_PLAYING
                             : scene->put_out == 0 ? MODE_FIRST_OF_TWO
                                                   : MODE_SECOND_OF_TWO);
    if (scene->put_out == 0)
        say(match, text_join(" ", text_of(PLAIN, took ? _("You take the trick.") : ""),
                             phrase_prompt(&scene->seating, view)));
    else
        match->scene.message =
            wants_two
                ? phrase_second_card(cards_lowest(scene->put_out))
                : text_of(STRONG, _("Click its twin to lead the pair. Enter leads it alone."));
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

/* Lays one card on the felt to wait for a second; or, if `cards` is empty, takes it back. */
static void put_out(MatchUi *match, const View *view, CardSet cards)
{
    Scene *scene = &match->scene;
    const CardSet choices = choices_of(view, cards);
    const CardSet wanted = pile_minus(match->client.state.cue.wanted, pile_of(cards)).any & choices;
    if (cards != 0 && table_wants_two(view->table))
        scene->cursor = lowest_in_rank(cards_or_else(wanted, choices));
    else if ((cards | scene->put_out) != 0)
        scene->cursor = cards_lowest(cards_or_else(cards, scene->put_out));
    scene->put_out = cards;
    scene->dimmed = view->hand.any & ~choices;
    prompt(match, view);
}

static Play play_in(const TextField *field)
{
    char typed[TYPED_SIZE];
    text_field_copy_trimmed(field, typed);
    return play_read(typed, strlen(typed));
}

/* Returns whether it was ended with Enter. */
static bool read_typed_card(MatchUi *match, const View *view, TextField *field)
{
    for (;;) {
        const Play play = play_in(field);
        if (play != NO_CARD && cards_have(view->legal, play_last(play)))
            match->scene.cursor = play_last(play);
        match->scene.message =
            text_join(" ",
                      text_of(STRONG, view->table->rules.decks > 1
                                          ? _("Type a card or two, such as sq or s5-s5:")
                                          : _("Type a card, such as sq or 10c:")),
                      phrase_text_field(field, TYPED_WIDTH));
        const Event event = match_ui_wait(match, NEVER);
        if (event.action == ACTION_ACCEPT || event_leaves(event) || !is_asking(match) ||
            (event.key == PRESS_BACKSPACE && field->text[0] == '\0'))
            return event.action == ACTION_ACCEPT;
        text_field_handle(field, event);
    }
}

/* Returns what was typed, or NO_CARD. */
static Play type_play(MatchUi *match, const View *view)
{
    TextField field;
    text_field_start(&field, "", TYPED_SIZE);
    match_ui_set_mode(match, MODE_TYPING);
    const bool is_entered = read_typed_card(match, view, &field);
    const Play play = is_entered ? play_in(&field) : NO_CARD;
    if (!cards_have(choices_of(view, match->scene.put_out), match->scene.cursor))
        put_out(match, view, match->scene.put_out);
    prompt(match, view);
    if (is_entered && play == NO_CARD && field.text[0] != '\0')
        match->scene.message =
            text_format(WARNING, _("\"%s\" is not a card. Try sq or 10c."), field.text);
    return play;
}

/* The card or the two that the event names, legal or not; or NO_CARD. */
static Play named_play(MatchUi *match, const View *view, Event event)
{
    const Scene *scene = &match->scene;
    const Card doubled = scene->put_out != 0 ? cards_lowest(scene->put_out) : scene->cursor;
    if (event.action == ACTION_ACCEPT)
        return scene->cursor;
    if (event.action == ACTION_PAIR)
        return play_of_two(doubled, doubled);
    if (event.action == ACTION_CLICK)
        return (Card)event.target;
    if (event.action == ACTION_TYPE)
        return type_play(match, view);
    const bool keeps =
        table_wants_two(view->table) && event.action != ACTION_UNDO && event.action != ACTION_BACK;
    if (event_is_input(event) && !keeps)
        put_out(match, view, 0);
    else if (event_is_input(event))
        prompt(match, view);
    move_cursor(match, choices_of(view, scene->put_out), event.action);
    return NO_CARD;
}

/* The first of two cards waits for the second. So does a click on half of a pair that may be led,
 * since the mouse has no other way to tell a pair from a card. */
static void choose(MatchUi *match, const View *view, Play play, bool is_clicked)
{
    const CardSet first = match->scene.put_out;
    const CardSet cards = play_cards(play);
    const bool is_half =
        play_size(play) == 1 &&
        (table_wants_two(view->table) ||
         (is_clicked && table_place(view->table) == 0 && (view->hand.both & cards) != 0));
    if (is_half && (table_wants_two(view->table) ? first != 0 : first == cards)) {
        play = play_of_two(cards_lowest(first), play_first(play));
    } else if (is_half && (view->legal & cards) != 0) {
        put_out(match, view, cards);
        ui_spend_click(match->ui);
        return;
    }
    if (table_judge(view->table, view->hand, play) != PLAY_LEGAL) {
        match->scene.message = phrase_refusal(view, play);
        return;
    }
    put_out(match, view, 0);
    coaching_submit(match, play);
}

static void ask_for_play(MatchUi *match, const View *view)
{
    Play plays[MAX_LEGAL_PLAYS];
    if (match->display->auto_play && table_legal_plays(plays, view->table, view->hand) == 1) {
        match_ui_set_mode(match, MODE_WATCHING);
        match->scene.message =
            text_format(PLAIN,
                        play_size(plays[0]) == 1 ? _("%s is your only legal card.")
                                                 : _("%s is your only legal play."),
                        card_label(plays[0]).text);
        match_ui_pause(match, time_now() + match->display->delay);
        if (!is_asking(match) || coaching_submit(match, plays[0]))
            return;
    }
    prompt(match, view);
    while (is_asking(match)) {
        const CardSet was_out = match->scene.put_out;
        const Event event = coaching_answer(match, match_ui_wait(match, NEVER));
        if (event.action == ACTION_WAKE && match->scene.put_out != was_out && is_asking(match))
            put_out(match, view, 0); /* a hint was closed on a row of two cards */
        const Play play = named_play(match, view, event);
        if (play != NO_CARD && is_asking(match))
            choose(match, view, play, event.action == ACTION_CLICK);
    }
}

static MatchMode exposing_mode(const MatchUi *match)
{
    return table_is_selling(&match->scene.table) ? MODE_SELLING : MODE_EXPOSING;
}

static void describe_exposing(MatchUi *match)
{
    const Scene *scene = &match->scene;
    const Card card = scene->cursor;
    say(match, card == NO_CARD ? text_of(STRONG, NOTICE_NOTHING_TO_EXPOSE)
               : cards_have(scene->hands[scene->bottom].both, card)
                   ? phrase_pair_intention(scene->exposing, card)
                   : phrase_intention(&scene->table.rules, scene->exposing, card));
}

static bool toggles(Event event)
{
    return event.action == ACTION_EXPOSE || event.action == ACTION_UP ||
           event.action == ACTION_DOWN || event.key == ' ' ||
           character_fold((uint32_t)event.key) == ' ';
}

/* Takes the card under the cursor to its next level, going round; the down key goes back. The
 * second level is face up, or both copies. */
static void change_level(Scene *scene, Event event)
{
    const Card card = scene->cursor;
    const bool is_pair = cards_have(scene->hands[scene->bottom].both, card);
    const Exposure top = is_pair ? exposure_of(play_pile(play_of_two(card, card)))
                                 : exposure_face_up(card_bit(card));
    const int levels = scene->table.rules.selling || is_pair ? 3 : 2;
    const int step = event.action == ACTION_DOWN ? levels - 1 : 1;
    const int level = (cards_count(scene->exposing & top) + step) % levels;
    scene->exposing = (scene->exposing & ~top) | (level == 2   ? top
                                                  : level == 1 ? card_bit(card)
                                                               : 0);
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
        else if (!coaching_submit(match, NO_CARD))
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
    if (client_has_company(&match->client))
        ui_ring(match->ui);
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
        ask_for_play(match, &view);
}
