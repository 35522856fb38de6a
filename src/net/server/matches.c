#include "net/server/matches.h"

#include "io/entropy.h"
#include "net/server/news.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool seal_deal(void *context, size_t game, const Deal *deal, Error *error)
{
    Parlour *parlour = context;
    if (!seal_make(&parlour->ledger.seals[game % 2], deal, error))
        return false;
    parlour->passed = 0;
    news_save(parlour);
    return true;
}

static void read_history(Parlour *parlour)
{
    Error error;
    record_free(&parlour->history);
    session_history(parlour->session, &parlour->history, &error);
}

void matches_close(Parlour *parlour)
{
    Error farewell;
    if (parlour->session != NULL && !session_close(parlour->session, &farewell))
        news_log(parlour, "trouble", NULL, farewell.message);
    parlour->session = NULL;
    record_free(&parlour->history);
}

/* Takes over the record and the saver. */
static bool open_session(Parlour *parlour, Record *record, Saver *saver, Error *error)
{
    const House *house = parlour->house;
    const SessionOptions options = {house->options.resources, .threads = 1,
                                    .sharing = &parlour->sharing};
    parlour->sharing =
        (Sharing){house->pool, &house->stand_in, parlour->ledger.allows_help, seal_deal, parlour};
    parlour->is_prepared = record->planned != NULL;
    parlour->session = session_open(record, saver, &options, error);
    if (parlour->session == NULL)
        return false;
    parlour->rematch = parlour->covered = 0;
    parlour->clocks.moment = (Moment){0};
    FOR_EACH_VISITOR (visitor, parlour)
        visitor->games_sent = 0;
    read_history(parlour);
    return true;
}

static bool plan_deals(Record *record, const ServerOptions *options, Error *error)
{
    record->planned = calloc(MAX_PLANNED_DEALS, sizeof *record->planned);
    if (record->planned == NULL)
        return error_no_memory(error);
    record->planned_count = options->planned_count;
    record->match.game_limit = options->planned_count;
    memcpy(record->planned, options->planned, sizeof *record->planned * options->planned_count);
    return true;
}

static bool draft_record(const Parlour *parlour, Record *record, Error *error)
{
    const ServerOptions *options = &parlour->house->options;
    const Ledger *ledger = &parlour->ledger;
    uint64_t seed = options->seed != NULL ? *options->seed : 0;
    if (options->seed == NULL && !entropy_draw(&seed, 1, error))
        return false;
    record_init(record, &ledger->rules, seed);
    record->match.game_limit = (size_t)ledger->deals;
    FOR_EACH_SEAT (seat) {
        record->players[seat] =
            seat_is_held(parlour, seat) ? spec_human() : ledger->computers[seat];
        memcpy(record->names[seat], ledger->holders[seat].name, PERSON_NAME_SIZE);
    }
    return options->planned == NULL || ledger->match > 1 || plan_deals(record, options, error);
}

bool matches_start(Parlour *parlour, Error *error)
{
    char path[PATH_MAX];
    Record record;
    parlour->ledger.match++;
    parlour->ledger.is_paused = false;
    FOR_EACH_SEAT (seat)
        parlour->ledger.holders[seat].first_game = 1;
    matches_close(parlour);
    if (!ledger_record_path(path, &parlour->ledger, error) ||
        !draft_record(parlour, &record, error))
        return false;
    Saver *saver = saver_new(path, error);
    if (saver == NULL)
        record_free(&record);
    if (saver == NULL || !open_session(parlour, &record, saver, error))
        return false;
    news_log(parlour, "started", NULL, NULL);
    return true;
}

/* A match that is over needs no saver, and no saver would take it. */
static bool read_record(const char *path, Record *record, Saver **saver, Error *error)
{
    if (record_read(record, path, NULL, &(Problems){0})) {
        if (!record->damaged && match_standing(&record->match).over)
            return true;
        record_free(record);
    }
    *saver = saver_resume(path, record, error);
    return *saver != NULL;
}

bool matches_restore(Parlour *parlour, Error *error)
{
    const Ledger *ledger = &parlour->ledger;
    char path[PATH_MAX];
    struct stat status;
    Record record;
    Saver *saver = NULL;
    if (!ledger_record_path(path, ledger, error))
        return false;
    if (stat(path, &status) != 0 || status.st_size == 0) {
        parlour->ledger.match = max_int(ledger->match - 1, 0);
        return ledger->match == 0 || matches_start(parlour, error);
    }
    if (!read_record(path, &record, &saver, error))
        return false;
    FOR_EACH_SEAT (seat)
        if (record.players[seat].kind == PLAYER_EXEC)
            record.players[seat] = ledger->computers[seat];
    if (!open_session(parlour, &record, saver, error))
        return false;
    FOR_EACH_SEAT (seat)
        if (seat_is_held(parlour, seat))
            session_seat_person(parlour->session, seat, ledger->holders[seat].name);
    return true;
}

void matches_follow(Parlour *parlour, const SeatState *state)
{
    if (parlour->history.match.game_count == state->game_number - !table_is_over(&state->table))
        return;
    read_history(parlour);
    if (state->phase == PHASE_OVER)
        news_log(parlour, "finished", NULL, NULL);
}

bool matches_is_under_way(const Parlour *parlour)
{
    return parlour->session != NULL && !match_standing(&parlour->history.match).over;
}
