#include "record/library.h"

#include "base/i18n.h"
#include "base/words.h"
#include "io/files.h"
#include "io/listing.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Fills in only the paths and the times of saving. */
static bool find_files(Library *library, Error *error)
{
    *library = (Library){0};
    Listing listing;
    if (!listing_read(&listing, "", LIBRARY_SUFFIX, error))
        return false;
    library->matches = calloc(listing.count + 1, sizeof *library->matches);
    for (size_t i = 0; library->matches != NULL && i < listing.count; i++) {
        ListedFile *file = &listing.files[i];
        library->matches[library->count++] = (SavedMatch){file->path, .saved = file->saved};
        file->path = NULL; /* it is the library's now */
    }
    listing_free(&listing);
    return library->matches != NULL || error_no_memory(error);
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
    saved->first = person != NO_SEAT ? person : 0;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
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
