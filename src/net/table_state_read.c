#include "base/i18n.h"
#include "net/json_fields.h"
#include "net/table_state.h"

#include <string.h>

enum { MAX_TOTAL = INT32_MAX / 4 };

static void read_gathering(Gathering *gathering, const JsonValue *message)
{
    int64_t started = 0;
    int64_t left = 0;
    field_read_text(json_member(message, "code"), gathering->code, sizeof gathering->code);
    gathering->match = field_read_int(json_member(message, "match"), 0, INT32_MAX);
    json_read_integer(json_member(message, "started"), 0, UINT32_MAX, &started);
    gathering->started = (time_t)started;
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        gathering->presence[seat] = (Presence)max_int(
            0, field_read_choice(json_element(json_member(message, "presence"), seat),
                                 PRESENCE_NAMES, PRESENCE_COUNT));
    gathering->owner = field_read_seat(json_member(message, "owner"));
    gathering->watchers = field_read_int(json_member(message, "watchers"), 0, INT32_MAX);
    gathering->clock = field_read_int(json_member(message, "clock"), 0, MAX_CLOCK_SECONDS);
    const bool is_timed = json_read_integer(json_member(message, "time_left"), 0, INT32_MAX, &left);
    gathering->deadline = is_timed ? time_now() + left : NEVER;
    gathering->allows_help = field_read_flag(json_member(message, "help"));
    gathering->is_paused = field_read_flag(json_member(message, "paused"));
    gathering->is_prepared = field_read_flag(json_member(message, "prepared"));
    gathering->rematch = field_read_seats(json_member(message, "rematch"));
    field_read_text(json_member(message, "deal_hash"), gathering->seal.hash, SEAL_HASH_SIZE);
    field_read_text(json_member(message, "salt"), gathering->seal.salt, SEAL_SALT_SIZE);
    gathering->is_owner = field_read_flag(json_member(message, "yours"));
    gathering->known_seat = field_read_seat(json_member(message, "known_seat"));
    gathering->first_game = field_read_int(json_member(message, "first_game"), 0, INT32_MAX);
}

static void read_newcomers(Gathering *gathering, const JsonValue *message)
{
    const JsonValue *claimant = json_member(message, "claimant");
    gathering->claimed = field_read_seat(json_member(message, "claimed"));
    gathering->has_claim = claimant != NULL || gathering->claimed != NO_SEAT;
    field_read_text(claimant, gathering->claimant, PERSON_NAME_SIZE);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        field_read_text(json_element(json_member(message, "waiting"), seat),
                        gathering->waiting[seat], PERSON_NAME_SIZE);
    field_read_text(json_member(message, "name"), gathering->name, PERSON_NAME_SIZE);
    gathering->is_asking = field_read_flag(json_member(message, "asking"));
    gathering->next_seat = field_read_seat(json_member(message, "next_seat"));
}

static void read_sitters(TableState *state, const JsonValue *message)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        Sitter *sitter = &state->seat.sitters[seat];
        sitter->is_person = state->gathering.presence[seat] != PRESENCE_COMPUTER;
        const JsonValue *names = json_member(message, sitter->is_person ? "names" : "computers");
        field_read_text(json_element(names, seat), sitter->name, sizeof sitter->name);
    }
}

static Standing read_standing(const JsonValue *list, const Rules *rules, bool is_over)
{
    int totals[MAX_SEATS];
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        totals[seat] = field_read_int(json_element(list, seat), -MAX_TOTAL, MAX_TOTAL);
    Standing standing = standing_of(rules, totals);
    standing.over = is_over;
    return standing;
}

/* Announces what all saw before the first card. Gives those sold face down and played since. */
static bool read_exposures(Table *table, CardSet revealed[MAX_SEATS], const JsonValue *message)
{
    CardSet named = 0;
    int count = 0;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        Error error;
        Exposure known = 0;
        if (!field_read_cards(json_element(json_member(message, "exposed_by"), seat), &known,
                              &error) ||
            (exposure_cards(known) & (named | ~EXPOSABLE_CARDS)) != 0)
            return false;
        named |= exposure_cards(known);
        const CardSet shown = exposure_shown(&table->rules, known);
        const int held =
            field_read_int(json_element(json_member(message, "face_down"), seat), 0, SUIT_COUNT);
        revealed[seat] = exposure_cards(known) & ~shown;
        table_announce(table, seat, shown, held + cards_count(revealed[seat]));
        count += held;
    }
    return count + cards_count(named) <= SUIT_COUNT;
}

