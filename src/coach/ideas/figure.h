/* The one figure that a reason quotes: how often something befalls someone after each choice. */
#ifndef GONGZHU_COACH_IDEAS_FIGURE_H
#define GONGZHU_COACH_IDEAS_FIGURE_H

#include "core/view.h"

/* As the viewer sees them. Without teams SIDE is YOU, and every other seat is an opponent. */
typedef enum { PARTY_YOU, PARTY_PARTNER, PARTY_SIDE, PARTY_OPPONENT, PARTY_COUNT } Party;

/* What can befall a party in a game. */
typedef enum {
    FATE_PIG,
    FATE_SHEEP,
    FATE_HEARTS, /* those not yet taken, short of all of them */
    FATE_ALL_HEARTS,
    FATE_DOUBLED_LOSS, /* the transformer, in a pile that scores below 0 */
    FATE_DOUBLED_GAIN, /* or above */
    FATE_MATCH,        /* winning it, which is about no card */
    FATE_COUNT
} Fate;

/* How often a fate befalls a party after each choice; for hearts, the points that they cost it. */
typedef struct {
    Fate fate;
    Party party;
    double good, bad;
} Figure;

/* Never PARTY_SIDE. */
static inline Party party_of(const View *view, Seat seat)
{
    if (!rules_same_side(&view->table->rules, view->seat, seat))
        return PARTY_OPPONENT;
    return seat == view->seat ? PARTY_YOU : PARTY_PARTNER;
}

static inline bool party_has(const View *view, Party party, Seat seat)
{
    return party == PARTY_SIDE ? party_of(view, seat) != PARTY_OPPONENT
                               : party_of(view, seat) == party;
}

/* The cards that a fate is about. */
static inline CardSet fate_cards(Fate fate)
{
    if (fate == FATE_MATCH)
        return 0;
    if (fate == FATE_HEARTS || fate == FATE_ALL_HEARTS)
        return ALL_HEARTS;
    return card_bit(fate == FATE_PIG ? PIG : fate == FATE_SHEEP ? SHEEP : TRANSFORMER);
}

/* Whether a party is the worse for it. */
static inline bool fate_is_harm(Fate fate)
{
    return fate == FATE_PIG || fate == FATE_HEARTS || fate == FATE_DOUBLED_LOSS;
}

#endif
