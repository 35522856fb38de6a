/* A match is its rules, its deals and a list of plays. Undo, resume, replay and analysis are
 * cursors over that list, and every play enters it through the same legality check.
 *
 * A Match owns its array of games: match_free() releases it, match_copy() duplicates it. */
#ifndef GONGZHU_CORE_MATCH_H
#define GONGZHU_CORE_MATCH_H

#include "core/game.h"
#include "core/standing.h"

#include <stddef.h>

/* Help that a person had in a game. Statistics count such games apart. */
typedef enum {
    AID_HINT = 1 << 0,
    AID_UNDO = 1 << 1,
    AID_SEEN = 1 << 2,   /* the deal had been seen before: played again, or taken over */
    AID_COPIED = 1 << 3, /* the game was played in another match, which this one took over */
} Aid;
typedef uint8_t AidSet;

/* Turns of one game: bit `ply` for a card, and bit EXPOSING_TURN + `seat` for an exposure. */
typedef uint64_t TurnSet;

typedef struct {
    Deal deal;         /* in a foreign record that is cut off, only the cards played */
    Exposure exposed;  /* as the seats chose it; `fourth_follows` may add to it */
    TurnSet stand_ins; /* the turns that a computer took for an absent person */
    int totals_before[SEAT_COUNT];
    int scores[SEAT_COUNT]; /* 0 until the game is complete */
    int play_count;
    Card plays[DECK_SIZE];
    Seat first;
    bool exposing_due;
    SeatSet decided; /* while exposing is due, the seats that have chosen */
    AidSet aids;
} GameLog;

typedef struct {
    Rules rules;
    uint64_t seed;
    size_t game_limit; /* if not 0, the match ends after this many games, not at the target */
    bool independent;  /* a mere list: each game is a first game, and no result ends it */
    GameLog *games;
    size_t game_count;
    size_t capacity;
} Match;

/* The moment after `ply` cards of a game; both count from 0. */
typedef struct {
    size_t game;
    int ply;
} Cursor;

void match_init(Match *match, const Rules *rules, uint64_t seed);
void match_free(Match *match);
bool match_copy(Match *copy, const Match *match, Error *error);

/* The rules in force for a game: the opening rule binds only the first. */
Rules match_game_rules(const Match *match, size_t game);

/* Who by the rules leads the next game, if it has this deal. */
Seat match_next_leader(const Match *match, const Deal *deal);

/* Appends a game. Unless the match is independent, the last one must be complete. */
bool match_add_game(Match *match, const Deal *deal, Seat first, Error *error);

/* These extend the last game, or fail with the cause and change nothing. */
bool match_expose(Match *match, Exposure exposed, Error *error); /* for all who have not chosen */
bool match_expose_seat(Match *match, Seat seat, Exposure choice, Error *error);
bool match_play(Match *match, Card card, Error *error);

/* As match_play() for each card, but in linear time. On failure the legal cards before the wrong
 * one are kept, so the game's play_count tells which it was. */
bool match_play_all(Match *match, const Card cards[], int count, Error *error);

/* Drops everything after `cursor`. */
void match_truncate(Match *match, Cursor cursor);

/* These need a match with at least one game. While a game's exposing is due, the choices made so
 * far are part of every moment of it. */
Cursor match_end(const Match *match);
Game match_game_at(const Match *match, Cursor cursor);

/* The standing after the first `game_count` games. An incomplete game counts nothing. */
Standing match_standing_after(const Match *match, size_t game_count);
Standing match_standing(const Match *match);

static inline bool game_log_is_complete(const GameLog *log)
{
    return log->play_count == DECK_SIZE;
}

#endif
