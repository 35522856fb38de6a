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

/* A comment that lacks its end would run on to the end of the next one. That is a mistake only if a
 * setting is lost between them, and the second is no part of a word, as in a file's pattern. */
static bool skip_block_comment(Lexer *lexer, Error *error)
{
    long line = lexer->line;
    bool has_setting = false;
    const char *at = lexer->at + 2;
    for (; !starts_with(at, "*/"); at++) {
        const bool opens_another = line > lexer->line && starts_with(at, "/*") && at[2] != '/' &&
                                   strchr(" \t\n;", at[-1]) != NULL;
        if (*at == '\0' || (opens_another && has_setting))
            return error_set(error, _("the comment that starts here is not closed; expected */"));
        has_setting |= *at == '=' || *at == ';';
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

/* Text may run over several lines, but that mostly comes of a lost quote. Then the later lines have
 * a setting in them, or the quote that would end the text is seen to start one. */
static bool goes_on_rightly(const char *line_end)
{
    const char *at = line_end;
    while (*at != '\0' && *at != '"' && *at != '=')
        at += *at == '\\' && at[1] != '\0' ? 2 : 1;
    return *at == '"' && strchr(" \t\n;,)]}", at[1]) != NULL;
}

/* As in libconfig, a backslash that starts no escape stands for itself. */
static bool scan_string(Lexeme *lexeme, Error *error)
{
    const char *at = lexeme->text + 1;
    bool has_curly_quote = false;
    bool goes_on = false;
    while (*at != '"') {
        uint32_t character = 0;
        const size_t length = peek(at, &character);
        goes_on = goes_on || (*at == '\n' && goes_on_rightly(at));
        if (*at == '\0' || (*at == '\n' && !goes_on))
            return error_set(
                error, has_curly_quote ? _("the text ends in a curly quote; use a plain \"")
                                       : _("the text is not closed; expected a second quote (\")"));
        if (length == 0)
            return lines_fail_not_utf8(error);
        if (starts_with(at, "\\x00"))
            return error_set(error, _("text cannot hold \\x00; write \\\\ for a backslash"));
        has_curly_quote |= character_fold(character) == '"';
        at += *at == '\\' && (at[1] == '\\' || at[1] == '"') ? 2 : length;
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
        at += strspn(at, LETTERS DIGITS "_-+.*");
        uint32_t character = 0;
        const size_t length = peek(at, &character);
        if (length < 2 || character_fold(character) != 0)
            return (int)(at - text);
        at += length;
    }
}

/* strtod() takes more than libconfig does, which has hexadecimal only whole and without a sign. */
static void scan_word(Lexeme *lexeme)
{
    const char *text = lexeme->text;
    lexeme->kind = LEXEME_WORD;
    if (strspn(text + strspn(text, "+-."), DIGITS) == 0)
        return;
    char *end = NULL;
    lexeme->number = strtod(text, &end);
    const size_t digits = (size_t)(end - text);
    lexeme->is_whole = starts_with(text, "0x")
                           ? 2 + strspn(text + 2, DIGITS "abcdefABCDEF") == digits
                           : strspn(text, "+-" DIGITS) == digits;
    const size_t suffix = lexeme->is_whole ? strspn(end, "L") : 0;
    const bool is_known = lexeme->is_whole || strspn(text, "+-.eE" DIGITS) >= digits;
    if (is_known && suffix <= strlen("LL") && digits + suffix == (size_t)lexeme->length)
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
    for (int i = 0; i < lexeme->length; i++)
        lexer->line += *lexer->at++ == '\n';
    return true;
}
