/* The sentences of an evening with friends: its tally, and what the players ask one another. */
#ifndef GONGZHU_TEXT_GAME_EVENING_H
#define GONGZHU_TEXT_GAME_EVENING_H

#include "net/company.h"
#include "net/request.h"
#include "text/text.h"

/* "Ada: won 1 of 2, pig 1, +120 points". */
Text phrase_tally(const PersonTally *tally);

/* A title and a line a person, to paste into a chat. Empty until a game has been played. */
Text phrase_evening(const Gathering *gathering);

/* "Ada 1 (+120), Bo 0 (-30)": matches won, and points. */
Text phrase_evening_in_brief(const Gathering *gathering);

/* "In line for a seat: Cy, Di"; empty if nobody is. */
Text phrase_line(const Gathering *gathering);

/* What the others' wishes put to a player. */
typedef struct {
    ProposalKind kind;
    int number;       /* it differs whenever there is something new to answer; 0 for none */
    RoomVerb yes, no; /* the requests that answer it */
    Text question;
} Proposal;

Proposal company_proposal(const Company *company);

#endif
