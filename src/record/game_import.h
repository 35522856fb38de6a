/* Takes unchecked games into a record. A game gets in only through the same legality check as a
 * live play; one that is wrong is reported with its line and left out. */
#ifndef GONGZHU_RECORD_GAME_IMPORT_H
#define GONGZHU_RECORD_GAME_IMPORT_H

#include "record/record.h"
#include "record/unchecked_game.h"

typedef struct {
    Record *record;
    Problems *problems;
    const char *file;
    const Fields *fields; /* of the line that is being read */
    long line;
    size_t games_seen; /* wrong and missing ones too */
    size_t numbers_capacity;
    bool stopped; /* the rest of the file is not to be read */
} GameImport;

/* An error makes the record damaged. If the line that is being read is not UTF-8, that is given as
 * the cause. */
void import_fail(GameImport *import, long line, const Error *cause);
void import_warn(GameImport *import, long line, const Error *cause);

/* Adds the game to the record, or reports why not. Either way it takes up a number. */
void import_game(GameImport *import, const UncheckedGame *game);

/* Reads a result line into the game. One that cannot be read is reported, but spoils no game. */
void import_read_result(GameImport *import, UncheckedGame *game, const Fields *fields,
                        const Line *line);

#endif
