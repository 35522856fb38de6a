#include "arena/result.h"
#include "cli/arena/contest_cli.h"
#include "cli/shared/figures.h"

#include <stdlib.h>
#include <string.h>

enum { MEAN_WIDTH = 7, ERROR_WIDTH = 4, CELL_WIDTH = MEAN_WIDTH + 3 + ERROR_WIDTH };

static const Flag FLAGS[MAX_COMMAND_FLAGS] = {CONTEST_FLAGS};

/* A finished round robin. */
typedef struct {
    const Contest *contest;
    const Scoreboard *board;
    int count;
    int order[MAX_ENTRANTS]; /* the entrants, best first */
} Ranking;

static bool same_player(const PlayerSpec *a, const PlayerSpec *b)
{
    char a_name[SPEC_TEXT_SIZE];
    char b_name[SPEC_TEXT_SIZE];
    return strcmp(spec_name(a_name, a), spec_name(b_name, b)) == 0;
}

/* MrRandom is entrant 0, named or not, since it is the zero of the scale. */
static bool read_entrants(const Context *context, PlayerSpec entrants[], int *count, Error *error)
{
    entrants[0] = spec_of_family(&MR_RANDOM);
    *count = 1;
    for (int i = 0; i < context->flags.operand_count; i++) {
        PlayerSpec spec;
        if (!contest_parse_player(context, context->flags.operands[i], &spec, error))
            return false;
        for (int j = 1; j < *count; j++)
            if (same_player(&spec, &entrants[j]))
                return error_set(error, _("\"%.60s\" is named twice"), context->flags.operands[i]);
        if (same_player(&spec, &entrants[0]))
            continue;
        if (*count == MAX_ENTRANTS)
            return error_set(error, _("at most %d players can be rated at once"), MAX_ENTRANTS);
        entrants[(*count)++] = spec;
    }
    return *count > 1 || error_set(error, _("rate needs a player other than MrRandom"));
}

static Ranking rank(const Contest *contest, const Scoreboard *board)
{
    Ranking ranking = {contest, board, contest->entrant_count, {0}};
    for (int entrant = 1; entrant < ranking.count; entrant++) {
        int place = entrant;
        for (; place > 0 && board->leads[ranking.order[place - 1]].sum < board->leads[entrant].sum;
             place--)
            ranking.order[place] = ranking.order[place - 1];
        ranking.order[place] = entrant;
    }
    return ranking;
}

static PlayerNames names_at(const Ranking *ranking, int place)
{
    return player_names(&ranking->contest->entrants[ranking->order[place]]);
}

static Estimate rating_at(const Ranking *ranking, int place)
{
    return round_robin_rating(ranking->contest, ranking->board, ranking->order[place]);
}

static Estimate gap_at(const Ranking *ranking, int row, int column)
{
    return round_robin_gap(ranking->contest, ranking->board, ranking->order[row],
                           ranking->order[column]);
}

static int64_t games_played(const Ranking *ranking)
{
    const Contest *contest = ranking->contest;
    return ranking->board->tallies[0].deals * contest->schedule.rotations * contest->lineup_count;
}

