/* What stands in for a symbol on a terminal that cannot, or should not, show it. */
#ifndef GONGZHU_TEXT_CHARSET_H
#define GONGZHU_TEXT_CHARSET_H

#include <stdbool.h>
#include <wchar.h>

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

/* `letters` turns the suits into letters even where their symbols could be shown. */
Substitute charset_substitute(Charset charset, bool letters, wchar_t character);

#endif
