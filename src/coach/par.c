#include "coach/par.h"

#include "ai/loop.h"
#include "coach/cache.h"

#include <string.h>

static const char CACHE_NAME[] = "pars";

static PlayerSpec held_to_defaults(const PlayerSpec *spec)
{
    if (spec->family != &MR_ZERO_TREE ||
        zero_options_of(&spec->values).scenarios <= zero_default_options().scenarios)
        return *spec;
    PlayerSpec held = spec_of_family(&MR_ZERO_TREE);
    memcpy(held.values.path, spec->values.path, sizeof held.values.path);
    return held;
}

bool par_needs_stand_in(const Rules *rules, const PlayerSpec players[MAX_SEATS], Seat seat)
{
    FOR_EACH_SEAT (other, rules->seats)
        if (other != seat && players[other].kind != PLAYER_BUILT_IN)
            return true;
    return false;
}

void par_table_init(ParTable *table, const Game *game, Seat seat,
                    const PlayerSpec players[MAX_SEATS])
{
    *table = (ParTable){game_rewound(game, PLY_BEFORE_EXPOSING), seat,
                        .has_stand_in = par_needs_stand_in(&game->table.rules, players, seat)};
    FOR_EACH_SEAT (other, game->table.rules.seats)
        table->players[other] = players[other].kind == PLAYER_BUILT_IN
                                    ? held_to_defaults(&players[other])
                                    : spec_of_family(&MR_GREED);
    table->players[seat] = spec_of_family(&MR_ZERO_TREE);
}

TurnStatus specs_play_game(const PlayerSpec players[MAX_SEATS], PlayerResources *resources,
                           Game *game, Rng rng, Pace pace, Error *error)
{
    GameLoop loop = {.rng = rng, .pace = pace};
    bool are_seated = true;
    for (Seat seat = 0; seat < game->table.rules.seats && are_seated; seat++) {
        loop.players[seat] = spec_create_player(&players[seat], resources, error);
        are_seated = loop.players[seat] != NULL;
    }
    const TurnStatus status = are_seated ? game_loop_run(&loop, game, error) : TURN_FAILED;
    FOR_EACH_SEAT (seat, MAX_SEATS)
        player_destroy(loop.players[seat]);
    return status;
}

static TurnStatus add_game(Par *par, const ParTable *table, const Coach *coach)
{
    Game game = table->start;
    const View view = game_view(&game, table->seat);
    const Rng rng = rng_branch(coach_turn(coach, &view).rng, (uint64_t)par->margin.count);
    const TurnStatus status =
        specs_play_game(table->players, coach->resources, &game, rng, coach->pace, coach->error);
    if (status != TURN_DONE)
        return status;
    int scores[MAX_SEATS];
    table_scores(&game.table, scores);
    average_add(&par->score, scores[table->seat]);
    average_add(&par->margin, table_goal(&game.table, table->seat));
    return TURN_DONE;
}

static uint64_t key_of(const ParTable *table, const Coach *coach)
{
    Rng hash = rng_branch(rng_seeded(coach_fingerprint(coach)), table->seat);
    FOR_EACH_SEAT (seat, table->start.table.rules.seats) {
        char player[SPEC_TEXT_SIZE];
        const View view = game_view(&table->start, seat);
        hash = rng_branch(hash, view_fingerprint(&view));
        for (const char *byte = spec_format(player, &table->players[seat]); *byte != '\0'; byte++)
            hash = rng_branch(hash, (unsigned char)*byte);
    }
    return hash.state;
}

static bool recall(Par *par, const ParTable *table, const Coach *coach)
{
    Cache cache = cache_open(CACHE_NAME);
    const bool is_known = cache_find(&cache, key_of(table, coach), par, sizeof *par);
    cache_close(&cache);
    return is_known;
}

TurnStatus par_step(Par *par, const ParTable *table, const Coach *coach)
{
    if (coach->remembers && par->margin.count == 0 && recall(par, table, coach))
        return TURN_DONE;
    const TurnStatus status = add_game(par, table, coach);
    if (coach->remembers && par_is_done(par))
        cache_add(CACHE_NAME, key_of(table, coach), par, sizeof *par);
    return status;
}

TurnStatus par_find(Par *par, const ParTable *table, const Coach *coach)
{
    TurnStatus status = TURN_DONE;
    while (status == TURN_DONE && !par_is_done(par))
        status = par_step(par, table, coach);
    return status;
}
