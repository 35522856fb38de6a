#include "ai/zero/net.h"

#include <stdlib.h>
#include <string.h>

bool net_init(Net *net, const Shape *shape, CpuPath cpu)
{
    const size_t size = shape_weight_count(shape) * sizeof(Fixed);
    *net = (Net){*shape, cpu, kernels_for(cpu), aligned_alloc(CACHE_LINE, size), {NULL}};
    if (net->weights == NULL)
        return false;
    memset(net->weights, 0, size);
    for (int layer = 0; layer <= shape->depth; layer++)
        net->layers[layer] = net->weights + shape_layer_start(shape, layer);
    return true;
}

void net_free(Net *net)
{
    free(net->weights);
    net->weights = NULL;
}

void net_sum(const Net *net, Layer *sums, const Layer *start, const Features *features)
{
    static const Layer zeros;
    net->kernels->add_rows(sums->values, (start != NULL ? start : &zeros)->values, net->layers[0],
                           net->shape.widths[0], features->active, features->count);
}

void net_finish(const Net *net, Layer *units, const Layer *first_sums)
{
    const int *widths = net->shape.widths;
    uint16_t active[MAX_WIDTH + WIDTH_STEP];
    Layer sums;
    int count = net->kernels->activate(units->values, active, first_sums->values, widths[0]);
    for (int layer = 1; layer < net->shape.depth; layer++) {
        const Fixed *biases = net->layers[layer] + widths[layer - 1] * widths[layer];
        net->kernels->add_scaled_rows(sums.values, biases, net->layers[layer], widths[layer],
                                      active, count, units->values);
        count = net->kernels->activate(units->values, active, sums.values, widths[layer]);
    }
}

void net_run(const Net *net, Layer *units, const Layer *start, const Features *features)
{
    Layer sums;
    net_sum(net, &sums, start, features);
    net_finish(net, units, &sums);
}

float net_output(const Net *net, const Layer *units, int first, const Head heads[], int count)
{
    const int width = shape_last_width(&net->shape);
    const Fixed *matrix = net->layers[net->shape.depth] + first * width;
    return (float)net->kernels->dot_rows(units->values, matrix, width, heads, count) /
           (UNIT_SCALE * HEAD_SCALE);
}
