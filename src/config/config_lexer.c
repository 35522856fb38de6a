#include "config/config_lexer.h"

#include "core/characters.h"
#include "core/i18n.h"
#include "core/words.h"
#include "io/lines.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_UTF8 = 4, QUOTED_BYTES = 60, END_OF_FILE_MARK = 0x1A };

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static const char MARKS[] = "=:;,{}[]()";

static size_t peek(const char *at, uint32_t *character)
{
    return utf8_decode(at, strnlen(at, LONGEST_UTF8), character);
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

/* A comment that lacks its end would run on to the end of the next one, past any settings. */
static bool skip_block_comment(Lexer *lexer, Error *error)
{
    long line = lexer->line;
    const char *at = lexer->at + 2;
    for (; !starts_with(at, "*/"); at++) {
        const bool opens_another = line > lexer->line && starts_with(at, "/*") && at[2] != '/';
        if (*at == '\0' || opens_another)
            return error_set(error, _("the comment that starts here is not closed; expected */"));
        line += *at == '\n';
    }
    *lexer = (Lexer){at + 2, line};
    return true;
}

static size_t blank_length(const char *at)
{
    uint32_t character = 0;
    const size_t length = peek(at, &character);
    const int folded = character_fold(character);
    const bool blank = (*at >= '\t' && *at <= '\r') || *at == ' ' || *at == END_OF_FILE_MARK ||
                       folded == ' ' || folded == FOLDS_TO_NOTHING;
    return blank ? length : 0;
}

static bool skip_blanks(Lexer *lexer, Error *error)
{
    for (;;) {
        const size_t blank = blank_length(lexer->at);
        if (blank > 0) {
            lexer->line += *lexer->at == '\n';
            lexer->at += blank;
        } else if (*lexer->at == '#' || starts_with(lexer->at, "//")) {
            lexer->at += strcspn(lexer->at, "\n");
        } else if (!starts_with(lexer->at, "/*")) {
            return true;
        } else if (!skip_block_comment(lexer, error)) {
            return false;
        }
    }
}

static bool check_escape(const char *at, Error *error)
{
    const bool is_hex = at[1] == 'x' && strspn(at + 2, DIGITS "abcdefABCDEF") >= 2;
    if ((is_hex && !starts_with(at + 2, "00")) || (at[1] != '\0' && strchr("\\\"fnrt", at[1])))
        return true;
    return error_set(error, _("unknown escape in the text; write \\\\ for a backslash"));
}

static bool scan_string(Lexeme *lexeme, Error *error)
{
    const char *at = lexeme->text + 1;
    bool has_curly_quote = false;
    while (*at != '"') {
        uint32_t character = 0;
        const size_t length = peek(at, &character);
        if (*at == '\0' || *at == '\n')
            return error_set(
                error, has_curly_quote ? _("the text ends in a curly quote; use a plain \"")
                                       : _("the text is not closed; expected a second quote (\")"));
        if (length == 0)
            return lines_fail_not_utf8(error);
        if (*at == '\\' && !check_escape(at, error))
            return false;
        has_curly_quote |= character_fold(character) == '"';
        at += *at == '\\' ? 2 : length;
    }
    lexeme->kind = LEXEME_STRING;
    lexeme->length = (int)(at + 1 - lexeme->text);
    return true;
}

/* It takes in letters outside ASCII too, so that a message can quote the whole word. */
static int word_length(const char *text)
{
    const char *at = text;
    for (;;) {
        at += strspn(at, LETTERS DIGITS "_-+.");
        uint32_t character = 0;
        const size_t length = peek(at, &character);
        if (length < 2 || character_fold(character) != 0)
            return (int)(at - text);
        at += length;
    }
}

static void scan_word(Lexeme *lexeme)
{
    const char *text = lexeme->text;
    lexeme->kind = LEXEME_WORD;
    if (strspn(text + strspn(text, "+-."), DIGITS) == 0)
        return;
    char *end = NULL;
    lexeme->number = strtod(text, &end);
    const size_t digits = (size_t)(end - text);
    lexeme->is_whole = strspn(text, "+-" DIGITS) == digits || starts_with(text, "0x");
    const size_t suffix = lexeme->is_whole ? strspn(end, "L") : 0;
    if (digits + suffix == (size_t)lexeme->length)
        lexeme->kind = LEXEME_NUMBER;
}

static bool fail_character(const char *at, Error *error)
{
    uint32_t character = 0;
    const int length = (int)peek(at, &character);
    const int folded = character_fold(character);
    if (length == 0)
        return lines_fail_not_utf8(error);
    if (folded > 0)
        return error_set(error, _("%.*s is a full-width or curly character; use the ASCII %c"),
                         length, at, folded == '\'' ? '"' : folded);
    if (*at == '\'')
        return error_set(error, _("text goes in double quotes, not single ones: \"%.*s\""),
                         min_int((int)strcspn(at + 1, "'\n"), QUOTED_BYTES), at + 1);
    if (starts_with(at, "@include"))
        return error_set(error, _("@include is not supported; put the settings in this file"));
    return error_set(error, _("unexpected %c; text goes in double quotes, and comments after #"),
                     *at);
}

bool lexer_next(Lexer *lexer, Lexeme *lexeme, Error *error)
{
    if (!skip_blanks(lexer, error))
        return false;
    const char *at = lexer->at;
    *lexeme = (Lexeme){.kind = LEXEME_END, .text = at, .line = lexer->line};
    if (*at == '\0')
        return true;
    if (*at == '"') {
        if (!scan_string(lexeme, error))
            return false;
    } else if (strchr(MARKS, *at) != NULL) {
        lexeme->kind = LEXEME_MARK;
        lexeme->length = 1;
    } else {
        lexeme->length = word_length(at);
        if (lexeme->length == 0)
            return fail_character(at, error);
        scan_word(lexeme);
    }
    lexer->at += lexeme->length;
    return true;
}
