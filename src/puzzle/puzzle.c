#include "puzzle/puzzle.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "io/line_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool parse_answers(CardSet *answers, char *text)
{
    *answers = 0;
    for (const char *word; (word = word_split(&text, ",")) != NULL;) {
        const Card card = card_parse(word, strlen(word));
        if (card == NO_CARD)
            return false;
        *answers |= card_bit(card);
    }
    return *answers != 0;
}

static char *next_word(char **rest)
{
    if (*rest != NULL)
        *rest += strspn(*rest, " \t");
    return word_split(rest, " \t");
}

bool puzzle_parse(Puzzle *puzzle, const char *text, Error *error)
{
    char line[PUZZLE_TEXT_SIZE];
    char *rest = line;
    const bool fits = snprintf(line, sizeof line, "%s", text) < (int)sizeof line;
    const char *theme = next_word(&rest);
    const char *rating = next_word(&rest);
    char *answers = next_word(&rest);
    long long number = 0;
    if (!fits || answers == NULL || rest == NULL || !theme_named(&puzzle->theme, theme) ||
        !word_to_integer(rating, UNRATED, MAX_RATING, &number) ||
        !parse_answers(&puzzle->answers, answers))
        return error_set(error, _("expected a theme, a rating, the answers and a request"));
    puzzle->rating = (int)number;
    if (!request_parse(&puzzle->position, rest, strlen(rest), error))
        return false;
    const CardSet legal = puzzle->position.kind == REQUEST_PLAY ? puzzle_view(puzzle).legal : 0;
    return ((puzzle->answers & ~legal) == 0 && puzzle->answers != legal) ||
           error_set(error, _("the answers must be some of the legal cards, and not all"));
}

const char *puzzle_format(char out[PUZZLE_TEXT_SIZE], const Puzzle *puzzle)
{
    const View view = puzzle_view(puzzle);
    char answers[CARD_LIST_SIZE];
    char request[PROTOCOL_TEXT_SIZE];
    request_format_play(request, &view);
    snprintf(out, PUZZLE_TEXT_SIZE, "%s %d %s %s", theme_name(puzzle->theme), puzzle->rating,
             cards_format(answers, puzzle->answers, ','), request);
    return out;
}

uint64_t turn_key(const View *view)
{
    Rng hash = rng_seeded(view->hand.any);
    for (int ply = 0; ply < view->table->ply; ply++)
        hash = rng_branch(hash, view->table->plays[ply]);
    return hash.state;
}

bool puzzle_list_add(PuzzleList *list, const Puzzle *puzzle, Error *error)
{
    Puzzle *grown = array_make_room(list->puzzles, list->count, &list->capacity, sizeof *grown);
    if (grown == NULL)
        return error_no_memory(error);
    list->puzzles = grown;
    list->puzzles[list->count++] = *puzzle;
    return true;
}

void puzzle_list_free(PuzzleList *list)
{
    free(list->puzzles);
    *list = (PuzzleList){0};
}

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
    PuzzleList *list = allocate(1, sizeof *list, error);
    if (list == NULL || store_read_file(&FORMAT, path, read_entry, list, error))
        return list;
    release(list);
    return NULL;
}

const PuzzleList *shipped_puzzles(PlayerResources *resources, Error *error)
{
    static const ResourceKind KIND = {"puzzles.txt", load, release};
    return player_resources_get(resources, &KIND, "", error);
}
