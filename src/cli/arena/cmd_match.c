#include "base/words.h"
#include "cli/arena/contest_cli.h"
#include "cli/arena/match_report.h"

#include <string.h>
#include <sys/stat.h>

enum { FLAG_RECORD = CONTEST_FLAG_COUNT, FLAG_SHARD, FLAG_SPRT, FLAG_MATCHES };

/* Shards must agree, so without --seed they cannot each draw one. */
enum { DEFAULT_SHARD_SEED = 1, SHARD_TEXT_SIZE = 32 };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {
    CONTEST_FLAGS,
    [FLAG_RECORD] = {"record", "FILE", N_("write the games to FILE, for replay and analyze")},
    [FLAG_SHARD] = {"shard", "I/N", N_("play only part I of N, for merge")},
    [FLAG_SPRT] = {"sprt", "LOW,HIGH", N_("play until it is clear which of these is the gap")},
    [FLAG_MATCHES] = {"matches", "N", N_("play N whole matches, each in every rotation")},
};

/* What the command line asks of a match, beyond what any contest has. */
typedef struct {
    PlayerSpec players[MAX_SEATS];
    Shard shard;
    Sprt sprt;
    long long matches;
} Wishes;

static bool read_players(const Context *context, PlayerSpec players[MAX_SEATS], Error *error)
{
    const Flags *flags = &context->flags;
    const bool is_pair = flags->operand_count == 2;
    const int seats = context->settings.rules.seats;
    if (!is_pair && flags->operand_count != seats)
        return error_set(error,
                         _("match needs two players, or one for each of the %d seats, not %d"),
                         seats, flags->operand_count);
    const Lineup pair = lineup_of_pair(&context->settings.rules, 0, 1);
    FOR_EACH_SEAT (seat, seats)
        if (!contest_parse_player(context, flags->operands[is_pair ? pair.entrants[seat] : seat],
                                  &players[seat], error))
            return false;
    return true;
}

static bool read_shard(const char *text, Shard *shard, Error *error)
{
    char copy[SHARD_TEXT_SIZE];
    const bool fits = snprintf(copy, sizeof copy, "%s", text) < (int)sizeof copy;
    char *after = copy;
    const char *before = word_split(&after, "/");
    long long index = 0;
    long long count = 0;
    if (!fits || after == NULL || !word_to_integer(after, 1, MAX_SHARDS, &count) ||
        !word_to_integer(before, 1, count, &index))
        return error_set(error, _("--shard must be I/N, with 1 <= I <= N <= %d, not \"%.60s\""),
                         MAX_SHARDS, text);
    *shard = (Shard){(int)index, (int)count};
    return true;
}

static bool check_clashes(const Flags *flags, Error *error)
{
    static const struct {
        int one, other;
    } CLASHES[] = {{FLAG_SPRT, FLAG_SHARD},
                   {FLAG_MATCHES, CONTEST_DEALS},
                   {FLAG_MATCHES, CONTEST_HANDS},
                   {FLAG_MATCHES, FLAG_RECORD}};
    for (int i = 0; i < COUNT_OF(CLASHES); i++)
        if (flags_have(flags, CLASHES[i].one) && flags_have(flags, CLASHES[i].other))
            return error_set(error, _("--%s cannot go with --%s"), FLAGS[CLASHES[i].one].name,
                             FLAGS[CLASHES[i].other].name);
    return true;
}

static bool read_wishes(const Context *context, Wishes *wishes, Error *error)
{
    const Flags *flags = &context->flags;
    const char *shard = flags_last(flags, FLAG_SHARD);
    const char *sprt = flags_last(flags, FLAG_SPRT);
    *wishes = (Wishes){.shard = {1, 1}};
    return read_players(context, wishes->players, error) && check_clashes(flags, error) &&
           flags_integer(flags, FLAG_MATCHES, 1, MAX_DEALS, &wishes->matches, error) &&
           (sprt == NULL || sprt_parse(&wishes->sprt, sprt, wishes->matches > 0, error)) &&
           (shard == NULL || read_shard(shard, &wishes->shard, error));
}

