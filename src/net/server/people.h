/* The people of one table, here or away, as a plain value. A person is known by their token, or by
 * a key that nobody else at the table has. A name proves nothing. */
#ifndef GONGZHU_NET_SERVER_PEOPLE_H
#define GONGZHU_NET_SERVER_PEOPLE_H

#include "net/address.h"
#include "net/room_state.h"

typedef struct {
    int number; /* in the order in which they took their names; 0 in a slot that is free */
    char name[PERSON_NAME_SIZE]; /* a spectator's may be empty */
    char token[TOKEN_SIZE];
    char key[FINGERPRINT_SIZE]; /* may be empty */

    /* Whoever has a seat is shown its hand, so nobody is given one while a game is under way. */
    Seat seat;
    int first_game;    /* of this match, from which on that seat's hands were dealt to them */
    Seat next_seat;    /* theirs from the next deal */
    Seat lost_seat;    /* went to someone who gave their name, and comes back with their proof */
    int in_line;       /* for a seat, the lowest first; 0 if they are not */
    PersonTally tally; /* without the name */

    bool is_owner;
    bool was_owner;    /* until they dropped; they own the table again on coming back */
    bool is_spectator; /* by choice */
    bool has_left;     /* on purpose, so they are not waited for */
    bool is_removed;   /* remembered only so that their proof is refused */

    /* Not saved: */
    bool is_here;
    SeatSet wanted;  /* the seat whose player they have asked to swap, or none */
    int proposal;    /* the number of that wish */
    Time away_since; /* 0 if they have not been here since the server started */
} Person;

typedef struct {
    Person slots[MAX_PEOPLE];
} People;

#define FOR_EACH_PERSON(person, people)                                                            \
    for (Person * (person) = people_after(people, NULL); (person) != NULL;                         \
         (person) = people_after(people, person))

/* As strchr() does, the look-ups give a plain pointer into a constant, or NULL. */
Person *people_after(const People *people, const Person *person);
Person *people_in_seat(const People *people, Seat seat);
Person *people_waiting_for(const People *people, Seat seat);
Person *people_asking_for(const People *people, Seat seat);
Person *people_owner(const People *people);
Person *people_with_token(const People *people, const char *token);

/* NULL too if several have it: a shared key proves nobody. */
Person *people_with_key(const People *people, const char *key);
int people_count_key(const People *people, const char *key);

/* Someone may take the name of one who is away. This prefers whoever is here, then whoever waits
 * for a seat, then whoever has one. The removed have no name. */
Person *people_with_name(const People *people, const char *name, const Person *except);

/* `wanted` if nobody has it or waits for it, or for NO_SEAT the first such seat; else NO_SEAT. */
Seat people_open_seat(const People *people, int seats, Seat wanted);

/* Who is here and in line for a seat: the first after `person`, or after NULL the very first. */
Person *people_next_in_line(const People *people, const Person *person);

/* At its end, unless they are in it already. */
void people_put_in_line(People *people, Person *person);

/* The tallies of those who have played, the best first. People of one name count as one, since a
 * name may be all that someone came back with. Returns how many. */
int people_tally(const People *people, PersonTally evening[MAX_TALLIES]);

/* Someone new, with a token and nothing else. If the list is full, it forgets the earliest of those
 * who are away and have least to come back to. */
Person *people_add(People *people, Error *error);

void people_rename(People *people, Person *person, const char *name);

/* Makes "Ann" into "Ann 2", or the next such name that nobody has. */
void people_tell_apart(People *people, Person *person);

/* The seat that they have or wait for. NULL has none. */
static inline Seat person_place(const Person *person)
{
    return person == NULL ? NO_SEAT : person->seat != NO_SEAT ? person->seat : person->next_seat;
}

/* Whether two people, either of whom may be NULL, go by one name. */
bool person_is_namesake(const Person *person, const Person *other);

#endif
