#include "ai/zero/networks.h"

#include <math.h>
#include <stdlib.h>

Networks *networks_new(const Shape shapes[NET_COUNT], CpuPath cpu)
{
    Networks *networks = calloc(1, sizeof *networks);
    if (networks == NULL)
        return NULL;
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        if (!net_init(&networks->nets[kind], &shapes[kind], cpu)) {
            networks_free(networks);
            return NULL;
        }
    }
    return networks;
}

void networks_free(Networks *networks)
{
    for (NetKind kind = 0; networks != NULL && kind < NET_COUNT; kind++)
        net_free(&networks->nets[kind]);
    free(networks);
}

void networks_look(const Networks *networks, Layer *units, const View *view)
{
    Features features;
    features_of_view(&features, networks_cpu(networks), view);
    net_run(&networks->nets[NET_POLICY], units, NULL, &features);
}

static float logit(const Networks *networks, const Layer *units, const Move *move, PlayStyle style)
{
    return net_output(&networks->nets[NET_POLICY], units, (int)style * MOVE_HEADS, move->heads,
                      HEADS_PER_MOVE);
}

void networks_chances(const Networks *networks, const Layer *units, const Moves *moves,
                      PlayStyle style, float chances[HAND_SIZE])
{
    for (int i = 0; i < moves->count; i++)
        chances[i] = style == STYLE_CARELESS ? logf((float)cards_count(moves->list[i].cards))
                                             : logit(networks, units, &moves->list[i], style);
    softmax(chances, moves->count);
}

int networks_favourite(const Networks *networks, const Layer *units, const Moves *moves,
                       PlayStyle style)
{
    int favourite = 0;
    float highest = -INFINITY;
    for (int i = 0; i < moves->count; i++) {
        const float value = logit(networks, units, &moves->list[i], style);
        favourite = value > highest ? i : favourite;
        highest = value > highest ? value : highest;
    }
    return favourite;
}

void networks_locate(const Networks *networks, const View *view,
                     float log_odds[CARD_SLOTS][OTHER_SEATS])
{
    const Net *belief = &networks->nets[NET_BELIEF];
    Features features;
    Layer units;
    features_of_view(&features, belief->cpu, view);
    net_run(belief, &units, NULL, &features);
    FOR_EACH_CARD (card, view_unseen(view))
        for (int step = 1; step <= OTHER_SEATS; step++)
            log_odds[card][step - 1] =
                net_output(belief, &units, 0, (const Head[]){belief_head(card, step)}, 1);
}
