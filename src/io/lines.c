#include "io/lines.h"

#include "base/i18n.h"
#include "io/files.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 4096, KIB = 1024 };

struct LineReader {
    FILE *file;
    struct stat status;
    size_t max_bytes;
    size_t bytes_read;
    iconv_t from_utf16; /* NULL for UTF-8 */
    char raw[CHUNK_BYTES];
    size_t raw_size;
    char decoded[2 * CHUNK_BYTES];
    const char *next, *end; /* what is left of the chunk, as UTF-8 */
    bool after_return;
    bool finished;
    long number;
    size_t length;
    char text[MAX_LINE_BYTES + 1];
    char name[];
};

static bool fail_too_large(const LineReader *reader, Error *error)
{
    const size_t kib = reader->max_bytes / KIB;
    return error_set(error, _("%s: the file is larger than the limit of %zu %s"), reader->name,
                     kib < KIB ? kib : kib / KIB, kib < KIB ? "KiB" : "MiB");
}

static const char *utf16_name(const char *start)
{
    if (memcmp(start, "\xFF\xFE", 2) == 0)
        return "UTF-16LE";
    return memcmp(start, "\xFE\xFF", 2) == 0 ? "UTF-16BE" : NULL;
}

static void read_chunk(LineReader *reader)
{
    const size_t size =
        fread(reader->raw + reader->raw_size, 1, CHUNK_BYTES - reader->raw_size, reader->file);
    reader->raw_size += size;
    reader->bytes_read += size;
}

static bool start_reading(LineReader *reader, Error *error)
{
    const int descriptor = fileno(reader->file); /* a text in memory has none */
    if (descriptor >= 0 && fstat(descriptor, &reader->status) != 0)
        return file_fail_to_read(reader->name, error);
    if (S_ISREG(reader->status.st_mode) && reader->status.st_size > (off_t)reader->max_bytes)
        return fail_too_large(reader, error);
    read_chunk(reader);
    if (ferror(reader->file))
        return file_fail_to_read(reader->name, error);
    const char *utf16 = utf16_name(reader->raw);
    if (utf16 == NULL)
        return true;
    iconv_t decoder = iconv_open("UTF-8", utf16);
    if ((intptr_t)decoder == -1)
        return file_fail_to_read(reader->name, error);
    reader->from_utf16 = decoder;
    return true;
}

/* Takes over `file`, which is NULL if it could not be opened. */
static LineReader *open_stream(const char *name, FILE *file, size_t max_bytes, Error *error)
{
    LineReader *reader = file != NULL ? calloc(1, sizeof *reader + strlen(name) + 1) : NULL;
    if (reader == NULL) {
        file_fail_to_read(name, error);
        if (file != NULL && file != stdin)
            fclose(file);
        return NULL;
    }
    memcpy(reader->name, name, strlen(name) + 1);
    reader->max_bytes = max_bytes;
    reader->file = file;
    if (start_reading(reader, error))
        return reader;
    lines_close(reader);
    return NULL;
}

LineReader *lines_open(const char *path, size_t max_bytes, Error *error)
{
    return strcmp(path, "-") == 0 ? open_stream("<stdin>", stdin, max_bytes, error)
                                  : open_stream(path, fopen(path, "re"), max_bytes, error);
}

LineReader *lines_open_text(const char *name, const char *text, size_t size, Error *error)
{
    /* fmemopen() wants a pointer that is not const even to read, and may refuse a size of 0. */
    const union {
        const char *text;
        void *buffer;
    } source = {size > 0 ? text : "\n"};
    return open_stream(name, fmemopen(source.buffer, size > 0 ? size : 1, "r"), SIZE_MAX, error);
}

void lines_close(LineReader *reader)
{
    if (reader != NULL && reader->file != stdin)
        fclose(reader->file);
    if (reader != NULL && reader->from_utf16 != NULL)
        iconv_close(reader->from_utf16);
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

/* Half a character waits for the next chunk. Broken UTF-16 gives a 0, which is no text. */
static void decode_chunk(LineReader *reader)
{
    char *in = reader->raw;
    char *out = reader->decoded;
    size_t room = sizeof reader->decoded;
    if (reader->from_utf16 == NULL) {
        out = (char *)memcpy(out, in, reader->raw_size) + reader->raw_size;
        reader->raw_size = 0;
    } else if (iconv(reader->from_utf16, &in, &reader->raw_size, &out, &room) == (size_t)-1 &&
               errno == EILSEQ) {
        *out++ = '\0';
    }
    memmove(reader->raw, in, reader->raw_size);
    reader->next = reader->decoded;
    reader->end = out;
}

static inline int next_byte(LineReader *reader)
{
    if (reader->next == reader->end) {
        read_chunk(reader);
        decode_chunk(reader);
    }
    return reader->next == reader->end ? EOF : (unsigned char)*reader->next++;
}

/* Returns what stopped the line: a line end, EOF, 0, or anything else if it is too long. */
static int gather_line(LineReader *reader)
{
    size_t length = 0;
    int byte = next_byte(reader);
    if (reader->after_return && byte == '\n')
        byte = next_byte(reader);
    while (byte > 0 && byte != '\n' && byte != '\r' && length < MAX_LINE_BYTES) {
        reader->text[length++] = (char)byte;
        byte = next_byte(reader);
    }
    reader->after_return = byte == '\r';
    reader->text[length] = '\0';
    reader->length = length;
    return byte;
}

static bool check_line(const LineReader *reader, int stop, Error *error)
{
    if (stop == EOF && ferror(reader->file))
        return file_fail_to_read(reader->name, error);
    if (reader->bytes_read > reader->max_bytes)
        return fail_too_large(reader, error);
    if (stop == 0)
        return error_set(error,
                         _("%s:%ld: this is binary, or UTF-16 without a byte-order mark; save the "
                           "file as UTF-8"),
                         reader->name, reader->number);
    if (stop != EOF && stop != '\n' && stop != '\r')
        return error_set(error, _("%s:%ld: the line is longer than the limit of %d bytes"),
                         reader->name, reader->number, MAX_LINE_BYTES);
    return true;
}

/* Files that were joined end to end have marks on later lines too. */
static const char *after_marks(const char *text)
{
    static const char mark[] = "\uFEFF";
    while (strncmp(text, mark, sizeof mark - 1) == 0)
        text += sizeof mark - 1;
    return text;
}

LineStatus lines_next(LineReader *reader, Line *line, Error *error)
{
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
    *line = (Line){after_marks(reader->text), reader->number, stop != EOF};
    return LINE_READ;
}

static bool copy_lines(LineReader *reader, FILE *out, Error *error)
{
    bool goes_on = false;
    for (int stop = 0; stop != EOF;) {
        reader->number += !goes_on;
        stop = gather_line(reader);
        goes_on = stop > 0 && stop != '\n' && stop != '\r';
        if (!check_line(reader, goes_on ? '\n' : stop, error))
            return false;
        fprintf(out, "%s%c", after_marks(reader->text), goes_on ? stop : '\n');
    }
    return true;
}

char *lines_read_all(LineReader *reader, size_t *size, Error *error)
{
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    const bool is_read = reader != NULL && (out == NULL || copy_lines(reader, out, error));
    text = file_close_text(out, &text);
    if (is_read && (text != NULL || error_no_memory(error)))
        return text;
    free(text);
    return NULL;
}

bool lines_fail_not_utf8(Error *error)
{
    return error_set(error, _("this line is not UTF-8; save the file as UTF-8"));
}
