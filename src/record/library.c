#include "record/library.h"

#include "base/i18n.h"
#include "base/words.h"
#include "io/files.h"
#include "io/listing.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void describe(SavedMatch *saved)
{
    saved->is_read = true;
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
    FOR_EACH_SEAT (seat, record.match.rules.seats) {
        char name[SPEC_TEXT_SIZE];
        text_copy_harmless(saved->names[seat], PERSON_NAME_SIZE,
                           record_seat_name(name, &record, seat));
    }
    record_free(&record);
}

bool library_list(Library *library, Error *error)
{
    Listing listing;
    *library = (Library){0};
    if (!listing_read(&listing, "", LIBRARY_SUFFIX, error))
        return false;
    library->matches = calloc(listing.count + 1, sizeof *library->matches);
    for (size_t i = 0; library->matches != NULL && i < listing.count; i++) {
        library->matches[library->count++] =
            (SavedMatch){listing.files[i].path, .saved = listing.files[i].saved};
        listing.files[i].path = NULL; /* it is the library's now */
    }
    listing_free(&listing);
    return library->matches != NULL || error_no_memory(error);
}

const SavedMatch *library_at(Library *library, size_t index)
{
    if (!library->matches[index].is_read)
        describe(&library->matches[index]);
    return &library->matches[index];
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
    bool found = false;
    library_list(&library, &(Error){0});
    for (size_t i = 0; i < library.count && i < recent && !found; i++) {
        const SavedMatch *saved = library_at(&library, i);
        found = saved->can_go_on || (saved->is_in_the_way && !passes_damaged);
        if (found)
            snprintf(path, PATH_MAX, "%s", saved->path);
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
    Listing listing;
    if (!listing_read(&listing, "", LIBRARY_SUFFIX, error))
        return false;
    for (size_t i = listing.count; i-- > 0;) {
        Record record;
        const bool usable = record_read(&record, listing.files[i].path, NULL, &(Problems){0});
        visit(context, listing.files[i].path, usable ? &record : NULL);
        record_free(&record);
    }
    listing_free(&listing);
    return true;
}

bool library_delete(const char *path, Error *error)
{
    const int lock = file_lock(path, 0).descriptor;
    if (lock < 0 && errno == EWOULDBLOCK)
        return file_fail_in_use(path, error);
    const bool removed = file_remove(path);
    if (!removed)
        error_set(error, _("%s: cannot delete it: %s"), path, strerror(errno));
    if (lock >= 0)
        close(lock);
    return removed;
}
