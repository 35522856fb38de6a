/* A table with friends, apart from its cards: before the match, and whenever a person steps back
 * from it. */
#include "base/i18n.h"
#include "config/remembered_settings.h"
#include "text/game/company.h"
#include "text/game/evening.h"
#include "text/game/notices.h"
#include "tui/form/player_list.h"
#include "tui/form/rules_form.h"
#include "tui/screen/lobby_view.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/copy_window.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"

#include <stdio.h>
#include <string.h>

static void open_lobby(Screen *screen, App *app)
{
    static const KeyHint KEYS[] = {
        {ACTION_UP, N_("move"), N_("move the cursor")},
        {ACTION_LEFT, NULL, N_("change the value under the cursor")},
        {ACTION_ACCEPT, N_("select"), N_("take the choice under the cursor")},
        {ACTION_CHAT, N_("chat"), N_("say something to the table")},
        {ACTION_BACK, N_("leave"), FOR_LEAVE},
        {ACTION_SETTINGS, N_("settings"), N_("pace, theme and other settings")},
        {ACTION_RULES, N_("rules"), N_("the rules as they now stand, in full")},
        {ACTION_EXPOSE, NULL, N_("for the owner: swap this seat with another")},
        {ACTION_PLAY, NULL, N_("pause the table, or end the pause")},
        {ACTION_SCORES, NULL, N_("the table, or the scores of a match that is over")},
        {0},
    };
    Lobby *lobby = (Lobby *)screen;
    lobby->settings = app->settings;
    lobby->is_guest = app->home.is_guest;
    lobby->parting = &app->parting;
    lobby->remote = screen->route.remote;
    lobby->list = lobby_list(lobby);
    lobby->marked = NO_SEAT;
    lobby_look(lobby);
    screen->layer = (Layer){lobby_view_draw, lobby, KEYS, .shows_aside = true};
    company_bar_open(&lobby->bar, screen->ui, lobby->remote, &screen->layer, lobby->is_guest);
    remote_likely_name(lobby->remote, app->settings->name, lobby->name);
    lobby->refusal = *remote_refusal(lobby->remote);
    ui_listen(screen->ui, remote_descriptor(lobby->remote));
}

static void ask(Lobby *lobby, RoomRequest request)
{
    remote_ask(lobby->remote, request, &lobby->refusal);
}

static bool is_full(const RoomState *room)
{
    FOR_EACH_SEAT (seat, room->seat.rules.seats)
        if (gathering_offers_seat(&room->gathering, seat))
            return false;
    return true;
}

/* So that they are asked only once. */
static void keep_name_of_host(Settings *settings, const Company *company)
{
    if (!company->is_host || settings->name[0] != '\0')
        return;
    memcpy(settings->name, company->pass.name, sizeof settings->name);
    settings_remember_name(settings->name, settings, &(Error){0});
}

/* Returns whether another answer might do better. */
static bool try_to_sit(Lobby *lobby, Seat seat)
{
    const RoomState *room = &lobby->company.room;
    const bool sits = remote_sit(lobby->remote, lobby->name, seat, &lobby->refusal);
    lobby_look(lobby);
    if (sits) {
        keep_name_of_host(lobby->settings, &lobby->company);
        return false;
    }
    const bool has_no_room = room->seat.seat == NO_SEAT && is_full(room);
    if (has_no_room)
        lobby->list.cursor = lobby->list.count - 1; /* to watch */
    return lobby->company.ending.message[0] == '\0' &&
           (!has_no_room || token_is_likely(lobby->name));
}

static void ask_name_and_sit(Lobby *lobby, Seat seat)
{
    const char *prompt = lobby->company.room.gathering.match > 0
                             ? _("What shall the others call you? To come back to your seat, "
                                 "give your token, or the name that you had.")
                             : _("What shall the others call you?");
    for (bool asks = true; asks;) {
        const Error problem = lobby->refusal;
        lobby->refusal = (Error){0};
        asks = text_popup(lobby->screen.ui, _("Your name"), prompt, problem.message, lobby->name,
                          sizeof lobby->name) &&
               try_to_sit(lobby, seat);
    }
    if (token_is_likely(lobby->name))
        lobby->name[0] = '\0'; /* or it might be told to all as a spectator's name */
}

