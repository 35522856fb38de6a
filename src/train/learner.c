#include "train/learner.h"

#include "ai/zero/network_file.h"
#include "io/files.h"
#include "train/vectors.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float WEIGHT_DECAY = 0.08F;
/* Each row of the first layer is seen in few positions, and learns best from larger steps. */
static const float FIRST_LAYER_BOOST = 2;

void learner_init(Learner *learner, const NetShape shapes[NET_COUNT], uint64_t seed)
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

void learner_init_from(Learner *learner, const Networks *networks, const NetShape shapes[NET_COUNT],
                       uint64_t seed)
{
    learner_init(learner, shapes, seed);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        Model trained;
        model_init(&trained, &networks->nets[kind].shape);
        model_dequantise(&trained, &networks->nets[kind]);
        shape_embed(learner->models[kind].weights, (Layout){&shapes[kind], ALL_ROWS},
                    trained.weights, (Layout){&trained.shape, ALL_ROWS}, kind, sizeof(float));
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

Networks *learner_networks(const Learner *learner, ShapeSet trained_for, CpuPath cpu)
{
    NetShape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = learner->models[kind].shape;
    Networks *networks = networks_new(shapes, trained_for, cpu);
    for (NetKind kind = 0; networks != NULL && kind < NET_COUNT; kind++)
        model_quantise(&learner->models[kind], &networks->nets[kind]);
    return networks;
}

/* The shapes tell which rows the networks have. */
#define MAGIC "GONGZHU-CKPT-1\n"

enum { MODEL_COUNT = 3 * NET_COUNT };

/* The models follow, in the order of model_at(). */
typedef struct {
    char magic[sizeof MAGIC];
    uint64_t checksum; /* of all that follows it */
    Progress progress;
    NetShape shapes[NET_COUNT];
} Header;

static const Model *model_at(const Learner *learner, int index)
{
    const Model *groups[] = {learner->models, learner->means, learner->squares};
    return &groups[index / NET_COUNT][index % NET_COUNT];
}

static uint64_t checksum(Snapshot snapshot)
{
    const size_t start = offsetof(Header, progress);
    return checksum_of(snapshot.bytes + start, snapshot.size - start);
}

Snapshot checkpoint_snapshot(const Learner *learner)
{
    Snapshot snapshot = {.size = sizeof(Header)};
    for (int i = 0; i < MODEL_COUNT; i++)
        snapshot.size += model_at(learner, i)->count * sizeof(float);
    Header *header = must_allocate(snapshot.size);
    memcpy(header->magic, MAGIC, sizeof MAGIC);
    header->progress = learner->progress;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        header->shapes[kind] = learner->models[kind].shape;
    float *next = (float *)(header + 1);
    for (int i = 0; i < MODEL_COUNT; next += model_at(learner, i++)->count)
        memcpy(next, model_at(learner, i)->weights, model_at(learner, i)->count * sizeof(float));
    snapshot.bytes = (uint8_t *)header;
    return snapshot;
}

bool checkpoint_write(Snapshot snapshot, const char *path, Error *error)
{
    ((Header *)snapshot.bytes)->checksum = checksum(snapshot);
    const bool saved = file_save(path, snapshot.bytes, snapshot.size, error);
    free(snapshot.bytes);
    return saved;
}

static RowKinds rows_of(const Header *header)
{
    const NetShape *policy = &header->shapes[NET_POLICY];
    return shape_is_valid(policy, NET_POLICY, ROWS_OF_1_0)   ? ROWS_OF_1_0
           : shape_is_valid(policy, NET_POLICY, ROWS_OF_1_1) ? ROWS_OF_1_1
                                                             : ALL_ROWS;
}

static bool read_header(Header *header, FILE *file)
{
    if (fread(header, sizeof *header, 1, file) != 1 ||
        memcmp(header->magic, MAGIC, sizeof MAGIC) != 0)
        return false;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        if (!shape_is_valid(&header->shapes[kind], kind, rows_of(header)))
            return false;
    return true;
}

static bool read_models(Learner *learner, const Header *header, FILE *file)
{
    learner->progress = header->progress;
    for (int i = 0; i < MODEL_COUNT; i++) {
        const Model *model = model_at(learner, i);
        if (fread(model->weights, sizeof(float), model->count, file) != model->count)
            return false;
    }
    const Snapshot again = checkpoint_snapshot(learner);
    const bool whole = checksum(again) == header->checksum;
    free(again.bytes);
    return whole;
}

static void upgrade(Learner *learner, RowKinds rows)
{
    Learner old = *learner;
    NetShape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = shape_of(kind, old.models[kind].shape.widths, old.models[kind].shape.depth);
    learner_init(learner, shapes, old.progress.seed);
    learner->progress = old.progress;
    for (int i = 0; i < MODEL_COUNT; i++)
        shape_embed(model_at(learner, i)->weights, (Layout){&model_at(learner, i)->shape, ALL_ROWS},
                    model_at(&old, i)->weights, (Layout){&model_at(&old, i)->shape, rows},
                    (NetKind)(i % NET_COUNT), sizeof(float));
    learner_free(&old);
}

static bool read_learner(Learner *learner, FILE *file, Error *error)
{
    Header header;
    if (!read_header(&header, file))
        return error_set(error, "not a checkpoint of gongzhu-train");
    learner_init(learner, header.shapes, header.progress.seed);
    if (!read_models(learner, &header, file)) {
        learner_free(learner);
        return error_set(error, "the checkpoint is damaged");
    }
    if (rows_of(&header) != ALL_ROWS)
        upgrade(learner, rows_of(&header));
    return true;
}

bool checkpoint_read(Learner *learner, const char *path, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return error_set(error, "%s: cannot resume: %s", path, strerror(errno));
    const bool read = read_learner(learner, file, error);
    fclose(file);
    return read || error_prefix(error, "%s: ", path);
}
