/* Throws seeded sits, drops, renames, removals, votes, swaps, restarts and failed saves at one room
 * after another. The system's clock, random numbers, threads and disk are replaced below, so a run
 * is quick and always the same. */
#include "core/rng.h"
#include "io/names.h"
#include "net/company.h"
#include "net/json_fields.h"
#include "net/server/matches.h"
#include "net/server/room_loop.h"
#include "record/record.h"
#include "support/position.h"
#include "support/scratch.h"
#include "support/sessions.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

enum {
    SEEDS = 4,
    STEPS = 5000, /* for each seed */
    TABLE_STEPS = 1000,
    GUESTS = 7,
    START = 1000,
    GRACE_MS = 20 * 1000,
    SAVED_WITHIN_MS = 10 * 1000,
    MAX_HANDS = 2000,
};

/* Unlike ck_assert(), it costs nothing while it holds. */
#define hold(condition)                                                                            \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("step %d: %s", step, #condition);                                         \
    } while (0)

typedef enum { DISK_SOUND, DISK_FULL, DISK_NO_LEDGER, DISK_NO_RECORD, DISK_FLAKY, DISKS } Disk;

/* A token that the table has given out. */
typedef struct {
    char token[TOKEN_SIZE];
    int guest;
    bool is_saved;                     /* the table has since said that all is saved */
    bool is_removed, is_removal_saved; /* likewise */
    bool is_in_doubt;                  /* a crash may have lost either */
    int games, points;                 /* that the hands dealt to it have made */
} Proof;

typedef struct {
    Wire wire;
    bool is_connected, has_state, is_done;
    Proof *proof; /* of this connection */
    RoomState state;
} Guest;

typedef struct {
    Pile cards;
    char token[TOKEN_SIZE]; /* of the one who sat there at the deal; empty for a computer */
    char hash[SEAL_HASH_SIZE];
} DealtHand;

static const char *const NAMES[] = {"Ann", "ann", "Ａnn\u3000", "Bo", "B o",
                                    "Cy",  "Di",  "Ed",         "Flo"};
static const char *const KEYS[GUESTS] = {"",         "",         "",        "SHA256:a",
                                         "SHA256:b", "SHA256:c", "SHA256:c"};

static Rng rng;
static int step;
static Time now = START, sound_since, next_due;
static Disk disk;
static House house;
static Ledger defaults;
static Room *room;
static Guest guests[GUESTS];
static Proof proofs[MAX_PEOPLE];
static DealtHand dealt[MAX_HANDS];
static int proof_count, dealt_count;
static int match_counted, games_counted;
static bool left_early[MAX_HANDS]; /* by match */
static bool has_lost_plays;        /* in a crash, while the table said that they were not saved */
static struct {
    int hands, returns, removals, restarts, unsaved, latecomers, matches, lobbies, moves, tallies;
} seen;

static int below(int limit)
{
    return (int)rng_below(&rng, (uint32_t)limit);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter)
 */
int clock_gettime(clockid_t clock, struct timespec *time)
{
    (void)clock;
    *time = (struct timespec){now / 1000, now % 1000 * 1000000 + 500000};
    return 0;
}

int getentropy(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)bytes)[i] = (unsigned char)below(256);
    return 0;
}

/* So a computer player has thought by the time that it is asked. */
int pthread_create(pthread_t *thread, const pthread_attr_t *kind, void *(*work)(void *), void *with)
{
    (void)thread, (void)kind, (void)work, (void)with;
    return EAGAIN;
}

int fsync(int descriptor)
{
    char first = 0;
    const bool is_file = pread(descriptor, &first, 1, 0) == 1;
    const bool fails = disk == DISK_FULL || (disk == DISK_FLAKY && below(2) == 0) ||
                       (is_file && disk == (first == '{' ? DISK_NO_LEDGER : DISK_NO_RECORD));
    errno = ENOSPC;
    return fails ? -1 : 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter) */

static Pile hand_as_dealt(const SeatState *state)
{
    return pile_plus(state->hand, table_played_by(&state->table, state->seat));
}

static DealtHand *find_hand(Pile cards)
{
    for (int i = dealt_count - 1; i >= 0; i--)
        if (pile_equal(dealt[i].cards, cards))
            return &dealt[i];
    return NULL;
}

