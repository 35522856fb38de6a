/* Which games a duplicate match consists of. Each deal is played `rotations` times, with the hands
 * and the first lead moved on by one seat each time, so that the luck of the cards cancels.
 * In a schedule of whole matches, what is here called a deal is the series of deals of
 * one match. */
#ifndef GONGZHU_ARENA_SCHEDULE_H
#define GONGZHU_ARENA_SCHEDULE_H

#include "arena/deal_list.h"
#include "core/game.h"

#define MAX_DEALS INT64_C(1000000000000)

enum { MAX_ROTATIONS = SEAT_COUNT, MAX_SHARDS = 100000 };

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
int64_t schedule_begin(const Schedule *schedule);
int64_t schedule_end(const Schedule *schedule);
int64_t schedule_size(const Schedule *schedule);

bool schedule_deal(const Schedule *schedule, int64_t number, Deal *deal, Error *error);
void schedule_start_game(const Schedule *schedule, const Deal *deal, int rotation, Game *game);

#endif
