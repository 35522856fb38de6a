#include "train/measure.h"

#include "ai/zero/networks_file.h"
#include "io/clock.h"
#include "train/batch.h"
#include "train/floats.h"
#include "train/game_mix.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { POSITIONS = 8192, LARGE_BATCH = 256, REPEATS = 5 };

typedef struct {
    Features features[POSITIONS];
    Move moves[POSITIONS]; /* the one whose output is compared */
    float expected[POSITIONS];
    float found[POSITIONS];
} Trial;

static void record(Trial *trial, int n, NetKind kind, CpuPath cpu, const Game *game,
                   const Styles *styles)
{
    if (kind == NET_CRITIC)
        features_of_game(&trial->features[n], cpu, game, styles);
    else
        features_of_view(&trial->features[n], cpu, &game->table, game->hands[game->table.turn]);
}

/* The decisions of games that the policy plays. */
static void collect(Trial *trial, const Networks *networks, NetKind kind)
{
    Rng rng = rng_seeded(1);
    Game game;
    Styles styles;
    game_mix_draw(&game, &styles, &rng);
    for (int n = 0; n < POSITIONS;) {
        const CardSet hand = game.hands[game.table.turn];
        Moves moves;
        Layer units;
        moves_find(&moves, networks_cpu(networks), &game.table, hand);
        networks_look(networks, &units, &game.table, hand);
        trial->moves[n] = moves.list[networks_favourite(networks, &units, &moves, STYLE_EXPERT)];
        record(trial, n, kind, networks_cpu(networks), &game, &styles);
        game_play(&game, cards_lowest(trial->moves[n].cards));
        n += moves.count > 1;
        if (table_is_settled(&game.table))
            game_mix_draw(&game, &styles, &rng);
    }
}

static void run_floats(Trial *trial, Batch *batch, int batch_size)
{
    for (int first = 0; first < POSITIONS; first += batch_size) {
        batch_clear(batch);
        for (int n = 0; n < batch_size; n++)
            *batch_add(batch) = trial->features[first + n];
        batch_forward(batch);
        for (int n = 0; n < batch_size; n++)
            trial->expected[first + n] =
                batch_output(batch, n, 0, trial->moves[first + n].heads, HEADS_PER_MOVE);
    }
}

static void run_integers(Trial *trial, const Net *net)
{
    for (int n = 0; n < POSITIONS; n++) {
        Layer units;
        net_run(net, &units, NULL, &trial->features[n]);
        trial->found[n] = net_output(net, &units, 0, trial->moves[n].heads, HEADS_PER_MOVE);
    }
}

/* The fastest of a few runs, of the floats if `batch` is given and else of the integers. */
static void time_method(const char *name, Trial *trial, const Net *net, Batch *batch,
                        int batch_size)
{
    double fastest = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        const double start = clock_seconds();
        if (batch != NULL)
            run_floats(trial, batch, batch_size);
        else
            run_integers(trial, net);
        fastest = fmin(fastest, clock_seconds() - start);
    }
    printf("  %-32s %7.2f microseconds a position\n", name, fastest / POSITIONS * 1e6);
}

static void print_differences(const Trial *trial)
{
    double total = 0;
    double largest = 0;
    for (int n = 0; n < POSITIONS; n++) {
        const double difference = fabsf(trial->found[n] - trial->expected[n]);
        total += difference;
        largest = fmax(largest, difference);
    }
    printf("  outputs differ by %.4f on average, and %.4f at most\n", total / POSITIONS, largest);
}

static void measure_net(Trial *trial, const Net *net)
{
    Model model;
    Batch batch;
    model_init(&model, &net->shape);
    model_dequantise(&model, net);
    batch_init(&batch, &model, NULL, LARGE_BATCH, net->cpu);
    Net portable = *net;
    portable.kernels = kernels_for(CPU_PORTABLE);

    time_method("floats, OpenBLAS, one at a time", trial, net, &batch, 1);
    time_method("floats, OpenBLAS, 256 at a time", trial, net, &batch, LARGE_BATCH);
    time_method("integers, portable", trial, &portable, NULL, 1);
    if (net->cpu == CPU_AVX2)
        time_method("integers, AVX2", trial, net, NULL, 1);
    print_differences(trial);
    batch_free(&batch);
    model_free(&model);
}

bool measure_network(const char *path, Error *error)
{
    Networks *networks = networks_load(path, cpu_best_path(), error);
    if (networks == NULL)
        return false;
    Trial *trial = must_allocate(sizeof *trial);
    for (NetKind kind = NET_POLICY; kind <= NET_CRITIC; kind++) {
        const Net *net = &networks->nets[kind];
        printf("%s, %zu weights\n", kind == NET_POLICY ? "policy" : "critic",
               shape_weight_count(&net->shape));
        collect(trial, networks, kind);
        measure_net(trial, net);
    }
    free(trial);
    networks_free(networks);
    return true;
}
