/* The GPU's kernels, run on the CPU, against the real rules and the CPU's trainer. */
#include "support/suite.h"
#include "train/episode.h"
#include "train/floats.h"
#include "train/gpu/round.h"

#include <math.h>
#include <stdlib.h>

enum { GAMES = 3 * EPISODE_GAMES };

static const float ENTROPY_BONUS = 0.03F;

static Model models[NET_COUNT];
static Model found[NET_COUNT];
static Round *played;

/* The second of two rounds, so that nothing may be left over from the first. */
static void play(void)
{
    Rng rng = rng_seeded(1);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        const Shape shape = shape_of(kind, (const int[]){64, 128, 64}, kind == NET_BELIEF ? 2 : 3);
        model_init(&models[kind], &shape);
        model_init(&found[kind], &shape);
        model_randomise(&models[kind], &rng);
        model_biases(&models[kind], 1)[3] = 0.5F;
        for (size_t i = 0; i < model_layer_size(&models[kind], shape.depth); i++)
            models[kind].layers[shape.depth][i] *= 20;
    }
    played = round_new(device_open_emulated(), models, GAMES);
    round_start(played, ENTROPY_BONUS, &rng);
    round_start(played, ENTROPY_BONUS, &rng);
    round_finish(played, found);
}

static void clean_up(void)
{
    round_free(played);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        model_free(&models[kind]);
        model_free(&found[kind]);
    }
}

START_TEST(the_games_are_legal_and_played_until_settled)
{
    Transcript *transcript = must_allocate(sizeof *transcript);
    for (int number = 0; number < GAMES; number++) {
        round_transcript(played, number, transcript);
        const Table *end = &transcript->game.table;
        ck_assert(table_is_settled(end));
        Game game = game_rewound(&transcript->game, 0);
        const Decision *next = transcript->decisions;
        for (int ply = 0; ply < end->ply; ply++) {
            Error error;
            ck_assert(game_check_play(&game, end->plays[ply], &error));
            if (next < transcript->decisions + transcript->count && next->game.table.ply == ply) {
                ck_assert(cards_have(next->moves.list[next->played].cards, end->plays[ply]));
                next++;
            }
            game_play(&game, end->plays[ply]);
        }
        ck_assert_ptr_eq(next, transcript->decisions + transcript->count);
        ck_assert_double_eq(table_goal(&game.table, 0), table_goal(end, 0));
    }
    free(transcript);
}
END_TEST

/* Of the episode's last game. */
static void check_chances(const Episode *episode)
{
    const Transcript *transcript = &episode->transcripts[episode->count - 1];
    for (int number = 0; number < transcript->count; number++) {
        const int position = episode->batches[NET_POLICY].count - transcript->count + number;
        const Decision *theirs = &transcript->decisions[number];
        const PlayStyle style = decision_style(theirs, &transcript->styles);
        Decision ours = *theirs;
        Rng rng = rng_seeded(1);
        for (int i = 0; i < ours.moves.count; i++)
            ours.chances[i] =
                batch_output(&episode->batches[NET_POLICY], position, first_head_of(style),
                             ours.moves.list[i].heads, HEADS_PER_MOVE);
        decision_draw(&ours, style, &rng);
        for (int i = 0; i < ours.moves.count; i++)
            ck_assert_float_eq_tol(ours.chances[i], theirs->chances[i], 1e-4F);
    }
}

static void check_layer(const Model *expected, const Model *gradient, int layer)
{
    double size = 0;
    double distance = 0;
    for (size_t i = 0; i < model_layer_size(expected, layer); i++) {
        size += pow(expected->layers[layer][i], 2);
        distance += pow(expected->layers[layer][i] - gradient->layers[layer][i], 2);
    }
    ck_assert_double_lt(sqrt(distance), 0.003 * sqrt(size));
}

START_TEST(the_chances_and_gradients_are_those_of_the_cpu)
{
    Model expected[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        model_init(&expected[kind], &models[kind].shape);
    Episode *episode = episode_new(models, expected, cpu_best_path());
    Transcript *transcript = must_allocate(sizeof *transcript);
    for (int number = 0; number < GAMES; number++) {
        round_transcript(played, number, transcript);
        episode_adopt(episode, transcript);
        check_chances(episode);
        if (episode->count == EPISODE_GAMES)
            episode_teach(episode, ENTROPY_BONUS);
    }
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        for (int layer = 0; layer <= models[kind].shape.depth; layer++)
            check_layer(&expected[kind], &found[kind], layer);
        model_free(&expected[kind]);
    }
    free(transcript);
    episode_free(episode);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("gpu");
    TCase *tests = suite_new_case(suite, "gpu");
    tcase_add_unchecked_fixture(tests, play, clean_up);
    tcase_add_test(tests, the_games_are_legal_and_played_until_settled);
    tcase_add_test(tests, the_chances_and_gradients_are_those_of_the_cpu);
    return suite;
}
