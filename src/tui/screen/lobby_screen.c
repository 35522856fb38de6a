/* A table with friends, apart from its cards: before the match, and whenever a person steps back
 * from it. */
#include "base/i18n.h"
#include "config/remembered_settings.h"
#include "net/remote.h"
#include "text/game/company.h"
#include "text/game/evening.h"
#include "text/game/notices.h"
#include "tui/form/player_list.h"
#include "tui/form/rules_form.h"
#include "tui/match/company_bar.h"
#include "tui/match/invitation_view.h"
#include "tui/screen/screen.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/copy_window.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"
#include "tui/widget/text_field.h"

#include <stdio.h>
#include <string.h>

typedef enum {
    LOBBY_GO,   /* start the match, go to it, or ask for another */
    LOBBY_BACK, /* out of the match, to set the table anew */
    LOBBY_HURRY,
    LOBBY_EVENING,
    LOBBY_FIRST_SEAT,
    LOBBY_DRAW = LOBBY_FIRST_SEAT + MAX_SEATS,
    LOBBY_RULES,
    LOBBY_LENGTH,
    LOBBY_CLOCK,
    LOBBY_HELP,
    LOBBY_OWN, /* the token of one who sits, or else to watch */
    LOBBY_ROW_COUNT
} LobbyRow;

typedef struct {
    Screen screen;
    Remote *remote;
    Company company; /* as it was last drawn or looked at */
    List list;
    LobbyRow rows[LOBBY_ROW_COUNT]; /* those that the list has now */
    Seat marked;   /* by the owner, to be swapped with the next that they choose; or NO_SEAT */
    Error refusal; /* shown in place of the help */
    CompanyBar bar;
    char name[PERSON_NAME_SIZE]; /* as last given */
    bool has_greeted;
    int match_seen; /* the match, and the seat in it, that the table was last opened for */
    Seat seat_seen;
} Lobby;

/* Whether LOBBY_GO asks for a rematch, which the others cannot start without this person. */
static bool lobby_offers_rematch(const RoomState *table)
{
    return table->gathering.match > 0 && table->seat.phase == PHASE_OVER &&
           table->seat.seat != NO_SEAT;
}

enum { LOBBY_WIDTH = 76, LABEL_WIDTH = 16, MOST_CHAT_ROWS = 8, MOST_NEWS_ROWS = 5 };

static bool sets_the_table(const Gathering *gathering)
{
    return gathering->is_owner && gathering->match == 0;
}

/* NO_SEAT for the other rows. */
static Seat seat_of_row(LobbyRow row)
{
    return row >= LOBBY_FIRST_SEAT && row < LOBBY_DRAW ? (Seat)(row - LOBBY_FIRST_SEAT) : NO_SEAT;
}

static bool is_listed(const RoomState *table, LobbyRow row)
{
    const Gathering *gathering = &table->gathering;
    const Seat own = table->seat.seat;
    if (row == LOBBY_BACK)
        return gathering->match > 0 && (own != NO_SEAT || gathering->is_owner);
    if (row == LOBBY_HURRY)
        return own != NO_SEAT && gathering->silent != 0 && !seats_have(gathering->silent, own);
    if (row == LOBBY_EVENING)
        return gathering->tally_count > 0;
    if (row == LOBBY_DRAW)
        return sets_the_table(gathering) &&
               (seats_several(people_among(table->seat.sitters)) || gathering->line_count > 0);
    return seat_of_row(row) == NO_SEAT || seat_of_row(row) < table->seat.rules.seats;
}

/* The cursor keeps to its row as others come and go. */
static void look(Lobby *lobby)
{
    const LobbyRow chosen = lobby->rows[lobby->list.cursor];
    const RoomState *table = &lobby->company.room;
    const Seat wanted = table->gathering.wanted_seat;
    remote_look(lobby->remote, &lobby->company);
    if (wanted != NO_SEAT && table->gathering.wanted_seat == NO_SEAT)
        lobby->refusal = (Error){0}; /* which said that its player was being asked */
    lobby->list.count = lobby->list.cursor = 0;
    for (LobbyRow row = 0; row < LOBBY_ROW_COUNT; row++) {
        if (!is_listed(table, row))
            continue;
        lobby->list.cursor = row <= chosen ? lobby->list.count : lobby->list.cursor;
        lobby->rows[lobby->list.count++] = row;
    }
    if (!sets_the_table(&table->gathering))
        lobby->marked = NO_SEAT;
}

