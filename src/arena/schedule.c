#include "arena/schedule.h"

#include <stddef.h>

int64_t schedule_begin(const Schedule *schedule)
{
    return schedule->deals * (schedule->shard.index - 1) / schedule->shard.count;
}

int64_t schedule_end(const Schedule *schedule)
{
    return schedule->deals * schedule->shard.index / schedule->shard.count;
}

int64_t schedule_size(const Schedule *schedule)
{
    return schedule_end(schedule) - schedule_begin(schedule);
}

bool schedule_deal(const Schedule *schedule, int64_t number, Deal *deal, Error *error)
{
    if (schedule->hands != NULL)
        return deal_list_get(schedule->hands, number, deal, error);
    *deal = deal_from_seed(&schedule->rules, schedule->seed, (uint64_t)number);
    return true;
}

void schedule_start_game(const Schedule *schedule, const Deal *deal, int rotation, Game *game)
{
    const Deal rotated = deal_rotate(deal, &schedule->rules, rotation);
    const Seat first = deal_opener(&rotated, &schedule->rules, (Seat)rotation);
    game_start(game, &schedule->rules, &rotated, first);
}
