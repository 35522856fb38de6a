#include "net/server/admission.h"

#include "base/i18n.h"
#include "io/names.h"
#include "net/server/lobby.h"
#include "net/server/matches.h"
#include "net/server/news.h"
#include "net/server/seats.h"

#include <string.h>

/* What a `sit` or a `watch` without proof comes to, as the table stands. */
typedef struct {
    const char *name;
    Seat seat;        /* NO_SEAT to watch */
    Person *namesake; /* who is away, and has that seat or waits for it; may be NULL */
} Entry;

/* Any older connection of the person's is replaced. */
static void attach(Room *room, Visitor *visitor, Person *person)
{
    Visitor *old = visitor_of(room, person);
    if (old != NULL) {
        old->person = NULL;
        visitor_dismiss(old, _("Your seat has been taken up from another connection."));
    }
    seats_note_absence(room, visitor);
    visitor->person = person;
    visitor->question = 0;
    person->is_here = true;
    person->has_left = false;
    room->covered &= (SeatSet)~visitor_seat_bit(visitor);
    if (visitor->key[0] != '\0' && people_count_key(&room->ledger.people, visitor->key) == 0)
        memcpy(person->key, visitor->key, sizeof person->key);
}

static void hand_room_to(People *people, Person *owner)
{
    FOR_EACH_PERSON (person, people) {
        person->is_owner = person == owner;
        person->was_owner = false;
    }
}

void admission_make_owner(Room *room, Visitor *visitor)
{
    People *people = &room->ledger.people;
    Error error;
    Person *person = people_with_key(people, visitor->key);
    if (person == NULL && (person = people_add(people, &error)) == NULL) {
        visitor_dismiss(visitor, error.message);
        return;
    }
    attach(room, visitor, person);
    hand_room_to(people, person);
    news_save(room);
}

static bool choose_seat(const Room *room, const Person *own, const RoomRequest *request,
                        Entry *entry, Error *refusal)
{
    const People *people = &room->ledger.people;
    const Seat wanted = request->seat != NOT_GIVEN ? (Seat)request->seat : NO_SEAT;
    if (entry->namesake != NULL) {
        entry->seat = person_place(entry->namesake);
        const Person *next = people_waiting_for(people, entry->seat);
        return next == NULL || next == entry->namesake ||
               error_set(refusal, _("That seat is taken."));
    }
    const bool stays = person_place(own) != NO_SEAT && (wanted == NO_SEAT || wanted == own->seat);
    entry->seat = stays ? person_place(own) : people_open_seat(people, room_seats(room), wanted);
    return entry->seat != NO_SEAT ||
           error_set(refusal, "%s",
                     wanted != NO_SEAT ? _("That seat is taken.")
                                       : _("Every seat is taken, but you can watch."));
}

static bool plan_entry(const Room *room, const Visitor *visitor, const RoomRequest *request,
                       Entry *entry, Error *refusal)
{
    const People *people = &room->ledger.people;
    const Person *own = visitor->person;
    const bool sits = request->kind == ROOM_SIT;
    const char *name = request->name[0] == '\0' && own != NULL ? own->name : request->name;
    Person *other = people_with_name(people, name, own);
    *entry = (Entry){name, NO_SEAT, person_place(other) != NO_SEAT ? other : NULL};
    if (room->session != NULL && person_place(own) != NO_SEAT)
        return error_set(refusal, _("Seats and names stay as they are during a match."));
    if (sits && name[0] == '\0')
        return error_set(refusal, _("Please give a name."));
    if (other != NULL &&
        (other->is_here || (entry->namesake != NULL && (!sits || person_place(own) != NO_SEAT))))
        return error_set(refusal, _("That name is taken. Give its token, or another name."));
    if (sits && room->session != NULL &&
        person_place(people_with_key(people, visitor->key)) != NO_SEAT)
        return error_set(refusal,
                         _("Your key has a seat in this match. Give the name that you had."));
    return !sits || choose_seat(room, own, request, entry, refusal);
}

