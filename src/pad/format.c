#include "pad/format.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "io/tokens.h"
#include "pad/shorthand.h"

#include <string.h>
#include <time.h>

/* The header's keys, and from KEY_GAME on a game's. */
typedef enum {
    KEY_DATE,
    KEY_RULES,
    KEY_PLAYER,
    KEY_FIRST,
    KEY_GAME,
    KEY_EXPOSED,
    KEY_OWN_PIG,
    KEY_FIRST_PIG,
    KEY_TOOK,
    KEY_KIND,
    KEY_POINTS,
    KEY_COUNT
} PadKey;

static const char *const KEYS[KEY_COUNT] = {"date", "rules",   "player",  "first",
                                            "game", "exposed", "own_pig", "first_pig",
                                            "took", "kind",    "points"};

static void write_game(FILE *out, const PadGame *game, int number)
{
    char text[CARD_LIST_SIZE];
    fprintf(out, "\n%s %d\n", KEYS[KEY_GAME], number);
    if (game->kind != PAD_CARDS)
        fprintf(out, "%s: %s\n", KEYS[KEY_KIND], PAD_KIND_NAMES[game->kind]);
    if (game->first_pig != 0)
        fprintf(out, "%s: %d\n", KEYS[KEY_FIRST_PIG], game->first_pig);
    if (game->exposed != 0)
        fprintf(out, "%s: %s\n", KEYS[KEY_EXPOSED], exposure_format(text, game->exposed, ' '));
    if (game->own_pig)
        fprintf(out, "%s: true\n", KEYS[KEY_OWN_PIG]);
    FOR_EACH_SEAT (seat, MAX_SEATS)
        if (game->taken[seat].any != 0)
            fprintf(out, "%s %d: %s\n", KEYS[KEY_TOOK], seat + 1,
                    pile_format(text, game->taken[seat], ' '));
        else if (game->points[seat] != 0)
            fprintf(out, "%s %d: %d\n", KEYS[KEY_POINTS], seat + 1, game->points[seat]);
}

void pad_write(FILE *out, const Pad *pad)
{
    char rules[RULES_TEXT_SIZE];
    fprintf(out, "gongzhu pad %d\n", PAD_VERSION);
    if (pad->date[0] != '\0')
        fprintf(out, "%s: %s\n", KEYS[KEY_DATE], pad->date);
    fprintf(out, "%s: %s\n", KEYS[KEY_RULES], rules_format(rules, &pad->rules));
    FOR_EACH_SEAT (seat, pad->rules.seats)
        fprintf(out, "%s %d: %s\n", KEYS[KEY_PLAYER], seat + 1, pad->names[seat]);
    if (pad->first != NO_SEAT)
        fprintf(out, "%s: %d\n", KEYS[KEY_FIRST], pad->first + 1);
    for (int index = 0; index < pad->game_count; index++)
        write_game(out, &pad->games[index], index + 1);
}

typedef struct {
    Pad *pad;
    bool has_begun;  /* the first line has been read */
    uint64_t seen;   /* a bit for each key and player, in the header and in this game */
    long game_line;  /* where this game starts */
    long fault_line; /* what an error is about */
    long long numbers[MAX_PAD_GAMES]; /* that the games have in the file, or 0 */
} Reader;

/* "KEY [NUMBER]: VALUE". */
typedef struct {
    Tokens head;
    const char *raw_value;       /* a name is the user's own text, so it is not folded */
    char buffer[MAX_LINE_BYTES]; /* holds `value` */
    const char *value;           /* folded, without blanks around it or a comment after it */
} KeyedLine;

static void split_line(KeyedLine *line, const char *text)
{
    static const char WIDE_COLON[] = "：";
    const char *wide = strstr(text, WIDE_COLON);
    size_t length = strcspn(text, ":");
    line->raw_value = text + length + (text[length] != '\0');
    if (wide != NULL && wide < text + length) {
        length = (size_t)(wide - text);
        line->raw_value = wide + strlen(WIDE_COLON);
    }
    snprintf(line->buffer, sizeof line->buffer, "%.*s", (int)length, text);
    tokens_split(&line->head, line->buffer);
    text_fold(line->buffer, sizeof line->buffer, line->raw_value);
    char *rest = line->buffer;
    line->value = word_split(&rest, "#");
}

static bool read_first_line(const Tokens *head, Error *error)
{
    long long version = 0;
    if (head->count != 3 || !word_equal(head->words[0], "gongzhu") ||
        !word_equal(head->words[1], "pad") ||
        !word_to_integer(head->words[2], 1, INT_MAX, &version))
        return error_set(error, _("this is not a score pad, which starts \"gongzhu pad 2\""));
    return version <= PAD_VERSION ||
           error_set(error, _("a pad of version %lld needs a newer gongzhu"), version);
}

