#include "net/json_fields.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"

#include <string.h>

enum { WORD_SIZE = 32 };

void field_write_cards(Json *json, const char *key, Exposure cards)
{
    json_open_array(json, key);
    FOR_EACH_CARD (card, exposure_cards(cards)) {
        char word[WORD_SIZE];
        snprintf(word, sizeof word, "%s%s", card_name(card),
                 cards_have(exposure_marked_cards(cards), card) ? "+" : "");
        json_string(json, NULL, word);
    }
    json_close_array(json);
}

static bool add_card(Exposure *cards, const char *word, Error *error)
{
    if (strchr(word, '+') != NULL)
        return exposure_add_word(cards, word, 1, error);
    const Card card = card_read(word, strlen(word));
    if (card == NO_CARD)
        return error_set(error, _("\"%s\" is not a card"), word);
    if (cards_have(*cards, card))
        return error_set(error, _("%s is named twice"), card_name(card));
    *cards |= card_bit(card);
    return true;
}

bool field_read_cards(const JsonValue *value, Exposure *cards, Error *error)
{
    *cards = 0;
    bool is_list = json_length(value) >= 0;
    for (int i = 0; is_list && i < json_length(value); i++) {
        char word[WORD_SIZE];
        is_list = json_read_string(json_element(value, i), word, sizeof word);
        if (is_list && !add_card(cards, word, error))
            return false;
    }
    return is_list || error_set(error, _("expected a list of cards"));
}

void field_write_plays(Json *json, const char *key, const Play plays[], int count)
{
    json_open_array(json, key);
    for (int i = 0; i < count; i++)
        json_string(json, NULL, play_name(plays[i]).text);
    json_close_array(json);
}

bool field_read_plays(const JsonValue *value, Play plays[DECK_SIZE], int *count)
{
    CardSet seen = 0;
    for (*count = 0; *count < json_length(value); ++*count) {
        char word[WORD_SIZE];
        field_read_text(json_element(value, *count), word, sizeof word);
        const Card card = card_parse(word, strlen(word));
        if (card == NO_CARD || cards_have(seen, card))
            return false;
        seen |= card_bit(card);
        plays[*count] = card;
    }
    return json_length(value) >= 0;
}

void field_write_seat(Json *json, const char *key, Seat seat)
{
    if (seat == NO_SEAT)
        json_null(json, key);
    else
        json_integer(json, key, seat);
}

Seat field_read_seat(const JsonValue *value)
{
    int64_t seat = 0;
    return json_read_integer(value, 0, SEAT_COUNT - 1, &seat) ? (Seat)seat : NO_SEAT;
}

void field_write_seats(Json *json, const char *key, SeatSet seats)
{
    json_open_array(json, key);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if ((seats & seat_bit(seat)) != 0)
            json_integer(json, NULL, seat);
    json_close_array(json);
}

SeatSet field_read_seats(const JsonValue *value)
{
    SeatSet seats = 0;
    for (int i = 0; i < json_length(value); i++) {
        const Seat seat = field_read_seat(json_element(value, i));
        seats |= seat != NO_SEAT ? seat_bit(seat) : 0;
    }
    return seats;
}

int field_read_int(const JsonValue *value, int low, int high)
{
    int64_t number = 0;
    json_read_integer(value, low, high, &number);
    return (int)number;
}

bool field_read_flag(const JsonValue *value)
{
    bool flag = false;
    json_read_bool(value, &flag);
    return flag;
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

bool field_read_rules(const JsonValue *value, Rules *rules)
{
    char text[RULES_TEXT_SIZE];
    Error error;
    *rules = rules_standard();
    return json_read_string(value, text, sizeof text) && rules_parse(rules, text, &error);
}