static bool needs_a_yes(const Room *room, const Visitor *visitor, const Entry *entry)
{
    const Person *owner = people_owner(&room->ledger.people);
    if (visitor_owns(visitor))
        return false;
    if (entry->namesake != NULL)
        return owner != NULL && owner->is_here;
    return room_keeps_out(room, visitor) || (entry->seat != NO_SEAT && matches_is_under_way(room));
}

/* One whom the owner has given up on, or who has not been seen since a restart, is not waited for
 * by someone who is probably that very person. */
static void step_in_for(Room *room, Person *namesake, bool has_yes)
{
    if (namesake->seat == NO_SEAT) {
        namesake->lost_seat = namesake->next_seat;
        namesake->next_seat = NO_SEAT;
    } else if (matches_is_under_way(room) && (has_yes || namesake->away_since == 0)) {
        seats_cover(room, namesake->seat);
    }
}

/* Tells of a promise, unless it is kept at once. */
static void announce(Room *room, Visitor *visitor)
{
    const Person *person = visitor->person;
    const bool was_promised = person->next_seat != NO_SEAT;
    news_say_earlier(room, visitor);
    seats_keep_promises(room);
    if (was_promised && person->next_seat == NO_SEAT)
        return;
    news_save(room);
    news_proof(visitor);
    if (was_promised)
        news_notice(room, REMARK_WAITING, person);
}

static bool enter(Room *room, Visitor *visitor, const Entry *entry, bool has_yes, Error *refusal)
{
    People *people = &room->ledger.people;
    Person *person = visitor->person != NULL ? visitor->person : people_add(people, refusal);
    if (person == NULL)
        return false;
    if (visitor->person == NULL)
        attach(room, visitor, person);
    visitor->question = 0;
    if (strcmp(entry->name, person->name) != 0)
        people_rename(people, person, entry->name);
    /* Were it someone else's too, that person's hand would be open to this one. */
    if (entry->seat != NO_SEAT && visitor->key[0] != '\0')
        memcpy(person->key, visitor->key, sizeof person->key);
    if (entry->namesake != NULL)
        step_in_for(room, entry->namesake, has_yes);
    if (entry->seat == NO_SEAT && visitor->wants_a_seat && person_place(person) == NO_SEAT &&
        person->name[0] != '\0')
        people_put_in_line(people, person);
    else
        person->in_line = 0;
    person->wanted = 0;
    visitor->wants_a_seat = false;
    person->seat = person->lost_seat = NO_SEAT;
    person->next_seat = entry->seat;
    person->is_spectator = entry->seat == NO_SEAT;
    announce(room, visitor);
    return true;
}

static bool put_to_owner(Room *room, Visitor *visitor, const RoomRequest *request,
                         const Entry *entry, Error *refusal)
{
    visitor->wish = *request;
    memcpy(visitor->wish.name, entry->name, sizeof visitor->wish.name);
    visitor->asked_seat = entry->seat;
    visitor->question = ++room->questions;
    news_tell(room, entry->namesake != NULL ? REMARK_CLAIM : REMARK_ASKS, entry->seat, entry->name);
    return error_set(refusal, "%s",
                     entry->namesake != NULL
                         ? _("That name has a seat. The owner is being asked to give it to you.")
                         : _("The owner is being asked to let you in."));
}

/* One of the room's people joins the line at once, and a newcomer when they ask to watch. */
static void note_full_room(Room *room, Visitor *visitor)
{
    Person *person = visitor->person;
    visitor->wants_a_seat = person_place(person) == NO_SEAT;
    if (!visitor->wants_a_seat || person == NULL || person->name[0] == '\0')
        return;
    people_put_in_line(&room->ledger.people, person);
    news_save(room);
}

static bool asks_to_swap(const Room *room, const Person *person, const RoomRequest *request)
{
    if (room->session != NULL || request->kind != ROOM_SIT || person == NULL ||
        person->name[0] == '\0' || request->seat == NOT_GIVEN)
        return false;
    const Person *holder = person_in(room, (Seat)request->seat);
    return holder != NULL && holder != person &&
           (request->name[0] == '\0' || names_match(request->name, person->name));
}

