#include "net/json_fields.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"

#include <string.h>

enum { WORD_SIZE = 32, MAX_POINTS = INT32_MAX / 4 };

static void write_cards(Json *json, const char *key, Pile pile, CardSet face_up)
{
    Card cards[MAX_PACK_SIZE];
    const int count = pile_list(cards, pile);
    json_open_array(json, key);
    for (int i = 0; i < count; i++) {
        char word[WORD_SIZE];
        stpcpy(stpcpy(word, card_name(cards[i])), cards_have(face_up, cards[i]) ? "+" : "");
        json_string(json, NULL, word);
    }
    json_close_array(json);
}

void field_write_pile(Json *json, const char *key, Pile pile)
{
    write_cards(json, key, pile, 0);
}

void field_write_exposure(Json *json, const char *key, Exposure exposure)
{
    write_cards(json, key, exposure_pile(exposure), exposure_marked_cards(exposure));
}

/* Returns false at the end of a list, and at whatever is not a word. */
static bool next_word(const JsonValue *list, int index, char word[WORD_SIZE])
{
    return json_read_string(json_element(list, index), word, WORD_SIZE);
}

bool field_read_pile(const JsonValue *value, Pile *pile, Error *error)
{
    int count = 0;
    *pile = (Pile){0};
    for (char word[WORD_SIZE]; next_word(value, count, word); count++) {
        const Play play = play_read(word, strlen(word));
        if (play == NO_CARD)
            return error_set(error, _("\"%s\" is not a card"), word);
        const CardSet third = (pile->both & play_cards(play)) | (pile->any & play_pile(play).both);
        if (third != 0)
            return card_refuse_copy(cards_lowest(third), MAX_DECKS, error);
        *pile = pile_plus(*pile, play_pile(play));
    }
    return count == json_length(value) || error_set(error, _("expected a list of cards"));
}

bool field_read_exposure(const JsonValue *value, int decks, Exposure *exposure, Error *error)
{
    int count = 0;
    *exposure = 0;
    for (char word[WORD_SIZE]; next_word(value, count, word); count++)
        if (!exposure_add_word(exposure, word, decks, error))
            return false;
    return count == json_length(value) || error_set(error, _("expected a list of cards"));
}

void field_write_plays(Json *json, const char *key, const Play plays[], int count)
{
    json_open_array(json, key);
    for (int i = 0; i < count; i++)
        json_string(json, NULL, play_name(plays[i]).text);
    json_close_array(json);
}

bool field_read_plays(const JsonValue *value, Table *table, const CardSet revealed[MAX_SEATS])
{
    for (char word[WORD_SIZE]; next_word(value, table->ply, word);) {
        const Play play = play_read(word, strlen(word));
        if (play == NO_CARD || play_size(play) > table->hand_size ||
            table_judge(table, play_pile(play), play) != PLAY_LEGAL)
            return false;
        if (cards_have(revealed[table->turn], play_first(play)))
            table_reveal(table, play_first(play));
        table_play(table, play);
    }
    return table->ply == json_length(value);
}

void field_write_seat(Json *json, const char *key, Seat seat)
{
    if (seat == NO_SEAT)
        json_null(json, key);
    else
        json_integer(json, key, seat);
}

Seat field_read_seat(const JsonValue *value, int seats)
{
    int64_t seat = 0;
    return json_read_integer(value, 0, seats - 1, &seat) ? (Seat)seat : NO_SEAT;
}

int field_read_int(const JsonValue *value, int low, int high)
{
    int64_t number = 0;
    json_read_integer(value, low, high, &number);
    return (int)number;
}

void field_read_text(const JsonValue *value, char *out, size_t size)
{
    memset(out, 0, size);
    json_read_string(value, out, size);
    text_make_harmless(out);
}

int field_read_choice(const JsonValue *value, const char *const choices[], int count)
{
    char word[WORD_SIZE];
    field_read_text(value, word, sizeof word);
    return word_index(word, choices, count);
}

void field_write_rules(Json *json, const Rules *rules)
{
    char text[RULES_TEXT_SIZE];
    json_string(json, "rules", rules_format(text, rules));
}

bool field_read_rules(const JsonValue *message, Rules *rules)
{
    char text[RULES_TEXT_SIZE];
    *rules = rules_standard();
    return json_read_string(json_member(message, "rules"), text, sizeof text) &&
           rules_parse(rules, text, &(Error){0});
}

