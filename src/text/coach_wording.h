/* The coach's findings in words, translated, for the screens and the commands alike. Each function
 * that takes `out` returns it. */
#ifndef GONGZHU_TEXT_COACH_WORDING_H
#define GONGZHU_TEXT_COACH_WORDING_H

#include "coach/stats.h"

enum { WORDING_SIZE = 256 };

/* The rows of the table of results. */
typedef enum {
    ROW_MATCHES_WON,
    ROW_GAMES,
    ROW_GAMES_WON,
    ROW_MARGIN,
    ROW_PIGS,
    ROW_SHEEP,
    ROW_TRANSFORMERS,
    ROW_ALL_HEARTS,
    ROW_LOSS,
    ROW_MISTAKES,
    ROW_BLUNDERS,
    RESULTS_ROW_COUNT
} ResultsRow;

/* To the nearest 5 or 10, which is as far as the coach is sure. */
int rough_points(double points);

/* "+40 ± 12", in whole points: without the error if there is none or `plus_minus` is NULL,
 * and "-" without a value. */
const char *average_text(char out[WORDING_SIZE], const Average *average, const char *plus_minus);

/* "4.2", or "-" without a decision. */
const char *mean_loss_text(char out[WORDING_SIZE], const Grade *grade);

/* "1 inaccuracy, 2 blunders" or "no mistakes" */
const char *marks_text(char out[WORDING_SIZE], const Grade *grade);

/* "3 of 7", or "-" of none. */
const char *share_text(char out[WORDING_SIZE], int part, int whole);

const char *results_row_title(ResultsRow row);
const char *results_row_text(char out[WORDING_SIZE], const Results *results, ResultsRow row,
                             const char *plus_minus);

const char *opponents_text(char out[WORDING_SIZE], const Opponents *opponents);

/* Whole sentences. */
const char *loss_text(char out[WORDING_SIZE], const Judgement *judgement);
const char *stand_in_text(void);
const char *damage_text(char out[WORDING_SIZE], int records);
const char *form_text(char out[WORDING_SIZE], const Form *form, bool with_interval);
const char *trend_caption(char out[WORDING_SIZE], const Trend *trend);

#endif
