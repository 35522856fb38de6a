#include "net/room_state.h"

#include "base/i18n.h"
#include "net/json_fields.h"

#include <string.h>

static const char *const PRESENCES[PRESENCE_COUNT] = {"computer", "here", "away", "covered",
                                                      "vacant"};
static const char *const PHASES[] = {"expose", "play", "score", "over"};

static const JsonField SEAT_FIELDS[] = {
    {"seat", FIELD_SEAT, MEMBER(SeatState, seat)},
    {"game", FIELD_NUMBER, MEMBER(SeatState, game_number), .limit = MAX_RECORD_GAMES},
    {"deals", FIELD_NUMBER, MEMBER(SeatState, game_limit), .limit = MAX_RECORD_GAMES},
    {"totals", FIELD_POINTS, MEMBER_BY_SEAT(SeatState, standing.totals)},
    {"totals_before", FIELD_POINTS, MEMBER_BY_SEAT(SeatState, before.totals)},
    {"awaited", FIELD_SEATS, MEMBER(SeatState, awaited)},
    {"can_undo", FIELD_FLAG, MEMBER(SeatState, can_undo)},
    {"can_finish", FIELD_FLAG, MEMBER(SeatState, can_finish)},
    {"not_saved", FIELD_NOTE, MEMBER(SeatState, not_saved.message)},
    {"failure", FIELD_NOTE, MEMBER(SeatState, failure.message)},
    {0},
};

static const JsonField GATHERING_FIELDS[] = {
    {"code", FIELD_TEXT, MEMBER(Gathering, code)},
    {"link", FIELD_NOTE, MEMBER(Gathering, link)},
    {"match", FIELD_NUMBER, MEMBER(Gathering, match), .limit = INT32_MAX},
    {"started", FIELD_NUMBER, MEMBER(Gathering, started), .limit = UINT32_MAX},
    {"presence", FIELD_WORD, MEMBER_BY_SEAT(Gathering, presence), .limit = PRESENCE_COUNT,
     PRESENCES},
    {"owner", FIELD_SEAT, MEMBER(Gathering, owner)},
    {"claimed", FIELD_SEAT, MEMBER(Gathering, claimed)},
    {"waiting", FIELD_TEXT, MEMBER_BY_SEAT(Gathering, waiting)},
    {"watchers", FIELD_NUMBER, MEMBER(Gathering, watchers), .limit = INT32_MAX},
    {"clock", FIELD_NUMBER, MEMBER(Gathering, clock), .limit = MAX_CLOCK_SECONDS},
    {"help", FIELD_FLAG, MEMBER(Gathering, allows_help)},
    {"paused", FIELD_FLAG, MEMBER(Gathering, is_paused)},
    {"prepared", FIELD_FLAG, MEMBER(Gathering, is_prepared)},
    {"rematch", FIELD_SEATS, MEMBER(Gathering, rematch)},
    {"waits_for", FIELD_SEATS, MEMBER(Gathering, waits_for)},
    {"to_lobby", FIELD_SEATS, MEMBER(Gathering, to_lobby)},
    {"silent", FIELD_SEATS, MEMBER(Gathering, silent)},
    {"hurry", FIELD_SEATS, MEMBER(Gathering, hurry)},
    {"wanted_seat", FIELD_SEAT, MEMBER(Gathering, wanted_seat)},
    {"swap_asker", FIELD_NOTE, MEMBER(Gathering, swap_asker)},
    {"proposal", FIELD_NUMBER, MEMBER(Gathering, proposal), .limit = INT32_MAX},
    {"deal_hash", FIELD_NOTE, MEMBER(Gathering, seal.hash)},
    {"salt", FIELD_NOTE, MEMBER(Gathering, seal.salt)},
    {"name", FIELD_TEXT, MEMBER(Gathering, name)},
    {"yours", FIELD_FLAG, MEMBER(Gathering, is_owner)},
    {"asking", FIELD_FLAG, MEMBER(Gathering, is_asking)},
    {"next_seat", FIELD_SEAT, MEMBER(Gathering, next_seat)},
    {"known_seat", FIELD_SEAT, MEMBER(Gathering, known_seat)},
    {"first_game", FIELD_NUMBER, MEMBER(Gathering, first_game), .limit = INT32_MAX},
    {0},
};

