/* What `analyze` prints, on standard output. `number` is the game's, from 1. */
#ifndef GONGZHU_CLI_REVIEW_REPORT_H
#define GONGZHU_CLI_REVIEW_REPORT_H

#include "coach/par.h"
#include "coach/review.h"
#include "record/record.h"

/* One line a decision. */
void review_print_json(const Review *review, size_t number);
void review_print_text(const Review *review, size_t number);

/* One line for each seat that made a decision. */
void grades_print_text(const Grade grades[MAX_SEATS], const Record *record);

/* `game` is the one that was really played. */
void par_print_json(const Par *par, const ParTable *table, const Game *game, size_t number);
void par_print_text(const Par *par, const ParTable *table, const Game *game);

#endif