static bool enter_or_ask(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    Entry entry;
    if (asks_to_swap(room, visitor->person, request))
        return lobby_ask_to_swap(room, visitor->person, (Seat)request->seat, refusal);
    if (plan_entry(room, visitor, request, &entry, refusal))
        return needs_a_yes(room, visitor, &entry)
                   ? put_to_owner(room, visitor, request, &entry, refusal)
                   : enter(room, visitor, &entry, false, refusal);
    if (request->kind == ROOM_SIT &&
        people_open_seat(&room->ledger.people, room_seats(room), NO_SEAT) == NO_SEAT)
        note_full_room(room, visitor);
    return false;
}

/* Proof outranks a name. Whoever took it meanwhile plays out any hand that they were dealt. */
static void take_back_name_and_seat(Room *room, Person *person)
{
    People *people = &room->ledger.people;
    const Seat lost = person->lost_seat;
    const Person *holder = people_in_seat(people, lost);
    const Person *next = people_waiting_for(people, lost);
    const bool is_free = (holder == NULL || person_is_namesake(person, holder)) &&
                         (next == NULL || person_is_namesake(person, next));
    FOR_EACH_PERSON (other, people) {
        if (other->number < person->number || !person_is_namesake(person, other))
            continue;
        if (other->next_seat == person->seat || other->next_seat == lost)
            other->next_seat = NO_SEAT;
        people_tell_apart(people, other);
        news_save(room);
        if (other->seat != NO_SEAT && matches_is_under_way(room))
            session_seat_person(room->session, other->seat, other->name);
        news_proof(visitor_of(room, other));
    }
    if (lost != NO_SEAT && is_free && people_waiting_for(people, lost) == NULL)
        person->next_seat = lost;
    person->lost_seat = NO_SEAT;
}

static bool come_back(Room *room, Visitor *visitor, Person *person, RoomRequest request,
                      Error *refusal)
{
    if (person->is_removed)
        return error_set(refusal, _("The owner has removed you from this table."));
    if (visitor->person != person) {
        if (person->is_here && visitor_of(room, person)->is_host)
            return error_set(refusal, _("That seat is taken."));
        attach(room, visitor, person);
        take_back_name_and_seat(room, person);
        if (person->was_owner)
            hand_room_to(&room->ledger.people, person);
        if (person_place(person) != NO_SEAT)
            news_notice(room, REMARK_BACK, person);
        news_log(room, "back", visitor, NULL);
    }
    announce(room, visitor);
    /* One whose seat in the lobby was not kept would like another, but is back either way. */
    request.name[0] = '\0';
    if (request.kind == ROOM_SIT && person_place(person) == NO_SEAT && visitor->question == 0 &&
        (!person->is_spectator || request.seat != NOT_GIVEN))
        enter_or_ask(room, visitor, &request, &(Error){0});
    return true;
}

void admission_greet(Room *room, Visitor *visitor)
{
    if (visitor->token[0] == '\0')
        return;
    Person *person = people_with_token(&room->ledger.people, visitor->token);
    Error refusal;
    visitor->token[0] = '\0';
    if (person != NULL && !come_back(room, visitor, person, request_of(ROOM_SIT), &refusal))
        visitor_dismiss(visitor, refusal.message);
}

/* A token that is given as a name must not become one. */
const char *admission_offered_token(const RoomRequest *request)
{
    if (request->kind != ROOM_SIT && request->kind != ROOM_WATCH)
        return "";
    return token_is_likely(request->name) ? request->name : request->token;
}

static bool fits(const Person *person, const RoomRequest *request)
{
    return request->name[0] == '\0' || names_match(request->name, person->name);
}

