/* The coach in the line-by-line game. `hand` is that of the person who is being asked, or empty. */
#ifndef GONGZHU_PLAIN_COACHING_H
#define GONGZHU_PLAIN_COACHING_H

#include "plain/talk.h"

void plain_hint(Talk *talk, CardSet hand);
void plain_whereabouts(Talk *talk, CardSet hand);

/* The marked decisions and par of each person, once the game is over. */
void plain_review(Talk *talk, CardSet hand);

/* Whether the tutor, if it is on, lets `chosen` pass: a legal card, or the cards to expose. If not,
 * it has said so, and lets the same choice pass next time. */
bool plain_tutor_approves(Talk *talk, CardSet hand, CardSet chosen);

#endif