static void describe_go(const Company *company, ListRow *row)
{
    const Gathering *gathering = &company->room.gathering;
    if (lobby_offers_rematch(&company->room)) {
        row->label = text_of(STRONG, _("Another match"));
        if (seats_have(gathering->rematch, company->room.seat.seat))
            row->value = phrase_awaited(&company->room, PLAIN);
        row->help = text_of(
            MUTED, _("It starts when all who are here have asked; s shows the last scores"));
    } else if (gathering->match > 0) {
        row->label = text_of(STRONG, _("To the game"));
        if (newcomer_note(gathering) == NULL) /* which the title has */
            text_append(&row->value, phrase_table_status(company, false));
    } else if (gathering->is_owner) {
        row->label = text_of(STRONG, _("Start the match"));
        row->help =
            text_of(MUTED, _("Computers take the open seats, and you can give them to latecomers"));
    } else {
        row->label = text_of(MUTED, _("Start the match"));
        text_add_string(&row->value, MUTED, _("the owner does that"));
    }
}

static void describe_back(const RoomState *table, ListRow *row)
{
    const SeatSet agreed = table->gathering.to_lobby;
    list_row_fill(row, _("Back to the lobby"),
                  agreed != 0
                      ? text_format(PLAIN, _("agreed: %s"), phrase_people(table, agreed).string)
                      : NO_TEXT,
                  table->seat.phase == PHASE_OVER
                      ? _("To change the seats, the rules or the length, under the same code")
                      : _("This match is given up, if all who are here agree"));
}

static const char *seat_help(const Lobby *lobby, Seat seat)
{
    const RoomState *table = &lobby->company.room;
    const Gathering *gathering = &table->gathering;
    if (lobby->marked != NO_SEAT)
        return _("Enter on another seat swaps the two; Esc leaves them");
    if (seat == table->seat.seat)
        return gathering->match == 0 ? _("Enter changes your name") : "";
    if (seat == gathering->next_seat)
        return _("Until the next deal you watch, and a computer plays");
    if (gathering->presence[seat] == PRESENCE_AWAY)
        return _("Away, and waited for: until a computer steps in, nobody can remove them");
    if (!gathering_offers_seat(gathering, seat))
        return sets_the_table(gathering)
                   ? _("Enter swaps or removes this person; x swaps any two seats")
               : gathering->is_owner   ? _("Enter removes this person")
               : gathering->match == 0 ? _("Enter asks this person to swap seats with you")
                                       : "";
    if (sets_the_table(gathering))
        return _("Enter moves you here; the arrows change the computer player");
    if (gathering->match > 0)
        return table->seat.seat == NO_SEAT ? _("Enter asks for this seat, from the next deal") : "";
    return _("Enter takes this seat");
}

static void describe_seat(const Lobby *lobby, Seat seat, ListRow *row)
{
    list_row_fill(row, text_format(PLAIN, _("Seat %d"), seat).string,
                  phrase_seat_holder(&lobby->company, seat), seat_help(lobby, seat));
    if (seat == lobby->marked || seat == lobby->company.room.gathering.wanted_seat)
        text_add(&row->label, WARNING, " %s", _("to swap"));
}

static void describe_own(const Company *company, ListRow *row)
{
    if (company_has_seat(company))
        list_row_fill(
            row, _("Your token"), text_of(PLAIN, company->pass.token),
            _("Keep it to yourself: given as your name, it brings you back to your seat"));
    else
        list_row_fill(row, _("Watch"),
                      text_of(PLAIN, company_has_place(company) ? _("you are watching") : ""),
                      _("A spectator sees no hand, and can take an open seat later"));
}

static bool is_adjustable(const Gathering *gathering, LobbyRow row)
{
    if (seat_of_row(row) != NO_SEAT)
        return sets_the_table(gathering) && presence_is_open(gathering->presence[seat_of_row(row)]);
    return row == LOBBY_LENGTH ? sets_the_table(gathering)
                               : gathering->is_owner && (row == LOBBY_CLOCK || row == LOBBY_HELP);
}

