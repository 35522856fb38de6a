/* What is wrong with a request goes back to a program, so it is not translated. What is wrong
 * with a reply is for the user. */
#include "protocol/protocol.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "protocol/position.h"

#include <limits.h>
#include <string.h>

enum { MAX_TOTAL = INT_MAX / SEAT_COUNT };

typedef enum {
    KEY_FIRST,
    KEY_SEAT,
    KEY_HAND,
    KEY_PLAYED,
    KEY_EXPOSED,
    KEY_FACE_DOWN,
    KEY_RULES,
    KEY_TOTALS,
    KEY_COUNT
} Key;

static const char *const KEYS[KEY_COUNT] = {"first",   "seat",      "hand",  "played",
                                            "exposed", "face_down", "rules", "totals"};
static const char BLANKS[] = " \t\r";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

/* Returns where the text starts, or NULL if the bytes cannot be a line. */
static char *copy_line(char copy[PROTOCOL_MAX_LINE + 1], const char *line, size_t length)
{
    if (length > PROTOCOL_MAX_LINE || memchr(line, '\0', length) != NULL)
        return NULL;
    memcpy(copy, line, length);
    copy[length] = '\0';
    const size_t mark = sizeof BYTE_ORDER_MARK - 1;
    return strncmp(copy, BYTE_ORDER_MARK, mark) == 0 ? copy + mark : copy;
}

/* As word_split(), but it passes over empty fields. */
static char *next_word(char **text, const char *separators)
{
    char *word = word_split(text, separators);
    while (word != NULL && *word == '\0')
        word = word_split(text, separators);
    return word;
}

static bool read_card(const char *word, Card *card, Error *error)
{
    *card = card_read(word, strlen(word));
    return *card != NO_CARD || error_set(error, "\"%.60s\" is not a card", word);
}

static bool add_card(CardSet *cards, Card card, Error *error)
{
    if (cards_have(*cards, card))
        return error_set(error, "%s is named twice", card_name(card));
    *cards |= card_bit(card);
    return true;
}

/* Takes the '+' of a card sold face up off the end of a word. */
static bool take_plus(char *word)
{
    const size_t length = strlen(word);
    const bool has_plus = length > 1 && word[length - 1] == '+';
    word[length - has_plus] = '\0';
    return has_plus;
}

static bool add_exposed(Exposure *exposure, char *word, Card *card, Error *error)
{
    const bool is_face_up = take_plus(word);
    if (!read_card(word, card, error) || !add_card(exposure, *card, error))
        return false;
    *exposure |= is_face_up ? exposure_face_up(card_bit(*card)) : 0;
    return true;
}

static bool read_cards(char *list, CardSet *cards, Error *error)
{
    Card card = NO_CARD;
    for (const char *word; (word = next_word(&list, ",")) != NULL;)
        if (!read_card(word, &card, error) || !add_card(cards, card, error))
            return false;
    return true;
}

static bool read_seat(const char *word, Seat *seat, Error *error)
{
    long long number = 0;
    if (!word_to_integer(word, 0, SEAT_COUNT - 1, &number))
        return error_set(error, "a seat is 0, 1, 2 or 3, not \"%.60s\"", word);
    *seat = (Seat)number;
    return true;
}

static bool read_exposed(char *list, const Rules *rules, Claims *claims, Error *error)
{
    Exposure all = 0;
    for (char *item; (item = next_word(&list, ",")) != NULL;) {
        const char *holder = word_split(&item, ":");
        Seat seat = 0;
        Card card = NO_CARD;
        if (item == NULL)
            return error_set(error, "expected SEAT:CARD in exposed=, not \"%.60s\"", holder);
        if (!read_seat(holder, &seat, error) || !add_exposed(&all, item, &card, error))
            return false;
        if (!cards_have(EXPOSABLE_CARDS, card))
            return error_set(error, "%s cannot be exposed", card_name(card));
        claims->exposed[seat] |= exposure_within(all, card_bit(card));
    }
    if (all != 0 && !rules->exposing)
        return error_set(error, "cards are exposed, but these rules have no exposing");
    return rules->selling || exposure_cards(all) == all ||
           error_set(error, "a card is sold face up, but these rules have no selling");
}

/* Without selling the key means nothing, and is passed over like any that is not known. */
static bool read_face_down(char *list, const Rules *rules, Claims *claims, Error *error)
{
    if (list == NULL || !rules->selling)
        return true;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const char *word = word_split(&list, ",");
        long long count = 0;
        if (word == NULL || !word_to_integer(word, 0, SUIT_COUNT, &count) ||
            (list == NULL) != (seat == SEAT_COUNT - 1))
            return error_set(error,
                             "face_down= is a number from 0 to 4 for each of the four seats");
        claims->unnamed[seat] = (int)count;
    }
    return true;
}

static bool read_played(char *list, Table *table, const Claims *claims, Error *error)
{
    Card card = NO_CARD;
    for (const char *word; (word = next_word(&list, ",")) != NULL;)
        if (!read_card(word, &card, error) || !position_play(table, claims, card, error))
            return false;
    return true;
}

static bool read_totals(char *list, Table *table, Error *error)
{
    table->has_totals = list != NULL;
    for (int seat = 0; table->has_totals && seat < SEAT_COUNT; seat++) {
        const char *word = word_split(&list, ",");
        long long total = 0;
        if (word == NULL || !word_to_integer(word, -MAX_TOTAL, MAX_TOTAL, &total) ||
            (seat == SEAT_COUNT - 1 && list != NULL))
            return error_set(error, "totals= takes four whole numbers from %d to %d", -MAX_TOTAL,
                             MAX_TOTAL);
        table->totals[seat] = (int)total;
    }
    return true;
}

