/* Where the user's files are, and how one is locked and replaced safely. Functions without an
 * Error leave the cause in errno. */
#ifndef GONGZHU_IO_FILES_H
#define GONGZHU_IO_FILES_H

#include "base/error.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

enum { NO_FILE = -1 };

typedef enum { FOLDER_HOME, FOLDER_DATA, FOLDER_STATE } Folder;

/* The path of `name` in the home directory or one of this program's XDG folders. */
bool file_path(char out[PATH_MAX], Folder folder, const char *name, Error *error);

/* Makes the folders that lead to `path`. */
bool file_make_folders(const char *path);

/* Puts on the disk what was written, so that it outlasts a power cut. Fails with errno. */
bool file_sync(int descriptor);

/* Puts on the disk the fact that `path` is in its folder. */
bool file_sync_name(const char *path);

struct timespec file_modified(const struct stat *status);

/* By its mode, so that the superuser respects the owner's wish too. */
bool file_is_read_only(const struct stat *status);

/* An open file. Its lock lasts until the descriptor is closed. */
typedef struct {
    int descriptor; /* NO_FILE after a failure; errno is EWOULDBLOCK if another has the lock */
    int lock_error; /* if not 0, the errno of a file system that gives no lock */
} LockedFile;

/* Opens `path` to read and write, since NFS locks no other way. `flags` adds O_CREAT or O_EXCL. */
LockedFile file_lock(const char *path, int flags);
bool file_is_locked(const char *path);

/* Closes a stream from open_memstream(), which may be NULL. Gives its text, or if memory was short
 * frees that and gives NULL. */
char *file_close_text(FILE *out, char **text);

/* To an open file, which stays open. */
bool file_write_bytes(int descriptor, const void *bytes, size_t size);

/* Replacing a file in one step, or not at all. file_stage() puts the new one on the disk beside it,
 * locked; file_commit() then gives it the name, or file_unstage() removes it. */
LockedFile file_stage(const char *path, const void *bytes, size_t size);
bool file_commit(const char *path);
void file_unstage(const char *path);

/* All of that, without keeping the lock. */
bool file_save(const char *path, const void *bytes, size_t size, Error *error);

/* Replaces a small file, which it makes if need be, with what `revise` writes. Other copies of the
 * program wait meanwhile, so `revise` may read the file and lose nobody's change. It finds a new
 * file empty. */
typedef bool (*FileRevision)(FILE *out, const void *subject, Error *error);
bool file_revise(const char *path, FileRevision revise, const void *subject, Error *error);

/* Removes the file, and what an interrupted replacement left beside it. */
bool file_remove(const char *path);

/* All return false. The first three are for a failure that errno describes. */
bool file_fail_to_read(const char *path, Error *error);
bool file_fail_to_write(const char *path, Error *error);
bool file_fail_to_save(const char *path, Error *error);
bool file_fail_read_only(const char *path, Error *error);
bool file_fail_in_use(const char *path, Error *error);

#endif
