/* The lines of a record that come before its first game, both ways. */
#ifndef GONGZHU_RECORD_RECORD_HEADER_H
#define GONGZHU_RECORD_RECORD_HEADER_H

#include "record/game_import.h"

#include <stdio.h>

/* What a reader has met so far. Starts zeroed. */
typedef struct {
    unsigned seen;    /* a bit for each key and seat */
    long listed_line; /* the line that says the deals come from a hands file, or 0 */
    char names[MAX_SEATS][PERSON_NAME_SIZE];
} HeaderReader;

void header_write(FILE *out, const Record *record);

/* Reads a line that starts with "rules". A failure leaves them as they were. */
bool header_parse_rules(Rules *rules, const Fields *fields, Error *error);

/* Stops the import if the rules cannot be read, since no game can be without them. */
void header_read_line(HeaderReader *reader, GameImport *import, const Fields *fields,
                      const Line *line);

/* Gives each name to its person or its player. */
void header_finish(const HeaderReader *reader, Record *record);

#endif
