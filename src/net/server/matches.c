#include "net/server/matches.h"

#include "base/i18n.h"
#include "io/entropy.h"
#include "net/server/news.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool seal_deal(void *context, const Deal *deal, Error *error)
{
    Room *room = context;
    if (room->is_deal_saved)
        room->ledger.saved_seal = room->ledger.seal;
    room->is_deal_saved = false;
    if (!seal_make(&room->ledger.seal, deal, error))
        return false;
    room->passed = room->to_lobby = 0;
    news_save(room);
    return true;
}

/* A record that ran ahead of the ledger would come back from a crash with a deal that has no seal,
 * and with hands in the seats of people to whom they were not dealt. */
static bool save_ledger_first(void *context, Error *error)
{
    Room *room = context;
    if (room->not_saved.message[0] != '\0')
        news_save(room);
    return room->not_saved.message[0] == '\0' || error_set(error, "%s", room->not_saved.message);
}

static void read_history(Room *room)
{
    Error error;
    record_free(&room->history);
    session_history(room->session, &room->history, &error);
}

static void close_session(const Room *room, Session **session)
{
    Error farewell;
    if (*session != NULL && !session_close(*session, &farewell))
        news_log(room, "trouble", NULL, farewell.message);
    *session = NULL;
}

void matches_close(Room *room)
{
    for (int i = 0; i < MAX_UNSAVED_MATCHES; i++)
        close_session(room, &room->unsaved_matches[i]);
    close_session(room, &room->session);
    record_free(&room->history);
}

void matches_save_again(Room *room)
{
    if (!save_ledger_first(room, &(Error){0}))
        return;
    for (int i = 0; i < MAX_UNSAVED_MATCHES; i++)
        if (room->unsaved_matches[i] != NULL && session_save(room->unsaved_matches[i]))
            close_session(room, &room->unsaved_matches[i]);
    if (room->session != NULL && !session_is_saved(room->session))
        session_save(room->session);
}

/* A match that is not on the disk is kept until it is. */
static bool put_match_away(Room *room, Error *error)
{
    if (room->session != NULL && session_is_saved(room->session))
        close_session(room, &room->session);
    for (int i = 0; i < MAX_UNSAVED_MATCHES && room->session != NULL; i++)
        if (room->unsaved_matches[i] == NULL) {
            room->unsaved_matches[i] = room->session;
            room->session = NULL;
        }
    return room->session == NULL || error_set(error, _("the server cannot write to its disk"));
}

static void forget_match(Room *room)
{
    room->rematch = room->covered = room->late = room->to_lobby = 0;
    room->silent = room->hurry = room->clocked = room->was_late = 0;
    room->clocks.moment = (Moment){0};
    room->clocks.deadline = NEVER;
    room->ledger.is_paused = false;
    record_free(&room->history);
    room->history = (Record){0};
    FOR_EACH_VISITOR (visitor, room)
        visitor->games_sent = 0;
}

bool matches_end(Room *room, Error *error)
{
    if (!put_match_away(room, error))
        return false;
    forget_match(room);
    room->ledger.is_in_lobby = true;
    news_save(room);
    return true;
}

