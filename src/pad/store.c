#include "pad/store.h"

#include "pad/format.h"

#include <string.h>

static const char FOLDER[] = "pads/";
static const char SUFFIX[] = ".pad";

bool pads_list(Listing *listing, Error *error)
{
    return listing_read(listing, FOLDER, SUFFIX, error);
}

bool pads_newest(char path[PATH_MAX])
{
    Listing listing;
    Error error;
    const bool found = pads_list(&listing, &error) && listing.count > 0;
    if (found)
        snprintf(path, PATH_MAX, "%s", listing.files[0].path);
    listing_free(&listing);
    return found;
}

static void clear_games(Pad *pad)
{
    pad->game_count = 0;
    pad->first = NO_SEAT;
}

void pad_like_newest(Pad *pad, const Rules *otherwise)
{
    char path[PATH_MAX];
    Error error;
    if (pads_newest(path) && pad_read(pad, path, &error))
        clear_games(pad);
    else
        pad_init(pad, otherwise);
}

static void write_pad(FILE *out, const void *pad)
{
    pad_write(out, pad);
}

static bool save(KeptFile *file, const Pad *pad, Error *error)
{
    return kept_file_write(file, write_pad, pad, error);
}

/* Takes the pad and its file into the store if they are sound, and otherwise lets the file go. */
static bool adopt_if(bool is_sound, PadStore *store, const Pad *pad, KeptFile *file)
{
    if (!is_sound) {
        kept_file_close(file);
        return false;
    }
    kept_file_close(store->file);
    store->pad = *pad;
    store->file = file;
    store->new_path = NULL;
    store->is_unsaved = false;
    return true;
}

static bool catch_up(PadStore *store, Error *error)
{
    store->is_unsaved = store->is_unsaved && !save(store->file, &store->pad, error);
    return !store->is_unsaved;
}

bool pad_store_begin(PadStore *store, const Pad *like, Error *error)
{
    const time_t now = time(NULL);
    struct tm today = {0};
    Pad pad = *like;
    clear_games(&pad);
    localtime_r(&now, &today);
    strftime(pad.date, sizeof pad.date, "%Y-%m-%d", &today);
    if (!pad_check(&pad, error) || !catch_up(store, error))
        return false;
    KeptFile *file = store->new_path != NULL ? kept_file_create(store->new_path, error)
                                             : kept_file_create_dated(FOLDER, now, SUFFIX, error);
    return adopt_if(file != NULL && save(file, &pad, error), store, &pad, file);
}

bool pad_store_open(PadStore *store, const char *path, Error *error)
{
    if (!catch_up(store, error))
        return false;
    if (store->file != NULL && strcmp(kept_file_path(store->file), path) == 0)
        return true;
    Pad pad;
    KeptFile *file = kept_file_open(path, error);
    return adopt_if(file != NULL && pad_read(&pad, path, error), store, &pad, file);
}

bool pad_store_save(PadStore *store, Error *news)
{
    store->is_unsaved = true;
    return catch_up(store, news) && !kept_file_take_notice(store->file, news);
}

bool pad_store_close(PadStore *store, Error *error)
{
    const bool is_saved = catch_up(store, error);
    kept_file_close(store->file);
    store->file = NULL;
    store->is_unsaved = false;
    return is_saved;
}
