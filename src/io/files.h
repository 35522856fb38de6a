/* Where the user's files are, and how one is locked and replaced safely. Functions without an
 * Error leave the cause in errno. */
#ifndef GONGZHU_IO_FILES_H
#define GONGZHU_IO_FILES_H

#include "core/error.h"

#include <limits.h>
#include <stdio.h>

enum { NO_LOCK = -1 };

typedef enum { FOLDER_HOME, FOLDER_DATA, FOLDER_STATE } Folder;

/* The path of `name` in the home directory or one of this program's XDG folders. */
bool file_path(char out[PATH_MAX], Folder folder, const char *name, Error *error);

/* Makes the folders that lead to `path`. */
bool file_make_folders(const char *path);

/* Opens `path` with these flags and locks it. Returns the descriptor, which holds the lock until it
 * is closed, or NO_LOCK; errno is EWOULDBLOCK if another holds it. */
int file_lock(const char *path, int flags);
bool file_is_locked(const char *path);

typedef void (*FileContent)(FILE *out, const void *subject);

/* Writes to an open file, which stays open. */
bool file_write(int descriptor, FileContent content, const void *subject);

/* Replaces `path` in one step, or not at all. Returns a descriptor that holds the new file's lock,
 * or NO_LOCK. */
int file_replace(const char *path, FileContent content, const void *subject);

/* As file_replace(), for bytes in memory and without keeping the lock. */
bool file_save(const char *path, const void *bytes, size_t size, Error *error);

/* Removes the file, and what an interrupted file_replace() left beside it. */
bool file_remove(const char *path);

#endif
