#include "record/record_writer.h"

#include "base/i18n.h"
#include "io/files.h"
#include "record/record_header.h"
#include "record/record_keys.h"
#include "record/record_parts.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct RecordWriter {
    FILE *out;
    int lock; /* held on an ordinary file */
    Record header;
    size_t game_count;
    char path[];
};

void record_write(FILE *out, const Record *record)
{
    for (size_t part = 0; part < record_part_count(record); part++)
        record_write_part(out, record, part);
}

static bool fail_to_write(const char *path, Error *error)
{
    return error_set(error, _("%s: cannot write it: %s"), path, strerror(errno));
}

/* Whether the file has games that people played or typed: a pad, or a record but our lists. */
static bool holds_played_games(const char *path)
{
    Error error;
    Line line;
    Fields fields;
    bool is_record = false;
    bool is_list = false;
    bool has_person = false;
    LineReader *lines = lines_open(path, MAX_DATA_FILE_BYTES, &error);
    for (int seen = 0; lines != NULL && seen <= MAX_TITLE_LINES &&
                       lines_next(lines, &line, &error) == LINE_READ;) {
        fields_split(&fields, line.text);
        seen += fields.count > 0;
        const RecordKey key = record_key_of(&fields);
        is_list |= key == KEY_GAMES && fields_match(&fields, 1, "independent");
        has_person |= key == KEY_SEAT && fields_match(&fields, 2, "human");
        is_record |= (fields_match(&fields, 0, "gongzhu") &&
                      (fields_match(&fields, 1, "record") || fields_match(&fields, 1, "pad"))) ||
                     (fields.card_count >= SEAT_COUNT && unchecked_looks_like_trick(&fields));
        if (fields.card_count >= SEAT_COUNT && is_record)
            break;
    }
    lines_close(lines);
    return is_record && (!is_list || has_person);
}

/* Devices and pipes are not locked: many runs may share /dev/null. */
static bool open_file(RecordWriter *writer, Error *error)
{
    const char *path = writer->path;
    struct stat status;
    if (stat(path, &status) == 0 && file_is_read_only(&status))
        return file_fail_read_only(path, error);
    writer->out = fopen(path, "ae");
    if (writer->out == NULL || fstat(fileno(writer->out), &status) != 0)
        return fail_to_write(path, error);
    if (!S_ISREG(status.st_mode))
        return true;
    writer->lock = file_lock(path, 0).descriptor;
    if (writer->lock == NO_FILE)
        return errno == EWOULDBLOCK
                   ? error_set(error, _("%s: this match is being played already"), path)
                   : fail_to_write(path, error);
    return !holds_played_games(path) ||
           error_set(error,
                     _("%s: it holds cards that gongzhu match did not write, so it is not "
                       "overwritten; name another file"),
                     path);
}

RecordWriter *record_writer_open(const char *path, const Rules *rules, uint64_t seed,
                                 const PlayerSpec players[MAX_SEATS], Error *error)
{
    RecordWriter *writer = calloc(1, sizeof *writer + strlen(path) + 1);
    if (writer == NULL) {
        error_no_memory(error);
        return NULL;
    }
    writer->out = stdout;
    writer->lock = NO_FILE;
    writer->header.match = (Match){.rules = *rules, .seed = seed, .independent = true};
    memcpy(writer->header.players, players, sizeof writer->header.players);
    memcpy(writer->path, path, strlen(path) + 1);
    if (strcmp(path, "-") == 0 || open_file(writer, error))
        return writer;
    record_writer_abandon(writer);
    return NULL;
}

static bool replace_contents(const RecordWriter *writer, Error *error)
{
    if (writer->lock != NO_FILE && ftruncate(writer->lock, 0) != 0)
        return fail_to_write(writer->path, error);
    header_write(writer->out, &writer->header);
    return true;
}

bool record_writer_add(RecordWriter *writer, const Game *game, Error *error)
{
    if (writer->game_count == MAX_RECORD_GAMES)
        return error_set(error, _("%s: a record holds at most %d games"), writer->path,
                         MAX_RECORD_GAMES);
    if (writer->game_count == 0 && !replace_contents(writer, error))
        return false;
    record_write_game(writer->out, ++writer->game_count, game, 0, (TurnSet){0});
    return !ferror(writer->out) || fail_to_write(writer->path, error);
}

static bool close_stream(RecordWriter *writer, Error *error)
{
    bool written = fflush(writer->out) == 0 && !ferror(writer->out);
    if (writer->out != stdout)
        written = fclose(writer->out) == 0 && written;
    writer->out = NULL;
    return written || fail_to_write(writer->path, error);
}

bool record_writer_close(RecordWriter *writer, Error *error)
{
    if (writer == NULL)
        return true;
    const bool written =
        (writer->game_count > 0 || replace_contents(writer, error)) && close_stream(writer, error);
    record_writer_abandon(writer);
    return written;
}

void record_writer_abandon(RecordWriter *writer)
{
    if (writer == NULL)
        return;
    if (writer->out != NULL && writer->out != stdout)
        fclose(writer->out);
    if (writer->lock != NO_FILE)
        close(writer->lock);
    free(writer);
}
