#include "record/record_header.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/rules_text.h"
#include "record/record_keys.h"

#include <inttypes.h>
#include <string.h>

static const char INDEPENDENT[] = "independent";
static const char LISTED[] = "listed";
static const char HOSTED[] = "hosted";
static const char PADDING[] = " \t,;:\"";

static void write_text(FILE *out, RecordKey key, Seat seat, const char *text)
{
    char harmless[SPEC_TEXT_SIZE];
    text_copy_harmless(harmless, sizeof harmless, text);
    if (*text != '\0')
        fprintf(out, "%s %d: %s\n", RECORD_KEYS[key], seat, harmless);
}

/* The oldest that has these rules, so that an earlier release opens all that it can. */
static int version_needed(const Rules *rules)
{
    bool is_later = rules->hearts == HEARTS_FACE || rules->opening == OPENING_S3;
    for (int key = FIRST_RELEASE_RULES; key < RULE_COUNT; key++)
        is_later |= rules_get(rules, (RuleKey)key) != 0;
    return is_later ? RECORD_VERSION : 1;
}

void header_write(FILE *out, const Record *record)
{
    const Match *match = &record->match;
    char text[SPEC_TEXT_SIZE];
    struct tm time;
    fprintf(out, "gongzhu record %d\n", version_needed(&match->rules));
    if (record->started != 0 && gmtime_r(&record->started, &time) != NULL &&
        strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S UTC", &time) > 0)
        fprintf(out, "%s: %s\n", RECORD_KEYS[KEY_STARTED], text);
    fprintf(out, "%s: %s\n", RECORD_KEYS[KEY_RULES], rules_format(text, &match->rules));
    fprintf(out, "%s: %" PRIu64 "\n", RECORD_KEYS[KEY_SEED], match->seed);
    if (match->independent)
        fprintf(out, "%s: %s\n", RECORD_KEYS[KEY_GAMES], INDEPENDENT);
    else if (match->game_limit > 0)
        fprintf(out, "%s: %zu\n", RECORD_KEYS[KEY_GAMES], match->game_limit);
    if (record->goes_on_elsewhere)
        fprintf(out, "%s: %s\n", RECORD_KEYS[KEY_DEALS], HOSTED);
    else if (record->planned != NULL)
        fprintf(out, "%s: %s\n", RECORD_KEYS[KEY_DEALS], LISTED);
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const PlayerSpec *player = &record->players[seat];
        write_text(out, KEY_SEAT, seat, spec_format(text, player));
        write_text(out, KEY_NAME, seat,
                   player->kind == PLAYER_HUMAN ? record->names[seat] : player->label);
    }
}

/* The folded text after the first `skipped` fields, without the padding around it. */
static char *value_after(char out[MAX_LINE_BYTES], const Fields *fields, int skipped,
                         const Line *line)
{
    const char *last = fields->at[skipped - 1].word;
    const size_t start = (size_t)(last - fields->tokens.text) + strlen(last);
    text_fold(out, MAX_LINE_BYTES, line->text);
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
    if (fields->count == 5 || (fields->count == 6 && fields_match(fields, 5, "UTC")))
        snprintf(text, sizeof text, "%.12s %.4s %.4s %.4s", fields->at[1].word, fields->at[2].word,
                 fields->at[3].word, fields->at[4].word);
    const char *end = strptime(text, "%Y-%m-%d %H %M %S", &time);
    if (end == NULL || *end != '\0')
        return error_set(error, _("expected a time such as 2026-12-31 20:30:00 UTC"));
    record->started = timegm(&time);
    return true;
}

/* The fields have lost their '=' signs, but a preset stands alone and the rest come in pairs. */
static bool parse_rule_fields(Rules *rules, const Fields *fields, Error *error)
{
    const bool has_preset = fields->count % 2 == 0;
    if (fields->count == 1)
        return error_set(error, _("expected PRESET[,KEY=VALUE...] after \"rules\""));
    for (int i = 1; i + 2 < fields->count; i++)
        if (fields_match(fields, i, rule_option(RULE_TARGET)->name) &&
            word_is_digit_group(fields->at[i + 2].word))
            return word_fail_grouped(fields->at[i + 1].word, fields->at[i + 2].word, error);
    if (has_preset && !rules_parse_preset(rules, fields->at[1].word, error))
        return false;
    for (int i = 1 + has_preset; i < fields->count; i += 2) {
        RuleKey key = RULE_TEAMS;
        if (!rule_key_parse(fields->at[i].word, &key, error) ||
            !rules_parse_value(rules, key, fields->at[i + 1].word, error))
            return false;
    }
    return rules_check(rules, error);
}

