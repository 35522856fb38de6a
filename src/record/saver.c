#include "record/saver.h"

#include "core/i18n.h"
#include "io/files.h"
#include "record/library.h"
#include "record/record_writer.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_MATCHES_A_SECOND = 1000, FILE_NAME_SIZE = 64 };

struct Saver {
    int lock;
    bool is_device; /* such as /dev/null, which must be written to and never replaced */
    bool is_empty;  /* the file only reserves the name */
    char path[PATH_MAX];
};

static Saver *allocate(Error *error)
{
    Saver *saver = calloc(1, sizeof *saver);
    if (saver != NULL)
        saver->lock = NO_LOCK;
    else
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

static bool fail_to_save(const char *path, Error *error)
{
    /* The cause comes first, since a line of the screen may not hold the whole path. */
    return error_set(error, _("%s, saving %s"), strerror(errno), path);
}

static bool lock_file(Saver *saver, const char *path, int flags, struct stat *status, Error *error)
{
    saver->lock = file_lock(path, flags);
    if (saver->lock == NO_LOCK && errno == EWOULDBLOCK)
        return error_set(error, _("%s: this match is being played already"), path);
    /* The real path, so that a save goes through a symbolic link instead of replacing it. */
    if (saver->lock == NO_LOCK || fstat(saver->lock, status) != 0 ||
        realpath(path, saver->path) == NULL)
        return error_set(error, "%s: %s", path, strerror(errno));
    saver->is_device = S_ISCHR(status->st_mode) && !isatty(saver->lock);
    return saver->is_device || S_ISREG(status->st_mode) ||
           error_set(error, _("%s: a match can be saved only in an ordinary file"), path);
}

static bool claim_path(Saver *saver, const char *path, Error *error)
{
    struct stat status = {0};
    if (strcmp(path, "-") == 0)
        return error_set(error, _("%s: a match can be saved only in an ordinary file"), path);
    if (!lock_file(saver, path, O_WRONLY | O_CREAT, &status, error))
        return false;
    saver->is_empty = !saver->is_device && status.st_size == 0;
    return saver->is_device || saver->is_empty ||
           error_set(error, _("%s: the file exists; name another, or go on with --resume"), path);
}

Saver *saver_new(const char *path, Error *error)
{
    Saver *saver = allocate(error);
    return kept_if(saver != NULL && (path == NULL || claim_path(saver, path, error)), saver);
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
    struct stat status;
    Saver *saver = allocate(error);
    return kept_if(saver != NULL && lock_file(saver, path, O_RDONLY, &status, error) &&
                       read_unfinished(record, path, error),
                   saver);
}

static void library_name(char out[FILE_NAME_SIZE], time_t started, int attempt)
{
    struct tm time = {0};
    localtime_r(&started, &time);
    size_t length = strftime(out, FILE_NAME_SIZE, "%Y-%m-%d-%H%M%S", &time);
    if (attempt > 1)
        length += (size_t)snprintf(out + length, FILE_NAME_SIZE - length, "-%d", attempt);
    snprintf(out + length, FILE_NAME_SIZE - length, "%s", LIBRARY_SUFFIX);
}

static bool claim_library_name(Saver *saver, time_t started, Error *error)
{
    char name[FILE_NAME_SIZE];
    char path[PATH_MAX];
    for (int attempt = 1; saver->lock == NO_LOCK; attempt++) {
        library_name(name, started, attempt);
        if (!file_path(path, FOLDER_DATA, name, error))
            return false;
        if (file_make_folders(path))
            saver->lock = file_lock(path, O_WRONLY | O_CREAT | O_EXCL);
        if (saver->lock == NO_LOCK && (errno != EEXIST || attempt == MAX_MATCHES_A_SECOND))
            return fail_to_save(path, error);
    }
    memcpy(saver->path, path, strlen(path) + 1);
    saver->is_empty = true;
    return true;
}

static void write_record(FILE *out, const void *record)
{
    record_write(out, record);
}

bool saver_save(Saver *saver, const Record *record, Error *error)
{
    if (saver->is_device)
        return file_write(saver->lock, write_record, record) || fail_to_save(saver->path, error);
    if (saver->lock == NO_LOCK && !claim_library_name(saver, record->started, error))
        return false;
    const int lock =
        file_make_folders(saver->path) ? file_replace(saver->path, write_record, record) : NO_LOCK;
    if (lock == NO_LOCK)
        return fail_to_save(saver->path, error);
    close(saver->lock);
    saver->lock = lock;
    saver->is_empty = false;
    return true;
}

const char *saver_path(const Saver *saver)
{
    return saver->path;
}

void saver_free(Saver *saver)
{
    if (saver != NULL && saver->is_empty)
        file_remove(saver->path);
    if (saver != NULL && saver->lock != NO_LOCK)
        close(saver->lock);
    free(saver);
}