static DealtHand *hand_in(Seat seat)
{
    const SeatState state = state_of(room->session, seat);
    DealtHand *hand = find_hand(hand_as_dealt(&state));
    if (hand != NULL)
        return hand;
    hold(dealt_count < MAX_HANDS);
    hand = &dealt[dealt_count++];
    *hand = (DealtHand){.cards = hand_as_dealt(&state)};
    if (person_in(room, seat) != NULL)
        memcpy(hand->token, person_in(room, seat)->token, TOKEN_SIZE);
    return hand;
}

static void hear_token(Guest *guest, const JsonValue *message)
{
    Proof *proof = &proofs[proof_count];
    hold(proof_count < MAX_PEOPLE);
    *proof = (Proof){.guest = (int)(guest - guests)};
    field_read_text(json_member(message, "token"), proof->token, TOKEN_SIZE);
    for (guest->proof = proofs; strcmp(guest->proof->token, proof->token) != 0;)
        guest->proof++;
    proof_count += guest->proof == proof;
    /* Two who share a key may be taken for each other, until both have shown it. */
    hold(guest->proof->guest == proof->guest ||
         (KEYS[proof->guest][0] != '\0' &&
          strcmp(KEYS[proof->guest], KEYS[guest->proof->guest]) == 0));
    hold(!guest->proof->is_removed || guest->proof->is_in_doubt);
}

static void check_names(const RoomState *state)
{
    FOR_EACH_SEAT (seat, room_seats(room))
        FOR_EACH_SEAT (other, room_seats(room))
            if (seat != other && !presence_is_open(state->gathering.presence[seat]))
                hold(
                    !names_match(state->seat.sitters[seat].name, state->gathering.waiting[other]) &&
                    (presence_is_open(state->gathering.presence[other]) ||
                     !names_match(state->seat.sitters[seat].name,
                                  state->seat.sitters[other].name)));
}

static void hear_state(Guest *guest, const JsonValue *message)
{
    const SeatState *state = &guest->state.seat;
    const Seal *seal = &guest->state.gathering.seal;
    const Seat awaited = guest->has_state ? guest->state.gathering.next_seat : NO_SEAT;
    hold(room_state_read(&guest->state, message));
    guest->has_state = true;
    seen.latecomers += awaited != NO_SEAT && awaited == state->seat;
    hold(state->seat != NO_SEAT || json_length(json_member(message, "hand")) == 0);
    if (guest->state.gathering.match > 0 && table_is_over(&state->table)) {
        const Deal deal = game_deal(&(Game){.table = state->table});
        hold(seal_holds(seal, &deal));
    }
    if (state->hand.any == 0)
        return;
    DealtHand *hand = find_hand(hand_as_dealt(state));
    hold(hand != NULL && guest->proof != NULL && strcmp(hand->token, guest->proof->token) == 0);
    hold(seal->hash[0] != '\0' && (hand->hash[0] == '\0' || strcmp(hand->hash, seal->hash) == 0));
    memcpy(hand->hash, seal->hash, SEAL_HASH_SIZE);
    seen.hands++;
}

static void hang_up(Guest *guest)
{
    if (guest->is_connected)
        wire_close(&guest->wire);
    guest->is_connected = guest->has_state = false;
    guest->proof = NULL;
}

static void hear_all(Guest *guest)
{
    static const char *const KINDS[] = {"state", "done", "seated", "welcome"};
    while (guest->is_connected && poll(&(struct pollfd){guest->wire.socket, POLLIN, 0}, 1, 0) > 0) {
        wire_receive(&guest->wire);
        for (WireLine line; wire_take_line(&guest->wire, &line) == WIRE_LINE;) {
            JsonValue *message = json_parse(line.text, line.size, NULL, &(Error){0});
            const int kind = field_read_choice(json_member(message, "is"), KINDS, COUNT_OF(KINDS));
            guest->is_done |= kind == 1;
            if (kind == 0)
                hear_state(guest, message);
            else if (kind > 1)
                hear_token(guest, message);
            json_free(message);
        }
        if (guest->wire.has_ended)
            hang_up(guest);
    }
}

