#include "io/files.h"

#include "core/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { FILE_MODE = 0666, FOLDER_MODE = 0700, LOCK_ATTEMPTS = 20, LOCK_PAUSE_NS = 1000000 };

typedef struct {
    const char *variable;
    const char *under_home;
} FolderPlace;

static const FolderPlace PLACES[] = {
    [FOLDER_HOME] = {NULL, ""},
    [FOLDER_DATA] = {"XDG_DATA_HOME", "/.local/share/" PACKAGE},
    [FOLDER_STATE] = {"XDG_STATE_HOME", "/.local/state/" PACKAGE},
};

bool file_path(char out[PATH_MAX], Folder folder, const char *name, Error *error)
{
    const FolderPlace *place = &PLACES[folder];
    const char *base = place->variable != NULL ? getenv(place->variable) : NULL;
    const char *middle = "/" PACKAGE;
    if (base == NULL || base[0] != '/') { /* XDG says to ignore a relative path */
        base = getenv("HOME");
        middle = place->under_home;
    }
    if (base == NULL || base[0] == '\0')
        return error_set(error, _("HOME is not set"));
    return snprintf(out, PATH_MAX, "%s%s/%s", base, middle, name) < PATH_MAX ||
           error_set(error, "%.200s: %s", base, strerror(ENAMETOOLONG));
}

bool file_make_folders(const char *path)
{
    char folder[PATH_MAX];
    for (const char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 && mkdir(folder, FOLDER_MODE) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

/* A file system that has no locks must not keep a match from being saved. */
static bool try_lock(int descriptor, int kind)
{
    return flock(descriptor, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static bool is_still_at(int descriptor, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/* It tries again because file_is_locked() holds a lock for a moment, and because the file may be
 * replaced between its opening and its locking. */
int file_lock(const char *path, int flags)
{
    for (int attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
        const int descriptor = open(path, flags | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, FILE_MODE);
        if (descriptor < 0 || (try_lock(descriptor, LOCK_EX) && is_still_at(descriptor, path)))
            return descriptor;
        close(descriptor);
        flags &= ~O_EXCL;
        nanosleep(&(const struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    errno = EWOULDBLOCK;
    return -1;
}

bool file_is_locked(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    const bool locked = !try_lock(descriptor, LOCK_SH) || !is_still_at(descriptor, path);
    close(descriptor);
    return locked;
}

static bool write_all(int descriptor, const char *text, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(descriptor, text, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            text += written;
            size -= (size_t)written;
        }
    }
    return true;
}

bool file_write(int descriptor, FileContent content, const void *subject)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL)
        return false;
    content(out, subject);
    const bool whole = !ferror(out);
    const bool written = fclose(out) == 0 && whole && write_all(descriptor, text, size);
    free(text);
    return written;
}

/* Always the same name, so that crashes cannot pile them up. */
static bool temporary_path(char out[PATH_MAX], const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    errno = ENAMETOOLONG;
    return snprintf(out, PATH_MAX, "%.*s.%s.saving", (int)(name - path), path, name) < PATH_MAX;
}

static void copy_permissions(int descriptor, const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(descriptor, old.st_mode & FILE_MODE);
}

int file_replace(const char *path, FileContent content, const void *subject)
{
    char temporary[PATH_MAX];
    if (!temporary_path(temporary, path))
        return -1;
    unlink(temporary);
    const int descriptor = file_lock(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (descriptor < 0)
        return -1;
    copy_permissions(descriptor, path);
    if (file_write(descriptor, content, subject) && fdatasync(descriptor) == 0 &&
        rename(temporary, path) == 0)
        return descriptor;
    const int cause = errno;
    close(descriptor);
    unlink(temporary);
    errno = cause;
    return -1;
}

typedef struct {
    const void *bytes;
    size_t size;
} Block;

static void write_block(FILE *out, const void *subject)
{
    const Block *block = subject;
    fwrite(block->bytes, 1, block->size, out);
}

bool file_save(const char *path, const void *bytes, size_t size, Error *error)
{
    const int descriptor = file_replace(path, write_block, &(const Block){bytes, size});
    if (descriptor < 0)
        return error_set(error, _("%s: cannot write it: %s"), path, strerror(errno));
    close(descriptor);
    return true;
}

bool file_remove(const char *path)
{
    char temporary[PATH_MAX];
    if (temporary_path(temporary, path))
        unlink(temporary);
    return unlink(path) == 0;
}
