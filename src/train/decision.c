#include "train/decision.h"

#include <math.h>
#include <stddef.h>

/* Neighbouring decisions hide the same hands, so the belief network needs only some of them. */
enum { BELIEF_ONE_IN = 8 };
/* The share of moves made at random, so that the critic knows those that the policy shuns. */
static const float EXPLORATION = 0.025F;

Decision *decision_reach(Transcript *transcript, CpuPath cpu, Rng *rng)
{
    Game *game = &transcript->game;
    while (!table_is_settled(&game->table)) {
        Moves moves;
        moves_find(&moves, cpu, &game->table, game->hands[game->table.turn]);
        if (moves.count > 1) {
            Decision *decision = &transcript->decisions[transcript->count++];
            *decision = (Decision){.game = *game, .moves = moves, .lot = (float)rng_unit(rng)};
            decision->teaches_belief = rng_below(rng, BELIEF_ONE_IN) == 0;
            return decision;
        }
        game_play(game, cards_pick(moves.list[0].cards, rng));
    }
    return NULL;
}

void decision_features(Features *out, const Decision *decision, const Styles *styles, NetKind kind,
                       CpuPath cpu)
{
    const View view = game_view(&decision->game, decision->game.table.turn);
    if (kind == NET_CRITIC)
        features_of_game(out, cpu, &decision->game, styles);
    else
        features_of_view(out, cpu, &view);
}

static int sample_move(const Decision *decision, Rng *rng)
{
    float left = (float)rng_unit(rng);
    int move = 0;
    while (move < decision->moves.count - 1 && (left -= decision->chances[move]) >= 0)
        move++;
    return move;
}

void decision_draw(Decision *decision, PlayStyle style, Rng *rng)
{
    const int count = decision->moves.count;
    for (int i = 0; style == STYLE_CARELESS && i < count; i++)
        decision->chances[i] = logf((float)cards_count(decision->moves.list[i].cards));
    softmax(decision->chances, count);
    decision->played = rng_unit(rng) < EXPLORATION ? (int)rng_below(rng, (uint32_t)count)
                                                   : sample_move(decision, rng);
    const float chance = decision->chances[decision->played];
    decision->importance = chance / ((1 - EXPLORATION) * chance + EXPLORATION / (float)count);
}

/* Any card of the move, so that partners cannot agree on signals that no stranger knows. */
void decision_play(Transcript *transcript, Rng *rng)
{
    const Decision *decision = &transcript->decisions[transcript->count - 1];
    game_play(&transcript->game, cards_pick(decision->moves.list[decision->played].cards, rng));
}