static bool has_thoughts(void)
{
    return room->session != NULL &&
           poll(&(struct pollfd){session_descriptor(room->session), POLLIN, 0}, 1, 0) > 0;
}

static Record read_record(int match)
{
    char path[PATH_MAX];
    Record record;
    hold(ledger_record_path(path, &room->ledger, match, &(Error){0}));
    hold(record_read(&record, path, NULL, &(Problems){0}) && !record.damaged);
    return record;
}

static void count_games_of(const Match *match)
{
    for (; (size_t)games_counted < match->game_count &&
           game_log_is_complete(&match->games[games_counted]);
         games_counted++)
        FOR_EACH_SEAT (seat, room_seats(room)) {
            const GameLog *log = &match->games[games_counted];
            const DealtHand *hand = find_hand(log->deal.hands[seat]);
            for (Proof *proof = proofs; hand != NULL && proof < proofs + proof_count; proof++)
                if (strcmp(proof->token, hand->token) == 0 &&
                    !people_with_token(&room->ledger.people, proof->token)->is_removed) {
                    proof->games++;
                    proof->points += log->scores[seat];
                }
        }
}

/* When the last who would stay is away, a game may end and the room be in its lobby in one turn of
 * its loop. That game is then only on the disk. */
static void count_finished_games(void)
{
    games_counted = match_counted == room->ledger.match ? games_counted : 0;
    match_counted = room->ledger.match;
    if (room->session != NULL) {
        left_early[match_counted] = matches_is_under_way(room);
        count_games_of(&room->history.match);
    } else if (games_counted < room->ledger.games_tallied) {
        Record record = read_record(match_counted);
        count_games_of(&record.match);
        record_free(&record);
    }
}

/* Until the room has nothing left to do at this time. */
static void run_room(void)
{
    do {
        room_wait(room, 0);
        next_due = room_attend(room);
        FOR_EACH_SEAT (seat, room_seats(room))
            if (room->session != NULL)
                hand_in(seat);
        count_finished_games();
    } while (has_thoughts());
    for (int i = 0; i < GUESTS; i++)
        hear_all(&guests[i]);
}

static bool ask(Guest *guest, RoomRequest request)
{
    request.id = 1;
    guest->is_done = false;
    if (guest->is_connected)
        room_request_send(&guest->wire, &request);
    run_room();
    return guest->is_done;
}

static void connect_with(Guest *guest, const char *token_for_code, bool opens)
{
    int ends[2];
    hang_up(guest);
    hold(wire_pair(ends, &(Error){0}));
    guest->wire = wire_open(ends[0]);
    guest->is_connected = true;
    Visitor *visitor = visitor_new(ends[1], NAMES[guest - guests]);
    snprintf(visitor->key, sizeof visitor->key, "%s", KEYS[guest - guests]);
    snprintf(visitor->token, sizeof visitor->token, "%s", token_for_code);
    visitor->is_opener = opens;
    visitor->request = request_of(ROOM_OPEN);
    room_welcome(room, visitor);
    ask(guest, request_of(ROOM_ASK));
}

static bool ask_as(Guest *guest, RoomVerb kind, const char *name, int seat)
{
    RoomRequest request = request_of(kind);
    snprintf(request.name, sizeof request.name, "%s", name);
    request.seat = seat;
    return ask(guest, request);
}

static void sit_or_rename(Guest *guest)
{
    if (!guest->is_connected)
        connect_with(guest, "", false);
    ask_as(guest, below(6) == 0 ? ROOM_WATCH : ROOM_SIT,
           below(6) == 0 ? "" : NAMES[below(COUNT_OF(NAMES))],
           below(2) == 0 ? NOT_GIVEN : below(room_seats(room)));
}

static void come_back(void)
{
    Proof *proof = &proofs[below(proof_count)];
    Guest *guest = &guests[proof->guest];
    RoomRequest request = request_of(ROOM_SIT);
    memcpy(request.token, proof->token, TOKEN_SIZE);
    if (proof->is_in_doubt)
        return;
    connect_with(guest, below(2) == 0 ? proof->token : "", false);
    hold(ask(guest, request) == !proof->is_removed);
    hold(guest->proof == (proof->is_removed ? NULL : proof));
    if (proof->is_removed || has_lost_plays || matches_is_between_games(room))
        return;
    FOR_EACH_SEAT (seat, room_seats(room))
        if (strcmp(hand_in(seat)->token, proof->token) == 0)
            hold(guest->state.seat.seat == seat && ++seen.returns > 0);
}

