#include "config/config_file.h"

#include "base/i18n.h"
#include "base/words.h"
#include "io/lines.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_DEPTH = 8, MAX_MEMBERS = 200, QUOTED_SIZE = 200, LONGEST_UTF8 = 4 };

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*"

/* What was passed on last is one of these, or a mark as itself. */
enum { NAME = 'n', VALUE = 'v', TEXT = '"' };

typedef struct {
    char mark;
    long line;
    int members;
} Bracket;

/* The text on its way to libconfig, without its comments. */
typedef struct {
    const char *text, *at;
    long line; /* of `at` */
    FILE *out;
    long out_line;
    char last;
    Bracket open[1 + MAX_DEPTH]; /* the first stands for the file */
    int depth;
    long blamed_line; /* of a mistake, if that is not `line` */
    Error *error;
} Screening;

static bool is_among(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

/* Returns the character's length, or 0 if it is not UTF-8. */
static int peek(const char *at, int *folded)
{
    uint32_t character = 0;
    const size_t length = utf8_decode(at, strnlen(at, LONGEST_UTF8), &character);
    *folded = length > 0 ? character_fold(character) : 0;
    return (int)length;
}

static bool fail_syntax(Error *error)
{
    return error_set(error, _("expected NAME = VALUE; where a value is true, false, a number like "
                              "1500 or 0.5, text in double quotes, or several in [ ]"));
}

/* A comment that lacks its end would run on to the end of the next one. That is a mistake only if a
 * setting is lost between them, and the second is no part of a word, as in a file's pattern. */
static bool skip_block_comment(Screening *in)
{
    long line = in->line;
    bool has_setting = false;
    const char *at = in->at + 2;
    for (; !starts_with(at, "*/"); at++) {
        const bool opens_another =
            line > in->line && starts_with(at, "/*") && at[2] != '/' && is_among(at[-1], " \t\n;");
        if (*at == '\0' || (opens_another && has_setting))
            return error_set(in->error,
                             _("the comment that starts here is not closed; expected */"));
        has_setting |= is_among(*at, "=;");
        line += *at == '\n';
    }
    in->at = at + 2;
    in->line = line;
    return true;
}

/* Blanks include those of input methods, and the end-of-file mark of DOS. */
static bool skip_blanks(Screening *in)
{
    for (;;) {
        int folded = 0;
        const int length = peek(in->at, &folded);
        if (is_among(*in->at, " \t\n\v\f\r\x1A") || folded == ' ' || folded == FOLDS_TO_NOTHING) {
            in->line += *in->at == '\n';
            in->at += length;
        } else if (*in->at == '#' || starts_with(in->at, "//")) {
            in->at += strcspn(in->at, "\n");
        } else if (!starts_with(in->at, "/*")) {
            return true;
        } else if (!skip_block_comment(in)) {
            return false;
        }
    }
}

static void reach_line(Screening *in, long line)
{
    for (; in->out_line < line; in->out_line++)
        putc('\n', in->out);
}

static bool pass(Screening *in, size_t length, char kind)
{
    for (const char *end = in->at + length; in->at < end; in->at++) {
        putc(*in->at, in->out);
        in->line += *in->at == '\n';
        in->out_line += *in->at == '\n';
    }
    putc(' ', in->out);
    in->last = kind;
    return true;
}

/* Text may run over several lines, but that mostly comes of a lost quote. Then the later lines have
 * a setting in them, or the quote that would end the text is seen to start one. */
static bool goes_on_rightly(const char *at)
{
    while (*at != '\0' && *at != '"' && *at != '=')
        at += *at == '\\' && at[1] != '\0' ? 2 : 1;
    return *at == '"' && (at[1] == '\0' || is_among(at[1], " \t\n;,)]}"));
}

static bool pass_text(Screening *in)
{
    const char *at = in->at + 1;
    bool has_curly_quote = false;
    bool goes_on = false;
    while (*at != '"') {
        int folded = 0;
        const int length = peek(at, &folded);
        goes_on = goes_on || (*at == '\n' && goes_on_rightly(at));
        if (*at == '\0' || (*at == '\n' && !goes_on))
            return error_set(in->error,
                             has_curly_quote
                                 ? _("the text ends in a curly quote; use a plain \"")
                                 : _("the text is not closed; expected a second quote (\")"));
        if (length == 0)
            return lines_fail_not_utf8(in->error);
        if (starts_with(at, "\\x00"))
            return error_set(in->error, _("text cannot hold \\x00; write \\\\ for a backslash"));
        has_curly_quote |= folded == '"';
        at += *at == '\\' && is_among(at[1], "\\\"") ? 2 : length;
    }
    /* libconfig 1.5 leaks a text that stands in the wrong place. */
    if (!is_among(in->last, in->open[in->depth].mark == '{' ? "=:\"" : "[(,\"")) {
        in->blamed_line = in->out_line;
        return fail_syntax(in->error);
    }
    return pass(in, (size_t)(at + 1 - in->at), TEXT);
}

static size_t word_length(const char *at)
{
    return strspn(at, LETTERS DIGITS "_-+.");
}

/* libconfig is given the number's place in the text, from where format_number() reads it. strtod()
 * takes more than the syntax does, which has hexadecimal only whole and without a sign. */
static bool pass_number(Screening *in)
{
    const char *at = in->at;
    char *end = NULL;
    (void)strtod(at, &end);
    const size_t digits = (size_t)(end - at);
    const bool is_whole = starts_with(at, "0x")
                              ? 2 + strspn(at + 2, DIGITS "abcdefABCDEF") == digits
                              : strspn(at, "+-" DIGITS) == digits;
    const size_t suffix = is_whole ? strspn(end, "L") : 0;
    if (digits == 0 || (!is_whole && strspn(at, "+-.eE" DIGITS) < digits) ||
        suffix > strlen("LL") || digits + suffix != word_length(at))
        return fail_syntax(in->error);
    fprintf(in->out, "%td", at - in->text);
    in->at += digits + suffix;
    return pass(in, 0, VALUE);
}

/* libconfig would blame the line where it gives up, which may be the last. */
static bool fail_unclosed(Screening *in)
{
    const char mark = in->open[in->depth].mark;
    in->blamed_line = in->open[in->depth].line;
    if (mark == '{')
        return error_set(in->error, _("the %c here is not closed; expected %s"), mark, "}");
    return error_set(in->error, _("the %c here is not closed; expected a comma or %s"), mark,
                     mark == '[' ? "]" : ")");
}

static bool starts_setting(const char *at)
{
    const char *after = at + word_length(at);
    return is_among(*at, LETTERS) && is_among(after[strspn(after, " \t")], "=:");
}

/* libconfig's time grows with the square of a group's size. */
static bool pass_word(Screening *in)
{
    Bracket *inner = &in->open[in->depth];
    const size_t length = word_length(in->at);
    if (inner->mark != '{' && starts_setting(in->at))
        return fail_unclosed(in);
    if (inner->mark != '{' || is_among(in->last, "=:"))
        return pass(in, length, VALUE);
    if (++inner->members > MAX_MEMBERS)
        return error_set(in->error, _("a group has more settings than the limit of %d"),
                         MAX_MEMBERS);
    return pass(in, length, NAME);
}

static bool pass_bracket(Screening *in)
{
    const char mark = *in->at;
    const char inner = in->open[in->depth].mark;
    if (is_among(mark, "{[(")) {
        if (in->depth == MAX_DEPTH)
            return error_set(in->error, _("brackets are nested more than %d deep"), MAX_DEPTH);
        in->open[++in->depth] = (Bracket){mark, in->line, 0};
    } else if (in->depth > 0 && mark == (inner == '{' ? '}' : inner == '[' ? ']' : ')')) {
        in->depth--;
    } else if (inner != '{') {
        return fail_unclosed(in);
    } else {
        return mark == '}' ? error_set(in->error, _("this } closes nothing"))
                           : fail_syntax(in->error);
    }
    return pass(in, 1, mark);
}

/* A list may end in a comma, which libconfig 1.5 does not know. */
static bool pass_mark(Screening *in)
{
    Screening ahead = *in;
    ahead.at++;
    if (*in->at != ',' || is_among(in->last, "[(,") || !skip_blanks(&ahead) ||
        !is_among(*ahead.at, "])"))
        return pass(in, 1, *in->at);
    in->at++;
    return true;
}

/* These causes cannot be seen by looking at the line. */
static bool fail_character(const Screening *in)
{
    char word[QUOTED_SIZE];
    int folded = 0;
    const int length = peek(in->at, &folded);
    if (length == 0)
        return lines_fail_not_utf8(in->error);
    if (folded > 0)
        return error_set(in->error, _("%.*s is a full-width or curly character; use the ASCII %c"),
                         length, in->at, folded == '\'' ? '"' : folded);
    if (starts_with(in->at, "@include"))
        return error_set(in->error, _("@include is not supported; put the settings in this file"));
    if (length == 1 || !is_among(in->last, "{;"))
        return fail_syntax(in->error);
    snprintf(word, sizeof word, "%.*s", (int)strcspn(in->at, " =:\n"), in->at);
    return error_set(in->error,
                     _("\"%s\" cannot be a name: use ASCII letters, digits, _ and -, starting "
                       "with a letter"),
                     word);
}

/* Line ends are held back where a part of NAME = VALUE is missing, so that the name's line is
 * blamed; and after the text of a list, which libconfig dates by the mark that follows it. */
static bool holds_line_back(const Screening *in)
{
    if (is_among(in->last, "=:"))
        return starts_setting(in->at) || is_among(*in->at, ";}");
    return in->last == NAME || (in->last == TEXT && is_among(*in->at, "\",])"));
}

static bool pass_next(Screening *in)
{
    const char first = *in->at;
    if (!holds_line_back(in))
        reach_line(in, in->line);
    if (first == '"')
        return pass_text(in);
    if (is_among(first, LETTERS))
        return pass_word(in);
    if (is_among(first, DIGITS "+-."))
        return pass_number(in);
    if (is_among(first, "{}[]()"))
        return pass_bracket(in);
    return is_among(first, "=:;,") ? pass_mark(in) : fail_character(in);
}

static bool screen(Screening *in)
{
    while (skip_blanks(in)) {
        if (*in->at == '\0')
            return in->depth == 0 || fail_unclosed(in);
        if (!pass_next(in))
            break;
    }
    return false;
}

static bool fail_at_line(const ConfigFile *file, long line, const Error *cause)
{
    const char *at = file->text;
    for (long passed = 1; passed < line && strchr(at, '\n') != NULL; passed++)
        at = strchr(at, '\n') + 1;
    at += strspn(at, " \t");
    char quoted[QUOTED_SIZE];
    snprintf(quoted, sizeof quoted, "%.*s", (int)strcspn(at, "\n"), at);
    for (char *tab = quoted; (tab = strchr(tab, '\t')) != NULL;)
        *tab = ' ';
    Error error;
    error_set(&error, _("%s (the line reads: %s)"), cause->message, quoted);
    problems_add(file->problems, PROBLEM_ERROR, file->name, line, &error);
    return false;
}

static bool fail_as_libconfig(const ConfigFile *file)
{
    Error error;
    const char *cause = config_error_text(&file->tree);
    if (starts_with(cause, "duplicate"))
        error_set(&error, _("this name is set twice"));
    else if (starts_with(cause, "mismatched"))
        error_set(&error, _("the values in [ ] must be of one type; write a list such as "
                            "(\"MrGreed\", 7), or quote the number: \"7\""));
    else
        fail_syntax(&error);
    return fail_at_line(file, config_error_line(&file->tree), &error);
}

/* To libconfig, names that differ in letter case are two. */
static bool check_names(const ConfigFile *file, const Setting *parent)
{
    const Setting *each = NULL;
    for (int i = 0; (each = setting_at(parent, i)) != NULL; i++) {
        Error error;
        if (config_setting_is_group(parent) &&
            setting_member(parent, config_setting_name(each)) != each) {
            error_set(&error, _("this name is set twice"));
            return config_file_fail(file, each, &error);
        }
        if (!check_names(file, each))
            return false;
    }
    return true;
}

bool config_file_parse(ConfigFile *file, const char *name, const char *text, Problems *problems)
{
    *file = (ConfigFile){.name = name, .text = text, .problems = problems};
    config_init(&file->tree);
    char *screened = NULL;
    size_t size = 0;
    Error error;
    FILE *out = open_memstream(&screened, &size);
    Screening in = {text, text, 1, out, 1, ';', {{.mark = '{'}}, .error = &error};
    const bool passed = out != NULL && screen(&in);
    if (out != NULL && !passed)
        reach_line(&in, in.line + 1); /* so that an error at this early end is told apart */
    if (out == NULL || fclose(out) != 0) {
        free(screened);
        error_no_memory(&error);
        problems_add(problems, PROBLEM_ERROR, name, 0, &error);
        return false;
    }
    const bool parsed = config_read_string(&file->tree, screened) == CONFIG_TRUE;
    free(screened);
    if (!parsed && config_error_line(&file->tree) <= in.line)
        return fail_as_libconfig(file);
    if (!passed)
        return fail_at_line(file, in.blamed_line != 0 ? in.blamed_line : in.line, &error);
    config_setting_set_hook(config_root_setting(&file->tree), file);
    return check_names(file, config_root_setting(&file->tree));
}

void config_file_close(ConfigFile *file)
{
    config_destroy(&file->tree);
}

bool config_file_fail(const ConfigFile *file, const Setting *setting, const Error *cause)
{
    return fail_at_line(file, config_setting_source_line(setting), cause);
}

const Setting *setting_at(const Setting *parent, int index)
{
    return config_setting_get_elem(parent, (unsigned)index);
}

const Setting *setting_member(const Setting *group, const char *name)
{
    const Setting *member = NULL;
    for (int i = 0; (member = setting_at(group, i)) != NULL; i++)
        if (word_equal(config_setting_name(member), name))
            break;
    return member;
}

/* An element of a list goes by the list's name. */
static const char *name_of(const Setting *setting)
{
    while (config_setting_name(setting) == NULL)
        setting = config_setting_parent(setting);
    return config_setting_name(setting);
}

bool setting_check_group(const Setting *setting, Error *error)
{
    return config_setting_is_group(setting) ||
           error_set(error, _("%.60s must be a group: { NAME = VALUE; ... }"), name_of(setting));
}

/* A number such as 1.000, which may mean a thousand, keeps its spelling: then it is refused where a
 * whole number is wanted. */
static void format_number(char out[SPEC_TEXT_SIZE], const Setting *setting)
{
    const ConfigFile *file = config_setting_get_hook(config_root_setting(setting->config));
    const char *at = file->text + config_setting_get_int(setting);
    snprintf(out, SPEC_TEXT_SIZE, "%.*s", (int)word_length(at), at);
    if (!word_may_be_grouped(out))
        snprintf(out, SPEC_TEXT_SIZE, "%.15g", strtod(at, NULL) + 0.0); /* -0 becomes 0 */
}

/* Returns the value's type, or WANT_PLAYER for one that is not a single value. */
static Want format_scalar(char out[SPEC_TEXT_SIZE], const Setting *setting)
{
    switch (config_setting_type(setting)) {
    case CONFIG_TYPE_STRING:
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_get_string(setting));
        return WANT_TEXT;
    case CONFIG_TYPE_INT:
        format_number(out, setting);
        return WANT_NUMBER;
    case CONFIG_TYPE_BOOL:
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_get_bool(setting) ? "true" : "false");
        return WANT_FLAG;
    default:
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_is_group(setting) ? "{...}" : "[...]");
        return WANT_PLAYER;
    }
}

static bool fail_type(const char *name, Want want, const char *found, Error *error)
{
    if (want == WANT_TEXT)
        return error_set(error, _("%.60s must be text in double quotes, not %s"), name, found);
    if (want == WANT_NUMBER)
        return error_set(error, _("%.60s must be a number without quotes, not %s"), name, found);
    if (want == WANT_FLAG)
        return error_set(error, _("%.60s must be true or false without quotes, not %s"), name,
                         found);
    return error_set(error, _("%.60s must be a player, such as \"MrGreed\" or 7, not %s"), name,
                     found);
}

bool setting_text(char out[SPEC_TEXT_SIZE], const Setting *setting, Want want, Error *error)
{
    const Want type = format_scalar(out, setting);
    if (want == WANT_PLAYER ? type == WANT_TEXT || type == WANT_NUMBER : type == want)
        return true;
    char found[SPEC_LABEL_SIZE];
    snprintf(found, sizeof found, type == WANT_TEXT ? "\"%.60s\"" : "%.60s", out);
    return fail_type(name_of(setting), want, found, error);
}