const JsonField TALLY_FIELDS[] = {
    {"matches", FIELD_NUMBER, MEMBER(PersonTally, matches), .limit = INT32_MAX / MAX_PEOPLE},
    {"won", FIELD_NUMBER, MEMBER(PersonTally, won), .limit = INT32_MAX / MAX_PEOPLE},
    {"pig", FIELD_NUMBER, MEMBER(PersonTally, pig), .limit = INT32_MAX / MAX_PEOPLE},
    {"games", FIELD_NUMBER, MEMBER(PersonTally, games), .limit = INT32_MAX / MAX_PEOPLE},
    {"points", FIELD_POINTS, MEMBER(PersonTally, points)},
    {0},
};

static void write_evening(Json *json, const Gathering *gathering)
{
    json_open_array(json, "line");
    for (int i = 0; i < gathering->line_count; i++)
        json_string(json, NULL, gathering->line[i]);
    json_close_array(json);
    json_open_array(json, "evening");
    for (int i = 0; i < gathering->tally_count; i++) {
        json_open_object(json, NULL);
        json_string(json, "name", gathering->evening[i].name);
        json_fields_write(json, TALLY_FIELDS, &gathering->evening[i], 0);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_names(Json *json, const char *key, const SeatState *state, bool of_people)
{
    json_open_array(json, key);
    FOR_EACH_SEAT (seat, state->rules.seats)
        json_string(json, NULL,
                    state->sitters[seat].is_person == of_people ? state->sitters[seat].name : "");
    json_close_array(json);
}

static void write_exposures(Json *json, const SeatState *state)
{
    const Table *table = &state->table;
    const Exposure stakes = table_stakes(table) & ~OWN_PIG_MARK;
    int face_down[MAX_SEATS];
    field_write_exposure(json, "exposed", stakes);
    json_open_array(json, "exposed_by");
    FOR_EACH_SEAT (seat, state->rules.seats) {
        const Exposure own = table->exposed_by[seat];
        field_write_exposure(json, NULL, own | (exposure_face_up(own) & stakes));
        face_down[seat] = table->face_down[seat];
    }
    json_close_array(json);
    json_integers(json, "face_down", face_down, state->rules.seats);
    field_write_pile(json, "own_face_down", pile_of(state->face_down));
}

static void write_legal(Json *json, const SeatState *state)
{
    Play plays[MAX_LEGAL_PLAYS];
    if (state->phase == PHASE_EXPOSE && seats_have(state->awaited, state->seat))
        field_write_pile(json, "legal", pile_within(state->hand, EXPOSABLE_CARDS));
    else
        field_write_plays(json, "legal", plays,
                          state->legal != 0 ? table_legal_plays(plays, &state->table, state->hand)
                                            : 0);
}

static void write_position(Json *json, const SeatState *state, bool has_begun)
{
    const Table *table = &state->table;
    const bool has_leader = has_begun && table_leader_is_known(table);
    int scores[MAX_SEATS];
    table_scores(table, scores);
    json_string(json, "phase", has_begun ? PHASES[state->phase] : "lobby");
    field_write_seat(json, "first", has_leader ? table->leaders[0] : NO_SEAT);
    field_write_seat(json, "turn", has_leader && !table_is_over(table) ? table->turn : NO_SEAT);
    json_integer(json, "ply", table->ply + 1);
    field_write_pile(json, "hand", state->hand);
    write_legal(json, state);
    field_write_plays(json, "played", table->plays, table->ply);
    write_exposures(json, state);
    json_integers(json, "scores", scores, state->rules.seats);
    if (!has_begun || !table_is_over(table))
        return;
    json_open_array(json, "deal");
    FOR_EACH_SEAT (seat, state->rules.seats)
        field_write_pile(json, NULL, table_played_by(table, seat));
    json_close_array(json);
}

void room_state_send(Wire *wire, const RoomState *state)
{
    const SeatState *seat = &state->seat;
    const Gathering *gathering = &state->gathering;
    Message message;
    Json *json = message_begin(&message, "is", "state");
    if (json == NULL)
        return;
    json_fields_write(json, SEAT_FIELDS, seat, seat->rules.seats);
    write_position(json, seat, gathering->match > 0);
    write_names(json, "names", seat, true);
    write_names(json, "computers", seat, false);
    field_write_rules(json, &seat->rules);
    json_fields_write(json, GATHERING_FIELDS, gathering, seat->rules.seats);
    write_evening(json, gathering);
    if (gathering->has_claim)
        json_string(json, "claimant", gathering->claimant);
    if (gathering->deadline != NEVER)
        json_integer(json, "time_left", time_until(gathering->deadline));
    wire_send(wire, &message);
}

static void read_evening(Gathering *gathering, const JsonValue *message)
{
    const JsonValue *line = json_member(message, "line");
    const JsonValue *evening = json_member(message, "evening");
    gathering->line_count = clamp_int(json_length(line), 0, MAX_IN_LINE);
    gathering->tally_count = clamp_int(json_length(evening), 0, MAX_TALLIES);
    for (int i = 0; i < gathering->line_count; i++)
        field_read_text(json_element(line, i), gathering->line[i], PERSON_NAME_SIZE);
    for (int i = 0; i < gathering->tally_count; i++) {
        PersonTally *tally = &gathering->evening[i];
        field_read_text(json_member(json_element(evening, i), "name"), tally->name,
                        PERSON_NAME_SIZE);
        json_fields_read(tally, TALLY_FIELDS, 0, json_element(evening, i), NULL);
    }
}

static void read_gathering(Gathering *gathering, int seats, const JsonValue *message)
{
    int64_t left = 0;
    const bool is_timed = json_read_integer(json_member(message, "time_left"), 0, INT32_MAX, &left);
    json_fields_read(gathering, GATHERING_FIELDS, seats, message, NULL);
    gathering->deadline = is_timed ? time_now() + left : NEVER;
    gathering->has_claim = json_member(message, "claimant") != NULL;
    field_read_text(json_member(message, "claimant"), gathering->claimant, PERSON_NAME_SIZE);
}

static void read_sitters(RoomState *state, const JsonValue *message)
{
    FOR_EACH_SEAT (seat, state->seat.rules.seats) {
        Sitter *sitter = &state->seat.sitters[seat];
        sitter->is_person = state->gathering.presence[seat] != PRESENCE_COMPUTER;
        const JsonValue *names = json_member(message, sitter->is_person ? "names" : "computers");
        field_read_text(json_element(names, seat), sitter->name, sizeof sitter->name);
    }
}

/* Announces what all saw before the first card. Gives those sold face down and played since. */
static bool read_exposures(Table *table, CardSet revealed[MAX_SEATS], const JsonValue *message)
{
    const Rules *rules = &table->rules;
    Pile unnamed = rules_pack(rules);
    int count = 0;
    FOR_EACH_SEAT (seat, rules->seats) {
        Exposure known = 0;
        if (!field_read_exposure(json_element(json_member(message, "exposed_by"), seat),
                                 rules->decks, &known, &(Error){0}) ||
            !pile_holds(unnamed, exposure_pile(known)))
            return false;
        const int held =
            field_read_int(json_element(json_member(message, "face_down"), seat), 0, SUIT_COUNT);
        revealed[seat] = exposure_cards(known) & ~exposure_shown(rules, known);
        table_announce(table, seat, known & ~revealed[seat], held + cards_count(revealed[seat]));
        unnamed = pile_minus(unnamed, exposure_pile(known));
        count += held;
    }
    return count <= cards_count(unnamed.any & EXPOSABLE_CARDS);
}

/* The table is played again from its start, so that all its fields agree. */
static bool read_table(SeatState *state, const JsonValue *message)
{
    Table *table = &state->table;
    const Rules rules =
        state->game_number > 1 ? rules_without_opening(&state->rules) : state->rules;
    CardSet revealed[MAX_SEATS];
    table_start(table, &rules,
                (Seat)field_read_int(json_member(message, "first"), 0, rules.seats - 1));
    table->has_totals = state->game_limit == 0;
    if (table->has_totals)
        memcpy(table->totals, state->before.totals, sizeof table->totals);
    if (!read_exposures(table, revealed, message) ||
        !field_read_plays(json_member(message, "played"), table, revealed))
        return false;
    table->exposing_due = state->phase == PHASE_EXPOSE;
    if (!table->exposing_due)
        return table_is_over(table) == (state->phase != PHASE_PLAY);
    table->turn = (Seat)field_read_int(json_member(message, "turn"), 0, rules.seats - 1);
    return rules.exposing && table->ply == 0;
}

static bool read_hand(SeatState *state, const JsonValue *message)
{
    const Table *table = &state->table;
    Pile face_down;
    if (!field_read_pile(json_member(message, "hand"), &state->hand, &(Error){0}) ||
        !field_read_pile(json_member(message, "own_face_down"), &face_down, &(Error){0}))
        return false;
    const bool is_to_play = state->phase == PHASE_PLAY && seats_have(state->awaited, state->seat);
    state->face_down = face_down.any;
    state->legal = is_to_play ? table_legal(table, state->hand) : 0;
    return pile_holds(table_unplayed(table), state->hand) &&
           pile_count(state->hand) == table_hand_size(table, state->seat) &&
           (state->face_down & ~(state->hand.any & EXPOSABLE_CARDS)) == 0 &&
           (!is_to_play || (table->turn == state->seat && state->legal != 0));
}

static bool read_match(SeatState *state, const JsonValue *message)
{
    const int phase = field_read_choice(json_member(message, "phase"), PHASES, COUNT_OF(PHASES));
    if (phase < 0 || state->game_number == 0)
        return false;
    state->phase = (Phase)phase;
    state->before = standing_of(&state->rules, state->before.totals);
    state->standing = standing_of(&state->rules, state->standing.totals);
    state->before.over = false;
    state->standing.over = phase == PHASE_OVER;
    return read_table(state, message) && (state->seat == NO_SEAT || read_hand(state, message));
}

/* The server speaks English, and its fixed sentences are in this program's catalogues. */
static void translate(Error *trouble)
{
    const Error english = *trouble;
    if (english.message[0] != '\0')
        error_set(trouble, "%s", _(english.message));
}

bool room_state_read(RoomState *state, const JsonValue *message)
{
    SeatState *seat = &state->seat;
    memset(state, 0, sizeof *state);
    if (!field_read_rules(message, &seat->rules))
        return false;
    json_fields_read(seat, SEAT_FIELDS, seat->rules.seats, message, NULL);
    read_gathering(&state->gathering, seat->rules.seats, message);
    read_evening(&state->gathering, message);
    read_sitters(state, message);
    seat->allows_help = state->gathering.allows_help;
    translate(&seat->not_saved);
    translate(&seat->failure);
    return state->gathering.match == 0 || read_match(seat, message);
}

ProposalKind room_state_proposal(const RoomState *state)
{
    const Gathering *gathering = &state->gathering;
    const Seat own = state->seat.seat;
    if (own == NO_SEAT)
        return PROPOSAL_NONE;
    if (gathering->swap_asker[0] != '\0')
        return PROPOSAL_SWAP;
    if (gathering->to_lobby != 0 && !seats_have(gathering->to_lobby, own))
        return PROPOSAL_LOBBY;
    if (gathering->silent != 0 && !seats_have(gathering->silent | gathering->hurry, own))
        return PROPOSAL_HURRY;
    return PROPOSAL_NONE;
}

static void write_footnotes(Json *json, const GameLog *log)
{
    json_open_array(json, "aids");
    for (int aid = 0; aid < AID_COUNT; aid++)
        if ((log->aids >> aid & 1) != 0)
            json_string(json, NULL, AID_NAMES[aid]);
    json_close_array(json);
    json_open_array(json, "stand_ins");
    for (int turn = 0; turn < MAX_TURNS; turn++)
        if (turns_have(&log->stand_ins, turn))
            json_integer(json, NULL, turn + 1);
    json_close_array(json);
}

void past_game_send(Wire *wire, const Match *match, size_t game)
{
    const GameLog *log = &match->games[game];
    Message message;
    Json *json = message_begin(&message, "is", "game");
    if (json == NULL)
        return;
    json_unsigned(json, "game", game + 1);
    field_write_rules(json, &match->rules);
    field_write_seat(json, "first", log->first);
    field_write_exposure(json, "exposed", exposure_total(log->exposed));
    json_open_array(json, "exposed_by");
    FOR_EACH_SEAT (seat, match->rules.seats)
        field_write_exposure(json, NULL, log->exposed[seat]);
    json_close_array(json);
    field_write_plays(json, "played", log->plays, log->play_count);
    write_footnotes(json, log);
    wire_send(wire, &message);
}

static void read_footnotes(GameLog *log, const JsonValue *message)
{
    const JsonValue *aids = json_member(message, "aids");
    const JsonValue *turns = json_member(message, "stand_ins");
    for (int i = 0; i < json_length(aids); i++) {
        const int aid = field_read_choice(json_element(aids, i), AID_NAMES, AID_COUNT);
        log->aids |= (AidSet)(aid >= 0 ? 1 << aid : 0);
    }
    int64_t turn = 0;
    for (int i = 0; json_read_integer(json_element(turns, i), 1, MAX_TURNS, &turn); i++)
        turns_set(&log->stand_ins, (int)turn - 1, true);
}

/* With one deck, the cards tell who exposed them. */
static bool expose_as_told(Match *match, const Deal *deal, const JsonValue *message, Error *error)
{
    Exposure by_seat[MAX_SEATS] = {0};
    Exposure all = 0;
    if (!field_read_exposure(json_member(message, "exposed"), match->rules.decks, &all, error))
        return false;
    deal_share_exposure(by_seat, deal->hands, all);
    for (Seat seat = 0; match->rules.decks > 1 && seat < match->rules.seats; seat++)
        if (!field_read_exposure(json_element(json_member(message, "exposed_by"), seat), MAX_DECKS,
                                 &by_seat[seat], error))
            return false;
    return match_expose_seats(match, by_seat, error);
}

static bool append_game(Match *match, const JsonValue *message)
{
    const Seat first = field_read_seat(json_member(message, "first"), match->rules.seats);
    Game game = {0};
    Error error;
    const Rules rules = match_game_rules(match, match->game_count);
    table_start(&game.table, &rules, first);
    if (first == NO_SEAT ||
        !field_read_plays(json_member(message, "played"), &game.table, (CardSet[MAX_SEATS]){0}) ||
        !table_is_over(&game.table))
        return false;
    const Deal deal = game_deal(&game);
    if (first != match_next_leader(match, &deal) || !match_add_game(match, &deal, first, &error) ||
        (rules.exposing && !expose_as_told(match, &deal, message, &error)) ||
        !match_play_all(match, game.table.plays, game.table.ply, &error))
        return false;
    read_footnotes(&match->games[match->game_count - 1], message);
    return true;
}

bool past_game_read(Match *match, const JsonValue *message)
{
    const size_t number = (size_t)field_read_int(json_member(message, "game"), 1, MAX_RECORD_GAMES);
    Rules rules;
    if (number == 1 && field_read_rules(message, &rules)) {
        match_free(match);
        match_init(match, &rules, 0);
    }
    if (number == match->game_count + 1 && append_game(match, message))
        return true;
    match_free(match);
    return false;
}