static Guest *owner(void)
{
    for (int i = 0; i < GUESTS; i++)
        if (guests[i].has_state && guests[i].state.gathering.is_owner)
            return &guests[i];
    return &guests[below(GUESTS)];
}

static void remove_someone(void)
{
    const Seat seat = (Seat)below(room_seats(room));
    if (person_in(room, seat) == NULL)
        return;
    const Person person = *person_in(room, seat);
    if (!ask_as(owner(), ROOM_REMOVE, "", seat))
        return;
    hold(person.is_here || person.has_left || now >= person.away_since + GRACE_MS);
    for (int i = 0; i < proof_count; i++)
        proofs[i].is_removed |= strcmp(proofs[i].token, person.token) == 0;
    seen.removals++;
}

/* Returns whether anybody had something to do. */
static bool take_a_turn(void)
{
    for (int i = 0; i < GUESTS; i++) {
        const SeatState *state = &guests[i].state.seat;
        const Gathering *gathering = &guests[i].state.gathering;
        if (!guests[i].has_state || gathering->match == 0 ||
            !seats_have(state->phase == PHASE_OVER ? (SeatSet)~gathering->rematch : state->awaited,
                        state->seat))
            continue;
        static const RoomVerb VERBS[] = {ROOM_EXPOSE, ROOM_PLAY, ROOM_READY, ROOM_REMATCH};
        RoomRequest request = request_of(gathering->is_paused ? ROOM_RESUME : VERBS[state->phase]);
        Play plays[MAX_LEGAL_PLAYS];
        if (state->legal != 0)
            request.play = plays[below(table_legal_plays(plays, &state->table, state->hand))];
        request.ply = state->table.ply + 1;
        seen.matches += state->phase == PHASE_OVER;
        return ask(&guests[i], request);
    }
    return false;
}

static void set_disk(Disk state)
{
    sound_since = state != DISK_SOUND ? NEVER : disk == DISK_SOUND ? sound_since : now;
    disk = state;
}

static void restart(bool crashes)
{
    char path[PATH_MAX];
    Error error;
    const Disk before = disk;
    const bool loses = !room_is_saved(room) && (crashes || disk != DISK_SOUND);
    snprintf(path, sizeof path, "%s", kept_file_path(room->file));
    disk = crashes ? DISK_FULL : disk;
    room_close(room);
    disk = before;
    has_lost_plays |= loses;
    for (int i = 0; i < proof_count; i++)
        proofs[i].is_in_doubt |=
            loses && (!proofs[i].is_saved || proofs[i].is_removed != proofs[i].is_removal_saved);
    for (int i = 0; i < GUESTS; i++)
        hang_up(&guests[i]);
    room = room_open(&house, &defaults, path, &error);
    ck_assert_msg(room != NULL, "step %d: %s", step, error.message);
    for (Proof *proof = proofs; loses && proof < proofs + proof_count; proof++) {
        const Person *person = people_with_token(&room->ledger.people, proof->token);
        proof->games = person != NULL ? person->tally.games : 0;
        proof->points = person != NULL ? person->tally.points : 0;
    }
    match_counted = loses ? room->ledger.match : match_counted;
    games_counted = loses ? room->ledger.games_tallied : games_counted;
    seen.restarts++;
}

static void let_time_pass(Time span)
{
    for (const Time end = now + span; now < end; run_room())
        now = next_due > now && next_due < end ? next_due : end;
}

static Rules draw_rules(void)
{
    return rules_drawn_at(SHAPES[below(SHAPE_COUNT)], (uint64_t)below(INT32_MAX));
}

static void set_rules(void)
{
    const Rules rules = draw_rules();
    RoomRequest request = request_of(ROOM_SET);
    rules_format(request.rules, &rules);
    ask(owner(), request);
}

