/* Learn to play: a chapter as a script. The others follow a plan, and at each of the learner's
 * turns there is one thing to learn and to do. */
#ifndef GONGZHU_SESSION_TUTORIAL_H
#define GONGZHU_SESSION_TUTORIAL_H

#include "session/chapters.h"
#include "session/script.h"

typedef struct {
    Script script;
    const Chapter *chapter;
} Tutorial;

/* `chapter` is an index into CHAPTERS. */
Tutorial tutorial_of(int chapter);

#endif
