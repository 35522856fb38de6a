/* room_carry_out(): what a room does with each request, and who may make it. */
#include "base/i18n.h"
#include "base/words.h"
#include "net/server/admission.h"
#include "net/server/lobby.h"
#include "net/server/matches.h"
#include "net/server/news.h"
#include "net/server/seats.h"

#include <string.h>

static bool open_again(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)room, (void)visitor, (void)request;
    return error_set(refusal, _("You are at a table already."));
}

static bool say(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    Remark remark = {REMARK_SAID, .seat = visitor_seat(visitor)};
    if (request->text[0] == '\0')
        return error_set(refusal, _("There is nothing to say."));
    if (room_keeps_out(room, visitor))
        return error_set(refusal, _("You have no seat at this table."));
    if (visitor->person != NULL)
        memcpy(remark.name, visitor->person->name, sizeof remark.name);
    memcpy(remark.text, request->text, sizeof remark.text);
    news_say(room, remark);
    return true;
}

static bool note_wish(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)room, (void)refusal;
    visitor->passes_itself |= request->kind == ROOM_ASK;
    visitor->wants_history |= request->kind == ROOM_HISTORY;
    if (request->kind == ROOM_HISTORY)
        visitor->games_sent = 0;
    return true;
}

/* The seat is always the connection's own, whatever the request names. */
static bool act(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    const SeatAction action = action_of_request(request);
    if (room->session == NULL)
        return error_set(refusal, _("The match has not begun."));
    if (room->ledger.is_paused && request->kind != ROOM_READY)
        return error_set(refusal, _("The table is paused."));
    if (request->kind == ROOM_PLAY && request->ply == NOT_GIVEN)
        return error_set(refusal, _("A play repeats the \"ply\" of the state."));
    if (request->kind == ROOM_EXPOSE && request->exposed == 0 &&
        seats_have(room->passed, visitor_seat(visitor)))
        return true;
    SeatState state;
    session_state(room->session, NO_SEAT, &state);
    if (state.failure.message[0] != '\0')
        return error_set(refusal, _("a computer player has failed"));
    if (!session_submit(room->session, visitor_seat(visitor), &action, refusal))
        return false;
    if (seats_have(state.awaited, visitor_seat(visitor)) && request->kind <= ROOM_READY) {
        visitor_charge(visitor, -1); /* so a quick program may play as fast as it is asked */
        room->was_late &= (SeatSet)~visitor_seat_bit(visitor);
        room->clocked &= (SeatSet)~visitor_seat_bit(visitor);
    }
    return true;
}

static bool take_help(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    if (!act(room, visitor, request, refusal))
        return false;
    news_notice(room, request->kind == ROOM_UNDO ? REMARK_UNDO : REMARK_HINT, visitor->person);
    return true;
}

static bool wish_rematch(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)request;
    if (room->session == NULL || matches_is_under_way(room))
        return error_set(refusal, _("This match is not over."));
    room->rematch |= visitor_seat_bit(visitor);
    news_notice(room, REMARK_REMATCH, visitor->person);
    return true;
}

static bool hurry(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)request;
    if ((room->silent & ~visitor_seat_bit(visitor)) == 0)
        return error_set(refusal, _("Nobody has kept the table waiting for two minutes."));
    if (!seats_have(room->hurry, visitor_seat(visitor)))
        room->hurry_proposal = room_number_proposal(room);
    room->hurry |= visitor_seat_bit(visitor);
    news_notice(room, REMARK_HURRY, visitor->person);
    return true;
}

static bool pause_or_resume(Room *room, Visitor *visitor, const RoomRequest *request,
                            Error *refusal)
{
    if (!matches_is_under_way(room))
        return error_set(refusal, _("No match is under way."));
    room->ledger.is_paused = request->kind == ROOM_PAUSE;
    news_save(room);
    news_notice(room, room->ledger.is_paused ? REMARK_PAUSED : REMARK_RESUMED, visitor->person);
    return true;
}

static bool start(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)request;
    if (!lobby_check(room, refusal))
        return false;
    if (matches_start(room, refusal))
        return true;
    news_log(room, "trouble", NULL, refusal->message);
    return !visitor->is_host && error_set(refusal, _("The server could not start the match."));
}

static bool set(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    Ledger *ledger = &room->ledger;
    Rules rules = ledger->rules;
    const bool has_rules = request->rules[0] != '\0';
    if (((has_rules || request->deals != NOT_GIVEN) && !lobby_check(room, refusal)) ||
        (has_rules && !rules_parse(&rules, request->rules, refusal)))
        return false;
    if (request->deals != NOT_GIVEN && room_is_prepared(room) &&
        (size_t)request->deals != room->house->options.planned_count)
        return error_set(refusal, _("The host chose the deals, so the length is fixed."));
    if (room_is_prepared(room) &&
        (rules.seats != ledger->rules.seats || rules.decks != ledger->rules.decks))
        return error_set(refusal,
                         _("The host chose the deals, so the seats and the decks are fixed."));
    ledger->deals = request->deals != NOT_GIVEN ? request->deals : ledger->deals;
    ledger->allows_help = request->help != NOT_GIVEN ? request->help != 0 : ledger->allows_help;
    room->sharing.allows_help = ledger->allows_help;
    if (request->clock != NOT_GIVEN) {
        ledger->clock = request->clock;
        room->clocks.turn_began = time_now();
    }
    if (has_rules)
        lobby_change_rules(room, &rules, visitor->person);
    else
        news_save(room);
    if (room->session != NULL)
        news_notice(room, REMARK_SET, visitor->person);
    return true;
}

