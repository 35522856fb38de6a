#include "ai/zero/brain.h"

#include <math.h>
#include <stdlib.h>

Brain *brain_new(const Shape shapes[NET_COUNT], CpuPath cpu)
{
    Brain *brain = calloc(1, sizeof *brain);
    for (NetKind kind = 0; brain != NULL && kind < NET_COUNT; kind++) {
        if (!net_init(&brain->nets[kind], &shapes[kind], cpu)) {
            brain_free(brain);
            return NULL;
        }
    }
    return brain;
}

void brain_free(Brain *brain)
{
    for (NetKind kind = 0; brain != NULL && kind < NET_COUNT; kind++)
        net_free(&brain->nets[kind]);
    free(brain);
}

void softmax(float values[], int count)
{
    float highest = -INFINITY;
    for (int i = 0; i < count; i++)
        highest = values[i] > highest ? values[i] : highest;
    float total = 0;
    for (int i = 0; i < count; i++) {
        values[i] = expf(values[i] - highest);
        total += values[i];
    }
    for (int i = 0; i < count; i++)
        values[i] /= total;
}

void brain_look(const Brain *brain, Layer *units, const Table *table, CardSet hand)
{
    Features features;
    features_of_view(&features, brain_cpu(brain), table, hand);
    net_run(&brain->nets[NET_POLICY], units, NULL, &features);
}

static float logit(const Brain *brain, const Layer *units, const Move *move, Style style)
{
    return net_output(&brain->nets[NET_POLICY], units, (int)style * MOVE_HEADS, move->heads,
                      HEADS_PER_MOVE);
}

void brain_chances(const Brain *brain, const Layer *units, const Moves *moves, Style style,
                   float chances[HAND_SIZE])
{
    for (int i = 0; i < moves->count; i++)
        chances[i] = style == STYLE_CARELESS ? logf((float)cards_count(moves->list[i].cards))
                                             : logit(brain, units, &moves->list[i], style);
    softmax(chances, moves->count);
}

int brain_favourite(const Brain *brain, const Layer *units, const Moves *moves, Style style)
{
    int favourite = 0;
    float highest = -INFINITY;
    for (int i = 0; i < moves->count; i++) {
        const float value = logit(brain, units, &moves->list[i], style);
        favourite = value > highest ? i : favourite;
        highest = value > highest ? value : highest;
    }
    return favourite;
}

double brain_value(const Brain *brain, const Game *game, const Styles *styles, const Moves *moves)
{
    const Table *table = &game->table;
    const Net *critic = &brain->nets[NET_CRITIC];
    float chances[HAND_SIZE];
    Layer units;
    brain_look(brain, &units, table, game->hands[table->turn]);
    brain_chances(brain, &units, moves, styles->of[table->turn], chances);

    Features features;
    features_of_game(&features, critic->cpu, game, styles);
    net_run(critic, &units, NULL, &features);
    float value = net_output(critic, &units, 0, (const Head[]){OUT_POSITION}, 1);
    for (int i = 0; i < moves->count; i++)
        value += chances[i] * net_output(critic, &units, 0, moves->list[i].heads, HEADS_PER_MOVE);
    return table_goal(table, table->turn) + (double)(value * critic_unit(table));
}

void brain_locate(const Brain *brain, const View *view, float log_odds[CARD_SLOTS][OTHER_SEATS])
{
    const Net *belief = &brain->nets[NET_BELIEF];
    Features features;
    Layer units;
    features_of_view(&features, belief->cpu, view->table, view->hand);
    net_run(belief, &units, NULL, &features);
    FOR_EACH_CARD (card, view_unseen(view))
        for (int step = 1; step <= OTHER_SEATS; step++)
            log_odds[card][step - 1] =
                net_output(belief, &units, 0, (const Head[]){belief_head(card, step)}, 1);
}
