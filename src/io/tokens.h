/* A line as people type it, split into words. Spaces, tabs, commas, semicolons, colons, quotes and
 * brackets all separate, in their full-width forms too, and '#' starts a comment. */
#ifndef GONGZHU_IO_TOKENS_H
#define GONGZHU_IO_TOKENS_H

#include "io/lines.h"

enum { MAX_TOKENS = 256 };

typedef struct {
    const char *words[MAX_TOKENS]; /* any more are dropped: no sound line has half as many */
    int count;
    char text[MAX_LINE_BYTES + 8]; /* the line, folded, and cut after each word */
} Tokens;

void tokens_split(Tokens *tokens, const char *line);

/* Whether the words are sound. A comment or a separator in another encoding does no harm. */
bool tokens_are_utf8(const Tokens *tokens);

#endif