static void describe(void *context, int listed, ListRow *row)
{
    const Lobby *lobby = context;
    const LobbyRow index = lobby->rows[listed];
    const Company *company = &lobby->company;
    const SeatState *state = &company->room.seat;
    const Gathering *gathering = &company->room.gathering;
    row->adjustable = is_adjustable(gathering, index);
    if (index == LOBBY_GO)
        describe_go(company, row);
    else if (index == LOBBY_BACK)
        describe_back(&company->room, row);
    else if (index == LOBBY_HURRY)
        list_row_fill(row, _("Start a clock"), phrase_people(&company->room, gathering->silent),
                      _("On whoever is silent, once all the others agree"));
    else if (index == LOBBY_EVENING)
        list_row_fill(row, _("The evening"), phrase_evening_in_brief(gathering),
                      _("Matches won, and points. Enter shows the lines to paste into a chat"));
    else if (index < LOBBY_DRAW)
        describe_seat(lobby, seat_of_row(index), row);
    else if (index == LOBBY_DRAW)
        list_row_fill(row, _("Draw for seats"), NO_TEXT,
                      _("Everybody is seated by lot, and those in line are dealt in first"));
    else if (index == LOBBY_RULES)
        list_row_fill(row, _("Rules"), rules_title(lobby->screen.ui->settings, &state->rules),
                      sets_the_table(gathering) ? _("Enter changes them")
                                                : _("Enter shows them in full"));
    else if (index == LOBBY_LENGTH)
        describe_length((int)state->game_limit, gathering->is_prepared, row);
    else if (index == LOBBY_CLOCK)
        list_row_fill(row, _("Clock"), phrase_clock(PLAIN, gathering->clock),
                      _("When the time is up, a computer takes that turn"));
    else if (index == LOBBY_HELP)
        list_row_fill(row, _("Hints and undo"),
                      text_of(PLAIN, gathering->allows_help ? _("on") : _("off")),
                      _("If they are on, everybody is told when they are used"));
    else
        describe_own(company, row);
    if (lobby->refusal.message[0] != '\0')
        row->help = text_of(WARNING, lobby->refusal.message);
}

static Rect draw_title(const Company *company, Canvas *canvas)
{
    const int watchers = company->room.gathering.watchers;
    Text status = {0};
    if (company->is_offline || company_is_covered(company) ||
        newcomer_note(&company->room.gathering) != NULL)
        text_append(&status, phrase_table_status(company, false));
    else if (company->room.gathering.line_count > 0)
        status = phrase_line(&company->room.gathering);
    else if (watchers > 0)
        text_add(&status, PLAIN, _("%d watching"), watchers);
    return draw_title_bar(canvas, text_of(ACCENT, _("Play with friends")), status);
}

/* The list scrolls to leave room for a change of the rules, and for the moves that follow it. */
static int rows_for_news(Canvas *canvas, int width, const Company *company)
{
    int rows = 0;
    for (unsigned number = company->remark_count - 1;
         rows < MOST_NEWS_ROWS - 1 && company_remark(company, number) != NULL; number--) {
        rows += draw_wrapped(canvas, (Rect){.width = width}, ALIGN_LEFT,
                             phrase_remark(company, number));
        if (company_remark(company, number)->kind == REMARK_RULES)
            return min_int(rows, MOST_NEWS_ROWS);
    }
    return 1;
}

static void draw(void *context, Canvas *canvas)
{
    Lobby *lobby = context;
    look(lobby);
    Rect body = rect_inset(draw_title(&lobby->company, canvas), 1, 0);
    body = rect_centred(body, LOBBY_WIDTH, body.height);
    body = draw_invitation(canvas, body, lobby->list.count + (body.width < LOBBY_WIDTH ? 3 : 2),
                           &lobby->company);
    lobby->list.help_rows = body.width < LOBBY_WIDTH ? 2 : 1;
    const int list_rows = lobby->list.count + lobby->list.help_rows + 1;
    list_draw(
        &lobby->list, canvas,
        rect_take_top(&body, min_int(list_rows, body.height - rows_for_news(canvas, body.width,
                                                                            &lobby->company))));
    rect_take_top(&body, body.height > MOST_NEWS_ROWS);
    draw_remarks(canvas, rect_take_top(&body, min_int(body.height, MOST_CHAT_ROWS)),
                 &lobby->company);
}

