/* Styled text, measured in screen cells. A Text is a plain value that starts as {0}; what does not
 * fit in it is dropped.
 *
 * Whatever is added is read as UTF-8. Control characters and broken bytes become '?', so a name
 * from a file is only ever text. A card written as rank and suit symbol, such as "Q♠", takes its
 * suit's colour, in messages and their translations alike. */
#ifndef GONGZHU_TEXT_TEXT_H
#define GONGZHU_TEXT_TEXT_H

#include "base/util.h"
#include "text/style.h"

#include <wchar.h>

enum { TEXT_CAPACITY = 640, CARD_LABEL_SIZE = 8 };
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
    Glyph glyphs[TEXT_CAPACITY];
} Text;

/* A run of a Text's glyphs. */
typedef struct {
    int start, end;
} Span;

typedef struct {
    char text[CARD_LABEL_SIZE];
} CardLabel;

/* Whether they are parts of one emoji, which a terminal may draw in fewer cells. */
bool glyphs_are_joined(const Glyph *before, const Glyph *after);

/* "♠". */
const char *suit_symbol(Suit suit);

/* "Q♠", for use in a message: card_label(card).text. Only a space or punctuation may follow
 * it, since some fonts draw a suit two cells wide. */
CardLabel card_label(Card card);

void text_add(Text *text, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void text_add_string(Text *text, Style style, const char *string);
void text_append(Text *text, const Text *more);

/* A signed number, green or red: "+100", "0", "-30". */
void text_add_points(Text *text, int points);

/* Adds `count` spaces, unless the text is still empty. */
void text_add_gap(Text *text, int count);

/* Pads with spaces, or cuts with an ellipsis, to exactly `width` cells. */
void text_fit(Text *text, int width);

int text_width(const Text *text);
int span_width(const Text *text, Span span);
int string_width(const char *string);

/* The next line of at most `width` cells from glyph `*next`, which it advances. Lines break at
 * newlines, at spaces and between wide characters, but not before closing punctuation. */
Span text_wrap(const Text *text, int *next, int width);

#endif
