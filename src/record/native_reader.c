#include "record/import.h"

#include "base/i18n.h"
#include "base/words.h"
#include "record/hands.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* The folded text after the key and the seat, without the padding around it. */
static char *text_after_seat(char out[MAX_LINE_BYTES], const Fields *fields)
{
    static const char PADDING[] = " \t,;:\"";
    const char *seat = fields->at[1].word;
    const size_t start = (size_t)(seat - fields->tokens.text) + strlen(seat);
    text_fold(out, MAX_LINE_BYTES, fields->line.text);
    size_t end = strlen(out);
    while (end > start && strchr(PADDING, out[end - 1]) != NULL)
        out[--end] = '\0';
    char *value = out + (start < end ? start : end);
    return value + strspn(value, PADDING);
}

static bool parse_started(Record *record, const Fields *fields, Error *error)
{
    char text[PERSON_NAME_SIZE] = "";
    struct tm time = {0};
    if (fields->count == 5 + fields_match(fields, 5, "UTC"))
        snprintf(text, sizeof text, "%.12s %.4s %.4s %.4s", fields->at[1].word, fields->at[2].word,
                 fields->at[3].word, fields->at[4].word);
    const char *end = strptime(text, "%Y-%m-%d %H %M %S", &time);
    if (end == NULL || *end != '\0')
        return error_set(error, _("expected a time such as 2026-12-31 20:30:00 UTC"));
    record->started = timegm(&time);
    return true;
}

static bool parse_games(Match *match, const char *word, Error *error)
{
    long long limit = 0;
    match->independent = word_equal(word, "independent");
    if (!match->independent && !word_to_integer(word, 1, LLONG_MAX, &limit))
        return error_set(error, _("expected a number of games or \"%s\", not \"%.60s\""),
                         "independent", word);
    match->game_limit = (size_t)limit;
    return true;
}

/* A path may have a '#' in it, so that starts a comment only if the whole is no player. */
static bool parse_player(PlayerSpec *player, char *text, Error *error)
{
    if (spec_parse(player, text, NULL, error))
        return true;
    return strchr(text, '#') != NULL && spec_parse(player, word_split(&text, "#"), NULL, error);
}

/* A program, or a player that this release lacks, is kept as a name with nothing to run. */
static void read_player(Import *import, PlayerSpec *player)
{
    char buffer[MAX_LINE_BYTES];
    char *text = text_after_seat(buffer, &import->fields);
    Error error;
    const bool is_friend = fields_match(&import->fields, 2, "friend");
    if (!is_friend && !fields_match(&import->fields, 2, "exec")) {
        if (!parse_player(player, text, &error))
            import_warn(import, THIS_LINE, "%s", error.message);
        else if (player->kind != PLAYER_EXEC)
            return;
    }
    *player = (PlayerSpec){.kind = PLAYER_EXEC, .is_friend = is_friend};
    text_copy_harmless(player->label, sizeof player->label, text);
}

/* A name is the user's own text, so it is not folded. */
static void read_name(Import *import, char name[PERSON_NAME_SIZE])
{
    char buffer[MAX_LINE_BYTES];
    const Fields *fields = &import->fields;
    const char *colon = fields->line.text + strspn(fields->line.text, " \tNAMEname01234");
    if (!tokens_are_utf8(&fields->tokens))
        import_warn(import, THIS_LINE, _("this line is not UTF-8; save the file as UTF-8"));
    text_copy_harmless(name, PERSON_NAME_SIZE,
                       *colon == ':' ? colon + 1 + strspn(colon + 1, " \t")
                                     : text_after_seat(buffer, fields));
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' ';)
        name[--end] = '\0';
}