static void open_lobby(Screen *screen)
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
    lobby->remote = screen->route.remote;
    lobby->list = (List){LOBBY_ROW_COUNT, describe, lobby, LABEL_WIDTH, .cursor = LOBBY_GO};
    lobby->marked = NO_SEAT;
    look(lobby);
    screen->layer = (Layer){draw, lobby, KEYS, .shows_aside = true};
    company_bar_open(&lobby->bar, screen->ui, lobby->remote, &screen->layer);
    remote_likely_name(lobby->remote, screen->ui->settings->name, lobby->name);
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
static void keep_name_of_host(Lobby *lobby)
{
    Settings *settings = lobby->screen.ui->settings;
    if (!lobby->company.is_host || settings->name[0] != '\0')
        return;
    memcpy(settings->name, lobby->company.pass.name, sizeof settings->name);
    settings_remember_name(settings->name, settings, &(Error){0});
}

/* Returns whether another answer might do better. */
static bool try_to_sit(Lobby *lobby, Seat seat)
{
    const RoomState *table = &lobby->company.room;
    const bool sits = remote_sit(lobby->remote, lobby->name, seat, &lobby->refusal);
    look(lobby);
    if (sits) {
        keep_name_of_host(lobby);
        return false;
    }
    const bool has_no_room = table->seat.seat == NO_SEAT && is_full(table);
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
    const bool can_swap = sets_the_table(&lobby->company.room.gathering);
    const KeyHint buttons[] = {
        {ACTION_BACK, N_("Keep"), N_("leave this person in their seat")},
        {ACTION_DELETE, N_("Remove"), N_("a computer takes the seat")},
        can_swap ? (KeyHint){ACTION_EXPOSE, N_("Swap seats"), N_("then choose the other seat")}
                 : (KeyHint){0},
        {0},
    };
    RoomRequest request = request_of(ROOM_REMOVE);
    const RoomState *table = &lobby->company.room;
    const char *waiting = table->gathering.waiting[seat];
    request.seat = waiting[0] != '\0' ? NOT_GIVEN : seat;
    memcpy(request.name, waiting[0] != '\0' ? waiting : table->seat.sitters[seat].name,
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
    Settings settings = *lobby->screen.ui->settings;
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
    const RoomState *table = &lobby->company.room;
    const Seat own = table->seat.seat;
    const bool is_open = gathering_offers_seat(&table->gathering, seat);
    if (lobby->company.pass.name[0] != '\0')
        memcpy(lobby->name, lobby->company.pass.name, sizeof lobby->name);
    if (action != LIST_CHOOSE)
        step_computer(lobby, seat, action);
    else if (lobby->marked != NO_SEAT)
        swap_seat(lobby, seat);
    else if (seat == table->gathering.next_seat)
        return;
    else if (!is_open && seat != own && table->gathering.is_owner)
        offer_to_move(lobby, seat);
    else if ((own == NO_SEAT && (is_open || table->gathering.name[0] == '\0')) ||
             (seat == own && table->gathering.match == 0))
        ask_name_and_sit(lobby, seat);
    else if (seat != own)
        ask_for_seat(lobby, seat);
}

static void change_rules(Lobby *lobby, bool only_shows)
{
    const RoomState *table = &lobby->company.room;
    Ui *ui = lobby->screen.ui;
    Rules rules = table->seat.rules;
    RoomRequest request = request_of(ROOM_SET);
    if (only_shows || !table->gathering.is_owner || table->gathering.match > 0) {
        rules_popup(ui, &rules, table->seat.game_limit);
    } else if (rules_form_run(ui, &rules, !ui->is_guest)) {
        rules_format(request.rules, &rules);
        ask(lobby, request);
    }
}

static void change_setting(Lobby *lobby, LobbyRow row, ListAction action)
{
    const RoomState *table = &lobby->company.room;
    RoomRequest request = request_of(ROOM_SET);
    if (row == LOBBY_LENGTH)
        request.deals = game_limit_step((int)table->seat.game_limit, action);
    else if (row == LOBBY_CLOCK)
        request.clock =
            list_step(table->gathering.clock, USUAL_CLOCKS, COUNT_OF(USUAL_CLOCKS), action);
    else
        request.help = !table->gathering.allows_help;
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
    const RoomState *table = &lobby->company.room;
    if (row == LOBBY_GO && table->gathering.match > 0 && !lobby_offers_rematch(table))
        return go_to_match(lobby);
    if (row == LOBBY_GO)
        ask(lobby, request_of(table->gathering.match > 0 ? ROOM_REMATCH : ROOM_START));
    else if (row == LOBBY_BACK || row == LOBBY_HURRY || row == LOBBY_DRAW)
        ask(lobby, request_of(row == LOBBY_BACK    ? ROOM_LOBBY
                              : row == LOBBY_HURRY ? ROOM_HURRY
                                                   : ROOM_DRAW));
    else if (row == LOBBY_EVENING)
        show_evening(lobby);
    else if (row < LOBBY_DRAW)
        change_seat(lobby, seat_of_row(row), action);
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
    company_bar_answer(&lobby->bar);
}

static Text phrase_leaving(const Company *company, bool is_guest)
{
    char line[INVITATION_LINE_SIZE];
    if (company->is_host)
        return text_of(PLAIN, _("The table closes for everybody. An unfinished match is saved."));
    if (is_guest && company_keeps_seat(company))
        return phrase_way_back(company);
    return text_format(
        PLAIN, "%s\n%s", _("While the table is open, this line brings you back:"),
        (is_guest ? invitation_ssh_line : invitation_join_line)(line, &company->invitation));
}

static Route leave(Ui *ui, const Company *company)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_BACK, N_("Stay"), N_("stay at the table")},
        {ACTION_DELETE, N_("Leave"), FOR_LEAVE},
        {0},
    };
    const Action action =
        popup_ask(ui, _("Leave the table?"), phrase_leaving(company, ui->is_guest).string, BUTTONS);
    return route_to(action == ACTION_DELETE ? GO_BACK : STAY);
}