static bool read_seat(const char *word, Seat *seat, Error *error)
{
    long long number = 0;
    if (!word_to_integer(word, 1, MAX_SEATS, &number))
        return error_set(error, _("expected a player's number, from 1 to 5"));
    *seat = (Seat)(number - 1);
    return true;
}

static bool read_date(Pad *pad, const char *value, Error *error)
{
    const char *end = strptime(value, "%Y-%m-%d", &(struct tm){0});
    if (end == NULL || *end != '\0' || strlen(value) >= sizeof pad->date)
        return error_set(error, _("expected a date such as 2026-12-31"));
    text_copy_harmless(pad->date, sizeof pad->date, value);
    return true;
}

static bool read_own_pig(PadGame *game, const char *value, Error *error)
{
    static const char *const FLAGS[] = {"false", "true"};
    const int flag = word_choose(value, FLAGS, COUNT_OF(FLAGS), error);
    game->own_pig = flag == 1;
    return flag >= 0 || error_prefix(error, "%s: ", KEYS[KEY_OWN_PIG]);
}

static bool read_first_pig(PadGame *game, const char *value, Error *error)
{
    Seat seat = 0;
    const bool is_read = read_seat(value, &seat, error);
    game->first_pig = (uint8_t)(seat + 1);
    return is_read;
}

static bool read_kind(PadGame *game, const char *value, Error *error)
{
    const int kind = word_choose(value, PAD_KIND_NAMES, PAD_KIND_COUNT, error);
    game->kind = (PadKind)max_int(kind, 0);
    return kind >= 0 || error_prefix(error, "%s: ", KEYS[KEY_KIND]);
}

static uint64_t key_bit(PadKey key, Seat seat)
{
    return (uint64_t)1 << (key * MAX_SEATS + seat);
}

static bool finish_header(const Reader *reader, Error *error)
{
    if ((reader->seen & key_bit(KEY_RULES, 0)) == 0)
        return error_set(error, _("the header has no rules"));
    FOR_EACH_SEAT (seat, reader->pad->rules.seats)
        if ((reader->seen & key_bit(KEY_PLAYER, seat)) == 0)
            return error_set(error, _("player %d has no name"), seat + 1);
    for (Seat seat = reader->pad->rules.seats; seat < (Seat)MAX_SEATS; seat++)
        if ((reader->seen & key_bit(KEY_PLAYER, seat)) != 0 || reader->pad->first == seat)
            return pad_check_player(seat, &reader->pad->rules, error);
    /* Stored names that only look alike must not lock people out of their scores. */
    const Pad *pad = reader->pad;
    FOR_EACH_SEAT (seat, pad->rules.seats)
        for (Seat other = 0; other < seat; other++)
            if (word_equal(pad->names[seat], pad->names[other]))
                return error_set(error, _("two players are called %s"), pad->names[seat]);
    return true;
}

/* Points alone make a game of plain numbers. */
static bool settle_kind(PadGame *game, uint64_t seen, Error *error)
{
    const bool has_points = seen >= key_bit(KEY_POINTS, 0);
    const bool has_cards = seen % key_bit(KEY_KIND, 0) != 0;
    if (has_points && game->kind == PAD_CARDS)
        game->kind = PAD_POINTS;
    return game->kind == PAD_CARDS || !has_cards ||
           error_set(error, _("a game is given in cards or in points, and this one has cards"));
}

/* Checks the header or the game that has just ended. */
static bool finish_part(Reader *reader, Error *error)
{
    Pad *pad = reader->pad;
    if (pad->game_count == 0)
        return finish_header(reader, error);
    PadGame *game = &pad->games[pad->game_count - 1];
    if (settle_kind(game, reader->seen, error) && pad_game_check(game, &pad->rules, error))
        return true;
    reader->fault_line = reader->game_line;
    return false;
}

/* Numbers may skip, so that a game can be cut out by hand. One that comes twice is a game pasted
 * twice, or a new one that was not numbered, and only the user knows which. */
static bool number_game(Reader *reader, const KeyedLine *line, Error *error)
{
    const Tokens *head = &line->head;
    const int index = reader->pad->game_count;
    long long number = 0;
    for (int i = 1; i < head->count; i++)
        if (word_index(head->words[i], KEYS + KEY_EXPOSED, KEY_COUNT - KEY_EXPOSED) >= 0)
            return error_set(error, _("expected a new line before \"%.60s\""), head->words[i]);
    word_to_integer(head->count > 1 ? head->words[1] : line->value, 1, INT_MAX, &number);
    for (int other = 0; other < index; other++)
        if (number != 0 && reader->numbers[other] == number)
            return error_set(error,
                             _("game %d is there twice; delete one, or give it another number"),
                             (int)number);
    reader->numbers[index] = number;
    return true;
}

