#include "ai/zero/network_file.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char MAGIC[] = "GONGZHU-NET\n";

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    NUMBER_SIZE = 4,
    CHECKSUM_SIZE = 8,
    NET_SHAPES_SIZE = NUMBER_SIZE * NET_COUNT * (3 + MAX_DEPTH),
    VERSION_PACKED = 3, /* which also names its shapes of table */
    VERSION_NOW = 3,
    LARGE = INT8_MIN, /* stands for a weight that does not fit in its byte */
};

typedef struct {
    unsigned version;
    ShapeSet trained_for;
    NetShape shapes[NET_COUNT]; /* with the rows that the file has */
    size_t large_count;         /* the weights that it gives in two bytes */
} Header;

static size_t header_size(unsigned version)
{
    return MAGIC_SIZE + NUMBER_SIZE * (version >= VERSION_PACKED ? 3U : 1U) + NET_SHAPES_SIZE;
}

static RowKinds rows_of(const Header *header)
{
    return (header->version > 1 ? ROWS_OF_1_1 : ROWS_OF_1_0) |
           (header->trained_for & (SHAPE_THREE_SEATS | SHAPE_FIVE_SEATS) ? ROWS_FOR_SEATS : 0) |
           (header->trained_for & SHAPE_TWO_DECKS ? ROWS_FOR_DECKS : 0);
}

/* ThreadSanitizer would check each of a file's millions of bytes, which no other thread has. */
#define UNSHARED __attribute__((no_sanitize("thread")))

UNSHARED uint64_t checksum_of(const uint8_t *bytes, size_t size)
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

static size_t weight_count(const Header *header)
{
    size_t count = 0;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        count += shape_weight_count(&header->shapes[kind]);
    return count;
}

static size_t small_size(const Header *header)
{
    return header->version >= VERSION_PACKED ? weight_count(header) : 0;
}

static size_t file_size(const Header *header)
{
    return header_size(header->version) + small_size(header) + header->large_count * sizeof(Fixed) +
           CHECKSUM_SIZE;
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
    header->trained_for =
        header->version >= VERSION_PACKED ? (ShapeSet)take(&at, NUMBER_SIZE) : SHAPE_FOUR_SEATS;
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        if (!take_shape(&at, &header->shapes[kind], kind, rows_of(header)))
            return error_set(error, _("the network file is damaged: its shape is impossible"));
    header->large_count =
        header->version >= VERSION_PACKED ? take(&at, NUMBER_SIZE) : weight_count(header);
    if (size != file_size(header))
        return error_set(
            error, _("the network file is damaged: it has %zu bytes, and its shape needs %zu"),
            size, file_size(header));
    at = bytes + size - CHECKSUM_SIZE;
    if (take(&at, CHECKSUM_SIZE) != checksum_of(bytes, size - CHECKSUM_SIZE))
        return error_set(error, _("the network file is damaged: its checksum is wrong"));
    return true;
}

/* Where a forged file marks more weights as large than it lists, the rest stay as they are. */
UNSHARED static void take_weights(Fixed weights[], const uint8_t *at, const Header *header)
{
    const size_t count = weight_count(header);
    const bool is_packed = header->version >= VERSION_PACKED;
    const uint8_t *large = at + small_size(header);
    const uint8_t *end = large + header->large_count * sizeof(Fixed);
    for (size_t i = 0; i < count; i++) {
        Fixed weight = (Fixed)(is_packed ? (int8_t)at[i] : LARGE);
        if (weight == LARGE && large < end) {
            weight = (Fixed)(large[0] | large[1] << 8);
            large += sizeof(Fixed);
        }
        weights[i] = weight;
    }
}

static bool is_large(Fixed weight)
{
    return abs(weight) > INT8_MAX;
}

