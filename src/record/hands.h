/* Hands files: one deal a line, read and written in constant memory. */
#ifndef GONGZHU_RECORD_HANDS_H
#define GONGZHU_RECORD_HANDS_H

#include "core/deal.h"
#include "io/problems.h"
#include "record/fields.h"

#include <stdio.h>

typedef struct HandsReader HandsReader;

typedef enum { HANDS_DEAL, HANDS_END, HANDS_WRONG } HandsStatus;

/* "-" is standard input. `warnings`, unless NULL, hears of a title that reads like "rules: ...". */
HandsReader *hands_open(const char *path, Problems *warnings, Error *error);

/* Accepts NULL. */
void hands_close(HandsReader *reader);

/* After HANDS_WRONG, whose error starts "FILE:LINE: ", reading can go on with the next line.
 * A file without any deal is wrong. */
HandsStatus hands_next(HandsReader *reader, Deal *deal, Error *error);

/* Checks and counts all the deals, and keeps them in a temporary file for hands_next(), so it works
 * on a pipe too. Call it before hands_next(). Fails at the first wrong line. */
bool hands_count(HandsReader *reader, size_t *count, Error *error);

/* Reads the fields from `from` on as 52 cards, 13 to each seat in turn. */
bool hands_parse_deal(const Fields *fields, int from, Deal *deal, Error *error);

/* Writes the line of the deal with this number, counted from 0. */
void hands_write(FILE *out, uint64_t number, const Deal *deal);

#endif
