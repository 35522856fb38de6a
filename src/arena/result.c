/* The members that are read back are named once, in functions that carry them either way. */
#include "arena/result.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/rules_text.h"

/* Formats 1 and 2 have the same members, at four seats and one deck. */
enum { RESULT_FORMAT = 3, NANOSECOND_DECIMALS = 9, SECONDS_DECIMALS = 6, SHARE_DECIMALS = 6 };

/* So that the seats' sums can be added up. */
#define MAX_SUM (INT64_MAX / (2 * MAX_SEATS))

/* An object or an array, as it is written or read. Reading goes on after a mistake, with harmless
 * values, and the first mistake is reported. */
typedef struct {
    Json *out; /* NULL while reading */
    const JsonValue *in;
    const char **wrong_key;
} Node;

static void check(Node node, const char *key, bool is_right)
{
    if (!is_right && node.out == NULL && *node.wrong_key == NULL)
        *node.wrong_key = key;
}

static Node enter(Node node, const char *key, void (*open)(Json *, const char *))
{
    if (node.out != NULL)
        open(node.out, key);
    node.in = json_member(node.in, key);
    check(node, key, node.in != NULL);
    return node;
}

static Node enter_element(Node array, int index)
{
    if (array.out != NULL)
        json_open_object(array.out, NULL);
    array.in = json_element(array.in, index);
    return array;
}

static void leave(Node node, void (*close)(Json *))
{
    if (node.out != NULL)
        close(node.out);
}

/* Returns what was written or read. */
static int64_t carry(Node node, const char *key, int64_t value, int64_t low, int64_t high)
{
    int64_t read = low;
    check(node, key, json_read_integer(json_member(node.in, key), low, high, &read));
    if (node.out != NULL)
        json_integer(node.out, key, value);
    return node.out != NULL ? value : read;
}

static void carry_text(Node node, const char *key, char *text, size_t size)
{
    if (node.out != NULL)
        json_string(node.out, key, text);
    else
        check(node, key, json_read_string(json_member(node.in, key), text, size));
    text_make_harmless(text);
}

static void carry_moments(Node parent, const char *key, Moments *moments)
{
    const Node node = enter(parent, key, json_open_object);
    moments->sum = carry(node, "sum", moments->sum, -MAX_SUM, MAX_SUM);
    moments->squares = carry(node, "squares", moments->squares, 0, INT64_MAX);
    leave(node, json_close_object);
}

PlayerNames player_names(const PlayerSpec *spec)
{
    PlayerNames names;
    spec_name(names.name, spec);
    spec_format(names.spec, spec);
    text_make_harmless(names.name);
    text_make_harmless(names.spec);
    return names;
}

void schedule_write_json(Json *json, const Schedule *schedule, int64_t deals)
{
    char rules[RULES_TEXT_SIZE];
    json_integer(json, schedule->whole_matches ? "matches" : "deals", deals);
    json_integer(json, "rotations", schedule->rotations);
    json_string(json, "rules", rules_format(rules, &schedule->rules));
    json_seed(json, "seed", schedule->seed);
    json_bool(json, "complete", deals == schedule_size(schedule));
}

static void write_seat_figures(Json *json, const Tally *tally, const Schedule *schedule, Seat seat)
{
    if (schedule->whole_matches) {
        const Estimate share = tally_share(tally, schedule, seat);
        json_real(json, "mean", tally_seat_points(tally, seat), FIGURE_DECIMALS);
        json_real(json, "share", share.mean, SHARE_DECIMALS);
        json_real(json, "share_se", share.error, SHARE_DECIMALS);
        return;
    }
    const Estimate score = tally_seat_mean(tally, schedule, seat);
    json_real(json, "mean", score.mean, FIGURE_DECIMALS);
    json_real(json, "sd", tally_seat_deviation(tally, seat), FIGURE_DECIMALS);
    json_real(json, "se", score.error, FIGURE_DECIMALS);
}

static void carry_seats(Node top, MatchResult *result)
{
    const Node seats = enter(top, "seats", json_open_array);
    FOR_EACH_SEAT (seat, result->schedule.rules.seats) {
        const Node node = enter_element(seats, seat);
        carry_text(node, "player", result->players[seat].name, SPEC_TEXT_SIZE);
        carry_text(node, "spec", result->players[seat].spec, SPEC_TEXT_SIZE);
        if (node.out != NULL)
            write_seat_figures(node.out, &result->tally, &result->schedule, seat);
        leave(node, json_close_object);
    }
    leave(seats, json_close_array);
}

