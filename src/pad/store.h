/* A pad and the file that it is kept in: by default one of $XDG_DATA_HOME/gongzhu/pads. */
#ifndef GONGZHU_PAD_STORE_H
#define GONGZHU_PAD_STORE_H

#include "io/kept_file.h"
#include "io/listing.h"
#include "pad/pad.h"

/* It starts as {0}. Change `pad` at will, and then save it. */
typedef struct {
    Pad pad;
    KeptFile *file;       /* NULL until the pad is begun or opened */
    const char *new_path; /* borrowed: where the next pad is begun, if not among the saved ones */
    bool is_unsaved;      /* the last save failed */
} PadStore;

/* The saved pads. */
bool pads_list(Listing *listing, Error *error);
bool pads_newest(char path[PATH_MAX]);

/* Empties `pad`, but for the names and the rules of the newest saved one; if there is none that can
 * be read, it has these rules. */
void pad_like_newest(Pad *pad, const Rules *otherwise);

/* Both put another pad in the store and take its file, or fail and change nothing. The first starts
 * an empty one with the names and the rules of `like`, which may be the store's own. */
bool pad_store_begin(PadStore *store, const Pad *like, Error *error);
bool pad_store_open(PadStore *store, const char *path, Error *error);

/* Returns false if there is something to tell the user: that the save failed, so that the next one
 * must make up for it, or that the pad has moved because its file was changed. */
bool pad_store_save(PadStore *store, Error *news);

/* Makes a last try at what is unsaved, and says whether all is on the disk. */
bool pad_store_close(PadStore *store, Error *error);

#endif
