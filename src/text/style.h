/* How a cell looks, said by role. Only theme.c knows which colours the roles have. */
#ifndef GONGZHU_TEXT_STYLE_H
#define GONGZHU_TEXT_STYLE_H

#include "base/util.h"
#include "core/cards.h"

typedef enum ONE_BYTE {
    INK_PLAIN,
    INK_MUTED,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_WARNING,
    INK_PIG,
    INK_FELT,
    INK_SPADES, /* the suits, in the order of Suit */
    INK_HEARTS,
    INK_DIAMONDS,
    INK_CLUBS,
    INK_COUNT
} Ink;

typedef enum ONE_BYTE {
    PAPER_UNDER, /* whatever the cell already has */
    PAPER_TERMINAL,
    PAPER_BAR,
    PAPER_FELT,
    PAPER_CHOSEN,
    PAPER_TURN,
    PAPER_ALARM,
    PAPER_CODE, /* a QR code is black and white under any theme */
    PAPER_CARD, /* from here on, the faces of cards */
    PAPER_CARD_DIM,
    PAPER_PIG,
    PAPER_SHEEP,
    PAPER_TRANSFORMER,
    PAPER_COUNT
} Paper;

typedef enum {
    BOLD = 1 << 0,
    DIM = 1 << 1,
    UNDERLINE = 1 << 2,
    REVERSE = 1 << 3,
    CARET = 1 << 4, /* the terminal's cursor rests here */
    TYPED = 1 << 5, /* shown in the order typed, so never taken for a card */
} Emphasis;
typedef uint8_t EmphasisSet;

typedef struct {
    Ink ink;
    Paper paper;
    EmphasisSet emphasis;
} Style;

#define PLAIN ((Style){INK_PLAIN, PAPER_UNDER, 0})
#define STRONG ((Style){INK_PLAIN, PAPER_UNDER, BOLD})
#define MUTED ((Style){INK_MUTED, PAPER_UNDER, 0})
#define ACCENT ((Style){INK_ACCENT, PAPER_UNDER, BOLD})
#define WARNING ((Style){INK_WARNING, PAPER_UNDER, 0})

static inline bool styles_equal(Style a, Style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.emphasis == b.emphasis;
}

static inline Style style_ink(Ink ink)
{
    return (Style){ink, PAPER_UNDER, 0};
}

static inline Style style_paper(Paper paper)
{
    return (Style){INK_PLAIN, paper, 0};
}

static inline Style style_with(Style style, EmphasisSet emphasis)
{
    style.emphasis |= emphasis;
    return style;
}

static inline Ink suit_ink(Suit suit)
{
    return (Ink)(INK_SPADES + (int)suit);
}

/* The pig, the sheep and the transformer each have a tint of their own. */
static inline Paper card_paper(Card card, Paper otherwise)
{
    return card == PIG           ? PAPER_PIG
           : card == SHEEP       ? PAPER_SHEEP
           : card == TRANSFORMER ? PAPER_TRANSFORMER
                                 : otherwise;
}

/* Green for a gain, red for a loss. */
static inline Style points_style(double points)
{
    return (Style){points > 0 ? INK_GOOD : points < 0 ? INK_BAD : INK_PLAIN, PAPER_UNDER, BOLD};
}

#endif
