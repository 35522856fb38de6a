#include "ai/zero/networks.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

ShapeBit shape_bit_of(const Rules *rules)
{
    if (rules->decks > 1)
        return SHAPE_TWO_DECKS;
    return rules->seats < USUAL_SEATS   ? SHAPE_THREE_SEATS
           : rules->seats > USUAL_SEATS ? SHAPE_FIVE_SEATS
                                        : SHAPE_FOUR_SEATS;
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

void networks_look(const Networks *networks, Layer *units, const View *view, Card chosen)
{
    Features features;
    features_of_view(&features, networks_cpu(networks), view, chosen);
    net_run(&networks->nets[NET_POLICY], units, NULL, &features);
}

static float logit(const Networks *networks, const Layer *units, const Move *move, PlayStyle style)
{
    return net_output(&networks->nets[NET_POLICY], units, (int)style * MOVE_HEADS, move->heads,
                      move->head_count);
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
                     float log_odds[CARD_SLOTS][MAX_OTHERS])
{
    const Net *belief = &networks->nets[NET_BELIEF];
    const int seats = view->table->rules.seats;
    Features features;
    Layer units;
    features_of_view(&features, belief->cpu, view, NO_CARD);
    net_run(belief, &units, NULL, &features);
    FOR_EACH_CARD (card, view_unseen(view).any)
        for (int step = 1; step < seats; step++)
            log_odds[card][step - 1] =
                net_output(belief, &units, 0, (const Head[]){belief_head(card, step, seats)}, 1);
}

static const char MAGIC[] = "GONGZHU-NET\n";

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    NUMBER_SIZE = 4,
    CHECKSUM_SIZE = 8,
    NET_SHAPES_SIZE = NUMBER_SIZE * NET_COUNT * (3 + MAX_DEPTH),
    VERSION_WITH_SHAPES = 3,
    VERSION_NOW = 3,
};

typedef struct {
    unsigned version;
    ShapeSet trained_for;
    NetShape shapes[NET_COUNT]; /* with the rows that the file has */
} Header;

static size_t header_size(unsigned version)
{
    return MAGIC_SIZE + NUMBER_SIZE * (1U + (version >= VERSION_WITH_SHAPES)) + NET_SHAPES_SIZE;
}

static RowKinds rows_of(const Header *header)
{
    return (header->version > 1 ? ROWS_OF_1_1 : ROWS_OF_1_0) |
           (header->trained_for & (SHAPE_THREE_SEATS | SHAPE_FIVE_SEATS) ? ROWS_FOR_SEATS : 0) |
           (header->trained_for & SHAPE_TWO_DECKS ? ROWS_FOR_DECKS : 0);
}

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

static size_t file_size(const Header *header)
{
    size_t size = header_size(header->version) + CHECKSUM_SIZE;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        size += shape_weight_count(&header->shapes[kind]) * sizeof(Fixed);
    return size;
}

static bool take_shape(const uint8_t **at, NetShape *shape, NetKind kind, RowKinds rows)
{
    shape->inputs = (int)take(at, NUMBER_SIZE);
    shape->outputs = (int)take(at, NUMBER_SIZE);
    shape->depth = (int)take(at, NUMBER_SIZE);
    for (int layer = 0; layer < MAX_DEPTH; layer++)
        shape->widths[layer] = (int)take(at, NUMBER_SIZE);
    return shape_is_valid(shape, kind, rows);
}

static void put_shape(uint8_t **at, const NetShape *shape)
{
    put(at, NUMBER_SIZE, (uint64_t)shape->inputs);
    put(at, NUMBER_SIZE, (uint64_t)shape->outputs);
    put(at, NUMBER_SIZE, (uint64_t)shape->depth);
    for (int layer = 0; layer < MAX_DEPTH; layer++)
        put(at, NUMBER_SIZE, (uint64_t)shape->widths[layer]);
}

static bool check_file(const uint8_t *bytes, size_t size, Header *header, Error *error)
{
    if (size < MAGIC_SIZE || memcmp(bytes, MAGIC, MAGIC_SIZE) != 0)
        return error_set(error, _("not a network file of gongzhu"));
    if (size < header_size(VERSION_NOW))
        return error_set(error, _("the network file is damaged: it ends within its header"));
    const uint8_t *at = bytes + MAGIC_SIZE;
    header->version = (unsigned)take(&at, NUMBER_SIZE);
    if (header->version < 1 || header->version > VERSION_NOW)
        return error_set(
            error, _("the network file has version %u, and this program reads up to version %d"),
            header->version, VERSION_NOW);
    header->trained_for = header->version >= VERSION_WITH_SHAPES ? (ShapeSet)take(&at, NUMBER_SIZE)
                                                                 : SHAPE_FOUR_SEATS;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        if (!take_shape(&at, &header->shapes[kind], kind, rows_of(header)))
            return error_set(error, _("the network file is damaged: its shape is impossible"));
    if (size != file_size(header))
        return error_set(
            error, _("the network file is damaged: it has %zu bytes, and its shape needs %zu"),
            size, file_size(header));
    at = bytes + size - CHECKSUM_SIZE;
    if (take(&at, CHECKSUM_SIZE) != checksum_of(bytes, size - CHECKSUM_SIZE))
        return error_set(error, _("the network file is damaged: its checksum is wrong"));
    return true;
}

