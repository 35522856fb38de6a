/* Why a choice is good or bad, in a few words. Each choice is played out to the end in the same
 * scenarios, and its reason is the figure that most sets it apart from the best. */
#ifndef GONGZHU_COACH_REASONS_H
#define GONGZHU_COACH_REASONS_H

#include "coach/advice.h"

/* "Side" is the viewer's team, or without teams the viewer. */
typedef enum {
    TOPIC_PIG,
    TOPIC_PARTNER_PIG,
    TOPIC_SIDE_PIG,
    TOPIC_SIDE_SHEEP,
    TOPIC_SIDE_HEARTS,
    TOPIC_SIDE_ALL_HEARTS,
    TOPIC_THEIR_ALL_HEARTS,
    TOPIC_TRANSFORMER,
    TOPIC_TRICK,
    TOPIC_SETTLED,
    TOPIC_COUNT
} Topic;

typedef struct {
    Topic topic;
    bool is_fault; /* it tells against the choice, and is not just there to compare */
    double amount; /* a chance from 0 to 1; for hearts, the points that they cost */
} Reason;

/* Gives a reason for each choice of `advice`, which must be about the same view. */
TurnStatus reasons_find(Reason reasons[MAX_CHOICES], const Advice *advice, const Coach *coach,
                        const View *view, Pace pace, Error *error);

#endif
