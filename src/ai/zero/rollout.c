#include "ai/zero/rollout.h"

#include "ai/zero/solver.h"

#include <stdlib.h>
#include <string.h>

/* Playing out so many tricks costs little more than the critic does, and is more exact. */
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

/* How many are left once `tricks` are finished, if no pair is led. */
static int tricks_after(const Table *table, int tricks)
{
    return table_tricks(table) + table->hand_size - tricks;
}

/* A trick that is already begun does not count as one. */
static int after_a_whole_trick(const Table *table)
{
    return table_tricks(table) + 1 + (table_place(table) > 0);
}

Horizon rollout_horizon(const Table *table, int depth)
{
    const int last = table_tricks(table) + 1 + depth;
    return (Horizon){min_int(after_a_whole_trick(table), last), last, .solves_ending = true};
}

Horizon rollout_near_horizon(const Table *table)
{
    const int wanted = after_a_whole_trick(table);
    const int tricks = tricks_after(table, wanted) <= NEAR_ENDING_TRICKS ? WHOLE_GAME : wanted;
    return (Horizon){.first = tricks, .last = tricks};
}

static void run_policy(Rollout *rollout, Activations *units, const Game *game, Card chosen)
{
    const Net *policy = &rollout->networks->nets[NET_POLICY];
    const View view = game_view(game, game->table.turn);
    Features features;
    features_of_view(&features, policy->cpu, &view, chosen);
    accumulator_run(&rollout->policy[view.seat], policy, units, &features);
}

static void find_moves(Moves *moves, const Rollout *rollout, const Game *game, Card chosen)
{
    moves_find(moves, networks_cpu(rollout->networks), &game->table, game->hands[game->table.turn],
               chosen);
}

/* Each card, and each pair, is as likely as any other. */
static Play choose_carelessly(const Moves *moves, Rng *rng)
{
    CardSet singles = 0;
    CardSet pairs = 0;
    for (const Move *move = moves->list; move < moves->list + moves->count; move++)
        *(move->is_pair ? &pairs : &singles) |= move->cards;
    const int nth = (int)rng_below(rng, (uint32_t)(cards_count(singles) + cards_count(pairs)));
    const bool is_pair = nth >= cards_count(singles);
    const Card card =
        is_pair ? cards_nth(pairs, nth - cards_count(singles)) : cards_nth(singles, nth);
    return is_pair ? play_of_two(card, card) : moves_play(moves, moves_index_of(moves, card), card);
}

static Play choose_move(Rollout *rollout, const Game *game, PlayStyle style, const Moves *moves,
                        Rng *rng)
{
    if (moves->count == 1)
        return moves_lowest_play(moves, 0);
    if (style == STYLE_CARELESS)
        return choose_carelessly(moves, rng);
    Activations units;
    run_policy(rollout, &units, game, moves->chosen);
    const int favourite = networks_favourite(rollout->networks, &units, moves, style);
    return moves_play(moves, favourite, cards_pick(moves->list[favourite].cards, rng));
}

Play rollout_complete(Rollout *rollout, const Game *game, PlayStyle style, Card first, Rng *rng)
{
    Moves moves;
    find_moves(&moves, rollout, game, first);
    return choose_move(rollout, game, style, &moves, rng);
}

static void play_in_full(Rollout *rollout, Game *game, PlayStyle style, const Moves *moves,
                         Play play, Rng *rng)
{
    game_play(game, moves->needs_second
                        ? rollout_complete(rollout, game, style, play_first(play), rng)
                        : play);
}

static void make_a_move(Rollout *rollout, Game *game, const Styles *styles, const Moves *moves,
                        Rng *rng)
{
    const PlayStyle style = styles->of[game->table.turn];
    play_in_full(rollout, game, style, moves, choose_move(rollout, game, style, moves, rng), rng);
}

void rollout_chances(float chances[MAX_MOVES], Rollout *rollout, const Game *game, PlayStyle style,
                     const Moves *moves)
{
    Activations units;
    run_policy(rollout, &units, game, moves->chosen);
    networks_chances(rollout->networks, &units, moves, style, chances);
}

void rollout_play_down(Rollout *rollout, Game *game, const Styles *styles, int hand_size, Rng *rng)
{
    while (game->table.hand_size > hand_size) {
        const PlayStyle style = styles->of[game->table.turn];
        Moves moves;
        float chances[MAX_MOVES] = {1};
        find_moves(&moves, rollout, game, NO_CARD);
        if (moves.count > 1)
            rollout_chances(chances, rollout, game, style, &moves);
        const int move = draw_by_chance(chances, moves.count, rng);
        play_in_full(rollout, game, style, &moves,
                     moves_play(&moves, move, cards_pick(moves.list[move].cards, rng)), rng);
    }
}

static void play_a_turn(Rollout *rollout, Game *game, const Styles *styles, Rng *rng)
{
    Moves moves;
    find_moves(&moves, rollout, game, NO_CARD);
    make_a_move(rollout, game, styles, &moves, rng);
}

/* The final goal that the seat to move can expect, if all go on in their styles. It must have a
 * choice of moves, since the critic is trained on no other positions. */
static double ask_critic(Rollout *rollout, const Game *game, const Styles *styles,
                         const Moves *moves)
{
    const Seat mover = game->table.turn;
    const Net *critic = &rollout->networks->nets[NET_CRITIC];
    float chances[MAX_MOVES];
    rollout_chances(chances, rollout, game, styles->of[mover], moves);

    Features features;
    Activations units;
    features_of_game(&features, critic->cpu, game, styles, NO_CARD);
    accumulator_run(&rollout->critic[mover], critic, &units, &features);
    float value = net_output(critic, &units, 0, (const Head[]){OUT_POSITION}, 1);
    for (int i = 0; i < moves->count; i++) {
        const CriticHeads heads = move_critic_heads(&moves->list[i], game);
        value += chances[i] * net_output(critic, &units, 0, heads.of, heads.count);
    }
    return table_goal(&game->table, mover) +
           (double)(value * critic_unit(&game->table, game->face_down));
}

static double play_on(Rollout *rollout, Game *game, const Styles *styles, Seat seat, int horizon,
                      Rng rng)
{
    const Table *table = &game->table;
    while (!table_is_settled(table)) {
        const Seat mover = table->turn;
        Moves moves;
        find_moves(&moves, rollout, game, NO_CARD);
        const bool can_stop = table_tricks(table) >= horizon && moves.count > 1;
        /* The critic speaks for the mover, which tells another seat's goal only with teams. */
        if (can_stop && (table->rules.teams || mover == seat))
            return rules_goal_weight(&table->rules, seat, mover) *
                   ask_critic(rollout, game, styles, &moves);
        make_a_move(rollout, game, styles, &moves, &rng);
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
        play_a_turn(rollout, game, styles, &rng);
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
        play_a_turn(rollout, game, styles, &rng);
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
        if (horizon.solves_ending && tricks_after(&game->table, tricks) <= ENDING_TRICKS) {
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
