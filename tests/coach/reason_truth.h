/* What each idea's sentences claim, written out again from the rules of play and not from the code
 * that finds the ideas. */
#ifndef GONGZHU_TESTS_REASON_TRUTH_H
#define GONGZHU_TESTS_REASON_TRUTH_H

#include "coach/reasons.h"

/* Fails the test unless the reason, with its figure and its wording, is true of the position. */
void check_reason(const View *view, const Reason *reason);

#endif
