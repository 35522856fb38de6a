#include "net/ssh/line_editor.h"

#include <string.h>
#include <wchar.h>

enum {
    INTERRUPT = 'C' - '@',
    END_OF_INPUT = 'D' - '@',
    ERASE_LINE = 'U' - '@',
    ERASE_WORD = 'W' - '@',
    ESCAPE = '[' - '@',
    QUIT = '\\' - '@',
    DELETE = 0x7f,
    LONGEST_CHARACTER = 4,
};

static void echo(LineEditor *editor, const char *bytes, size_t size)
{
    if (editor->echo_size + size > ECHO_SIZE)
        return;
    memcpy(editor->echo + editor->echo_size, bytes, size);
    editor->echo_size += size;
}

/* Returns the columns that it took. A byte that is no part of a character counts as one. */
static int drop_character(LineEditor *editor)
{
    const locale_t usual = uselocale(editor->characters);
    size_t size = 1;
    int columns = 1;
    for (size_t tried = 1; tried <= LONGEST_CHARACTER && tried <= editor->length; tried++) {
        wchar_t character = 0;
        if (mbrtowc(&character, editor->line + editor->length - tried, tried, &(mbstate_t){0}) ==
            tried) {
            size = tried;
            columns = wcwidth(character) < 0 ? 1 : wcwidth(character);
        }
    }
    uselocale(usual);
    editor->length -= size;
    return columns;
}

/* An accent goes with its letter. */
static void erase(LineEditor *editor)
{
    int columns = 0;
    while (editor->length > 0 && columns == 0)
        columns = drop_character(editor);
    for (; columns > 0; columns--)
        echo(editor, "\b \b", strlen("\b \b"));
}

static void erase_while(LineEditor *editor, bool is_blank)
{
    while (editor->length > 0 && (editor->line[editor->length - 1] == ' ') == is_blank)
        erase(editor);
}

/* An arrow key and its like are left out whole. */
static bool is_in_escape(LineEditor *editor, char byte)
{
    const EscapeState before = editor->escape;
    const bool begins_sequence = before == ESCAPE_BEGUN && (byte == '[' || byte == 'O');
    const bool is_inside = before == ESCAPE_SEQUENCE && byte >= ' ' && byte < DELETE;
    editor->escape = byte == ESCAPE                                 ? ESCAPE_BEGUN
                     : begins_sequence || (is_inside && byte < '@') ? ESCAPE_SEQUENCE
                                                                    : ESCAPE_NONE;
    return byte == ESCAPE || begins_sequence || is_inside;
}

static size_t finish(LineEditor *editor, char last)
{
    const size_t size = editor->length + 1;
    editor->line[editor->length] = last;
    editor->length = 0;
    echo(editor, "\r\n", strlen("\r\n"));
    return size;
}

size_t line_editor_take(LineEditor *editor, char byte)
{
    const bool ends_line_again = editor->follows_return && byte == '\n';
    editor->follows_return = byte == '\r';
    if (is_in_escape(editor, byte) || ends_line_again)
        return 0;
    switch (byte) {
    case '\r':
    case '\n':
        return finish(editor, '\n');
    case INTERRUPT:
    case QUIT:
        editor->length = 0;
        return finish(editor, byte);
    case END_OF_INPUT:
        return editor->length == 0 ? finish(editor, byte) : 0;
    case '\b':
    case DELETE:
        erase(editor);
        return 0;
    case ERASE_WORD:
        erase_while(editor, true);
        erase_while(editor, false);
        return 0;
    case ERASE_LINE:
        while (editor->length > 0)
            erase(editor);
        return 0;
    default:
        if (((unsigned char)byte >= ' ' || byte == '\t') && editor->length < EDITED_LINE_SIZE - 1) {
            editor->line[editor->length] = (char)(byte == '\t' ? ' ' : byte);
            echo(editor, &editor->line[editor->length++], 1);
        }
        return 0;
    }
}