/* A match is not taken from anyone who is playing it. */
static void ask_for_lobby(Guest *guest)
{
    const bool is_under_way = matches_is_under_way(room);
    const bool is_in_lobby = room->session == NULL;
    SeatSet against = 0;
    for (const Guest *other = guests; other < guests + GUESTS; other++) {
        const Seat seat = other->has_state ? other->state.seat.seat : NO_SEAT;
        if (other != guest && seat != NO_SEAT &&
            other->state.gathering.presence[seat] == PRESENCE_HERE)
            against |= seat_bit(seat) & (SeatSet)~other->state.gathering.to_lobby;
    }
    ask(guest, request_of(ROOM_LOBBY));
    hold(!is_under_way || against == 0 || room->session != NULL);
    seen.lobbies += !is_in_lobby && room->session == NULL;
}

static void arrange_the_evening(Guest *guest)
{
    static const RoomVerb VERBS[] = {ROOM_SWAP,  ROOM_SWAP, ROOM_DRAW, ROOM_STAY,
                                     ROOM_HURRY, ROOM_HERE, ROOM_SET};
    const Person *first = person_in(room, 0);
    RoomRequest request = request_of(VERBS[below(COUNT_OF(VERBS))]);
    request.seats = (SeatSet)(below(2) == 0 ? 0 : 1 | 1 << below(MAX_SEATS));
    request.clock = below(4) == 0 ? 30 : 0;
    if (room->session != NULL && below(3) == 0)
        for (int i = below(2) * below(GUESTS); i < GUESTS && room->session != NULL; i++)
            ask_for_lobby(&guests[i]);
    else if (room->session == NULL && below(4) == 0)
        set_rules();
    else
        ask(below(2) == 0 ? guest : owner(), request);
    seen.moves += first != person_in(room, 0);
}

static void take_a_step(void)
{
    Guest *guest = &guests[below(GUESTS)];
    const int draw = below(100);
    let_time_pass(draw < 4 ? below(2 * GRACE_MS) : 500);
    if (draw < (room->session == NULL ? 30 : 2))
        arrange_the_evening(guest);
    else if (draw < 60)
        take_a_turn();
    else if (draw < 70)
        sit_or_rename(guest);
    else if (draw < 78)
        come_back();
    else if (draw < 83)
        hang_up(guest);
    else if (draw < 84)
        ask(guest, request_of(below(3) == 0 ? ROOM_PAUSE : ROOM_LEAVE));
    else if (draw < 92)
        ask(owner(), request_of(below(4) == 0 ? ROOM_REFUSE : ROOM_ADMIT));
    else if (draw < 94)
        ask(owner(), request_of(ROOM_START));
    else if (draw < 95)
        remove_someone();
    else if (draw < 96 + below(2))
        restart(below(2) == 0);
    else
        set_disk(below(2) == 0 ? DISK_SOUND : (Disk)below(DISKS));
    run_room();
}

static void check_disk(const RoomState *told)
{
    for (int i = 0; i < proof_count; i++) {
        proofs[i].is_saved = true;
        proofs[i].is_removal_saved = proofs[i].is_removed;
    }
    if (told->gathering.match == 0)
        return;
    Record record = read_record(told->gathering.match);
    const Table *table = &told->seat.table;
    const GameLog *log = &record.match.games[record.match.game_count - 1];
    hold(record.match.game_count == told->seat.game_number && log->play_count == table->ply &&
         memcmp(log->plays, table->plays, (size_t)table->ply * sizeof(Play)) == 0);
    record_free(&record);
    if (told->gathering.match == 1 || has_lost_plays)
        return;
    record = read_record(told->gathering.match - 1);
    hold(match_standing(&record.match).over || left_early[told->gathering.match - 1]);
    record_free(&record);
}

/* A player who is here is waiting for another who is, or for no longer than the grace period. */
static void check_progress(const RoomState *told)
{
    SeatSet here = 0;
    FOR_EACH_SEAT (seat, room_seats(room))
        here |= told->gathering.presence[seat] == PRESENCE_HERE ? seat_bit(seat) : 0;
    hold(told->seat.failure.message[0] == '\0');
    if (matches_is_under_way(room) && !told->gathering.is_paused &&
        (told->seat.seat != NO_SEAT || told->gathering.next_seat != NO_SEAT))
        hold((told->seat.awaited & here) != 0 || next_due <= now + GRACE_MS);
}