static bool parse_setting(NativeReader *reader, Import *import, Error *error)
{
    const Fields *fields = &import->fields;
    Record *record = import->record;
    const char *word = fields->count == 2 ? fields->at[1].word : "";
    if (fields->key == KEY_RULES)
        return import_read_rules(import, error);
    if (word_is_digit_group(fields_word(fields, 2)))
        return word_fail_grouped(fields->at[1].word, fields->at[2].word, error);
    if (fields->key == KEY_STARTED)
        return parse_started(record, fields, error);
    if (fields->key == KEY_GAMES)
        return parse_games(&record->match, word, error);
    if (fields->key == KEY_SEED)
        return word_to_unsigned(word, &record->match.seed) ||
               error_set(error, _("expected a whole number as the seed"));
    record->goes_on_elsewhere = word_equal(word, "hosted");
    reader->listed_line = record->goes_on_elsewhere ? 0 : fields->line.number;
    return record->goes_on_elsewhere || word_equal(word, "listed") ||
           error_set(error, _("expected \"%s\""), "deals: listed");
}

/* The rules may come after the seats, so how many those are is checked at the end. */
static bool parse_header_line(NativeReader *reader, Import *import, Error *error)
{
    const Fields *fields = &import->fields;
    const int key = word_choose(fields->at[0].word, RECORD_KEYS, KEY_GAME, error);
    Seat seat = 0;
    if (key < 0)
        return error_prefix(error, _("expected \"game 1\" or a line of the header, not "));
    if (key >= KEY_SEAT &&
        !fields_seat(fields, 1, reader->seen[KEY_RULES] ? import->rules->seats : MAX_SEATS, &seat,
                     error))
        return false;
    if ((reader->seen[key] & seat_bit(seat)) != 0)
        return error_set(error, _("\"%s\" is given twice"), RECORD_KEYS[key]);
    reader->seen[key] |= seat_bit(seat);
    if (key < KEY_SEAT)
        return parse_setting(reader, import, error);
    reader->seat_lines[seat] = fields->line.number;
    if (key == KEY_SEAT)
        read_player(import, &import->record->players[seat]);
    else
        read_name(import, reader->names[seat]);
    return true;
}

/* Version 2 wrote a friend as a program without a command, as it did a table's strengths. */
static bool is_friend_in_version_2(const PlayerSpec *player, const char *name)
{
    return player->kind == PLAYER_EXEC && word_equal(player->label, "exec") &&
           name[strspn(name, "0123456789")] != '\0';
}

/* Gives each name to its person or its player. */
static void finish_header(const NativeReader *reader, Import *import)
{
    FOR_EACH_SEAT (seat, MAX_SEATS) {
        PlayerSpec *player = &import->record->players[seat];
        player->is_friend |=
            import->version == 2 && is_friend_in_version_2(player, reader->names[seat]);
        if (seat >= import->rules->seats && reader->seat_lines[seat] != 0)
            import_fail(import, reader->seat_lines[seat], _("these rules have no seat %d"), seat);
        else if (player->kind == PLAYER_HUMAN)
            text_copy_harmless(import->record->names[seat], PERSON_NAME_SIZE, reader->names[seat]);
        else if (reader->names[seat][0] != '\0')
            text_copy_harmless(player->label, sizeof player->label, reader->names[seat]);
    }
}

static bool check_once(long earlier_line, const Fields *fields, Error *error)
{
    return earlier_line == 0 || error_set(error, _("this game already has \"%s\" on line %ld"),
                                          RECORD_KEYS[fields->key], earlier_line);
}

static bool claim(long *line, const Fields *fields, Error *error)
{
    const bool is_first = check_once(*line, fields, error);
    *line = is_first ? fields->line.number : *line;
    return is_first;
}

static bool parse_hand(StatedGame *game, const Import *import, Error *error)
{
    const Fields *fields = &import->fields;
    Seat seat = 0;
    if (!fields_seat(fields, 1, import->rules->seats, &seat, error) ||
        !claim(&game->hand_lines[seat], fields, error) || !fields_check_plays(fields, 2, error))
        return false;
    Pile left = rules_pack(import->rules);
    for (int i = 2; i < fields->count; i++)
        if (!hands_deal_out(&left, play_pile(fields->at[i].play), import->rules, error))
            return false;
    game->deal.hands[seat] = pile_minus(rules_pack(import->rules), left);
    return true;
}

