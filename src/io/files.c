#include "io/files.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { FILE_MODE = 0666, FOLDER_MODE = 0700, ANY_WRITER = 0222 };
enum { LOCK_PAUSE_NS = 1000000, LOCK_ATTEMPTS = 20, PATIENT_LOCK_ATTEMPTS = 5000 };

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

static const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

bool file_sync(int descriptor)
{
#ifdef F_FULLFSYNC
    /* macOS's fsync() stops at the drive's cache. Some of its file systems have nothing better. */
    if (fcntl(descriptor, F_FULLFSYNC) == 0)
        return true;
    if (errno != ENOTSUP && errno != ENOTTY && errno != EINVAL)
        return false;
#endif
    return fsync(descriptor) == 0;
}

/* A folder that may not be read cannot be synced, nor can any on some file systems. */
bool file_sync_name(const char *path)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", (int)(base_name(path) - path), path);
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return errno == EACCES;
    const bool synced = file_sync(descriptor) || errno == EINVAL;
    close(descriptor);
    return synced;
}

bool file_make_folders(const char *path)
{
    char folder[PATH_MAX];
    for (const char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (access(folder, F_OK) != 0 &&
            ((mkdir(folder, FOLDER_MODE) != 0 && errno != EEXIST) || !file_sync_name(folder)))
            return false;
    }
    return true;
}

struct timespec file_modified(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

bool file_is_read_only(const struct stat *status)
{
    return (status->st_mode & ANY_WRITER) == 0;
}

/* Returns 0 or the errno. A lock on a file that has just been replaced guards nothing. */
static int try_lock(int descriptor, int kind, const char *path)
{
    struct stat opened;
    struct stat named;
    if (flock(descriptor, kind | LOCK_NB) != 0)
        return errno;
    const bool is_still_there = fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
                                opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
    return is_still_there ? 0 : EWOULDBLOCK;
}

static LockedFile lock_within(const char *path, int flags, int attempts)
{
    for (flags |= O_RDWR | O_CLOEXEC | O_NONBLOCK | O_NOCTTY; attempts-- > 0; flags &= ~O_EXCL) {
        const int descriptor = open(path, flags, FILE_MODE);
        if (descriptor < 0)
            return (LockedFile){NO_FILE, 0};
        const int outcome = try_lock(descriptor, LOCK_EX, path);
        if (outcome != EWOULDBLOCK && outcome != EINTR)
            return (LockedFile){descriptor, outcome};
        close(descriptor);
        nanosleep(&(const struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    errno = EWOULDBLOCK;
    return (LockedFile){NO_FILE, 0};
}

/* It tries again because file_is_locked() holds a lock for a moment. */
LockedFile file_lock(const char *path, int flags)
{
    return lock_within(path, flags, LOCK_ATTEMPTS);
}

bool file_is_locked(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    const bool locked = try_lock(descriptor, LOCK_SH, path) == EWOULDBLOCK;
    close(descriptor);
    return locked;
}

bool file_write_bytes(int descriptor, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(descriptor, (const char *)bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

char *file_close_text(FILE *out, char **text)
{
    const bool is_whole = out != NULL && !ferror(out);
    if (out != NULL && fclose(out) == 0 && is_whole)
        return *text;
    free(*text);
    return NULL;
}

/* Always the same name, so that crashes cannot pile them up. */
static bool staged_path(char out[PATH_MAX], const char *path)
{
    const char *name = base_name(path);
    if (snprintf(out, PATH_MAX, "%.*s.%s.saving", (int)(name - path), path, name) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

static void copy_permissions(int descriptor, const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(descriptor, old.st_mode & FILE_MODE);
}

LockedFile file_stage(const char *path, const void *bytes, size_t size)
{
    char staged[PATH_MAX];
    if (!staged_path(staged, path))
        return (LockedFile){NO_FILE, 0};
    unlink(staged);
    const LockedFile file = file_lock(staged, O_CREAT | O_EXCL);
    if (file.descriptor == NO_FILE)
        return file;
    copy_permissions(file.descriptor, path);
    if (file_write_bytes(file.descriptor, bytes, size) && file_sync(file.descriptor))
        return file;
    file_unstage(path);
    close(file.descriptor);
    return (LockedFile){NO_FILE, 0};
}

bool file_commit(const char *path)
{
    char staged[PATH_MAX];
    if (staged_path(staged, path) && rename(staged, path) == 0)
        return file_sync_name(path);
    file_unstage(path);
    return false;
}

void file_unstage(const char *path)
{
    char staged[PATH_MAX];
    const int cause = errno;
    if (staged_path(staged, path))
        unlink(staged);
    errno = cause;
}

static bool replace(const char *path, const void *bytes, size_t size)
{
    const LockedFile file = file_stage(path, bytes, size);
    if (file.descriptor == NO_FILE)
        return false;
    const bool replaced = file_commit(path);
    close(file.descriptor);
    return replaced;
}

bool file_save(const char *path, const void *bytes, size_t size, Error *error)
{
    return replace(path, bytes, size) || file_fail_to_write(path, error);
}

static bool write_revision(const char *path, FileRevision revise, const void *subject, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL)
        return error_no_memory(error);
    const bool revised = revise(out, subject, error);
    const bool written = (fclose(out) == 0 || error_no_memory(error)) && revised &&
                         (replace(path, text, size) || file_fail_to_save(path, error));
    free(text);
    return written;
}

bool file_revise(const char *path, FileRevision revise, const void *subject, Error *error)
{
    char real[PATH_MAX];
    struct stat status;
    if (stat(path, &status) == 0 && file_is_read_only(&status))
        return file_fail_read_only(path, error);
    if (!file_make_folders(path))
        return file_fail_to_save(path, error);
    const LockedFile old = lock_within(path, O_CREAT, PATIENT_LOCK_ATTEMPTS);
    if (old.descriptor == NO_FILE)
        return file_fail_to_save(path, error);
    const bool revised = (realpath(path, real) != NULL || file_fail_to_save(path, error)) &&
                         write_revision(real, revise, subject, error);
    close(old.descriptor);
    return revised;
}

bool file_remove(const char *path)
{
    file_unstage(path);
    return unlink(path) == 0;
}

bool file_fail_to_read(const char *path, Error *error)
{
    return error_set(error, _("%s: cannot read it: %s"), path, strerror(errno));
}

bool file_fail_to_write(const char *path, Error *error)
{
    return error_set(error, _("%s: cannot write it: %s"), path, strerror(errno));
}

bool file_fail_in_use(const char *path, Error *error)
{
    return error_set(error, _("%s: this match is being played already"), path);
}

/* The cause comes first, since a line of the screen may not hold the whole path. */
bool file_fail_to_save(const char *path, Error *error)
{
    return error_set(error, _("%s, saving %s"), strerror(errno), path);
}

bool file_fail_read_only(const char *path, Error *error)
{
    return error_set(error, _("%s: the file is read-only, so it is left as it is"), path);
}