/* An integer member is an int, or else as wide as a time. */
static void write_value(Json *json, const char *key, const JsonField *field, const void *value)
{
    const JsonFieldKind kind = field->kind;
    if (kind == FIELD_FLAG) {
        json_bool(json, key, *(const bool *)value);
    } else if (kind == FIELD_TEXT || kind == FIELD_NOTE) {
        if (kind == FIELD_TEXT || *(const char *)value != '\0')
            json_string(json, key, value);
    } else if (kind == FIELD_SEAT) {
        field_write_seat(json, key, *(const Seat *)value);
    } else if (kind == FIELD_SEATS) {
        json_open_array(json, key);
        for (unsigned rest = *(const SeatSet *)value; rest != 0; rest &= rest - 1)
            json_integer(json, NULL, __builtin_ctz(rest));
        json_close_array(json);
    } else {
        const int64_t number =
            field->size == sizeof(int) ? *(const int *)value : *(const int64_t *)value;
        if (kind == FIELD_WORD)
            json_string(json, key, field->words[number]);
        else if (kind == FIELD_SWITCH && number >= 0)
            json_bool(json, key, number != 0);
        else if (kind == FIELD_POINTS || number >= 0)
            json_integer(json, key, number);
    }
}

void json_fields_write(Json *json, const JsonField fields[], const void *object, int seats)
{
    for (const JsonField *field = fields; field->key != NULL; field++) {
        const char *member = (const char *)object + field->offset;
        if (!field->is_by_seat) {
            write_value(json, field->key, field, member);
            continue;
        }
        json_open_array(json, field->key);
        FOR_EACH_SEAT (seat, seats)
            write_value(json, NULL, field, member + seat * field->size);
        json_close_array(json);
    }
}

void json_fields_write_entry(Json *json, const JsonField fields[], const void *object)
{
    json_open_object(json, NULL);
    json_fields_write(json, fields, object, 0);
    json_close_object(json);
}

void json_fields_send(Wire *wire, const char *kind, const JsonField fields[], const void *object)
{
    Message message;
    Json *json = message_begin(&message, "is", kind);
    if (json == NULL)
        return;
    json_fields_write(json, fields, object, 0);
    wire_send(wire, &message);
}

static bool read_text(char *text, const JsonField *field, const JsonValue *value, Error *error)
{
    if (!json_read_string(value, text, field->size))
        return error_set(error, _("\"%s\" must be a text of at most %d bytes"), field->key,
                         (int)field->size - 1);
    text_make_harmless(text);
    const char *trimmed = word_split(&(char *){text}, "");
    memmove(text, trimmed, strlen(trimmed) + 1);
    return true;
}

static bool read_seats(SeatSet *set, const JsonField *field, int seats, const JsonValue *value,
                       Error *error)
{
    int count = 0;
    for (Seat seat; (seat = field_read_seat(json_element(value, count), seats)) != NO_SEAT; count++)
        *set |= seat_bit(seat);
    return count == json_length(value) ||
           error_set(error, _("\"%s\" must be a list of seats"), field->key);
}

static bool read_number(int64_t *number, const JsonField *field, const JsonValue *value,
                        Error *error)
{
    bool flag = false;
    switch (field->kind) {
    case FIELD_NUMBER:
        return json_read_integer(value, 0, field->limit, number) ||
               error_set(error, _("\"%s\" must be a whole number from 0 to %d"), field->key,
                         (int)field->limit);
    case FIELD_POINTS:
        return json_read_integer(value, -MAX_POINTS, MAX_POINTS, number);
    case FIELD_WORD:
        return (*number = field_read_choice(value, field->words, (int)field->limit)) >= 0;
    default:
        if (!json_read_bool(value, &flag))
            return error_set(error, _("\"%s\" must be true or false"), field->key);
        *number = flag;
        return true;
    }
}

static bool read_value(void *member, const JsonField *field, int seats, const JsonValue *value,
                       Error *error)
{
    int64_t number = 0;
    if (field->kind == FIELD_SEAT)
        *(Seat *)member = field_read_seat(value, seats);
    else if (value == NULL)
        return true;
    else if (field->kind == FIELD_SEATS)
        return read_seats(member, field, seats, value, error);
    else if (field->kind == FIELD_TEXT || field->kind == FIELD_NOTE)
        return read_text(member, field, value, error);
    else if (!read_number(&number, field, value, error))
        return false;
    else if (field->kind == FIELD_FLAG)
        *(bool *)member = number != 0;
    else if (field->size == sizeof(int))
        *(int *)member = (int)number;
    else
        *(int64_t *)member = number;
    return true;
}

bool json_fields_read(void *object, const JsonField fields[], int seats, const JsonValue *message,
                      Error *error)
{
    Error later;
    bool all_fit = true;
    for (const JsonField *field = fields; field->key != NULL; field++) {
        const JsonValue *value = json_member(message, field->key);
        FOR_EACH_SEAT (seat, field->is_by_seat ? seats : 1)
            all_fit &= read_value((char *)object + field->offset + seat * field->size, field, seats,
                                  field->is_by_seat ? json_element(value, seat) : value,
                                  all_fit && error != NULL ? error : &later);
    }
    return all_fit;
}
