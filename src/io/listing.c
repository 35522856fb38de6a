#include "io/listing.h"

#include "base/i18n.h"
#include "base/words.h"
#include "io/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static int compare_newest_first(const void *left, const void *right)
{
    const ListedFile *a = left;
    const ListedFile *b = right;
    if (a->saved.tv_sec != b->saved.tv_sec)
        return a->saved.tv_sec < b->saved.tv_sec ? 1 : -1;
    if (a->saved.tv_nsec != b->saved.tv_nsec)
        return a->saved.tv_nsec < b->saved.tv_nsec ? 1 : -1;
    return strcmp(b->path, a->path);
}

static bool has_suffix(const char *name, const char *suffix)
{
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot != NULL && word_equal(dot, suffix);
}

/* These two fail only for want of memory. */
static bool add_file(Listing *listing, const char *folder, const char *name)
{
    char path[PATH_MAX];
    struct stat status;
    if (snprintf(path, sizeof path, "%s%s", folder, name) >= PATH_MAX || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    ListedFile *file = &listing->files[listing->count++];
    *file = (ListedFile){strdup(path), file_modified(&status)};
    return file->path != NULL;
}

static bool add_files(Listing *listing, const char *folder, const char *suffix,
                      struct dirent *const entries[], int count)
{
    listing->files = calloc((size_t)count + 1, sizeof *listing->files);
    if (listing->files == NULL)
        return false;
    for (int i = 0; i < count; i++) {
        if (has_suffix(entries[i]->d_name, suffix) &&
            !add_file(listing, folder, entries[i]->d_name)) {
            listing_free(listing);
            return false;
        }
    }
    qsort(listing->files, listing->count, sizeof *listing->files, compare_newest_first);
    return true;
}

bool listing_read(Listing *listing, const char *folder, const char *suffix, Error *error)
{
    *listing = (Listing){0};
    char path[PATH_MAX];
    if (!file_path(path, FOLDER_DATA, folder, error))
        return true;
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, NULL);
    if (count < 0)
        return errno == ENOENT || errno == ENOTDIR ||
               error_set(error, _("%s: cannot read it: %s"), path, strerror(errno));
    const bool is_whole = add_files(listing, path, suffix, entries, count);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return is_whole || error_no_memory(error);
}

void listing_free(Listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->files[i].path);
    free(listing->files);
    *listing = (Listing){0};
}