static void write_row(Json *json, const Ranking *ranking, int place)
{
    const PlayerNames names = names_at(ranking, place);
    json_open_object(json, NULL);
    json_string(json, "player", names.name);
    json_string(json, "spec", names.spec);
    json_real(json, "rating", rating_at(ranking, place).mean, FIGURE_DECIMALS);
    json_real(json, "se", rating_at(ranking, place).error, FIGURE_DECIMALS);
    json_open_array(json, "gaps");
    for (int column = 0; column < ranking->count; column++) {
        if (column == place)
            continue;
        const PlayerNames opponent = names_at(ranking, column);
        json_open_object(json, NULL);
        json_string(json, "against", opponent.name);
        json_real(json, "mean", gap_at(ranking, place, column).mean, FIGURE_DECIMALS);
        json_real(json, "se", gap_at(ranking, place, column).error, FIGURE_DECIMALS);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void print_json(const Ranking *ranking)
{
    Json json = json_begin(stdout);
    json_integer(&json, "games", games_played(ranking));
    schedule_write_json(&json, &ranking->contest->schedule, ranking->board->tallies[0].deals);
    json_open_array(&json, "ratings");
    for (int place = 0; place < ranking->count; place++)
        write_row(&json, ranking, place);
    json_close_array(&json);
    json_real(&json, "seconds", ranking->board->seconds, FIGURE_DECIMALS);
    json_end(&json);
}

/* A cell of the table that holds no estimate, but is as wide as one. */
static void print_label(const char *label)
{
    printf(" %*s%*s%s", MEAN_WIDTH, label, CELL_WIDTH - MEAN_WIDTH, "", glyph("", "  "));
}

static void print_cell(Estimate estimate)
{
    printf(" %s", format_estimate(estimate, MEAN_WIDTH, ERROR_WIDTH).string);
}

static void print_name(const Ranking *ranking, int place)
{
    const PlayerNames names = names_at(ranking, place);
    printf("  %s\n", names.name);
}

static void print_gaps(const Ranking *ranking)
{
    printf("\n%s\n   ", ranking->contest->schedule.rules.teams
                            ? _("Gaps, two of the row against two of the column:")
                            : _("Gaps, one of the row against a table of the column:"));
    for (int column = 0; column < ranking->count; column++)
        print_label(text_format(PLAIN, "%d", column + 1).string);
    putchar('\n');
    for (int row = 0; row < ranking->count; row++) {
        printf("%3d", row + 1);
        for (int column = 0; column < ranking->count; column++) {
            if (column == row)
                print_label(glyph("·", "."));
            else
                print_cell(gap_at(ranking, row, column));
        }
        print_name(ranking, row);
    }
}

static void print_text(const Ranking *ranking)
{
    const int64_t deals = ranking->board->tallies[0].deals;
    print_schedule(&ranking->contest->schedule, deals, games_played(ranking),
                   ranking->board->seconds);
    if (deals == 0)
        return;
    printf("\n%s\n", _("Ratings, in points a game:"));
    for (int place = 0; place < ranking->count; place++) {
        printf("%3d", place + 1);
        print_cell(rating_at(ranking, place));
        print_name(ranking, place);
    }
    print_gaps(ranking);
}

static ExitStatus play(const Contest *contest, bool as_json)
{
    Scoreboard board;
    const ExitStatus status = contest_run_watched(contest, NULL, &board);
    if (status == STATUS_FAILED)
        return status;
    const Ranking ranking = rank(contest, &board);
    if (as_json)
        print_json(&ranking);
    else
        print_text(&ranking);
    scoreboard_free(&board);
    return status;
}

static ExitStatus rate(const Context *context, PlayerSpec entrants[MAX_ENTRANTS])
{
    Lineup lineups[MAX_LINEUPS];
    Contest contest = {.entrants = entrants, .lineups = lineups};
    Error error;
    if (!read_entrants(context, entrants, &contest.entrant_count, &error))
        return fail_usage(context, &error);
    contest.lineup_count =
        round_robin_lineups(lineups, &context->settings.rules, contest.entrant_count);
    DealList *hands = NULL;
    ExitStatus status = contest_from_flags(context, &contest, &hands);
    if (status == STATUS_OK)
        status = play(&contest, context->json);
    deal_list_free(hands);
    return status;
}

static ExitStatus run(Context *context)
{
    PlayerSpec *entrants = calloc(MAX_ENTRANTS, sizeof *entrants);
    const ExitStatus status = entrants != NULL ? rate(context, entrants) : fail_no_memory();
    free(entrants);
    return status;
}

const Command CMD_RATE = {
    .name = "rate",
    .operands = "PLAYER PLAYER...",
    .summary = N_("Rate computer players by a round robin"),
    .details = N_("Every pair plays the same deals in duplicate. The ratings are the points whose\n"
                  "differences fit the gaps best. MrRandom always takes part, and is rated 0."),
    .example = "gongzhu rate MrIf MrGreed MrRandTree --deals 500",
    .flags = FLAGS,
    .takes = TAKES_ALL,
    .min_operands = 2,
    .max_operands = ANY_NUMBER,
    .run = run,
};
