/* The one way text files are read: line by line as UTF-8, with any kind of line end. A
 * byte-order mark may say that a file is UTF-16; no encoding is guessed. */
#ifndef GONGZHU_IO_LINES_H
#define GONGZHU_IO_LINES_H

#include "base/error.h"

#include <stddef.h>
#include <stdio.h>
#include <sys/stat.h>

enum {
    MAX_LINE_BYTES = 16 * 1024,
    MAX_DATA_FILE_BYTES = 1024 * 1024 * 1024,
    MAX_TITLE_LINES = 1000, /* of other text above a file's data */
};

typedef struct {
    const char *text; /* without its line end; valid until the next line is read */
    long number;      /* from 1 */
    bool ended;       /* false for a last line that has no line end, and so may be cut off */
} Line;

typedef enum { LINE_READ, LINE_END, LINE_FAILED } LineStatus;

typedef struct LineReader LineReader;

/* "-" is standard input. Errors here and below start with the file's name. */
LineReader *lines_open(const char *path, size_t max_bytes, Error *error);

/* The same for a text in memory, which must outlive the reader. */
LineReader *lines_open_text(const char *name, const char *text, size_t size, Error *error);

/* Accepts NULL. */
void lines_close(LineReader *reader);

/* After LINE_FAILED, the next call gives LINE_END. */
LineStatus lines_next(LineReader *reader, Line *line, Error *error);

/* Instead of lines_next(): all the text, whose lines may be of any length, for the caller to free.
 * Gives NULL if it fails, as it does for a `reader` that is NULL. */
char *lines_read_all(LineReader *reader, size_t *size, Error *error);

/* For a line that makes no sense because it is in another encoding, such as GBK or Big5. Which one
 * cannot be told, so none is guessed. Returns false. */
bool lines_fail_not_utf8(Error *error);

/* What to call the file in messages. */
const char *lines_name(const LineReader *reader);

/* The file as it was when it was opened. */
const struct stat *lines_status(const LineReader *reader);

#endif
