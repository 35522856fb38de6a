/* A request is rebuilt as its seat claims to have seen the game, and refused if no real game can
 * reach it. What is wrong with it goes back to a program, so it is not translated. What is wrong
 * with a reply is for the user. */
#include "protocol/protocol.h"

#include "ai/scenarios.h"
#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/game.h"
#include "core/rules_text.h"

#include <limits.h>
#include <string.h>

enum { MAX_TOTAL = INT_MAX / USUAL_SEATS };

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

/* A request on its way in. */
typedef struct {
    char *values[KEY_COUNT]; /* NULL for each key that is absent */
    Rules rules;
    Exposure exposed[MAX_SEATS];
    int unnamed[MAX_SEATS]; /* how many more cards each seat holds face down */
    Request *request;
    Error *error;
} Reading;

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

static bool read_play_word(const char *word, Play *play, Error *error)
{
    *play = play_read(word, strlen(word));
    return *play != NO_CARD || error_set(error, "\"%.60s\" is not a card", word);
}

/* Adds the cards of `word`. Where `exposure` is given, the word may end in the '+' of a card that
 * is sold face up, and is added to that too. */
static bool add_word(Pile *cards, Exposure *exposure, char *word, int decks, Error *error)
{
    const size_t length = strlen(word);
    const bool is_face_up = exposure != NULL && length > 1 && word[length - 1] == '+';
    Play play = NO_CARD;
    word[length - is_face_up] = '\0';
    if (!read_play_word(word, &play, error))
        return false;
    const Pile left = pile_minus((Pile){ALL_CARDS, decks > 1 ? ALL_CARDS : 0}, *cards);
    const CardSet extra = pile_minus(play_pile(play), left).any;
    if (extra != 0)
        return error_set(error, "%s is named %s", card_name(cards_lowest(extra)),
                         decks > 1 ? "three times" : "twice");
    *cards = pile_plus(*cards, play_pile(play));
    if (exposure != NULL)
        *exposure = exposure_plus(*exposure, play_cards(play) | exposure_of(play_pile(play))) |
                    exposure_face_up(is_face_up ? play_cards(play) : 0);
    return true;
}

static bool read_seat(const Reading *reading, const char *word, Seat *seat)
{
    static const char *const SEATS[] = {[3] = "0, 1 or 2", "0, 1, 2 or 3", "0, 1, 2, 3 or 4"};
    long long number = 0;
    if (!word_to_integer(word, 0, reading->rules.seats - 1, &number))
        return error_set(reading->error, "a seat is %s, not \"%.60s\"", SEATS[reading->rules.seats],
                         word);
    *seat = (Seat)number;
    return true;
}

static bool read_exposed(Reading *reading)
{
    Error *error = reading->error;
    Pile all = {0};
    for (char *item; (item = next_word(&reading->values[KEY_EXPOSED], ",")) != NULL;) {
        const char *holder = word_split(&item, ":");
        Seat seat = 0;
        if (item == NULL)
            return error_set(error, "expected SEAT:CARD in exposed=, not \"%.60s\"", holder);
        if (!read_seat(reading, holder, &seat) ||
            !add_word(&all, &reading->exposed[seat], item, reading->rules.decks, error))
            return false;
    }
    return all.any == 0 || exposure_check(&reading->rules, exposure_total(reading->exposed), error);
}

/* A number for each seat, if the key is there. */
static bool read_numbers(Reading *reading, Key key, int low, int high, int numbers[MAX_SEATS])
{
    char *list = reading->values[key];
    const int seats = list != NULL ? reading->rules.seats : 0;
    FOR_EACH_SEAT (seat, seats) {
        const char *word = word_split(&list, ",");
        long long number = 0;
        if (!word_to_integer(word, low, high, &number) || (list == NULL) != (seat == seats - 1))
            return error_set(reading->error,
                             "%s= takes a whole number from %d to %d for each of the %d seats",
                             KEYS[key], low, high, seats);
        numbers[seat] = (int)number;
    }
    return true;
}

static bool require(const Reading *reading, Key key)
{
    return reading->values[key] != NULL || error_set(reading->error, "%s= is missing", KEYS[key]);
}

/* The cards that `seat` is said to have sold face down. */
static CardSet named_face_down(const Reading *reading, Seat seat)
{
    const Exposure exposed = reading->exposed[seat];
    return exposure_cards(exposed) & ~exposure_shown(&reading->rules, exposed);
}

/* Without selling, face_down= means nothing, and is passed over like any key that is not known. */
static bool start_table(Reading *reading)
{
    Table *table = &reading->request->table;
    Seat first = 0;
    if (!require(reading, KEY_FIRST) || !read_seat(reading, reading->values[KEY_FIRST], &first) ||
        !read_exposed(reading) ||
        (reading->rules.selling &&
         !read_numbers(reading, KEY_FACE_DOWN, 0, SUIT_COUNT, reading->unnamed)))
        return false;
    table_start(table, &reading->rules, first);
    FOR_EACH_SEAT (seat, reading->rules.seats) {
        table_announce_choice(table, seat, reading->exposed[seat]);
        table_announce(table, seat, 0, reading->unnamed[seat]);
    }
    return true;
}

