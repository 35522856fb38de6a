/* Why a choice is better or worse than another, as a card player would say it.
 *
 * Both are played to the end in the same scenarios. The fate that accounts for most of the gap
 * gives a figure, and the position gives the idea behind that figure: see ideas/dilemma.h. */
#ifndef GONGZHU_COACH_REASONS_H
#define GONGZHU_COACH_REASONS_H

#include "coach/advice.h"
#include "coach/ideas/idea.h"

typedef struct {
    Idea idea;
    int side_count; /* and the match's totals, the viewer's side's first, if it names them */
    int totals[MAX_SEATS];
    Party good_taker, bad_taker; /* who most often takes the trick after each */
    Party collector;             /* who alone has every heart so far, if `has_collector` */
    Crux crux;                   /* of a figure that accounts for most of the gap */
    Play top;                    /* what is winning the trick, unless the turn is a lead */
    bool is_lead;
    Pick good, bad;           /* the same if there is nothing to compare */
    Pick good_part, bad_part; /* of two odd cards, the one that the idea speaks of; otherwise 0 */
    CardSet cards;            /* others that the idea names */
    CardSet twice;            /* those of them of which it means both copies */
    Pile out;                 /* the cards in the other hands */
    double loss;
    Figure figure;
    bool is_praise;    /* it speaks for the good choice, and not against the bad one */
    bool stands_alone; /* it is praise that is told without the blame */
    bool is_exposing;  /* the choices are cards to expose, and not plays */
    bool is_selling;   /* as in an Advice */
    bool has_figure, has_collector;
    bool is_good_on_top;                        /* the good play would be winning the trick */
    bool is_good_taker_sure, is_bad_taker_sure; /* no card that is out can change them */
    bool is_good_taker_open, is_bad_taker_open; /* they take it less than half the time */
    bool hunts_pig, makes_void;                 /* of a good lead, unless all hearts are the aim */
    bool is_doubled_for_you; /* the viewer has the transformer, and its partner scores apart */
} Reason;

/* Of the choice that was made, and of the best. They are the same if that was the best. */
typedef struct {
    Reason chosen, best;
} ReasonPair;

/* Gives a reason for each choice of `advice`, which must be about the same view. A worse choice is
 * set against the best, and the best against the nearest that is clearly worse. */
TurnStatus reasons_find(Reason reasons[MAX_CHOICES], const Advice *advice, const Coach *coach,
                        const View *view);

/* Explains one of the choices, with the figures that reasons_find() has. */
TurnStatus reasons_compare(ReasonPair *pair, const Advice *advice, Pick chosen, const Coach *coach,
                           const View *view);

Theme reason_theme(const Reason *reason);

#endif
