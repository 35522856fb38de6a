#include "train/learner.h"

#include "train/vectors.h"

#include <math.h>

static const float WEIGHT_DECAY = 0.08F;
/* Each row of the first layer is seen in few positions, and learns best from larger steps. */
static const float FIRST_LAYER_BOOST = 2;

void learner_init(Learner *learner, const Shape shapes[NET_COUNT], uint64_t seed)
{
    Rng rng = rng_seeded(seed);
    learner->progress = (Progress){.seed = seed};
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        model_init(&learner->models[kind], &shapes[kind]);
        model_init(&learner->means[kind], &shapes[kind]);
        model_init(&learner->squares[kind], &shapes[kind]);
        model_randomise(&learner->models[kind], &rng);
    }
}

void learner_init_from(Learner *learner, const Networks *networks, const Shape shapes[NET_COUNT],
                       uint64_t seed)
{
    learner_init(learner, shapes, seed);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        Model trained;
        model_init(&trained, &networks->nets[kind].shape);
        model_dequantise(&trained, &networks->nets[kind]);
        shape_embed(learner->models[kind].weights, &shapes[kind], trained.weights, &trained.shape,
                    sizeof(float));
        model_free(&trained);
    }
}

void learner_free(Learner *learner)
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        model_free(&learner->models[kind]);
        model_free(&learner->means[kind]);
        model_free(&learner->squares[kind]);
    }
}

static void step_layer(Learner *learner, NetKind kind, int layer, const Model *gradient,
                       AdamStep step, const VectorOps *ops)
{
    Model *model = &learner->models[kind];
    const size_t steered = layer < model->shape.depth ? shape_matrix_size(&model->shape, layer) : 0;
    step.limit = model_weight_limit(model, layer);
    step.rate *= layer == 0 ? FIRST_LAYER_BOOST : 1;
    ops->advance(model->layers[layer], gradient->layers[layer], steered, step);
    ops->adam(model->layers[layer] + steered, learner->means[kind].layers[layer] + steered,
              learner->squares[kind].layers[layer] + steered, gradient->layers[layer] + steered,
              model_layer_size(model, layer) - steered, step);
}

void learner_step(Learner *learner, const Model gradients[NET_COUNT], float rate, CpuPath cpu)
{
    const float steps = (float)++learner->progress.steps;
    const AdamStep step = {
        .rate = rate,
        .keep = 1 - rate * WEIGHT_DECAY,
        .mean_correction = 1 / (1 - powf(ADAM_MEAN_DECAY, steps)),
        .square_correction = 1 / (1 - powf(ADAM_SQUARE_DECAY, steps)),
    };
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        for (int layer = 0; layer <= learner->models[kind].shape.depth; layer++)
            step_layer(learner, kind, layer, &gradients[kind], step, vector_ops_for(cpu));
}

Networks *learner_networks(const Learner *learner, CpuPath cpu)
{
    Shape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = learner->models[kind].shape;
    Networks *networks = networks_new(shapes, cpu);
    for (NetKind kind = 0; networks != NULL && kind < NET_COUNT; kind++)
        model_quantise(&learner->models[kind], &networks->nets[kind]);
    return networks;
}
