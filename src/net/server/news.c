#include "net/server/news.h"

#include "base/i18n.h"
#include "net/json_fields.h"
#include "net/room_state.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOMENT_SIZE = 32 };

/* Every room's thread writes to the log, and a Json does not lock its stream. */
static pthread_mutex_t log_lock = PTHREAD_MUTEX_INITIALIZER;

void log_listening(LogStyle style, const Invitation *invitation, const char *page)
{
    pthread_mutex_lock(&log_lock);
    if (style == LOG_JSON) {
        Json json = json_begin(stdout);
        json_string(&json, "event", "listening");
        json_integer(&json, "port", invitation->port);
        if (invitation->web_port != 0)
            json_integer(&json, "web_port", invitation->web_port);
        json_string(&json, "fingerprint", invitation->fingerprint);
        json_end(&json);
    } else if (style == LOG_TEXT) {
        char line[INVITATION_LINE_SIZE];
        printf(_("Listening on port %d, with the key %s\nTo open a table: %s\n"), invitation->port,
               invitation->fingerprint, invitation_ssh_line(line, invitation));
        if (page[0] != '\0')
            printf(_("In a browser: %s\n"), page);
    }
    fflush(stdout);
    pthread_mutex_unlock(&log_lock);
}

static void write_entry(LogStyle style, LogEntry entry, const char *moment)
{
    const char *const keys[] = {"event", "time", "code", "address", "name", "text"};
    const char *const values[] = {entry.event,   moment,     entry.code,
                                  entry.address, entry.name, entry.text};
    if (style == LOG_JSON) {
        Json json = json_begin(stdout);
        for (int i = 0; i < COUNT_OF(keys); i++)
            if (values[i] != NULL)
                json_string(&json, keys[i], values[i]);
        json_end(&json);
        return;
    }
    printf("%s %s", moment, entry.event);
    for (int i = 2; i < COUNT_OF(keys); i++)
        if (values[i] != NULL) {
            printf(" %s=", keys[i]);
            json_string(&(Json){.out = stdout}, NULL, values[i]);
        }
    putchar('\n');
}

void log_write(LogStyle style, LogEntry entry)
{
    if (style == LOG_NONE)
        return;
    char moment[MOMENT_SIZE] = "";
    const time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    pthread_mutex_lock(&log_lock);
    if (poll(&output, 1, 0) == 1 && output.revents == POLLOUT) {
        write_entry(style, entry, moment);
        fflush(stdout);
    }
    pthread_mutex_unlock(&log_lock);
}

void news_log(const Room *room, const char *event, const Visitor *visitor, const char *text)
{
    LogEntry entry = {event, room->ledger.code, .text = text};
    if (visitor != NULL) {
        entry.address = visitor->address;
        entry.name = visitor->person->name;
    }
    log_write(room->house->options.log, entry);
}

void news_list_people(Room *room)
{
    Doorstep *doorstep = &room->doorstep;
    room->tally_count = people_tally(&room->ledger.people, room->evening);
    pthread_mutex_lock(&doorstep->lock);
    doorstep->token_count = 0;
    FOR_EACH_PERSON (person, &room->ledger.people)
        memcpy(doorstep->tokens[doorstep->token_count++], person->token, TOKEN_SIZE);
    pthread_mutex_unlock(&doorstep->lock);
}

void news_save(Room *room)
{
    Error error = {0};
    news_list_people(room);
    if (ledger_save(room->file, &room->ledger, &error))
        error = (Error){0};
    else if (strcmp(error.message, room->not_saved.message) != 0)
        news_log(room, "trouble", NULL, error.message);
    room->not_saved = error;
}

void news_proof(Visitor *visitor)
{
    static const JsonField PROOF[] = {{"seat", FIELD_SEAT, MEMBER(Person, seat)},
                                      {"token", FIELD_TEXT, MEMBER(Person, token)},
                                      {"name", FIELD_TEXT, MEMBER(Person, name)},
                                      {0}};
    if (visitor != NULL && visitor->person != NULL)
        json_fields_send(&visitor->wire, visitor_seat(visitor) != NO_SEAT ? "seated" : "welcome",
                         PROOF, visitor->person);
}

void news_remark(Room *room, const Remark *remark)
{
    FOR_EACH_VISITOR (visitor, room)
        if (visitor_is_listening(visitor))
            remark_send(&visitor->wire, remark);
}

