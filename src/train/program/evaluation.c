#include "train/program/evaluation.h"

#include "ai/loop.h"
#include "ai/spec.h"
#include "ai/zero/mr_zero_tree.h"

#include <math.h>

enum { EVALUATION_SEED = 777, ROTATIONS = 2 };

static double duplicate_gap(Player *policy, Player *greedy, int number, Error *error)
{
    const Rules rules = rules_standard();
    const Deal deal = deal_from_seed(EVALUATION_SEED, (uint64_t)number);
    double total = 0;
    for (int rotation = 0; rotation < ROTATIONS; rotation++) {
        const GameLoop loop = {.players = {policy, greedy, policy, greedy},
                               .rng = rng_for_game(EVALUATION_SEED, (uint64_t)number, rotation)};
        const Deal rotated = deal_rotate(&deal, rotation);
        Game game;
        game_start(&game, &rules, &rotated, (Seat)rotation);
        game_loop_run(&loop, &game, error);
        total += table_goal(&game.table, 0);
    }
    return total / ROTATIONS;
}

static Evaluation evaluate(Player *policy, Player *greedy, int deals, Error *error)
{
    double sum = 0;
    double squares = 0;
    for (int number = 0; number < deals; number++) {
        const double gap = duplicate_gap(policy, greedy, number, error);
        sum += gap;
        squares += gap * gap;
    }
    return (Evaluation){sum / deals, sqrt((squares - sum * sum / deals) / (deals - 1) / deals)};
}

bool evaluation_run(Evaluation *evaluation, const Networks *networks, int deals,
                    PlayerResources *resources, Error *error)
{
    const PlayerSpec spec = spec_of_family(&MR_GREED);
    const ZeroOptions bare = {.scenarios = 0};
    Player *greedy = spec_create_player(&spec, resources, error);
    Player *policy = zero_player_new(networks, &bare, error);
    const bool seated = greedy != NULL && policy != NULL;
    if (seated)
        *evaluation = evaluate(policy, greedy, deals, error);
    player_destroy(greedy);
    player_destroy(policy);
    return seated;
}