static void offer_to_move(Lobby *lobby, Seat seat)
{
    const bool can_swap = lobby_is_set_by_you(&lobby->company.room.gathering);
    const KeyHint buttons[] = {
        {ACTION_BACK, N_("Keep"), N_("leave this person in their seat")},
        {ACTION_DELETE, N_("Remove"), N_("a computer takes the seat")},
        can_swap ? (KeyHint){ACTION_EXPOSE, N_("Swap seats"), N_("then choose the other seat")}
                 : (KeyHint){0},
        {0},
    };
    RoomRequest request = request_of(ROOM_REMOVE);
    const RoomState *room = &lobby->company.room;
    const char *waiting = room->gathering.waiting[seat];
    request.seat = waiting[0] != '\0' ? NOT_GIVEN : seat;
    memcpy(request.name, waiting[0] != '\0' ? waiting : room->seat.sitters[seat].name,
           sizeof request.name);
    const Action action = popup_ask(
        lobby->screen.ui, request.name,
        can_swap ? _("Remove this person from the table, or swap their seat with another?")
                 : _("Remove this person from the table?"),
        buttons);
    if (action == ACTION_DELETE)
        ask(lobby, request);
    lobby->marked = action == ACTION_EXPOSE ? seat : NO_SEAT;
}

/* Marks the first seat, and swaps it with the second. */
static void swap_seat(Lobby *lobby, Seat seat)
{
    const Seat first = lobby->marked;
    RoomRequest request = request_of(ROOM_SWAP);
    lobby->marked = first == NO_SEAT ? seat : NO_SEAT;
    if (first == NO_SEAT || first == seat)
        return;
    request.seats = seat_bit(first) | seat_bit(seat);
    ask(lobby, request);
}

/* For one who has a name here. If the seat is taken, its player is asked to swap. */
static void ask_for_seat(Lobby *lobby, Seat seat)
{
    RoomRequest request = request_of(ROOM_SIT);
    request.seat = seat;
    ask(lobby, request);
}

/* A guest's server knows the built-in players and the strengths, and not the guest's profiles. */
static void step_computer(Lobby *lobby, Seat seat, ListAction action)
{
    Settings settings = *lobby->settings;
    if (!lobby->company.is_host)
        settings.profile_count = MAX_STRENGTH;
    const Profiles profiles = settings_profiles(&settings);
    PlayerSpec spec = spec_human();
    spec_parse(&spec, lobby->company.room.seat.sitters[seat].name, &profiles, &(Error){0});
    do
        step_player(&settings, &spec, action == LIST_MORE);
    while (spec.kind == PLAYER_HUMAN);
    RoomRequest request = request_of(ROOM_COMPUTER);
    request.seat = seat;
    spec_name(request.player, &spec);
    ask(lobby, request);
}

static void change_seat(Lobby *lobby, Seat seat, ListAction action)
{
    const RoomState *room = &lobby->company.room;
    const Seat own = room->seat.seat;
    const bool is_open = gathering_offers_seat(&room->gathering, seat);
    if (lobby->company.pass.name[0] != '\0')
        memcpy(lobby->name, lobby->company.pass.name, sizeof lobby->name);
    if (action != LIST_CHOOSE)
        step_computer(lobby, seat, action);
    else if (lobby->marked != NO_SEAT)
        swap_seat(lobby, seat);
    else if (seat == room->gathering.next_seat)
        return;
    else if (!is_open && seat != own && room->gathering.is_owner)
        offer_to_move(lobby, seat);
    else if ((own == NO_SEAT && (is_open || room->gathering.name[0] == '\0')) ||
             (seat == own && room->gathering.match == 0))
        ask_name_and_sit(lobby, seat);
    else if (seat != own)
        ask_for_seat(lobby, seat);
}