/* Parameters could name the server's files or take all its time, and exec: runs a command. */
static bool is_for_any_guest(const char *player)
{
    return family_find(player) != NULL ||
           word_to_integer(player, MIN_STRENGTH, MAX_STRENGTH, &(long long){0});
}

static bool choose_computer(Room *room, Visitor *visitor, const RoomRequest *request,
                            Error *refusal)
{
    PlayerSpec spec;
    if (!lobby_check(room, refusal))
        return false;
    if (request->seat == NOT_GIVEN || person_in(room, (Seat)request->seat) != NULL)
        return error_set(refusal, _("Name a seat that no person has."));
    if (!(visitor->is_host || is_for_any_guest(request->player)) ||
        !spec_parse(&spec, request->player, &room->house->options.profiles, refusal) ||
        spec.kind == PLAYER_HUMAN)
        return error_set(refusal,
                         _("Name a built-in player, such as MrGreed, or a strength from 1 to 10."));
    ledger_set_computer(&room->ledger, (Seat)request->seat, &spec);
    news_save(room);
    return true;
}

/* A player has a seat, or waits for one. */
typedef enum { BY_ANYONE, BY_A_SEAT, BY_A_PLAYER, BY_A_SEAT_OR_THE_OWNER, BY_THE_OWNER } Right;

typedef struct {
    RequestHandler *handler;
    Right right;
    int cost; /* in messages */
} Procedure;

static const Procedure PROCEDURES[ROOM_VERB_COUNT] = {
    [ROOM_OPEN] = {open_again, BY_ANYONE, 1},
    [ROOM_SIT] = {admission_enter, BY_ANYONE, CHAT_COST},
    [ROOM_WATCH] = {admission_enter, BY_ANYONE, CHAT_COST},
    [ROOM_LEAVE] = {seats_leave, BY_ANYONE, 1},
    [ROOM_SAY] = {say, BY_ANYONE, CHAT_COST},
    [ROOM_HISTORY] = {note_wish, BY_ANYONE, CHAT_COST},
    [ROOM_ASK] = {note_wish, BY_ANYONE, 1},
    [ROOM_HERE] = {note_wish, BY_ANYONE, 1},
    [ROOM_EXPOSE] = {act, BY_A_SEAT, 1},
    [ROOM_PLAY] = {act, BY_A_SEAT, 1},
    [ROOM_READY] = {act, BY_A_SEAT, 1},
    [ROOM_FINISH] = {act, BY_A_SEAT, 1},
    [ROOM_UNDO] = {take_help, BY_A_SEAT, CHAT_COST},
    [ROOM_HINT] = {take_help, BY_A_SEAT, CHAT_COST},
    [ROOM_WHERE] = {take_help, BY_A_SEAT, CHAT_COST},
    [ROOM_REMATCH] = {wish_rematch, BY_A_SEAT, CHAT_COST},
    [ROOM_PAUSE] = {pause_or_resume, BY_A_SEAT, CHAT_COST},
    [ROOM_RESUME] = {pause_or_resume, BY_A_PLAYER, CHAT_COST},
    [ROOM_HURRY] = {hurry, BY_A_SEAT, CHAT_COST},
    [ROOM_LOBBY] = {lobby_ask_for, BY_A_SEAT_OR_THE_OWNER, CHAT_COST},
    [ROOM_SWAP] = {lobby_swap, BY_A_SEAT_OR_THE_OWNER, CHAT_COST},
    [ROOM_STAY] = {lobby_stay, BY_A_SEAT_OR_THE_OWNER, 1},
    [ROOM_DRAW] = {lobby_draw, BY_THE_OWNER, CHAT_COST},
    [ROOM_START] = {start, BY_THE_OWNER, CHAT_COST},
    [ROOM_SET] = {set, BY_THE_OWNER, 1},
    [ROOM_COMPUTER] = {choose_computer, BY_THE_OWNER, 1},
    [ROOM_REMOVE] = {seats_remove, BY_THE_OWNER, 1},
    [ROOM_ADMIT] = {admission_answer, BY_THE_OWNER, 1},
    [ROOM_REFUSE] = {admission_answer, BY_THE_OWNER, 1},
};

bool room_carry_out(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    const Procedure *procedure = &PROCEDURES[request->kind];
    const bool needs_a_seat =
        procedure->right == BY_A_SEAT ||
        (procedure->right == BY_A_SEAT_OR_THE_OWNER && !visitor_owns(visitor));
    seats_note_presence(room, visitor);
    if ((needs_a_seat && visitor_seat(visitor) == NO_SEAT) ||
        (procedure->right == BY_A_PLAYER && person_place(visitor->person) == NO_SEAT))
        return error_set(refusal, _("You have no seat at this table."));
    if (procedure->right == BY_THE_OWNER && !visitor_owns(visitor))
        return error_set(refusal, _("Only the table's owner can do that."));
    if (request->seat >= room_seats(room))
        return error_set(refusal, _("\"%s\" must be a whole number from 0 to %d"), "seat",
                         room_seats(room) - 1);
    visitor_charge(visitor, procedure->cost - 1);
    return procedure->handler(room, visitor, request, refusal);
}