/* Between the file's order of bytes and the machine's, either way. */
static void order_weights(void *weights, size_t count)
{
    if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__)
        for (uint8_t *at = weights; count-- > 0; at += sizeof(Fixed))
            memcpy(at, (const uint8_t[]){at[1], at[0]}, sizeof(Fixed));
}

Networks *networks_decode(const uint8_t *bytes, size_t size, CpuPath cpu, Error *error)
{
    Header header = {0};
    NetShape shapes[NET_COUNT];
    if (!check_file(bytes, size, &header, error))
        return NULL;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = shape_with_rows(&header.shapes[kind], kind, ALL_ROWS);
    Networks *networks = networks_new(shapes, header.trained_for, cpu);
    if (networks == NULL) {
        error_no_memory(error);
        return NULL;
    }
    const uint8_t *at = bytes + header_size(header.version);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        Net *net = &networks->nets[kind];
        shape_embed(net->weights, (Layout){&net->shape, ALL_ROWS}, at,
                    (Layout){&header.shapes[kind], rows_of(&header)}, kind, sizeof(Fixed));
        order_weights(net->weights, shape_weight_count(&net->shape));
        at += shape_weight_count(&header.shapes[kind]) * sizeof(Fixed);
    }
    return networks;
}

uint8_t *networks_encode(const Networks *networks, size_t *size)
{
    Header header = {.version = VERSION_NOW, .trained_for = networks->trained_for};
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        header.shapes[kind] = shape_with_rows(&networks->nets[kind].shape, kind, rows_of(&header));
    *size = file_size(&header);
    uint8_t *bytes = malloc(*size);
    if (bytes == NULL)
        return NULL;
    memcpy(bytes, MAGIC, MAGIC_SIZE);
    uint8_t *at = bytes + MAGIC_SIZE;
    put(&at, NUMBER_SIZE, header.version);
    put(&at, NUMBER_SIZE, header.trained_for);
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        put_shape(&at, &header.shapes[kind]);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const Net *net = &networks->nets[kind];
        const size_t count = shape_weight_count(&header.shapes[kind]);
        shape_embed(at, (Layout){&header.shapes[kind], rows_of(&header)}, net->weights,
                    (Layout){&net->shape, ALL_ROWS}, kind, sizeof(Fixed));
        order_weights(at, count);
        at += count * sizeof(Fixed);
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

static const ResourceKind FOR_FOUR = {"mrzerotree.net", load_shared, release_shared};
static const ResourceKind FOR_SEATS = {"mrzerotree-seats.net", load_shared, release_shared};
static const ResourceKind FOR_DECKS = {"mrzerotree-decks.net", load_shared, release_shared};

const Networks *networks_shared(PlayerResources *resources, const char *path, Error *error)
{
    return player_resources_get(resources, &FOR_FOUR, path, error);
}

bool networks_check_shape(const Networks *networks, const Rules *rules, Error *error)
{
    return (networks->trained_for & shape_bit_of(rules)) != 0 ||
           error_set(
               error,
               _("the network was not trained for seats=%d,decks=%d: see gongzhu-train --rules"),
               rules->seats, rules->decks);
}

uint64_t networks_shipped_checksum(const PlayerResources *resources)
{
    const char *const names[] = {FOR_FOUR.shipped, FOR_SEATS.shipped, FOR_DECKS.shipped};
    uint8_t ends[COUNT_OF(names)][sizeof(uint64_t)] = {{0}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        char path[SHIPPED_PATH_SIZE];
        FILE *file = fopen(player_resources_path(path, resources, names[i]), "rbe");
        if (file == NULL)
            continue;
        if (fseek(file, -(long)sizeof ends[i], SEEK_END) != 0 ||
            fread(ends[i], sizeof ends[i], 1, file) != 1)
            ends[i][0] = 1;
        fclose(file);
    }
    return checksum_of(&ends[0][0], sizeof ends);
}

const Networks *networks_shipped(PlayerResources *resources, const Rules *rules, Error *error)
{
    const ResourceKind *kind = rules_have_usual_shape(rules) ? &FOR_FOUR
                               : rules->decks > 1            ? &FOR_DECKS
                                                             : &FOR_SEATS;
    const Networks *networks = player_resources_get(resources, kind, "", error);
    return networks != NULL && networks_check_shape(networks, rules, error) ? networks : NULL;
}
