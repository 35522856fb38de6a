#include "ai/zero/lookahead.h"

/* Playing out this many tricks costs little more than the critic does, and has no error. */
enum { ENDING_TRICKS = 3 };

int lookahead_horizon(const Table *table, int depth)
{
    if (depth == 0)
        return 0;
    /* A trick that is already begun does not count as one. */
    const int horizon = table_tricks(table) + depth + (table_place(table) > 0);
    return horizon >= TRICK_COUNT - ENDING_TRICKS ? TRICK_COUNT : horizon;
}

static Card choose(const Networks *networks, const Game *game, PlayStyle style, const Moves *moves,
                   Rng *rng)
{
    if (moves->count == 1)
        return cards_lowest(moves->list[0].cards);
    if (style == STYLE_CARELESS)
        return cards_pick(game_legal(game), rng);
    Layer units;
    networks_look(networks, &units, &game->table, game->hands[game->table.turn]);
    return cards_pick(moves->list[networks_favourite(networks, &units, moves, style)].cards, rng);
}

double lookahead_value(const Networks *networks, Game *game, const Styles *styles, Seat seat,
                       int horizon, Rng rng)
{
    const Table *table = &game->table;
    while (!table_is_settled(table)) {
        const Seat mover = table->turn;
        Moves moves;
        moves_find(&moves, networks_cpu(networks), table, game->hands[mover]);
        /* The critic speaks for the mover. Only with teams does that tell another seat's goal. */
        if (table_tricks(table) >= horizon && moves.count > 1 &&
            (table->rules.teams || mover == seat))
            return rules_goal_weight(&table->rules, seat, mover) *
                   networks_value(networks, game, styles, &moves);
        game_play(game, choose(networks, game, styles->of[mover], &moves, &rng));
    }
    return table_goal(table, seat);
}
