#include "coach/career.h"

#include "base/array.h"
#include "base/words.h"
#include "core/rules_text.h"
#include "record/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Career *career;
    const char *name;
    Error *error;
    bool failed;
} Reading;

static bool add_game(Career *career, CareerGame game, Error *error)
{
    CareerGame *games =
        array_make_room(career->games, career->game_count, &career->game_capacity, sizeof *games);
    if (games == NULL)
        return error_no_memory(error);
    career->games = games;
    games[career->game_count++] = game;
    return true;
}

static uint64_t deal_key(const Deal *deal)
{
    Rng hash = {0};
    FOR_EACH_SEAT (seat, MAX_SEATS)
        hash = rng_branch(rng_branch(hash, deal->hands[seat].any), deal->hands[seat].both);
    return hash.state;
}

static bool add_games(Career *career, const Match *match, Seat seat, Error *error)
{
    for (size_t i = 0; i < match->game_count; i++) {
        const GameLog *log = &match->games[i];
        if ((log->aids & AID_COPIED) != 0)
            continue;
        const CareerGame game = {.game = match_game_at(match, (Cursor){i, MAX_PACK_SIZE}),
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

static int compare_names(const void *left, const void *right)
{
    return strcmp(left, right);
}

/* Each different player once, in an order that does not depend on the seats: "7 + MrGreed". */
static void name_opponents(char out[OPPONENTS_NAME_SIZE], const Record *record, Seat own)
{
    char names[MAX_SEATS][SPEC_TEXT_SIZE];
    size_t count = 0;
    FOR_EACH_SEAT (seat, record->match.rules.seats) {
        if (rules_same_side(&record->match.rules, own, seat))
            continue;
        if (*record_seat_name(names[count], record, seat) == '\0')
            spec_format(names[count], &record->players[seat]);
        count++;
    }
    qsort(names, count, sizeof names[0], compare_names);
    int used = 0;
    for (size_t i = 0; i < count && used < OPPONENTS_NAME_SIZE; i++)
        if (i == 0 || strcmp(names[i], names[i - 1]) != 0)
            used += snprintf(out + used, (size_t)(OPPONENTS_NAME_SIZE - used), "%s%s",
                             i > 0 ? " + " : "", names[i]);
}

static void name_people(CareerMatch *match, const Record *record, Seat own)
{
    char name[SPEC_TEXT_SIZE];
    FOR_EACH_SEAT (seat, record->match.rules.seats) {
        const PlayerSpec *player = &record->players[seat];
        if (seat != own && (player->kind == PLAYER_HUMAN || player->is_friend))
            text_copy_harmless(match->people[seat], PERSON_NAME_SIZE,
                               record_seat_name(name, record, seat));
        if (rules_same_side(&record->match.rules, own, seat))
            match->own_side |= seat_bit(seat);
    }
}

static bool note_path(CareerMatch *match, const char *path, Error *error)
{
    match->path = strdup(path);
    return match->path != NULL || error_no_memory(error);
}

static void add_record(void *context, const char *path, const Record *record)
{
    Reading *reading = context;
    Career *career = reading->career;
    career->damaged += record == NULL || record->damaged;
    const Seat seat = record != NULL ? record_own_seat(record, reading->name) : NO_SEAT;
    if (seat == NO_SEAT || reading->failed)
        return;
    char opponents[OPPONENTS_NAME_SIZE];
    name_opponents(opponents, record, seat);
    reading->failed = !career_add_match(career, &record->match, seat, opponents, reading->error) ||
                      !note_path(&career->matches[career->match_count - 1], path, reading->error);
    if (!reading->failed)
        name_people(&career->matches[career->match_count - 1], record, seat);
}

bool career_load(Career *career, const Coach *coach, const char *name)
{
    *career = (Career){0};
    Reading reading = {career, name, coach->error, false};
    if (!library_visit(add_record, &reading, coach->error) || reading.failed ||
        !career_mark_repeats(career, coach->error))
        return false;
    KnownGrades known = grades_known(coach);
    for (size_t i = 0; i < career->game_count; i++) {
        CareerGame *game = &career->games[i];
        game->is_graded = grades_find(&known, &game->grade, &game->game, game->seat);
    }
    cache_close(&known.cache);
    return true;
}

Shape career_shape(const Career *career)
{
    return career->game_count > 0
               ? rules_shape(&career->games[career->game_count - 1].game.table.rules)
               : USUAL_SHAPE;
}

int career_ungraded(const Career *career)
{
    int count = 0;
    for (size_t i = 0; i < career->game_count; i++)
        count += !career->games[i].is_graded;
    return count;
}

static TurnStatus grade_latest(Career *career, const Coach *coach, const Shape *shape)
{
    CareerGame *game = &career->games[career->game_count - 1];
    while (game->is_graded || (shape != NULL && !career_game_has_shape(game, *shape)))
        game--;
    Grade grade;
    const TurnStatus status = grade_game(&grade, coach, &game->game, game->seat);
    game->is_graded = status == TURN_DONE;
    if (game->is_graded)
        game->grade = grade;
    return status;
}

TurnStatus career_grade_next(Career *career, const Coach *coach)
{
    return grade_latest(career, coach, NULL);
}

TurnStatus career_grade_next_at(Career *career, const Coach *coach, Shape shape)
{
    return grade_latest(career, coach, &shape);
}

void career_free(Career *career)
{
    for (size_t i = 0; i < career->match_count; i++)
        free(career->matches[i].path);
    free(career->matches);
    free(career->games);
    *career = (Career){0};
}
