/* A game as a file states it, before it is checked. Both kinds of record are read into these. */
#ifndef GONGZHU_RECORD_UNCHECKED_GAME_H
#define GONGZHU_RECORD_UNCHECKED_GAME_H

#include "core/match.h"
#include "record/fields.h"

typedef struct {
    long line;
    Seat leader;
    int count;
    Card cards[MAX_SEATS];
} UncheckedTrick;

/* Each `_line` is where that part is stated, or 0 if it is not. */
typedef struct {
    long line;
    size_t number;              /* 0 if it is not stated */
    long hand_lines[MAX_SEATS]; /* with none, the hands are worked out from the plays */
    long first_line, decided_line, exposed_line, result_line;
    Deal deal;
    Exposure exposed;
    CardSet stand_in_cards;
    UncheckedTrick tricks[TRICK_COUNT];
    int trick_count;
    int result[MAX_SEATS];
    Seat first;
    SeatSet decided; /* if stated, only these have chosen what to expose */
    SeatSet stand_in_exposers;
    AidSet aids;
    bool wrong; /* and already reported */
} UncheckedGame;

/* Whether a line is meant as a trick, rightly or wrongly, rather than as words. */
bool unchecked_looks_like_trick(const Fields *fields);

/* A trick of fewer than four cards is read, since the file may be cut off there. */
bool unchecked_parse_trick(UncheckedTrick *trick, const Fields *fields, const Line *line,
                           Error *error);
bool unchecked_add_trick(UncheckedGame *game, const UncheckedTrick *trick, Error *error);

/* Reads what follows "exposed". */
bool unchecked_parse_exposure(Exposure *exposed, const Fields *fields, Error *error);

bool unchecked_parse_result(UncheckedGame *game, const Fields *fields, const Line *line,
                            Error *error);

/* Whether the line is only the start of `keyword`, at the very end of the file. */
bool unchecked_is_cut_keyword(const Fields *fields, const Line *line, const char *keyword);

#endif
