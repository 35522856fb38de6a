#include "net/request.h"

#include "base/i18n.h"
#include "base/words.h"
#include "net/json_fields.h"

#include <string.h>

static const char *const VERBS[TABLE_VERB_COUNT] = {
    [TABLE_OPEN] = "open",   [TABLE_SIT] = "sit",           [TABLE_WATCH] = "watch",
    [TABLE_LEAVE] = "leave", [TABLE_SAY] = "say",           [TABLE_HISTORY] = "history",
    [TABLE_ASK] = "ask",     [TABLE_EXPOSE] = "expose",     [TABLE_PLAY] = "play",
    [TABLE_READY] = "ready", [TABLE_FINISH] = "finish",     [TABLE_UNDO] = "undo",
    [TABLE_HINT] = "hint",   [TABLE_WHERE] = "where",       [TABLE_REMATCH] = "rematch",
    [TABLE_PAUSE] = "pause", [TABLE_RESUME] = "resume",     [TABLE_START] = "start",
    [TABLE_SET] = "set",     [TABLE_COMPUTER] = "computer", [TABLE_REMOVE] = "remove",
    [TABLE_ADMIT] = "admit", [TABLE_REFUSE] = "refuse",
};

/* A member of a TableRequest. */
typedef struct {
    const char *key;
    size_t offset;
    int limit; /* the highest number, or the size of a text */
} Field;

#define NUMBER_FIELD(name, highest)                                                                \
    {                                                                                              \
#name, offsetof(TableRequest, name), highest                                               \
    }
#define TEXT_FIELD(name)                                                                           \
    {                                                                                              \
#name, offsetof(TableRequest, name), sizeof(TableRequest){0 }.name                         \
    }

static const Field NUMBERS[] = {
    NUMBER_FIELD(id, INT32_MAX),
    NUMBER_FIELD(seat, SEAT_COUNT - 1),
    NUMBER_FIELD(ply, DECK_SIZE + 1),
    NUMBER_FIELD(deals, MAX_TABLE_DEALS),
    NUMBER_FIELD(clock, MAX_CLOCK_SECONDS),
};

static const Field TEXTS[] = {
    TEXT_FIELD(name), TEXT_FIELD(token), TEXT_FIELD(text), TEXT_FIELD(rules), TEXT_FIELD(player),
};

TableRequest request_of(TableVerb kind)
{
    return (TableRequest){kind,      NOT_GIVEN, NOT_GIVEN,        NOT_GIVEN,
                          NOT_GIVEN, NOT_GIVEN, .help = NOT_GIVEN};
}

static bool read_number(TableRequest *request, const JsonValue *object, const Field *field,
                        Error *error)
{
    const JsonValue *value = json_member(object, field->key);
    int64_t number = NOT_GIVEN;
    if (value != NULL && !json_read_integer(value, 0, field->limit, &number))
        return error_set(error, _("\"%s\" must be a whole number from 0 to %d"), field->key,
                         field->limit);
    memcpy((char *)request + field->offset, &(int){(int)number}, sizeof(int));
    return true;
}

static bool read_text(TableRequest *request, const JsonValue *object, const Field *field,
                      Error *error)
{
    const JsonValue *value = json_member(object, field->key);
    char *text = (char *)request + field->offset;
    if (value != NULL && !json_read_string(value, text, (size_t)field->limit))
        return error_set(error, _("\"%s\" must be a text of at most %d bytes"), field->key,
                         field->limit - 1);
    text_make_harmless(text);
    const char *trimmed = word_split(&(char *){text}, "");
    memmove(text, trimmed, strlen(trimmed) + 1);
    return true;
}

static bool read_kind(TableRequest *request, const JsonValue *object, Error *error)
{
    char verb[PERSON_NAME_SIZE];
    if (!json_read_string(json_member(object, "do"), verb, sizeof verb))
        return error_set(error, _("a message is an object whose \"do\" says what it asks"));
    const int kind = word_choose(verb, VERBS, TABLE_VERB_COUNT, error);
    if (kind < 0)
        return error_prefix(error, "\"do\": ");
    request->kind = (TableVerb)kind;
    return true;
}

static bool has_cards(TableVerb kind)
{
    return kind == TABLE_EXPOSE || kind == TABLE_PLAY;
}

static bool read_object(TableRequest *request, const JsonValue *object, Error *error)
{
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        if (!read_number(request, object, &NUMBERS[i], error))
            return false;
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        if (!read_text(request, object, &TEXTS[i], error))
            return false;
    bool help = false;
    if (json_read_bool(json_member(object, "help"), &help))
        request->help = help;
    else if (json_member(object, "help") != NULL)
        return error_set(error, _("\"%s\" must be true or false"), "help");
    return read_kind(request, object, error) &&
           (!has_cards(request->kind) ||
            field_read_cards(json_member(object, "cards"), &request->cards, error) ||
            error_prefix(error, "\"cards\": "));
}

bool table_request_parse(TableRequest *request, WireLine line, Error *error)
{
    *request = request_of(TABLE_WATCH);
    JsonValue *object = json_parse(line.text, line.size, NULL, error);
    const bool is_read = object != NULL && read_object(request, object, error);
    json_free(object);
    return is_read;
}

void table_request_send(Wire *wire, const TableRequest *request)
{
    Message message;
    Json *json = message_begin(&message, "do", VERBS[request->kind]);
    if (json == NULL)
        return;
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        int number = 0;
        memcpy(&number, (const char *)request + NUMBERS[i].offset, sizeof number);
        if (number != NOT_GIVEN)
            json_integer(json, NUMBERS[i].key, number);
    }
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        const char *text = (const char *)request + TEXTS[i].offset;
        if (*text != '\0')
            json_string(json, TEXTS[i].key, text);
    }
    if (request->help != NOT_GIVEN)
        json_bool(json, "help", request->help != 0);
    if (has_cards(request->kind))
        field_write_cards(json, "cards", request->cards);
    wire_send(wire, &message);
}
