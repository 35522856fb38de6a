#include "record/saver.h"

#include "core/i18n.h"
#include "io/kept_file.h"
#include "record/library.h"
#include "record/record_writer.h"

#include <stdlib.h>

struct Saver {
    KeptFile *file; /* NULL until a match in the library is first saved */
};

static Saver *allocate(Error *error)
{
    Saver *saver = calloc(1, sizeof *saver);
    if (saver == NULL)
        error_no_memory(error);
    return saver;
}

static Saver *kept_if(bool wanted, Saver *saver)
{
    if (wanted)
        return saver;
    saver_free(saver);
    return NULL;
}

Saver *saver_new(const char *path, Error *error)
{
    Saver *saver = allocate(error);
    if (saver == NULL || path == NULL)
        return saver;
    saver->file = kept_file_create(path, error);
    return kept_if(saver->file != NULL, saver);
}

static bool read_unfinished(Record *record, const char *path, Error *error)
{
    Problems problems = {0};
    const bool usable = record_read(record, path, NULL, &problems);
    if (usable && record_is_unfinished(record))
        return true;
    if (problems.errors > 0)
        *error = problems.first_error;
    else if (match_standing(&record->match).over)
        error_set(error, _("%s: this match is over"), path);
    else
        error_set(error, _("%s: this is not a match that can go on"), path);
    record_free(record);
    return false;
}

Saver *saver_resume(const char *path, Record *record, Error *error)
{
    Saver *saver = allocate(error);
    if (saver == NULL)
        return NULL;
    saver->file = kept_file_open(path, error);
    return kept_if(saver->file != NULL && read_unfinished(record, path, error), saver);
}

bool saver_save(Saver *saver, const Record *record, Error *error)
{
    if (saver->file == NULL)
        saver->file = kept_file_create_dated("", record->started, LIBRARY_SUFFIX, error);
    if (saver->file == NULL)
        return false;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL)
        return error_no_memory(error);
    record_write(out, record);
    const bool saved = (fclose(out) == 0 || error_no_memory(error)) &&
                       kept_file_save(saver->file, text, size, error);
    free(text);
    return saved;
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
    free(saver);
}
