#include "net/server/lobby.h"

#include "base/i18n.h"
#include "io/entropy.h"
#include "net/server/matches.h"
#include "net/server/news.h"

#include <string.h>

bool lobby_check(const Room *room, Error *refusal)
{
    return room->session == NULL || error_set(refusal, _("The match has begun."));
}

static bool go_back(Room *room, const Person *mover, Error *refusal)
{
    if (!matches_end(room, refusal))
        return false;
    news_notice(room, REMARK_LOBBY, mover);
    return true;
}

/* One who has only just dropped still has a say in a match that is under way. */
static SeatSet voters(const Room *room)
{
    SeatSet seats = seats_present(room);
    FOR_EACH_PERSON (person, &room->ledger.people)
        if (person->seat != NO_SEAT && !person->has_left && matches_is_under_way(room))
            seats |= seat_bit(person->seat) & (SeatSet)~room->covered;
    return seats;
}

bool lobby_count_votes(Room *room)
{
    room->to_lobby &= voters(room);
    return room->to_lobby != 0 && room->to_lobby == voters(room) &&
           go_back(room, person_in(room, seats_first(room->to_lobby)), &(Error){0});
}

bool lobby_ask_for(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)request;
    if (room->session == NULL)
        return true;
    const SeatSet votes = room->to_lobby | visitor_seat_bit(visitor);
    if ((voters(room) & ~votes) == 0 || (visitor_owns(visitor) && !matches_is_under_way(room)))
        return go_back(room, visitor->person, refusal);
    if (room->to_lobby == 0)
        room->lobby_proposal = room_number_proposal(room);
    room->to_lobby = votes;
    news_notice(room, REMARK_LOBBY_ASKED, visitor->person);
    return true;
}

bool lobby_stay(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)request, (void)refusal;
    Person *asker = people_asking_for(&room->ledger.people, visitor_seat(visitor));
    if (asker != NULL || room->to_lobby != 0)
        news_notice(room, REMARK_STAY, visitor->person);
    (asker != NULL ? asker : visitor->person)->wanted = room->to_lobby = 0;
    return true;
}

/* With NO_SEAT, into the line. Nobody in a lobby holds a hand. */
static void move(Room *room, Person *person, Seat seat)
{
    FOR_EACH_PERSON (other, &room->ledger.people)
        if (other == person || seats_have(other->wanted, seat))
            other->wanted = 0;
    person->seat = seat;
    person->in_line = 0;
    person->is_spectator = seat == NO_SEAT;
    if (seat == NO_SEAT)
        people_put_in_line(&room->ledger.people, person);
}

static void tell_of_move(Room *room, const Person *person)
{
    news_proof(visitor_of(room, person));
    news_notice(room, person->seat != NO_SEAT ? REMARK_MOVED : REMARK_IN_LINE, person);
}

/* `one` is in `here` or has no seat, and `other` is in `there`. Either may be NULL. */
static bool swap(Room *room, Person *one, Seat here, Person *other, Seat there)
{
    Person *const moved[] = {one, other};
    for (int i = 0; i < COUNT_OF(moved); i++)
        if (moved[i] != NULL)
            move(room, moved[i], i == 0 ? there : here);
    news_save(room);
    for (int i = 0; i < COUNT_OF(moved); i++)
        if (moved[i] != NULL)
            tell_of_move(room, moved[i]);
    return true;
}

bool lobby_ask_to_swap(Room *room, Person *person, Seat seat, Error *refusal)
{
    Person *holder = person_in(room, seat);
    if (seats_have(holder->wanted, person->seat))
        return swap(room, person, person->seat, holder, seat);
    if (person->wanted != seat_bit(seat))
        person->proposal = room_number_proposal(room);
    person->wanted = seat_bit(seat);
    news_tell(room, REMARK_SWAP_ASKED, seat, person->name);
    return error_set(refusal, _("That seat is taken. Its player is being asked to swap."));
}

bool lobby_swap(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    Ledger *ledger = &room->ledger;
    Person *asker = people_asking_for(&ledger->people, visitor_seat(visitor));
    if (!lobby_check(room, refusal))
        return false;
    if (request->seats == 0 && asker != NULL)
        return swap(room, asker, asker->seat, visitor->person, visitor_seat(visitor));
    if (!visitor_owns(visitor))
        return error_set(refusal, "%s",
                         request->seats == 0 ? _("Nobody is asking for that seat.")
                                             : _("Only the table's owner can do that."));
    const SeatSet rest = request->seats & (SeatSet)(request->seats - 1);
    if (rest == 0 || seats_several(rest) || request->seats > seats_all(room_seats(room)))
        return error_set(refusal, _("Name two seats, from 0 to %d."), room_seats(room) - 1);
    const Seat here = seats_first(request->seats);
    const Seat there = seats_first(rest);
    const PlayerSpec computer = ledger->computers[here];
    ledger->computers[here] = ledger->computers[there];
    ledger->computers[there] = computer;
    return swap(room, person_in(room, here), here, person_in(room, there), there);
}

