#include "net/server/people.h"

#include "base/i18n.h"
#include "base/words.h"
#include "io/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Person *people_after(const People *people, const Person *person)
{
    const Person *next = person != NULL ? person + 1 : people->slots;
    while (next < people->slots + MAX_PEOPLE && next->number == 0)
        next++;
    return next < people->slots + MAX_PEOPLE ? (Person *)next : NULL;
}

Person *people_in_seat(const People *people, Seat seat)
{
    FOR_EACH_PERSON (person, people)
        if (person->seat == seat && seat != NO_SEAT)
            return person;
    return NULL;
}

Person *people_waiting_for(const People *people, Seat seat)
{
    FOR_EACH_PERSON (person, people)
        if (person->next_seat == seat && seat != NO_SEAT)
            return person;
    return NULL;
}

Person *people_asking_for(const People *people, Seat seat)
{
    FOR_EACH_PERSON (person, people)
        if (seats_have(person->wanted, seat))
            return person;
    return NULL;
}

Person *people_owner(const People *people)
{
    FOR_EACH_PERSON (person, people)
        if (person->is_owner)
            return person;
    return NULL;
}

Person *people_with_token(const People *people, const char *token)
{
    FOR_EACH_PERSON (person, people)
        if (code_equal(token, person->token))
            return person;
    return NULL;
}

int people_count_key(const People *people, const char *key)
{
    int count = 0;
    FOR_EACH_PERSON (person, people)
        count += key[0] != '\0' && strcmp(key, person->key) == 0;
    return count;
}

Person *people_with_key(const People *people, const char *key)
{
    if (people_count_key(people, key) == 1)
        FOR_EACH_PERSON (person, people)
            if (strcmp(key, person->key) == 0)
                return person;
    return NULL;
}

static bool goes_by(const Person *person, const char *name)
{
    return !person->is_removed && name[0] != '\0' && names_match(name, person->name);
}

static int hold_on_name(const Person *person)
{
    return person->is_here ? 3 : person->next_seat != NO_SEAT ? 2 : person->seat != NO_SEAT;
}

Person *people_with_name(const People *people, const char *name, const Person *except)
{
    Person *best = NULL;
    FOR_EACH_PERSON (person, people)
        if (person != except && (best == NULL || hold_on_name(person) > hold_on_name(best)) &&
            goes_by(person, name))
            best = person;
    return best;
}

bool person_is_namesake(const Person *person, const Person *other)
{
    return person != NULL && other != NULL && person != other && goes_by(other, person->name);
}

Seat people_open_seat(const People *people, int seats, Seat wanted)
{
    FOR_EACH_SEAT (seat, seats)
        if ((wanted == NO_SEAT || wanted == seat) && people_in_seat(people, seat) == NULL &&
            people_waiting_for(people, seat) == NULL)
            return seat;
    return NO_SEAT;
}

Person *people_next_in_line(const People *people, const Person *person)
{
    Person *next = NULL;
    FOR_EACH_PERSON (other, people)
        if (other->is_here && other->in_line > (person != NULL ? person->in_line : 0) &&
            (next == NULL || other->in_line < next->in_line))
            next = other;
    return next;
}

void people_put_in_line(People *people, Person *person)
{
    int last = 0;
    FOR_EACH_PERSON (other, people)
        last = max_int(last, other->in_line);
    person->in_line = person->in_line != 0 ? person->in_line : last + 1;
}

static int compare_tallies(const void *one, const void *other)
{
    const PersonTally *a = one;
    const PersonTally *b = other;
    return a->won != b->won         ? b->won - a->won
           : a->points != b->points ? (a->points < b->points ? 1 : -1)
                                    : strcmp(a->name, b->name);
}

int people_tally(const People *people, PersonTally evening[MAX_TALLIES])
{
    PersonTally all[MAX_PEOPLE] = {0};
    int count = 0;
    FOR_EACH_PERSON (person, people) {
        if (person->tally.games == 0)
            continue;
        PersonTally *sum = all;
        while (sum < all + count && !names_match(sum->name, person->name))
            sum++;
        count += sum == all + count;
        memcpy(sum->name, person->name, sizeof sum->name);
        sum->matches += person->tally.matches;
        sum->won += person->tally.won;
        sum->pig += person->tally.pig;
        sum->games += person->tally.games;
        sum->points += person->tally.points;
    }
    qsort(all, (size_t)count, sizeof *all, compare_tallies);
    memcpy(evening, all, MAX_TALLIES * sizeof *all);
    return min_int(count, MAX_TALLIES);
}

typedef enum { FREE_SLOT, PASSER_BY, REMOVED, OWED_SOMETHING, HAS_PLAYED, NEEDED } Worth;

static Worth worth_of(const Person *person)
{
    if (person->number == 0)
        return FREE_SLOT;
    if (person->is_here || person->is_owner || person_place(person) != NO_SEAT)
        return NEEDED;
    if (person->tally.games > 0)
        return HAS_PLAYED;
    if (person->was_owner || person->lost_seat != NO_SEAT || person->in_line != 0)
        return OWED_SOMETHING;
    return person->is_removed ? REMOVED : PASSER_BY;
}

static int next_number(const People *people)
{
    int last = 0;
    FOR_EACH_PERSON (person, people)
        last = max_int(last, person->number);
    return last + 1;
}

Person *people_add(People *people, Error *error)
{
    Person *spare = people->slots;
    for (Person *slot = spare; slot < people->slots + MAX_PEOPLE; slot++)
        if (worth_of(slot) < worth_of(spare) ||
            (worth_of(slot) == worth_of(spare) && slot->number < spare->number))
            spare = slot;
    if (worth_of(spare) == NEEDED) {
        error_set(error, _("This table has too many connections."));
        return NULL;
    }
    Person person = {next_number(people), .seat = NO_SEAT, .next_seat = NO_SEAT,
                     .lost_seat = NO_SEAT};
    if (!token_make(person.token, error))
        return NULL;
    *spare = person;
    return spare;
}

void people_rename(People *people, Person *person, const char *name)
{
    person->number = next_number(people);
    memset(person->name, 0, sizeof person->name);
    snprintf(person->name, sizeof person->name, "%s", name);
}

void people_tell_apart(People *people, Person *person)
{
    char stem[PERSON_NAME_SIZE - sizeof " 255"];
    char name[PERSON_NAME_SIZE];
    uint8_t count = 1;
    text_copy_harmless(stem, sizeof stem, person->name);
    do
        snprintf(name, sizeof name, "%s %d", stem, ++count);
    while (people_with_name(people, name, NULL) != NULL);
    people_rename(people, person, name);
}
