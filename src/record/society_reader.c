#include "record/society_reader.h"

#include "base/i18n.h"
#include "record/record_keys.h"

#include <string.h>

bool society_is_result(const Fields *fields)
{
    return fields_match(fields, 0, "result") || fields_match(fields, 0, "结果") ||
           fields_match(fields, 0, "結果");
}

bool society_is_exposure(const Fields *fields)
{
    return record_key_of(fields) == KEY_EXPOSED &&
           (fields->card_count > 0 ||
            unchecked_parse_exposure(&(Exposure){0}, fields, &(Error){0}));
}

/* How many cards `count` held tricks have, or -1 if one comes twice. */
static int count_distinct(const HeldTrick held[], int count)
{
    CardSet seen = 0;
    for (int i = 0; i < count; i++) {
        for (int place = 0; place < held[i].trick.count; place++) {
            if (cards_have(seen, held[i].trick.cards[place]))
                return -1;
            seen |= card_bit(held[i].trick.cards[place]);
        }
    }
    return cards_count(seen);
}

static bool is_whole_game(const SocietyReader *reader, int start)
{
    return start + TRICK_COUNT <= reader->held_count &&
           count_distinct(&reader->held[start], TRICK_COUNT) == DECK_SIZE;
}

/* The first gap, unless the tricks are spaced out anyway. */
static int first_telling_gap(const SocietyReader *reader)
{
    for (int i = 1; i < reader->held_count; i++)
        if (reader->held[i].after_gap)
            return i == 1 && reader->held_count > 2 && reader->held[2].after_gap ? 0 : i;
    return 0;
}

/* How many of the held tricks belong to the first game among them. */
static int first_game_length(const SocietyReader *reader, bool has_result)
{
    const int count = reader->held_count;
    if (has_result && count <= TRICK_COUNT)
        return count;
    if (is_whole_game(reader, 0))
        return has_result && count == TRICK_COUNT + 1 ? count : TRICK_COUNT;
    const int gap = first_telling_gap(reader);
    if (gap > 0 && count_distinct(reader->held, count) < 0 &&
        (count > TRICK_COUNT || count_distinct(&reader->held[gap], count - gap) >= 0))
        return gap;
    for (int start = 2; start < count; start++)
        if (is_whole_game(reader, start))
            return start;
    return count;
}

static void fill_game(UncheckedGame *game, GameImport *import, const HeldTrick held[], int count)
{
    game->line = held[0].trick.line;
    for (int i = 0; i < count; i++) {
        game->wrong |= held[i].wrong || held[i].exposure.wrong;
        game->exposed |= held[i].exposure.cards;
        if (held[i].exposure.line != 0)
            game->exposed_line = held[i].exposure.line;
    }
    /* Too many tricks mostly come of one typed twice, which the first 13 will show better. */
    if (count > TRICK_COUNT && count_distinct(held, TRICK_COUNT) < 0)
        count = TRICK_COUNT;
    for (int i = 0; i < count && !game->wrong; i++) {
        Error error;
        game->wrong = !unchecked_add_trick(game, &held[i].trick, &error);
        if (game->wrong)
            import_fail(import, held[i].trick.line, &error);
    }
}

static void warn_if_cut_off(GameImport *import, const UncheckedGame *game)
{
    const Match *match = &import->record->match;
    const GameLog *log = &match->games[match->game_count - 1];
    if (game_log_is_complete(log))
        return;
    Error error;
    error_set(&error, _("the game is cut off after %d of its 52 cards"), log->play_count);
    import_warn(import, game->tricks[game->trick_count - 1].line, &error);
}

/* `ending` holds the result that follows the held tricks, or is NULL if none does. */
static void release_game(SocietyReader *reader, GameImport *import, const UncheckedGame *ending)
{
    const int length = first_game_length(reader, ending != NULL);
    UncheckedGame game =
        ending != NULL && length == reader->held_count ? *ending : (UncheckedGame){0};
    fill_game(&game, import, reader->held, length);
    const size_t games_before = import->record->match.game_count;
    import_game(import, &game);
    if (import->record->match.game_count > games_before)
        warn_if_cut_off(import, &game);
    reader->held_count -= length;
    memmove(reader->held, &reader->held[length], (size_t)reader->held_count * sizeof *reader->held);
}

static void give_exposure_to_last_trick(SocietyReader *reader)
{
    if (reader->exposure.line == 0 || reader->held_count == 0)
        return;
    reader->held[reader->held_count - 1].exposure = reader->exposure;
    reader->exposure = (HeldExposure){0};
}

static void release_all(SocietyReader *reader, GameImport *import, const UncheckedGame *ending)
{
    give_exposure_to_last_trick(reader);
    while (reader->held_count > 0 && !import->stopped)
        release_game(reader, import, ending);
}

static void read_result(SocietyReader *reader, GameImport *import, const Fields *fields,
                        const Line *line)
{
    UncheckedGame ending = {0};
    Error error;
    if (reader->held_count > 0) {
        import_read_result(import, &ending, fields, line);
        release_all(reader, import, &ending);
    } else {
        error_set(&error, _("expected 13 tricks before the result, but there are %d"), 0);
        import_fail(import, line->number, &error);
    }
}

static void read_trick(SocietyReader *reader, GameImport *import, const Fields *fields,
                       const Line *line)
{
    if (reader->held_count == HELD_TRICKS)
        release_game(reader, import, NULL);
    HeldTrick *held = &reader->held[reader->held_count++];
    Error error;
    *held = (HeldTrick){.after_gap = reader->in_gap};
    give_exposure_to_last_trick(reader);
    held->wrong = !unchecked_parse_trick(&held->trick, fields, line, &error);
    if (held->wrong)
        import_fail(import, line->number, &error);
}

static void read_exposure(SocietyReader *reader, GameImport *import, const Fields *fields,
                          const Line *line)
{
    Error error;
    reader->exposure.line = line->number;
    if (unchecked_parse_exposure(&reader->exposure.cards, fields, &error))
        return;
    reader->exposure.wrong = true;
    import_fail(import, line->number, &error);
}

static void skip_words(GameImport *import, const Fields *fields, const Line *line)
{
    if (fields->count == 0 || (fields_match(fields, 0, "game") && fields->count <= 2) ||
        unchecked_is_cut_keyword(fields, line, "result"))
        return;
    Error error;
    error_set(&error, _("skipped \"%.60s\", which is neither a trick nor a result"), line->text);
    import_warn(import, line->number, &error);
}

void society_read_line(SocietyReader *reader, GameImport *import, const Fields *fields,
                       const Line *line)
{
    const char *word = fields->count > 0 ? fields->at[0].word : "";
    const bool starts_with_digit = word[0] >= '0' && word[0] <= '9' && word[1] == '\0';
    const bool is_exposure = society_is_exposure(fields);
    const bool is_trick = !is_exposure && (starts_with_digit || unchecked_looks_like_trick(fields));
    if (society_is_result(fields))
        read_result(reader, import, fields, line);
    else if (is_exposure)
        read_exposure(reader, import, fields, line);
    else if (is_trick)
        read_trick(reader, import, fields, line);
    else
        skip_words(import, fields, line);
    reader->in_gap = !is_trick;
}

void society_finish(SocietyReader *reader, GameImport *import)
{
    release_all(reader, import, NULL);
}
