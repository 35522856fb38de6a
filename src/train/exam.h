/* One point of the learning curve: the bare policy against MrGreed, in duplicate. */
#ifndef GONGZHU_TRAIN_EXAM_H
#define GONGZHU_TRAIN_EXAM_H

#include "ai/kit.h"
#include "ai/zero/brain.h"

typedef struct {
    double gap;
    double standard_error;
} Grade;

/* Plays the same `deals` (2 or more) every time, so that points differ by little but the network.
 */
bool exam_sit(Grade *grade, const Brain *brain, int deals, PlayerKit *kit, Error *error);

#endif
