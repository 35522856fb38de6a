#include "record/saver.h"

#include "base/array.h"
#include "base/i18n.h"
#include "io/kept_file.h"
#include "record/comments.h"
#include "record/library.h"
#include "record/record_writer.h"

#include <string.h>

/* A game as it was when it was formatted, and where its text starts. */
typedef struct {
    GameLog log;
    long start;
} Formatted;

/* Only what has changed is formatted again, so that a play late in a long match costs about as much
 * as the first. */
struct Saver {
    KeptFile *file; /* NULL until a match in the library is first saved */
    Comments comments;
    FILE *stream; /* over `text`, and written again from any point */
    char *text;
    size_t size;
    char *header; /* without comments */
    Formatted *games;
    size_t game_count, capacity;
};

/* Frees the saver unless all is well, and gives what is left. */
static Saver *kept_if(bool is_well, Saver *saver)
{
    if (is_well)
        return saver;
    saver_free(saver);
    return NULL;
}

Saver *saver_new(const char *path, Error *error)
{
    Saver *saver = calloc(1, sizeof *saver);
    if (saver == NULL || (saver->stream = open_memstream(&saver->text, &saver->size)) == NULL)
        return kept_if(error_no_memory(error), saver);
    return kept_if(path == NULL || (saver->file = kept_file_create(path, error)) != NULL, saver);
}

static bool read_unfinished(Saver *saver, Record *record, const char *path, Error *error)
{
    Problems problems = {0};
    size_t size = 0;
    const char *text = kept_file_text(saver->file, &size);
    record_parse(record, &saver->comments, path, text, size, &problems);
    if (problems.errors > 0)
        *error = problems.first_error;
    else if (match_standing(&record->match).over)
        error_set(error, _("%s: this match is over"), path);
    else if (!record_is_unfinished(record))
        error_set(error, _("%s: this is not a match that can go on"), path);
    else if (comments_finish(&saver->comments, error))
        return true;
    record_free(record);
    return false;
}

Saver *saver_resume(const char *path, Record *record, Error *error)
{
    Saver *saver = saver_new(NULL, error);
    return kept_if(saver != NULL && (saver->file = kept_file_open(path, error)) != NULL &&
                       read_unfinished(saver, record, path, error),
                   saver);
}

/* The games' text depends on the rules, so a new header makes all of it stale. What is or was the
 * last game is never kept, since it may carry the comments at the end. Plays change only at the end
 * of a match, so before a game that is as it was, only aids can differ. */
static size_t first_stale_part(const Saver *saver, const Match *match, const char *header)
{
    if (saver->game_count == 0 || match->game_count == 0 || strcmp(saver->header, header) != 0)
        return 0;
    size_t end =
        (saver->game_count < match->game_count ? saver->game_count : match->game_count) - 1;
    while (end > 0 && memcmp((const char *)&saver->games[end - 1].log,
                             (const char *)&match->games[end - 1], sizeof(GameLog)) != 0)
        end--;
    size_t game = 0;
    while (game < end && saver->games[game].log.aids == match->games[game].aids)
        game++;
    return game + 1;
}

static bool note_game(Saver *saver, const GameLog *log)
{
    Formatted *games =
        array_make_room(saver->games, saver->game_count, &saver->capacity, sizeof *games);
    if (games == NULL)
        return false;
    saver->games = games;
    memcpy(&games[saver->game_count].log, log, sizeof *log);
    games[saver->game_count++].start = ftell(saver->stream);
    return true;
}

/* Tells how many bytes it left as they were. */
static bool update_text(Saver *saver, const Record *record, long *kept)
{
    const Match *match = &record->match;
    char *header = record_part_text(record, 0);
    if (header == NULL)
        return false;
    size_t part = first_stale_part(saver, match, header);
    free(saver->header);
    saver->header = header;
    saver->game_count = part > 0 ? part - 1 : 0;
    clearerr(saver->stream);
    *kept = part > 0 ? saver->games[part - 1].start : 0;
    if (fseek(saver->stream, *kept, SEEK_SET) != 0)
        return false;
    for (; part < record_part_count(record); part++) {
        const bool is_game = part > 0 && part <= match->game_count;
        if ((is_game && !note_game(saver, &match->games[part - 1])) ||
            !comments_write_part(&saver->comments, saver->stream, record, part))
            return false;
    }
    return fflush(saver->stream) == 0 && !ferror(saver->stream);
}

bool saver_save(Saver *saver, const Record *record, Error *error)
{
    if (saver->file == NULL)
        saver->file = kept_file_create_dated("", record->started, LIBRARY_SUFFIX, error);
    if (saver->file == NULL)
        return false;
    long kept = 0;
    if (update_text(saver, record, &kept))
        return kept_file_update(saver->file, saver->text, (size_t)ftell(saver->stream),
                                (size_t)kept, error);
    saver->game_count = 0;
    return error_no_memory(error);
}

bool saver_take_notice(Saver *saver, Error *notice)
{
    return saver->file != NULL && kept_file_take_notice(saver->file, notice);
}

const char *saver_path(const Saver *saver)
{
    return saver->file != NULL ? kept_file_path(saver->file) : "";
}

void saver_free(Saver *saver)
{
    if (saver == NULL)
        return;
    kept_file_close(saver->file);
    comments_free(&saver->comments);
    if (saver->stream != NULL)
        fclose(saver->stream);
    free(saver->text);
    free(saver->header);
    free(saver->games);
    free(saver);
}