static bool parse_seat(SeatSet *seats, const Import *import, int index, Error *error)
{
    Seat seat = 0;
    const bool is_seat = fields_seat(&import->fields, index, import->rules->seats, &seat, error);
    *seats |= seat_bit(seat);
    return is_seat;
}

/* A seat, for its exposing; "TRICK/SEAT"; or with one deck, the card that was played. */
static bool parse_stand_in(StatedGame *game, const Import *import, int index, Error *error)
{
    const Field *field = &import->fields.at[index];
    if (field->play == NO_CARD && strchr(field->word, '/') == NULL)
        return parse_seat(&game->stand_in_exposers, import, index, error);
    if (field->play != NO_CARD && import->rules->decks == 1) {
        game->stand_in_cards |= play_cards(field->play);
        return true;
    }
    char *rest = NULL;
    const long trick = strtol(field->word, &rest, 10);
    long long seat = 0;
    if (trick < 1 || trick > rules_hand_size(import->rules) || *rest != '/' ||
        !word_to_integer(rest + 1, 0, import->rules->seats - 1, &seat))
        return error_set(error, _("expected a trick and a seat, such as 7/2, not \"%.60s\""),
                         field->word);
    game->stand_in_players[trick - 1] |= seat_bit((Seat)seat);
    return true;
}

static bool parse_item(StatedGame *game, const Import *import, int index, Error *error)
{
    if (import->fields.key == KEY_STAND_INS)
        return parse_stand_in(game, import, index, error);
    if (import->fields.key == KEY_DECIDED)
        return parse_seat(&game->decided, import, index, error);
    const int aid = word_choose(import->fields.at[index].word, AID_NAMES, AID_COUNT, error);
    game->aids |= (AidSet)(aid >= 0 ? 1 << aid : 0);
    return aid >= 0 || error_prefix(error, _("unknown aid "));
}

static bool parse_list(StatedGame *game, const Import *import, Error *error)
{
    for (int i = 1; i < import->fields.count; i++)
        if (!parse_item(game, import, i, error))
            return false;
    return true;
}

static bool parse_other_line(StatedGame *game, const Import *import, Error *error)
{
    const Fields *fields = &import->fields;
    const char *word = fields->at[0].word;
    StatedTrick trick;
    if (isdigit((unsigned char)*word) || fields->at[0].play != NO_CARD)
        return import_read_trick(import, &trick, error) &&
               import_add_trick(import, game, &trick, error);
    if (fields->key != NO_KEY)
        return error_set(error, _("\"%s\" belongs in the header, above the first game"), word);
    word_choose(word, RECORD_KEYS + KEY_GAME, KEY_COUNT - KEY_GAME, error);
    return error_prefix(error, _("expected a trick or a line about the game, not "));
}

static bool parse_game_line(StatedGame *game, Import *import, Error *error)
{
    const Fields *fields = &import->fields;
    switch (fields->key) {
    case KEY_HAND:
        return parse_hand(game, import, error);
    case KEY_FIRST:
        return claim(&game->first_line, fields, error) &&
               fields_seat(fields, fields->count == 2 ? 1 : 2, import->rules->seats, &game->first,
                           error);
    case KEY_AIDS:
    case KEY_STAND_INS:
        return parse_list(game, import, error);
    case KEY_DECIDED:
        return claim(&game->decided_line, fields, error) && parse_list(game, import, error);
    case KEY_EXPOSED:
        return check_once(game->exposed.line, fields, error) &&
               import_read_exposure(import, &game->exposed, error);
    case KEY_RESULT:
        if (!check_once(game->result_line, fields, error))
            return false;
        import_read_result(import, game);
        return true;
    default:
        return parse_other_line(game, import, error);
    }
}

