#include "record/record_keys.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/rules_text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { START_SIZE = 64 };

#define DIGITS "0123456789"

const char *const RECORD_KEYS[KEY_COUNT] = {
    "started", "rules", "seed", "games",     "deals",   "seat",    "name",   "game",
    "hand",    "first", "aids", "stand-ins", "decided", "exposed", "result", "deal"};

const char *record_line_unmarked(const char *line)
{
    static const char START[] = LATER_LINE_MARK "stand-ins:";
    return strncmp(line, START, strlen(START)) == 0 ? line + strlen(LATER_LINE_MARK) : line;
}

RecordKey record_key_of(const Fields *fields)
{
    if (fields->count == 0 || fields->at[0].word[0] <= '9') /* most lines are tricks */
        return NO_KEY;
    const int key = word_index(fields->at[0].word, RECORD_KEYS, KEY_COUNT);
    return key >= 0 ? (RecordKey)key : NO_KEY;
}

static bool has_colon_after_key(const Fields *fields, const Line *line)
{
    char start[START_SIZE];
    text_fold(start, sizeof start, line->text);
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

bool record_key_is_meant(const Fields *fields, const Line *line)
{
    const RecordKey key = record_key_of(fields);
    if (key == NO_KEY || fields->count < 2)
        return false;
    const char *value = fields->at[1].word;
    return has_colon_after_key(fields, line) || strspn(value, DIGITS) > 0 ||
           fields->card_count > 0 || (key == KEY_RULES && names_rules(value));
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

bool record_key_is_disguised(const Fields *fields, const Line *line, Error *warning)
{
    for (int i = 0; i + 1 < fields->count; i++) {
        const char *word = fields->at[i].word;
        const bool exposes = strcasestr(word, "expose") != NULL && fields->card_count > 0;
        if (exposes || sets_a_rule(word, fields->at[i + 1].word)) {
            error_set(warning, _("skipped \"%.60s\"; to count, it must be a line such as \"%s\""),
                      line->text, exposes ? "exposed: SQ DJ" : "rules: taiwan,target=500");
            return true;
        }
    }
    return false;
}

bool record_is_first_line(const Fields *fields, long long *version)
{
    const int last = fields_match(fields, 2, "version") ? 3 : 2;
    if (fields->count != last + 1 || !fields_match(fields, 0, "gongzhu") ||
        !fields_match(fields, 1, "record"))
        return false;
    const char *number = fields->at[last].word;
    number += *number == 'v' || *number == 'V';
    const char *rest = number + strspn(number, DIGITS);
    *version = strtoll(number, NULL, 10);
    return *version >= 1 && *version <= INT_MAX &&
           (*rest == '\0' || (*rest == '.' && rest[1 + strspn(rest + 1, DIGITS)] == '\0'));
}
