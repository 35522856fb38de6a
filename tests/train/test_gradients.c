#include "support/position.h"
#include "support/suite.h"
#include "train/batch.h"
#include "train/muon.h"
#include "train/targets.h"

#include <math.h>
#include <stdlib.h>

enum { POSITIONS = 8, PROBES_PER_LAYER = 40, DEPTH = 3 };

static const int WIDTHS[DEPTH] = {128, 64, 64};
static const Head HEADS[] = {3, 17, OUT_POSITION};

typedef struct {
    Model model, gradient;
    Features features[POSITIONS];
    Batch batch;
} Rig;

static void rig_init(Rig *rig, CpuPath cpu)
{
    const NetShape shape = shape_of(NET_CRITIC, WIDTHS, DEPTH);
    Rng rng = rng_seeded(1);
    model_init(&rig->model, &shape);
    model_init(&rig->gradient, &shape);
    model_randomise(&rig->model, &rng);
    for (size_t i = 0; i < model_layer_size(&rig->model, DEPTH); i++)
        rig->model.layers[DEPTH][i] *= 20;
    batch_init(&rig->batch, &rig->model, &rig->gradient, POSITIONS, cpu);
}

static void rig_free(Rig *rig)
{
    batch_free(&rig->batch);
    model_free(&rig->model);
    model_free(&rig->gradient);
}

/* Minus half the squared error from made-up targets. With `push`, it feeds the gradient too. */
static double objective(Rig *rig, bool push)
{
    const Rules rules = rules_preset(PRESET_TAIWAN);
    batch_clear(&rig->batch);
    for (int n = 0; n < POSITIONS; n++) {
        const Game game = random_game(&rules, (uint64_t)n / 4, 5 * n);
        features_of_game(&rig->features[n], CPU_PORTABLE, &game, &(Styles){{STYLE_GREEDY}},
                         NO_CARD);
        batch_add(&rig->batch, n % 2, &rig->features[n]);
    }
    double total = 0;
    for (int n = 0; n < POSITIONS; n++) {
        const float error =
            (float)n / 3 - 1 - batch_output(&rig->batch, n, 0, HEADS, COUNT_OF(HEADS));
        total -= (double)error * error / 2;
        if (push)
            batch_push(&rig->batch, n, 0, HEADS, COUNT_OF(HEADS), error);
    }
    return total;
}

/* Whether the slope on at least one side of a weight is `slope`: a unit may switch on the other. */
static bool slope_matches(Rig *rig, size_t index, double slope)
{
    const float step = 1e-3F;
    float *weight = &rig->model.weights[index];
    const float original = *weight;
    const double middle = objective(rig, false);
    *weight = original + step;
    const double ahead = (objective(rig, false) - middle) / step;
    *weight = original - step;
    const double behind = (middle - objective(rig, false)) / step;
    *weight = original;
    return fmin(fabs(ahead - slope), fabs(behind - slope)) < 0.004 + 0.02 * fabs(slope);
}

/* Probes some weights of a range at random, and as many again of those whose slope is large. */
static void probe(Rig *rig, const float *start, size_t count, Rng *rng)
{
    int large = 0;
    for (int tries = 0; large < PROBES_PER_LAYER; tries++) {
        ck_assert_int_lt(tries, 100000);
        const size_t index = (size_t)(start - rig->model.weights) + rng_below(rng, (uint32_t)count);
        const float slope = rig->gradient.weights[index];
        large += fabsf(slope) > 0.05F;
        if (tries < PROBES_PER_LAYER || fabsf(slope) > 0.05F)
            ck_assert_msg(slope_matches(rig, index, slope), "weight %zu", index);
    }
}

START_TEST(every_layer_matches_finite_differences)
{
    Rig rig;
    Rng rng = rng_seeded(2);
    rig_init(&rig, _i == 0 ? CPU_PORTABLE : cpu_best_path());
    objective(&rig, true);
    batch_backward(&rig.batch);
    for (int layer = 0; layer <= DEPTH; layer++)
        probe(&rig, rig.model.layers[layer], model_layer_size(&rig.model, layer), &rng);
    for (int layer = 1; layer < DEPTH; layer++)
        probe(&rig, model_biases(&rig.model, layer), (size_t)WIDTHS[layer], &rng);
    rig_free(&rig);
}
END_TEST

enum { MOVES = 4 };

static double policy_objective(const float logits[MOVES], const float values[MOVES], float bonus,
                               float chances[MOVES])
{
    double total = 0;
    for (int i = 0; i < MOVES; i++)
        chances[i] = logits[i];
    softmax(chances, MOVES);
    for (int i = 0; i < MOVES; i++)
        total += chances[i] * (values[i] - bonus * logf(chances[i]));
    return total;
}

