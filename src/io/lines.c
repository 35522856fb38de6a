#include "io/lines.h"

#include "core/i18n.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_CHARACTER = 4,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_MASK = 0xFC00,
    KIB = 1024,
};

typedef enum { UTF8, UTF16_LITTLE, UTF16_BIG } Encoding;

struct LineReader {
    FILE *file;
    struct stat status;
    size_t max_bytes;
    size_t bytes_read;
    Encoding encoding;
    int start[2]; /* the bytes that told the encoding, to be read again */
    bool after_return;
    bool finished;
    long number;
    size_t length;
    char text[MAX_LINE_BYTES + LONGEST_CHARACTER + 1];
    char name[];
};

static bool fail_too_large(const LineReader *reader, Error *error)
{
    const size_t kib = reader->max_bytes / KIB;
    return error_set(error, _("%s: the file is larger than the limit of %zu %s"), reader->name,
                     kib < KIB ? kib : kib / KIB, kib < KIB ? "KiB" : "MiB");
}

static bool fail_to_read(const LineReader *reader, int cause, Error *error)
{
    return error_set(error, _("%s: cannot read it: %s"), reader->name, strerror(cause));
}

/* Without a byte-order mark, UTF-16 shows in the zero half of its first character. */
static void detect_encoding(LineReader *reader)
{
    const int first = reader->start[0] = getc(reader->file);
    const int second = reader->start[1] = first == EOF ? EOF : getc(reader->file);
    if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0))
        reader->encoding = UTF16_LITTLE;
    else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0))
        reader->encoding = UTF16_BIG;
}

static bool start_reading(LineReader *reader, Error *error)
{
    if (reader->file == NULL || fstat(fileno(reader->file), &reader->status) != 0)
        return fail_to_read(reader, errno, error);
    if (S_ISDIR(reader->status.st_mode))
        return fail_to_read(reader, EISDIR, error);
    if (S_ISREG(reader->status.st_mode) && reader->status.st_size > (off_t)reader->max_bytes)
        return fail_too_large(reader, error);
    detect_encoding(reader);
    return true;
}

LineReader *lines_open(const char *path, size_t max_bytes, Error *error)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "<stdin>" : path;
    LineReader *reader = calloc(1, sizeof *reader + strlen(name) + 1);
    if (reader == NULL) {
        error_no_memory(error);
        return NULL;
    }
    memcpy(reader->name, name, strlen(name) + 1);
    reader->max_bytes = max_bytes;
    reader->file = is_stdin ? stdin : fopen(path, "re");
    if (start_reading(reader, error))
        return reader;
    lines_close(reader);
    return NULL;
}

void lines_close(LineReader *reader)
{
    if (reader != NULL && reader->file != NULL && reader->file != stdin)
        fclose(reader->file);
    free(reader);
}

const char *lines_name(const LineReader *reader)
{
    return reader->name;
}

const struct stat *lines_status(const LineReader *reader)
{
    return &reader->status;
}

static int next_byte(LineReader *reader)
{
    const size_t at = reader->bytes_read;
    const int byte = at < 2 ? reader->start[at] : getc_unlocked(reader->file);
    reader->bytes_read += byte != EOF;
    return byte;
}

static int next_utf16_unit(LineReader *reader)
{
    const int first = next_byte(reader);
    const int second = next_byte(reader);
    if (first < 0 || second < 0)
        return EOF;
    return reader->encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* A byte of UTF-8, a whole character of UTF-16, or EOF. Broken UTF-16 gives 0, which is no text. */
static int next_code(LineReader *reader)
{
    if (reader->encoding == UTF8)
        return next_byte(reader);
    const int unit = next_utf16_unit(reader);
    if ((unit & SURROGATE_MASK) != HIGH_SURROGATE)
        return (unit & SURROGATE_MASK) == LOW_SURROGATE ? 0 : unit;
    const int low = next_utf16_unit(reader);
    if ((low & SURROGATE_MASK) != LOW_SURROGATE)
        return 0;
    return 0x10000 + ((unit - HIGH_SURROGATE) << 10) + (low - LOW_SURROGATE);
}

static void append(LineReader *reader, int code)
{
    static const int lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    const int more =
        reader->encoding == UTF8 ? 0 : (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    reader->text[reader->length++] = (char)(lead_bits[more] | code >> 6 * more);
    for (int i = more - 1; i >= 0; i--)
        reader->text[reader->length++] = (char)(0x80 | (code >> 6 * i & 0x3F));
}

/* Returns what stopped the line: a line end, EOF, 0, or anything else if it is too long. */
static int gather_line(LineReader *reader)
{
    reader->length = 0;
    int code = next_code(reader);
    if (reader->after_return && code == '\n')
        code = next_code(reader);
    while (code > 0 && code != '\n' && code != '\r' && reader->length < MAX_LINE_BYTES) {
        append(reader, code);
        code = next_code(reader);
    }
    reader->after_return = code == '\r';
    reader->text[reader->length] = '\0';
    return code;
}

static bool check_line(const LineReader *reader, int stop, Error *error)
{
    if (stop == EOF && ferror(reader->file))
        return fail_to_read(reader, errno, error);
    if (reader->bytes_read > reader->max_bytes)
        return fail_too_large(reader, error);
    if (stop == 0)
        return error_set(error, _("%s:%ld: expected text in UTF-8 or UTF-16, but this is binary"),
                         reader->name, reader->number);
    if (stop != EOF && stop != '\n' && stop != '\r')
        return error_set(error, _("%s:%ld: the line is longer than the limit of %d bytes"),
                         reader->name, reader->number, MAX_LINE_BYTES);
    return true;
}

LineStatus lines_next(LineReader *reader, Line *line, Error *error)
{
    static const char mark[] = "\uFEFF";
    if (reader->finished)
        return LINE_END;
    const int stop = gather_line(reader);
    reader->number++;
    const bool sound = check_line(reader, stop, error);
    reader->finished = !sound || stop == EOF;
    if (!sound)
        return LINE_FAILED;
    if (stop == EOF && reader->length == 0)
        return LINE_END;
    *line = (Line){reader->text, reader->number, stop != EOF};
    /* Files that were joined end to end have marks on later lines too. */
    while (strncmp(line->text, mark, sizeof mark - 1) == 0)
        line->text += sizeof mark - 1;
    return LINE_READ;
}
