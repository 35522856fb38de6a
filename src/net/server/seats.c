#include "net/server/seats.h"

#include "core/i18n.h"
#include "core/words.h"
#include "net/server/news.h"

#include <stdio.h>
#include <string.h>

static void confirm_seat(const Parlour *parlour, Visitor *visitor)
{
    Message message;
    Json *json = message_begin(&message, "is", "seated");
    if (json == NULL)
        return;
    json_integer(json, "seat", visitor->seat);
    json_string(json, "token", parlour->ledger.holders[visitor->seat].token);
    wire_send(&visitor->wire, &message);
}

/* The seat's holder is set. Any connection that was in it is replaced. */
static void take_up(Parlour *parlour, Visitor *visitor, Seat seat, RemarkKind kind)
{
    Holder *holder = &parlour->ledger.holders[seat];
    Visitor *old = visitor_in(parlour, seat);
    if (old != NULL && old != visitor) {
        old->seat = NO_SEAT;
        visitor_dismiss(old, _("Your seat has been taken up from another connection."));
    }
    if (visitor->key[0] != '\0')
        memcpy(holder->key, visitor->key, sizeof holder->key);
    if (visitor->is_opener || visitor->is_host || seat == parlour->dropped_owner) {
        parlour->ledger.owner = seat;
        parlour->dropped_owner = NO_SEAT;
    }
    if (parlour->claimant == visitor || parlour->claimed == seat)
        parlour->claimant = NULL;
    visitor->is_opener = visitor->is_watching = false;
    visitor->seat = seat;
    memcpy(visitor->name, holder->name, sizeof visitor->name);
    parlour->left &= (SeatSet)~seat_bit(seat);
    news_save(parlour);
    if (parlour->session != NULL)
        session_seat_person(parlour->session, seat, holder->name);
    confirm_seat(parlour, visitor);
    news_notice(parlour, kind, seat);
    news_log(parlour, kind == REMARK_BACK ? "back" : "sat", visitor, NULL);
}

static int next_game_to_play(const Parlour *parlour)
{
    return (int)parlour->history.match.game_count + 1;
}

static bool sit_anew(Parlour *parlour, Visitor *visitor, Seat seat, const char *name,
                     Error *refusal)
{
    Holder holder = {.first_game = next_game_to_play(parlour)};
    if (!token_make(holder.token, refusal))
        return false;
    snprintf(holder.name, sizeof holder.name, "%s", name);
    parlour->ledger.holders[seat] = holder;
    take_up(parlour, visitor, seat, REMARK_SAT);
    return true;
}

/* One who has seen a hand cannot go on to see another. */
static bool move(Parlour *parlour, Visitor *visitor, const TableRequest *request, Error *refusal)
{
    Ledger *ledger = &parlour->ledger;
    const Seat from = visitor->seat;
    const Seat to = request->seat != NOT_GIVEN ? (Seat)request->seat : from;
    if (parlour->session != NULL)
        return error_set(refusal, _("Seats and names stay as they are during a match."));
    if (to != from && seat_is_held(parlour, to))
        return error_set(refusal, _("That seat is taken."));
    Holder holder = ledger->holders[from];
    if (request->name[0] != '\0')
        memcpy(holder.name, request->name, sizeof holder.name);
    if (parlour->claimed == from)
        parlour->claimant = NULL;
    ledger->holders[from] = (Holder){0};
    ledger->holders[to] = holder;
    ledger->owner = ledger->owner == from ? to : ledger->owner;
    take_up(parlour, visitor, to, REMARK_SAT);
    return true;
}

/* Several people may share a key, so with another name or another seat it is another person. */
static bool is_known_by_key(const Holder *holder, Seat seat, const Visitor *visitor,
                            const TableRequest *request)
{
    return visitor->key[0] != '\0' && strcmp(visitor->key, holder->key) == 0 &&
           (request->name[0] == '\0' || word_equal(request->name, holder->name)) &&
           (request->seat == NOT_GIVEN || request->seat == seat);
}

static Seat own_seat(const Parlour *parlour, const Visitor *visitor, const TableRequest *request)
{
    Seat known = NO_SEAT;
    FOR_EACH_SEAT (seat) {
        const Holder *holder = &parlour->ledger.holders[seat];
        if (code_equal(request->token, holder->token))
            return seat;
        if (is_known_by_key(holder, seat, visitor, request) &&
            (known == NO_SEAT || visitor_in(parlour, seat) == NULL))
            known = seat;
    }
    return request->token[0] == '\0' || request->name[0] != '\0' ? known : NO_SEAT;
}

