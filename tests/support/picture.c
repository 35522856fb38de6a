#include "support/picture.h"

#include <limits.h>
#include <locale.h>

enum { PICTURE_SIZE = 1 << 17 };

static char picture[PICTURE_SIZE];

void use_utf8(void)
{
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL)
        setlocale(LC_CTYPE, "en_US.UTF-8");
}

static size_t add_glyphs(size_t length, const Glyph glyphs[], int count)
{
    mbstate_t state = {0};
    while (count > 0 && glyphs[count - 1].character == L' ')
        count--;
    for (int i = 0; i < count && length + MB_LEN_MAX + 2 < PICTURE_SIZE; i++)
        if (glyphs[i].character != 0)
            length += wcrtomb(picture + length, glyphs[i].character, &state);
    picture[length] = '\0';
    return length;
}

const char *canvas_picture(const Canvas *canvas)
{
    static const Glyph NEWLINE = {.character = L'\n'};
    size_t length = 0;
    for (int y = 0; y < canvas->height; y++) {
        length = add_glyphs(length, canvas_cell(canvas, 0, y), canvas->width);
        length = add_glyphs(length, &NEWLINE, 1);
    }
    return picture;
}