static void change_rules(Lobby *lobby, bool only_shows)
{
    const RoomState *room = &lobby->company.room;
    Ui *ui = lobby->screen.ui;
    Rules rules = room->seat.rules;
    RoomRequest request = request_of(ROOM_SET);
    if (only_shows || !room->gathering.is_owner || room->gathering.match > 0) {
        rules_popup(ui, &rules, room->seat.game_limit);
    } else if (rules_form_run(ui, &lobby->settings->rule_sets, &rules, !lobby->is_guest)) {
        rules_format(request.rules, &rules);
        ask(lobby, request);
    }
}

static void change_setting(Lobby *lobby, LobbyRow row, ListAction action)
{
    const RoomState *room = &lobby->company.room;
    RoomRequest request = request_of(ROOM_SET);
    if (row == LOBBY_LENGTH)
        request.deals = game_limit_step((int)room->seat.game_limit, action);
    else if (row == LOBBY_CLOCK)
        request.clock =
            list_step(room->gathering.clock, USUAL_CLOCKS, COUNT_OF(USUAL_CLOCKS), action);
    else
        request.help = !room->gathering.allows_help;
    ask(lobby, request);
}

static Route go_to_match(Lobby *lobby)
{
    const Company *company = &lobby->company;
    lobby->match_seen = company->room.gathering.match;
    lobby->seat_seen = room_state_playing_seat(&company->room);
    if (!company_has_place(company) && !company->room.gathering.is_asking &&
        !remote_watch(lobby->remote, lobby->name, &lobby->refusal))
        return route_to(STAY);
    Link *link = link_to_remote(lobby->remote, &lobby->refusal);
    lobby->list.cursor = LOBBY_GO;
    return (Route){link != NULL ? TO_MATCH : STAY, .link = link};
}

static void show_evening(Lobby *lobby)
{
    Text lines = phrase_evening(&lobby->company.room.gathering);
    copy_window_run(lobby->screen.ui, _("Select it to copy; it is printed too when you leave"),
                    popup_write_text, &lines);
}

static Route take_row(Lobby *lobby, LobbyRow row, ListAction action)
{
    const RoomState *room = &lobby->company.room;
    if (row == LOBBY_GO && room->gathering.match > 0 && !lobby_offers_rematch(room))
        return go_to_match(lobby);
    if (row == LOBBY_GO)
        ask(lobby, request_of(room->gathering.match > 0 ? ROOM_REMATCH : ROOM_START));
    else if (row == LOBBY_BACK || row == LOBBY_HURRY || row == LOBBY_DRAW)
        ask(lobby, request_of(row == LOBBY_BACK    ? ROOM_LOBBY
                              : row == LOBBY_HURRY ? ROOM_HURRY
                                                   : ROOM_DRAW));
    else if (row == LOBBY_EVENING)
        show_evening(lobby);
    else if (row < LOBBY_DRAW)
        change_seat(lobby, lobby_seat_of_row(row), action);
    else if (row == LOBBY_RULES)
        change_rules(lobby, false);
    else if (row != LOBBY_OWN)
        change_setting(lobby, row, action);
    else if (!company_has_seat(&lobby->company))
        remote_watch(lobby->remote, lobby->name, &lobby->refusal);
    return route_to(STAY);
}

static void answer_claim(Lobby *lobby)
{
    if (lobby->bar.put_off.has_claim)
        lobby->match_seen = 0; /* they came for this, so back to the cards */
    company_bar_answer(&lobby->bar, false);
}

static Text phrase_leaving(const Company *company, bool is_guest)
{
    char line[INVITATION_LINE_SIZE];
    if (company->is_host)
        return text_of(PLAIN, NOTICE_HOST_LEAVES);
    if (is_guest && company_keeps_seat(company))
        return phrase_way_back(company);
    return text_format(
        PLAIN, "%s\n%s", _("While the table is open, this line brings you back:"),
        (is_guest ? invitation_ssh_line : invitation_join_line)(line, &company->invitation));
}