/* Takes over the record and the saver. */
static bool open_session(Room *room, Record *record, Saver *saver, Error *error)
{
    const House *house = room->house;
    const SessionOptions options = {house->options.resources, .threads = 1,
                                    .sharing = &room->sharing};
    room->sharing = (Sharing){house->pool, &house->stand_in,  room->ledger.allows_help,
                              seal_deal,   save_ledger_first, room};
    room->is_prepared = record->planned != NULL;
    room->session = session_open(record, saver, &options, error);
    if (room->session == NULL)
        return false;
    read_history(room);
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

static bool draft_record(const Room *room, Record *record, Error *error)
{
    const ServerOptions *options = &room->house->options;
    const Ledger *ledger = &room->ledger;
    uint64_t seed = options->seed != NULL ? *options->seed : 0;
    if (options->seed == NULL && !entropy_draw(&seed, 1, error))
        return false;
    record_init(record, &ledger->rules, seed);
    record->match.game_limit = (size_t)ledger->deals;
    FOR_EACH_SEAT (seat, room_seats(room)) {
        const Person *person = person_in(room, seat);
        record->players[seat] = person != NULL ? spec_human() : ledger->computers[seat];
        if (person != NULL)
            memcpy(record->names[seat], person->name, PERSON_NAME_SIZE);
    }
    return options->planned == NULL || ledger->match > 0 || plan_deals(record, options, error);
}

bool matches_start(Room *room, Error *error)
{
    Ledger *ledger = &room->ledger;
    char path[PATH_MAX];
    Record record = {0};
    Saver *saver =
        ledger_record_path(path, ledger, ledger->match + 1, error) ? saver_new(path, error) : NULL;
    if (saver == NULL || !draft_record(room, &record, error) || !put_match_away(room, error)) {
        saver_free(saver);
        record_free(&record);
        return false;
    }
    forget_match(room);
    ledger->match++;
    ledger->games_tallied = 0;
    ledger->is_in_lobby = false;
    FOR_EACH_PERSON (person, &ledger->people) {
        person->first_game = 1;
        person->wanted = 0;
    }
    if (!open_session(room, &record, saver, error)) {
        ledger->is_in_lobby = true;
        news_save(room);
        return false;
    }
    news_log(room, "started", NULL, NULL);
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

/* The ledger may be ahead of the record, whose last game is where play goes on. */
static bool find_seal(Ledger *ledger, const Deal *deal, Error *error)
{
    if (!seal_holds(&ledger->seal, deal))
        ledger->seal = ledger->saved_seal;
    return seal_holds(&ledger->seal, deal) || seal_make(&ledger->seal, deal, error);
}

/* Someone who came after the record's last deal waits for the next. */
static void unseat_latecomers(People *people, int game)
{
    FOR_EACH_PERSON (person, people)
        if (person->seat != NO_SEAT && person->first_game > game) {
            if (people_waiting_for(people, person->seat) == NULL)
                person->next_seat = person->seat;
            person->seat = NO_SEAT;
        }
}

static bool follow_record(Room *room, Record *record, Error *error)
{
    Ledger *ledger = &room->ledger;
    const Match *match = &record->match;
    FOR_EACH_SEAT (seat, room_seats(room))
        if (record->players[seat].kind == PLAYER_EXEC)
            record->players[seat] = ledger->computers[seat];
    if (match->game_count == 0)
        return true;
    room->is_deal_saved = true;
    unseat_latecomers(&ledger->people, (int)match->game_count);
    return find_seal(ledger, &match->games[match->game_count - 1].deal, error);
}

bool matches_restore(Room *room, Error *error)
{
    const Ledger *ledger = &room->ledger;
    char path[PATH_MAX];
    struct stat status;
    Record record;
    Saver *saver = NULL;
    if (ledger->is_in_lobby)
        return true;
    if (!ledger_record_path(path, ledger, ledger->match, error))
        return false;
    if (stat(path, &status) != 0 || status.st_size == 0) {
        room->ledger.match = max_int(ledger->match - 1, 0);
        return ledger->match == 0 || matches_start(room, error);
    }
    if (!read_record(path, &record, &saver, error))
        return false;
    if (!follow_record(room, &record, error)) {
        saver_free(saver);
        record_free(&record);
        return false;
    }
    if (!open_session(room, &record, saver, error))
        return false;
    FOR_EACH_PERSON (person, &ledger->people)
        if (person->seat != NO_SEAT)
            session_seat_person(room->session, person->seat, person->name);
    return true;
}

/* A game counts for those to whom its hands were dealt, and a match for those who ended it. */
static void tally_game(Room *room, int game)
{
    const Match *match = &room->history.match;
    const Standing standing = match_standing_after(match, (size_t)game + 1);
    FOR_EACH_PERSON (person, &room->ledger.people) {
        const Seat seat = person->seat;
        PersonTally *tally = &person->tally;
        if (seat == NO_SEAT || person->first_game > game + 1)
            continue;
        tally->games++;
        tally->points += match->games[game].scores[seat];
        tally->matches += standing.over;
        tally->won += standing.over && standing.highest[seat] && !standing.lowest[seat];
        tally->pig += standing.over && standing.lowest[seat] && !standing.highest[seat];
    }
}

void matches_follow(Room *room, const SeatState *state)
{
    Ledger *ledger = &room->ledger;
    const size_t finished = state->game_number - !table_is_over(&state->table);
    room->is_deal_saved |= session_is_saved(room->session);
    if (room->history.match.game_count != finished) {
        read_history(room);
        if (state->phase == PHASE_OVER)
            news_log(room, "finished", NULL, NULL);
    }
    if ((size_t)ledger->games_tallied >= room->history.match.game_count)
        return;
    while ((size_t)ledger->games_tallied < room->history.match.game_count)
        tally_game(room, ledger->games_tallied++);
    news_save(room);
}

bool matches_is_between_games(const Room *room)
{
    if (room->session == NULL)
        return true;
    SeatState state;
    session_state(room->session, NO_SEAT, &state);
    return table_is_over(&state.table);
}

bool matches_is_under_way(const Room *room)
{
    return room->session != NULL && !match_standing(&room->history.match).over;
}
