#include "tui/screen/lobby_view.h"

#include "base/i18n.h"
#include "text/game/company.h"
#include "text/game/evening.h"
#include "text/game/notices.h"
#include "tui/form/player_list.h"
#include "tui/form/rules_form.h"
#include "tui/match/invitation_view.h"
#include "tui/sheet/sheets.h"

enum { LOBBY_WIDTH = 76, LABEL_WIDTH = 16, MOST_CHAT_ROWS = 8, MOST_NEWS_ROWS = 5 };

bool lobby_offers_rematch(const RoomState *room)
{
    return room->gathering.match > 0 && room->seat.phase == PHASE_OVER &&
           room->seat.seat != NO_SEAT;
}

bool lobby_is_set_by_you(const Gathering *gathering)
{
    return gathering->is_owner && gathering->match == 0;
}

Seat lobby_seat_of_row(LobbyRow row)
{
    return row >= LOBBY_FIRST_SEAT && row < LOBBY_DRAW ? (Seat)(row - LOBBY_FIRST_SEAT) : NO_SEAT;
}

static bool is_listed(const RoomState *room, LobbyRow row)
{
    const Gathering *gathering = &room->gathering;
    const Seat own = room->seat.seat;
    if (row == LOBBY_BACK)
        return gathering->match > 0 && (own != NO_SEAT || gathering->is_owner);
    if (row == LOBBY_HURRY)
        return own != NO_SEAT && gathering->silent != 0 && !seats_have(gathering->silent, own);
    if (row == LOBBY_EVENING)
        return gathering->tally_count > 0;
    if (row == LOBBY_DRAW)
        return lobby_is_set_by_you(gathering) &&
               (seats_several(people_among(room->seat.sitters)) || gathering->line_count > 0);
    return lobby_seat_of_row(row) == NO_SEAT || lobby_seat_of_row(row) < room->seat.rules.seats;
}

void lobby_look(Lobby *lobby)
{
    const LobbyRow chosen = lobby->rows[lobby->list.cursor];
    const RoomState *room = &lobby->company.room;
    const Seat wanted = room->gathering.wanted_seat;
    remote_look(lobby->remote, &lobby->company);
    if (wanted != NO_SEAT && room->gathering.wanted_seat == NO_SEAT)
        lobby->refusal = (Error){0}; /* which said that its player was being asked */
    lobby->list.count = lobby->list.cursor = 0;
    for (LobbyRow row = 0; row < LOBBY_ROW_COUNT; row++) {
        if (!is_listed(room, row))
            continue;
        lobby->list.cursor = row <= chosen ? lobby->list.count : lobby->list.cursor;
        lobby->rows[lobby->list.count++] = row;
    }
    if (!lobby_is_set_by_you(&room->gathering))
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
            text_append(&row->value, phrase_room_status(company, false));
    } else if (gathering->is_owner) {
        row->label = text_of(STRONG, _("Start the match"));
        row->help =
            text_of(MUTED, _("Computers take the open seats, and you can give them to latecomers"));
    } else {
        row->label = text_of(MUTED, _("Start the match"));
        text_add_string(&row->value, MUTED, _("the owner does that"));
    }
}

static void describe_back(const RoomState *room, ListRow *row)
{
    const SeatSet agreed = room->gathering.to_lobby;
    list_row_fill(row, _("Back to the lobby"),
                  agreed != 0
                      ? text_format(PLAIN, _("agreed: %s"), phrase_people(room, agreed).string)
                      : NO_TEXT,
                  room->seat.phase == PHASE_OVER
                      ? _("To change the seats, the rules or the length, under the same code")
                      : _("This match is given up, if all who are here agree"));
}

static const char *seat_help(const Lobby *lobby, Seat seat)
{
    const RoomState *room = &lobby->company.room;
    const Gathering *gathering = &room->gathering;
    if (lobby->marked != NO_SEAT)
        return _("Enter on another seat swaps the two; Esc leaves them");
    if (seat == room->seat.seat)
        return gathering->match == 0 ? _("Enter changes your name") : "";
    if (seat == gathering->next_seat)
        return _("Until the next deal you watch, and a computer plays");
    if (gathering->presence[seat] == PRESENCE_AWAY)
        return _("Away, and waited for: until a computer steps in, nobody can remove them");
    if (!gathering_offers_seat(gathering, seat))
        return lobby_is_set_by_you(gathering)
                   ? _("Enter swaps or removes this person; x swaps any two seats")
               : gathering->is_owner   ? _("Enter removes this person")
               : gathering->match == 0 ? _("Enter asks this person to swap seats with you")
                                       : "";
    if (lobby_is_set_by_you(gathering))
        return _("Enter moves you here; the arrows change the computer player");
    if (gathering->match > 0)
        return room->seat.seat == NO_SEAT ? _("Enter asks for this seat, from the next deal") : "";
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

bool lobby_is_adjustable(const Gathering *gathering, LobbyRow row)
{
    if (lobby_seat_of_row(row) != NO_SEAT)
        return lobby_is_set_by_you(gathering) &&
               presence_is_open(gathering->presence[lobby_seat_of_row(row)]);
    return row == LOBBY_LENGTH ? lobby_is_set_by_you(gathering)
                               : gathering->is_owner && (row == LOBBY_CLOCK || row == LOBBY_HELP);
}

static void describe(void *context, int listed, ListRow *row)
{
    const Lobby *lobby = context;
    const LobbyRow index = lobby->rows[listed];
    const Company *company = &lobby->company;
    const SeatState *state = &company->room.seat;
    const Gathering *gathering = &company->room.gathering;
    row->adjustable = lobby_is_adjustable(gathering, index);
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
        describe_seat(lobby, lobby_seat_of_row(index), row);
    else if (index == LOBBY_DRAW)
        list_row_fill(row, _("Draw for seats"), NO_TEXT,
                      _("Everybody is seated by lot, and those in line are dealt in first"));
    else if (index == LOBBY_RULES)
        list_row_fill(row, _("Rules"), rules_title(&lobby->settings->rule_sets, &state->rules),
                      lobby_is_set_by_you(gathering) ? _("Enter changes them")
                                                     : _("Enter shows them in full"));
    else if (index == LOBBY_LENGTH)
        describe_length((int)state->game_limit, gathering->is_prepared, row);
    else if (index == LOBBY_CLOCK)
        list_row_fill(row, _("Clock"), phrase_clock(PLAIN, gathering->clock),
                      _("When the time is up, a computer takes that turn"));
    else if (index == LOBBY_HELP)
        list_row_fill(row, NOTICE_HINTS_AND_UNDO,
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
        text_append(&status, phrase_room_status(company, false));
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

void lobby_view_draw(void *context, Canvas *canvas)
{
    Lobby *lobby = context;
    lobby_look(lobby);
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

List lobby_list(Lobby *lobby)
{
    return (List){LOBBY_ROW_COUNT, describe, lobby, LABEL_WIDTH, .cursor = LOBBY_GO};
}
