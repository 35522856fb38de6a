#include "ai/zero/lookahead.h"

#include <stdlib.h>
#include <string.h>

/* Playing out this many tricks costs little more than the critic does, and has no error. */
enum { ENDING_TRICKS = 3 };

Lookahead *lookahead_new(const Networks *networks)
{
    Lookahead *lookahead = aligned_alloc(alignof(Lookahead), sizeof *lookahead);
    if (lookahead != NULL) {
        memset(lookahead, 0, sizeof *lookahead);
        lookahead->networks = networks;
    }
    return lookahead;
}

int lookahead_horizon(const Table *table, int depth)
{
    if (depth == 0)
        return 0;
    /* A trick that is already begun does not count as one. */
    const int horizon = table_tricks(table) + depth + (table_place(table) > 0);
    return horizon >= TRICK_COUNT - ENDING_TRICKS ? TRICK_COUNT : horizon;
}

static Card choose(Lookahead *lookahead, const Game *game, PlayStyle style, const Moves *moves,
                   Rng *rng)
{
    if (moves->count == 1)
        return cards_lowest(moves->list[0].cards);
    if (style == STYLE_CARELESS)
        return cards_pick(game_legal(game), rng);
    const Networks *networks = lookahead->networks;
    const View view = game_view(game, game->table.turn);
    Features features;
    Layer units;
    features_of_view(&features, networks_cpu(networks), &view);
    accumulator_run(&lookahead->policy[view.seat], &networks->nets[NET_POLICY], &units, &features);
    return cards_pick(moves->list[networks_favourite(networks, &units, moves, style)].cards, rng);
}

static double ask_critic(Lookahead *lookahead, const Game *game, const Styles *styles, Seat seat)
{
    const Table *table = &game->table;
    const Net *critic = &lookahead->networks->nets[NET_CRITIC];
    const Head head = goal_head(table, seat);
    Features features;
    Layer units;
    features_of_game(&features, critic->cpu, game, styles);
    accumulator_run(&lookahead->critic[table->turn], critic, &units, &features);
    return table_goal(table, seat) +
           (double)(net_output(critic, &units, 0, &head, 1) * critic_unit(game));
}

static double play_on(Lookahead *lookahead, Game *game, const Styles *styles, Seat seat,
                      int horizon, Rng rng)
{
    const Networks *networks = lookahead->networks;
    const Table *table = &game->table;
    while (!table_is_settled(table)) {
        const Seat mover = table->turn;
        Moves moves;
        moves_find(&moves, networks_cpu(networks), table, game->hands[mover]);
        const bool can_stop = table_tricks(table) >= horizon && moves.count > 1;
        if (can_stop && networks->format > FORMAT_1)
            return ask_critic(lookahead, game, styles, seat);
        /* An old critic speaks for the mover, which tells another seat's goal only with teams. */
        if (can_stop && (table->rules.teams || mover == seat))
            return rules_goal_weight(&table->rules, seat, mover) *
                   networks_value(networks, game, styles, &moves);
        game_play(game, choose(lookahead, game, styles->of[mover], &moves, &rng));
    }
    return table_goal(table, seat);
}

double lookahead_value(const Networks *networks, Game *game, const Styles *styles, Seat seat,
                       int horizon, Rng rng)
{
    Lookahead lookahead = {.networks = networks};
    return play_on(&lookahead, game, styles, seat, horizon, rng);
}

Prospect lookahead_prospect(Lookahead *lookahead, Game *game, const Styles *styles,
                            const MatchLine *line, int horizon, Rng rng)
{
    const double points = play_on(lookahead, game, styles, line->seat, horizon, rng);
    if (!line->matters)
        return (Prospect){points, points, 0};
    play_on(lookahead, game, styles, line->seat, TRICK_COUNT, rng_branch(rng, 0));
    const MatchEnding ending = match_line_judge(line, &game->table);
    return (Prospect){points, points + ending.bonus, ending.odds};
}