static void write_headline(Json *json, const char *key, Estimate estimate, Interval interval,
                           int decimals)
{
    json_open_object(json, key);
    json_real(json, "mean", estimate.mean, decimals);
    json_real(json, "se", estimate.error, decimals);
    json_real(json, "low", interval.low, decimals);
    json_real(json, "high", interval.high, decimals);
    json_close_object(json);
}

static void carry_histogram(Node top, Tally *tally)
{
    const Node bins = enter(top, "histogram", json_open_array);
    int64_t binned = 0;
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        const Node node = enter_element(bins, bin);
        carry(node, "gap", histogram_centre(bin), histogram_centre(bin), histogram_centre(bin));
        tally->histogram[bin] = carry(node, "deals", tally->histogram[bin], 0, tally->deals);
        binned += tally->histogram[bin];
        leave(node, json_close_object);
    }
    check(top, "histogram", binned == tally->deals);
    leave(bins, json_close_array);
}

static void carry_outcomes(Node top, const Schedule *schedule, Tally *tally)
{
    const int64_t count = tally->deals * (schedule->whole_matches ? schedule->rotations : 1);
    tally->won = carry(top, "won", tally->won, 0, count);
    tally->drawn = carry(top, "drawn", tally->drawn, 0, count - tally->won);
    const int64_t lost = count - tally->won - tally->drawn;
    tally->lost = carry(top, "lost", tally->lost, lost, lost);
    if (schedule->whole_matches)
        tally->unfinished = carry(top, "unfinished", tally->unfinished, 0, count);
    else
        carry_histogram(top, tally);
}

static void write_sprt(Json *json, const MatchResult *result)
{
    const Verdict verdict = sprt_verdict(result->sprt, &result->tally, &result->schedule);
    json_open_object(json, "sprt");
    json_real(json, "low", result->sprt->low, FIGURE_DECIMALS);
    json_real(json, "high", result->sprt->high, FIGURE_DECIMALS);
    json_real(json, "llr", sprt_ratio(result->sprt, &result->tally, &result->schedule),
              FIGURE_DECIMALS);
    json_real(json, "bound", SPRT_BOUND, FIGURE_DECIMALS);
    if (verdict == VERDICT_NONE)
        json_null(json, "verdict");
    else
        json_string(json, "verdict", verdict == VERDICT_HIGH ? "high" : "low");
    json_close_object(json);
}

static void carry_sums(Node merge, const Schedule *schedule, Tally *tally)
{
    const Rules *rules = &schedule->rules;
    int64_t sums[MAX_SEATS] = {0};
    int64_t parts = 0;
    if (!schedule->whole_matches)
        carry_moments(merge, "gap", &tally->gap);
    const Node seats = enter(merge, "seats", json_open_array);
    FOR_EACH_SEAT (seat, rules->seats) {
        const Node node = enter_element(seats, seat);
        SeatTally *own = &tally->seats[seat];
        if (schedule->whole_matches) {
            carry_moments(node, "wins", &own->wins);
            own->points = carry(node, "points", own->points, -INT64_MAX, INT64_MAX);
        } else {
            carry_moments(node, "by_game", &own->by_game);
            carry_moments(node, "by_deal", &own->by_deal);
        }
        check(node, "by_deal", own->by_deal.sum == own->by_game.sum);
        check(node, "wins", own->wins.sum >= 0);
        sums[seat] = own->by_game.sum;
        parts += own->wins.sum;
        leave(node, json_close_object);
    }
    leave(seats, json_close_array);
    const int64_t matches = schedule->whole_matches ? tally->deals * schedule->rotations : 0;
    check(merge, "gap", tally->gap.sum == tally_whole_gap(rules, sums));
    check(merge, "wins", parts == matches * tally_win_parts(rules) * (rules->teams ? 2 : 1));
}

static void carry_merge_data(Node top, MatchResult *result)
{
    Schedule *schedule = &result->schedule;
    Shard *shard = &schedule->shard;
    const Node node = enter(top, "merge", json_open_object);
    carry(node, "format", RESULT_FORMAT, 1, RESULT_FORMAT);
    carry_text(node, "version", result->version, sizeof result->version);
    shard->index = (int)carry(node, "shard", shard->index, 1, MAX_SHARDS);
    shard->count = (int)carry(node, "shards", shard->count, shard->index, MAX_SHARDS);
    schedule->deals = carry(node, "all_deals", schedule->deals, 1, MAX_DEALS);
    schedule->hands_checksum =
        (uint32_t)carry(node, "hands", schedule->hands_checksum, 0, UINT32_MAX);
    check(top, schedule->whole_matches ? "matches" : "deals",
          result->tally.deals <= schedule_size(schedule));
    carry_sums(node, schedule, &result->tally);
    leave(node, json_close_object);
}

