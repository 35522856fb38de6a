/* One game being written down, or corrected, as a run of questions that are each answered by a line
 * of text. Both front ends ask these, so they differ only in how they show them.
 * Where cards are asked for, a number with its sign turns the game into one of plain numbers. */
#ifndef GONGZHU_PAD_ENTRY_H
#define GONGZHU_PAD_ENTRY_H

#include "pad/pad.h"
#include "pad/shorthand.h"

/* As an answer: every card was exposed, or this player gets the cards that are left. */
#define ENTRY_EVERYTHING "*"

enum { ENTRY_ANSWER_SIZE = 256 };

/* In the order in which they are asked, as far as the rules and the answers call for them. */
typedef enum {
    ASK_FIRST_LEADER, /* a name, or a number from 1 */
    ASK_EXPOSED,
    ASK_TAKEN, /* cards or points, of seat 0; the other seats follow */
    ASK_OWN_PIG = ASK_TAKEN + MAX_SEATS,
    ASK_FIRST_PIG, /* as the first leader */
    ASK_NOTHING    /* the game is complete */
} PadQuestion;

/* A plain value, so a copy can try an answer. */
typedef struct {
    const Pad *pad; /* borrowed */
    int index;      /* of the game */
    bool corrects;  /* the game that is there; otherwise this one goes before it */
    PadQuestion question;
    Seat first;
    Seat rest;       /* who gets the cards that are left: the last player, unless another asks to */
    PadGame answers; /* the pile of `rest` does not count */
} PadEntry;

/* A new row that is to have `index`, up to `game_count`. Fails if the pad is full. */
bool entry_start(PadEntry *entry, const Pad *pad, int index, PadKind kind, Error *error);

void entry_start_correction(PadEntry *entry, const Pad *pad, int index);

/* Whether a question is on the way, as the answers now stand. */
bool entry_asks(const PadEntry *entry, PadQuestion question);

/* The seat that a question is about, or NO_SEAT. */
Seat entry_seat_asked(PadQuestion question);

/* The cards that an answer to the present question may name. */
Pile entry_cards_on_offer(const PadEntry *entry);

/* Takes an answer and moves on, or changes nothing. A card that an earlier player was given is
 * refused; one that a later player had, in a game that is being corrected, is moved. */
bool entry_answer(PadEntry *entry, const char *text, Error *error);

/* Moves to the question before, if there is one. */
bool entry_back(PadEntry *entry);

/* The answer that would leave things as they are. Returns `out`. */
const char *entry_present_answer(char out[SHORTHAND_SIZE], const PadEntry *entry);

/* The game as it now stands, which is always a whole one. */
PadGame entry_game(const PadEntry *entry);

/* Writes it on the pad. */
void entry_commit(const PadEntry *entry, Pad *pad);

#endif
