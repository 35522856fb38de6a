#include "io/listing.h"

#include "base/array.h"
#include "base/words.h"
#include "io/files.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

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

/* Fails only for want of memory. */
static bool add_file(Listing *listing, size_t *capacity, const char *folder, const char *name)
{
    char path[PATH_MAX];
    struct stat status;
    if (snprintf(path, sizeof path, "%s%s", folder, name) >= PATH_MAX || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    ListedFile *files = array_make_room(listing->files, listing->count, capacity, sizeof *files);
    if (files == NULL)
        return false;
    listing->files = files;
    files[listing->count] = (ListedFile){strdup(path), file_modified(&status)};
    return files[listing->count++].path != NULL;
}

bool listing_read(Listing *listing, const char *folder, const char *suffix, Error *error)
{
    *listing = (Listing){0};
    char path[PATH_MAX];
    if (!file_path(path, FOLDER_DATA, folder, error))
        return true;
    DIR *entries = opendir(path);
    if (entries == NULL)
        return errno == ENOENT || errno == ENOTDIR || file_fail_to_read(path, error);
    bool is_whole = true;
    size_t capacity = 0;
    for (const struct dirent *entry; is_whole && (entry = readdir(entries)) != NULL;)
        is_whole =
            !has_suffix(entry->d_name, suffix) || add_file(listing, &capacity, path, entry->d_name);
    closedir(entries);
    if (!is_whole)
        listing_free(listing);
    if (listing->count > 1)
        qsort(listing->files, listing->count, sizeof *listing->files, compare_newest_first);
    return is_whole || error_no_memory(error);
}

void listing_free(Listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->files[i].path);
    free(listing->files);
    *listing = (Listing){0};
}
