#include "puzzle/puzzle.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "io/line_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int puzzle_answers(Play answers[MAX_LEGAL_PLAYS], const Puzzle *puzzle)
{
    int count = 0;
    FOR_EACH_CARD (card, puzzle->answers)
        answers[count++] = card;
    for (int i = 0; i < MAX_ANSWERS_OF_TWO && puzzle->answers_of_two[i] != 0; i++)
        answers[count++] = puzzle->answers_of_two[i];
    return count;
}

bool puzzle_has_answer(const Puzzle *puzzle, Play play)
{
    Play answers[MAX_LEGAL_PLAYS];
    int count = puzzle_answers(answers, puzzle);
    while (count > 0 && answers[count - 1] != play)
        count--;
    return count > 0;
}

bool puzzle_add_answer(Puzzle *puzzle, Play play)
{
    if (play_size(play) == 1)
        puzzle->answers |= play_cards(play);
    for (int i = 0; i < MAX_ANSWERS_OF_TWO && !puzzle_has_answer(puzzle, play); i++)
        if (puzzle->answers_of_two[i] == 0)
            puzzle->answers_of_two[i] = play;
    return puzzle_has_answer(puzzle, play);
}

static bool parse_answers(Puzzle *puzzle, char *text)
{
    for (const char *word; (word = word_split(&text, ",")) != NULL;) {
        const Play play = play_read(word, strlen(word));
        if (play == NO_CARD || !puzzle_add_answer(puzzle, play))
            return false;
    }
    return true;
}

/* Whether the answers are some of the legal plays, and not all. */
static bool has_sound_answers(const Puzzle *puzzle)
{
    const View view = puzzle_view(puzzle);
    Play plays[MAX_LEGAL_PLAYS];
    const int answers = puzzle_answers(plays, puzzle);
    const int legal = table_legal_plays(plays, view.table, view.hand);
    int right = 0;
    for (int i = 0; i < legal; i++)
        right += puzzle_has_answer(puzzle, plays[i]);
    return right > 0 && right == answers && right < legal;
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
    *puzzle = (Puzzle){0};
    if (!fits || answers == NULL || rest == NULL || !theme_named(&puzzle->theme, theme) ||
        !word_to_integer(rating, UNRATED, MAX_RATING, &number) || !parse_answers(puzzle, answers))
        return error_set(error, _("expected a theme, a rating, the answers and a request"));
    puzzle->rating = (int)number;
    if (!request_parse(&puzzle->position, rest, strlen(rest), error))
        return false;
    return (puzzle->position.kind == REQUEST_PLAY && has_sound_answers(puzzle)) ||
           error_set(error, _("the answers must be some of the legal cards, and not all"));
}

const char *puzzle_format(char out[PUZZLE_TEXT_SIZE], const Puzzle *puzzle)
{
    const View view = puzzle_view(puzzle);
    Play answers[MAX_LEGAL_PLAYS];
    const int count = puzzle_answers(answers, puzzle);
    char *end = out + sprintf(out, "%s %d ", theme_name(puzzle->theme), puzzle->rating);
    for (int i = 0; i < count; i++)
        end += sprintf(end, "%s%c", play_name(answers[i]).text, i < count - 1 ? ',' : ' ');
    request_format_play(end, &view);
    return out;
}

uint64_t turn_key(const View *view)
{
    Rng hash = rng_seeded(view->hand.any + 2 * view->hand.both);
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