static void end_part(NativeReader *reader, Import *import)
{
    if (reader->game.line != 0)
        import_game(import, &reader->game);
    reader->game = (StatedGame){0};
    reader->past_header = true;
}

/* The deals that are still to come follow those of the games. */
static bool plan_played_deals(Record *record, Error *error)
{
    while (record->planned_count < record->match.game_count)
        if (!record_plan_deal(record, &record->match.games[record->planned_count].deal, error))
            return false;
    return true;
}

/* Whether a game begins here without its "game N" line. */
static bool starts_unnamed_game(const NativeReader *reader, const Fields *fields)
{
    if (fields->key == KEY_HAND || (fields->key == NO_KEY && fields_look_like_trick(fields)))
        return !reader->past_header || reader->game.result_line != 0;
    return !reader->past_header && (fields->key == KEY_FIRST || fields->key == KEY_EXPOSED);
}

static bool parse_line(NativeReader *reader, Import *import, Error *error)
{
    const Fields *fields = &import->fields;
    StatedGame *game = &reader->game;
    Deal deal;
    long long number = 0;
    if (fields_version(fields) > 0) {
        end_part(reader, import);
        import->stopped = true;
        return error_set(error, _("a second record starts here; give it a file of its own"));
    }
    if (fields->key == KEY_DEAL) {
        end_part(reader, import);
        return hands_parse_deal(fields, 2, import->rules, &deal, error) &&
               plan_played_deals(import->record, error) &&
               record_plan_deal(import->record, &deal, error);
    }
    if (fields->key == KEY_GAME || starts_unnamed_game(reader, fields)) {
        end_part(reader, import);
        game->line = fields->line.number;
        if (fields->key != KEY_GAME)
            import_warn(import, THIS_LINE, _("expected \"%s\""), "game N");
        else if (word_to_integer(fields_word(fields, 1), 1, MAX_RECORD_GAMES, &number))
            game->number = (size_t)number;
    }
    if (!reader->past_header)
        return parse_header_line(reader, import, error);
    if (game->line == 0)
        return error_set(error, _("expected \"%s\""), "deal N: ...");
    return fields->key == KEY_GAME || parse_game_line(game, import, error);
}

/* No game can be read without the rules. */
void native_read_line(NativeReader *reader, Import *import)
{
    Error error;
    for (RecordKey key = KEY_GAME; !import->fields.line.ended && key < KEY_COUNT; key++)
        if (fields_are_cut_key(&import->fields, key))
            return;
    if (import->fields.count == 0 || parse_line(reader, import, &error))
        return;
    import_fail(import, THIS_LINE, "%s", error.message);
    reader->game.wrong = true;
    import->stopped |= !reader->past_header && import->fields.key == KEY_RULES;
}

static bool is_cut_off_in_deal(const StatedGame *game, const Rules *rules)
{
    return game->line != 0 && !game->wrong && game->trick_count == 0 && game->first_line == 0 &&
           pile_count(game->deal.hands[rules->seats - 1]) < rules_hand_size(rules);
}

/* A deal that has gone missing must not be replaced by one from the seed without a word. */
static void finish_listed_deals(Import *import, long line)
{
    Record *record = import->record;
    Error error;
    if (!plan_played_deals(record, &error))
        import_fail(import, line, "%s", error.message);
    else if (!record->damaged && record->planned_count < record->match.game_limit)
        import_fail(import, line, _("expected a deal for each of the %zu games, but there are %zu"),
                    record->match.game_limit, record->planned_count);
}

void native_finish(NativeReader *reader, Import *import)
{
    if (is_cut_off_in_deal(&reader->game, import->rules))
        import_warn(import, reader->game.line, _("the game is cut off before its deal is whole"));
    else if (!import->stopped)
        end_part(reader, import);
    finish_header(reader, import);
    if (reader->listed_line != 0)
        finish_listed_deals(import, reader->listed_line);
}
