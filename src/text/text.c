#include "text/text.h"

#include "base/words.h"
#include "core/card_text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { STRING_SIZE = 4 * TEXT_CAPACITY };
enum { FIRST_SKIN_TONE = 0x1F3FB, LAST_SKIN_TONE = 0x1F3FF };

static const wchar_t SUIT_CHARACTERS[] = L"♠♥♦♣";

const char *suit_symbol(Suit suit)
{
    static const char *const SYMBOLS[SUIT_COUNT] = {"♠", "♥", "♦", "♣"};
    return SYMBOLS[suit];
}

CardLabel card_label(Card card)
{
    CardLabel label;
    snprintf(label.text, sizeof label.text, "%s%s", rank_name(card_rank(card)),
             suit_symbol(card_suit(card)));
    return label;
}

static bool is_one_of(wchar_t character, const wchar_t *choices)
{
    return character != 0 && wcschr(choices, character) != NULL;
}

/* The length of the rank, if any, that ends just before glyph `end`. */
static int rank_before(const Text *text, int end, Rank *rank)
{
    static const wchar_t RANKS[] = L"234567890JQKA";
    const wchar_t last = end > 0 ? text->glyphs[end - 1].character : 0;
    if (!is_one_of(last, RANKS))
        return 0;
    *rank = (Rank)(wcschr(RANKS, last) - RANKS);
    if (*rank != RANK_10)
        return 1;
    return end > 1 && text->glyphs[end - 2].character == L'1' ? 2 : 0;
}

/* Colours the suit symbol that was just added, and the rank before it. */
static void colour_card(Text *text, Suit suit)
{
    const int symbol = text->count - 1;
    Rank rank = RANK_2;
    const int rank_size = rank_before(text, symbol, &rank);
    Style style = text->glyphs[symbol].style;
    style.ink = suit_ink(suit);
    if (rank_size > 0 && style.paper == PAPER_UNDER)
        style.paper = card_paper(CARD(suit, rank), PAPER_UNDER);
    for (int i = symbol - rank_size; i <= symbol; i++)
        text->glyphs[i].style = style;
    text->glyphs[symbol - rank_size].rank_size = (unsigned)rank_size & 3U;
}

bool glyphs_are_joined(const Glyph *before, const Glyph *after)
{
    for (int i = 0; glyph_mark(before, i) != 0; i++)
        if (glyph_mark(before, i) == JOINER)
            return after->character >= 0x80;
    return after->character >= FIRST_SKIN_TONE && after->character <= LAST_SKIN_TONE;
}

static void add_mark(Glyph *glyph, wchar_t mark)
{
    int count = 0;
    while (glyph_mark(glyph, count) != 0)
        count++;
    if (count < MAX_MARKS)
        glyph->marks |= (uint64_t)mark << MARK_BITS * count;
}

static void add_character(Text *text, Style style, wchar_t character)
{
    if (character_is_control((uint32_t)character) && character != L'\n')
        character = L'?';
    const int width = wcwidth(character);
    if (width == 0) {
        if (text->count > 0)
            add_mark(&text->glyphs[text->count - 1], character);
        return;
    }
    if (text->count == TEXT_CAPACITY)
        return;
    text->glyphs[text->count++] = (Glyph){character, width == 2 ? 2 : 1, .style = style};
    if (is_one_of(character, SUIT_CHARACTERS))
        colour_card(text, (Suit)(wcschr(SUIT_CHARACTERS, character) - SUIT_CHARACTERS));
}

void text_add_string(Text *text, Style style, const char *string)
{
    for (size_t left = strlen(string); left > 0;) {
        uint32_t character = 0;
        const size_t length = utf8_decode(string, left, &character);
        add_character(text, style, length > 0 ? (wchar_t)character : L'?');
        string += length > 0 ? length : 1;
        left -= length > 0 ? length : 1;
    }
}

void text_add(Text *text, Style style, const char *format, ...)
{
    char string[STRING_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(string, sizeof string, format, arguments);
    va_end(arguments);
    text_add_string(text, style, string);
}

void text_append(Text *text, const Text *more)
{
    for (int i = 0; i < more->count && text->count < TEXT_CAPACITY; i++)
        text->glyphs[text->count++] = more->glyphs[i];
}

void text_add_points(Text *text, int points)
{
    text_add(text, points_style(points), "%s%d", points > 0 ? "+" : "", points);
}

void text_add_gap(Text *text, int count)
{
    if (text->count > 0)
        text_add(text, PLAIN, "%*s", count, "");
}

void text_fit(Text *text, int width)
{
    int used = text_width(text);
    if (used > width) {
        while (text->count > 0 && used >= width)
            used -= text->glyphs[--text->count].width;
        /* The ellipsis would run into a suit that is drawn wide; and half an emoji is another. */
        while (text->count > 0 &&
               (is_one_of(text->glyphs[text->count - 1].character, SUIT_CHARACTERS) ||
                glyphs_are_joined(&text->glyphs[text->count - 1], &text->glyphs[text->count])))
            used -= text->glyphs[--text->count].width;
        if (width > 0)
            add_character(text, text->glyphs[text->count].style, L'…');
        used++;
    }
    for (; used < width; used++)
        add_character(text, PLAIN, L' ');
}

int span_width(const Text *text, Span span)
{
    int width = 0;
    for (int i = span.start; i < span.end; i++)
        width += text->glyphs[i].width;
    return width;
}

int text_width(const Text *text)
{
    return span_width(text, (Span){0, text->count});
}

int string_width(const char *string)
{
    Text text = {0};
    text_add_string(&text, PLAIN, string);
    return text_width(&text);
}

static bool may_break_between(const Glyph *before, const Glyph *after)
{
    if (after->character == L' ' || before->character == L' ')
        return true;
    return (before->width == 2 || after->width == 2) && !glyphs_are_joined(before, after) &&
           !is_one_of(after->character, L"，。、；：！？）」』》”’…,.;:!?)%") &&
           !is_one_of(before->character, L"（「『《“‘(");
}

Span text_wrap(const Text *text, int *next, int width)
{
    const Glyph *glyphs = text->glyphs;
    Span line = {*next, *next};
    int last_break = 0;
    for (int used = 0; line.end < text->count; line.end++) {
        if (glyphs[line.end].character == L'\n') {
            *next = line.end + 1;
            return line;
        }
        if (line.end > line.start && may_break_between(&glyphs[line.end - 1], &glyphs[line.end]))
            last_break = line.end;
        used += glyphs[line.end].width;
        if (used > width && line.end > line.start) {
            line.end = last_break > 0 ? last_break : line.end;
            break;
        }
    }
    *next = line.end;
    while (*next < text->count && glyphs[*next].character == L' ')
        ++*next;
    while (line.end > line.start && glyphs[line.end - 1].character == L' ')
        line.end--;
    return line;
}
