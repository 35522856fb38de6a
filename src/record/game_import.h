/* Takes drafts into a record. A game gets in only through the same legality check as a live play;
 * one that is wrong is reported with its line and left out. */
#ifndef GONGZHU_RECORD_GAME_IMPORT_H
#define GONGZHU_RECORD_GAME_IMPORT_H

#include "record/record.h"
#include "record/unchecked_game.h"

typedef struct {
    Record *record;
    Problems *problems;
    const char *file;
    size_t games_seen; /* wrong ones too */
    size_t numbers_capacity;
    bool stopped; /* the rest of the file is not to be read */
} Intake;

/* Reports an error, which makes the record damaged. */
void intake_fail(Intake *intake, long line, const Error *cause);
void intake_warn(Intake *intake, long line, const Error *cause);

/* Adds the game to the record, or reports why not. Either way it gets the next number. */
void intake_take(Intake *intake, const Draft *draft);

/* Reads a result line into the draft. One that cannot be read is reported, but spoils no game. */
void intake_read_result(Intake *intake, Draft *draft, const Tokens *tokens, const Line *line);

#endif
