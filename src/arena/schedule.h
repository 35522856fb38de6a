/* Which games a duplicate match consists of. Each deal is played `rotations` times, with the hands
 * and the first lead moved on by one seat each time, so that the luck of the cards cancels.
 * In a schedule of whole matches, what is here called a deal is the series of deals of
 * one match. */
#ifndef GONGZHU_ARENA_SCHEDULE_H
#define GONGZHU_ARENA_SCHEDULE_H

#include "core/game.h"
#include "record/hands.h"

#define MAX_DEALS INT64_C(1000000000000)

enum { MAX_ROTATIONS = MAX_SEATS, MAX_SHARDS = 100000 };

/* Part `index`, from 1, of `count` nearly equal runs of deals. */
typedef struct {
    int index, count;
} Shard;

typedef struct {
    Rules rules;
    uint64_t seed;
    int64_t deals; /* of all shards together */
    int rotations;
    Shard shard;
    const DealList *hands;   /* borrowed; NULL to take the deals from the seed */
    uint32_t hands_checksum; /* deal_list_checksum(), or 0 for deals from the seed */
    bool whole_matches;      /* it then has no hands */
} Schedule;

/* The shard's deals are those from `begin` up to, but not including, `end`. */
static inline int64_t schedule_begin(const Schedule *schedule)
{
    return schedule->deals * (schedule->shard.index - 1) / schedule->shard.count;
}

static inline int64_t schedule_end(const Schedule *schedule)
{
    return schedule->deals * schedule->shard.index / schedule->shard.count;
}

static inline int64_t schedule_size(const Schedule *schedule)
{
    return schedule_end(schedule) - schedule_begin(schedule);
}

/* With two decks the opening card's first holder from seat 0 leads, so a step that brings the other
 * copy round to seat 0 would give one side the lead in both games. They start past that step. */
static inline int schedule_head_start(const Schedule *schedule, const Deal *deal)
{
    const Rules *rules = &schedule->rules;
    if (rules->decks == 1 || schedule->rotations != 2 || rules->opening == OPENING_ROTATE)
        return 0;
    const Card card = rules_opening_card(rules);
    if (pile_copies(deal->hands[USUAL_SEATS - 1], card) != 1)
        return 0;
    return cards_have(deal->hands[USUAL_SEATS - 2].any, card) ? 2 : 1;
}

static inline void schedule_start_game(const Schedule *schedule, const Deal *deal, int rotation,
                                       Game *game)
{
    const Deal rotated =
        deal_rotate(deal, &schedule->rules, schedule_head_start(schedule, deal) + rotation);
    const Seat first = deal_opener(&rotated, &schedule->rules, (Seat)rotation);
    game_start(game, &schedule->rules, &rotated, first);
}

#endif