static bool check_can_hold(const Table *table, Seat seat, Pile cards, Error *error)
{
    Pile unclaimed = table_unplayed(table);
    CardSet wrong = pile_minus(cards, unclaimed).any;
    if ((wrong & ~rules_pack(&table->rules).any) != 0)
        return error_set(error, "%s is not in the pack for %d players",
                         card_name(cards_lowest(wrong & ~rules_pack(&table->rules).any)),
                         table->rules.seats);
    if (wrong != 0)
        return error_set(
            error, table->rules.decks == 1 ? "%s has already been played" : "there is no third %s",
            card_name(cards_lowest(wrong)));
    FOR_EACH_CARD (card, cards.any)
        if (table_is_void(table, seat, card_suit(card)))
            return error_set(error, "seat %d cannot have %s: it has shown that it lacks the suit",
                             seat, card_name(card));
    FOR_EACH_SEAT (other, table->rules.seats) {
        unclaimed =
            other != seat ? pile_minus(unclaimed, table_known_cards(table, other)) : unclaimed;
        if ((wrong = pile_minus(cards, unclaimed).any) != 0)
            return error_set(error, "seat %d cannot have %s: seat %d is known to hold it", seat,
                             card_name(cards_lowest(wrong)), other);
    }
    wrong = table->rules.decks > 1 ? pile_minus(cards, table_possible_cards(table, seat)).any : 0;
    return wrong == 0 ||
           error_set(error, "seat %d cannot have %s: it would have had to play otherwise", seat,
                     card_name(cards_lowest(wrong)));
}

/* Plays for the seat to move, unless the public record rules that out. */
static bool follow_play(const Reading *reading, Play play)
{
    Table *table = &reading->request->table;
    const Card card = play_first(play);
    Game game = {.table = *table};
    game.hands[table->turn] = play_pile(play);
    const Pile cards = table->rules.decks == 1 ? pile_of(card_bit(card)) : play_pile(play);
    if (!check_can_hold(table, table->turn, cards, reading->error) ||
        !game_check_play(&game, play, reading->error))
        return false;
    FOR_EACH_SEAT (seat, table->rules.seats)
        if (seat != table->turn && cards_have(named_face_down(reading, seat), card))
            return error_set(reading->error, "seat %d cannot have %s: seat %d sold it", table->turn,
                             card_name(card), seat);
    if (cards_have(named_face_down(reading, table->turn), card))
        table_reveal(table, card);
    table_play(table, play);
    return true;
}

/* A seat knows its own face-down cards, and no other's until they are played. */
static bool check_face_down(const Reading *reading)
{
    Request *request = reading->request;
    const Table *table = &request->table;
    request->face_down = named_face_down(reading, table->turn) & request->hand.any;
    FOR_EACH_SEAT (seat, table->rules.seats) {
        const CardSet unseen =
            named_face_down(reading, seat) & ~table->played.any & ~request->face_down;
        if (unseen != 0)
            return error_set(reading->error, "seat %d cannot know that seat %d holds %s face down",
                             table->turn, seat, card_name(cards_lowest(unseen)));
    }
    return reading->unnamed[table->turn] == 0 ||
           error_set(reading->error,
                     "seat %d knows what it sold: name the cards in exposed=", table->turn);
}

/* Whether the seat to move can hold its hand, with the other cards lying legally somewhere. */
static bool check_hand(const Reading *reading)
{
    const Request *request = reading->request;
    const Table *table = &request->table;
    const Seat seat = table->turn;
    Error *error = reading->error;
    if (table_is_over(table))
        return error_set(error, "the game is over");
    if (!check_can_hold(table, seat, request->hand, error))
        return false;
    if (pile_count(request->hand) != table_hand_size(table, seat))
        return error_set(error, "seat %d is to move and must hold %d cards, not %d", seat,
                         table_hand_size(table, seat), pile_count(request->hand));
    FOR_EACH_SEAT (holder, table->rules.seats)
        if (!check_can_hold(table, holder, table_known_cards(table, holder), error))
            return false;
    const CardSet missing = pile_minus(table_known_cards(table, seat), request->hand).any;
    if (missing != 0)
        return error_set(error, "seat %d is known to hold %s, but its hand lacks it", seat,
                         card_name(cards_lowest(missing)));
    const View view = view_of(table, seat, request->hand);
    Scenarios scenarios;
    scenarios_init(&scenarios, &view);
    return check_face_down(reading) && scenarios_exist(&scenarios, error);
}

static bool read_play(Reading *reading)
{
    Table *table = &reading->request->table;
    Play play = NO_CARD;
    if (!start_table(reading))
        return false;
    table->exposing_due = false;
    if (table->rules.fourth_follows && table_exposed_count(table) == SUIT_COUNT - 1)
        return error_set(reading->error,
                         "three cards are exposed, but under these rules the fourth follows");
    for (const char *word; (word = next_word(&reading->values[KEY_PLAYED], ",")) != NULL;)
        if (!read_play_word(word, &play, reading->error) || !follow_play(reading, play))
            return false;
    reading->request->seat = table->turn;
    return check_hand(reading);
}

