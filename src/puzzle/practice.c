#include "puzzle/practice.h"

#include "puzzle/shipped_puzzles.h"

#include <math.h>

/* Unless only they are asked for, mistakes neither crowd out the rest nor keep the
 * person waiting. */
enum { NEW_MISTAKES_A_DAY = 5, MOST_STEPS_A_PUZZLE = 4 };

bool practice_open(Practice *practice, Home home, Date today, Error *error)
{
    *practice = (Practice){home, today, .shipped = shipped_puzzles(home.resources, error)};
    return practice->shipped != NULL && puzzle_book_read(&practice->book, error);
}

void practice_close(Practice *practice)
{
    puzzle_book_free(&practice->book);
    career_store_free(&practice->career);
}

static const PuzzleState *state_of(const Practice *practice, const Puzzle *puzzle)
{
    return puzzle_book_find(&practice->book, puzzle_key(puzzle));
}

/* The person's own come first. NULL after the last. */
static const Puzzle *puzzle_at(const Practice *practice, size_t index)
{
    const PuzzleList *own = &practice->book.own;
    if (index < own->count)
        return &own->puzzles[index];
    return index - own->count < practice->shipped->count
               ? &practice->shipped->puzzles[index - own->count]
               : NULL;
}

static const Puzzle *first_due(const Practice *practice, PuzzleFilter filter)
{
    const Puzzle *puzzle = NULL;
    for (size_t i = 0; (puzzle = puzzle_at(practice, i)) != NULL; i++)
        if (puzzle_filter_passes(filter, puzzle) &&
            puzzle_is_due(state_of(practice, puzzle), practice->today))
            break;
    return puzzle;
}

/* Ratings are rough, so a little chance picks among the near ones, and mixes the themes. */
static const Puzzle *nearest_untried(const Practice *practice, PuzzleFilter filter)
{
    enum { RATING_BLUR = 120 };
    const Puzzle *nearest = NULL;
    double least = INFINITY;
    const Puzzle *puzzle = NULL;
    for (size_t i = 0; (puzzle = puzzle_at(practice, i)) != NULL; i++) {
        Rng rng = rng_branch(rng_seeded(puzzle_key(puzzle)), (uint64_t)practice->book.rated_tries);
        const double distance =
            fabs(puzzle->rating - practice->book.rating) + rng_below(&rng, RATING_BLUR);
        if (distance < least && puzzle_filter_passes(filter, puzzle) &&
            state_of(practice, puzzle) == NULL) {
            least = distance;
            nearest = puzzle;
        }
    }
    return nearest;
}

static int mistakes_begun_today(const Practice *practice)
{
    int count = 0;
    for (size_t i = 0; i < practice->book.state_count; i++) {
        const PuzzleState *state = &practice->book.states[i];
        count += state->is_own && state->tries > 0 && state->first == practice->today;
    }
    return count;
}

static bool load_career(Practice *practice, Error *error)
{
    return practice->career.coach != NULL ||
           (coach_init(&practice->coach, practice->home.resources, error) &&
            career_store_load(&practice->career, &practice->coach, practice->home.settings->name,
                              error));
}

static TurnStatus look_for_mistake(Practice *practice, PuzzleFilter filter, Pace pace, Error *error)
{
    const bool is_patient = filter.only_own || nearest_untried(practice, filter) == NULL;
    if (!is_patient && mistakes_begun_today(practice) >= NEW_MISTAKES_A_DAY)
        return TURN_DONE;
    TurnStatus status = load_career(practice, error) ? TURN_DONE : TURN_FAILED;
    bool is_exhausted = false;
    for (int step = 0;
         status == TURN_DONE && !is_exhausted && first_due(practice, filter) == NULL &&
         (is_patient || step < MOST_STEPS_A_PUZZLE);
         step++)
        status = own_puzzles_step(&practice->book, &practice->career, filter.theme, &is_exhausted,
                                  pace, error);
    return status;
}

TurnStatus practice_next(Practice *practice, PuzzleFilter filter, Posed *posed, Pace pace,
                         Error *error)
{
    const TurnStatus status = first_due(practice, filter) == NULL
                                  ? look_for_mistake(practice, filter, pace, error)
                                  : TURN_DONE;
    const Puzzle *puzzle = first_due(practice, filter);
    puzzle = puzzle != NULL ? puzzle : nearest_untried(practice, filter);
    posed->exists = puzzle != NULL;
    if (puzzle != NULL) {
        const PuzzleState *state = state_of(practice, puzzle);
        *posed = (Posed){true, *puzzle, state != NULL && state->tries > 0};
    }
    return status;
}

int practice_rating(const Practice *practice)
{
    return (int)lround(practice->book.rating);
}

PuzzleResult practice_answer(Practice *practice, const Puzzle *puzzle, Card card)
{
    const int before = practice_rating(practice);
    PuzzleResult result = {.is_right = cards_have(puzzle->answers, card), .rating = before};
    if (!puzzle_book_add_try(&practice->book, puzzle, practice->today, result.is_right,
                             &result.not_saved))
        return result;
    const PuzzleState *state = state_of(practice, puzzle);
    result.not_saved = (Error){0};
    result.rating = practice_rating(practice);
    result.rating_change = result.rating - before;
    result.days = state->is_learnt ? 0 : state->due - practice->today;
    return result;
}

PuzzleTally practice_tally(const Practice *practice, PuzzleFilter filter)
{
    PuzzleTally tally = {0};
    const Puzzle *puzzle = NULL;
    for (size_t i = 0; (puzzle = puzzle_at(practice, i)) != NULL; i++) {
        if (!puzzle_filter_passes(filter, puzzle))
            continue;
        const PuzzleState *state = state_of(practice, puzzle);
        tally.count++;
        tally.solved += state != NULL && state->streak > 0;
        tally.due += puzzle_is_due(state, practice->today);
    }
    return tally;
}
