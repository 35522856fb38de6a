/* Questions to the person in the line-by-line game, and the commands that answer none of them. */
#ifndef GONGZHU_PLAIN_TALK_H
#define GONGZHU_PLAIN_TALK_H

#include "plain/reports.h"
#include "plain/speech.h"
#include "session/sitting.h"

typedef struct {
    Sitting *sitting;
    const Display *display;
    Seating seating;
    int threads;
    uint64_t warned_of; /* the choice_key() of what the tutor last questioned */
    bool quitting;
} Talk;

/* A Situation borrows its table. */
Situation talk_situation(const Talk *talk, const Table *table, CardSet hand);

/* Asks until the line is no command, and returns true. Returns false if a command has moved the
 * game, as undo does, or has set `quitting`, as the end of input does too. */
bool talk_ask(Talk *talk, const char *prompt, CardSet hand, char line[TYPED_LINE_SIZE]);

/* A Player that asks the person. */
typedef struct {
    Player base;
    Talk *talk;
} PlainPerson;

PlainPerson plain_person(Talk *talk);

#endif
