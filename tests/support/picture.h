/* What was drawn or said, as a plain string. Each result lasts until the next call. */
#ifndef GONGZHU_TESTS_PICTURE_H
#define GONGZHU_TESTS_PICTURE_H

#include "tui/term/canvas.h"

/* Sets the locale that the others need. */
void use_utf8(void);

/* A line for each row, without the spaces at its end. */
const char *canvas_picture(const Canvas *canvas);

#endif
