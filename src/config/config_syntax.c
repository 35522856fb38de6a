#include "config/config_syntax.h"

#include "config/config_lexer.h"
#include "core/i18n.h"
#include "core/words.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum { MAX_DEPTH = 8, MAX_MEMBERS = 200, WORD_SIZE = 64 };

/* Larger numbers are out of every range alike. */
static const double LARGEST_NUMBER = 1e300;

typedef struct {
    Lexer lexer;
    Lexeme next;
    FILE *out;
    long out_line;
    int depth;
    long error_line; /* 0 if the lexer failed */
    Error *error;
} Parser;

static bool parse_value(Parser *parser);

static bool advance(Parser *parser)
{
    return lexer_next(&parser->lexer, &parser->next, parser->error);
}

static bool at_mark(const Parser *parser, const char *marks)
{
    return parser->next.kind == LEXEME_MARK && strchr(marks, *parser->next.text) != NULL;
}

static const char *spelling(char out[WORD_SIZE], const Lexeme *lexeme)
{
    text_copy_harmless(out, (size_t)min_int(lexeme->length + 1, WORD_SIZE), lexeme->text);
    return out;
}

/* Gives the Error to fill in, for a mistake at `lexeme`. */
static Error *mistake_at(Parser *parser, const Lexeme *lexeme)
{
    parser->error_line = lexeme->line;
    return parser->error;
}

/* libconfig dates a value by the mark after it, so line ends are written only before values. */
static void reach_line(Parser *parser)
{
    for (; parser->out_line < parser->next.line; parser->out_line++)
        putc('\n', parser->out);
}

static bool copy_lexeme(Parser *parser)
{
    fwrite(parser->next.text, 1, (size_t)parser->next.length, parser->out);
    parser->out_line += parser->lexer.line - parser->next.line;
    return advance(parser);
}

static bool is_boolean(const char *word)
{
    return word_equal(word, "true") || word_equal(word, "false");
}

static bool is_valid_name(const Lexeme *name)
{
    char word[WORD_SIZE];
    for (int i = 0; i < name->length; i++) {
        const char letter = (char)(name->text[i] | ('a' - 'A'));
        if ((letter < 'a' || letter > 'z') && name->text[i] != '*' &&
            (i == 0 || !strchr("0123456789_-", name->text[i])))
            return false;
    }
    return !is_boolean(spelling(word, name));
}

static bool check_name(Parser *parser, const Lexeme earlier[], int count)
{
    const Lexeme *name = &parser->next;
    char word[WORD_SIZE];
    spelling(word, name);
    if (name->kind == LEXEME_STRING || name->kind == LEXEME_MARK)
        return error_set(mistake_at(parser, name),
                         _("expected a setting's name, not %s; write NAME = VALUE; with several "
                           "values in [ ]"),
                         word);
    if (!is_valid_name(name))
        return error_set(mistake_at(parser, name),
                         _("\"%s\" cannot be a name: use ASCII letters, digits, _ and -, starting "
                           "with a letter"),
                         word);
    if (count == MAX_MEMBERS)
        return error_set(mistake_at(parser, name),
                         _("a group has more settings than the limit of %d"), MAX_MEMBERS);
    for (int i = 0; i < count; i++)
        if (earlier[i].length == name->length &&
            strncasecmp(earlier[i].text, name->text, (size_t)name->length) == 0)
            return error_set(mistake_at(parser, name), _("%s is set twice; it is also on line %ld"),
                             word, earlier[i].line);
    return true;
}

/* Whether the next word starts a setting of its own. */
static bool at_next_setting(const Parser *parser)
{
    Parser ahead = *parser;
    return parser->next.kind == LEXEME_WORD && advance(&ahead) && at_mark(&ahead, "=") &&
           parser->next.line > parser->out_line;
}

/* No name starts with a digit, so one that closely follows a number is still part of it. */
static bool check_number_ends(Parser *parser)
{
    const Lexeme *number = &parser->next;
    const char *rest = number->text + number->length;
    Parser ahead = *parser;
    if (number->kind != LEXEME_NUMBER)
        return true;
    if (*rest == '\'' ||
        (advance(&ahead) && ahead.next.kind == LEXEME_NUMBER && ahead.next.line == number->line))
        return error_set(mistake_at(parser, number),
                         _("the number has a gap or a mark in it; write it like 1500 or 0.5"));
    if (*rest != ',' || rest[1] < '0' || rest[1] > '9' || !advance(&ahead))
        return true;
    char before[WORD_SIZE];
    char after[WORD_SIZE];
    return word_fail_grouped(spelling(before, number), spelling(after, &ahead.next),
                             mistake_at(parser, number));
}

static bool parse_setting(Parser *parser)
{
    const Lexeme name = parser->next;
    char word[WORD_SIZE];
    reach_line(parser);
    if (!copy_lexeme(parser))
        return false;
    if (!at_mark(parser, "=:"))
        return error_set(mistake_at(parser, &name), _("expected = after %s"),
                         spelling(word, &name));
    if (!copy_lexeme(parser))
        return false;
    if (parser->next.kind == LEXEME_END || at_mark(parser, ";,}") || at_next_setting(parser))
        return error_set(mistake_at(parser, &name), _("expected a value for %s"),
                         spelling(word, &name));
    if (!check_number_ends(parser) || !parse_value(parser))
        return false;
    putc(';', parser->out);
    return !at_mark(parser, ";,") || advance(parser);
}

