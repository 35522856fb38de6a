#include "train/program/measure.h"

#include "ai/zero/network_file.h"
#include "io/clock.h"
#include "train/episode.h"
#include "train/game_mix.h"
#include "train/vectors.h"

#include <cblas.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { POSITIONS = 8192, LARGE_BATCH = 256, REPEATS = 5 };

typedef struct {
    Features features[POSITIONS];
    Move moves[POSITIONS]; /* the one whose output is compared */
    float expected[POSITIONS];
    float found[POSITIONS];
    float units[2][LARGE_BATCH * MAX_WIDTH]; /* of one layer and the next */
} Trial;

/* The first of the shapes that they were trained for. */
static GameMix mix_of(const Networks *networks)
{
    static const Shape shapes[] = {
        {USUAL_SEATS, 1}, {MIN_SEATS, 1}, {MAX_SEATS, 1}, {USUAL_SEATS, MAX_DECKS}};
    GameMix mix = {.count = 1, .rules = {rules_standard()}};
    Rules *rules = &mix.rules[0];
    for (int i = 0; i < COUNT_OF(shapes) && (shape_bit_of(rules) & networks->trained_for) == 0;
         i++) {
        rules->seats = (uint8_t)shapes[i].seats;
        rules->decks = (uint8_t)shapes[i].decks;
        rules->teams = rules->seats == USUAL_SEATS;
    }
    return mix;
}

/* The decisions of games that the policy plays. */
static void collect(Trial *trial, const Networks *networks, NetKind kind)
{
    const GameMix mix = mix_of(networks);
    Rng rng = rng_seeded(1);
    Game game;
    Styles styles;
    Card chosen = NO_CARD;
    game_mix_draw(&mix, &game, &styles, &rng);
    for (int n = 0; n < POSITIONS;) {
        const View view = game_view(&game, game.table.turn);
        Moves moves;
        Activations units;
        moves_find(&moves, networks_cpu(networks), &game.table, view.hand, chosen);
        networks_look(networks, &units, &view, chosen);
        const int favourite = networks_favourite(networks, &units, &moves, STYLE_EXPERT);
        const Play play = moves_lowest_play(&moves, favourite);
        trial->moves[n] = moves.list[favourite];
        episode_features(&trial->features[n], kind, networks_cpu(networks), &game, &styles, chosen);
        n += moves.count > 1;
        chosen = moves.needs_second ? play_first(play) : NO_CARD;
        if (!moves.needs_second)
            game_play(&game, play);
        if (table_is_settled(&game.table))
            game_mix_draw(&mix, &game, &styles, &rng);
    }
}

static void activate(float *sums, int count)
{
    for (int i = 0; i < count; i++)
        sums[i] = sums[i] < 0 ? 0 : sums[i] < ACTIVATION_LIMIT ? sums[i] : ACTIVATION_LIMIT;
}

/* Returns the last layer's units, for `count` positions from `first` on. */
static const float *run_layers(Trial *trial, const Model *model, int first, int count)
{
    const int *widths = model->shape.widths;
    float *units = memset(trial->units[0], 0, (size_t)(count * widths[0]) * sizeof(float));
    for (int n = 0; n < count; n++)
        for (int i = 0; i < trial->features[first + n].count; i++)
            cblas_saxpy(widths[0], 1,
                        model->layers[0] + trial->features[first + n].active[i] * widths[0], 1,
                        units + n * widths[0], 1);
    activate(units, count * widths[0]);
    for (int layer = 1; layer < model->shape.depth; layer++) {
        const int width = widths[layer];
        float *sums = trial->units[layer % 2];
        for (int n = 0; n < count; n++)
            cblas_scopy(width, model_biases(model, layer), 1, sums + n * width, 1);
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, count, width, widths[layer - 1], 1,
                    units, widths[layer - 1], model->layers[layer], width, 1, sums, width);
        activate(sums, count * width);
        units = sums;
    }
    return units;
}

static void run_floats(Trial *trial, const Model *model, int batch_size)
{
    const int width = shape_last_width(&model->shape);
    const float *heads = model->layers[model->shape.depth];
    for (int first = 0; first < POSITIONS; first += batch_size) {
        const float *units = run_layers(trial, model, first, batch_size);
        for (int n = first; n < first + batch_size; n++, units += width) {
            trial->expected[n] = 0;
            for (int i = 0; i < trial->moves[n].head_count; i++)
                trial->expected[n] +=
                    cblas_sdot(width, units, 1, heads + trial->moves[n].heads[i] * width, 1);
        }
    }
}

static void run_integers(Trial *trial, const Net *net)
{
    for (int n = 0; n < POSITIONS; n++) {
        Activations units;
        net_run(net, &units, NULL, &trial->features[n]);
        trial->found[n] =
            net_output(net, &units, 0, trial->moves[n].heads, trial->moves[n].head_count);
    }
}

/* The fastest of a few runs, of the floats if `model` is given and else of the integers. */
static void time_method(const char *name, Trial *trial, const Net *net, const Model *model,
                        int batch_size)
{
    double fastest = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        const double start = clock_seconds();
        if (model != NULL)
            run_floats(trial, model, batch_size);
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
    model_init(&model, &net->shape);
    model_dequantise(&model, net);
    Net portable = *net;
    portable.kernels = kernels_for(CPU_PORTABLE);

    time_method("floats, OpenBLAS, one at a time", trial, net, &model, 1);
    time_method("floats, OpenBLAS, 256 at a time", trial, net, &model, LARGE_BATCH);
    time_method("integers, portable", trial, &portable, NULL, 1);
    if (net->cpu == CPU_AVX2)
        time_method(cpu_has_avx512() ? "integers, AVX-512" : "integers, AVX2", trial, net, NULL, 1);
    print_differences(trial);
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
