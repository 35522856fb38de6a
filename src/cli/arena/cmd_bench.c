#include "arena/contest.h"
#include "cli/shared/command.h"
#include "core/rules_text.h"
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
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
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
    const int share = context_flag(context, FLAG_QUICK) != NULL ? QUICK_SHARE : 1;
    const Contest contest = {
        .schedule = {.rules = rules,
                     .seed = BENCH_SEED,
                     .deals = max_int(work->deals / share, 1),
                     .rotations = rules.teams ? 2 : SEAT_COUNT,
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

static void print_json(const Measure *results, const char *cpu, Rng whole)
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
    json_end(&json);
}

static ExitStatus run(Context *context)
{
    const char *cpu = cpu_path_name(player_resources_cpu(context->resources));
    if (!context->json)
        printf(_("Games a second on one thread (%s path), and each match's signature:\n"), cpu);
    Measure results[COUNT_OF(WORKLOADS)];
    Rng whole = {0};
    for (int i = 0; i < COUNT_OF(WORKLOADS); i++) {
        Error error;
        if (!measure(context, &WORKLOADS[i], &results[i], &error))
            return fail_run(&error);
        whole = rng_branch(whole, results[i].signature.state);
        if (!context->json)
            print_row(&WORKLOADS[i], &results[i]);
    }
    char signature[SIGNATURE_SIZE];
    if (context->json)
        print_json(results, cpu, whole);
    else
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
