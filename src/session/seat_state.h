/* All that one seat may know of a match, as a plain value. It has no room for another seat's card,
 * nor for a seed that has not been disclosed, and no byte of it depends on either. */
#ifndef GONGZHU_SESSION_SEAT_STATE_H
#define GONGZHU_SESSION_SEAT_STATE_H

#include "coach/review.h"
#include "record/record.h"

enum { CUE_LINE_SIZE = 192, CUE_TEXT_SIZE = 768 };

typedef enum { PHASE_EXPOSE, PHASE_PLAY, PHASE_SCORE, PHASE_OVER } Phase;

typedef struct {
    char name[PERSON_NAME_SIZE]; /* may be empty; a strength is only its number */
    bool is_person;
    bool is_tuned; /* see sitter_is_tuned(); never so at a table with friends */
} Sitter;

/* What a script says at a person's turn, translated. Each text may be empty. */
typedef struct {
    char title[CUE_LINE_SIZE];
    char text[CUE_TEXT_SIZE];
    char task[CUE_LINE_SIZE]; /* if there is one, it takes the place of the coach */
    Pile wanted;              /* what the task asks for */
    Card picture;             /* to show with the text, or NO_CARD */
    bool is_last;             /* the script has ended, and nobody will be asked for anything more */
} Cue;

/* A deal, an undo or any other change that is not one more step of the same game. */
typedef struct {
    unsigned count;
    int ply; /* where the latest left the game, or PLY_BEFORE_EXPOSING */
} Jump;

/* What a seat's cards made when the deal was played before: the first time, and then the latest
 * time that it went otherwise. */
typedef struct {
    int count; /* 0 for a new deal */
    int margins[2];
    bool under_other_rules[2];
} Earlier;

typedef struct {
    Seat seat; /* NO_SEAT for someone who sees no hand */
    Sitter sitters[MAX_SEATS];
    Phase phase;

    Rules rules;        /* of the match */
    size_t game_number; /* from 1 */
    size_t game_limit;  /* as in a Match */
    Standing before;    /* this game */
    Standing standing;  /* the same until it is complete */
    bool has_seed;      /* the deal comes from `seed`, which is no secret */
    bool is_side_game;  /* one game outside any match, which ends with its score sheet */
    uint64_t seed;

    Earlier earlier[MAX_SEATS]; /* for people at home, once the game is over */

    Table table;
    Jump jump;
    Pile hand;
    CardSet face_down; /* those of it that this seat sold face down */
    CardSet legal;     /* as table_legal(), and empty unless this seat is to play */
    SeatSet awaited;   /* the people who have to expose, play or be ready */
    bool allows_help, can_undo, can_redo, can_finish;

    bool is_judged; /* the tutor is weighing this seat's choice, which is not made yet */
    Mark warning;   /* or has refused it this once, as so costly */
    Cue cue;

    Error not_saved; /* why the last save failed; empty if it did not */
    Error notice;    /* the last thing to know of the file, such as that it has moved; or empty */
    Error failure;   /* why the match cannot go on; empty if it can */
} SeatState;

/* The view borrows the state's table. */
static inline View seat_state_view(const SeatState *state)
{
    return (View){&state->table, state->hand, state->legal, state->seat, state->face_down};
}

/* Who sits in each seat of a record. */
void sitters_of(Sitter sitters[MAX_SEATS], const Record *record);
SeatSet people_among(const Sitter sitters[MAX_SEATS]);

/* A computer player's profile, strength or family. */
void sitter_name(char name[PERSON_NAME_SIZE], const PlayerSpec *spec);

/* Whether that is the name of a family whose parameters were changed, and its strength with them.
 */
bool sitter_is_tuned(const PlayerSpec *spec);

static inline bool seats_several(SeatSet seats)
{
    return (seats & (seats - 1)) != 0;
}

/* The lowest, or NO_SEAT. */
static inline Seat seats_first(SeatSet seats)
{
    return seats != 0 ? (Seat)__builtin_ctz(seats) : NO_SEAT;
}

static inline bool seats_have(SeatSet seats, Seat seat)
{
    return seat != NO_SEAT && (seats & seat_bit(seat)) != 0;
}

#endif