void news_say(Room *room, Remark remark)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const int64_t last = room->said[(room->said_count + CHAT_KEPT - 1) % CHAT_KEPT].time;
    remark.time = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
    remark.time = remark.time > last ? remark.time : last + 1;
    room->said[room->said_count++ % CHAT_KEPT] = remark;
    FOR_EACH_VISITOR (visitor, room)
        if (visitor_is_listening(visitor) && !room_keeps_out(room, visitor)) {
            remark_send(&visitor->wire, &remark);
            visitor->first_said = visitor->first_said != 0 ? visitor->first_said : room->said_count;
        }
}

void news_say_earlier(const Room *room, Visitor *visitor)
{
    const unsigned end = visitor->first_said != 0 ? visitor->first_said - 1 : room->said_count;
    const unsigned first = room->said_count > CHAT_KEPT ? room->said_count - CHAT_KEPT : 0;
    for (unsigned number = first; number < end && !visitor->has_earlier; number++) {
        Remark remark = room->said[number % CHAT_KEPT];
        remark.is_earlier = true;
        remark_send(&visitor->wire, &remark);
    }
    visitor->has_earlier = true;
}

void news_tell(Room *room, RemarkKind kind, Seat seat, const char *name)
{
    Remark remark = {kind, .seat = seat};
    snprintf(remark.name, sizeof remark.name, "%s", name);
    news_remark(room, &remark);
}

void news_notice(Room *room, RemarkKind kind, const Person *person)
{
    news_tell(room, kind, person_place(person), person->name);
}

static void describe_lobby(const Room *room, Seat own, SeatState *state)
{
    const Ledger *ledger = &room->ledger;
    state->seat = own;
    state->rules = state->table.rules = ledger->rules;
    state->game_limit =
        room_is_prepared(room) ? room->house->options.planned_count : (size_t)ledger->deals;
    FOR_EACH_SEAT (seat, room_seats(room))
        if (person_in(room, seat) == NULL)
            sitter_name(state->sitters[seat].name, &ledger->computers[seat]);
}

static void describe_people(const Room *room, RoomState *state)
{
    Gathering *gathering = &state->gathering;
    FOR_EACH_SEAT (seat, room_seats(room))
        gathering->presence[seat] =
            state->seat.sitters[seat].is_person ? PRESENCE_VACANT : PRESENCE_COMPUTER;
    gathering->owner = NO_SEAT;
    FOR_EACH_PERSON (person, &room->ledger.people) {
        const Seat seat = person->seat;
        if (person->next_seat != NO_SEAT)
            memcpy(gathering->waiting[person->next_seat], person->name, PERSON_NAME_SIZE);
        gathering->watchers +=
            person->is_here && seat == NO_SEAT && (person->is_spectator || person->name[0] != '\0');
        if (seat == NO_SEAT)
            continue;
        state->seat.sitters[seat].is_person = true;
        memcpy(state->seat.sitters[seat].name, person->name, PERSON_NAME_SIZE);
        gathering->presence[seat] = seats_have(room->covered, seat) ? PRESENCE_COVERED
                                    : person->is_here               ? PRESENCE_HERE
                                                                    : PRESENCE_AWAY;
        gathering->owner = person->is_owner ? seat : gathering->owner;
    }
    const Visitor *asker = room_next_asker(room);
    gathering->has_claim = asker != NULL;
    gathering->claimed = asker != NULL ? asker->asked_seat : NO_SEAT;
    if (asker != NULL)
        snprintf(gathering->claimant, PERSON_NAME_SIZE, "%s", asker->wish.name);
}

/* The causes name the server's files and programs, and may quote a hand: only the host has them. */
static void describe_troubles(const Room *room, bool is_for_host, SeatState *state)
{
    if (!is_for_host) {
        const bool has_failed = state->failure.message[0] != '\0';
        state->not_saved = state->notice = state->failure = (Error){0};
        if (has_failed)
            error_set(&state->failure, _("a computer player has failed"));
    } else if (state->not_saved.message[0] == '\0') {
        state->not_saved = room->not_saved;
    }
    if (state->not_saved.message[0] == '\0' && !room_is_saved(room))
        error_set(&state->not_saved, _("the server cannot write to its disk"));
}

static void describe_seal(const Seal *seal, const SeatState *state, Seal *told)
{
    memcpy(told->hash, seal->hash, sizeof told->hash);
    if (table_is_over(&state->table))
        memcpy(told->salt, seal->salt, sizeof told->salt);
}

