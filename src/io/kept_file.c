#include "io/kept_file.h"

#include "base/array.h"
#include "base/i18n.h"
#include "io/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* The kernel may stop a killed program's write between two pages, but never within one. */
enum { PAGE_BYTES = 4096, MAX_NAMESAKES = 1000, DATE_SIZE = 32 };

struct KeptFile {
    int descriptor;
    struct stat stamp; /* of the file as we last left it */
    char *text;        /* and what it then held */
    size_t size, capacity;
    bool is_device;   /* which is written to and never replaced */
    bool is_reserved; /* it is empty, and only holds the name */
    bool is_unsound;  /* a write has failed, so the next save replaces everything */
    bool has_notice, told_of_lock;
    Error notice;
    char path[PATH_MAX];
};

static bool reserve(KeptFile *file, size_t size)
{
    if (size < file->capacity)
        return true;
    const size_t capacity = size + size / 2 + PAGE_BYTES;
    char *text = realloc(file->text, capacity);
    if (text == NULL)
        return false;
    file->text = text;
    file->capacity = capacity;
    return true;
}

/* Lets go of the file held so far, in favour of `locked`. */
static bool adopt(KeptFile *file, LockedFile locked)
{
    if (locked.descriptor == NO_FILE)
        return false;
    if (file->descriptor != NO_FILE)
        close(file->descriptor);
    file->descriptor = locked.descriptor;
    if (locked.lock_error != 0 && !file->told_of_lock) {
        error_set(&file->notice,
                  _("The file cannot be locked (%s), so open it only once at a time"),
                  strerror(locked.lock_error));
        file->has_notice = file->told_of_lock = true;
    }
    return fstat(file->descriptor, &file->stamp) == 0;
}

/* Makes `path` or, if that is taken, the first free one of "NAME-2.SUFFIX", "NAME-3.SUFFIX"... */
static bool create_namesake(KeptFile *file, const char *path)
{
    const char *dot = strrchr(path, '.');
    const char *suffix = dot != NULL && dot > strrchr(path, '/') + 1 ? dot : strchr(path, '\0');
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%s", path);
    for (int number = 2; file_make_folders(name); number++) {
        if (adopt(file, file_lock(name, O_CREAT | O_EXCL))) {
            memcpy(file->path, name, sizeof name);
            file->size = 0;
            file->is_reserved = true;
            return true;
        }
        if (errno != EEXIST || number > MAX_NAMESAKES)
            break;
        snprintf(name, sizeof name, "%.*s-%d%s", (int)(suffix - path), path, number, suffix);
    }
    return false;
}

static bool fail_not_ordinary(const char *path, Error *error)
{
    return error_set(error, _("%s: a match can be saved only in an ordinary file"), path);
}

static bool take_path(KeptFile *file, const char *path, int flags, Error *error)
{
    struct stat status;
    if (strcmp(path, "-") == 0)
        return fail_not_ordinary(path, error);
    if (stat(path, &status) == 0 && file_is_read_only(&status))
        return file_fail_read_only(path, error);
    /* The real path, so that a save goes through a symbolic link instead of replacing it. */
    if (!adopt(file, file_lock(path, flags)) || realpath(path, file->path) == NULL)
        return errno == EWOULDBLOCK ? file_fail_in_use(path, error)
                                    : error_set(error, "%s: %s", path, strerror(errno));
    file->is_device = S_ISCHR(file->stamp.st_mode) && !isatty(file->descriptor);
    return file->is_device || S_ISREG(file->stamp.st_mode) || fail_not_ordinary(path, error);
}

static KeptFile *new_file(Error *error)
{
    KeptFile *file = allocate(1, sizeof *file, error);
    if (file != NULL)
        file->descriptor = NO_FILE;
    return file;
}

static KeptFile *kept_if(bool wanted, KeptFile *file)
{
    if (wanted)
        return file;
    kept_file_close(file);
    return NULL;
}

