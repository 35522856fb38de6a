/* A pad as a text file that a person can read and mend. docs/formats.md describes it. */
#ifndef GONGZHU_PAD_FORMAT_H
#define GONGZHU_PAD_FORMAT_H

#include "pad/pad.h"

#include <stdio.h>

enum { PAD_VERSION = 2, MAX_PAD_FILE_BYTES = 4 * 1024 * 1024 };

void pad_write(FILE *out, const Pad *pad);

/* Takes the whole file or none of it: an error starts with "FILE:LINE: ", and leaves `pad` unfit to
 * use. "-" is standard input. */
bool pad_read(Pad *pad, const char *path, Error *error);

#endif
