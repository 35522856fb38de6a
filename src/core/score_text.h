/* A score in words, as a sum that a beginner can follow. */
#ifndef GONGZHU_CORE_SCORE_TEXT_H
#define GONGZHU_CORE_SCORE_TEXT_H

#include "core/score.h"

enum { MAX_SCORE_TERMS = 4, SCORE_VALUE_SIZE = 16, SCORE_FORMULA_SIZE = 64 };

typedef struct {
    Pile cards;
    const char *label;            /* "the pig", in the user's language */
    char value[SCORE_VALUE_SIZE]; /* "-100", "+50" or "x2" */
    bool exposed;                 /* the value is raised by an exposed card */
    const char *stake; /* if so, how: "exposed", "sold face up", in the user's language */
} ScoreTerm;

/* The hearts, the pig, the sheep and the transformer, as far as they were taken. Returns how many
 * terms there are. */
int score_terms(ScoreTerm terms[MAX_SCORE_TERMS], const Rules *rules, Pile taken, Exposure stakes);

/* "(-90 - 100) x 2 = -380", or only "-100" if there is nothing to work out. Returns `out`. */
const char *score_formula(char out[SCORE_FORMULA_SIZE], const ScoreSum *sum);

#endif
