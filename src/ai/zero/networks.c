#include "ai/zero/networks.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Networks *networks_new(const NetShape shapes[NET_COUNT], CpuPath cpu)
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
                      PlayStyle style, float chances[MAX_MOVES])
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
                     float log_odds[CARD_SLOTS][USUAL_OTHERS])
{
    const Net *belief = &networks->nets[NET_BELIEF];
    Features features;
    Layer units;
    features_of_view(&features, belief->cpu, view);
    net_run(belief, &units, NULL, &features);
    FOR_EACH_CARD (card, view_unseen(view).any)
        for (int step = 1; step <= USUAL_OTHERS; step++)
            log_odds[card][step - 1] =
                net_output(belief, &units, 0, (const Head[]){belief_head(card, step)}, 1);
}

static const char MAGIC[] = "GONGZHU-NET\n";

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    NUMBER_SIZE = 4,
    CHECKSUM_SIZE = 8,
    HEADER_SIZE = MAGIC_SIZE + NUMBER_SIZE * (1 + NET_COUNT * (3 + MAX_DEPTH)),
};

uint64_t checksum_of(const uint8_t *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * 0x100000001B3U;
    return hash;
}

static uint64_t take(const uint8_t **at, int size)
{
    uint64_t number = 0;
    for (int i = 0; i < size; i++)
        number |= (uint64_t)(*at)[i] << 8 * i;
    *at += size;
    return number;
}

static void put(uint8_t **at, int size, uint64_t number)
{
    for (int i = 0; i < size; i++)
        *(*at)++ = (uint8_t)(number >> 8 * i);
}

static size_t file_size(const NetShape shapes[NET_COUNT])
{
    size_t size = HEADER_SIZE + CHECKSUM_SIZE;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        size += shape_weight_count(&shapes[kind]) * sizeof(Fixed);
    return size;
}

static bool take_shape(const uint8_t **at, NetShape *shape, NetKind kind, NetFormat format)
{
    shape->inputs = (int)take(at, NUMBER_SIZE);
    shape->outputs = (int)take(at, NUMBER_SIZE);
    shape->depth = (int)take(at, NUMBER_SIZE);
    for (int layer = 0; layer < MAX_DEPTH; layer++)
        shape->widths[layer] = (int)take(at, NUMBER_SIZE);
    return shape_is_valid(shape, kind, format);
}

static void put_shape(uint8_t **at, const NetShape *shape)
{
    put(at, NUMBER_SIZE, (uint64_t)shape->inputs);
    put(at, NUMBER_SIZE, (uint64_t)shape->outputs);
    put(at, NUMBER_SIZE, (uint64_t)shape->depth);
    for (int layer = 0; layer < MAX_DEPTH; layer++)
        put(at, NUMBER_SIZE, (uint64_t)shape->widths[layer]);
}

static bool check_file(const uint8_t *bytes, size_t size, NetShape shapes[NET_COUNT], Error *error)
{
    if (size < MAGIC_SIZE || memcmp(bytes, MAGIC, MAGIC_SIZE) != 0)
        return error_set(error, _("not a network file of gongzhu"));
    if (size < HEADER_SIZE)
        return error_set(error, _("the network file is damaged: it ends within its header"));
    const uint8_t *at = bytes + MAGIC_SIZE;
    const unsigned version = (unsigned)take(&at, NUMBER_SIZE);
    if (version < FORMAT_1 || version > FORMAT_NOW)
        return error_set(
            error, _("the network file has version %u, and this program reads up to version %d"),
            version, FORMAT_NOW);
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        if (!take_shape(&at, &shapes[kind], kind, version))
            return error_set(error, _("the network file is damaged: its shape is impossible"));
    if (size != file_size(shapes))
        return error_set(
            error, _("the network file is damaged: it has %zu bytes, and its shape needs %zu"),
            size, file_size(shapes));
    at = bytes + size - CHECKSUM_SIZE;
    if (take(&at, CHECKSUM_SIZE) != checksum_of(bytes, size - CHECKSUM_SIZE))
        return error_set(error, _("the network file is damaged: its checksum is wrong"));
    return true;
}