static bool parse_settings(Parser *parser)
{
    Lexeme names[MAX_MEMBERS];
    for (int count = 0; parser->next.kind != LEXEME_END && !at_mark(parser, "}"); count++) {
        if (!check_name(parser, names, count))
            return false;
        names[count] = parser->next;
        if (!parse_setting(parser))
            return false;
    }
    return true;
}

static bool check_array_element(Parser *parser, const Lexeme *first)
{
    const Lexeme *element = &parser->next;
    const bool is_bare_word = element->kind == LEXEME_WORD || first->kind == LEXEME_WORD;
    if (is_bare_word || element->kind == first->kind)
        return true;
    return error_set(mistake_at(parser, element),
                     _("the values in [ ] must be of one type; write a list such as "
                       "(\"MrGreed\", 7), or quote the number: \"7\""));
}

static bool parse_elements(Parser *parser, bool is_array)
{
    const Lexeme first = parser->next;
    for (int count = 0; parser->next.kind != LEXEME_END && !at_mark(parser, "])"); count++) {
        if (count > 0)
            putc(',', parser->out);
        if ((is_array && !check_array_element(parser, &first)) || !parse_value(parser))
            return false;
        if (!at_mark(parser, ","))
            return true;
        if (!advance(parser))
            return false;
    }
    return true;
}

/* An array is written as a list, which holds a number too large for an int beside a small one. */
static bool parse_bracketed(Parser *parser)
{
    const Lexeme opening = parser->next;
    const char open = *opening.text;
    const char *close = open == '{' ? "}" : open == '[' ? "]" : ")";
    if (++parser->depth > MAX_DEPTH)
        return error_set(mistake_at(parser, &opening), _("brackets are nested more than %d deep"),
                         MAX_DEPTH);
    putc(open == '{' ? '{' : '(', parser->out);
    if (!advance(parser) ||
        !(open == '{' ? parse_settings(parser) : parse_elements(parser, open == '[')))
        return false;
    if (!at_mark(parser, close))
        return error_set(mistake_at(parser, &opening),
                         open == '{' ? _("the %c here is not closed; expected %s")
                                     : _("the %c here is not closed; expected a comma or %s"),
                         open, close);
    putc(open == '{' ? '}' : ')', parser->out);
    parser->depth--;
    return advance(parser);
}

static bool parse_number(Parser *parser)
{
    const double number = fmax(-LARGEST_NUMBER, fmin(parser->next.number, LARGEST_NUMBER));
    char word[WORD_SIZE];
    if (word_may_be_grouped(spelling(word, &parser->next)))
        fprintf(parser->out, "[\"%s\"]", word);
    else if (parser->next.is_whole && fabs(number) <= INT_MAX && number == floor(number))
        fprintf(parser->out, "%d", (int)number);
    else
        fprintf(parser->out, "%.17e", number);
    return advance(parser);
}

static bool parse_bare_word(Parser *parser)
{
    static const char *const flags[] = {"no", "off", "yes", "on"};
    char word[WORD_SIZE];
    if (is_boolean(spelling(word, &parser->next)))
        return copy_lexeme(parser);
    Error *error = mistake_at(parser, &parser->next);
    const int flag = word_index(word, flags, COUNT_OF(flags));
    if (flag >= 0)
        return error_set(error, _("expected true or false, not %s; did you mean %s?"), word,
                         flag < COUNT_OF(flags) / 2 ? "false" : "true");
    if (word[0] >= '0' && word[0] <= '9' && word[strspn(word, "0123456789._")] == '\0')
        return error_set(error,
                         _("the number has a gap or a mark in it; write it like 1500 or 0.5"));
    if (word[0] >= '0' && word[0] <= '9')
        return error_set(error, _("expected a plain number without a unit, not %s"), word);
    return error_set(error, _("text goes in double quotes; did you mean \"%s\"?"), word);
}

/* Strings side by side are one, as in C. */
static bool parse_strings(Parser *parser)
{
    while (parser->next.kind == LEXEME_STRING)
        if (!copy_lexeme(parser))
            return false;
    return true;
}

static bool parse_value(Parser *parser)
{
    reach_line(parser);
    if (parser->next.kind == LEXEME_STRING)
        return parse_strings(parser);
    if (parser->next.kind == LEXEME_NUMBER)
        return parse_number(parser);
    if (parser->next.kind == LEXEME_WORD)
        return parse_bare_word(parser);
    if (at_mark(parser, "{[("))
        return parse_bracketed(parser);
    return error_set(mistake_at(parser, &parser->next), _("expected a value, not %c"),
                     *parser->next.text);
}

bool config_syntax_clean(const char *text, FILE *out, long *line, Error *error)
{
    Parser parser = {.lexer = {text, 1}, .out = out, .out_line = 1, .error = error};
    const bool sound = advance(&parser) && parse_settings(&parser) &&
                       (parser.next.kind == LEXEME_END ||
                        error_set(mistake_at(&parser, &parser.next), _("this } closes nothing")));
    putc('\n', out);
    *line = parser.error_line != 0 ? parser.error_line : parser.lexer.line;
    return sound;
}