static void check_evening(const RoomState *told)
{
    const Gathering *gathering = &told->gathering;
    int games = 0;
    int points = 0;
    for (const Proof *proof = proofs; proof < proofs + proof_count; proof++) {
        const Person *person = people_with_token(&room->ledger.people, proof->token);
        hold(person == NULL ||
             (person->tally.games == proof->games && person->tally.points == proof->points));
        hold(person == NULL || person_place(person) == NO_SEAT ||
             person_place(person) < room_seats(room));
        hold(person == NULL || person->seat == NO_SEAT || person_in(room, person->seat) == person);
        games += proof->games;
        points += proof->points;
    }
    for (int i = 0; i < gathering->tally_count; i++) {
        games -= gathering->evening[i].games;
        points -= gathering->evening[i].points;
        hold(i == 0 || !names_match(gathering->evening[i].name, gathering->evening[0].name));
    }
    hold(games == 0 && points == 0);
    FOR_EACH_SEAT (seat, room_seats(room))
        hold(gathering->match > 0 || gathering->line_count == 0 ||
             !gathering_offers_seat(gathering, seat));
    seen.tallies += gathering->tally_count > 1;
}

static void check_table(void)
{
    const RoomState *told = NULL;
    for (int i = 0; i < proof_count; i++)
        hold(proofs[i].is_in_doubt || room_knows_token(room, proofs[i].token));
    for (int i = 0; i < GUESTS; i++)
        if (guests[i].has_state)
            check_progress(told = &guests[i].state);
    if (told == NULL)
        return;
    check_names(told);
    check_evening(told);
    if (told->seat.not_saved.message[0] == '\0')
        check_disk(told);
    else
        hold(now - SAVED_WITHIN_MS < sound_since && ++seen.unsaved > 0);
}

static void open_table(void)
{
    Error error;
    proof_count = dealt_count = match_counted = 0;
    has_lost_plays = false;
    defaults = (Ledger){.rules = draw_rules(), .deals = 1 + below(3)};
    FOR_EACH_SEAT (seat, MAX_SEATS)
        ledger_set_computer(&defaults, seat, &house.stand_in);
    hold((room = room_open(&house, &defaults, NULL, &error)) != NULL);
    connect_with(&guests[0], "", true);
}

/* The worst case: the server crashes, and all but one stay away, who has only a name. */
static void finish_by_name_alone(void)
{
    set_disk(DISK_SOUND);
    restart(true);
    const Person *player = NULL;
    FOR_EACH_PERSON (person, &room->ledger.people)
        if (person->seat != NO_SEAT &&
            people_waiting_for(&room->ledger.people, person->seat) == NULL)
            player = person;
    if (player != NULL && matches_is_under_way(room)) {
        connect_with(&guests[0], "", false);
        hold(ask_as(&guests[0], ROOM_SIT, player->name, NOT_GIVEN));
        ask(&guests[0], request_of(ROOM_RESUME));
        for (int turns = 0; matches_is_under_way(room); turns++) {
            hold(turns < 3 * MAX_PACK_SIZE);
            let_time_pass(take_a_turn() ? 100 : GRACE_MS);
        }
    }
    hang_up(&guests[0]);
    room_close(room);
}

static void build_house(void)
{
    house =
        (House){{.prefix = "", .grace_seconds = GRACE_MS / 1000, .resources = shipped_resources()},
                .stand_in = spec_of_family(family_find("MrIf")),
                .gate = gate_new(1, 1)};
}

static void clear_house(void)
{
    gate_free(house.gate);
    player_resources_free(house.options.resources);
}

START_TEST(a_table_shows_no_hand_loses_nothing_and_locks_nobody_out)
{
    rng = rng_seeded((uint64_t)_i);
    while (step < STEPS) {
        open_table();
        do {
            take_a_step();
            check_table();
        } while (++step % TABLE_STEPS != 0 && proof_count < MAX_PEOPLE - 2 * GUESTS);
        finish_by_name_alone();
    }
    now = START; /* check times the test by this clock too */
    const int counts[] = {seen.hands,   seen.returns, seen.removals, seen.restarts, seen.latecomers,
                          seen.matches, seen.lobbies, seen.moves,    seen.tallies};
    for (int i = 0; i < COUNT_OF(counts); i++)
        ck_assert_msg(counts[i] >= 5, "the steps reach case %d only %d times", i, counts[i]);
#ifndef __APPLE__ /* which saves by another call than fsync() */
    ck_assert_int_ge(seen.unsaved, 100);
#endif
}

