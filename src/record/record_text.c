#include "record/record_text.h"

#include "record/record_parts.h"

#include <stdlib.h>
#include <string.h>

/* A stream over memory that is written again from any point. */
typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
} Buffer;

/* A game as it was when it was formatted, and where its text ends. */
typedef struct {
    GameLog log;
    long end;
} Formatted;

struct RecordText {
    const Comments *comments;
    Buffer whole, part;
    char *header; /* without comments */
    long header_end;
    Formatted *games;
    size_t game_count, capacity;
};

static bool buffer_open(Buffer *buffer)
{
    buffer->stream = open_memstream(&buffer->bytes, &buffer->size);
    return buffer->stream != NULL;
}

static void buffer_close(Buffer *buffer)
{
    if (buffer->stream != NULL)
        fclose(buffer->stream);
    free(buffer->bytes);
}

RecordText *record_text_new(const Comments *comments)
{
    RecordText *text = calloc(1, sizeof *text);
    if (text == NULL || !buffer_open(&text->whole) || !buffer_open(&text->part)) {
        record_text_free(text);
        return NULL;
    }
    text->comments = comments;
    return text;
}

void record_text_free(RecordText *text)
{
    if (text == NULL)
        return;
    buffer_close(&text->whole);
    buffer_close(&text->part);
    free(text->header);
    free(text->games);
    free(text);
}

/* Leaves the part in text->part.bytes. */
static bool format_part(RecordText *text, const Record *record, size_t part)
{
    FILE *out = text->part.stream;
    clearerr(out);
    if (fseek(out, 0, SEEK_SET) != 0)
        return false;
    record_write_part(out, record, part);
    putc('\0', out);
    return fflush(out) == 0 && !ferror(out);
}

static bool append_part(RecordText *text, const Record *record, size_t part)
{
    if (!format_part(text, record, part))
        return false;
    comments_write_part(text->comments, text->whole.stream, text->part.bytes, part,
                        part + 1 == record_part_count(record));
    return true;
}

static bool reserve(RecordText *text, size_t count)
{
    if (count <= text->capacity)
        return true;
    Formatted *games = realloc(text->games, 2 * count * sizeof *games);
    if (games == NULL)
        return false;
    text->games = games;
    text->capacity = 2 * count;
    return true;
}

/* The games' text depends on the rules, so a new header makes all of it stale. */
static bool update_header(RecordText *text, const Record *record)
{
    if (!format_part(text, record, 0))
        return false;
    if (text->game_count > 0 && strcmp(text->header, text->part.bytes) == 0)
        return true;
    text->game_count = 0;
    free(text->header);
    text->header = strdup(text->part.bytes);
    if (text->header == NULL || fseek(text->whole.stream, 0, SEEK_SET) != 0 ||
        !append_part(text, record, 0))
        return false;
    text->header_end = ftell(text->whole.stream);
    return true;
}

/* What is or was the last game is never kept, since it may carry the comments at the end. Padding
 * that differs only costs time. */
static size_t count_unchanged(const RecordText *text, const Match *match)
{
    size_t count = 0;
    while (count + 1 < text->game_count && count + 1 < match->game_count &&
           memcmp((const char *)&text->games[count].log, (const char *)&match->games[count],
                  sizeof(GameLog)) == 0)
        count++;
    return count;
}

static bool update_games(RecordText *text, const Record *record)
{
    const Match *match = &record->match;
    const size_t kept = count_unchanged(text, match);
    FILE *out = text->whole.stream;
    if (!reserve(text, match->game_count) ||
        fseek(out, kept > 0 ? text->games[kept - 1].end : text->header_end, SEEK_SET) != 0)
        return false;
    for (size_t game = kept; game + 1 < record_part_count(record); game++) {
        if (!append_part(text, record, game + 1))
            return false;
        if (game < match->game_count) {
            memcpy(&text->games[game].log, &match->games[game], sizeof(GameLog));
            text->games[game].end = ftell(out);
        }
    }
    text->game_count = match->game_count;
    return true;
}

const char *record_text_update(RecordText *text, const Record *record, size_t *size)
{
    FILE *out = text->whole.stream;
    clearerr(out);
    if (!update_header(text, record) || !update_games(text, record) || fflush(out) != 0 ||
        ferror(out)) {
        text->game_count = 0;
        return NULL;
    }
    *size = (size_t)ftell(out);
    return text->whole.bytes;
}