/* The seat of a person of this name, if the request asks for it or that person is away. */
static Seat namesake_seat(const Parlour *parlour, const TableRequest *request)
{
    FOR_EACH_SEAT (seat)
        if (word_equal(request->name, parlour->ledger.holders[seat].name) &&
            (request->seat != NOT_GIVEN ? request->seat == seat
                                        : visitor_in(parlour, seat) == NULL))
            return seat;
    return NO_SEAT;
}

static Visitor *present_owner(const Parlour *parlour)
{
    FOR_EACH_VISITOR (visitor, parlour)
        if (visitor_owns(parlour, visitor))
            return visitor;
    return NULL;
}

static bool claim(Parlour *parlour, Visitor *visitor, Seat seat, Error *refusal)
{
    if (present_owner(parlour) == NULL || present_owner(parlour)->seat == seat)
        return error_set(refusal, _("That name has a seat. Give its token, or another name."));
    if (parlour->claimant != NULL && parlour->claimant != visitor)
        return error_set(refusal,
                         _("The owner is being asked about another seat. Please try again."));
    parlour->claimant = visitor;
    parlour->claimed = seat;
    news_notice(parlour, REMARK_CLAIM, seat);
    return error_set(refusal,
                     _("That name has a seat. The owner is being asked to give it to you."));
}

static Seat open_seat(const Parlour *parlour, int wanted)
{
    FOR_EACH_SEAT (seat)
        if (!seat_is_held(parlour, seat) && (wanted == NOT_GIVEN || wanted == seat))
            return seat;
    return NO_SEAT;
}

static bool is_barred(const Parlour *parlour, const Visitor *visitor)
{
    for (int i = 0; visitor->key[0] != '\0' && i < BARRED_KEYS; i++)
        if (strcmp(visitor->key, parlour->barred[i]) == 0)
            return true;
    return false;
}

static bool has_seen_a_hand(const Parlour *parlour, const Visitor *visitor)
{
    FOR_EACH_SEAT (seat)
        if (parlour->session != NULL && visitor->key[0] != '\0' &&
            strcmp(visitor->key, parlour->ledger.holders[seat].key) == 0)
            return true;
    return false;
}

bool seats_sit(Parlour *parlour, Visitor *visitor, const TableRequest *request, Error *refusal)
{
    if (visitor->seat != NO_SEAT)
        return move(parlour, visitor, request, refusal);
    Seat seat = own_seat(parlour, visitor, request);
    if (seat != NO_SEAT) {
        take_up(parlour, visitor, seat, REMARK_BACK);
        return true;
    }
    if (request->name[0] == '\0')
        return error_set(refusal, "%s",
                         request->token[0] != '\0' ? _("No seat has this token.")
                                                   : _("Please give a name."));
    if (is_barred(parlour, visitor))
        return error_set(refusal, _("The owner has removed you from this table."));
    seat = namesake_seat(parlour, request);
    if (seat != NO_SEAT)
        return claim(parlour, visitor, seat, refusal);
    if (has_seen_a_hand(parlour, visitor))
        return error_set(refusal,
                         _("Your key has a seat in this match. Give the name that you had."));
    seat = open_seat(parlour, request->seat);
    if (seat == NO_SEAT)
        return error_set(refusal, "%s",
                         request->seat != NOT_GIVEN ? _("That seat is taken.")
                                                    : _("Every seat is taken, but you can watch."));
    return sit_anew(parlour, visitor, seat, request->name, refusal);
}

void seats_release(Parlour *parlour, Seat seat)
{
    Ledger *ledger = &parlour->ledger;
    ledger->holders[seat] = (Holder){0};
    ledger->owner = ledger->owner == seat ? NO_SEAT : ledger->owner;
    if (parlour->dropped_owner == seat)
        parlour->dropped_owner = NO_SEAT;
    if (parlour->claimed == seat)
        parlour->claimant = NULL;
    news_save(parlour);
}

