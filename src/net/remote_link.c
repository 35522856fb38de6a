#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "core/rules_text.h"
#include "net/remote.h"

#include <string.h>

/* A front end that is further behind than this is not shown every card. */
enum { MOST_TRICKS_BEHIND = 2 };

typedef struct {
    Link base;
    RoomState state; /* as of the last update */
    Match games;
    bool is_left; /* for the lobby, so that the state stays as it was */
} RemoteLink;

static bool submit(Link *link, Seat seat, const SeatAction *action, Error *refusal)
{
    (void)seat;
    RoomRequest request;
    return request_of_action(&request, action)
               ? remote_ask(link->remote, request, refusal)
               : error_set(refusal, _("That cannot be done at a table with friends."));
}

static bool carries_on(const Table *old, const Table *now)
{
    return old->ply <= now->ply &&
           now->ply - old->ply <= table_first_ply(now, MOST_TRICKS_BEHIND) &&
           memcmp(old->plays, now->plays, (size_t)old->ply * sizeof(Play)) == 0 &&
           (old->exposing_due || !now->exposing_due);
}

/* States may be skipped and servers restarted, so a jump is told from the positions themselves. */
static Jump jump_between(const RoomState *old, const RoomState *now)
{
    const Table *table = &now->seat.table;
    if (room_states_share_game(old, now) && carries_on(&old->seat.table, table))
        return old->seat.jump;
    const bool is_fresh = !room_states_share_game(old, now) && table_tricks(table) == 0;
    const int start = table->rules.exposing ? PLY_BEFORE_EXPOSING : 0;
    return (Jump){old->seat.jump.count + 1, is_fresh || table->exposing_due ? start : table->ply};
}

/* A front end that was busy may have missed the lobby itself. */
static bool has_been_to_lobby(const RoomState *old, const RoomState *now)
{
    return now->gathering.match == 0 ||
           (old->gathering.match != 0 && !rules_equal(&old->seat.rules, &now->seat.rules));
}

static void update(Link *link)
{
    RemoteLink *self = (RemoteLink *)link;
    RoomState now;
    Match games;
    if (!remote_games(link->remote, &now, &games, &self->state.seat.failure))
        return;
    self->is_left |= has_been_to_lobby(&self->state, &now);
    if (self->is_left) {
        match_free(&games);
        return;
    }
    now.seat.seat = room_state_playing_seat(&now);
    now.seat.jump = jump_between(&self->state, &now);
    self->state = now;
    match_free(&self->games);
    self->games = games;
}

static void read_state(Link *link, Seat seat, SeatState *state)
{
    (void)seat;
    *state = ((RemoteLink *)link)->state.seat;
}

static bool read_history(Link *link, Record *history, Error *error)
{
    const RemoteLink *self = (RemoteLink *)link;
    return remote_record(history, &self->state, &self->games, error);
}

static bool close_link(Link *link, Error *farewell)
{
    *farewell = (Error){0};
    match_free(&((RemoteLink *)link)->games);
    free(link);
    return true;
}

Link *link_to_remote(Remote *remote, Error *error)
{
    RemoteLink *self = allocate(1, sizeof *self, error);
    if (self == NULL)
        return NULL;
    self->base =
        (Link){0,          remote_descriptor(remote), submit, update, read_state, read_history,
               close_link, .remote = remote};
    update(&self->base);
    const SeatState *state = &self->state.seat;
    self->base.seats = state->seat != NO_SEAT ? seat_bit(state->seat) : 0;
    if (state->game_number > 0)
        return &self->base;
    *error = state->failure;
    if (self->is_left)
        error_set(error, _("No match is under way."));
    close_link(&self->base, &(Error){0});
    return NULL;
}

bool link_has_moved(const Link *link, const SeatState *state)
{
    return link->remote != NULL &&
           (((const RemoteLink *)link)->is_left || state->seat != seats_first(link->seats));
}

bool remote_toggle_pause(Remote *remote, Error *refusal)
{
    Company company;
    remote_look(remote, &company);
    return remote_do(remote, company.room.gathering.is_paused ? ROOM_RESUME : ROOM_PAUSE, refusal);
}

static PlayerSpec player_of(const Sitter *sitter)
{
    const Family *family = sitter->is_person ? NULL : family_find(sitter->name);
    if (family != NULL)
        return spec_of_family(family);
    PlayerSpec spec = {.kind = PLAYER_EXEC, .is_friend = sitter->is_person};
    text_copy_harmless(spec.label, sizeof spec.label, sitter->name);
    return spec;
}

bool remote_record(Record *record, const RoomState *state, const Match *games, Error *error)
{
    const SeatState *own = &state->seat;
    record_init(record, &own->rules, 0);
    record->started = state->gathering.started;
    FOR_EACH_SEAT (seat, own->rules.seats) {
        if (seat == own->seat)
            memcpy(record->names[seat], own->sitters[seat].name, PERSON_NAME_SIZE);
        else
            record->players[seat] = player_of(&own->sitters[seat]);
    }
    Match finished = *games;
    finished.rules = games->game_count > 0 ? games->rules : own->rules;
    finished.game_limit = own->game_limit;
    return match_copy(&record->match, &finished, error);
}
