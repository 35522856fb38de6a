#include "session/repeats.h"

#include "base/array.h"
#include "core/rules_text.h"
#include "record/library.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

struct PastResult {
    uint64_t deal;  /* a hash of the hands, from the seat's own round the table */
    uint64_t plays; /* and of the cards as they were played */
    Rules rules;
    int margin;
};

static PastResult result_of(const Rules *rules, const GameLog *log, Seat seat)
{
    Rng deal = {0};
    Rng plays = {0};
    FOR_EACH_SEAT (step, rules->seats) {
        const Pile hand = log->deal.hands[seat_after(seat, step, rules->seats)];
        deal = rng_branch(rng_branch(deal, hand.any), hand.both);
    }
    for (int ply = 0; ply < log->play_count; ply++)
        plays = rng_branch(plays, log->plays[ply]);
    PastResult result = {deal.state, plays.state, *rules,
                         (int)lround(rules_goal(rules, seat, log->scores))};
    /* A game that is taken out of its match may differ in these. */
    result.rules.target = DEFAULT_TARGET;
    result.rules.opening = OPENING_ROTATE;
    return result;
}

static void add_game(Repeats *repeats, const Record *record, const GameLog *log)
{
    if (!game_log_is_complete(log) || (log->aids & AID_COPIED) != 0)
        return;
    FOR_EACH_SEAT (seat, record->match.rules.seats) {
        PastResult *results =
            array_make_room(repeats->results, repeats->count, &repeats->capacity, sizeof *results);
        if (results == NULL)
            return;
        repeats->results = results;
        if (record->players[seat].kind == PLAYER_HUMAN)
            results[repeats->count++] = result_of(&record->match.rules, log, seat);
    }
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat one;
    struct stat other;
    return strcmp(a, b) == 0 || (stat(a, &one) == 0 && stat(b, &other) == 0 &&
                                 one.st_dev == other.st_dev && one.st_ino == other.st_ino);
}

static void add_saved_match(void *context, const char *path, const Record *record)
{
    Repeats *repeats = context;
    if (record == NULL || record->foreign || is_same_file(path, repeats->path))
        return;
    for (size_t game = 0; game < record->match.game_count; game++)
        add_game(repeats, record, &record->match.games[game]);
}

static void read_saved_matches(Job *job, void *repeats)
{
    (void)job;
    library_visit(add_saved_match, repeats, &(Error){0});
}

static void finish_loading(Repeats *repeats, const Record *record, const GameLog *origin)
{
    job_end(&repeats->reading);
    for (size_t game = 0; game + 1 < record->match.game_count; game++)
        add_game(repeats, record, &record->match.games[game]);
    add_game(repeats, record, origin);
    repeats->is_loaded = true;
}

static Earlier look_up(const Repeats *repeats, const PastResult *now)
{
    Earlier earlier = {0};
    uint64_t first_plays = 0;
    for (size_t i = 0; i < repeats->count; i++) {
        const PastResult *past = &repeats->results[i];
        if (past->deal != now->deal || (earlier.count > 0 && past->plays == first_plays))
            continue;
        const int place = min_int(earlier.count, 1);
        first_plays = place == 0 ? past->plays : first_plays;
        earlier.count = place + 1;
        earlier.margins[place] = past->margin;
        earlier.under_other_rules[place] = !rules_equal(&past->rules, &now->rules);
    }
    return earlier;
}

void repeats_follow(Repeats *repeats, const Record *record, const char *path, const GameLog *origin)
{
    const GameLog *log = &record->match.games[record->match.game_count - 1];
    /* Late enough that whoever only looks in and quits does not wait for it. */
    if (!repeats->has_begun && log->play_count >= rules_hand_size(&record->match.rules)) {
        repeats->has_begun = true;
        snprintf(repeats->path, sizeof repeats->path, "%s", path);
        job_start(&repeats->reading, NULL, read_saved_matches, repeats);
    }
    if (repeats->is_settled == game_log_is_complete(log))
        return;
    repeats->is_settled = game_log_is_complete(log);
    memset(repeats->earlier, 0, sizeof repeats->earlier);
    if (!repeats->is_settled)
        return;
    if (!repeats->is_loaded)
        finish_loading(repeats, record, origin);
    FOR_EACH_SEAT (seat, record->match.rules.seats) {
        const PastResult now = result_of(&record->match.rules, log, seat);
        if (record->players[seat].kind == PLAYER_HUMAN)
            repeats->earlier[seat] = look_up(repeats, &now);
    }
    add_game(repeats, record, log);
}

void repeats_free(Repeats *repeats)
{
    job_end(&repeats->reading);
    free(repeats->results);
    *repeats = (Repeats){0};
}
