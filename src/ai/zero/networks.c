#include "ai/zero/networks.h"

#include "base/i18n.h"

#include <math.h>
#include <stdlib.h>

ShapeBit shape_bit_of(const Rules *rules)
{
    if (rules->decks > 1)
        return SHAPE_TWO_DECKS;
    return rules->seats < USUAL_SEATS   ? SHAPE_THREE_SEATS
           : rules->seats > USUAL_SEATS ? SHAPE_FIVE_SEATS
                                        : SHAPE_FOUR_SEATS;
}

bool networks_check_shape(const Networks *networks, const Rules *rules, Error *error)
{
    return (networks->trained_for & shape_bit_of(rules)) != 0 ||
           error_set(
               error,
               _("the network was not trained for seats=%d,decks=%d: see gongzhu-train --rules"),
               rules->seats, rules->decks);
}

Networks *networks_new(const NetShape shapes[NET_COUNT], ShapeSet trained_for, CpuPath cpu)
{
    Networks *networks = calloc(1, sizeof *networks);
    if (networks == NULL)
        return NULL;
    networks->trained_for = trained_for;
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

void networks_look(const Networks *networks, Activations *units, const View *view, Card chosen)
{
    Features features;
    features_of_view(&features, networks_cpu(networks), view, chosen);
    net_run(&networks->nets[NET_POLICY], units, NULL, &features);
}

static float logit(const Networks *networks, const Activations *units, const Move *move,
                   PlayStyle style)
{
    return net_output(&networks->nets[NET_POLICY], units, (int)style * MOVE_HEADS, move->heads,
                      move->head_count);
}

void networks_chances(const Networks *networks, const Activations *units, const Moves *moves,
                      PlayStyle style, float chances[MAX_MOVES])
{
    for (int i = 0; i < moves->count; i++)
        chances[i] = style == STYLE_CARELESS ? logf((float)cards_count(moves->list[i].cards))
                                             : logit(networks, units, &moves->list[i], style);
    softmax(chances, moves->count);
}

int networks_favourite(const Networks *networks, const Activations *units, const Moves *moves,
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
                     float log_odds[CARD_SLOTS][MAX_OTHERS])
{
    const Net *belief = &networks->nets[NET_BELIEF];
    const int seats = view->table->rules.seats;
    Features features;
    Activations units;
    features_of_view(&features, belief->cpu, view, NO_CARD);
    net_run(belief, &units, NULL, &features);
    FOR_EACH_CARD (card, view_unseen(view).any)
        for (int step = 1; step < seats; step++)
            log_odds[card][step - 1] =
                net_output(belief, &units, 0, (const Head[]){belief_head(card, step, seats)}, 1);
}
