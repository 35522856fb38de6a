#include "ai/loop.h"
#include "arena/contest.h"
#include "cli/shared/command.h"
#include "core/rules_text.h"
#include "io/clock.h"
#include "io/json.h"

#include <inttypes.h>

enum { FLAG_QUICK };
enum { BENCH_SEED = 1, QUICK_SHARE = 100, SIGNATURE_SIZE = 17 };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    [FLAG_QUICK] = {"quick", NULL, N_("do a hundredth of the work, which has its own signature")},
};

typedef struct {
    const char *players[2];
    Preset rules;
    int deals;
} Workload;

static const Workload WORKLOADS[] = {
    {{"MrRandom", "MrRandom"}, PRESET_STANDARD, 500000},
    {{"MrIf", "MrRandom"}, PRESET_STANDARD, 200000},
    {{"MrGreed", "MrIf"}, PRESET_STANDARD, 3000},
    {{"MrRandTree", "MrGreed"}, PRESET_STANDARD, 200},
    {{"MrRandTree", "MrGreed"}, PRESET_TAIWAN, 50},
    {{"MrZeroTree:scenarios=0", "MrIf"}, PRESET_STANDARD, 1500},
};

typedef struct {
    int64_t games;
    double seconds;
    Rng signature;
} Measure;

/* Each thinker plays itself at each shape. The first shape is the one to compare with. */
static const char *const SHAPES[] = {"standard", "seats=3", "seats=5", "decks=2"};

static const struct {
    const Family *family;
    int games;
} THINKERS[] = {{&MR_GREED, 1000}, {&MR_RAND_TREE, 40}};

typedef struct {
    Rules rules;
    int64_t decisions[COUNT_OF(THINKERS)];
    double seconds[COUNT_OF(THINKERS)];
    Rng signature;
} ShapeMeasure;

static int share_of(const Flags *flags, int work)
{
    return max_int(flags_have(flags, FLAG_QUICK) ? work / QUICK_SHARE : work, 1);
}

static void sign(Rng *signature, const Moments *moments)
{
    *signature = rng_branch(*signature, (uint64_t)moments->sum);
    *signature = rng_branch(*signature, (uint64_t)moments->squares);
}

/* The tally is exact, so a different score in any game all but surely changes this. */
static Rng signature_of(const Tally *tally)
{
    Rng signature = {0};
    sign(&signature, &tally->gap);
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        sign(&signature, &tally->seats[seat].by_game);
        sign(&signature, &tally->seats[seat].by_deal);
    }
    return signature;
}

static const char *format_signature(char out[SIGNATURE_SIZE], Rng signature)
{
    snprintf(out, SIGNATURE_SIZE, "%016" PRIx64, signature.state);
    return out;
}

/* Plays the workload as `match --threads 1` would. */
static bool measure(const Context *context, const Workload *work, Measure *result, Error *error)
{
    PlayerSpec players[COUNT_OF(work->players)];
    for (int i = 0; i < COUNT_OF(players); i++)
        if (!spec_parse(&players[i], work->players[i], NULL, error))
            return false;
    const Rules rules = rules_preset(work->rules);
    const Lineup lineup = lineup_of_pair(&rules, 0, 1);
    const Contest contest = {
        .schedule = {.rules = rules,
                     .seed = BENCH_SEED,
                     .deals = share_of(&context->flags, work->deals),
                     .rotations = rules.teams ? 2 : rules.seats,
                     .shard = {1, 1}},
        .entrants = players,
        .entrant_count = COUNT_OF(players),
        .lineups = &lineup,
        .lineup_count = 1,
        .resources = context->resources,
        .threads = 1,
    };
    Scoreboard board;
    if (!contest_run(&contest, &(ContestWatcher){0}, &board, error))
        return false;
    *result = (Measure){board.tallies->deals * contest.schedule.rotations, board.seconds,
                        signature_of(board.tallies)};
    scoreboard_free(&board);
    return true;
}

/* A decision is a play that was not forced. */
static bool play_at_shape(ShapeMeasure *shape, int thinker, Player *player, int number,
                          Error *error)
{
    const Deal deal = deal_from_seed(&shape->rules, BENCH_SEED, (uint64_t)number);
    const GameLoop loop = {.players = {player, player, player, player, player},
                           .rng = rng_for_game(BENCH_SEED, (uint64_t)number, 0)};
    Game game;
    game_start(&game, &shape->rules, &deal, 0);
    Game played = game;
    const double start = clock_seconds();
    if (game_loop_run(&loop, &played, error) != TURN_DONE)
        return false;
    shape->seconds[thinker] += clock_seconds() - start;
    for (int ply = 0; ply < played.table.ply; ply++) {
        const View view = game_view(&game, game.table.turn);
        shape->decisions[thinker] += forced_play(&view) == NO_CARD;
        shape->signature = rng_branch(shape->signature, played.table.plays[ply]);
        game_play(&game, played.table.plays[ply]);
    }
    return true;
}