/* Leaves NULL for each key that is absent. */
static bool read_fields(char *text, char *values[KEY_COUNT], Error *error)
{
    for (char *field; (field = next_word(&text, BLANKS)) != NULL;) {
        const char *name = word_split(&field, "=");
        if (field == NULL)
            return error_set(error, "expected KEY=VALUE, not \"%.60s\"", name);
        const int key = word_index(name, KEYS, KEY_COUNT);
        if (key >= 0 && values[key] != NULL)
            return error_set(error, "%s= is given twice", KEYS[key]);
        if (key >= 0)
            values[key] = field;
    }
    return true;
}

static bool require(char *values[KEY_COUNT], Key key, Error *error)
{
    return values[key] != NULL || error_set(error, "%s= is missing", KEYS[key]);
}

/* Starts the table, with what was exposed. */
static bool read_start(Table *table, const Rules *rules, Claims *claims, char *values[KEY_COUNT],
                       Error *error)
{
    Seat first = 0;
    if (!require(values, KEY_FIRST, error) || !read_seat(values[KEY_FIRST], &first, error) ||
        !read_exposed(values[KEY_EXPOSED], rules, claims, error) ||
        !read_face_down(values[KEY_FACE_DOWN], rules, claims, error))
        return false;
    position_start(table, rules, first, claims);
    return true;
}

static bool read_play(Request *request, const Rules *rules, char *values[KEY_COUNT], Error *error)
{
    Claims claims = {0};
    Table *table = &request->table;
    if (!read_start(table, rules, &claims, values, error) || !position_end_exposing(table, error) ||
        !read_played(values[KEY_PLAYED], table, &claims, error))
        return false;
    request->seat = table->turn;
    return position_check_hand(table, &claims, request->hand, &request->face_down, error);
}

static bool read_expose(Request *request, const Rules *rules, char *values[KEY_COUNT], Error *error)
{
    Claims claims = {0};
    Table *table = &request->table;
    if (!read_seat(values[KEY_SEAT], &request->seat, error))
        return false;
    if (cards_count(request->hand) != HAND_SIZE)
        return error_set(error, "seat %d must hold %d cards, not %d", request->seat, HAND_SIZE,
                         cards_count(request->hand));
    if (rules->expose_order == EXPOSE_IN_TURNS)
        return read_start(table, rules, &claims, values, error) &&
               position_await_exposure(table, request->seat, error) &&
               position_check_hand(table, &claims, request->hand, &request->face_down, error);
    table_start(table, rules, request->seat);
    return true;
}

static bool read_position(Request *request, char *values[KEY_COUNT], Error *error)
{
    const bool plays = request->kind == REQUEST_PLAY;
    Rules rules = rules_standard();
    if (!require(values, plays ? KEY_FIRST : KEY_SEAT, error) ||
        !require(values, KEY_HAND, error) ||
        (values[KEY_RULES] != NULL && !rules_parse(&rules, values[KEY_RULES], error)) ||
        !read_cards(values[KEY_HAND], &request->hand, error))
        return false;
    return (plays ? read_play : read_expose)(request, &rules, values, error) &&
           read_totals(values[KEY_TOTALS], &request->table, error);
}

View request_view(const Request *request)
{
    View view = view_of(&request->table, request->seat, pile_of(request->hand));
    view.face_down = request->face_down;
    return view;
}

bool request_parse(Request *request, const char *line, size_t length, Error *error)
{
    char copy[PROTOCOL_MAX_LINE + 1];
    char *text = copy_line(copy, line, length);
    if (text == NULL)
        return error_set(error, "a request is text of at most %d bytes", PROTOCOL_MAX_LINE);
    const char *verb = next_word(&text, BLANKS);
    if (verb == NULL)
        return error_set(error, "empty request");
    if (!word_equal(verb, "play") && !word_equal(verb, "expose"))
        return error_set(error, "unknown request \"%.60s\"", verb);
    *request = (Request){.kind = word_equal(verb, "play") ? REQUEST_PLAY : REQUEST_EXPOSE};
    char *values[KEY_COUNT] = {NULL};
    return read_fields(text, values, error) && read_position(request, values, error);
}

static bool read_reply(CardSet *cards, RequestKind kind, char *text)
{
    const char *verb = next_word(&text, BLANKS);
    if (verb == NULL || !word_equal(verb, kind == REQUEST_PLAY ? "card" : "cards"))
        return false;
    Error unused;
    Card card = NO_CARD;
    for (char *list; (list = next_word(&text, BLANKS)) != NULL;) {
        if (strchr(list, '=') != NULL)
            continue;
        if (kind == REQUEST_PLAY && !read_cards(list, cards, &unused))
            return false;
        for (char *word; kind == REQUEST_EXPOSE && (word = next_word(&list, ",")) != NULL;)
            if (!add_exposed(cards, word, &card, &unused))
                return false;
    }
    return kind == REQUEST_EXPOSE || cards_count(*cards) == 1;
}

bool reply_parse(CardSet *cards, RequestKind kind, const char *line, size_t length, Error *error)
{
    char copy[PROTOCOL_MAX_LINE + 1];
    char *text = copy_line(copy, line, length);
    *cards = 0;
    if (text != NULL && read_reply(cards, kind, text))
        return true;
    const int shown = length < ERROR_SIZE / 4 ? (int)length : ERROR_SIZE / 4;
    return error_set(error, _("answered \"%.*s\" instead of \"%s\""), shown, line,
                     kind == REQUEST_PLAY ? "card CARD" : "cards [CARD,...]");
}
