#include "record/import.h"

#include "base/i18n.h"

#include <ctype.h>
#include <string.h>

bool society_is_result(const Fields *fields)
{
    return fields->key == KEY_RESULT || fields_match(fields, 0, "结果") ||
           fields_match(fields, 0, "結果");
}

bool society_is_exposure(const Import *import)
{
    return import->fields.key == KEY_EXPOSED &&
           (import->fields.play_count > 0 ||
            import_read_exposure(import, &(StatedExposure){0}, &(Error){0}));
}

/* How many cards `count` held tricks have, or -1 if one comes more often than the decks have it. */
static int count_cards(const HeldTrick held[], int count, const Rules *rules)
{
    const Pile decks = {ALL_CARDS, rules_pack(rules).both};
    Pile left = decks;
    for (int i = 0; i < count; i++) {
        for (int place = 0; place < held[i].trick.count; place++) {
            if (!pile_holds(left, play_pile(held[i].trick.plays[place])))
                return -1;
            left = pile_minus(left, play_pile(held[i].trick.plays[place]));
        }
    }
    return pile_count(decks) - pile_count(left);
}

/* How many tricks a game has that starts with the held one at `start`, by the pairs led in it. */
static int full_length(const SocietyReader *reader, int start, const Rules *rules)
{
    int length = rules_hand_size(rules);
    for (int i = 0; i < length && start + i < reader->held_count; i++)
        length -= play_size(reader->held[start + i].trick.plays[0]) - 1;
    return length;
}

static bool is_whole_game(const SocietyReader *reader, int start, const Rules *rules)
{
    const int length = full_length(reader, start, rules);
    return start + length <= reader->held_count &&
           count_cards(&reader->held[start], length, rules) == rules_pack_size(rules);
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
static int first_game_length(const SocietyReader *reader, bool has_result, const Rules *rules)
{
    const int count = reader->held_count;
    const int full = full_length(reader, 0, rules);
    if (has_result && count <= full)
        return count;
    if (is_whole_game(reader, 0, rules))
        return has_result && count == full + 1 ? count : full;
    const int gap = first_telling_gap(reader);
    if (gap > 0 && count_cards(reader->held, count, rules) < 0 &&
        (count > full || count_cards(&reader->held[gap], count - gap, rules) >= 0))
        return gap;
    for (int start = 2; start < count; start++)
        if (is_whole_game(reader, start, rules))
            return start;
    return count;
}

static void fill_game(StatedGame *game, Import *import, const HeldTrick held[], int count)
{
    const int most = rules_hand_size(import->rules);
    game->line = held[0].trick.line;
    for (int i = 0; i < count; i++) {
        game->wrong |= held[i].wrong;
        game->exposed.cards |= held[i].exposure.cards;
        FOR_EACH_SEAT (seat, MAX_SEATS)
            game->exposed.by_seat[seat] |= held[i].exposure.by_seat[seat];
        if (held[i].exposure.line != 0)
            game->exposed.line = held[i].exposure.line;
    }
    /* Too many tricks mostly come of one typed twice, which a game's worth will show better. */
    if (count > most && count_cards(held, most, import->rules) < 0)
        count = most;
    for (int i = 0; i < count && !game->wrong; i++) {
        Error error;
        game->wrong = !import_add_trick(import, game, &held[i].trick, &error);
        if (game->wrong)
            import_fail(import, held[i].trick.line, "%s", error.message);
    }
}

/* `ending` holds the result that follows the held tricks, or is NULL if none does. */
static void release_game(SocietyReader *reader, Import *import, const StatedGame *ending)
{
    const Match *match = &import->record->match;
    const size_t index = match->game_count;
    const int length = first_game_length(reader, ending != NULL, import->rules);
    StatedGame game = ending != NULL && length == reader->held_count ? *ending : (StatedGame){0};
    fill_game(&game, import, reader->held, length);
    import_game(import, &game);
    if (match->game_count > index && !game_log_is_complete(&match->games[index]))
        import_warn(import, game.tricks[game.trick_count - 1].line,
                    _("the game is cut off after %d of its %d cards"),
                    count_cards(reader->held, length, import->rules),
                    rules_pack_size(import->rules));
    reader->held_count -= length;
    memmove(reader->held, &reader->held[length], (size_t)reader->held_count * sizeof *reader->held);
}

static void release_all(SocietyReader *reader, Import *import, const StatedGame *ending)
{
    if (reader->next.exposure.line != 0 && reader->held_count > 0) {
        reader->held[reader->held_count - 1].exposure = reader->next.exposure;
        reader->held[reader->held_count - 1].wrong |= reader->next.wrong;
        reader->next = (HeldTrick){0};
    }
    while (reader->held_count > 0 && !import->stopped)
        release_game(reader, import, ending);
}

static void read_result(SocietyReader *reader, Import *import)
{
    StatedGame ending = {0};
    if (reader->held_count == 0)
        import_fail(import, THIS_LINE, _("expected %d tricks before the result, but there are %d"),
                    rules_hand_size(import->rules), 0);
    else
        import_read_result(import, &ending);
    release_all(reader, import, &ending);
}

static void skip_words(Import *import)
{
    const Fields *fields = &import->fields;
    if (fields->count > 0 && (fields->key != KEY_GAME || fields->count > 2) &&
        !fields_are_cut_key(fields, KEY_RESULT))
        import_warn(import, THIS_LINE,
                    _("skipped \"%.60s\", which is neither a trick nor a result"),
                    fields->line.text);
}

void society_read_line(SocietyReader *reader, Import *import)
{
    const char *word = fields_word(&import->fields, 0);
    const bool is_exposure = society_is_exposure(import);
    const bool is_trick = !is_exposure && !society_is_result(&import->fields) &&
                          ((isdigit((unsigned char)word[0]) && word[1] == '\0') ||
                           fields_look_like_trick(&import->fields));
    HeldTrick *next = &reader->next;
    Error error;
    if (is_trick && reader->held_count == HELD_GAMES * rules_hand_size(import->rules))
        release_game(reader, import, NULL);
    if (society_is_result(&import->fields)) {
        read_result(reader, import);
    } else if (!is_trick && !is_exposure) {
        skip_words(import);
    } else if (!(is_trick ? import_read_trick(import, &next->trick, &error)
                          : import_read_exposure(import, &next->exposure, &error))) {
        next->wrong = true;
        import_fail(import, THIS_LINE, "%s", error.message);
    }
    if (is_trick) {
        reader->held[reader->held_count++] = *next;
        *next = (HeldTrick){0};
    }
    next->after_gap = !is_trick;
}

void society_finish(SocietyReader *reader, Import *import)
{
    release_all(reader, import, NULL);
}
