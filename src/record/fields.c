#include "record/fields.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/rules_text.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    LONGEST_CARD = 16,
    MOST_WORDS_IN_PLAY = 3,
    START_SIZE = 64,
    LEAST_PACK_SIZE = DECK_SIZE - 2
};

#define DIGITS "0123456789"

const char *const RECORD_KEYS[KEY_COUNT] = {
    "started", "rules", "seed", "games",     "deals",   "seat",    "name",   "game",
    "hand",    "first", "aids", "stand-ins", "decided", "exposed", "result", "deal"};

/* Versions 1 and 2 keep this line behind a mark of a comment. */
static const char *unmarked(const char *line)
{
    static const char MARKED[] = "#+ stand-ins:";
    return strncmp(line, MARKED, strlen(MARKED)) == 0 ? line + strlen("#+ ") : line;
}

/* Joins "♠ Q". A seat's number is never half of a card, so neither is a line's first digit. */
static bool join_halves(Fields *fields, const char *word)
{
    Field *last = &fields->at[fields->count - 1];
    const bool is_seat = fields->count == 1 && isdigit((unsigned char)last->word[0]);
    if (last->play != NO_CARD || is_seat || strlen(last->word) + strlen(word) > LONGEST_CARD)
        return false;
    char joined[LONGEST_CARD + 1];
    last->play = card_parse(joined, (size_t)(stpcpy(stpcpy(joined, last->word), word) - joined));
    return last->play != NO_CARD;
}

/* The two cards that `count` fields spell between them, as "S5 - S5" does, or NO_CARD. */
static Play read_two_cards(const Field at[], int count)
{
    char text[START_SIZE];
    size_t used = 0;
    bool has_joint = false;
    for (int i = 0; i < count && used < sizeof text; i++) {
        has_joint |= at[i].play == NO_CARD;
        used += (size_t)snprintf(text + used, sizeof text - used, "%s ",
                                 at[i].play != NO_CARD ? play_name(at[i].play).text : at[i].word);
    }
    return has_joint && used < sizeof text ? play_read(text, used - 1) : NO_CARD;
}

static int count_plays(const Fields *fields)
{
    int count = 0;
    for (int i = 0; i < fields->count; i++)
        count += fields->at[i].play != NO_CARD;
    return count;
}

/* After `lead_in` fields, and only where plays are expected: prose has "cast" and "pig". */
static void find_plays(Fields *fields, int lead_in)
{
    Field *at = fields->at;
    for (int i = lead_in; i < fields->count; i++)
        if (at[i].play == NO_CARD)
            at[i].play = play_read(at[i].word, strlen(at[i].word));
    for (int i = lead_in; i < fields->count && count_plays(fields) + lead_in < fields->count; i++) {
        for (int span = 2; span <= min_int(MOST_WORDS_IN_PLAY, fields->count - i); span++) {
            const Play play = read_two_cards(&at[i], span);
            if (play != NO_CARD) {
                at[i].play = play;
                fields->count -= span - 1;
                memmove(&at[i + 1], &at[i + span], (size_t)(fields->count - i - 1) * sizeof *at);
                break;
            }
        }
    }
}

void fields_split(Fields *fields, Line line)
{
    fields->line = line;
    fields->count = 0;
    tokens_split(&fields->tokens, unmarked(line.text));
    for (int i = 0; i < fields->tokens.count; i++) {
        const char *word = fields->tokens.words[i];
        const Card card = card_parse(word, strlen(word));
        if (card != NO_CARD || i == 0 || !join_halves(fields, word))
            fields->at[fields->count++] = (Field){word, card};
    }
    const char *first = fields_word(fields, 0);
    const int key = *first > '9' ? word_index(first, RECORD_KEYS, KEY_COUNT) : -1;
    fields->key = key >= 0 ? (RecordKey)key : NO_KEY;
    const bool may_be_trick = isdigit((unsigned char)first[0]) && first[1] == '\0' &&
                              fields->count <= 1 + MAX_SEATS * MOST_WORDS_IN_PLAY;
    if (fields->key == KEY_HAND || may_be_trick)
        find_plays(fields, 1 + (fields->key == KEY_HAND));
    fields->play_count = count_plays(fields);
}

void fields_drop_partial_card(Fields *fields)
{
    static const char *const starts[] = {"", "S", "H", "D", "C", "S1", "H1", "D1", "C1"};
    if (fields->count < 2 || fields->at[fields->count - 1].play != NO_CARD)
        return;
    const char *word = fields->at[fields->count - 1].word;
    const size_t first = strcspn(word, "-");
    const bool is_second = word[first] == '-' && card_parse(word, first) != NO_CARD;
    fields->count -= word_index(word + (is_second ? first + 1 : 0), starts, COUNT_OF(starts)) >= 0;
}

const char *fields_comment(const Fields *fields)
{
    const char *line = fields->line.text;
    const char *plain = strchr(unmarked(line), '#');
    const char *wide = strstr(line, "＃");
    const char *start = plain == NULL || (wide != NULL && wide < plain) ? wide : plain;
    while (start != NULL && start > line && (start[-1] == ' ' || start[-1] == '\t'))
        start--;
    return fields->key != KEY_NAME ? start : NULL;
}

