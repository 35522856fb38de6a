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

enum { MAX_TURNS = MAX_PACK_SIZE + MAX_SEATS, TURNS_PER_WORD = 64 };

/* Turns of one game: a play's ply, or rules_exposing_turn(). */
typedef struct {
    uint64_t words[(MAX_TURNS + TURNS_PER_WORD - 1) / TURNS_PER_WORD];
} TurnSet;

typedef struct {
    Deal deal;                   /* in a foreign record that is cut off, only the cards played */
    Exposure exposed[MAX_SEATS]; /* as the seats chose it; `fourth_follows` may add to it */
    Exposure unclaimed;          /* in such a record, exposed by a seat that is not known */
    TurnSet stand_ins;           /* the turns that a computer took for an absent person */
    int totals_before[MAX_SEATS];
    int scores[MAX_SEATS]; /* 0 until the game is complete */
    int play_count;
    Play plays[MAX_PACK_SIZE];
    Seat first;
    bool exposing_due;
    bool is_complete;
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

/* The moment after `ply` plays of a game; both count from 0. */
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
bool match_expose(Match *match, Exposure exposed, Error *error); /* as game_expose() */
bool match_expose_seats(Match *match, const Exposure by_seat[MAX_SEATS], Error *error);
bool match_expose_seat(Match *match, Seat seat, Exposure choice, Error *error);
bool match_play(Match *match, Play play, Error *error);

/* As match_play() for each, but in linear time. On failure the legal plays before the wrong
 * one are kept, so the game's play_count tells which it was. */
bool match_play_all(Match *match, const Play plays[], int count, Error *error);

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
    return log->is_complete;
}

static inline bool turns_have(const TurnSet *turns, int turn)
{
    return (turns->words[turn / TURNS_PER_WORD] >> turn % TURNS_PER_WORD & 1) != 0;
}

static inline bool turns_are_empty(const TurnSet *turns)
{
    return (turns->words[0] | turns->words[1]) == 0;
}

static inline void turns_set(TurnSet *turns, int turn, bool is_in)
{
    const uint64_t bit = (uint64_t)1 << turn % TURNS_PER_WORD;
    uint64_t *word = &turns->words[turn / TURNS_PER_WORD];
    *word = is_in ? *word | bit : *word & ~bit;
}

#endif
