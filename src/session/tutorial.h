/* Learn to play: one prepared deal. For its first tricks the others follow a script, and at each of
 * the learner's turns there is one thing to learn and to do. After that the game is a real one. */
#ifndef GONGZHU_SESSION_TUTORIAL_H
#define GONGZHU_SESSION_TUTORIAL_H

#include "ai/player.h"
#include "core/deal.h"

enum { LEARNER = 0, LESSON_FIRST_LEADER = 1 };

/* Translate the texts with _(). */
typedef struct {
    const char *title;
    const char *text;
    const char *task;      /* one line; NULL where any card will do */
    const char *objection; /* to a legal choice that is not wanted; if NULL, the task again */
    CardSet wanted;        /* any one of these, or to expose all */
    Card picture;          /* or NO_CARD */
} ScriptStep;

Rules lesson_rules(void);
Deal lesson_deal(void);

/* What is said before the first step. */
const ScriptStep *lesson_welcome(void);

/* The step for the learner's turn at this table, or NULL once they are on their own. */
const ScriptStep *lesson_step(const Table *table);

/* A step's number from 1, and the last. */
int lesson_step_number(const ScriptStep *step);
int lesson_step_count(void);

/* `chosen` is one legal card, or the cards to expose. */
bool lesson_accepts(const Table *table, CardSet chosen);

/* For any of the other three seats. */
Player *lesson_player_new(Error *error);

#endif
