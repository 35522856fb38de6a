#include "train/gpu/round.h"

#include "train/floats.h"
#include "train/game_mix.h"
#include "train/gpu/kernels.h"

#include <stdlib.h>

enum { MOST_OUTPUTS = POLICY_OUTPUTS };
_Static_assert((int)CRITIC_OUTPUTS <= MOST_OUTPUTS && (int)BELIEF_OUTPUTS <= MOST_OUTPUTS &&
                   (int)MAX_WIDTH <= MOST_OUTPUTS,
               "a matrix of the round is too narrow");

struct Round {
    Device *device;
    const Model *models;
    int count;
    Job job; /* what all launches of a step have in common */
    DeviceGame *dealt;
    /* The rest is in the device's memory. The three networks take turns with the matrices. */
    float *weights[NET_COUNT];
    float *gradients[NET_COUNT];
    float *ones;
    float *units[1 + MAX_DEPTH]; /* the inputs, and then each layer's */
    float *outputs;
    float *deltas[2];
};

static float *matrix_new(const Round *round, size_t rows, size_t width)
{
    return round->device->allocate(round->device, rows * width * sizeof(float));
}

static void upload_ones(Round *round)
{
    float *ones = floats_new((size_t)round->count);
    for (int i = 0; i < round->count; i++)
        ones[i] = 1;
    round->device->upload(round->device, round->ones, ones, (size_t)round->count * sizeof *ones);
    free(ones);
}

Round *round_new(Device *device, const Model models[NET_COUNT], int count)
{
    Round *round = must_allocate(sizeof *round);
    *round = (Round){.device = device, .models = models, .count = count};
    round->dealt = must_allocate(sizeof(DeviceGame));
    round->job.games = device->allocate(device, (size_t)count * sizeof(DeviceGame));
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        round->weights[kind] = matrix_new(round, 1, models[kind].count);
        round->gradients[kind] = matrix_new(round, 1, models[kind].count);
    }
    for (int layer = 0; layer <= MAX_DEPTH; layer++)
        round->units[layer] = matrix_new(round, count, layer == 0 ? MOST_INPUTS : MAX_WIDTH);
    round->outputs = matrix_new(round, count, MOST_OUTPUTS);
    round->deltas[0] = matrix_new(round, count, MOST_OUTPUTS);
    round->deltas[1] = matrix_new(round, count, MAX_WIDTH);
    round->ones = matrix_new(round, count, 1);
    upload_ones(round);
    return round;
}

void round_free(Round *round)
{
    Device *device = round->device;
    void *const singles[] = {round->job.games, round->ones, round->outputs, round->deltas[0],
                             round->deltas[1]};
    for (int i = 0; i < COUNT_OF(singles); i++)
        device->release(device, singles[i]);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        device->release(device, round->weights[kind]);
        device->release(device, round->gradients[kind]);
    }
    for (int layer = 0; layer <= MAX_DEPTH; layer++)
        device->release(device, round->units[layer]);
    free(round->dealt);
    free(round);
}

static void launch(const Round *round, KernelName kernel, float *to, const float *from, int width)
{
    const bool by_entry = kernel == KERNEL_ACTIVATE || kernel == KERNEL_MASK;
    Job job = round->job;
    job.kernel = kernel;
    job.count = round->count * (by_entry ? width : 1);
    job.to = to;
    job.from = from;
    job.width = width;
    if (!by_entry && to != NULL)
        round->device->clear(round->device, to, (size_t)round->count * width * sizeof *to);
    round->device->launch(round->device, &job);
}

static void multiply(const Round *round, Product product)
{
    round->device->multiply(round->device, &product);
}

/* The width of `units[layer]`, which is what layer `layer` of the weights takes in. */
static int width_into(const Shape *shape, int layer)
{
    return layer == 0 ? shape->inputs : shape->widths[layer - 1];
}

static void run_forward(Round *round, NetKind kind)
{
    const Shape *shape = &round->models[kind].shape;
    round->job.net = (int)kind;
    launch(round, KERNEL_INPUTS, round->units[0], NULL, shape->inputs);
    for (int layer = 0; layer <= shape->depth; layer++) {
        const bool is_heads = layer == shape->depth; /* which are stored transposed */
        const int from = width_into(shape, layer);
        const int to = is_heads ? shape->outputs : shape->widths[layer];
        const float *weights = round->weights[kind] + shape_layer_start(shape, layer);
        float *sums = is_heads ? round->outputs : round->units[layer + 1];
        multiply(round, (Product){sums,
                                  round->count,
                                  to,
                                  from,
                                  {round->units[layer], from, false},
                                  {weights, is_heads ? from : to, is_heads},
                                  false});
        if (!is_heads)
            launch(round, KERNEL_ACTIVATE, sums, layer > 0 ? weights + from * to : NULL, to);
    }
}