static Route end(Lobby *lobby)
{
    Ui *ui = lobby->screen.ui;
    ui->failed |= !company_is_between_matches(&lobby->company);
    ui->farewell = lobby->company.ending;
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
    if (action == LIST_CHOOSE || (action != LIST_NOTHING && is_adjustable(gathering, row)))
        return take_row(lobby, row, action);
    if (event.action == ACTION_SCORES && gathering->match > 0)
        return go_to_match(lobby);
    if (event.action == ACTION_BACK && lobby->marked != NO_SEAT) {
        lobby->marked = NO_SEAT;
        return route_to(STAY);
    }
    if (event.action == ACTION_EXPOSE && seat_of_row(row) != NO_SEAT && sets_the_table(gathering))
        swap_seat(lobby, seat_of_row(row));
    if (event.action == ACTION_PLAY)
        remote_toggle_pause(lobby->remote, &lobby->refusal);
    if (event.action == ACTION_RULES)
        change_rules(lobby, true);
    return event.action == ACTION_BACK
               ? leave(lobby->screen.ui, &lobby->company)
               : route_to(event.action == ACTION_SETTINGS ? TO_SETTINGS : STAY);
}

static Route step(Screen *screen)
{
    Lobby *lobby = (Lobby *)screen;
    const Company *company = &lobby->company;
    const Gathering *gathering = &company->room.gathering;
    look(lobby);
    const bool has_place = company_has_place(company);
    const bool is_new = !lobby->has_greeted && !has_place && !gathering->is_asking;
    lobby->has_greeted = true;
    if (company->ending.message[0] != '\0')
        return end(lobby);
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
    look(lobby);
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
    look(lobby);
    remote_close(lobby->remote, &farewell);
    /* Nothing else remembers a guest's token. */
    if (ui->is_guest && company_keeps_seat(&lobby->company))
        snprintf(farewell.message, ERROR_SIZE, "%.*s", ERROR_SIZE - 1,
                 phrase_way_back(&lobby->company).string);
    if (!ui->failed && farewell.message[0] != '\0')
        ui->farewell = farewell;
    if (lobby->company.room.gathering.tally_count > 0)
        ui->souvenir = phrase_evening(&lobby->company.room.gathering);
}

const ScreenKind LOBBY_SCREEN = {sizeof(Lobby), open_lobby, step, resume, close_lobby};