bool seats_watch(Parlour *parlour, Visitor *visitor, const TableRequest *request, Error *refusal)
{
    const Seat seat = visitor->seat;
    if (seat != NO_SEAT && parlour->session != NULL)
        return error_set(refusal, _("Seats and names stay as they are during a match."));
    if (seat != NO_SEAT) {
        visitor->is_opener = visitor_owns(parlour, visitor);
        visitor->seat = NO_SEAT;
        seats_release(parlour, seat);
    }
    if (request->name[0] != '\0')
        memcpy(visitor->name, request->name, sizeof visitor->name);
    visitor->is_watching = true;
    return true;
}

bool seats_leave(Parlour *parlour, Visitor *visitor, const TableRequest *request, Error *refusal)
{
    (void)request, (void)refusal;
    parlour->left |= visitor->seat != NO_SEAT ? seat_bit(visitor->seat) : 0;
    visitor->is_dismissed = true;
    return true;
}

void seats_forget(Parlour *parlour, Visitor *visitor)
{
    const Seat seat = visitor->seat;
    if (parlour->claimant == visitor)
        parlour->claimant = NULL;
    if (seat == NO_SEAT)
        return;
    const bool has_left = seats_have(parlour->left, seat);
    parlour->clocks.away_since[seat] = time_now();
    if (!has_left && seat == parlour->ledger.owner && parlour->dropped_owner == NO_SEAT)
        parlour->dropped_owner = seat;
    news_notice(parlour, has_left ? REMARK_LEFT : REMARK_DROPPED, seat);
    news_log(parlour, has_left ? "left" : "dropped", visitor, NULL);
}

/* A key that another seat shares is not barred. */
static void bar_key(Parlour *parlour, const char key[FINGERPRINT_SIZE])
{
    FOR_EACH_SEAT (seat)
        if (strcmp(key, parlour->ledger.holders[seat].key) == 0)
            return;
    memcpy(parlour->barred[parlour->removals++ % BARRED_KEYS], key, FINGERPRINT_SIZE);
}

bool seats_remove(Parlour *parlour, Visitor *visitor, const TableRequest *request, Error *refusal)
{
    const Seat seat = (Seat)request->seat;
    if (request->seat == NOT_GIVEN || !seat_is_held(parlour, seat) || seat == visitor->seat)
        return error_set(refusal, _("Name a seat that another person has."));
    const Holder holder = parlour->ledger.holders[seat];
    Visitor *removed = visitor_in(parlour, seat);
    if (removed != NULL) {
        removed->seat = NO_SEAT;
        visitor_dismiss(removed, _("The owner has removed you from this table."));
    }
    seats_release(parlour, seat);
    if (removed != NULL)
        bar_key(parlour, holder.key);
    Remark remark = {REMARK_REMOVED, .seat = seat};
    memcpy(remark.name, holder.name, sizeof remark.name);
    news_remark(parlour, &remark);
    return true;
}

static bool check_claim(const Parlour *parlour, const TableRequest *request, Error *refusal)
{
    return (parlour->claimant != NULL &&
            (request->seat == NOT_GIVEN || request->seat == parlour->claimed)) ||
           error_set(refusal, _("Nobody is asking for that seat."));
}

/* The old token and key are no good any more. */
bool seats_admit(Parlour *parlour, Visitor *visitor, const TableRequest *request, Error *refusal)
{
    (void)visitor;
    if (!check_claim(parlour, request, refusal))
        return false;
    Holder *holder = &parlour->ledger.holders[parlour->claimed];
    if (!token_make(holder->token, refusal))
        return false;
    memset(holder->key, 0, sizeof holder->key);
    take_up(parlour, parlour->claimant, parlour->claimed, REMARK_BACK);
    return true;
}

bool seats_refuse(Parlour *parlour, Visitor *visitor, const TableRequest *request, Error *refusal)
{
    (void)visitor;
    if (!check_claim(parlour, request, refusal))
        return false;
    parlour->claimant = NULL;
    news_notice(parlour, REMARK_CLAIM_REFUSED, parlour->claimed);
    return true;
}

void seats_find_owner(Parlour *parlour)
{
    const Seat heir = seats_first(seats_present(parlour));
    if (heir == NO_SEAT || parlour->ledger.is_hosted || present_owner(parlour) != NULL)
        return;
    parlour->ledger.owner = heir;
    news_save(parlour);
    news_notice(parlour, REMARK_OWNER, heir);
}
