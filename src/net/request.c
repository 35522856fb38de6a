#include "net/request.h"

#include "base/i18n.h"
#include "base/words.h"
#include "net/json_fields.h"

static const char *const VERBS[ROOM_VERB_COUNT] = {
    [ROOM_OPEN] = "open",   [ROOM_SIT] = "sit",           [ROOM_WATCH] = "watch",
    [ROOM_LEAVE] = "leave", [ROOM_SAY] = "say",           [ROOM_HISTORY] = "history",
    [ROOM_ASK] = "ask",     [ROOM_EXPOSE] = "expose",     [ROOM_PLAY] = "play",
    [ROOM_READY] = "ready", [ROOM_FINISH] = "finish",     [ROOM_UNDO] = "undo",
    [ROOM_HINT] = "hint",   [ROOM_WHERE] = "where",       [ROOM_REMATCH] = "rematch",
    [ROOM_PAUSE] = "pause", [ROOM_RESUME] = "resume",     [ROOM_START] = "start",
    [ROOM_SET] = "set",     [ROOM_COMPUTER] = "computer", [ROOM_REMOVE] = "remove",
    [ROOM_ADMIT] = "admit", [ROOM_REFUSE] = "refuse",     [ROOM_HERE] = "here",
    [ROOM_HURRY] = "hurry", [ROOM_LOBBY] = "lobby",       [ROOM_SWAP] = "swap",
    [ROOM_STAY] = "stay",   [ROOM_DRAW] = "draw",
};

static const JsonField FIELDS[] = {
    {"id", FIELD_NUMBER, MEMBER(RoomRequest, id), .limit = INT32_MAX},
    {"seat", FIELD_NUMBER, MEMBER(RoomRequest, seat), .limit = MAX_SEATS - 1},
    {"seats", FIELD_SEATS, MEMBER(RoomRequest, seats)},
    {"ply", FIELD_NUMBER, MEMBER(RoomRequest, ply), .limit = MAX_PACK_SIZE + 1},
    {"deals", FIELD_NUMBER, MEMBER(RoomRequest, deals), .limit = MAX_ROOM_DEALS},
    {"clock", FIELD_NUMBER, MEMBER(RoomRequest, clock), .limit = MAX_CLOCK_SECONDS},
    {"name", FIELD_NOTE, MEMBER(RoomRequest, name)},
    {"token", FIELD_NOTE, MEMBER(RoomRequest, token)},
    {"text", FIELD_NOTE, MEMBER(RoomRequest, text)},
    {"rules", FIELD_NOTE, MEMBER(RoomRequest, rules)},
    {"player", FIELD_NOTE, MEMBER(RoomRequest, player)},
    {"help", FIELD_SWITCH, MEMBER(RoomRequest, help)},
    {0},
};

RoomRequest request_of(RoomVerb kind)
{
    return (RoomRequest){kind,      NOT_GIVEN, NOT_GIVEN,        NOT_GIVEN,
                         NOT_GIVEN, NOT_GIVEN, .help = NOT_GIVEN};
}

/* The session's verbs that a room passes on. */
static const RoomVerb OF_VERBS[DO_PREFER + 1] = {
    [DO_EXPOSE] = ROOM_EXPOSE, [DO_PLAY] = ROOM_PLAY,   [DO_READY] = ROOM_READY,
    [DO_FINISH] = ROOM_FINISH, [DO_UNDO] = ROOM_UNDO,   [DO_REMATCH] = ROOM_REMATCH,
    [DO_HINT] = ROOM_HINT,     [DO_WHERE] = ROOM_WHERE,
};

bool request_of_action(RoomRequest *request, const SeatAction *action)
{
    *request = request_of(OF_VERBS[action->verb]);
    request->exposed = action->exposed;
    request->play = action->play;
    request->ply = action->verb == DO_PLAY ? action->ply + 1 : NOT_GIVEN;
    return request->kind != ROOM_OPEN;
}

SeatAction action_of_request(const RoomRequest *request)
{
    Verb verb = 0;
    while (OF_VERBS[verb] != request->kind)
        verb++;
    return (SeatAction){verb, request->exposed, request->play, .ply = request->ply - 1};
}

static bool read_kind(RoomRequest *request, const JsonValue *object, Error *error)
{
    char verb[PERSON_NAME_SIZE];
    if (!json_read_string(json_member(object, "do"), verb, sizeof verb))
        return error_set(error, _("a message is an object whose \"do\" says what it asks"));
    const int kind = word_choose(verb, VERBS, ROOM_VERB_COUNT, error);
    if (kind < 0)
        return error_prefix(error, "\"do\": ");
    request->kind = (RoomVerb)kind;
    return true;
}

static bool read_play(Play *play, const JsonValue *list, Error *error)
{
    Pile pile;
    Card cards[MAX_PACK_SIZE];
    if (!field_read_pile(list, &pile, error))
        return false;
    const int count = pile_list(cards, pile);
    if (count < 1 || count > 2)
        return error_set(error, _("a play is one card, or with two decks one or two"));
    *play = count == 1 ? cards[0] : play_of_two(cards[0], cards[1]);
    return true;
}

static bool read_cards(RoomRequest *request, const JsonValue *list, Error *error)
{
    if (request->kind == ROOM_EXPOSE)
        return field_read_exposure(list, MAX_DECKS, &request->exposed, error);
    return request->kind != ROOM_PLAY || read_play(&request->play, list, error);
}

bool room_request_parse(RoomRequest *request, WireLine line, Error *error)
{
    *request = request_of(ROOM_WATCH);
    JsonValue *object = json_parse(line.text, line.size, NULL, error);
    const bool is_read = object != NULL &&
                         json_fields_read(request, FIELDS, MAX_SEATS, object, error) &&
                         read_kind(request, object, error) &&
                         (read_cards(request, json_member(object, "cards"), error) ||
                          error_prefix(error, "\"cards\": "));
    json_free(object);
    return is_read;
}

void room_request_send(Wire *wire, const RoomRequest *request)
{
    Message message;
    Json *json = message_begin(&message, "do", VERBS[request->kind]);
    if (json == NULL)
        return;
    json_fields_write(json, FIELDS, request, 0);
    if (request->kind == ROOM_EXPOSE)
        field_write_exposure(json, "cards", request->exposed);
    if (request->kind == ROOM_PLAY)
        field_write_plays(json, "cards", &request->play, 1);
    wire_send(wire, &message);
}
