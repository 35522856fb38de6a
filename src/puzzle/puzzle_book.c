#include "puzzle/puzzle_book.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "core/rng.h"
#include "io/line_store.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The days until a puzzle comes back, by the right answers in a row. One more, and it is learnt. */
static const int INTERVALS[] = {1, 3, 7};

/* Elo's: a rating moves fast until it has been found. */
enum { ELO_SCALE = 400, FIRST_STEP = 60, LATER_STEP = 24, FIRST_TRIES = 20 };

enum { ENTRY_SIZE = PUZZLE_TEXT_SIZE + 16, MAX_FILE_BYTES = 32 * 1024 * 1024 };
enum { TRY_DATE = 1, TRY_KEY, TRY_RATING, TRY_RESULT, TRY_WORDS };

/* The key's slot, or the empty one where it belongs. */
static size_t *slot_of(const PuzzleBook *book, uint64_t key)
{
    const size_t size = 2 * book->state_capacity;
    size_t at = rng_branch((Rng){0}, key).state % size;
    while (book->slots[at] != 0 && book->states[book->slots[at] - 1].key != key)
        at = (at + 1) % size;
    return &book->slots[at];
}

const PuzzleState *puzzle_book_find(const PuzzleBook *book, uint64_t key)
{
    const size_t slot = book->slots != NULL ? *slot_of(book, key) : 0;
    return slot != 0 ? &book->states[slot - 1] : NULL;
}

static bool grow(PuzzleBook *book)
{
    PuzzleState *states =
        array_make_room(book->states, book->state_count, &book->state_capacity, sizeof *states);
    if (states == NULL)
        return false;
    book->states = states;
    free(book->slots);
    book->slots = calloc(2 * book->state_capacity, sizeof *book->slots);
    for (size_t i = 0; book->slots != NULL && i < book->state_count; i++)
        *slot_of(book, states[i].key) = i + 1;
    return book->slots != NULL;
}

/* Adds it if need be. */
static PuzzleState *state_of(PuzzleBook *book, uint64_t key, Error *error)
{
    if (book->state_count == book->state_capacity && !grow(book)) {
        error_no_memory(error);
        return NULL;
    }
    size_t *slot = slot_of(book, key);
    if (*slot == 0) {
        book->states[book->state_count++] = (PuzzleState){.key = key};
        *slot = book->state_count;
    }
    return &book->states[*slot - 1];
}

static void rate(PuzzleBook *book, int rating, bool is_right)
{
    const double expected = 1 / (1 + pow(10, (rating - book->rating) / ELO_SCALE));
    book->rating +=
        (book->rated_tries++ < FIRST_TRIES ? FIRST_STEP : LATER_STEP) * (is_right - expected);
}

/* A right answer before its day, as when two programs put the same puzzle, proves nothing. */
static void schedule(PuzzleState *state, Date date, bool is_right)
{
    const bool is_first = state->tries++ == 0;
    if (is_right && !is_first && date < state->due)
        return;
    state->first = is_first ? date : state->first;
    state->streak = is_right ? state->streak + 1 : 0;
    state->is_learnt =
        state->streak >= COUNT_OF(INTERVALS) || (is_first && is_right && !state->is_own);
    state->due = date + INTERVALS[min_int(state->streak, COUNT_OF(INTERVALS) - 1)];
}

static bool fail_to_read(Error *error, const char *expected)
{
    return error_set(error, _("expected \"%s\"; mend or delete this line"), expected);
}

static bool read_try(PuzzleBook *book, const Tokens *tokens, Error *error)
{
    static const char *const RESULTS[] = {"wrong", "right"};
    const char *const *words = tokens->words;
    Date date = 0;
    uint64_t key = 0;
    long long rating = 0;
    const int result =
        tokens->count == TRY_WORDS ? word_index(words[TRY_RESULT], RESULTS, COUNT_OF(RESULTS)) : -1;
    if (result < 0 || !date_parse(words[TRY_DATE], &date, error) ||
        !word_to_unsigned(words[TRY_KEY], &key) ||
        !word_to_integer(words[TRY_RATING], UNRATED, MAX_RATING, &rating))
        return fail_to_read(error, "try DATE KEY RATING right|wrong");
    PuzzleState *state = state_of(book, key, error);
    if (state == NULL)
        return false;
    if (state->tries == 0 && rating != UNRATED)
        rate(book, (int)rating, result == 1);
    schedule(state, date, result == 1);
    return true;
}

