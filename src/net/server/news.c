#include "net/server/news.h"

#include "core/i18n.h"
#include "net/past_game.h"

#include <stdio.h>
#include <string.h>

void news_log(const Parlour *parlour, const char *event, const Visitor *visitor, const char *text)
{
    log_write(parlour->house->options.log,
              (LogEntry){event, parlour->ledger.code, visitor != NULL ? visitor->address : NULL,
                         visitor != NULL ? visitor->name : NULL, text});
}

void news_save(Parlour *parlour)
{
    Error error;
    parlour->is_unsaved = !ledger_save(parlour->file, &parlour->ledger, &error);
    if (parlour->is_unsaved)
        news_log(parlour, "trouble", NULL, error.message);
}

void news_remark(Parlour *parlour, const Remark *remark)
{
    FOR_EACH_VISITOR (visitor, parlour)
        if (visitor_is_listening(visitor))
            remark_send(&visitor->wire, remark);
}

void news_notice(Parlour *parlour, RemarkKind kind, Seat seat)
{
    Remark remark = {kind, .seat = seat};
    if (seat != NO_SEAT)
        memcpy(remark.name, parlour->ledger.holders[seat].name, sizeof remark.name);
    news_remark(parlour, &remark);
}

static void describe_lobby(const Parlour *parlour, Seat own, SeatState *state)
{
    const Ledger *ledger = &parlour->ledger;
    state->seat = own;
    state->rules = state->table.rules = ledger->rules;
    state->game_limit = (size_t)ledger->deals;
    FOR_EACH_SEAT (seat) {
        Sitter *sitter = &state->sitters[seat];
        sitter->is_person = seat_is_held(parlour, seat);
        if (sitter->is_person)
            memcpy(sitter->name, ledger->holders[seat].name, sizeof sitter->name);
        else
            sitter_name(sitter->name, &ledger->computers[seat]);
    }
}

/* The causes name the server's files and programs, and may quote a hand. */
static void hide_troubles(const Parlour *parlour, SeatState *state)
{
    const bool is_unsaved = parlour->is_unsaved || state->not_saved.message[0] != '\0';
    const bool has_failed = state->failure.message[0] != '\0';
    state->not_saved = state->notice = state->failure = (Error){0};
    if (is_unsaved)
        error_set(&state->not_saved, _("the server cannot write to its disk"));
    if (has_failed)
        error_set(&state->failure, _("a computer player has failed"));
}

static Presence presence_in(const Parlour *parlour, const SeatState *state, Seat seat)
{
    if (!state->sitters[seat].is_person)
        return PRESENCE_COMPUTER;
    if (!seat_is_held(parlour, seat))
        return PRESENCE_VACANT;
    if (visitor_in(parlour, seat) != NULL)
        return PRESENCE_HERE;
    return seats_have(parlour->covered, seat) ? PRESENCE_COVERED : PRESENCE_AWAY;
}

static void describe_seal(const Parlour *parlour, const SeatState *state, Seal *told)
{
    const Seal *seal = &parlour->ledger.seals[state->game_number % 2];
    memcpy(told->hash, seal->hash, sizeof told->hash);
    if (table_is_over(&state->table))
        memcpy(told->salt, seal->salt, sizeof told->salt);
}

static void describe_gathering(const Parlour *parlour, const SeatState *state, Gathering *gathering)
{
    const Ledger *ledger = &parlour->ledger;
    memcpy(gathering->code, ledger->code, sizeof gathering->code);
    if (parlour->session != NULL) {
        gathering->match = ledger->match;
        gathering->started = parlour->history.started;
        describe_seal(parlour, state, &gathering->seal);
    }
    FOR_EACH_SEAT (seat)
        gathering->presence[seat] = presence_in(parlour, state, seat);
    FOR_EACH_VISITOR (visitor, parlour)
        gathering->watchers += visitor->is_watching;
    gathering->owner = ledger->owner;
    gathering->claimed = parlour->claimant != NULL ? parlour->claimed : NO_SEAT;
    gathering->has_claim = parlour->claimant != NULL;
    gathering->next_seat = NO_SEAT;
    gathering->clock = ledger->clock;
    gathering->deadline = parlour->clocks.deadline;
    gathering->allows_help = ledger->allows_help;
    gathering->is_paused = ledger->is_paused;
    gathering->is_prepared = parlour->is_prepared;
    gathering->rematch = parlour->rematch;
}

static void describe_own(const Parlour *parlour, const Visitor *visitor, Gathering *gathering)
{
    const Holder *holders = parlour->ledger.holders;
    gathering->is_owner = visitor_owns(parlour, visitor);
    gathering->first_game = visitor->seat != NO_SEAT ? holders[visitor->seat].first_game : 0;
    SeatSet known = 0;
    FOR_EACH_SEAT (seat)
        if (visitor->seat == NO_SEAT && visitor->key[0] != '\0' &&
            strcmp(visitor->key, holders[seat].key) == 0)
            known |= seat_bit(seat);
    /* Of several people who share a key, it is one who is not here. */
    gathering->known_seat =
        seats_first(seats_several(known) ? known & (SeatSet)~seats_present(parlour) : known);
}

/* Every byte is set, so that states can be compared whole. */
static void describe(const Parlour *parlour, const Visitor *visitor, TableState *state)
{
    memset(state, 0, sizeof *state);
    if (parlour->session != NULL)
        session_state(parlour->session, visitor->seat, &state->seat);
    else
        describe_lobby(parlour, visitor->seat, &state->seat);
    /* How long a program is waited for tells whether it has anything to expose. */
    if (parlour->session != NULL && !table_leader_is_known(&state->seat.table))
        state->seat.awaited &= (SeatSet)(~seats_passed_for(parlour) |
                                         (visitor->seat != NO_SEAT ? seat_bit(visitor->seat) : 0));
    if (!visitor->is_host)
        hide_troubles(parlour, &state->seat);
    describe_gathering(parlour, &state->seat, &state->gathering);
    describe_own(parlour, visitor, &state->gathering);
}

static void inform(const Parlour *parlour, Visitor *visitor)
{
    const Match *games = &parlour->history.match;
    Wire *wire = &visitor->wire;
    wire_flush(wire);
    while (visitor->wants_history && visitor->games_sent < games->game_count && wire->unsent == 0)
        past_game_send(wire, games, visitor->games_sent++);
    if (wire->unsent > 0)
        return;
    TableState state;
    describe(parlour, visitor, &state);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): padding is zeroed */
    if (memcmp(&state, &visitor->told, sizeof state) != 0)
        table_state_send(wire, &state);
    memcpy(&visitor->told, &state, sizeof state);
}

void news_spread(Parlour *parlour)
{
    FOR_EACH_VISITOR (visitor, parlour)
        if (visitor_is_listening(visitor))
            inform(parlour, visitor);
}
