/* The colours of each role, for terminals with 256 colours, 8, or none. */
#ifndef GONGZHU_TUI_TERM_THEME_H
#define GONGZHU_TUI_TERM_THEME_H

#include "text/style.h"

typedef enum { DEPTH_MONOCHROME, DEPTH_8, DEPTH_256 } ColourDepth;

typedef struct {
    ColourDepth depth;
    bool four_colour; /* each suit has a colour of its own */
} Palette;

enum { TERMINAL_COLOUR = -1 }; /* the terminal's own foreground or background */

typedef struct {
    short foreground, background;
    EmphasisSet emphasis;
} Paint;

Paint theme_paint(Palette palette, Style style);

/* What one of the 256 colours, from 16 up, looks like: 0xRRGGBB. */
int colour_rgb(int colour);

#endif
