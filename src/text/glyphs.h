/* A Text laid out in screen cells, to be measured, drawn or read out. A card written as rank and
 * suit symbol, such as "Q♠", takes its suit's colour, in messages and their translations alike. */
#ifndef GONGZHU_TEXT_GLYPHS_H
#define GONGZHU_TEXT_GLYPHS_H

#include "text/text.h"

#include <wchar.h>

enum { MAX_MARKS = 3, MARK_BITS = 21 };
enum { JOINER = 0x200D, EMOJI_SELECTOR = 0xFE0F };

typedef struct {
    wchar_t character;     /* on a canvas, 0 in the second cell of a wide one */
    uint8_t width : 2;     /* in cells: 1 or 2 */
    uint8_t rank_size : 2; /* where a card's name starts, the length of its rank; otherwise 0 */
    Style style;
    uint64_t marks; /* see glyph_mark() */
} Glyph;

/* One of the accents, selectors and joiners that follow the character; 0 after the last. */
static inline wchar_t glyph_mark(const Glyph *glyph, int index)
{
    return (wchar_t)(glyph->marks >> MARK_BITS * index & ((1U << MARK_BITS) - 1));
}

typedef struct {
    int count;
    Glyph at[TEXT_SIZE];
    uint16_t offsets[TEXT_SIZE]; /* of each in the string, and then of its end */
} Glyphs;

typedef struct {
    int start, end;
} Span;

typedef enum {
    CHARSET_UNICODE,
    CHARSET_CONSOLE, /* UTF-8 in a small font, which has no round corners */
    CHARSET_LINES,   /* not UTF-8: letters, and the terminal's line-drawing set */
    CHARSET_ASCII,
} Charset;

typedef struct {
    wchar_t character;
    bool is_line; /* it is a letter of the VT100 line-drawing set */
} Substitute;

void glyphs_lay_out(Glyphs *glyphs, const Text *text);

/* Whether they are parts of one emoji, which a terminal may draw in fewer cells. */
bool glyphs_are_joined(const Glyph *before, const Glyph *after);

/* The suit whose symbol it is, or else SUIT_COUNT. */
int glyph_suit(const Glyph *glyph);

/* The card whose name starts at this glyph, which has a rank_size. */
Card glyph_card(const Glyph *first);

/* The next line of at most `width` cells from glyph `*next`, which it advances. Lines break at
 * newlines, at spaces and between wide characters, but not before closing punctuation. */
Span glyphs_wrap(const Glyphs *glyphs, int *next, int width);

int span_width(const Glyphs *glyphs, Span span);
int text_width(Text text);
int string_width(const char *string);

/* Cut with an ellipsis to at most `width` cells; and that padded with spaces to exactly so many. */
Text text_cut(Text text, int width);
Text text_fit(Text text, int width);

/* What stands in for a symbol on a terminal that cannot, or should not, show it. `letters` turns
 * the suits into letters even where their symbols could be shown. */
Substitute charset_substitute(Charset charset, bool letters, wchar_t character);

#endif