static bool take_weights(const uint8_t **at, Net *net, const NetShape *stored)
{
    const size_t count = shape_weight_count(stored);
    const bool is_current = stored->inputs == net->shape.inputs;
    Fixed *weights = is_current ? net->weights : malloc(count * sizeof(Fixed));
    if (weights == NULL)
        return false;
    for (size_t i = 0; i < count; i++)
        weights[i] = (Fixed)take(at, sizeof(Fixed));
    if (!is_current) {
        shape_embed(net->weights, &net->shape, weights, stored, sizeof(Fixed));
        free(weights);
    }
    return true;
}

Networks *networks_decode(const uint8_t *bytes, size_t size, CpuPath cpu, Error *error)
{
    NetShape stored[NET_COUNT] = {{0}};
    NetShape shapes[NET_COUNT];
    if (!check_file(bytes, size, stored, error))
        return NULL;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = shape_of(kind, stored[kind].widths, stored[kind].depth);
    Networks *networks = networks_new(shapes, cpu);
    const uint8_t *at = bytes + HEADER_SIZE;
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        if (networks == NULL || !take_weights(&at, &networks->nets[kind], &stored[kind])) {
            networks_free(networks);
            error_no_memory(error);
            return NULL;
        }
    }
    return networks;
}

uint8_t *networks_encode(const Networks *networks, size_t *size)
{
    NetShape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = networks->nets[kind].shape;
    *size = file_size(shapes);
    uint8_t *bytes = malloc(*size);
    if (bytes == NULL)
        return NULL;
    memcpy(bytes, MAGIC, MAGIC_SIZE);
    uint8_t *at = bytes + MAGIC_SIZE;
    put(&at, NUMBER_SIZE, FORMAT_NOW);
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        put_shape(&at, &shapes[kind]);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const size_t count = shape_weight_count(&shapes[kind]);
        for (size_t i = 0; i < count; i++)
            put(&at, sizeof(Fixed), (uint16_t)networks->nets[kind].weights[i]);
    }
    put(&at, CHECKSUM_SIZE, checksum_of(bytes, *size - CHECKSUM_SIZE));
    return bytes;
}

static Networks *load_open_file(int file, CpuPath cpu, Error *error)
{
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode) ||
        status.st_size > MAX_NETWORKS_FILE_SIZE) {
        error_set(error, _("not a network file: expected an ordinary file of at most %d MB"),
                  MAX_NETWORKS_FILE_SIZE >> 20);
        return NULL;
    }
    uint8_t *bytes = malloc((size_t)status.st_size + 1);
    const ssize_t size = bytes != NULL ? read(file, bytes, (size_t)status.st_size) : -1;
    Networks *networks = NULL;
    if (size < 0)
        error_set(error, "%s", strerror(errno));
    else
        networks = networks_decode(bytes, (size_t)size, cpu, error);
    free(bytes);
    return networks;
}

Networks *networks_load(const char *path, CpuPath cpu, Error *error)
{
    /* A record can name any path, and opening a pipe must not hang. */
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (file < 0) {
        error_set(error, _("%s: cannot open the network: %s"), path, strerror(errno));
        return NULL;
    }
    Networks *networks = load_open_file(file, cpu, error);
    close(file);
    if (networks == NULL)
        error_prefix(error, "%s: ", path);
    return networks;
}

static void *load_shared(const char *path, CpuPath cpu, Error *error)
{
    return networks_load(path, cpu, error);
}

static void release_shared(void *networks)
{
    networks_free(networks);
}

const Networks *networks_shared(PlayerResources *resources, const char *path, Error *error)
{
    static const ResourceKind kind = {"mrzerotree.net", load_shared, release_shared};
    return player_resources_get(resources, &kind, path, error);
}
