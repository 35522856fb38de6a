/* The text of a record, part by part: 0 is the header, and N is the Nth game or, for one still to
 * come from a hands file, its deal. Errors are left on the stream. */
#ifndef GONGZHU_RECORD_RECORD_PARTS_H
#define GONGZHU_RECORD_RECORD_PARTS_H

#include "record/record.h"

#include <stdio.h>

size_t record_part_count(const Record *record);
void record_write_part(FILE *out, const Record *record, size_t part);

/* A game that is in no Record. */
void record_write_game(FILE *out, size_t number, const Game *game, AidSet aids, TurnSet stand_ins);

#endif
