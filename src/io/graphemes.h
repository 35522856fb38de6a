/* What the eye takes for one character: a letter with its accents, or all the parts of an emoji. */
#ifndef GONGZHU_IO_GRAPHEMES_H
#define GONGZHU_IO_GRAPHEMES_H

#include <stddef.h>

/* The bytes of the first one in a UTF-8 text; 0 only if that is empty. */
size_t grapheme_size(const char *text);

#endif
