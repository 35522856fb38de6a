#include "tui/widget/text_field.h"

#include "base/characters.h"
#include "io/graphemes.h"

#include <string.h>

enum { CONTROL_U = 21, LONGEST_CHARACTER = 4 };

void text_field_start(TextField *field, const char *text, size_t size)
{
    *field = (TextField){.size = size < TEXT_FIELD_SIZE ? size : TEXT_FIELD_SIZE};
    text_copy_harmless(field->text, field->size, text);
    field->caret = strlen(field->text);
}

/* The place one character, as the eye counts, to the left or the right of the caret, if any. */
static size_t beside_caret(const TextField *field, bool leftwards)
{
    if (!leftwards)
        return field->caret + grapheme_size(field->text + field->caret);
    size_t place = 0;
    for (size_t next = 0; next < field->caret; next += grapheme_size(field->text + next))
        place = next;
    return place;
}

static void erase(TextField *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
}

/* Not wcrtomb(), since our text is UTF-8 whatever the locale. */
static size_t utf8_encode(char bytes[LONGEST_CHARACTER], uint32_t character)
{
    static const unsigned char LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
    const size_t last = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    for (size_t i = last; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(LEADS[last] | character);
    return last + 1;
}

/* Once one character has not fitted, a shorter one after it must not slip in. */
static void insert(TextField *field, Key key)
{
    char bytes[LONGEST_CHARACTER];
    const size_t length = utf8_encode(bytes, (uint32_t)key);
    char *caret = field->text + field->caret;
    field->is_full |= strlen(field->text) + length >= field->size;
    if (field->is_full)
        return;
    memmove(caret + length, caret, strlen(caret) + 1);
    memcpy(caret, bytes, length);
    field->caret += length;
}

static bool edit(TextField *field, Key key)
{
    if (key == PRESS_BACKSPACE)
        erase(field, beside_caret(field, true), field->caret);
    else if (key == PRESS_DELETE)
        erase(field, field->caret, beside_caret(field, false));
    else if (key == CONTROL_U)
        erase(field, 0, field->caret);
    else if (key == PRESS_LEFT || key == PRESS_RIGHT)
        field->caret = beside_caret(field, key == PRESS_LEFT);
    else if (key == PRESS_HOME || key == PRESS_END)
        field->caret = key == PRESS_HOME ? 0 : strlen(field->text);
    else
        return false;
    field->is_full = false;
    return true;
}

bool text_field_handle(TextField *field, Event event)
{
    if (!key_is_text(event.key))
        return edit(field, event.key);
    insert(field, event.key);
    return true;
}

Text phrase_text_field(const TextField *field, int width)
{
    const Style style = style_with(field->is_full ? WARNING : PLAIN, BOLD | TYPED);
    const bool is_at_end = string_width(field->text + field->caret) == 0;
    const Text all = text_format(style, "%s%s", field->text, is_at_end ? "_" : "");
    Glyphs glyphs;
    glyphs_lay_out(&glyphs, &all);
    const uint16_t *offsets = glyphs.offsets;
    int caret = 0;
    while (offsets[caret] < field->caret)
        caret++;
    Span shown = {0, glyphs.count};
    while (span_width(&glyphs, shown) > width && shown.end > caret + 1)
        shown.end--;
    while (span_width(&glyphs, shown) > width && shown.start < caret)
        shown.start++;
    const Text under = text_part(&all, offsets[caret], offsets[caret + 1]);
    return text_join("", text_part(&all, offsets[shown.start], offsets[caret]),
                     text_of(style_with(style, CARET | UNDERLINE), under.string),
                     text_part(&all, offsets[caret + 1], offsets[shown.end]));
}

void text_field_copy_trimmed(const TextField *field, char *out)
{
    const char *start = field->text + strspn(field->text, " ");
    size_t length = strlen(start);
    while (length > 0 && start[length - 1] == ' ')
        length--;
    memcpy(out, start, length);
    out[length] = '\0';
}
