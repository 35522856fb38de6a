/* The files of one kind in a folder of FOLDER_DATA, with the one saved last first. */
#ifndef GONGZHU_IO_LISTING_H
#define GONGZHU_IO_LISTING_H

#include "base/error.h"

#include <stddef.h>
#include <time.h>

typedef struct {
    char *path;
    struct timespec saved;
} ListedFile;

typedef struct {
    ListedFile *files;
    size_t count;
} Listing;

/* `folder` is "" or ends in a slash, and `suffix` starts with a dot. Hidden files are left out, and
 * so are empty ones, which only reserve a name. A folder that does not exist has no files. */
bool listing_read(Listing *listing, const char *folder, const char *suffix, Error *error);
void listing_free(Listing *listing);

#endif