static void put_weights(uint8_t **at, const Fixed weights[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        put(at, 1, (uint8_t)(is_large(weights[i]) ? LARGE : weights[i]));
    for (size_t i = 0; i < count; i++)
        if (is_large(weights[i]))
            put(at, sizeof(Fixed), (uint16_t)weights[i]);
}

static Networks *networks_of(const Header *header, const Fixed *weights, CpuPath cpu)
{
    NetShape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = shape_with_rows(&header->shapes[kind], kind, ALL_ROWS);
    Networks *networks = networks_new(shapes, header->trained_for, cpu);
    for (NetKind kind = 0; networks != NULL && kind < NET_COUNT; kind++) {
        Net *net = &networks->nets[kind];
        shape_embed(net->weights, (Layout){&net->shape, ALL_ROWS}, weights,
                    (Layout){&header->shapes[kind], rows_of(header)}, kind, sizeof(Fixed));
        weights += shape_weight_count(&header->shapes[kind]);
    }
    return networks;
}

Networks *networks_decode(const uint8_t *bytes, size_t size, CpuPath cpu, Error *error)
{
    Header header = {0};
    if (!check_file(bytes, size, &header, error))
        return NULL;
    Fixed *weights = malloc(weight_count(&header) * sizeof(Fixed));
    if (weights != NULL)
        take_weights(weights, bytes + header_size(header.version), &header);
    Networks *networks = weights != NULL ? networks_of(&header, weights, cpu) : NULL;
    free(weights);
    if (networks == NULL)
        error_no_memory(error);
    return networks;
}

/* Those of the rows that the file has, for the caller to free, or NULL. */
static Fixed *weights_of(const Networks *networks, const Header *header)
{
    Fixed *weights = calloc(weight_count(header), sizeof(Fixed));
    Fixed *next = weights;
    for (NetKind kind = 0; weights != NULL && kind < NET_COUNT; kind++) {
        const Net *net = &networks->nets[kind];
        shape_embed(next, (Layout){&header->shapes[kind], rows_of(header)}, net->weights,
                    (Layout){&net->shape, ALL_ROWS}, kind, sizeof(Fixed));
        next += shape_weight_count(&header->shapes[kind]);
    }
    return weights;
}

static void put_file(uint8_t *bytes, const Header *header, const Fixed weights[])
{
    memcpy(bytes, MAGIC, MAGIC_SIZE);
    uint8_t *at = bytes + MAGIC_SIZE;
    put(&at, NUMBER_SIZE, header->version);
    put(&at, NUMBER_SIZE, header->trained_for);
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        put_shape(&at, &header->shapes[kind]);
    put(&at, NUMBER_SIZE, header->large_count);
    put_weights(&at, weights, weight_count(header));
    put(&at, CHECKSUM_SIZE, checksum_of(bytes, file_size(header) - CHECKSUM_SIZE));
}

uint8_t *networks_encode(const Networks *networks, size_t *size)
{
    Header header = {.version = VERSION_NOW, .trained_for = networks->trained_for};
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        header.shapes[kind] = shape_with_rows(&networks->nets[kind].shape, kind, rows_of(&header));
    Fixed *weights = weights_of(networks, &header);
    if (weights == NULL)
        return NULL;
    for (size_t i = weight_count(&header); i-- > 0;)
        header.large_count += is_large(weights[i]);
    *size = file_size(&header);
    uint8_t *bytes = malloc(*size);
    if (bytes != NULL)
        put_file(bytes, &header, weights);
    free(weights);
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

enum { FOR_FOUR, FOR_TEAMS, FOR_SEATS, FOR_DECKS, SHIPPED_COUNT };

static const ResourceKind SHIPPED[SHIPPED_COUNT] = {
    [FOR_FOUR] = {"mrzerotree.net", load_shared, release_shared},
    [FOR_TEAMS] = {"mrzerotree-teams.net", load_shared, release_shared},
    [FOR_SEATS] = {"mrzerotree-seats.net", load_shared, release_shared},
    [FOR_DECKS] = {"mrzerotree-decks.net", load_shared, release_shared},
};

static const ResourceKind *shipped_for(const Rules *rules)
{
    if (!rules_have_usual_shape(rules))
        return &SHIPPED[rules->decks > 1 ? FOR_DECKS : FOR_SEATS];
    return &SHIPPED[rules->teams && !rules->exposing ? FOR_TEAMS : FOR_FOUR];
}

const Networks *networks_shared(PlayerResources *resources, const char *path, Error *error)
{
    return player_resources_get(resources, &SHIPPED[FOR_FOUR], path, error);
}

const Networks *networks_shipped(PlayerResources *resources, const Rules *rules, Error *error)
{
    const Networks *networks = player_resources_get(resources, shipped_for(rules), "", error);
    return networks != NULL && networks_check_shape(networks, rules, error) ? networks : NULL;
}

void networks_preload(PlayerResources *resources)
{
    for (int i = 0; i < SHIPPED_COUNT; i++)
        player_resources_get(resources, &SHIPPED[i], "", &(Error){0});
}

uint64_t networks_shipped_checksum(const PlayerResources *resources)
{
    uint8_t ends[SHIPPED_COUNT][sizeof(uint64_t)] = {{0}};
    for (int i = 0; i < SHIPPED_COUNT; i++) {
        char path[SHIPPED_PATH_SIZE];
        FILE *file = fopen(player_resources_path(path, resources, SHIPPED[i].shipped), "rbe");
        if (file == NULL)
            continue;
        if (fseek(file, -(long)sizeof ends[i], SEEK_END) != 0 ||
            fread(ends[i], sizeof ends[i], 1, file) != 1)
            ends[i][0] = 1;
        fclose(file);
    }
    return checksum_of(&ends[0][0], sizeof ends);
}
