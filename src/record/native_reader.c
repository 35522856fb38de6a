#include "record/native_reader.h"

#include "base/i18n.h"
#include "base/words.h"
#include "record/hands.h"
#include "record/record_keys.h"

#include <stdlib.h>

static bool claim(long *place, RecordKey key, const Line *line, Error *error)
{
    if (*place != 0)
        return error_set(error, _("this game already has \"%s\" on line %ld"), RECORD_KEYS[key],
                         *place);
    *place = line->number;
    return true;
}

static bool parse_aids(UncheckedGame *game, const Fields *fields, Error *error)
{
    for (int i = 1; i < fields->count; i++) {
        const int aid = word_choose(fields->at[i].word, AID_NAMES, AID_COUNT, error);
        if (aid < 0)
            return error_prefix(error, _("unknown aid "));
        game->aids |= (AidSet)(1 << aid);
    }
    return true;
}

/* Reads seats, and cards too unless `cards` is NULL. */
static bool parse_seats(SeatSet *seats, CardSet *cards, const Fields *fields, Error *error)
{
    for (int i = 1; i < fields->count; i++) {
        Seat seat = 0;
        if (cards != NULL && fields->at[i].card != NO_CARD)
            *cards |= card_bit(fields->at[i].card);
        else if (fields_seat(fields, i, &seat, error))
            *seats |= seat_bit(seat);
        else
            return false;
    }
    return true;
}

static bool parse_fact(UncheckedGame *game, RecordKey key, const Fields *fields, const Line *line,
                       Error *error)
{
    Seat seat = 0;
    if (key == KEY_HAND)
        return fields_seat(fields, 1, &seat, error) &&
               claim(&game->hand_lines[seat], key, line, error) &&
               fields_card_set(fields, 2, &game->deal.hands[seat].any, error);
    if (key == KEY_FIRST)
        return claim(&game->first_line, key, line, error) &&
               fields_seat(fields, fields->count == 2 ? 1 : 2, &game->first, error);
    if (key == KEY_EXPOSED)
        return claim(&game->exposed_line, key, line, error) &&
               unchecked_parse_exposure(&game->exposed, fields, error);
    if (key == KEY_DECIDED)
        return claim(&game->decided_line, key, line, error) &&
               parse_seats(&game->decided, NULL, fields, error);
    if (key == KEY_STAND_INS)
        return parse_seats(&game->stand_in_exposers, &game->stand_in_cards, fields, error);
    return parse_aids(game, fields, error);
}

static bool parse_game_line(UncheckedGame *game, GameImport *import, const Fields *fields,
                            const Line *line, Error *error)
{
    const char *word = fields->at[0].word;
    UncheckedTrick trick;
    if ((word[0] >= '0' && word[0] <= '9') || fields->at[0].card != NO_CARD)
        return unchecked_parse_trick(&trick, fields, line, error) &&
               unchecked_add_trick(game, &trick, error);
    const int index = word_choose(word, RECORD_KEYS + KEY_GAME, KEY_COUNT - KEY_GAME, error);
    if (index < 0 && record_key_of(fields) != NO_KEY)
        return error_set(error, _("\"%s\" belongs in the header, above the first game"), word);
    if (index < 0)
        return error_prefix(error, _("expected a trick or a line about the game, not "));
    if (KEY_GAME + index != KEY_RESULT)
        return parse_fact(game, (RecordKey)(KEY_GAME + index), fields, line, error);
    if (!claim(&(long){game->result_line}, KEY_RESULT, line, error))
        return false;
    import_read_result(import, game, fields, line);
    return true;
}

static void end_part(NativeReader *reader, GameImport *import)
{
    if (reader->game.line != 0)
        import_game(import, &reader->game);
    reader->game = (UncheckedGame){0};
    reader->past_header = true;
}

static bool plan_deal(Record *record, const Deal *deal, Error *error)
{
    if (record->planned == NULL)
        record->planned = calloc(MAX_PLANNED_DEALS, sizeof *record->planned);
    if (record->planned == NULL)
        return error_no_memory(error);
    if (record->planned_count == MAX_PLANNED_DEALS)
        return error_set(error, _("more deals are listed than the limit of %d"), MAX_PLANNED_DEALS);
    record->planned[record->planned_count++] = *deal;
    return true;
}

/* The deals that are still to come follow those of the games. */
static bool plan_played_deals(Record *record, Error *error)
{
    while (record->planned_count < record->match.game_count)
        if (!plan_deal(record, &record->match.games[record->planned_count].deal, error))
            return false;
    return true;
}

