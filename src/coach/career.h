/* One person's finished games and their matches, gathered for the statistics.
 * A Career starts as {0} and owns its arrays: career_free() releases them. */
#ifndef GONGZHU_COACH_CAREER_H
#define GONGZHU_COACH_CAREER_H

#include "coach/review.h"
#include "record/record.h"

enum { OPPONENTS_NAME_SIZE = 128 };

typedef struct {
    Game game;
    uint64_t deal; /* a hash of the hands */
    size_t index;  /* among the games of its match */
    size_t match;  /* an index into the career's matches */
    Seat seat;
    bool is_aided; /* by a hint, the tutor or undo, or by having seen the deal */
    bool is_seen;  /* its record says that the deal had been seen */
    bool is_graded;
    Grade grade;
} CareerGame;

typedef struct {
    char opponents[OPPONENTS_NAME_SIZE];
    char people[MAX_SEATS][PERSON_NAME_SIZE]; /* the others who have names, by seat; else empty */
    SeatSet own_side;
    char *path;    /* of its record; NULL unless career_load() has read it */
    Rules rules;   /* of its games: how a match ends is as in the standard rules */
    bool is_retry; /* it is one game of another match, tried again, and no match of its own */
    bool is_over, is_won;
    bool is_aided; /* any of its games is */
} CareerMatch;

typedef struct {
    CareerMatch *matches;
    size_t match_count, match_capacity;
    CareerGame *games; /* in the order in which they were added */
    size_t game_count, game_capacity;
    int damaged; /* records of which a part, or all, could not be read */
} Career;

/* The career of the person of that name, as the saved matches and the coach's memory tell it. Free
 * it either way. */
bool career_load(Career *career, const Coach *coach, const char *name);

/* Adds a match in which the person sat in `seat`. Add the oldest first. Games that it copied from
 * another match are left out. */
bool career_add_match(Career *career, const Match *match, Seat seat, const char *opponents,
                      Error *error);

/* Call this last: a deal that is met again counts as aided, whatever its record says. */
bool career_mark_repeats(Career *career, Error *error);

/* The different rules of the finished games, the latest first: those at `index`, or NULL past the
 * last. */
const Rules *career_rules(const Career *career, int index);

static inline bool career_game_has_shape(const CareerGame *game, Shape shape)
{
    return game->game.table.rules.seats == shape.seats &&
           game->game.table.rules.decks == shape.decks;
}

/* That of the latest game, or the usual one. */
Shape career_shape(const Career *career);

/* Grades the latest game that has no grade, or the latest such at one shape. There must be one. */
TurnStatus career_grade_next(Career *career, const Coach *coach);
TurnStatus career_grade_next_at(Career *career, const Coach *coach, Shape shape);
int career_ungraded(const Career *career);

void career_free(Career *career);

#endif
