#include "puzzle/shipped_puzzles.h"

#include "io/line_store.h"

#include <stdlib.h>

static EntryVerdict read_entry(void *list, const StoreEntry *entry, Error *error)
{
    Puzzle puzzle;
    return entry_kept_if(puzzle_parse(&puzzle, entry->line.text, error) &&
                         puzzle_list_add(list, &puzzle, error));
}

static void release(void *list)
{
    puzzle_list_free(list);
    free(list);
}

static void *load(const char *path, CpuPath cpu, Error *error)
{
    static const LineStore FORMAT = {
        .title = "shipped-puzzles", .version = 1, .max_bytes = MAX_DATA_FILE_BYTES};
    (void)cpu;
    PuzzleList *list = calloc(1, sizeof *list);
    if (list == NULL) {
        error_no_memory(error);
        return NULL;
    }
    if (store_read_file(&FORMAT, path, read_entry, list, error))
        return list;
    release(list);
    return NULL;
}

const PuzzleList *shipped_puzzles(PlayerResources *resources, Error *error)
{
    static const ResourceKind KIND = {"puzzles.txt", load, release};
    return player_resources_get(resources, &KIND, "", error);
}
