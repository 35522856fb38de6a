#include "session/start.h"

#include "session/peeking.h"

#include <stdio.h>

/* Takes over the record, and keeps it among the saved matches. */
static Link *start_saving(Record *record, const SessionOptions *options, Error *error)
{
    Saver *saver = saver_new(NULL, error);
    if (saver != NULL)
        return link_to_new_session(record, saver, options, error);
    record_free(record);
    return NULL;
}

static Record draft_record(const Settings *settings, uint64_t seed, size_t game_limit)
{
    Record record;
    PlayerSpec players[MAX_SEATS] = {0};
    FOR_EACH_SEAT (seat, settings->rules.seats)
        players[seat] = *settings_seat(settings, settings->rules.seats, seat);
    record_init(&record, &settings->rules, seed);
    record_seat_players(&record, players, settings->name);
    record.match.game_limit = game_limit;
    return record;
}

Link *start_new_match(Home home, uint64_t seed, size_t game_limit, Error *error)
{
    Record record = draft_record(home.settings, seed, game_limit);
    return start_saving(&record, &(SessionOptions){home.resources, .threads = home.threads}, error);
}

Link *start_saved_match(Home home, const char *path, Error *error)
{
    const SessionOptions options = {home.resources, .threads = home.threads};
    Record record;
    Saver *saver = saver_resume(path, &record, error);
    return saver != NULL ? link_to_new_session(&record, saver, &options, error) : NULL;
}

/* A built-in player keeps its seat, and so do people who shared the keyboard with this one. Anyone
 * else is replaced by the player whom the settings put there. */
static void reseat(Record *branch, const Settings *settings, Seat yours, bool foreign)
{
    const int seats = branch->match.rules.seats;
    const bool was_yours = branch->players[yours].kind == PLAYER_HUMAN && !foreign;
    FOR_EACH_SEAT (seat, seats) {
        const PlayerSpec *spec = &branch->players[seat];
        if (seat == yours ? was_yours
                          : spec->kind == PLAYER_BUILT_IN || spec->command[0] != '\0' ||
                                (spec->kind == PLAYER_HUMAN && was_yours))
            continue;
        branch->players[seat] = *settings_seat(settings, seats, seat_distance(yours, seat, seats));
        snprintf(branch->names[seat], PERSON_NAME_SIZE, "%s", seat == yours ? settings->name : "");
    }
    branch->players[yours] = spec_human();
}

Link *start_branch(Home home, const Record *record, Cursor cursor, Seat seat, bool is_side_game,
                   Error *error)
{
    Record branch;
    if (!record_branch(&branch, record, cursor, error))
        return NULL;
    /* With its seed, the branch would show the deals that the unfinished match has yet to play. */
    if (is_side_game)
        branch.match.game_limit = branch.match.game_count;
    else if (record_is_unfinished(record) && !peeking_would_help(record, cursor.game))
        branch.match.seed =
            rng_branch(rng_seeded(record->match.seed), cursor.game).state % PICKED_SEED_LIMIT;
    if (seat != NO_SEAT)
        reseat(&branch, home.settings, seat, record->foreign);
    const SessionOptions options = {home.resources, home.threads, .is_side_game = is_side_game,
                                    .origin = record->match.games[cursor.game]};
    return start_saving(&branch, &options, error);
}

Link *start_script(Home home, const Script *script, Error *error)
{
    const SessionOptions options = {home.resources, home.threads, script, .is_side_game = true};
    Record record = draft_record(home.settings, 0, 1);
    if (script->set_up(script, &record, error))
        return link_to_new_session(&record, NULL, &options, error);
    record_free(&record);
    return NULL;
}
