#include "puzzle/puzzle_book.h"

#include "core/array.h"
#include "core/i18n.h"
#include "core/words.h"
#include "io/journal.h"
#include "io/tokens.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The days until a puzzle comes back, by the right answers in a row. One more, and it is learnt. */
static const int INTERVALS[] = {1, 3, 7};

/* Elo's: a rating moves fast until it has been found. */
enum { ELO_SCALE = 400, FIRST_STEP = 60, LATER_STEP = 24, FIRST_TRIES = 20 };

enum { ENTRY_SIZE = PUZZLE_TEXT_SIZE + 16 };
enum { TRY_DATE = 1, TRY_KEY, TRY_RATING, TRY_RESULT, TRY_WORDS };

/* Where the key is among the states, which are in order, or where it belongs. */
static size_t place_of(const PuzzleBook *book, uint64_t key)
{
    size_t low = 0;
    for (size_t high = book->state_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (book->states[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const PuzzleState *puzzle_book_find(const PuzzleBook *book, uint64_t key)
{
    const size_t place = place_of(book, key);
    return place < book->state_count && book->states[place].key == key ? &book->states[place]
                                                                       : NULL;
}

/* Adds it if need be. */
static PuzzleState *state_of(PuzzleBook *book, uint64_t key, Error *error)
{
    const size_t place = place_of(book, key);
    if (puzzle_book_find(book, key) != NULL)
        return &book->states[place];
    PuzzleState *states =
        array_make_room(book->states, book->state_count, &book->state_capacity, sizeof *states);
    if (states == NULL) {
        error_no_memory(error);
        return NULL;
    }
    book->states = states;
    memmove(&states[place + 1], &states[place], (book->state_count++ - place) * sizeof *states);
    states[place] = (PuzzleState){.key = key};
    return &states[place];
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
    if (!puzzle_parse(&puzzle, text, error))
        return false;
    PuzzleState *state = state_of(book, puzzle_key(&puzzle), error);
    if (state == NULL || state->is_own)
        return state != NULL;
    state->is_own = true;
    return puzzle_list_add(&book->own, &puzzle, error);
}

static bool read_entry(void *book, const char *entry, Error *error)
{
    static const char OWN[] = "own ";
    if (strncmp(entry, OWN, strlen(OWN)) == 0)
        return read_own(book, entry + strlen(OWN), error);
    Tokens tokens;
    tokens_split(&tokens, entry);
    if (word_equal(tokens.words[0], "try"))
        return read_try(book, &tokens, error);
    uint64_t key = 0;
    if (tokens.count != 2 || !word_equal(tokens.words[0], "unclear") ||
        !word_to_unsigned(tokens.words[1], &key))
        return fail_to_read(error, "try ... | own ... | unclear KEY");
    return state_of(book, key, error) != NULL;
}

static const Journal JOURNAL = {"puzzles", PUZZLE_BOOK_VERSION, read_entry};

bool puzzle_book_read(PuzzleBook *book, Error *error)
{
    *book = (PuzzleBook){.rating = FIRST_RATING};
    return journal_read(&JOURNAL, book, error);
}

void puzzle_book_free(PuzzleBook *book)
{
    puzzle_list_free(&book->own);
    free(book->states);
    *book = (PuzzleBook){0};
}

static bool add(PuzzleBook *book, const char *entry, Error *error)
{
    PuzzleBook fresh = {.rating = FIRST_RATING};
    const bool is_added =
        journal_add(&JOURNAL, &fresh, entry, error) && read_entry(&fresh, entry, error);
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