/* The table is played again from its start, so that all its fields agree. */
static bool read_table(SeatState *state, const JsonValue *message)
{
    Table *table = &state->table;
    const Rules rules =
        state->game_number > 1 ? rules_without_opening(&state->rules) : state->rules;
    const Seat first = field_read_seat(json_member(message, "first"));
    const Seat turn = field_read_seat(json_member(message, "turn"));
    CardSet revealed[MAX_SEATS];
    Play plays[DECK_SIZE];
    int count = 0;
    table_start(table, &rules, first != NO_SEAT ? first : 0);
    table->has_totals = state->game_limit == 0;
    if (table->has_totals)
        memcpy(table->totals, state->before.totals, sizeof table->totals);
    if (!read_exposures(table, revealed, message) ||
        !field_read_plays(json_member(message, "played"), plays, &count))
        return false;
    if (state->phase == PHASE_EXPOSE) {
        table->turn = turn != NO_SEAT ? turn : 0;
        return rules.exposing && count == 0;
    }
    table->exposing_due = false;
    for (int ply = 0; ply < count; ply++) {
        if (cards_have(revealed[table->turn], play_first(plays[ply])))
            table_reveal(table, play_first(plays[ply]));
        table_play(table, plays[ply]);
    }
    return table_is_over(table) == (state->phase != PHASE_PLAY);
}

static bool read_hand(SeatState *state, const JsonValue *message)
{
    const Table *table = &state->table;
    Error error;
    if (state->seat == NO_SEAT)
        return true;
    if (!field_read_cards(json_member(message, "hand"), &state->hand.any, &error) ||
        !field_read_cards(json_member(message, "own_face_down"), &state->face_down, &error))
        return false;
    const bool is_to_play = state->phase == PHASE_PLAY && seats_have(state->awaited, state->seat);
    state->legal = is_to_play ? table_legal(table, state->hand) : 0;
    return (state->hand.any & (table->played.any | ~ALL_CARDS)) == 0 &&
           cards_count(state->hand.any) == table_hand_size(table, state->seat) &&
           (state->face_down & ~(state->hand.any & EXPOSABLE_CARDS)) == 0 &&
           (!is_to_play || (table->turn == state->seat && state->legal != 0));
}

/* The server speaks English, and its fixed sentences are in this program's catalogues. */
static void read_trouble(Error *trouble, const JsonValue *value)
{
    char text[ERROR_SIZE];
    field_read_text(value, text, sizeof text);
    if (text[0] != '\0')
        error_set(trouble, "%s", _(text));
}

static bool read_match(SeatState *state, const JsonValue *message)
{
    const int phase =
        field_read_choice(json_member(message, "phase"), PHASE_NAMES, COUNT_OF(PHASE_NAMES));
    state->game_number = (size_t)field_read_int(json_member(message, "game"), 1, MAX_RECORD_GAMES);
    if (phase < 0 || state->game_number == 0)
        return false;
    state->phase = (Phase)phase;
    state->before = read_standing(json_member(message, "totals_before"), &state->rules, false);
    state->standing =
        read_standing(json_member(message, "totals"), &state->rules, phase == PHASE_OVER);
    state->awaited = field_read_seats(json_member(message, "awaited"));
    state->can_undo = field_read_flag(json_member(message, "can_undo"));
    state->can_finish = field_read_flag(json_member(message, "can_finish"));
    return read_table(state, message) && read_hand(state, message);
}

bool table_state_read(TableState *state, const JsonValue *message)
{
    SeatState *seat = &state->seat;
    memset(state, 0, sizeof *state);
    read_gathering(&state->gathering, message);
    read_newcomers(&state->gathering, message);
    read_sitters(state, message);
    seat->allows_help = state->gathering.allows_help;
    seat->seat = field_read_seat(json_member(message, "seat"));
    seat->game_limit = (size_t)field_read_int(json_member(message, "deals"), 0, MAX_RECORD_GAMES);
    read_trouble(&seat->not_saved, json_member(message, "not_saved"));
    read_trouble(&seat->failure, json_member(message, "failure"));
    return field_read_rules(json_member(message, "rules"), &seat->rules) &&
           (state->gathering.match == 0 || read_match(seat, message));
}
