#include "coach/career.h"

#include "base/array.h"
#include "base/words.h"
#include "core/rules_text.h"

#include <stdlib.h>

uint64_t game_key(const Game *game, Seat seat)
{
    const View view = game_view(game, seat);
    return view_fingerprint(&view);
}

static bool add_game(Career *career, CareerGame game, Error *error)
{
    CareerGame *games =
        array_make_room(career->games, career->game_count, &career->game_capacity, sizeof *games);
    if (games == NULL)
        return error_no_memory(error);
    game.key = game_key(&game.game, game.seat);
    career->games = games;
    games[career->game_count++] = game;
    return true;
}

static uint64_t deal_key(const Deal *deal)
{
    Rng hash = {0};
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        hash = rng_branch(hash, deal->hands[seat].any);
    return hash.state;
}

static bool add_games(Career *career, const Match *match, Seat seat, Error *error)
{
    for (size_t i = 0; i < match->game_count; i++) {
        const GameLog *log = &match->games[i];
        if ((log->aids & AID_COPIED) != 0)
            continue;
        const CareerGame game = {.game = match_game_at(match, (Cursor){i, DECK_SIZE}),
                                 .seat = seat,
                                 .deal = deal_key(&log->deal),
                                 .index = i,
                                 .match = career->match_count - 1,
                                 .is_aided = log->aids != 0,
                                 .is_seen = (log->aids & AID_SEEN) != 0};
        career->matches[game.match].is_aided |= game.is_aided;
        if (game_log_is_complete(log) && !add_game(career, game, error))
            return false;
    }
    return true;
}

static Rules rules_of_a_game(Rules rules)
{
    const Rules standard = rules_standard();
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        if (rule_option(key)->subject == ABOUT_ENDING)
            rules_set(&rules, key, rules_get(&standard, key));
    return rules;
}

static bool is_won(const Standing *standing, const Rules *rules, Seat seat)
{
    return standing->over && standing->highest[seat] &&
           (rules->tie == TIE_SHARE || !standing_is_tied(standing, rules));
}

static bool is_retry(const Match *match)
{
    const size_t count = match->game_count;
    return count > 0 && count == match->game_limit &&
           (match->games[count - 1].aids & AID_SEEN) != 0 &&
           (count == 1 || (match->games[count - 2].aids & AID_COPIED) != 0);
}

bool career_add_match(Career *career, const Match *match, Seat seat, const char *opponents,
                      Error *error)
{
    CareerMatch *matches = array_make_room(career->matches, career->match_count,
                                           &career->match_capacity, sizeof *matches);
    if (matches == NULL)
        return error_no_memory(error);
    career->matches = matches;
    const Standing standing = match_standing(match);
    CareerMatch *added = &matches[career->match_count++];
    *added = (CareerMatch){.rules = rules_of_a_game(match->rules),
                           .is_retry = is_retry(match),
                           .is_over = standing.over,
                           .is_won = is_won(&standing, &match->rules, seat)};
    text_copy_harmless(added->opponents, sizeof added->opponents, opponents);
    return add_games(career, match, seat, error);
}

/* The games of one deal come together, with the original first. Its match may have been saved after
 * a branch of it. */
static int compare_by_deal(const void *left, const void *right)
{
    const CareerGame *a = *(CareerGame *const *)left;
    const CareerGame *b = *(CareerGame *const *)right;
    if (a->deal != b->deal)
        return a->deal < b->deal ? -1 : 1;
    if (a->is_seen != b->is_seen)
        return a->is_seen ? 1 : -1;
    return (a > b) - (a < b);
}

bool career_mark_repeats(Career *career, Error *error)
{
    CareerGame **sorted = calloc(career->game_count + 1, sizeof(CareerGame *));
    if (sorted == NULL)
        return error_no_memory(error);
    for (size_t i = 0; i < career->game_count; i++)
        sorted[i] = &career->games[i];
    qsort(sorted, career->game_count, sizeof(CareerGame *), compare_by_deal);
    for (size_t i = 1; i < career->game_count; i++)
        if (sorted[i]->deal == sorted[i - 1]->deal)
            sorted[i]->is_aided = career->matches[sorted[i]->match].is_aided = true;
    free(sorted);
    return true;
}

/* The newest game with these rules is the one that stands for them. */
static bool are_met_later(const Career *career, size_t game)
{
    const Rules *rules = &career->matches[career->games[game].match].rules;
    for (size_t later = game + 1; later < career->game_count; later++)
        if (rules_equal(rules, &career->matches[career->games[later].match].rules))
            return true;
    return false;
}

const Rules *career_rules(const Career *career, int index)
{
    for (size_t game = career->game_count; game-- > 0;)
        if (!are_met_later(career, game) && index-- == 0)
            return &career->matches[career->games[game].match].rules;
    return NULL;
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
    for (size_t i = 0; i < career->match_count; i++)
        free(career->matches[i].path);
    free(career->matches);
    free(career->games);
    *career = (Career){0};
}
