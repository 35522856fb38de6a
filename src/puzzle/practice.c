#include "puzzle/practice.h"

#include "coach/calibration.h"
#include "io/threads.h"

#include <math.h>

/* Unless only they are asked for, mistakes do not crowd out the rest. */
enum { NEW_MISTAKES_A_DAY = 5 };

enum { DEEPER_BY = 4 };

/* A card is searched until its loss is known to about a twelfth. */
static const double DEEP_RACE = 12;

static const uint64_t SEEDS[] = {101, 202};

bool practice_open(Practice *practice, Home home, Date today, Error *error)
{
    *practice = (Practice){home, today, .shipped = shipped_puzzles(home.resources, error)};
    return practice->shipped != NULL && puzzle_book_read(&practice->book, error);
}

void practice_close(Practice *practice)
{
    job_end(&practice->search.job);
    puzzle_book_free(&practice->book);
    career_free(&practice->career);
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

/* Those that were begun today, and those of the theme that wait for their first try. */
static int new_mistakes(const Practice *practice, Theme theme)
{
    const PuzzleList *own = &practice->book.own;
    int count = 0;
    for (const Puzzle *puzzle = own->puzzles; puzzle != NULL && puzzle < own->puzzles + own->count;
         puzzle++) {
        const PuzzleState *state = state_of(practice, puzzle);
        count += state->tries > 0 ? state->first == practice->today
                                  : puzzle_filter_passes((PuzzleFilter){theme, true}, puzzle);
    }
    return count;
}

/* Returns false if the advice leaves out a legal play, or has more answers than a puzzle can. */
static bool add_answers(Puzzle *puzzle, const Advice *advice)
{
    const View view = puzzle_view(puzzle);
    const double lead = PUZZLE_LEAD * fmax(stakes_of_shape(&view.table->rules), 1);
    Play plays[MAX_LEGAL_PLAYS];
    const int count = table_legal_plays(plays, view.table, view.hand);
    for (int i = 0; i < count; i++) {
        const int rank = advice_rank(advice, pick_of(plays[i]));
        if (!choice_has_play(&advice->choices[rank], plays[i]) ||
            (advice_loss(advice, rank) < lead && !puzzle_add_answer(puzzle, plays[i])))
            return false;
    }
    return true;
}

TurnStatus own_puzzle_find(Puzzle *puzzle, const Coach *coach, const View *view)
{
    *puzzle = (Puzzle){{REQUEST_PLAY, *view->table, view->hand, view->face_down, view->seat},
                       .rating = UNRATED};
    puzzle->position.table.has_totals = false;
    const View alone = puzzle_view(puzzle);
    bool is_clear = true;
    Coach deep = *coach;
    deep.options.scenarios *= DEEPER_BY;
    deep.options.race = DEEP_RACE;
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        Advice advice;
        deep.seed = SEEDS[i];
        const TurnStatus status = advice_find(&advice, &deep, &alone);
        if (status != TURN_DONE)
            return status;
        is_clear = is_clear && add_answers(puzzle, &advice);
    }
    if (!is_clear)
        *puzzle = (Puzzle){0};
    return TURN_DONE;
}

static const Slip *unexamined_slip(const PuzzleBook *book, const CareerGame *game, Theme theme)
{
    const Grade *grade = &game->grade;
    for (const Slip *slip = grade->slips; slip < grade->slips + grade->slip_count; slip++) {
        if (slip->ply == PLY_BEFORE_EXPOSING ||
            slip->loss < MISTAKE_LOSS * stakes_of(&game->game.table) ||
            (theme != THEME_OTHER && slip->theme != theme))
            continue;
        const Game before = game_rewound(&game->game, slip->ply);
        const View view = game_view(&before, game->seat);
        if (before.table.turn == game->seat && puzzle_book_find(book, turn_key(&view)) == NULL)
            return slip;
    }
    return NULL;
}