/* With another name it is another person, who shares the key; so is a second screen to watch on. */
static Person *known_by_key(const Room *room, const Visitor *visitor, const RoomRequest *request)
{
    Person *person = people_with_key(&room->ledger.people, visitor->key);
    if (person == NULL || person->is_removed)
        return visitor->person == NULL ? person : NULL;
    const bool is_busy = person->is_here || person_place(person) != NO_SEAT;
    const bool is_named = request->name[0] != '\0';
    if (person->name[0] == '\0' && !person->is_here)
        return person;
    return fits(person, request) && (request->kind == ROOM_SIT || !is_busy ||
                                     (is_named && person_place(person) == NO_SEAT))
               ? person
               : NULL;
}

/* Whether one of the table's people asks only for what they have. */
static bool changes_nothing(const Person *own, const RoomRequest *request)
{
    const Seat place = person_place(own);
    if (request->kind != ROOM_SIT || (own->name[0] == '\0' && request->token[0] == '\0'))
        return false;
    return place != NO_SEAT ? (request->name[0] == '\0' || strcmp(request->name, own->name) == 0) &&
                                  (request->seat == NOT_GIVEN || request->seat == place)
                            : request->name[0] == '\0' && request->seat == NOT_GIVEN;
}

bool admission_enter(Room *room, Visitor *visitor, const RoomRequest *asked, Error *refusal)
{
    RoomRequest request = *asked;
    const char *token = admission_offered_token(asked);
    Person *known = people_with_token(&room->ledger.people, token);
    if (known == NULL && token[0] != '\0')
        gate_note_wrong_guess(room->house->gate, visitor->address, time_now());
    if (known == NULL && token[0] != '\0' && request.name[0] == '\0')
        return error_set(refusal, _("No seat has this token."));
    if (known != NULL && token == asked->name)
        request.name[0] = '\0';
    if (request.name[0] != '\0' &&
        !name_tidy(request.name, sizeof request.name, request.name, refusal))
        return false;
    const bool is_settled = person_place(visitor->person) != NO_SEAT || visitor->is_host;
    if (known == NULL && !is_settled)
        known = known_by_key(room, visitor, &request);
    if (known != NULL && known != visitor->person) {
        if (is_settled)
            return error_set(refusal, _("You are at a table already."));
        if (!come_back(room, visitor, known, request, refusal))
            return false;
        if (known->name[0] != '\0' || request.name[0] == '\0')
            return true;
    }
    return visitor->person != NULL && changes_nothing(visitor->person, &request)
               ? come_back(room, visitor, visitor->person, request, refusal)
               : enter_or_ask(room, visitor, &request, refusal);
}

/* Returns whether the wish is granted, or has lapsed. */
static bool settle(Room *room, Visitor *asker, bool has_yes)
{
    Entry entry;
    Error refusal;
    const bool is_possible = plan_entry(room, asker, &asker->wish, &entry, &refusal);
    asker->asked_seat = entry.seat;
    if (is_possible && !has_yes && needs_a_yes(room, asker, &entry))
        return false;
    asker->question = 0;
    if (!is_possible || !enter(room, asker, &entry, has_yes, &refusal))
        wire_send_error(&asker->wire, refusal.message, NOT_GIVEN);
    return true;
}

bool admission_reconsider(Room *room)
{
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->question != 0 && !visitor_is_gone(visitor) && settle(room, visitor, false))
            return true;
    return false;
}

/* The answer may say whom it is for, since that one may have gone and another taken their place. */
bool admission_answer(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)visitor;
    Visitor *asker = room_next_asker(room);
    if (asker == NULL || (request->seat != NOT_GIVEN && request->seat != asker->asked_seat) ||
        (request->name[0] != '\0' && !names_match(request->name, asker->wish.name)))
        return error_set(refusal, _("Nobody is asking for that seat."));
    if (request->kind == ROOM_ADMIT)
        return settle(room, asker, true);
    asker->question = 0;
    news_tell(room, REMARK_CLAIM_REFUSED, asker->asked_seat, asker->wish.name);
    return true;
}