static Route leave(Ui *ui, const Company *company, bool is_guest)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Stay"), N_("stay at the table")},
        {ACTION_DELETE, N_("Leave"), FOR_LEAVE},
        {0},
    };
    const Action action =
        popup_ask(ui, _("Leave the table?"), phrase_leaving(company, is_guest).string, BUTTONS);
    return route_to(action == ACTION_DELETE ? GO_BACK : STAY);
}

static Route end(const Company *company, Parting *parting)
{
    parting->failed |= !company_is_between_matches(company);
    parting->farewell = company->ending;
    return route_to(GO_BACK);
}

static Route hear_key(Lobby *lobby)
{
    const Event event = ui_wait(lobby->screen.ui, NEVER);
    if (event_is_input(event))
        lobby->refusal = (Error){0};
    const ListAction action = list_handle(&lobby->list, event);
    const Gathering *gathering = &lobby->company.room.gathering;
    const LobbyRow row = lobby->rows[lobby->list.cursor];
    if (action == LIST_CHOOSE || (action != LIST_NOTHING && lobby_is_adjustable(gathering, row)))
        return take_row(lobby, row, action);
    if (event.action == ACTION_SCORES && gathering->match > 0)
        return go_to_match(lobby);
    if (event.action == ACTION_BACK && lobby->marked != NO_SEAT) {
        lobby->marked = NO_SEAT;
        return route_to(STAY);
    }
    if (event.action == ACTION_EXPOSE && lobby_seat_of_row(row) != NO_SEAT &&
        lobby_is_set_by_you(gathering))
        swap_seat(lobby, lobby_seat_of_row(row));
    if (event.action == ACTION_PLAY)
        remote_toggle_pause(lobby->remote, &lobby->refusal);
    if (event.action == ACTION_RULES)
        change_rules(lobby, true);
    return event.action == ACTION_BACK
               ? leave(lobby->screen.ui, &lobby->company, lobby->is_guest)
               : route_to(event.action == ACTION_SETTINGS ? TO_SETTINGS : STAY);
}

static Route step(Screen *screen)
{
    Lobby *lobby = (Lobby *)screen;
    const Company *company = &lobby->company;
    const Gathering *gathering = &company->room.gathering;
    lobby_look(lobby);
    const bool has_place = company_has_place(company);
    const bool is_new = !lobby->has_greeted && !has_place && !gathering->is_asking;
    lobby->has_greeted = true;
    if (company->ending.message[0] != '\0')
        return end(company, lobby->parting);
    if (is_new)
        ask_name_and_sit(lobby, company->is_host ? screen->route.seat : NO_SEAT);
    else if (company_asks_owner(company))
        answer_claim(lobby);
    else if (gathering->match > 0 && has_place &&
             (gathering->match != lobby->match_seen ||
              room_state_playing_seat(&company->room) != lobby->seat_seen))
        return go_to_match(lobby);
    else
        return hear_key(lobby);
    return route_to(STAY);
}

static void resume(Screen *screen, Route back)
{
    Lobby *lobby = (Lobby *)screen;
    lobby_look(lobby);
    if (back.from == TO_MATCH)
        lobby->match_seen = back.plays_at_once ? 0 : lobby->company.room.gathering.match;
    lobby->refusal = (Error){0};
    ui_listen(screen->ui, remote_descriptor(lobby->remote));
}

static void close_lobby(Screen *screen)
{
    Lobby *lobby = (Lobby *)screen;
    Ui *ui = screen->ui;
    Error farewell;
    ui->aside = NULL;
    ui_listen(ui, NO_DESCRIPTOR);
    lobby_look(lobby);
    remote_close(lobby->remote, &farewell);
    /* Nothing else remembers a guest's token. */
    if (lobby->is_guest && company_keeps_seat(&lobby->company))
        snprintf(farewell.message, ERROR_SIZE, "%.*s", ERROR_SIZE - 1,
                 phrase_way_back(&lobby->company).string);
    parting_tell(lobby->parting, &farewell);
    if (lobby->company.room.gathering.tally_count > 0)
        lobby->parting->souvenir = phrase_evening(&lobby->company.room.gathering);
}

const ScreenKind LOBBY_SCREEN = {sizeof(Lobby), open_lobby, step, resume, close_lobby};