static bool read_expose(Reading *reading)
{
    Request *request = reading->request;
    Table *table = &request->table;
    const Rules *rules = &reading->rules;
    if (!read_seat(reading, reading->values[KEY_SEAT], &request->seat))
        return false;
    if (pile_count(request->hand) != rules_hand_size(rules))
        return error_set(reading->error, "seat %d must hold %d cards, not %d", request->seat,
                         rules_hand_size(rules), pile_count(request->hand));
    table_start(table, rules, request->seat);
    if (rules->expose_order != EXPOSE_IN_TURNS)
        return check_can_hold(table, request->seat, request->hand, reading->error);
    if (!start_table(reading))
        return false;
    table->turn = request->seat;
    FOR_EACH_SEAT (seat, rules->seats)
        if (!table_has_had_exposing_turn(table, seat) && table_exposed_count_by(table, seat) > 0)
            return error_set(reading->error, "seat %d has not had its turn to expose", seat);
    return check_hand(reading);
}

static bool read_position(Reading *reading)
{
    Request *request = reading->request;
    char **values = reading->values;
    const bool plays = request->kind == REQUEST_PLAY;
    if (!require(reading, plays ? KEY_FIRST : KEY_SEAT) || !require(reading, KEY_HAND) ||
        (values[KEY_RULES] != NULL &&
         !rules_parse(&reading->rules, values[KEY_RULES], reading->error)))
        return false;
    for (char *word; (word = next_word(&values[KEY_HAND], ",")) != NULL;)
        if (!add_word(&request->hand, NULL, word, reading->rules.decks, reading->error))
            return false;
    if (!(plays ? read_play(reading) : read_expose(reading)))
        return false;
    request->table.has_totals = values[KEY_TOTALS] != NULL;
    return read_numbers(reading, KEY_TOTALS, -MAX_TOTAL, MAX_TOTAL, request->table.totals);
}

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

View request_view(const Request *request)
{
    View view = view_of(&request->table, request->seat, request->hand);
    view.face_down = request->face_down;
    return view;
}

bool request_parse(Request *request, const char *line, size_t length, Error *error)
{
    char copy[PROTOCOL_MAX_LINE + 1];
    char *text = copy_line(copy, line, length);
    if (text == NULL)
        return error_set(error, "a request is text of at most %d bytes", PROTOCOL_MAX_LINE);
    for (char *dash = text; (dash = strstr(dash, " - ")) != NULL;) { /* "s5 - s5" is one word */
        memmove(dash + 1, dash + 3, strlen(dash + 3) + 1);
        *dash = '-';
    }
    const char *verb = next_word(&text, BLANKS);
    if (verb == NULL)
        return error_set(error, "empty request");
    if (!word_equal(verb, "play") && !word_equal(verb, "expose"))
        return error_set(error, "unknown request \"%.60s\"", verb);
    *request = (Request){.kind = word_equal(verb, "play") ? REQUEST_PLAY : REQUEST_EXPOSE};
    Reading reading = {.rules = rules_standard(), .request = request, .error = error};
    return read_fields(text, reading.values, error) && read_position(&reading);
}

/* The words of a play may stand apart, so they are gathered. */
static bool read_reply(Turn *turn, RequestKind kind, char *text)
{
    const char *verb = next_word(&text, BLANKS);
    if (verb == NULL || !word_equal(verb, kind == REQUEST_PLAY ? "card" : "cards"))
        return false;
    char words[PROTOCOL_MAX_LINE + 1] = "";
    char *end = words;
    Pile cards = {0};
    for (char *list; (list = next_word(&text, BLANKS)) != NULL;) {
        list = strchr(list, '=') == NULL ? list : NULL;
        for (char *word; (word = next_word(&list, ",")) != NULL;) {
            end = stpcpy(stpcpy(end, end > words ? " " : ""), word);
            if (kind == REQUEST_EXPOSE &&
                !add_word(&cards, &turn->exposed, word, MAX_DECKS, turn->error))
                return false;
        }
    }
    return kind == REQUEST_EXPOSE || read_play_word(words, &turn->play, turn->error);
}

bool reply_parse(Turn *turn, RequestKind kind, const char *line, size_t length)
{
    char copy[PROTOCOL_MAX_LINE + 1];
    char *text = copy_line(copy, line, length);
    turn->exposed = 0;
    if (text != NULL && read_reply(turn, kind, text))
        return true;
    const int shown = length < ERROR_SIZE / 4 ? (int)length : ERROR_SIZE / 4;
    return error_set(turn->error, _("answered \"%.*s\" instead of \"%s\""), shown, line,
                     kind == REQUEST_PLAY ? "card CARD" : "cards [CARD,...]");
}
