#include "arena/result.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/rules_text.h"

#include <math.h>

/* Reading goes on after a mistake, with harmless values, and the first mistake is reported. */
typedef struct {
    const char *wrong_key;
} Reader;

static void check(Reader *reader, const char *key, bool is_right)
{
    if (!is_right && reader->wrong_key == NULL)
        reader->wrong_key = key;
}

static int64_t read_integer(Reader *reader, const JsonValue *object, const char *key, int64_t low,
                            int64_t high)
{
    int64_t value = low;
    check(reader, key, json_read_integer(json_member(object, key), low, high, &value));
    return value;
}

static void read_text(Reader *reader, const JsonValue *object, const char *key, char *out,
                      size_t size)
{
    const bool is_right = json_read_string(json_member(object, key), out, size);
    check(reader, key, is_right);
    if (!is_right)
        out[0] = '\0';
    text_make_harmless(out);
}

static Moments read_moments(Reader *reader, const JsonValue *object, const char *key)
{
    const JsonValue *moments = json_member(object, key);
    check(reader, key, moments != NULL);
    const int64_t sum = read_integer(reader, moments, "sum", -INT64_MAX / 8, INT64_MAX / 8);
    return (Moments){sum, read_integer(reader, moments, "squares", 0, INT64_MAX)};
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

static void read_schedule(Reader *reader, const JsonValue *object, Schedule *schedule)
{
    const JsonValue *merge = json_member(object, "merge");
    char text[RULES_TEXT_SIZE];
    Error unused;
    read_text(reader, object, "rules", text, sizeof text);
    schedule->rules = rules_standard();
    check(reader, "rules", rules_parse(&schedule->rules, text, &unused));
    check(reader, "seed", read_seed(object, &schedule->seed));
    schedule->rotations = (int)read_integer(reader, object, "rotations", 1, MAX_ROTATIONS);
    schedule->deals = read_integer(reader, merge, "all_deals", 1, MAX_DEALS);
    schedule->shard.count = (int)read_integer(reader, merge, "shards", 1, MAX_SHARDS);
    schedule->shard.index = (int)read_integer(reader, merge, "shard", 1, schedule->shard.count);
    schedule->hands_checksum = (uint32_t)read_integer(reader, merge, "hands", 0, UINT32_MAX);
}

static void read_outcomes(Reader *reader, const JsonValue *object, int64_t count, Tally *tally)
{
    tally->won = read_integer(reader, object, "won", 0, count);
    tally->drawn = read_integer(reader, object, "drawn", 0, count - tally->won);
    const int64_t lost = count - tally->won - tally->drawn;
    tally->lost = read_integer(reader, object, "lost", lost, lost);
}

static void read_counts(Reader *reader, const JsonValue *object, const Schedule *schedule,
                        Tally *tally)
{
    tally->deals = read_integer(reader, object, "deals", 0, schedule_size(schedule));
    const int64_t games = tally->deals * schedule->rotations;
    tally->games = read_integer(reader, object, "games", games, games);
    read_outcomes(reader, object, tally->deals, tally);

    const JsonValue *histogram = json_member(object, "histogram");
    check(reader, "histogram", histogram != NULL);
    int64_t binned = 0;
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        tally->histogram[bin] =
            read_integer(reader, json_element(histogram, bin), "deals", 0, tally->deals);
        binned += tally->histogram[bin];
    }
    check(reader, "histogram", binned == tally->deals);
}

static void read_seat(Reader *reader, const JsonValue *object, Seat seat, MatchResult *result)
{
    const JsonValue *names = json_element(json_member(object, "seats"), seat);
    read_text(reader, names, "player", result->players[seat].name, SPEC_TEXT_SIZE);
    read_text(reader, names, "spec", result->players[seat].spec, SPEC_TEXT_SIZE);

    SeatTally *tally = &result->tally.seats[seat];
    const JsonValue *timing = json_element(json_member(object, "timing"), seat);
    tally->timing.decisions = read_integer(reader, timing, "decisions", 0, INT64_MAX);
    tally->timing.nanoseconds = read_integer(reader, timing, "nanoseconds", 0, INT64_MAX);
}

static const JsonValue *sums_of_seat(const JsonValue *object, Seat seat)
{
    return json_element(json_member(json_member(object, "merge"), "seats"), seat);
}

static void read_games(Reader *reader, const JsonValue *object, const Schedule *schedule,
                       Tally *tally)
{
    read_counts(reader, object, schedule, tally);
    int64_t sums[MAX_SEATS];
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        SeatTally *own = &tally->seats[seat];
        own->by_game = read_moments(reader, sums_of_seat(object, seat), "by_game");
        own->by_deal = read_moments(reader, sums_of_seat(object, seat), "by_deal");
        check(reader, "by_deal", own->by_deal.sum == own->by_game.sum);
        sums[seat] = own->by_game.sum;
    }
    tally->gap = read_moments(reader, json_member(object, "merge"), "gap");
    check(reader, "gap", tally->gap.sum == tally_whole_gap(&schedule->rules, sums));
}

static void read_matches(Reader *reader, const JsonValue *object, const Schedule *schedule,
                         Tally *tally)
{
    tally->deals = read_integer(reader, object, "matches", 0, schedule_size(schedule));
    const int64_t played = tally->deals * schedule->rotations;
    tally->games = read_integer(reader, object, "games", played, INT64_MAX);
    tally->unfinished = read_integer(reader, object, "unfinished", 0, played);
    read_outcomes(reader, object, played, tally);
    int64_t parts = 0;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        SeatTally *own = &tally->seats[seat];
        own->wins = read_moments(reader, sums_of_seat(object, seat), "wins");
        own->points =
            read_integer(reader, sums_of_seat(object, seat), "points", -INT64_MAX, INT64_MAX);
        check(reader, "wins", own->wins.sum >= 0);
        parts += own->wins.sum;
    }
    check(reader, "wins", parts == played * WIN_PARTS * (schedule->rules.teams ? 2 : 1));
}

static double read_seconds(Reader *reader, const JsonValue *object)
{
    double seconds = NAN;
    json_read_real(json_member(object, "seconds"), &seconds);
    check(reader, "seconds", seconds >= 0 && seconds <= (double)MAX_DEALS);
    return seconds;
}

bool result_read_json(MatchResult *result, const JsonValue *object, Error *error)
{
    const JsonValue *merge = json_member(object, "merge");
    Reader reader = {NULL};
    const int64_t format = read_integer(&reader, merge, "format", 1, INT64_MAX);
    if (reader.wrong_key != NULL)
        return error_set(error, _("expected a result of gongzhu match --json"));
    if (format > RESULT_OF_MATCHES)
        return error_set(error, _("this result is from a newer gongzhu (format %lld)"),
                         (long long)format);
    *result = (MatchResult){0};
    read_text(&reader, merge, "version", result->version, sizeof result->version);
    read_schedule(&reader, object, &result->schedule);
    result->schedule.whole_matches = format == RESULT_OF_MATCHES;
    if (result->schedule.whole_matches)
        read_matches(&reader, object, &result->schedule, &result->tally);
    else
        read_games(&reader, object, &result->schedule, &result->tally);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        read_seat(&reader, object, seat, result);
    result->seconds = read_seconds(&reader, object);
    return reader.wrong_key == NULL ||
           error_set(error, _("the result is damaged: \"%s\" is missing or wrong"),
                     reader.wrong_key);
}
