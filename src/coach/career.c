#include "coach/career.h"

#include "core/words.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

uint64_t game_key(const Game *game, Seat seat)
{
    const View view = game_view(game, seat);
    return view_fingerprint(&view);
}

/* The array with room for one more, or NULL. */
static void *with_room(void *items, size_t count, size_t *capacity, size_t item_size)
{
    if (count < *capacity)
        return items;
    void *grown = realloc(items, (2 * count + FIRST_CAPACITY) * item_size);
    if (grown != NULL)
        *capacity = 2 * count + FIRST_CAPACITY;
    return grown;
}

static bool add_game(Career *career, CareerGame game, Error *error)
{
    CareerGame *games =
        with_room(career->games, career->game_count, &career->game_capacity, sizeof *games);
    if (games == NULL)
        return error_no_memory(error);
    game.key = game_key(&game.game, game.seat);
    career->games = games;
    games[career->game_count++] = game;
    return true;
}

static size_t inherited_games(const Match *match)
{
    size_t count = 0;
    for (size_t i = 0; i < match->game_count; i++)
        if ((match->games[i].aids & AID_SEEN) != 0)
            count = i;
    return count;
}

static bool add_games(Career *career, const Match *match, Seat seat, Error *error)
{
    const size_t inherited = inherited_games(match);
    for (size_t i = 0; i < match->game_count; i++) {
        const GameLog *log = &match->games[i];
        const CareerGame game = {.game = match_game_at(match, (Cursor){i, DECK_SIZE}),
                                 .seat = seat,
                                 .match = career->match_count - 1,
                                 .is_aided = log->aids != 0,
                                 .is_inherited = i < inherited};
        career->matches[game.match].is_aided |= game.is_aided;
        if (game_log_is_complete(log) && !add_game(career, game, error))
            return false;
    }
    return true;
}

bool career_add_match(Career *career, const Match *match, Seat seat, const char *opponents,
                      Error *error)
{
    CareerMatch *matches =
        with_room(career->matches, career->match_count, &career->match_capacity, sizeof *matches);
    if (matches == NULL)
        return error_no_memory(error);
    career->matches = matches;
    const Standing standing = match_standing(match);
    int leading_seats = 0;
    FOR_EACH_SEAT (other)
        leading_seats += standing.highest[other] && !rules_same_side(&match->rules, seat, other);
    CareerMatch *added = &matches[career->match_count++];
    *added = (CareerMatch){.is_over = standing.over, .is_won = standing.over && leading_seats == 0};
    text_copy_harmless(added->opponents, sizeof added->opponents, opponents);
    return add_games(career, match, seat, error);
}

/* Equal games come together, with the original first. */
static int compare_by_key(const void *left, const void *right)
{
    const CareerGame *a = *(CareerGame *const *)left;
    const CareerGame *b = *(CareerGame *const *)right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    if (a->is_inherited != b->is_inherited)
        return a->is_inherited ? 1 : -1;
    return (a > b) - (a < b);
}

bool career_drop_copies(Career *career, Error *error)
{
    CareerGame **sorted = calloc(career->game_count + 1, sizeof(CareerGame *));
    if (sorted == NULL)
        return error_no_memory(error);
    for (size_t i = 0; i < career->game_count; i++)
        sorted[i] = &career->games[i];
    qsort(sorted, career->game_count, sizeof(CareerGame *), compare_by_key);
    for (size_t i = 0; i < career->game_count; i++)
        sorted[i]->is_inherited &= i > 0 && sorted[i - 1]->key == sorted[i]->key;
    free(sorted);

    size_t kept = 0;
    for (size_t i = 0; i < career->game_count; i++)
        if (!career->games[i].is_inherited)
            career->games[kept++] = career->games[i];
    career->game_count = kept;
    return true;
}

CareerGame *career_next_ungraded(const Career *career)
{
    for (size_t i = career->game_count; i-- > 0;)
        if (!career->games[i].is_graded)
            return &career->games[i];
    return NULL;
}

void career_free(Career *career)
{
    free(career->matches);
    free(career->games);
    *career = (Career){0};
}