START_TEST(the_policy_slopes_match_finite_differences)
{
    const float values[MOVES] = {0.3F, -1.2F, 0.9F, 0};
    const float bonus = 0.4F;
    float logits[MOVES] = {0.5F, 1.5F, -1, 0.1F};
    float chances[MOVES];
    float slopes[MOVES];
    policy_objective(logits, values, bonus, chances);
    targets_policy_slopes(slopes, chances, values, MOVES, bonus);
    logits[_i] += 0.01F;
    const double ahead = policy_objective(logits, values, bonus, chances);
    logits[_i] -= 0.02F;
    ck_assert_double_eq_tol(
        slopes[_i], (ahead - policy_objective(logits, values, bonus, chances)) / 0.02, 1e-4);
}
END_TEST

START_TEST(integers_give_what_the_floats_do)
{
    Rig rig;
    Net net;
    rig_init(&rig, cpu_best_path());
    model_biases(&rig.model, 1)[5] = 1.5F;
    ck_assert(net_init(&net, &rig.model.shape, cpu_best_path()));
    model_quantise(&rig.model, &net);
    const double exact = objective(&rig, false);
    for (int n = 0; n < POSITIONS; n++) {
        Activations units;
        net_run(&net, &units, NULL, &rig.features[n]);
        ck_assert_float_eq_tol(net_output(&net, &units, 0, HEADS, COUNT_OF(HEADS)),
                               batch_output(&rig.batch, n, 0, HEADS, COUNT_OF(HEADS)), 0.02F);
    }
    batch_use_rounded(&rig.batch, &net);
    ck_assert_double_eq_tol(objective(&rig, false), exact, 0.05);
    net_free(&net);
    rig_free(&rig);
}
END_TEST

START_TEST(muon_evens_out_strong_and_faint_directions)
{
    Rig rig;
    Muon muon;
    rig_init(&rig, cpu_best_path());
    muon_init(&muon, &rig.gradient.shape, 1);
    float *strong = &rig.gradient.layers[_i][0];
    float *faint = &rig.gradient.layers[_i][WIDTHS[_i] + 1];
    *strong = 50;
    *faint = -1;
    muon_steer(&muon, &rig.gradient);
    ck_assert(*strong > 0 && *faint < 0);
    ck_assert_float_eq_tol(-*faint / *strong, 1, 0.8F);
    muon_free(&muon);
    rig_free(&rig);
}
END_TEST

/* As if the rig's few positions had come many times. */
static Activity activity_of(Rig *rig)
{
    rig->batch.activity = (Activity){0};
    objective(rig, true);
    batch_backward(&rig->batch);
    Activity activity = rig->batch.activity;
    activity.positions *= UPKEEP_POSITIONS / POSITIONS;
    for (int unit = 0; unit < WIDTHS[0]; unit++)
        activity.counts[unit] *= UPKEEP_POSITIONS / POSITIONS;
    return activity;
}

START_TEST(a_dead_unit_is_renewed_and_changes_no_answer)
{
    enum { DEAD = 5 };
    Rig rig;
    Rng rng = rng_seeded(4);
    rig_init(&rig, cpu_best_path());
    for (int input = 0; input < CRITIC_INPUTS; input++)
        rig.model.layers[0][input * WIDTHS[0] + DEAD] = -1;
    const double before = objective(&rig, false);
    Activity activity = activity_of(&rig);
    ck_assert_int_eq(activity.counts[DEAD], 0);
    model_upkeep(&rig.model, &activity, 0, &rng);
    ck_assert_int_eq(activity.positions, 0);
    ck_assert_float_gt(rig.model.layers[0][IN_OWN_HAND * WIDTHS[0] + DEAD], -0.1F);
    ck_assert_double_eq_tol(objective(&rig, false), before, 1e-5);
    rig_free(&rig);
}
END_TEST

START_TEST(too_many_active_units_are_lowered)
{
    Rig rig;
    Rng rng = rng_seeded(4);
    rig_init(&rig, cpu_best_path());
    const Sparse *units = &rig.batch.units[0];
    for (int step = 0; step < 40; step++) {
        Activity activity = activity_of(&rig);
        const double share = (double)(units->next - units->entries) / (POSITIONS * WIDTHS[0]);
        ck_assert(step > 0 || share > 0.4);
        ck_assert(step < 39 || (share > 0.2 && share < 0.35));
        model_upkeep(&rig.model, &activity, 0.02F, &rng);
    }
    rig_free(&rig);
}
END_TEST

START_TEST(faint_slopes_are_thinned_out_without_bias)
{
    enum { LOTS = 1000 };
    const Rules rules = rules_standard();
    Decision decision = {
        .game = random_game(&rules, 1, 0), .moves.count = 2, .chances = {0.99F, 0.01F}};
    const CriticOutputs critic = {.moves = {0.3F, 0}};
    float mean = 0;
    int taught = 0;
    /* The critic's error is -0.3, which tells the scale of the slopes. */
    const float scale = targets_of_critic(&decision, &critic, &(Returns){{0}}) / -0.3F;
    for (int lot = 0; lot < LOTS; lot++) {
        float slopes[MAX_MOVES];
        decision.lot = ((float)lot + 0.5F) / LOTS;
        const bool teaches = targets_of_policy(slopes, &decision, STYLE_EXPERT, 0);
        taught += teaches;
        mean += teaches ? slopes[0] / LOTS : 0;
    }
    ck_assert_int_lt(taught, LOTS / 4);
    ck_assert_float_eq_tol(mean / scale, 0.99F * 0.01F * 0.3F, 2e-5F);
}
END_TEST