static bool check_empty(KeptFile *file, const char *path, Error *error)
{
    file->is_reserved = !file->is_device && file->stamp.st_size == 0;
    return file->is_device || file->is_reserved ||
           error_set(error, _("%s: the file exists; name another, or go on with --resume"), path);
}

KeptFile *kept_file_create(const char *path, Error *error)
{
    KeptFile *file = new_file(error);
    return kept_if(file != NULL && take_path(file, path, O_CREAT, error) &&
                       check_empty(file, path, error),
                   file);
}

KeptFile *kept_file_create_dated(const char *prefix, time_t moment, const char *suffix,
                                 Error *error)
{
    char date[DATE_SIZE] = "";
    char name[NAME_MAX];
    char path[PATH_MAX];
    struct tm time = {0};
    localtime_r(&moment, &time);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", &time);
    snprintf(name, sizeof name, "%s%s%s", prefix, date, suffix);
    KeptFile *file = new_file(error);
    return kept_if(file != NULL && file_path(path, FOLDER_DATA, name, error) &&
                       (create_namesake(file, path) || file_fail_to_save(path, error)),
                   file);
}

static bool read_text(KeptFile *file, const char *path, Error *error)
{
    if (file->stamp.st_size > MAX_DATA_FILE_BYTES)
        return error_set(error, "%s: %s", path, strerror(EFBIG));
    file->size = (size_t)file->stamp.st_size;
    return (reserve(file, file->size) &&
            pread(file->descriptor, file->text, file->size, 0) == (ssize_t)file->size) ||
           file_fail_to_read(path, error);
}

