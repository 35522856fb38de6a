#include "record/saver.h"

#include "base/i18n.h"
#include "io/kept_file.h"
#include "record/library.h"
#include "record/record_reader.h"
#include "record/record_text.h"

#include <stdlib.h>

struct Saver {
    KeptFile *file; /* NULL until a match in the library is first saved */
    Comments *comments;
    RecordText *text;
};

static Saver *allocate(Error *error)
{
    Saver *saver = calloc(1, sizeof *saver);
    if (saver != NULL) {
        saver->comments = comments_new();
        saver->text = record_text_new(saver->comments);
        if (saver->comments != NULL && saver->text != NULL)
            return saver;
    }
    saver_free(saver);
    error_no_memory(error);
    return NULL;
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

static bool read_unfinished(const Saver *saver, Record *record, const char *path, Error *error)
{
    Problems problems = {0};
    size_t size = 0;
    const char *text = kept_file_text(saver->file, &size);
    if (record_parse_with_comments(record, saver->comments, path, text, size, &problems) &&
        record_is_unfinished(record)) {
        if (comments_finish(saver->comments, error))
            return true;
        record_free(record);
        return false;
    }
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
    return kept_if(saver->file != NULL && read_unfinished(saver, record, path, error), saver);
}

bool saver_save(Saver *saver, const Record *record, Error *error)
{
    if (saver->file == NULL)
        saver->file = kept_file_create_dated("", record->started, LIBRARY_SUFFIX, error);
    if (saver->file == NULL)
        return false;
    size_t size = 0;
    const char *text = record_text_update(saver->text, record, &size);
    return text != NULL ? kept_file_save(saver->file, text, size, error) : error_no_memory(error);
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
    record_text_free(saver->text);
    comments_free(saver->comments);
    free(saver);
}