static void read_planned_deal(GameImport *import, const Fields *fields, const Line *line)
{
    Deal deal;
    Error error;
    if (!hands_parse_deal(fields, 2, &deal, &error) || !plan_played_deals(import->record, &error) ||
        !plan_deal(import->record, &deal, &error))
        import_fail(import, line->number, &error);
}

static bool is_cut_keyword(const Fields *fields, const Line *line)
{
    for (int key = KEY_GAME; key < KEY_COUNT; key++)
        if (unchecked_is_cut_keyword(fields, line, RECORD_KEYS[key]))
            return true;
    return false;
}

static void read_inner_line(NativeReader *reader, GameImport *import, const Fields *fields,
                            const Line *line)
{
    UncheckedGame *game = &reader->game;
    Error error;
    long long version = 0;
    if (record_is_first_line(fields, &version)) {
        error_set(&error, _("a second record starts here; give it a file of its own"));
        end_part(reader, import);
        import_fail(import, line->number, &error);
        import->stopped = true;
    } else if (!reader->past_header) {
        header_read_line(&reader->header, import, fields, line);
    } else if (game->line == 0) {
        error_set(&error, _("expected \"%s\""), "deal N: ...");
        import_fail(import, line->number, &error);
    } else if (!parse_game_line(game, import, fields, line, &error)) {
        import_fail(import, line->number, &error);
        game->wrong = true;
    }
}

/* Whether a game begins here without its "game N" line. */
static bool starts_unnamed_game(const NativeReader *reader, const Fields *fields)
{
    const RecordKey key = record_key_of(fields);
    if (key == KEY_HAND || (key == NO_KEY && unchecked_looks_like_trick(fields)))
        return !reader->past_header || reader->game.result_line != 0;
    return !reader->past_header && (key == KEY_FIRST || key == KEY_EXPOSED);
}

static void start_game(NativeReader *reader, GameImport *import, const Fields *fields,
                       const Line *line)
{
    Error error;
    long long number = 0;
    end_part(reader, import);
    reader->game.line = line->number;
    if (record_key_of(fields) != KEY_GAME) {
        error_set(&error, _("expected \"%s\""), "game N");
        import_warn(import, line->number, &error);
        read_inner_line(reader, import, fields, line);
    } else if (fields->count > 1 &&
               word_to_integer(fields->at[1].word, 1, MAX_RECORD_GAMES, &number)) {
        reader->game.number = (size_t)number;
    }
}

void native_read_line(NativeReader *reader, GameImport *import, const Fields *fields,
                      const Line *line)
{
    if (fields->count == 0 || is_cut_keyword(fields, line))
        return;
    if (fields_match(fields, 0, RECORD_KEYS[KEY_GAME]) || starts_unnamed_game(reader, fields)) {
        start_game(reader, import, fields, line);
    } else if (fields_match(fields, 0, RECORD_KEYS[KEY_DEAL])) {
        end_part(reader, import);
        read_planned_deal(import, fields, line);
    } else {
        read_inner_line(reader, import, fields, line);
    }
}

static bool is_cut_off_in_deal(const UncheckedGame *game)
{
    return game->line != 0 && !game->wrong && game->trick_count == 0 && game->first_line == 0 &&
           cards_count(game->deal.hands[SEAT_COUNT - 1].any) < HAND_SIZE;
}

/* A deal that has gone missing must not be replaced by one from the seed without a word. */
static void finish_listed_deals(GameImport *import, long line)
{
    Record *record = import->record;
    Error error;
    if (!plan_played_deals(record, &error)) {
        import_fail(import, line, &error);
    } else if (!record->damaged && record->planned_count < record->match.game_limit) {
        error_set(&error, _("expected a deal for each of the %zu games, but there are %zu"),
                  record->match.game_limit, record->planned_count);
        import_fail(import, line, &error);
    }
}

void native_finish(NativeReader *reader, GameImport *import)
{
    Error error;
    if (is_cut_off_in_deal(&reader->game)) {
        error_set(&error, _("the game is cut off before its deal is whole"));
        import_warn(import, reader->game.line, &error);
    } else if (!import->stopped) {
        end_part(reader, import);
    }
    header_finish(&reader->header, import->record);
    if (reader->header.listed_line != 0)
        finish_listed_deals(import, reader->header.listed_line);
}
