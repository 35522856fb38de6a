#include "core/rules_text.h"
#include "net/json_fields.h"
#include "net/table_state.h"

const char *const PRESENCE_NAMES[PRESENCE_COUNT] = {"computer", "here", "away", "covered",
                                                    "vacant"};
const char *const PHASE_NAMES[PHASE_OVER + 1] = {"expose", "play", "score", "over"};

static void write_names(Json *json, const char *key, const SeatState *state, bool of_people)
{
    json_open_array(json, key);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        json_string(json, NULL,
                    state->sitters[seat].is_person == of_people ? state->sitters[seat].name : "");
    json_close_array(json);
}

static void write_exposures(Json *json, const SeatState *state)
{
    const Table *table = &state->table;
    const Exposure stakes = table_stakes(table) & ~OWN_PIG_MARK;
    int face_down[MAX_SEATS];
    field_write_cards(json, "exposed", stakes);
    json_open_array(json, "exposed_by");
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        field_write_cards(json, NULL, exposure_within(stakes, table_exposed_by(table, seat).any));
        face_down[seat] = table->face_down[seat];
    }
    json_close_array(json);
    json_integers(json, "face_down", face_down, SEAT_COUNT);
    field_write_cards(json, "own_face_down", state->face_down);
}

static void write_position(Json *json, const SeatState *state, bool has_begun)
{
    const Table *table = &state->table;
    const bool has_leader = has_begun && table_leader_is_known(table);
    const bool exposes = state->phase == PHASE_EXPOSE && seats_have(state->awaited, state->seat);
    int scores[MAX_SEATS];
    table_scores(table, scores);
    json_string(json, "phase", has_begun ? PHASE_NAMES[state->phase] : "lobby");
    json_unsigned(json, "game", state->game_number);
    field_write_seat(json, "first", has_leader ? table->leaders[0] : NO_SEAT);
    field_write_seat(json, "turn", has_leader && !table_is_over(table) ? table->turn : NO_SEAT);
    json_integer(json, "ply", table->ply + 1);
    field_write_cards(json, "hand", state->hand.any);
    field_write_cards(json, "legal", exposes ? state->hand.any & EXPOSABLE_CARDS : state->legal);
    field_write_plays(json, "played", table->plays, table->ply);
    write_exposures(json, state);
    json_integers(json, "scores", scores, SEAT_COUNT);
    json_integers(json, "totals", state->standing.totals, SEAT_COUNT);
    json_integers(json, "totals_before", state->before.totals, SEAT_COUNT);
    field_write_seats(json, "awaited", state->awaited);
    json_bool(json, "can_undo", state->can_undo);
    json_bool(json, "can_finish", state->can_finish);
}

static void write_seal(Json *json, const Seal *seal, const Table *table)
{
    if (seal->hash[0] != '\0')
        json_string(json, "deal_hash", seal->hash);
    if (!table_is_over(table))
        return;
    json_string(json, "salt", seal->salt);
    json_open_array(json, "deal");
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        field_write_cards(json, NULL, table_played_by(table, seat).any);
    json_close_array(json);
}

static void write_gathering(Json *json, const Gathering *gathering)
{
    json_string(json, "code", gathering->code);
    json_integer(json, "match", gathering->match);
    json_integer(json, "started", gathering->started);
    json_open_array(json, "presence");
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        json_string(json, NULL, PRESENCE_NAMES[gathering->presence[seat]]);
    json_close_array(json);
    field_write_seat(json, "owner", gathering->owner);
    field_write_seat(json, "claimed", gathering->claimed);
    if (gathering->has_claim)
        json_string(json, "claimant", gathering->claimant);
    json_open_array(json, "waiting");
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        json_string(json, NULL, gathering->waiting[seat]);
    json_close_array(json);
    json_integer(json, "watchers", gathering->watchers);
    json_integer(json, "clock", gathering->clock);
    if (gathering->deadline != NEVER)
        json_integer(json, "time_left", time_until(gathering->deadline));
    json_bool(json, "help", gathering->allows_help);
    json_bool(json, "paused", gathering->is_paused);
    json_bool(json, "prepared", gathering->is_prepared);
    field_write_seats(json, "rematch", gathering->rematch);
    json_string(json, "name", gathering->name);
    json_bool(json, "yours", gathering->is_owner);
    json_bool(json, "asking", gathering->is_asking);
    field_write_seat(json, "next_seat", gathering->next_seat);
    field_write_seat(json, "known_seat", gathering->known_seat);
    json_integer(json, "first_game", gathering->first_game);
}

void table_state_send(Wire *wire, const TableState *state)
{
    const SeatState *seat = &state->seat;
    char rules[RULES_TEXT_SIZE];
    Message message;
    Json *json = message_begin(&message, "is", "state");
    if (json == NULL)
        return;
    field_write_seat(json, "seat", seat->seat);
    write_position(json, seat, state->gathering.match > 0);
    write_names(json, "names", seat, true);
    write_names(json, "computers", seat, false);
    json_string(json, "rules", rules_format(rules, &seat->rules));
    json_unsigned(json, "deals", seat->game_limit);
    write_seal(json, &state->gathering.seal, &seat->table);
    write_gathering(json, &state->gathering);
    if (seat->not_saved.message[0] != '\0')
        json_string(json, "not_saved", seat->not_saved.message);
    if (seat->failure.message[0] != '\0')
        json_string(json, "failure", seat->failure.message);
    wire_send(wire, &message);
}
