#include "ai/zero/rollout.h"

#include "ai/zero/solver.h"

#include <stdlib.h>
#include <string.h>

/* Playing out this many tricks costs little more than the critic does, and is more exact. */
enum { ENDING_TRICKS = 4, NEAR_ENDING_TRICKS = 3 };

/* Good players end a game better than the policy does, and worse than if they saw every card. */
static const double SOLVED_SHARE = 0.55;

Rollout *rollout_new(const Networks *networks)
{
    Rollout *rollout = aligned_alloc(alignof(Rollout), sizeof *rollout);
    if (rollout != NULL) {
        memset(rollout, 0, sizeof *rollout);
        rollout->networks = networks;
    }
    return rollout;
}

/* A trick that is already begun does not count as one. */
static int after_a_whole_trick(const Table *table)
{
    return table_tricks(table) + 1 + (table_place(table) > 0);
}

Horizon rollout_horizon(const Table *table, int depth)
{
    if (depth == 0)
        return (Horizon){0};
    return (Horizon){.first = after_a_whole_trick(table),
                     .last = table_tricks(table) + 1 + depth,
                     .solves_ending = true};
}

Horizon rollout_near_horizon(const Table *table)
{
    const int wanted = after_a_whole_trick(table);
    const int tricks = wanted >= USUAL_TRICKS - NEAR_ENDING_TRICKS ? USUAL_TRICKS : wanted;
    return (Horizon){.first = tricks, .last = tricks};
}

static void run_policy(Rollout *rollout, Layer *units, const Game *game)
{
    const Net *policy = &rollout->networks->nets[NET_POLICY];
    const View view = game_view(game, game->table.turn);
    Features features;
    features_of_view(&features, policy->cpu, &view);
    accumulator_run(&rollout->policy[view.seat], policy, units, &features);
}

static Card choose(Rollout *rollout, const Game *game, PlayStyle style, const Moves *moves,
                   Rng *rng)
{
    if (moves->count == 1)
        return cards_lowest(moves->list[0].cards);
    if (style == STYLE_CARELESS)
        return cards_pick(game_legal(game), rng);
    Layer units;
    run_policy(rollout, &units, game);
    const int favourite = networks_favourite(rollout->networks, &units, moves, style);
    return cards_pick(moves->list[favourite].cards, rng);
}

static void play_a_card(Rollout *rollout, Game *game, const Styles *styles, Rng *rng)
{
    const Seat mover = game->table.turn;
    Moves moves;
    moves_find(&moves, networks_cpu(rollout->networks), &game->table, game->hands[mover].any);
    game_play(game, choose(rollout, game, styles->of[mover], &moves, rng));
}

/* The final goal that the seat to move can expect, if all go on in their styles. It must have a
 * choice of moves, since the critic is trained on no other positions. */
static double ask_critic(Rollout *rollout, const Game *game, const Styles *styles,
                         const Moves *moves)
{
    const Seat mover = game->table.turn;
    const Net *critic = &rollout->networks->nets[NET_CRITIC];
    float chances[MAX_MOVES];
    Layer units;
    run_policy(rollout, &units, game);
    networks_chances(rollout->networks, &units, moves, styles->of[mover], chances);

    Features features;
    features_of_game(&features, critic->cpu, game, styles);
    accumulator_run(&rollout->critic[mover], critic, &units, &features);
    float value = net_output(critic, &units, 0, (const Head[]){OUT_POSITION}, 1);
    for (int i = 0; i < moves->count; i++)
        value +=
            chances[i] * net_output(critic, &units, 0, move_critic_heads(&moves->list[i], game).of,
                                    CRITIC_HEADS_PER_MOVE);
    return table_goal(&game->table, mover) + (double)(value * critic_unit(game));
}

static double play_on(Rollout *rollout, Game *game, const Styles *styles, Seat seat, int horizon,
                      Rng rng)
{
    const Networks *networks = rollout->networks;
    const Table *table = &game->table;
    while (!table_is_settled(table)) {
        const Seat mover = table->turn;
        Moves moves;
        moves_find(&moves, networks_cpu(networks), table, game->hands[mover].any);
        const bool can_stop = table_tricks(table) >= horizon && moves.count > 1;
        /* The critic speaks for the mover, which tells another seat's goal only with teams. */
        if (can_stop && (table->rules.teams || mover == seat))
            return rules_goal_weight(&table->rules, seat, mover) *
                   ask_critic(rollout, game, styles, &moves);
        game_play(game, choose(rollout, game, styles->of[mover], &moves, &rng));
    }
    return table_goal(table, seat);
}

double rollout_value(const Networks *networks, Game *game, const Styles *styles, Seat seat,
                     int horizon, Rng rng)
{
    Rollout rollout = {.networks = networks};
    return play_on(&rollout, game, styles, seat, horizon, rng);
}

static Prospect prospect_of_scores(const MatchLine *line, const Table *table, double points,
                                   const int scores[MAX_SEATS])
{
    const MatchEnding ending =
        line->matters ? match_line_judge(line, table, scores) : (MatchEnding){0};
    return (Prospect){points, ending.bonus, ending.odds};
}

static Prospect play_out(Rollout *rollout, Game *game, const Styles *styles, const MatchLine *line,
                         Rng rng)
{
    const Table *table = &game->table;
    while (!table_is_settled(table))
        play_a_card(rollout, game, styles, &rng);
    int scores[MAX_SEATS];
    table_scores(table, scores);
    return prospect_of_scores(line, table, rules_goal(&table->rules, line->seat, scores), scores);
}

static double between(double from, double to, double share)
{
    return from + share * (to - from);
}

/* The solution counts for the match as it does for the points, or the bonus would correct an
 * ending other than the one valued. */
static Prospect prospect_of_ending(Rollout *rollout, Game *game, const Styles *styles,
                                   const MatchLine *line, Rng rng)
{
    const Table *table = &game->table;
    while (!solver_is_quick(table) && !table_is_settled(table))
        play_a_card(rollout, game, styles, &rng);
    const Solution solution = solver_solve(game);
    const Prospect solved =
        prospect_of_scores(line, table, solution.goals[line->seat], solution.scores);
    const Prospect played = play_out(rollout, game, styles, line, rng);
    return (Prospect){between(played.points, solved.points, SOLVED_SHARE),
                      between(played.bonus, solved.bonus, SOLVED_SHARE),
                      between(played.wins, solved.wins, SOLVED_SHARE)};
}

Prospect rollout_prospect(Rollout *rollout, Game *game, const Styles *styles, const MatchLine *line,
                          Horizon horizon, Rng rng)
{
    const int answers = horizon.last - horizon.first + 1;
    double sum = 0;
    for (int tricks = horizon.first; tricks <= horizon.last; tricks++) {
        if (horizon.solves_ending && tricks >= USUAL_TRICKS - ENDING_TRICKS) {
            const Prospect end = prospect_of_ending(rollout, game, styles, line, rng);
            const double points = (sum + (horizon.last - tricks + 1) * end.points) / answers;
            return (Prospect){points, end.bonus, end.wins};
        }
        sum += play_on(rollout, game, styles, line->seat, tricks, rng);
        rng = rng_branch(rng, 1);
    }
    const double points = sum / answers;
    if (!line->matters)
        return (Prospect){.points = points};
    const Prospect end = play_out(rollout, game, styles, line, rng);
    return (Prospect){points, end.bonus, end.wins};
}
