/* "Our table's rules": plain questions about what a table does, which end in its rules. The score
 * in an answer is worked out under the rules that the answer leads to, so it is always true.
 *
 * A Quiz is a small value: to go back, keep the earlier one. All text is translated. */
#ifndef GONGZHU_TEXT_GAME_RULE_QUIZ_H
#define GONGZHU_TEXT_GAME_RULE_QUIZ_H

#include "core/rules.h"
#include "text/text.h"

enum { MAX_QUIZ_QUESTIONS = 17 };

typedef struct {
    Rules rules;  /* as far as the answers have told */
    int question; /* for rule_quiz.c alone */
} Quiz;

Quiz quiz_start(void);
bool quiz_is_over(const Quiz *quiz);

/* These need a quiz that is not over. Answers count from 0. */
const char *quiz_question(const Quiz *quiz);
int quiz_answer_count(const Quiz *quiz);
Text phrase_quiz_answer(const Quiz *quiz, int answer);
Quiz quiz_answered(const Quiz *quiz, int answer);

#endif