/* From the slopes in `deltas[0]` to the last layer's deltas, in `deltas[1]`. */
static void run_heads_backward(const Round *round, NetKind kind)
{
    const Shape *shape = &round->models[kind].shape;
    const int width = shape_last_width(shape);
    const int heads = shape->outputs;
    const size_t start = shape_layer_start(shape, shape->depth);
    multiply(round, (Product){round->gradients[kind] + start,
                              heads,
                              width,
                              round->count,
                              {round->deltas[0], heads, true},
                              {round->units[shape->depth], width, false},
                              true});
    multiply(round, (Product){round->deltas[1],
                              round->count,
                              width,
                              heads,
                              {round->deltas[0], heads, false},
                              {round->weights[kind] + start, width, false},
                              false});
}

static void run_layer_backward(const Round *round, NetKind kind, int layer, float *deltas,
                               float *below)
{
    const Shape *shape = &round->models[kind].shape;
    const int from = width_into(shape, layer);
    const int to = shape->widths[layer];
    const size_t start = shape_layer_start(shape, layer);
    float *gradient = round->gradients[kind] + start;
    const Factor above = {deltas, to, false};
    launch(round, KERNEL_MASK, deltas, round->units[layer + 1], to);
    multiply(round,
             (Product){
                 gradient, from, to, round->count, {round->units[layer], from, true}, above, true});
    if (layer == 0)
        return;
    multiply(round, (Product){gradient + from * to,
                              1,
                              to,
                              round->count,
                              {round->ones, round->count, false},
                              above,
                              true});
    multiply(
        round,
        (Product){
            below, round->count, from, to, above, {round->weights[kind] + start, to, true}, false});
}

static void learn(Round *round, NetKind kind, KernelName find_slopes)
{
    const Shape *shape = &round->models[kind].shape;
    run_forward(round, kind);
    launch(round, find_slopes, round->deltas[0], round->outputs, shape->outputs);
    run_heads_backward(round, kind);
    for (int layer = shape->depth - 1, side = 1; layer >= 0; layer--, side = 1 - side)
        run_layer_backward(round, kind, layer, round->deltas[side], round->deltas[1 - side]);
}

static void deal(const Round *round, Rng *rng)
{
    DeviceGame *game = round->dealt;
    for (int i = 0; i < round->count; i++) {
        game_mix_draw(&game->transcript.game, &game->transcript.styles, rng);
        game->rng = rng_seeded(rng_next(rng));
        round->device->upload(round->device, round->job.games + i, game,
                              offsetof(DeviceGame, transcript.decisions));
    }
}

void round_start(Round *round, float entropy_bonus, Rng *rng)
{
    Device *device = round->device;
    Job *job = &round->job;
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const size_t size = round->models[kind].count * sizeof(float);
        device->upload(device, round->weights[kind], round->models[kind].weights, size);
        device->clear(device, round->gradients[kind], size);
    }
    deal(round, rng);
    job->entropy_bonus = entropy_bonus;
    for (job->step = 0; job->step < MAX_DECISIONS; job->step++) {
        launch(round, KERNEL_REACH, NULL, NULL, 0);
        run_forward(round, NET_POLICY);
        launch(round, KERNEL_CHOOSE, NULL, round->outputs, POLICY_OUTPUTS);
    }
    job->step = MAX_DECISIONS - 1;
    launch(round, KERNEL_REACH, NULL, NULL, 0); /* the last trick is forced */
    for (; job->step >= 0; job->step--) {
        learn(round, NET_CRITIC, KERNEL_CRITIC_SLOPES);
        learn(round, NET_POLICY, KERNEL_POLICY_SLOPES);
        learn(round, NET_BELIEF, KERNEL_BELIEF_SLOPES);
    }
}

void round_finish(Round *round, Model gradients[NET_COUNT])
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const size_t count = gradients[kind].count;
        float *fetched = floats_new(count);
        round->device->download(round->device, fetched, round->gradients[kind],
                                count * sizeof *fetched);
        for (size_t i = 0; i < count; i++)
            gradients[kind].weights[i] += fetched[i];
        free(fetched);
    }
}

void round_transcript(Round *round, int game, Transcript *transcript)
{
    round->device->download(round->device, transcript, &round->job.games[game].transcript,
                            sizeof *transcript);
}
