#include "record/library.h"

#include "core/i18n.h"
#include "core/words.h"
#include "io/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int is_record_name(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && suffix != NULL && word_equal(suffix, LIBRARY_SUFFIX);
}

static int compare_newest_first(const void *left, const void *right)
{
    const SavedMatch *a = left;
    const SavedMatch *b = right;
    if (a->saved.tv_sec != b->saved.tv_sec)
        return a->saved.tv_sec < b->saved.tv_sec ? 1 : -1;
    if (a->saved.tv_nsec != b->saved.tv_nsec)
        return a->saved.tv_nsec < b->saved.tv_nsec ? 1 : -1;
    return strcmp(b->path, a->path);
}

/* An empty file only reserves the name of a match that is about to be saved. */
static bool add_file(Library *library, const char *name, Error *error)
{
    char path[PATH_MAX];
    struct stat status;
    if (!file_path(path, FOLDER_DATA, name, error))
        return false;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    SavedMatch *match = &library->matches[library->count++];
    *match = (SavedMatch){.path = strdup(path), .saved = file_modified(&status)};
    return match->path != NULL || error_no_memory(error);
}

static bool add_files(Library *library, struct dirent **entries, int count, Error *error)
{
    library->matches = calloc((size_t)count + 1, sizeof *library->matches);
    if (library->matches == NULL)
        return error_no_memory(error);
    for (int i = 0; i < count; i++)
        if (!add_file(library, entries[i]->d_name, error))
            return false;
    qsort(library->matches, library->count, sizeof *library->matches, compare_newest_first);
    return true;
}

/* Fills in only the paths and the times of saving. */
static bool find_files(Library *library, Error *error)
{
    *library = (Library){0};
    char folder[PATH_MAX];
    if (!file_path(folder, FOLDER_DATA, "", error))
        return true;
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_record_name, NULL);
    if (count < 0)
        return errno == ENOENT || errno == ENOTDIR ||
               error_set(error, _("%s: cannot read it: %s"), folder, strerror(errno));
    const bool found = add_files(library, entries, count, error);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    if (!found)
        library_free(library);
    return found;
}

static void describe(SavedMatch *saved)
{
    Record record;
    Problems problems = {0};
    const bool usable = record_read(&record, saved->path, NULL, &problems);
    saved->standing = match_standing(&record.match);
    if (!usable || record.damaged)
        saved->state = SAVED_DAMAGED;
    else if (file_is_locked(saved->path))
        saved->state = SAVED_IN_USE;
    else
        saved->state =
            record.match.independent || saved->standing.over ? SAVED_FINISHED : SAVED_UNFINISHED;
    saved->can_go_on = saved->state == SAVED_UNFINISHED && record_is_unfinished(&record);
    saved->is_in_the_way =
        saved->state == SAVED_DAMAGED && !record.match.independent && !saved->standing.over;
    saved->started = record.started != 0 ? record.started : saved->saved.tv_sec;
    saved->rules = record.match.rules;
    saved->game_count = record.match.game_count;
    const Seat person = record_own_seat(&record, "");
    saved->south = person != NO_SEAT ? person : 0;
    FOR_EACH_SEAT (seat) {
        char name[SPEC_TEXT_SIZE];
        text_copy_harmless(saved->names[seat], PERSON_NAME_SIZE,
                           record_seat_name(name, &record, seat));
    }
    record_free(&record);
}

bool library_list(Library *library, Error *error)
{
    if (!find_files(library, error))
        return false;
    for (size_t i = 0; i < library->count; i++)
        describe(&library->matches[i]);
    return true;
}

void library_free(Library *library)
{
    for (size_t i = 0; i < library->count; i++)
        free(library->matches[i].path);
    free(library->matches);
    *library = (Library){0};
}

/* Stops at a damaged match too, unless `passes_damaged`. */
static bool find_unfinished(char path[PATH_MAX], size_t recent, bool passes_damaged)
{
    Library library;
    Error error;
    bool found = false;
    find_files(&library, &error);
    for (size_t i = 0; i < library.count && i < recent && !found; i++) {
        describe(&library.matches[i]);
        found =
            library.matches[i].can_go_on || (library.matches[i].is_in_the_way && !passes_damaged);
        if (found)
            snprintf(path, PATH_MAX, "%s", library.matches[i].path);
    }
    library_free(&library);
    return found;
}

bool library_newest_unfinished(char path[PATH_MAX])
{
    return find_unfinished(path, SIZE_MAX, true);
}

bool library_match_to_continue(char path[PATH_MAX], size_t recent)
{
    return find_unfinished(path, recent, false);
}

bool library_visit(RecordVisitor visit, void *context, Error *error)
{
    Library library;
    if (!find_files(&library, error))
        return false;
    for (size_t i = library.count; i-- > 0;) {
        Record record;
        Problems problems = {0};
        const bool usable = record_read(&record, library.matches[i].path, NULL, &problems);
        visit(context, library.matches[i].path, usable ? &record : NULL);
        record_free(&record);
    }
    library_free(&library);
    return true;
}

bool library_delete(const char *path, Error *error)
{
    const int lock = file_lock(path, 0).descriptor;
    if (lock < 0 && errno == EWOULDBLOCK)
        return error_set(error, _("%s: this match is being played already"), path);
    const bool removed = file_remove(path);
    if (!removed)
        error_set(error, _("%s: cannot delete it: %s"), path, strerror(errno));
    if (lock >= 0)
        close(lock);
    return removed;
}
