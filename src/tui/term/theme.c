#include "tui/term/theme.h"

enum { OWN = TERMINAL_COLOUR, BLACK = 0, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* The terminal's own background may be light or dark, so inks on it are middle tones. */
typedef enum { ON_OWN, ON_LIGHT, ON_DARK, ON_DIM, TONE_COUNT } Tone;

typedef struct {
    short rich[TONE_COUNT];
    short basic[TONE_COUNT];
    EmphasisSet monochrome;
} InkColours;

typedef struct {
    short rich, basic;
    Tone tone;
    EmphasisSet monochrome;
} PaperColours;

static const InkColours INKS[INK_COUNT] = {
    [INK_PLAIN] = {{OWN, 16, 231, 236}, {OWN, BLACK, WHITE, OWN}, 0},
    [INK_MUTED] = {{244, 244, 250, 242}, {OWN, BLACK, WHITE, OWN}, DIM},
    [INK_ACCENT] = {{32, 26, 222, 240}, {CYAN, BLUE, YELLOW, OWN}, BOLD},
    [INK_GOOD] = {{35, 28, 120, 240}, {GREEN, BLACK, WHITE, OWN}, 0},
    [INK_BAD] = {{167, 160, 217, 95}, {RED, RED, WHITE, RED}, 0},
    [INK_WARNING] = {{172, 130, 222, 240}, {MAGENTA, MAGENTA, YELLOW, OWN}, BOLD},
    [INK_PIG] = {{205, 162, 218, 240}, {MAGENTA, MAGENTA, WHITE, OWN}, 0},
    [INK_FELT] = {{23, 23, 72, 23}, {GREEN, GREEN, WHITE, GREEN}, DIM},
    [INK_SPADES] = {{OWN, 16, 231, 236}, {OWN, BLACK, WHITE, OWN}, 0},
    [INK_HEARTS] = {{167, 160, 217, 88}, {RED, RED, WHITE, RED}, 0},
    [INK_DIAMONDS] = {{32, 26, 117, 24}, {CYAN, BLUE, WHITE, CYAN}, 0},
    [INK_CLUBS] = {{35, 28, 120, 22}, {GREEN, GREEN, WHITE, GREEN}, 0},
};

static const PaperColours PAPERS[PAPER_COUNT] = {
    [PAPER_UNDER] = {OWN, OWN, ON_OWN, 0},
    [PAPER_TERMINAL] = {OWN, OWN, ON_OWN, 0},
    [PAPER_BAR] = {237, BLUE, ON_DARK, REVERSE},
    [PAPER_FELT] = {23, GREEN, ON_DARK, 0},
    [PAPER_CHOSEN] = {25, BLUE, ON_DARK, REVERSE},
    [PAPER_TURN] = {221, YELLOW, ON_LIGHT, REVERSE},
    [PAPER_ALARM] = {124, RED, ON_DARK, REVERSE | BOLD},
    [PAPER_CARD] = {231, WHITE, ON_LIGHT, 0},
    [PAPER_CARD_DIM] = {248, OWN, ON_DIM, DIM},
    [PAPER_PIG] = {218, WHITE, ON_LIGHT, BOLD},
    [PAPER_SHEEP] = {157, WHITE, ON_LIGHT, BOLD},
    [PAPER_TRANSFORMER] = {228, WHITE, ON_LIGHT, BOLD},
    [PAPER_CODE] = {16, BLACK, ON_DARK, 0},
};

static Ink two_colour_ink(Ink ink)
{
    return ink == INK_DIAMONDS ? INK_HEARTS : ink == INK_CLUBS ? INK_SPADES : ink;
}

Paint theme_paint(Palette palette, Style style)
{
    const InkColours *ink = &INKS[palette.four_colour ? style.ink : two_colour_ink(style.ink)];
    const PaperColours *paper = &PAPERS[style.paper];
    if (palette.depth == DEPTH_256)
        return (Paint){ink->rich[paper->tone], paper->rich, style.emphasis};
    if (palette.depth == DEPTH_MONOCHROME) {
        const EmphasisSet of_ink = (paper->monochrome & REVERSE) != 0 ? 0 : ink->monochrome;
        return (Paint){OWN, OWN, style.emphasis | paper->monochrome | of_ink};
    }
    /* Eight colours have no grey, and show bold black as one. */
    Paint paint = {ink->basic[paper->tone], paper->basic, style.emphasis};
    if (paper->tone == ON_LIGHT)
        paint.emphasis &= (EmphasisSet)~BOLD;
    else if (paper->tone == ON_DIM || (paper->tone == ON_OWN && style.ink == INK_MUTED))
        paint.emphasis = (EmphasisSet)((paint.emphasis & ~BOLD) | DIM);
    return paint;
}

int colour_rgb(int colour)
{
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, SIDE = 6 };
    static const int LEVELS[SIDE] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    if (colour >= FIRST_GREY)
        return (8 + 10 * (colour - FIRST_GREY)) * 0x010101;
    const int place = colour - FIRST_OF_CUBE;
    return LEVELS[place / SIDE / SIDE] << 16 | LEVELS[place / SIDE % SIDE] << 8 |
           LEVELS[place % SIDE];
}
