#include "coach/par.h"

#include "ai/loop.h"

#include <string.h>

static PlayerSpec held_to_defaults(const PlayerSpec *spec)
{
    if (spec->family != &MR_ZERO_TREE ||
        zero_options_of(&spec->values).scenarios <= zero_default_options().scenarios)
        return *spec;
    PlayerSpec held = spec_of_family(&MR_ZERO_TREE);
    memcpy(held.values.path, spec->values.path, sizeof held.values.path);
    return held;
}

bool par_needs_stand_in(const PlayerSpec players[MAX_SEATS], Seat seat)
{
    FOR_EACH_SEAT (other, SEAT_COUNT)
        if (other != seat && players[other].kind != PLAYER_BUILT_IN)
            return true;
    return false;
}

void par_table_init(ParTable *table, const Game *game, Seat seat,
                    const PlayerSpec players[MAX_SEATS])
{
    *table = (ParTable){.seat = seat, .has_stand_in = par_needs_stand_in(players, seat)};
    table->start = game_rewound(game, PLY_BEFORE_EXPOSING);
    table->players[seat] = spec_of_family(&MR_ZERO_TREE);
    for (int step = 1; step < SEAT_COUNT; step++) {
        const Seat other = seat_after(seat, step, SEAT_COUNT);
        const bool is_built_in = players[other].kind == PLAYER_BUILT_IN;
        table->players[other] =
            is_built_in ? held_to_defaults(&players[other]) : spec_of_family(&MR_GREED);
    }
}

static bool seat_players(GameLoop *loop, const ParTable *table, PlayerResources *resources,
                         Error *error)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        loop->players[seat] = spec_create_player(&table->players[seat], resources, error);
        if (loop->players[seat] == NULL)
            return false;
    }
    return true;
}

TurnStatus par_add_game(Par *par, const ParTable *table, const Coach *coach, Pace pace,
                        Error *error)
{
    Game game = table->start;
    const View view = game_view(&game, table->seat);
    const Rng rng = coach_turn(coach, &view, pace, error).rng;
    GameLoop loop = {.rng = rng_branch(rng, (uint64_t)par->margin.count), .pace = pace};
    const TurnStatus status = seat_players(&loop, table, coach->resources, error)
                                  ? game_loop_run(&loop, &game, error)
                                  : TURN_FAILED;
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        player_destroy(loop.players[seat]);
    if (status != TURN_DONE)
        return status;
    int scores[MAX_SEATS];
    table_scores(&game.table, scores);
    average_add(&par->score, scores[table->seat]);
    average_add(&par->margin, table_goal(&game.table, table->seat));
    return TURN_DONE;
}

TurnStatus par_find(Par *par, const ParTable *table, const Coach *coach, Pace pace, Error *error)
{
    TurnStatus status = TURN_DONE;
    while (status == TURN_DONE && !par_is_done(par))
        status = par_add_game(par, table, coach, pace, error);
    return status;
}
