#include "puzzle/own_puzzles.h"

#include "coach/calibration.h"

enum { DEEPER_BY = 4 };

/* A card is searched until its loss is known to about a twelfth. */
static const double DEEP_RACE = 12;

static const uint64_t SEEDS[] = {101, 202};

TurnStatus own_puzzle_find(Puzzle *puzzle, const Coach *coach, const View *view, Pace pace,
                           Error *error)
{
    *puzzle = (Puzzle){{REQUEST_PLAY, *view->table, view->hand.any, view->face_down, view->seat},
                       .rating = UNRATED};
    puzzle->position.table.has_totals = false;
    const View alone = puzzle_view(puzzle);
    Coach deep = *coach;
    deep.options.scenarios *= DEEPER_BY;
    deep.options.race = DEEP_RACE;
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        Advice advice;
        deep.seed = SEEDS[i];
        const TurnStatus status = advice_find(&advice, &deep, &alone, pace, error);
        if (status != TURN_DONE)
            return status;
        for (int rank = 0; rank < advice.count; rank++)
            if (advice_loss(&advice, rank) < PUZZLE_LEAD)
                puzzle->answers |= advice.choices[rank].cards;
    }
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
                          const Slip *slip, Pace pace, Error *error)
{
    const Game before = game_rewound(&game->game, slip->ply);
    const View view = game_view(&before, game->seat);
    Puzzle puzzle;
    const TurnStatus status = own_puzzle_find(&puzzle, coach, &view, pace, error);
    if (status != TURN_DONE)
        return status;
    puzzle.theme = slip->theme;
    const bool is_entered =
        cards_have(puzzle.answers, play_first(game->game.table.plays[slip->ply]))
            ? puzzle_book_add_unclear(book, turn_key(&view), error)
            : puzzle_book_add_own(book, &puzzle, error);
    return is_entered ? TURN_DONE : TURN_FAILED;
}

TurnStatus own_puzzles_step(PuzzleBook *book, CareerStore *store, Theme theme, bool *is_exhausted,
                            Pace pace, Error *error)
{
    const Career *career = &store->career;
    for (size_t i = career->game_count; i-- > 0;) {
        const Slip *slip = unexamined_slip(book, &career->games[i], theme);
        if (slip != NULL)
            return examine(book, store->coach, &career->games[i], slip, pace, error);
    }
    CareerGame *ungraded = career_next_ungraded(career);
    *is_exhausted = ungraded == NULL;
    return ungraded != NULL ? career_store_grade(store, ungraded, pace, error) : TURN_DONE;
}