const char *fields_word(const Fields *fields, int index)
{
    return index < fields->count ? fields->at[index].word : "";
}

bool fields_match(const Fields *fields, int index, const char *word)
{
    return word_equal(fields_word(fields, index), word);
}

bool fields_seat(const Fields *fields, int index, int seats, Seat *seat, Error *error)
{
    const char *word = fields_word(fields, index);
    long long number = 0;
    if (!word_to_integer(word, 0, seats - 1, &number))
        return error_set(error, _("expected a seat from 0 to %d, not \"%.60s\""), seats - 1, word);
    *seat = (Seat)number;
    return true;
}

bool fields_check_plays(const Fields *fields, int from, Error *error)
{
    for (int i = from; i < fields->count; i++)
        if (fields->at[i].play == NO_CARD)
            return error_set(error, _("expected a card such as SQ or C10, not \"%.60s\""),
                             fields->at[i].word);
    return true;
}

bool fields_look_like_trick(const Fields *fields)
{
    if (fields->play_count == 0 || fields_match(fields, 1, "c1")) /* a spreadsheet's column heads */
        return false;
    return 2 * fields->play_count >= fields->count ||
           (fields->count <= 1 + USUAL_SEATS &&
            word_to_integer(fields->at[0].word, 0, USUAL_SEATS - 1, &(long long){0}));
}

bool fields_are_cut_key(const Fields *fields, RecordKey key)
{
    return !fields->line.ended && fields->count == 1 &&
           strncasecmp(RECORD_KEYS[key], fields->at[0].word, strlen(fields->at[0].word)) == 0;
}

int fields_version(const Fields *fields)
{
    if (!fields_match(fields, 0, "gongzhu") || !fields_match(fields, 1, "record") ||
        fields->count != 3 + fields_match(fields, 2, "version"))
        return 0;
    const char *number = fields->at[fields->count - 1].word;
    number += *number == 'v' || *number == 'V';
    const char *rest = number + strspn(number, DIGITS);
    const long long version = strtoll(number, NULL, 10);
    rest += *rest == '.' ? 1 + strspn(rest + 1, DIGITS) : 0;
    return *rest == '\0' && version <= INT_MAX ? (int)version : 0;
}

static bool has_colon_after_key(const Fields *fields)
{
    char start[START_SIZE];
    text_fold(start, sizeof start, fields->line.text);
    const size_t end =
        (size_t)(fields->at[0].word - fields->tokens.text) + strlen(fields->at[0].word);
    const char *rest = start + strnlen(start, end);
    rest += strspn(rest, " \t\"");
    return *rest == ':' || *rest == '=';
}

static bool names_rules(const char *word)
{
    Error error;
    return rules_parse_preset(&(Rules){0}, word, &error) ||
           rule_key_parse(word, &(RuleKey){0}, &error);
}

bool fields_mean_key(const Fields *fields)
{
    const char *value = fields_word(fields, 1);
    return fields->key != NO_KEY && fields->count > 1 &&
           (has_colon_after_key(fields) || isdigit((unsigned char)*value) ||
            fields->play_count > 0 || (fields->key == KEY_RULES && names_rules(value)));
}

static bool sets_a_rule(const char *word, const char *next)
{
    static const char *const HEADINGS[] = {"rule", "preset", "规则", "規則"};
    char name[START_SIZE];
    RuleKey key = RULE_TEAMS;
    Error error;
    snprintf(name, sizeof name, "%.*s", (int)strcspn(next, "*\033"), next);
    for (int i = 0; i < COUNT_OF(HEADINGS); i++)
        if (strcasestr(word, HEADINGS[i]) != NULL && names_rules(name))
            return true;
    return rule_key_parse(word, &key, &error) && rules_parse_value(&(Rules){0}, key, name, &error);
}

const char *fields_disguised_key(const Fields *fields)
{
    for (int i = 0; i + 1 < fields->count; i++) {
        if (strcasestr(fields->at[i].word, "expose") != NULL && fields->play_count > 0)
            return "exposed: SQ DJ";
        if (sets_a_rule(fields->at[i].word, fields->at[i + 1].word))
            return "rules: taiwan,target=500";
    }
    return NULL;
}

static bool is_data_in_ascii(const Fields *fields)
{
    char text[MAX_LINE_BYTES + 1] = "";
    for (size_t i = 0; fields->line.text[i] != '\0'; i++)
        text[i] = isascii(fields->line.text[i]) ? fields->line.text[i] : (char)' ';
    Fields legible;
    fields_split(&legible, (Line){.text = text});
    int ranks = 0;
    for (int i = 0; i < legible.count; i++)
        ranks += strlen(legible.at[i].word) <= strlen("10");
    return fields_mean_key(&legible) || legible.play_count >= MIN_SEATS || ranks >= LEAST_PACK_SIZE;
}

bool fields_check_title(const Fields *fields, int count, Error *error)
{
    if (count > MAX_TITLE_LINES)
        return error_set(error, _("the title above the data is longer than the limit of %d lines"),
                         MAX_TITLE_LINES);
    return tokens_are_utf8(&fields->tokens) || !is_data_in_ascii(fields) ||
           lines_fail_not_utf8(error);
}