static void describe_gathering(const Room *room, const SeatState *state, Gathering *gathering)
{
    const Ledger *ledger = &room->ledger;
    memcpy(gathering->code, ledger->code, sizeof gathering->code);
    if (room->house->page[0] != '\0')
        snprintf(gathering->link, sizeof gathering->link, "%s#%s", room->house->page, ledger->code);
    if (room->session != NULL) {
        gathering->match = ledger->match;
        gathering->started = room->history.started;
        describe_seal(&ledger->seal, state, &gathering->seal);
    }
    gathering->clock = ledger->clock;
    gathering->deadline = room->clocks.deadline;
    gathering->allows_help = ledger->allows_help;
    gathering->is_paused = ledger->is_paused;
    gathering->is_prepared = room_is_prepared(room);
    gathering->rematch = room->rematch;
    gathering->waits_for = room->session != NULL ? seats_waited_for(room, state) : 0;
    gathering->to_lobby = room->to_lobby;
    gathering->silent = room->silent & gathering->waits_for;
    gathering->hurry = room->hurry;
    gathering->tally_count = room->tally_count;
    memcpy(gathering->evening, room->evening, sizeof gathering->evening);
    for (const Person *next = NULL; gathering->line_count < MAX_IN_LINE &&
                                    (next = people_next_in_line(&ledger->people, next)) != NULL;)
        memcpy(gathering->line[gathering->line_count++], next->name, PERSON_NAME_SIZE);
}

static void describe_own(const Room *room, const Visitor *visitor, Gathering *gathering)
{
    const Person *person = visitor->person;
    gathering->is_owner = visitor_owns(visitor);
    gathering->is_asking = visitor->question != 0;
    gathering->known_seat = gathering->next_seat = gathering->wanted_seat = NO_SEAT;
    if (person_place(person) == NO_SEAT)
        gathering->known_seat = person_place(people_with_key(&room->ledger.people, visitor->key));
    if (person == NULL)
        return;
    memcpy(gathering->name, person->name, sizeof gathering->name);
    gathering->next_seat = person->next_seat;
    gathering->wanted_seat = seats_first(person->wanted);
    const Person *asker = people_asking_for(&room->ledger.people, person->seat);
    if (asker != NULL)
        memcpy(gathering->swap_asker, asker->name, PERSON_NAME_SIZE);
    gathering->first_game = person->seat != NO_SEAT ? person->first_game : 0;
}

static int number_of_proposal(const Room *room, const RoomState *state)
{
    const ProposalKind kind = room_state_proposal(state);
    if (kind == PROPOSAL_SWAP)
        return people_asking_for(&room->ledger.people, state->seat.seat)->proposal;
    return kind == PROPOSAL_LOBBY   ? room->lobby_proposal
           : kind == PROPOSAL_HURRY ? room->hurry_proposal
                                    : 0;
}

/* Every byte is set, so that states can be compared whole. */
static void describe(const Room *room, const Visitor *visitor, RoomState *state)
{
    memset(state, 0, sizeof *state);
    if (room->session != NULL)
        session_state(room->session, visitor_seat(visitor), &state->seat);
    else
        describe_lobby(room, visitor_seat(visitor), &state->seat);
    /* How long a program is waited for tells whether it has anything to expose. */
    if (room->session != NULL && !table_leader_is_known(&state->seat.table))
        state->seat.awaited &= (SeatSet)(~seats_passed_for(room) | visitor_seat_bit(visitor));
    describe_troubles(room, visitor->is_host, &state->seat);
    describe_people(room, state);
    describe_gathering(room, &state->seat, &state->gathering);
    describe_own(room, visitor, &state->gathering);
    state->gathering.proposal = number_of_proposal(room, state);
}

static void inform(const Room *room, Visitor *visitor)
{
    const Match *games = &room->history.match;
    Wire *wire = &visitor->wire;
    wire_flush(wire);
    while (visitor->wants_history && visitor->games_sent < games->game_count && wire->unsent == 0)
        past_game_send(wire, games, visitor->games_sent++);
    if (wire->unsent > 0)
        return;
    RoomState state;
    describe(room, visitor, &state);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding is zeroed */
    if (memcmp(&state, &visitor->told, sizeof state) != 0)
        room_state_send(wire, &state);
    memcpy(&visitor->told, &state, sizeof state);
}

void news_spread(Room *room)
{
    FOR_EACH_VISITOR (visitor, room)
        if (visitor_is_listening(visitor))
            inform(room, visitor);
}
