#include "net/server/seats.h"

#include "base/i18n.h"
#include "io/names.h"
#include "net/server/matches.h"
#include "net/server/news.h"

static void seat_person(Room *room, Person *person)
{
    const Seat seat = person->next_seat;
    Person *old = person_in(room, seat);
    if (old != NULL) {
        old->seat = NO_SEAT;
        old->lost_seat = person_is_namesake(person, old) ? seat : NO_SEAT;
    }
    person->seat = seat;
    person->next_seat = person->lost_seat = NO_SEAT;
    person->in_line = person->wanted = 0;
    person->is_spectator = false;
    person->first_game = (int)room->history.match.game_count + 1;
    SeatSet *const marks[] = {&room->covered, &room->rematch, &room->to_lobby, &room->clocked,
                              &room->was_late};
    for (int i = 0; i < COUNT_OF(marks); i++)
        *marks[i] &= (SeatSet)~seat_bit(seat);
    news_save(room);
    if (matches_is_under_way(room))
        session_seat_person(room->session, seat, person->name);
    news_proof(visitor_of(room, old));
    news_proof(visitor_of(room, person));
    news_notice(room, REMARK_SAT, person);
    if (person->is_here)
        news_log(room, "sat", visitor_of(room, person), NULL);
}

/* In mid-match, a name does not take the seat of one who is still being waited for. */
static bool has_to_wait(const Room *room, const Person *person)
{
    return matches_is_under_way(room) && !seats_have(room->covered, person->next_seat) &&
           person_is_namesake(person, person_in(room, person->next_seat));
}

bool seats_keep_promises(Room *room)
{
    bool has_seated = false;
    FOR_EACH_PERSON (person, &room->ledger.people)
        if (person->next_seat != NO_SEAT && !has_to_wait(room, person) &&
            matches_is_between_games(room)) {
            seat_person(room, person);
            has_seated = true;
        }
    return has_seated;
}

void seats_cover(Room *room, Seat seat)
{
    const Person *person = person_in(room, seat);
    if (person != NULL && (room->covered & seat_bit(seat)) == 0)
        news_notice(room, REMARK_COVERED, person);
    room->covered |= seat_bit(seat);
}

bool seats_leave(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)request, (void)refusal;
    visitor->is_dismissed = true;
    if (visitor->person != NULL) {
        visitor->person->has_left = true;
        visitor->person->next_seat = NO_SEAT;
        visitor->person->in_line = 0;
        news_save(room);
    }
    return true;
}

void seats_note_presence(Room *room, Visitor *visitor)
{
    const SeatSet own = visitor_seat_bit(visitor);
    visitor->last_heard = time_now();
    if ((room->covered & own) == 0)
        return;
    room->covered &= (SeatSet)~own;
    room->was_late &= (SeatSet)~own;
    room->clocks.turn_began = visitor->last_heard;
    news_notice(room, REMARK_BACK, visitor->person);
}

void seats_note_absence(Room *room, Visitor *visitor)
{
    Person *person = visitor->person;
    if (person == NULL)
        return;
    person->is_here = false;
    person->wanted = 0;
    person->away_since = time_now();
    if (person_place(person) != NO_SEAT) {
        news_notice(room, person->has_left ? REMARK_LEFT : REMARK_DROPPED, person);
        news_log(room, person->has_left ? "left" : "dropped", visitor, NULL);
    }
    visitor->person = NULL;
}

Time seats_end_of_grace(const Room *room, const Person *person, Time since)
{
    if (person->is_here || person->has_left)
        return person->is_here ? NEVER : 0;
    const Time away = person->away_since != 0 ? person->away_since : room->clocks.opened;
    return (away > since ? away : since) + (Time)room->house->options.grace_seconds * 1000;
}

static Person *person_meant(const People *people, const RoomRequest *request)
{
    if (request->seat == NOT_GIVEN)
        return people_with_name(people, request->name, NULL);
    Person *const there[] = {people_in_seat(people, (Seat)request->seat),
                             people_waiting_for(people, (Seat)request->seat)};
    for (int i = 0; i < COUNT_OF(there); i++)
        if (there[i] != NULL &&
            (request->name[0] == '\0' || names_match(request->name, there[i]->name)))
            return there[i];
    return NULL;
}

bool seats_remove(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    Person *person = person_meant(&room->ledger.people, request);
    if (person == NULL || person == visitor->person)
        return error_set(refusal, _("Name a seat that another person has."));
    if (!person->is_here && seats_end_of_grace(room, person, 0) > time_now())
        return error_set(refusal,
                         _("They have only just dropped, and are still being waited for."));
    const Seat seat = person_place(person);
    Visitor *removed = visitor_of(room, person);
    person->is_removed = room->ledger.is_guarded = true;
    person->is_here = person->was_owner = false;
    person->in_line = person->wanted = 0;
    person->seat = person->next_seat = person->lost_seat = NO_SEAT;
    news_save(room);
    if (removed != NULL) {
        removed->person = NULL;
        visitor_dismiss(removed, _("The owner has removed you from this table."));
    }
    news_tell(room, REMARK_REMOVED, seat, person->name);
    return true;
}

/* The lowest is first in line: whoever has come back under the owner's name, then by seat. */
static int place_in_line(const Person *person, const Person *owner)
{
    return person_is_namesake(person, owner) ? -1
           : person->seat != NO_SEAT         ? person->seat
                                             : MAX_SEATS + person->next_seat;
}

void seats_find_heir(Room *room)
{
    People *people = &room->ledger.people;
    Person *owner = people_owner(people);
    Person *heir = NULL;
    bool is_owed = false;
    FOR_EACH_PERSON (person, people) {
        is_owed |= person->was_owner;
        if (person->is_here && person_place(person) != NO_SEAT &&
            (heir == NULL || place_in_line(person, owner) < place_in_line(heir, owner)))
            heir = person;
    }
    if (heir == NULL || room->ledger.is_hosted)
        return;
    if (owner != NULL) {
        owner->is_owner = false;
        owner->was_owner = !is_owed && !owner->has_left;
    }
    heir->is_owner = true;
    news_save(room);
    news_notice(room, REMARK_OWNER, heir);
}
