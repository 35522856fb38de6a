#include "arena/result.h"

#include "base/words.h"
#include "core/rules_text.h"

enum { NANOSECOND_DECIMALS = 9, SECONDS_DECIMALS = 6, SHARE_DECIMALS = 6 };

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

static void write_seats(Json *json, const MatchResult *result)
{
    json_open_array(json, "seats");
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        json_open_object(json, NULL);
        json_string(json, "player", result->players[seat].name);
        json_string(json, "spec", result->players[seat].spec);
        write_seat_figures(json, &result->tally, &result->schedule, seat);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_headline(Json *json, const char *key, const Tally *tally, Estimate estimate,
                           Interval interval, int decimals)
{
    json_open_object(json, key);
    json_real(json, "mean", estimate.mean, decimals);
    json_real(json, "se", estimate.error, decimals);
    json_real(json, "low", interval.low, decimals);
    json_real(json, "high", interval.high, decimals);
    json_close_object(json);
    json_integer(json, "won", tally->won);
    json_integer(json, "drawn", tally->drawn);
    json_integer(json, "lost", tally->lost);
}

static void write_share(Json *json, const MatchResult *result)
{
    const Tally *tally = &result->tally;
    write_headline(json, "share", tally, tally_share(tally, &result->schedule, 0),
                   tally_share_interval(tally, &result->schedule), SHARE_DECIMALS);
    json_integer(json, "unfinished", tally->unfinished);
    json_real(json, "even_share", even_share(&result->schedule.rules), SHARE_DECIMALS);
}

static void write_gap(Json *json, const MatchResult *result)
{
    const Tally *tally = &result->tally;
    write_headline(json, "gap", tally, tally_gap(tally, &result->schedule),
                   tally_gap_interval(tally, &result->schedule), FIGURE_DECIMALS);
    json_open_array(json, "histogram");
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        json_open_object(json, NULL);
        json_integer(json, "gap", histogram_centre(bin));
        json_integer(json, "deals", tally->histogram[bin]);
        json_close_object(json);
    }
    json_close_array(json);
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

static void write_moments(Json *json, const char *key, const Moments *moments)
{
    json_open_object(json, key);
    json_integer(json, "sum", moments->sum);
    json_integer(json, "squares", moments->squares);
    json_close_object(json);
}

static void write_merge_data(Json *json, const MatchResult *result)
{
    const Schedule *schedule = &result->schedule;
    json_open_object(json, "merge");
    json_integer(json, "format", schedule->whole_matches ? RESULT_OF_MATCHES : RESULT_OF_GAMES);
    json_string(json, "version", result->version);
    json_integer(json, "shard", schedule->shard.index);
    json_integer(json, "shards", schedule->shard.count);
    json_integer(json, "all_deals", schedule->deals);
    json_integer(json, "hands", schedule->hands_checksum);
    if (!schedule->whole_matches)
        write_moments(json, "gap", &result->tally.gap);
    json_open_array(json, "seats");
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        json_open_object(json, NULL);
        const SeatTally *sums = &result->tally.seats[seat];
        if (schedule->whole_matches) {
            write_moments(json, "wins", &sums->wins);
            json_integer(json, "points", sums->points);
        } else {
            write_moments(json, "by_game", &sums->by_game);
            write_moments(json, "by_deal", &sums->by_deal);
        }
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static void write_timing(Json *json, const MatchResult *result)
{
    json_open_array(json, "timing");
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const Timing *timing = &result->tally.seats[seat].timing;
        json_open_object(json, NULL);
        json_real(json, "decision_seconds", timing_seconds(timing), NANOSECOND_DECIMALS);
        json_integer(json, "decisions", timing->decisions);
        json_integer(json, "nanoseconds", timing->nanoseconds);
        json_close_object(json);
    }
    json_close_array(json);
    json_real(json, "seconds", result->seconds, SECONDS_DECIMALS);
}

void result_write_json(FILE *out, const MatchResult *result)
{
    Json json = json_begin(out);
    json_integer(&json, "games", result->tally.games);
    schedule_write_json(&json, &result->schedule, result->tally.deals);
    write_seats(&json, result);
    if (result->schedule.whole_matches)
        write_share(&json, result);
    else
        write_gap(&json, result);
    if (result->sprt != NULL)
        write_sprt(&json, result);
    write_merge_data(&json, result);
    write_timing(&json, result);
    json_end(&json);
}