/* Zero weights play the lowest move, which the test can do too. */
static Networks *blank_networks(void)
{
    NetShape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        shapes[kind] = shape_of(kind, WIDTHS, DEPTH);
    return networks_new(shapes, ALL_SHAPES, cpu_best_path());
}

/* The first deal in which two moves near the end lead to different scores. Returns the lead of the
 * second, in the critic's units. */
static float find_late_choice(Decision *decision, const Networks *networks)
{
    const Rules rules = rules_standard();
    for (uint64_t seed = 0;; seed++) {
        *decision = (Decision){.game = random_game(&rules, seed, DECK_SIZE - 2 * USUAL_SEATS)};
        const Table *table = &decision->game.table;
        moves_find(&decision->moves, CPU_PORTABLE, table, decision->game.hands[table->turn],
                   NO_CARD);
        double goals[2] = {0};
        for (int i = 0; decision->moves.count == 2 && i < 2; i++) {
            Game game = decision->game;
            game_play(&game, cards_lowest(decision->moves.list[i].cards));
            goals[i] = rollout_value(networks, &game, &(Styles){{STYLE_EXPERT}}, table->turn,
                                     WHOLE_GAME, rng_seeded(1));
        }
        if (fabs(goals[1] - goals[0]) >= 50)
            return (float)(goals[1] - goals[0]) / critic_unit(table, 0);
    }
}

START_TEST(looking_ahead_overrules_the_critic_without_bias)
{
    enum { TRIES = 4000 };
    const float rare = 0.05F;
    const float entropy_bonus = 0.1F * (float)_i;
    Networks *networks = blank_networks();
    Rollout *rollout = rollout_new(networks);
    Decision decision;
    const float lead = find_late_choice(&decision, networks);
    decision.chances[0] = 1 - rare;
    decision.chances[1] = rare;
    decision.importance = 1;
    const CriticOutputs mistaken = {.moves = {0.3F, 0.3F - lead}};
    Returns returns = {{0}};
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        returns.of[seat] = (float)table_goal(&decision.game.table, seat);
    const float scale = targets_of_critic(&decision, &mistaken, &returns) / -0.3F;
    Rng rng = rng_seeded(5);
    float mean = 0;
    int tried = 0;
    for (int i = 0; i < TRIES; i++) {
        float slopes[MAX_MOVES];
        decision.lot = (float)rng_unit(&rng);
        decision.trials = trials_run(rollout, &decision.game, &(Styles){{STYLE_EXPERT}},
                                     &decision.moves, decision.chances, &rng);
        tried += decision.trials.odds[1] > 0;
        if (targets_of_policy(slopes, &decision, STYLE_EXPERT, entropy_bonus))
            mean += slopes[1] / scale / TRIES;
    }
    float due[2];
    targets_policy_slopes(due, decision.chances, (const float[]){0, lead}, 2, entropy_bonus);
    ck_assert_int_lt(tried, TRIES / 2);
    ck_assert_float_eq_tol(mean / due[1], 1, 0.15F);
    free(rollout);
    networks_free(networks);
}
END_TEST

START_TEST(a_widened_model_gives_the_same_answers)
{
    Rig narrow;
    Rig wide;
    Rng rng = rng_seeded(3);
    const NetShape shape = shape_of(NET_CRITIC, (const int[]){192, 128, 128}, DEPTH);
    rig_init(&narrow, CPU_PORTABLE);
    model_biases(&narrow.model, 2)[5] = 1.5F;
    model_init(&wide.model, &shape);
    model_init(&wide.gradient, &shape);
    model_randomise(&wide.model, &rng);
    shape_embed(wide.model.weights, (Layout){&shape, ALL_ROWS}, narrow.model.weights,
                (Layout){&narrow.model.shape, ALL_ROWS}, NET_CRITIC, sizeof(float));
    batch_init(&wide.batch, &wide.model, &wide.gradient, POSITIONS, CPU_PORTABLE);
    ck_assert_double_eq_tol(objective(&wide, false), objective(&narrow, false), 1e-4);
    rig_free(&narrow);
    rig_free(&wide);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("gradients");
    TCase *tests = suite_new_case(suite, "gradients");
    tcase_add_loop_test(tests, every_layer_matches_finite_differences, 0, 2);
    tcase_add_loop_test(tests, the_policy_slopes_match_finite_differences, 0, MOVES);
    tcase_add_test(tests, integers_give_what_the_floats_do);
    tcase_add_loop_test(tests, muon_evens_out_strong_and_faint_directions, 0, DEPTH);
    tcase_add_test(tests, a_dead_unit_is_renewed_and_changes_no_answer);
    tcase_add_test(tests, too_many_active_units_are_lowered);
    tcase_add_test(tests, faint_slopes_are_thinned_out_without_bias);
    tcase_add_loop_test(tests, looking_ahead_overrules_the_critic_without_bias, 0, 2);
    tcase_add_test(tests, a_widened_model_gives_the_same_answers);
    return suite;
}
