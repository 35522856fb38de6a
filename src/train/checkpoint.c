#include "train/checkpoint.h"

#include "ai/zero/networks.h"
#include "io/files.h"
#include "train/floats.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The shapes tell the format of the networks. */
#define MAGIC "GONGZHU-CKPT-1\n"

enum { MODEL_COUNT = 3 * NET_COUNT };

/* The models follow, in the order of model_at(). */
typedef struct {
    char magic[sizeof MAGIC];
    uint64_t checksum; /* of all that follows it */
    Progress progress;
    Shape shapes[NET_COUNT];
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

/* Frees the bytes. */
static bool replace_with(const char *path, Snapshot snapshot, Error *error)
{
    const bool saved = file_save(path, snapshot.bytes, snapshot.size, error);
    free(snapshot.bytes);
    return saved;
}

bool checkpoint_write(Snapshot snapshot, const char *path, Error *error)
{
    ((Header *)snapshot.bytes)->checksum = checksum(snapshot);
    return replace_with(path, snapshot, error);
}

static NetFormat format_of(const Header *header)
{
    return shape_is_valid(&header->shapes[NET_POLICY], NET_POLICY, FORMAT_1) ? FORMAT_1
                                                                             : FORMAT_NOW;
}

static bool read_header(Header *header, FILE *file)
{
    if (fread(header, sizeof *header, 1, file) != 1 ||
        memcmp(header->magic, MAGIC, sizeof MAGIC) != 0)
        return false;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        if (!shape_is_valid(&header->shapes[kind], kind, format_of(header)))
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

static void upgrade(Learner *learner)
{
    Learner old = *learner;
    Shape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = shape_of(kind, old.models[kind].shape.widths, old.models[kind].shape.depth);
    learner_init(learner, shapes, old.progress.seed);
    learner->progress = old.progress;
    for (int i = 0; i < MODEL_COUNT; i++)
        shape_embed(model_at(learner, i)->weights, &model_at(learner, i)->shape,
                    model_at(&old, i)->weights, &model_at(&old, i)->shape, sizeof(float));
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
    if (format_of(&header) == FORMAT_1)
        upgrade(learner);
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

bool checkpoint_write_networks(const Networks *networks, const char *path, Error *error)
{
    size_t size = 0;
    uint8_t *bytes = networks_encode(networks, &size);
    return bytes != NULL ? replace_with(path, (Snapshot){bytes, size}, error)
                         : error_no_memory(error);
}
