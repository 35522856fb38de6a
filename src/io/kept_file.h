/* A file that is kept up to date as its text grows, while other programs may touch it too.
 *
 * A save is on the disk when it returns, and a crash leaves one whole save or the next. The file is
 * locked against other copies of this program. An editor heeds no lock, so a file that has changed
 * is never written over: it is left as it is, and the saves go to a new file beside it. */
#ifndef GONGZHU_IO_KEPT_FILE_H
#define GONGZHU_IO_KEPT_FILE_H

#include "base/error.h"
#include "io/files.h"

#include <stddef.h>
#include <time.h>

typedef struct KeptFile KeptFile;

/* Fails if `path` cannot be made or already holds something. A device such as /dev/null will do. */
KeptFile *kept_file_create(const char *path, Error *error);

/* In the folder of FOLDER_DATA that `prefix` names, as "pads/" does, under the date and time. */
KeptFile *kept_file_create_dated(const char *prefix, time_t moment, const char *suffix,
                                 Error *error);

/* Takes the file as it now is; read it afterwards. Fails if it is in use or read-only. */
KeptFile *kept_file_open(const char *path, Error *error);

/* Text that only adds a little to the last costs one short write. After a failure, the file holds
 * the last save that succeeded. Even the same text again renews the file's time. */
bool kept_file_save(KeptFile *file, const char *text, size_t size, Error *error);

/* The same, for a text whose first `same` bytes are those of the one given last. */
bool kept_file_update(KeptFile *file, const char *text, size_t size, size_t same, Error *error);

/* The same, for the text that `content` writes. */
typedef void (*FileContent)(FILE *out, const void *subject);
bool kept_file_write(KeptFile *file, FileContent content, const void *subject, Error *error);

/* Gives, once, a sentence for the user: that the saves have moved, or that there is no lock. */
bool kept_file_take_notice(KeptFile *file, Error *notice);

/* What the file held when it was opened or last saved. It does not end in a NUL. */
const char *kept_file_text(const KeptFile *file, size_t *size);

const char *kept_file_path(const KeptFile *file);

/* Removes a file that was created and never saved. Accepts NULL. */
void kept_file_close(KeptFile *file);

#endif