static bool start_game(Reader *reader, const KeyedLine *line, Error *error)
{
    if (reader->pad->game_count == MAX_PAD_GAMES)
        return error_set(error, _("a pad holds at most %d games"), MAX_PAD_GAMES);
    if (!number_game(reader, line, error) || !finish_part(reader, error))
        return false;
    pad_insert_game(reader->pad, reader->pad->game_count, &(PadGame){0});
    reader->game_line = reader->fault_line;
    reader->seen = 0;
    return true;
}

static bool read_value(Pad *pad, PadKey key, Seat seat, const KeyedLine *line, Error *error)
{
    PadGame *game = &pad->games[max_int(pad->game_count - 1, 0)];
    switch (key) {
    case KEY_DATE:
        return read_date(pad, line->value, error);
    case KEY_RULES:
        return rules_parse(&pad->rules, line->value, error);
    case KEY_PLAYER:
        return pad_restore_name(pad, seat, line->raw_value, error);
    case KEY_FIRST:
        return read_seat(line->value, &pad->first, error);
    case KEY_EXPOSED:
        return shorthand_read_exposure(&game->exposed, line->value, pad->rules.decks, error);
    case KEY_OWN_PIG:
        return read_own_pig(game, line->value, error);
    case KEY_FIRST_PIG:
        return read_first_pig(game, line->value, error);
    case KEY_KIND:
        return read_kind(game, line->value, error);
    case KEY_POINTS:
        return pad_read_points(line->value, &game->points[seat], error);
    default:
        return shorthand_read_cards(&game->taken[seat], line->value, pad->rules.decks, error);
    }
}

static bool read_keyed_line(Reader *reader, const KeyedLine *line, Error *error)
{
    const Tokens *head = &line->head;
    const int key = word_choose(head->words[0], KEYS, KEY_COUNT, error);
    if (key < 0)
        return error_prefix(error, _("expected a line of a score pad, not "));
    if (key == KEY_GAME)
        return start_game(reader, line, error);
    if ((key > KEY_GAME) != (reader->pad->game_count > 0))
        return error_set(error,
                         key > KEY_GAME ? _("\"%s\" comes before the first game")
                                        : _("\"%s\" belongs above the first game"),
                         KEYS[key]);
    const bool is_numbered = key == KEY_PLAYER || key == KEY_TOOK || key == KEY_POINTS;
    Seat seat = 0;
    if (is_numbered && !read_seat(head->count > 1 ? head->words[1] : "", &seat, error))
        return false;
    const bool knows_seats = key > KEY_GAME || (reader->seen & key_bit(KEY_RULES, 0)) != 0;
    if (knows_seats && !pad_check_player(seat, &reader->pad->rules, error))
        return false;
    if (head->count > 1 + is_numbered)
        return error_set(error, _("expected a colon before \"%.60s\""),
                         head->words[1 + is_numbered]);
    if ((reader->seen & key_bit((PadKey)key, seat)) != 0)
        return error_set(error, _("\"%s\" is given twice"), KEYS[key]);
    reader->seen |= key_bit((PadKey)key, seat);
    return read_value(reader->pad, (PadKey)key, seat, line, error);
}

static bool read_line(Reader *reader, const char *text, Error *error)
{
    KeyedLine line;
    tokens_split(&line.head, text);
    if (line.head.count == 0)
        return true;
    if (!reader->has_begun) {
        reader->has_begun = true;
        return read_first_line(&line.head, error);
    }
    split_line(&line, text);
    if (line.head.count == 0)
        return error_set(error, _("expected a word before the colon"));
    if (read_keyed_line(reader, &line, error))
        return true;
    tokens_split(&line.head, text);
    return tokens_are_utf8(&line.head) ? false : lines_fail_not_utf8(error);
}

static bool read_lines(Reader *reader, LineReader *lines, Error *error)
{
    bool is_sound = true;
    LineStatus status = LINE_READ;
    for (Line line; is_sound && (status = lines_next(lines, &line, error)) == LINE_READ;) {
        reader->fault_line = line.number;
        is_sound = read_line(reader, line.text, error);
    }
    if (status == LINE_FAILED)
        return false;
    if (is_sound)
        is_sound = reader->has_begun ? finish_part(reader, error)
                                     : read_first_line(&(Tokens){.count = 0}, error);
    return is_sound || error_prefix(error, "%s:%ld: ", lines_name(lines), reader->fault_line);
}

bool pad_read(Pad *pad, const char *path, Error *error)
{
    const Rules standard = rules_standard();
    pad_init(pad, &standard);
    LineReader *lines = lines_open(path, MAX_PAD_FILE_BYTES, error);
    Reader reader = {pad, .fault_line = 1};
    const bool is_read = lines != NULL && read_lines(&reader, lines, error);
    lines_close(lines);
    return is_read;
}