/* Unless it is given a length, a sequential test goes on for as long as it can. */
static void grant_wishes(const Flags *flags, const Wishes *wishes, Contest *contest)
{
    Schedule *schedule = &contest->schedule;
    const bool is_recorded = flags_have(flags, FLAG_RECORD);
    contest->sprt = flags_have(flags, FLAG_SPRT) ? &wishes->sprt : NULL;
    schedule->shard = wishes->shard;
    schedule->whole_matches = wishes->matches > 0;
    if (schedule->whole_matches)
        schedule->deals = wishes->matches;
    else if (contest->sprt != NULL && !flags_have(flags, CONTEST_DEALS) && schedule->hands == NULL)
        schedule->deals = is_recorded ? MAX_RECORD_GAMES / schedule->rotations : MAX_DEALS;
}

static bool same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

static bool check_record(const Flags *flags, const Schedule *schedule, Error *error)
{
    const char *hands = flags_last(flags, CONTEST_HANDS);
    const long long games = schedule_size(schedule) * schedule->rotations;
    if (hands != NULL && same_file(hands, flags_last(flags, FLAG_RECORD)))
        return error_set(error, _("--record would replace the hands file"));
    return games <= MAX_RECORD_GAMES ||
           error_set(error, _("a record holds at most %d games, not %lld; --shard can split them"),
                     MAX_RECORD_GAMES, games);
}

static void report(const Contest *contest, const Scoreboard *board, bool as_json)
{
    MatchResult result = {.version = PACKAGE_VERSION,
                          .schedule = contest->schedule,
                          .tally = board->tallies[0],
                          .seconds = board->seconds,
                          .sprt = contest->sprt};
    if (contest_is_decided(contest, board))
        result.schedule.deals = result.tally.deals;
    FOR_EACH_SEAT (seat, contest->schedule.rules.seats)
        result.players[seat] = player_names(&contest->entrants[seat]);
    match_report_print(&result, as_json);
}

static ExitStatus play(const Context *context, const Contest *contest)
{
    const Schedule *schedule = &contest->schedule;
    const char *path = flags_last(&context->flags, FLAG_RECORD);
    RecordWriter *record = NULL;
    Error error;
    if (path != NULL) {
        if (!check_record(&context->flags, schedule, &error))
            return fail_usage(context, &error);
        record =
            record_writer_open(path, &schedule->rules, schedule->seed, contest->entrants, &error);
        if (record == NULL)
            return fail_file(&error);
    }
    Scoreboard board;
    const ExitStatus status = contest_run_watched(contest, record, &board);
    if (status == STATUS_FAILED) {
        record_writer_abandon(record);
        return status;
    }
    const bool is_saved = record_writer_close(record, &error);
    if (path == NULL || strcmp(path, "-") != 0)
        report(contest, &board, context->json);
    scoreboard_free(&board);
    return is_saved ? status : fail_file(&error);
}

static ExitStatus run(Context *context)
{
    Wishes wishes;
    Error error;
    if (!read_wishes(context, &wishes, &error))
        return fail_usage(context, &error);
    if (flags_have(&context->flags, FLAG_SHARD) && !context->seed_given)
        context->seed = DEFAULT_SHARD_SEED;

    const Lineup in_order = {{0, 1, 2, 3, 4}};
    Contest contest = {.entrants = wishes.players,
                       .entrant_count = context->settings.rules.seats,
                       .lineups = &in_order,
                       .lineup_count = 1};
    DealList *hands = NULL;
    ExitStatus status = contest_from_flags(context, &contest, &hands);
    if (status == STATUS_OK) {
        grant_wishes(&context->flags, &wishes, &contest);
        status = play(context, &contest);
    }
    deal_list_free(hands);
    return status;
}

const Command CMD_MATCH = {
    .name = "match",
    .operands = "A B | P0 P1 P2...",
    .summary = N_("Play computer players against each other, in duplicate"),
    .details = N_("A sits in seats 0 and 2, or without teams in seat 0 alone. Each deal is played\n"
                  "again with the hands moved on by one seat, so that the luck of the cards\n"
                  "cancels. Ctrl-C prints the result so far."),
    .example = "gongzhu match MrGreed MrIf --deals 2000 --seed 1",
    .flags = FLAGS,
    .takes = TAKES_ALL,
    .min_operands = 2,
    .max_operands = MAX_SEATS,
    .run = run,
};