/* A 64-bit draw has no bias that matters. */
static void shuffle(Person *people[], int count, const uint64_t draws[])
{
    for (int left = count; left > 1; left--) {
        Person **picked = &people[draws[left - 1] % (uint64_t)left];
        Person *last = people[left - 1];
        people[left - 1] = *picked;
        *picked = last;
    }
}

/* Those in line are dealt in first, and the lot says who makes way for them. */
bool lobby_draw(Room *room, Visitor *visitor, const RoomRequest *request, Error *refusal)
{
    (void)request;
    const int seats = room_seats(room);
    Person *drawn[2 * MAX_SEATS] = {0};
    uint64_t draws[2 * MAX_SEATS];
    if (!lobby_check(room, refusal) || !entropy_draw(draws, COUNT_OF(draws), refusal))
        return false;
    int waiting = 0;
    for (Person *next = NULL;
         waiting < seats && (next = people_next_in_line(&room->ledger.people, next)) != NULL;)
        drawn[waiting++] = next;
    int count = waiting;
    FOR_EACH_SEAT (seat, seats)
        if (person_in(room, seat) != NULL)
            drawn[count++] = person_in(room, seat);
    shuffle(drawn + waiting, count - waiting, draws);
    shuffle(drawn, seats, draws + MAX_SEATS);
    for (int i = 0; i < COUNT_OF(drawn); i++)
        if (drawn[i] != NULL)
            move(room, drawn[i], i < seats ? (Seat)i : NO_SEAT);
    news_save(room);
    news_notice(room, REMARK_DRAWN, visitor->person);
    for (int i = 0; i < COUNT_OF(drawn); i++)
        if (drawn[i] != NULL && i < seats)
            news_proof(visitor_of(room, drawn[i]));
        else if (drawn[i] != NULL)
            tell_of_move(room, drawn[i]);
    return true;
}

static Remark remark_on_rules(const Rules *before, const Rules *after, const Person *owner)
{
    Remark remark = {REMARK_RULES, .seat = owner->seat};
    memcpy(remark.name, owner->name, sizeof remark.name);
    for (RuleKey key = 0; key < RULE_COUNT; key++) {
        char value[RULE_VALUE_SIZE];
        const size_t length = strlen(remark.text);
        if (rules_get(before, key) != rules_get(after, key))
            snprintf(remark.text + length, sizeof remark.text - length, "%s%s=%s",
                     length > 0 ? "," : "", rule_option(key)->name,
                     rules_format_value(value, after, key));
    }
    return remark;
}

void lobby_change_rules(Room *room, const Rules *rules, const Person *owner)
{
    People *people = &room->ledger.people;
    const Remark remark = remark_on_rules(&room->ledger.rules, rules, owner);
    Person *moved[MAX_SEATS];
    int count = 0;
    room->ledger.rules = *rules;
    FOR_EACH_PERSON (person, people) {
        person->lost_seat = person->lost_seat < rules->seats ? person->lost_seat : NO_SEAT;
        person->wanted &= seats_all(rules->seats);
    }
    for (int seat = rules->seats; seat < MAX_SEATS; seat++)
        if ((moved[count] = person_in(room, (Seat)seat)) != NULL)
            move(room, moved[count++], people_open_seat(people, rules->seats, NO_SEAT));
    news_save(room);
    if (remark.text[0] != '\0')
        news_remark(room, &remark);
    for (int i = 0; i < count; i++)
        tell_of_move(room, moved[i]);
}

bool lobby_fill_seats(Room *room)
{
    const People *people = &room->ledger.people;
    FOR_EACH_SEAT (seat, room_seats(room)) {
        Person *next = people_next_in_line(people, NULL);
        next = next != NULL ? next : people_asking_for(people, seat);
        if (next != NULL && people_open_seat(people, room_seats(room), seat) == seat) {
            next->seat = NO_SEAT;
            next->next_seat = seat;
            return true;
        }
    }
    return false;
}
