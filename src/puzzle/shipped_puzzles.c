#include "puzzle/shipped_puzzles.h"

#include "io/journal.h"

#include <stdlib.h>

static bool read_entry(void *list, const char *entry, Error *error)
{
    Puzzle puzzle;
    return puzzle_parse(&puzzle, entry, error) && puzzle_list_add(list, &puzzle, error);
}

static void release(void *list)
{
    puzzle_list_free(list);
    free(list);
}

static void *load(const char *path, CpuPath cpu, Error *error)
{
    static const Journal FORMAT = {"shipped-puzzles", 1, read_entry};
    (void)cpu;
    PuzzleList *list = calloc(1, sizeof *list);
    if (list == NULL) {
        error_no_memory(error);
        return NULL;
    }
    if (journal_read_file(&FORMAT, path, list, error))
        return list;
    release(list);
    return NULL;
}

const PuzzleList *shipped_puzzles(PlayerResources *resources, Error *error)
{
    static const ResourceKind KIND = {"puzzles.txt", load, release};
    return player_resources_get(resources, &KIND, "", error);
}