/* The shapes take turns, so that a busy machine slows them all alike. */
static bool measure_shapes(const Context *context, ShapeMeasure shapes[], Error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < COUNT_OF(SHAPES); i++) {
        shapes[i] = (ShapeMeasure){.rules = rules_standard()};
        ok = rules_parse(&shapes[i].rules, SHAPES[i], error);
    }
    for (int thinker = 0; ok && thinker < COUNT_OF(THINKERS); thinker++) {
        const PlayerSpec spec = spec_of_family(THINKERS[thinker].family);
        Player *player = spec_create_player(&spec, context->resources, error);
        ok = player != NULL;
        for (int game = 0; game < share_of(&context->flags, THINKERS[thinker].games); game++)
            for (int i = 0; i < COUNT_OF(SHAPES); i++)
                ok = ok && play_at_shape(&shapes[i], thinker, player, game, error);
        player_destroy(player);
    }
    return ok;
}

static double microseconds(const ShapeMeasure *shape, int thinker)
{
    return 1e6 * shape->seconds[thinker] / (double)shape->decisions[thinker];
}

static void print_shapes(const ShapeMeasure shapes[])
{
    puts(_("Microseconds a decision at each shape, and how many times the first row's that is:"));
    for (int i = 0; i < COUNT_OF(SHAPES); i++) {
        for (int thinker = 0; thinker < COUNT_OF(THINKERS); thinker++)
            printf("  %s %6.1f %5.2f", THINKERS[thinker].family->name,
                   microseconds(&shapes[i], thinker),
                   microseconds(&shapes[i], thinker) / microseconds(shapes, thinker));
        char signature[SIGNATURE_SIZE];
        printf("  %s  %s\n", format_signature(signature, shapes[i].signature), SHAPES[i]);
    }
}

static void write_shape(Json *json, const ShapeMeasure *shape, const char *rules)
{
    char signature[SIGNATURE_SIZE];
    json_open_object(json, NULL);
    json_string(json, "rules", rules);
    json_string(json, "signature", format_signature(signature, shape->signature));
    json_open_object(json, "microseconds");
    for (int thinker = 0; thinker < COUNT_OF(THINKERS); thinker++)
        json_real(json, THINKERS[thinker].family->name, microseconds(shape, thinker), 2);
    json_close_object(json);
    json_close_object(json);
}

static double games_a_second(const Measure *result)
{
    return (double)result->games / result->seconds;
}

static void print_row(const Workload *work, const Measure *result)
{
    char signature[SIGNATURE_SIZE];
    printf("%10.0f  %s  %s - %s (%s)\n", games_a_second(result),
           format_signature(signature, result->signature), work->players[0], work->players[1],
           preset_name(work->rules));
    fflush(stdout);
}

static void print_json(const Measure *results, const ShapeMeasure shapes[], const char *cpu,
                       Rng whole)
{
    char signature[SIGNATURE_SIZE];
    Json json = json_begin(stdout);
    json_string(&json, "signature", format_signature(signature, whole));
    json_string(&json, "cpu", cpu);
    json_open_array(&json, "matches");
    for (int i = 0; i < COUNT_OF(WORKLOADS); i++) {
        json_open_object(&json, NULL);
        json_open_array(&json, "players");
        json_string(&json, NULL, WORKLOADS[i].players[0]);
        json_string(&json, NULL, WORKLOADS[i].players[1]);
        json_close_array(&json);
        json_string(&json, "rules", preset_name(WORKLOADS[i].rules));
        json_integer(&json, "games", results[i].games);
        json_real(&json, "seconds", results[i].seconds, 6);
        json_real(&json, "games_per_second", games_a_second(&results[i]), 1);
        json_string(&json, "signature", format_signature(signature, results[i].signature));
        json_close_object(&json);
    }
    json_close_array(&json);
    json_open_array(&json, "shapes");
    for (int i = 0; i < COUNT_OF(SHAPES); i++)
        write_shape(&json, &shapes[i], SHAPES[i]);
    json_close_array(&json);
    json_end(&json);
}

static ExitStatus run(Context *context)
{
    const char *cpu = cpu_path_name(player_resources_cpu(context->resources));
    if (!context->json)
        printf(_("Games a second on one thread (%s path), and each match's signature:\n"), cpu);
    Measure results[COUNT_OF(WORKLOADS)];
    Rng whole = {0};
    Error error;
    for (int i = 0; i < COUNT_OF(WORKLOADS); i++) {
        if (!measure(context, &WORKLOADS[i], &results[i], &error))
            return fail_run(&error);
        whole = rng_branch(whole, results[i].signature.state);
        if (!context->json)
            print_row(&WORKLOADS[i], &results[i]);
    }
    ShapeMeasure shapes[COUNT_OF(SHAPES)];
    if (!measure_shapes(context, shapes, &error))
        return fail_run(&error);
    if (context->json) {
        print_json(results, shapes, cpu, whole);
        return STATUS_OK;
    }
    print_shapes(shapes);
    /* That of the matches alone. */
    char signature[SIGNATURE_SIZE];
    printf(_("Signature: %s\n"), format_signature(signature, whole));
    return STATUS_OK;
}

const Command CMD_BENCH = {
    .name = "bench",
    .summary = N_("Measure the players' speed on fixed work"),
    .details =
        N_("The signature changes only when play does, so it tells a speed-up from a change\n"
           "of behaviour. GONGZHU_CPU=portable measures the path without AVX2 and BMI2."),
    .example = "gongzhu bench",
    .flags = FLAGS,
    .takes = TAKES_JSON,
    .own_settings = true,
    .run = run,
};