KeptFile *kept_file_open(const char *path, Error *error)
{
    KeptFile *file = new_file(error);
    return kept_if(file != NULL && take_path(file, path, 0, error) && read_text(file, path, error),
                   file);
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_untouched(const KeptFile *file)
{
    struct stat now;
    if (stat(file->path, &now) != 0)
        return false;
    const struct timespec modified = file_modified(&now);
    const struct timespec stamped = file_modified(&file->stamp);
    return is_same_file(&now, &file->stamp) && now.st_size == (off_t)file->size &&
           now.st_mode == file->stamp.st_mode && modified.tv_sec == stamped.tv_sec &&
           modified.tv_nsec == stamped.tv_nsec;
}

static bool holds_our_text(const KeptFile *file)
{
    char page[PAGE_BYTES];
    size_t done = 0;
    ssize_t size = 0;
    while ((size = pread(file->descriptor, page, sizeof page, (off_t)done)) > 0) {
        if ((size_t)size > file->size - done || memcmp(page, file->text + done, (size_t)size) != 0)
            return false;
        done += (size_t)size;
    }
    return size == 0 && done == file->size;
}

/* An editor may have saved the same text again, as a new file that has to be locked anew. */
static bool is_still_ours(KeptFile *file)
{
    struct stat now;
    if (stat(file->path, &now) != 0 || !S_ISREG(now.st_mode) || file_is_read_only(&now))
        return false;
    if (is_same_file(&now, &file->stamp))
        file->stamp = now;
    else if (!adopt(file, file_lock(file->path, 0)))
        return false;
    return holds_our_text(file);
}

/* A file that is gone is made again; one that has changed is left to whoever changed it. */
static bool secure_place(KeptFile *file)
{
    char old[PATH_MAX];
    if (is_still_ours(file))
        return true;
    memcpy(old, file->path, sizeof old);
    file->is_reserved = false;
    file->is_unsound = true;
    if (!create_namesake(file, old))
        return false;
    if (strcmp(old, file->path) != 0) {
        error_set(&file->notice, _("The file was changed; both are kept. Now saving to %s"),
                  strrchr(file->path, '/') + 1);
        file->has_notice = true;
    }
    return true;
}

/* Where `text` takes over if it only adds to the file, whose last line it may extend; or -1. */
static off_t start_of_addition(const KeptFile *file, const char *text, size_t size, size_t same)
{
    if (file->is_unsound || (file->size == 0 && !file->is_reserved) || size == 0 ||
        size < file->size)
        return -1;
    const size_t start = file->size > 0 ? file->size - 1 : 0;
    const bool is_one_page = start / PAGE_BYTES == (size - 1) / PAGE_BYTES;
    if (!is_one_page || (same < start && memcmp(text + same, file->text + same, start - same) != 0))
        return -1;
    return (off_t)start;
}

static void note_text(KeptFile *file, const char *text, size_t size, size_t from)
{
    memcpy(file->text + from, text + from, size - from);
    file->size = size;
    file->is_reserved = false;
}

static bool write_at(const KeptFile *file, off_t start, const char *text, size_t size)
{
    return lseek(file->descriptor, start, SEEK_SET) == start &&
           file_write_bytes(file->descriptor, text + start, size - (size_t)start);
}

static bool extend(KeptFile *file, off_t start, const char *text, size_t size)
{
    if (write_at(file, start, text, size) && fstat(file->descriptor, &file->stamp) == 0 &&
        file_sync(file->descriptor) && (!file->is_reserved || file_sync_name(file->path))) {
        note_text(file, text, size, (size_t)start);
        return true;
    }
    const int cause = errno;
    if (ftruncate(file->descriptor, (off_t)file->size) == 0)
        write_at(file, start, file->text, file->size);
    errno = cause;
    return false;
}

/* Staging waits for the disk, so the file is looked at once more before it is replaced. */
static bool replace(KeptFile *file, const char *text, size_t size)
{
    LockedFile staged = {NO_FILE, 0};
    while (staged.descriptor == NO_FILE) {
        if (!secure_place(file))
            return false;
        staged = file_stage(file->path, text, size);
        if (staged.descriptor == NO_FILE)
            return false;
        if (!is_untouched(file)) {
            file_unstage(file->path);
            close(staged.descriptor);
            staged.descriptor = NO_FILE;
        }
    }
    const bool committed = file_commit(file->path);
    if (!committed && is_untouched(file)) {
        close(staged.descriptor);
        return false;
    }
    note_text(file, text, size, 0);
    return adopt(file, staged) && committed;
}

bool kept_file_update(KeptFile *file, const char *text, size_t size, size_t same, Error *error)
{
    if (file->is_device)
        return file_write_bytes(file->descriptor, text, size) ||
               file_fail_to_save(file->path, error);
    const off_t start = is_untouched(file) ? start_of_addition(file, text, size, same) : -1;
    const bool saved = reserve(file, size) &&
                       (start >= 0 ? extend(file, start, text, size) : replace(file, text, size));
    file->is_unsound = !saved;
    return saved || file_fail_to_save(file->path, error);
}

bool kept_file_save(KeptFile *file, const char *text, size_t size, Error *error)
{
    return kept_file_update(file, text, size, 0, error);
}

bool kept_file_write(KeptFile *file, FileContent content, const void *subject, Error *error)
{
    size_t size = 0;
    char *text = NULL;
    FILE *out = open_memstream(&text, &size);
    if (out != NULL)
        content(out, subject);
    text = file_close_text(out, &text);
    const bool saved =
        text != NULL ? kept_file_save(file, text, size, error) : error_no_memory(error);
    free(text);
    return saved;
}

bool kept_file_take_notice(KeptFile *file, Error *notice)
{
    const bool has_notice = file->has_notice;
    if (has_notice)
        *notice = file->notice;
    file->has_notice = false;
    return has_notice;
}

const char *kept_file_text(const KeptFile *file, size_t *size)
{
    *size = file->size;
    return file->text;
}

const char *kept_file_path(const KeptFile *file)
{
    return file->path;
}

void kept_file_close(KeptFile *file)
{
    if (file == NULL)
        return;
    if (file->is_reserved && is_untouched(file))
        file_remove(file->path);
    if (file->descriptor != NO_FILE)
        close(file->descriptor);
    free(file->text);
    free(file);
}
