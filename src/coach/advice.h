/* What each choice at a turn is worth, and the judgement of the one that was made.
 *
 * A turn is a View. While its table's exposing is due, the choices are the sets of cards to expose;
 * after that it must be the viewer's turn, and they are the legal plays. Points are the margin
 * that the seat can expect at the end of the game: see rules_goal(). */
#ifndef GONGZHU_COACH_ADVICE_H
#define GONGZHU_COACH_ADVICE_H

#include "coach/coach.h"
#include "coach/ideas/pick.h"

enum { MAX_CHOICES = MAX_EXPOSURE_CHOICES };

/* A choice that loses fewer points is called about as good as the best. */
enum { LEAST_TELLING_LOSS = 5 };

typedef struct {
    CardSet cards; /* to expose together; or to play, any one as good as another */
    double points;
    double worth;  /* what it is ranked by: the points, and what the match score adds to them */
    double error;  /* the standard error of its distance from the best */
    double wins;   /* the chance of winning the match, where the advice is `for_match` */
    CardSet mates; /* in a play of two, any one of these goes with it; for a pair, itself */
} Choice;

typedef struct {
    bool is_exposing;
    bool is_selling; /* exposing under `selling`, so that each choice is an Exposure with levels */
    bool for_match;  /* the totals counted; if not, a choice is worth its points */
    double stakes;   /* what the marks' thresholds are multiplied by */
    int count;
    Choice choices[MAX_CHOICES]; /* the best first */
} Advice;

typedef enum { MARK_NONE, MARK_INACCURACY, MARK_MISTAKE, MARK_BLUNDER, MARK_COUNT } Mark;

typedef struct {
    Pick best;       /* what was chosen, if none is better */
    double expected; /* after the choice */
    double loss;     /* 0 or more */
    double error;    /* the standard error of the loss */
    Mark mark;
} Judgement;

/* Whether there is more than one legal play, or any card to expose. */
bool view_has_choice(const View *view);

/* Where a pair can be answered in very many ways, the advice has only the likeliest; and the second
 * of these has `wanted` among them too, unless that is 0. */
TurnStatus advice_find(Advice *advice, const Coach *coach, const View *view);
TurnStatus advice_find_with(Advice *advice, const Coach *coach, const View *view, Pick wanted);

bool choice_has_play(const Choice *choice, Play play);

/* `chosen` is among the choices. The first gives its place. */
int advice_rank(const Advice *advice, Pick chosen);
Judgement advice_judge(const Advice *advice, Pick chosen);

/* The play that stands for a choice, or its cards to expose. */
static inline Pick advice_choice(const Advice *advice, int rank)
{
    const Choice *choice = &advice->choices[rank];
    if (advice->is_exposing)
        return choice->cards;
    const Card card = cards_lowest(choice->cards);
    return pick_of(choice->mates != 0 ? play_of_two(card, cards_lowest(choice->mates)) : card);
}

/* How far a choice is behind the best, and whether that is sure and at least `points`. */
double advice_loss(const Advice *advice, int rank);
bool advice_is_worse(const Advice *advice, int rank, double points);

/* Whether a loss is too large to be the search's own noise. */
bool loss_is_sure(double loss, double error);

/* For a loss at the standard stakes. MARK_NONE unless it is sure. */
Mark mark_of(double loss, double error);

/* Whether the tutor speaks up. */
static inline bool mark_is_costly(Mark mark)
{
    return mark >= MARK_MISTAKE;
}

/* "mistake", as programs read it; _() gives it for people. Empty for MARK_NONE. */
const char *mark_name(Mark mark);

/* As in chess: "", "?!", "?" and "??". */
const char *mark_symbol(Mark mark);

#endif
