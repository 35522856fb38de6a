/* Reads this program's own kind of record. It is given the lines after the first, one by one. */
#ifndef GONGZHU_RECORD_NATIVE_READER_H
#define GONGZHU_RECORD_NATIVE_READER_H

#include "record/record_header.h"

/* Starts zeroed. */
typedef struct {
    HeaderReader header;
    UncheckedGame game; /* its line is 0 outside a game */
    bool past_header;
} NativeReader;

void native_read_line(NativeReader *reader, GameImport *import, const Fields *fields,
                      const Line *line);
void native_finish(NativeReader *reader, GameImport *import);

#endif