static bool read_own(PuzzleBook *book, const char *text, Error *error)
{
    Puzzle puzzle;
    char folded[MAX_LINE_BYTES];
    text_fold(folded, sizeof folded, text);
    if (!puzzle_parse(&puzzle, word_split(&(char *){folded}, "#"), error))
        return false;
    PuzzleState *state = state_of(book, puzzle_key(&puzzle), error);
    if (state == NULL || state->is_own)
        return state != NULL;
    state->is_own = true;
    return puzzle_list_add(&book->own, &puzzle, error);
}

static bool read_line(PuzzleBook *book, const char *line, const Tokens *tokens, Error *error)
{
    static const char OWN[] = "own";
    const char *kind = tokens->count > 0 ? tokens->words[0] : "";
    const char *own = word_equal(kind, OWN) ? strcasestr(line, OWN) : NULL;
    if (own != NULL)
        return read_own(book, own + strlen(OWN), error);
    if (word_equal(kind, "try"))
        return read_try(book, tokens, error);
    uint64_t key = 0;
    if (tokens->count != 2 || !word_equal(kind, "unclear") ||
        !word_to_unsigned(tokens->words[1], &key))
        return fail_to_read(error, "try ... | own ... | unclear KEY");
    return state_of(book, key, error) != NULL;
}

static EntryVerdict read_entry(void *book, const StoreEntry *entry, Error *error)
{
    return entry_kept_if(read_line(book, entry->line.text, &entry->tokens, error));
}

static const LineStore STORE = {FOLDER_DATA, "puzzles", .version = PUZZLE_BOOK_VERSION,
                                .max_bytes = MAX_FILE_BYTES};

bool puzzle_book_read(PuzzleBook *book, Error *error)
{
    *book = (PuzzleBook){.rating = FIRST_RATING};
    return store_read(&STORE, read_entry, book, error);
}

void puzzle_book_free(PuzzleBook *book)
{
    puzzle_list_free(&book->own);
    free(book->states);
    free(book->slots);
    *book = (PuzzleBook){0};
}

static bool add(PuzzleBook *book, const char *entry, Error *error)
{
    PuzzleBook fresh = {.rating = FIRST_RATING};
    char line[ENTRY_SIZE + 1];
    Tokens tokens;
    snprintf(line, sizeof line, "%s\n", entry);
    tokens_split(&tokens, entry);
    const bool is_added = store_change(&STORE, read_entry, &fresh, line, error) &&
                          read_line(&fresh, entry, &tokens, error);
    puzzle_book_free(is_added ? book : &fresh);
    if (is_added)
        *book = fresh;
    return is_added;
}

bool puzzle_book_add_own(PuzzleBook *book, const Puzzle *puzzle, Error *error)
{
    char text[PUZZLE_TEXT_SIZE];
    char entry[ENTRY_SIZE];
    snprintf(entry, sizeof entry, "own %s", puzzle_format(text, puzzle));
    return add(book, entry, error);
}

bool puzzle_book_add_unclear(PuzzleBook *book, uint64_t key, Error *error)
{
    char entry[ENTRY_SIZE];
    snprintf(entry, sizeof entry, "unclear %" PRIu64, key);
    return add(book, entry, error);
}

bool puzzle_book_add_try(PuzzleBook *book, const Puzzle *puzzle, Date date, bool is_right,
                         Error *error)
{
    char entry[ENTRY_SIZE];
    snprintf(entry, sizeof entry, "try %s %" PRIu64 " %d %s", date_text(date).text,
             puzzle_key(puzzle), puzzle->rating, is_right ? "right" : "wrong");
    return add(book, entry, error);
}

bool puzzle_is_due(const PuzzleState *state, Date today)
{
    if (state == NULL || state->is_learnt)
        return false;
    return state->tries > 0 ? state->due <= today : state->is_own;
}