static TurnStatus examine(PuzzleBook *book, const Coach *coach, const CareerGame *game,
                          const Slip *slip)
{
    const Game before = game_rewound(&game->game, slip->ply);
    const View view = game_view(&before, game->seat);
    Puzzle puzzle;
    const TurnStatus status = own_puzzle_find(&puzzle, coach, &view);
    if (status != TURN_DONE)
        return status;
    puzzle.theme = slip->theme;
    const bool is_entered = (puzzle.answers == 0 && puzzle.answers_of_two[0] == 0) ||
                                    puzzle_has_answer(&puzzle, game->game.table.plays[slip->ply])
                                ? puzzle_book_add_unclear(book, turn_key(&view), coach->error)
                                : puzzle_book_add_own(book, &puzzle, coach->error);
    return is_entered ? TURN_DONE : TURN_FAILED;
}

/* One step of about a second: it examines a mistake that the book does not know, or else grades a
 * game. The latest come first. With nothing left to do, it sets `*is_exhausted`. */
static TurnStatus search_step(Practice *practice, const Coach *coach, Theme theme,
                              bool *is_exhausted)
{
    Career *career = &practice->career;
    for (size_t i = career->game_count; i-- > 0;) {
        const Slip *slip = unexamined_slip(&practice->book, &career->games[i], theme);
        if (slip != NULL)
            return examine(&practice->book, coach, &career->games[i], slip);
    }
    *is_exhausted = career_ungraded(career) == 0;
    return *is_exhausted ? TURN_DONE : career_grade_next(career, coach);
}

/* Until there is one to put, or with `fills_day` the day's five; or until none is left. */
static TurnStatus look_for_mistakes(Practice *practice, PuzzleFilter filter, bool fills_day,
                                    Pace pace, Error *error)
{
    const Coach coach = coach_new(practice->home.resources, pace, error);
    practice->has_career = practice->has_career ||
                           career_load(&practice->career, &coach, practice->home.settings->name);
    TurnStatus status = practice->has_career ? TURN_DONE : TURN_FAILED;
    bool is_exhausted = false;
    while (status == TURN_DONE && !is_exhausted &&
           (fills_day ? new_mistakes(practice, filter.theme) < NEW_MISTAKES_A_DAY
                      : first_due(practice, filter) == NULL))
        status = search_step(practice, &coach, filter.theme, &is_exhausted);
    return status;
}

/* A failure only leaves the shipped puzzles; one of the file is told when an answer is saved. */
static void search_meanwhile(Job *job, void *context)
{
    const Practice *owner = context;
    const Pace pace = {.stop = &job->stop, .threads = owner->home.threads};
    Practice practice;
    Error error;
    thread_give_way();
    if (practice_open(&practice, owner->home, owner->search.date, &error))
        look_for_mistakes(&practice, (PuzzleFilter){owner->search.theme, true}, true, pace, &error);
    practice_close(&practice);
}

static void start_search(Practice *practice, Theme theme)
{
    MistakeSearch *search = &practice->search;
    if (search->has_begun || new_mistakes(practice, theme) >= NEW_MISTAKES_A_DAY)
        return;
    *search = (MistakeSearch){.has_begun = true, .date = practice->today, .theme = theme};
    job_start(&search->job, NULL, search_meanwhile, practice);
}

TurnStatus practice_next(Practice *practice, PuzzleFilter filter, Posed *posed, Pace pace,
                         Error *error)
{
    const Puzzle *puzzle = first_due(practice, filter);
    puzzle = puzzle != NULL ? puzzle : nearest_untried(practice, filter);
    TurnStatus status = TURN_DONE;
    if (puzzle != NULL) {
        start_search(practice, filter.theme);
    } else {
        job_end(&practice->search.job);
        status = look_for_mistakes(practice, filter, false, pace, error);
        puzzle = first_due(practice, filter);
    }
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

PuzzleResult practice_answer(Practice *practice, const Puzzle *puzzle, Play play)
{
    const int before = practice_rating(practice);
    PuzzleResult result = {.is_right = puzzle_has_answer(puzzle, play), .rating = before};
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