/* Ann owns the room and leads, and Bo and Cy wait for her. */
static void start_match(int clock)
{
    open_table();
    RoomRequest request = request_of(ROOM_SET);
    request.clock = clock;
    strcpy(request.rules, "standard");
    for (int i = 0; i < 3; i++) {
        if (i > 0)
            connect_with(&guests[i], "", false);
        hold(ask_as(&guests[i], ROOM_SIT, (const char *[]){"Ann", "Bo", "Cy"}[i], i));
    }
    hold(ask(&guests[0], request) && ask(&guests[0], request_of(ROOM_START)));
    hold(guests[1].state.gathering.waits_for == 1);
}

static void end_match(void)
{
    for (int i = 0; i < GUESTS; i++)
        hang_up(&guests[i]);
    room_close(room);
    now = START;
}

/* Until it is Ann's turn, or she is covered and it is the next trick. */
static void play_without_ann(void)
{
    for (int turns = 0; turns < 2 && guests[1].state.gathering.waits_for != 1; turns++)
        hold(take_a_turn());
    while (guests[1].state.gathering.waits_for != 1 && !seats_have(room->covered, 0))
        hold(take_a_turn());
}

START_TEST(one_who_is_late_twice_is_covered_until_they_press_a_key)
{
    const Gathering *told = &guests[1].state.gathering;
    start_match(10);
    for (int turn = 0; turn < 2; turn++) {
        hold(told->presence[0] == PRESENCE_HERE);
        let_time_pass(10 * 1000);
        play_without_ann();
    }
    hold(told->presence[0] == PRESENCE_COVERED);
    while (table_tricks(&guests[1].state.seat.table) < 5)
        hold(told->waits_for != 1 && take_a_turn());
    hold(ask(&guests[0], request_of(ROOM_HERE)) && told->presence[0] == PRESENCE_HERE);
    play_without_ann();
    let_time_pass(10 * 1000);
    hold(told->presence[0] == PRESENCE_HERE);
    end_match();
}
END_TEST

START_TEST(the_others_together_start_a_clock_on_a_silent_owner)
{
    const Gathering *told = &guests[1].state.gathering;
    start_match(0);
    let_time_pass(SILENT_MS - 1);
    hold(told->silent == 0 && !ask(&guests[1], request_of(ROOM_HURRY)));
    let_time_pass(1);
    const int first = guests[2].state.gathering.proposal;
    hold(first != 0 && told->proposal == first && guests[0].state.gathering.proposal == 0);
    hold(told->silent == 1 && ask(&guests[1], request_of(ROOM_HURRY)));
    const int second = guests[2].state.gathering.proposal;
    let_time_pass(SILENT_MS);
    hold(second > first && guests[2].state.gathering.proposal == second && told->proposal == 0);
    hold(told->hurry == 2 && told->deadline == NEVER && ask(&guests[2], request_of(ROOM_HURRY)));
    hold(told->deadline == now + HURRY_SECONDS * 1000L && guests[1].state.seat.table.ply == 0);
    for (int turn = 0; turn < 2; turn++) {
        let_time_pass(HURRY_SECONDS * 1000L);
        play_without_ann();
    }
    hold(told->presence[0] == PRESENCE_COVERED && told->deadline == NEVER);
    end_match();
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("people");
    TCase *cases = scratch_new_case(suite, "table");
    tcase_add_checked_fixture(cases, build_house, clear_house);
    tcase_add_loop_test(cases, a_table_shows_no_hand_loses_nothing_and_locks_nobody_out, 0, SEEDS);
    cases = scratch_new_case(suite, "clock");
    tcase_add_checked_fixture(cases, build_house, clear_house);
    tcase_add_test(cases, one_who_is_late_twice_is_covered_until_they_press_a_key);
    tcase_add_test(cases, the_others_together_start_a_clock_on_a_silent_owner);
    return suite;
}
