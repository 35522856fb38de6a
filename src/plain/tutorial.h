/* The tutorial, line by line. */
#ifndef GONGZHU_PLAIN_TUTORIAL_H
#define GONGZHU_PLAIN_TUTORIAL_H

#include "session/start.h"

enum { ASK_FOR_CHAPTER = -1 };

/* Starts with `chapter`, from 0, and after each offers the next, until the person leaves. */
bool plain_learn(Home home, int chapter, Error *error);

#endif