bool header_parse_rules(Rules *rules, const Fields *fields, Error *error)
{
    Rules parsed = rules_standard();
    if (!parse_rule_fields(&parsed, fields, error))
        return false;
    *rules = parsed;
    return true;
}

static bool parse_games(Match *match, const char *word, Error *error)
{
    long long limit = 0;
    match->independent = word_equal(word, INDEPENDENT);
    if (!match->independent && !word_to_integer(word, 1, LLONG_MAX, &limit))
        return error_set(error, _("expected a number of games or \"%s\", not \"%.60s\""),
                         INDEPENDENT, word);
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
static void read_player(GameImport *import, Seat seat, const Fields *fields, const Line *line)
{
    char buffer[MAX_LINE_BYTES];
    char *text = value_after(buffer, fields, 2, line);
    PlayerSpec *player = &import->record->players[seat];
    Error error;
    if (!fields_match(fields, 2, "exec")) {
        if (!parse_player(player, text, &error))
            import_warn(import, line->number, &error);
        else if (player->kind != PLAYER_EXEC)
            return;
    }
    *player = (PlayerSpec){.kind = PLAYER_EXEC};
    text_copy_harmless(player->label, sizeof player->label, text);
}

/* A name is the user's own text, so it is not folded. */
static void read_name(char name[PERSON_NAME_SIZE], const Fields *fields, const Line *line)
{
    char buffer[MAX_LINE_BYTES];
    const char *colon = line->text + strspn(line->text, " \tNAMEname0123");
    text_copy_harmless(name, PERSON_NAME_SIZE,
                       *colon == ':' ? colon + 1 + strspn(colon + 1, " \t")
                                     : value_after(buffer, fields, 2, line));
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' ';)
        name[--end] = '\0';
}

static bool parse_value(Record *record, RecordKey key, const Fields *fields, Error *error)
{
    const char *word = fields->count == 2 ? fields->at[1].word : "";
    if (key != KEY_RULES && fields->count > 2 && word_is_digit_group(fields->at[2].word))
        return word_fail_grouped(fields->at[1].word, fields->at[2].word, error);
    if (key == KEY_STARTED)
        return parse_started(record, fields, error);
    if (key == KEY_RULES)
        return header_parse_rules(&record->match.rules, fields, error);
    if (key == KEY_GAMES)
        return parse_games(&record->match, word, error);
    if (key == KEY_SEED)
        return word_to_unsigned(word, &record->match.seed) ||
               error_set(error, _("expected a whole number as the seed"));
    record->goes_on_elsewhere = word_equal(word, HOSTED);
    return record->goes_on_elsewhere || word_equal(word, LISTED) ||
           error_set(error, _("expected \"%s\""), "deals: listed");
}

static bool parse_line(HeaderReader *reader, GameImport *import, const Fields *fields,
                       const Line *line, Error *error)
{
    const int key = word_choose(fields->at[0].word, RECORD_KEYS, KEY_GAME, error);
    if (key < 0)
        return error_prefix(error, _("expected \"game 1\" or a line of the header, not "));
    Seat seat = 0;
    if (key >= KEY_SEAT && !fields_seat(fields, 1, &seat, error))
        return false;
    const unsigned bit = 1U << (key * SEAT_COUNT + seat);
    if ((reader->seen & bit) != 0)
        return error_set(error, _("\"%s\" is given twice"), RECORD_KEYS[key]);
    reader->seen |= bit;
    if (key == KEY_NAME && !tokens_are_utf8(&fields->tokens)) {
        lines_fail_not_utf8(error);
        import_warn(import, line->number, error);
    }
    if (key == KEY_SEAT)
        read_player(import, seat, fields, line);
    else if (key == KEY_NAME)
        read_name(reader->names[seat], fields, line);
    else if (key == KEY_DEALS && !fields_match(fields, 1, HOSTED))
        reader->listed_line = line->number;
    return key >= KEY_SEAT || parse_value(import->record, (RecordKey)key, fields, error);
}

void header_read_line(HeaderReader *reader, GameImport *import, const Fields *fields,
                      const Line *line)
{
    Error error;
    if (parse_line(reader, import, fields, line, &error))
        return;
    import_fail(import, line->number, &error);
    import->stopped = fields_match(fields, 0, RECORD_KEYS[KEY_RULES]);
}

void header_finish(const HeaderReader *reader, Record *record)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        PlayerSpec *player = &record->players[seat];
        if (player->kind == PLAYER_HUMAN)
            text_copy_harmless(record->names[seat], PERSON_NAME_SIZE, reader->names[seat]);
        else if (reader->names[seat][0] != '\0')
            text_copy_harmless(player->label, sizeof player->label, reader->names[seat]);
    }
}
