#include "train/round.h"

#include "ai/zero/networks.h"
#include "train/floats.h"
#include "train/game_mix.h"

#include <stdlib.h>

/* Neighbouring decisions hide the same hands, so the belief network needs only some of them. */
enum { BELIEF_ONE_IN = 8 };
/* The share of moves made at random, so that the critic knows those that the policy has given up.
 */
static const float EXPLORATION = 0.025F;

Round *round_new(const Model models[NET_COUNT], Model gradients[NET_COUNT], Player *greedy,
                 CpuPath cpu)
{
    Round *round = must_allocate(sizeof *round);
    round->cpu = cpu;
    round->greedy = greedy;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        batch_init(&round->batches[kind], &models[kind], &gradients[kind],
                   ROUND_GAMES * MAX_DECISIONS, cpu);
    return round;
}

void round_free(Round *round)
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        batch_free(&round->batches[kind]);
    free(round);
}

static Features *add_position(Round *round, Decision *decision, NetKind kind)
{
    decision->positions[kind] = round->batches[kind].count;
    return batch_add(&round->batches[kind]);
}

static void record_position(Round *round, const Episode *episode, Decision *decision, Rng *rng)
{
    const Game *game = &episode->game;
    const Seat seat = game->table.turn;
    decision->seat = seat;
    decision->goal_so_far = (float)table_goal(&game->table, seat);
    features_of_game(add_position(round, decision, NET_CRITIC), round->cpu, game, &episode->styles);

    Features *view = add_position(round, decision, NET_POLICY);
    features_of_view(view, round->cpu, &game->table, game->hands[seat]);
    decision->positions[NET_BELIEF] = NOT_IN_BATCH;
    if (rng_below(rng, BELIEF_ONE_IN) != 0)
        return;
    *add_position(round, decision, NET_BELIEF) = *view;
    for (int other = 0; other < OTHER_SEATS; other++) {
        decision->other_hands[other] = game->hands[seat_after(seat, other + 1)];
        decision->other_voids[other] = game->table.voids[seat_after(seat, other + 1)];
    }
}

/* Plays forced moves up to the next decision and records it. False once the scores are settled. */
static bool reach_decision(Round *round, Episode *episode, Rng *rng)
{
    Game *game = &episode->game;
    while (!table_is_settled(&game->table)) {
        Moves moves;
        moves_find(&moves, round->cpu, &game->table, game->hands[game->table.turn]);
        if (moves.count > 1) {
            Decision *decision = &episode->decisions[episode->decision_count++];
            decision->moves = moves;
            record_position(round, episode, decision, rng);
            return true;
        }
        game_play(game, cards_pick(moves.list[0].cards, rng));
    }
    return false;
}

static void find_chances(const Round *round, Decision *decision, PlayStyle style, CardSet legal)
{
    const Moves *moves = &decision->moves;
    if (style == STYLE_CARELESS) {
        for (int i = 0; i < moves->count; i++)
            decision->chances[i] =
                (float)cards_count(moves->list[i].cards) / (float)cards_count(legal);
        return;
    }
    for (int i = 0; i < moves->count; i++)
        decision->chances[i] =
            batch_output(&round->batches[NET_POLICY], decision->positions[NET_POLICY],
                         (int)style * MOVE_HEADS, moves->list[i].heads, HEADS_PER_MOVE);
    softmax(decision->chances, moves->count);
}

static int sample_move(const Decision *decision, Rng *rng)
{
    float left = (float)rng_unit(rng);
    int move = 0;
    while (move < decision->moves.count - 1 && (left -= decision->chances[move]) >= 0)
        move++;
    return move;
}

static void sample_or_explore(Decision *decision, Rng *rng)
{
    const int count = decision->moves.count;
    decision->played = rng_unit(rng) < EXPLORATION ? (int)rng_below(rng, (uint32_t)count)
                                                   : sample_move(decision, rng);
    const float chance = decision->chances[decision->played];
    decision->importance = chance / ((1 - EXPLORATION) * chance + EXPLORATION / (float)count);
}

static void decide(Round *round, Episode *episode, Rng *rng)
{
    Decision *decision = &episode->decisions[episode->decision_count - 1];
    const View view = game_view(&episode->game, decision->seat);
    const PlayStyle style = episode->styles.of[decision->seat];
    find_chances(round, decision, style, view.legal);
    if (style == STYLE_GREEDY) {
        Turn turn = {.rng = rng_seeded(rng_next(rng))};
        round->greedy->play(round->greedy, &view, &turn);
        decision->played = moves_index_of(&decision->moves, turn.card);
        decision->importance = 1;
    } else {
        sample_or_explore(decision, rng);
    }
    /* Any card of the move, so that partners cannot agree on signals that no stranger knows. */
    game_play(&episode->game, cards_pick(decision->moves.list[decision->played].cards, rng));
}

static bool play_one_decision_each(Round *round, Rng *rng)
{
    Episode *waiting[ROUND_GAMES];
    int count = 0;
    for (int i = 0; i < ROUND_GAMES; i++)
        if (reach_decision(round, &round->episodes[i], rng))
            waiting[count++] = &round->episodes[i];
    batch_forward(&round->batches[NET_POLICY]);
    for (int i = 0; i < count; i++)
        decide(round, waiting[i], rng);
    return count > 0;
}

void round_play(Round *round, Rng *rng)
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        batch_clear(&round->batches[kind]);
    for (int i = 0; i < ROUND_GAMES; i++) {
        game_mix_draw(&round->episodes[i].game, &round->episodes[i].styles, rng);
        round->episodes[i].decision_count = 0;
    }
    while (play_one_decision_each(round, rng))
        continue;
    batch_forward(&round->batches[NET_CRITIC]);
    batch_forward(&round->batches[NET_BELIEF]);
}