static void carry_timing(Node top, MatchResult *result)
{
    const Node seats = enter(top, "timing", json_open_array);
    FOR_EACH_SEAT (seat, result->schedule.rules.seats) {
        const Node node = enter_element(seats, seat);
        Timing *timing = &result->tally.seats[seat].timing;
        if (node.out != NULL)
            json_real(node.out, "decision_seconds", timing_seconds(timing), NANOSECOND_DECIMALS);
        timing->decisions = carry(node, "decisions", timing->decisions, 0, INT64_MAX);
        timing->nanoseconds = carry(node, "nanoseconds", timing->nanoseconds, 0, INT64_MAX);
        leave(node, json_close_object);
    }
    leave(seats, json_close_array);
}

void result_write_json(FILE *out, const MatchResult *result)
{
    MatchResult copy = *result;
    const Schedule *schedule = &result->schedule;
    const Tally *tally = &result->tally;
    Json json = json_begin(out);
    const Node top = {.out = &json};
    json_integer(&json, "games", tally->games);
    schedule_write_json(&json, schedule, tally->deals);
    carry_seats(top, &copy);
    if (schedule->whole_matches)
        write_headline(&json, "share", tally_share(tally, schedule, 0),
                       tally_share_interval(tally, schedule), SHARE_DECIMALS);
    else
        write_headline(&json, "gap", tally_gap(tally, schedule),
                       tally_gap_interval(tally, schedule), FIGURE_DECIMALS);
    carry_outcomes(top, schedule, &copy.tally);
    if (schedule->whole_matches)
        json_real(&json, "even_share", even_share(&schedule->rules), SHARE_DECIMALS);
    if (result->sprt != NULL)
        write_sprt(&json, result);
    carry_merge_data(top, &copy);
    carry_timing(top, &copy);
    json_real(&json, "seconds", result->seconds, SECONDS_DECIMALS);
    json_end(&json);
}

/* The number may have been rounded on its way here, but release 1.0 wrote nothing else. */
static bool read_seed(const JsonValue *object, uint64_t *seed)
{
    const JsonValue *exact = json_member(object, "seed_text");
    char text[sizeof "18446744073709551615"];
    if (exact == NULL)
        return json_read_unsigned(json_member(object, "seed"), seed);
    return json_read_string(exact, text, sizeof text) && word_to_unsigned(text, seed);
}

static void read_schedule(Node top, Schedule *schedule, Tally *tally)
{
    char rules[RULES_TEXT_SIZE] = "";
    carry_text(top, "rules", rules, sizeof rules);
    schedule->rules = rules_standard();
    check(top, "rules", rules_parse(&schedule->rules, rules, &(Error){0}));
    check(top, "seed", read_seed(top.in, &schedule->seed));
    schedule->rotations = (int)carry(top, "rotations", 0, 1, schedule->rules.seats);
    schedule->whole_matches = json_member(top.in, "matches") != NULL;
    tally->deals = carry(top, schedule->whole_matches ? "matches" : "deals", 0, 0, MAX_DEALS);
    const int64_t least = tally->deals * schedule->rotations;
    tally->games = carry(top, "games", 0, least, schedule->whole_matches ? INT64_MAX : least);
}

bool result_read_json(MatchResult *result, const JsonValue *object, Error *error)
{
    const char *wrong_key = NULL;
    const Node top = {.in = object, .wrong_key = &wrong_key};
    const int64_t format = carry(enter(top, "merge", NULL), "format", 0, 1, INT64_MAX);
    if (wrong_key != NULL)
        return error_set(error, _("expected a result of gongzhu match --json"));
    if (format > RESULT_FORMAT)
        return error_set(error, _("this result is from a newer gongzhu (format %lld)"),
                         (long long)format);
    *result = (MatchResult){0};
    read_schedule(top, &result->schedule, &result->tally);
    carry_seats(top, result);
    carry_outcomes(top, &result->schedule, &result->tally);
    carry_merge_data(top, result);
    carry_timing(top, result);
    check(top, "seconds",
          json_read_real(json_member(object, "seconds"), &result->seconds) &&
              result->seconds >= 0 && result->seconds <= (double)MAX_DEALS);
    return wrong_key == NULL ||
           error_set(error, _("the result is damaged: \"%s\" is missing or wrong"), wrong_key);
}
