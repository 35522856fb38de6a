/* How MrZeroTree thinks. Each field is a parameter of the player, whose table in mr_zero_tree.c
 * has the defaults, the ranges and the help. */
#ifndef GONGZHU_AI_ZERO_OPTIONS_H
#define GONGZHU_AI_ZERO_OPTIONS_H

#include "ai/family.h"

enum { MAX_DRAWS_PER_SCENARIO = 16 };

typedef struct {
    int scenarios;      /* at most this many are searched; 0 is the bare policy */
    int draws;          /* drawn and weighed for each that is searched */
    bool stratify;      /* spread the draws evenly over where the key cards lie */
    bool belief;        /* draw by the belief network, not uniformly */
    bool weigh;         /* weight the draws by the likelihood of the choices seen */
    bool styles;        /* infer how each seat plays, and do not take all for experts */
    int depth;          /* tricks played out after this one */
    bool finish;        /* this one is played out even if no more are */
    double prior;       /* points added to a move for each unit of its log chance */
    double floor;       /* early on, moves that the policy gives less chance are not searched */
    double race;        /* drop a move this many standard errors behind; 0 never does */
    double heed;        /* the power that the weights of the draws are raised to */
    bool match;         /* play for the match, where there are totals */
    double temperature; /* above 0, choose at random, by exp(points / temperature) */
    double slip;        /* but never a move that the search puts further behind than this */
    int time;           /* milliseconds for a card at the table; 0 for no limit */
} ZeroOptions;

ZeroOptions zero_options_of(const ParamValues *values);
ZeroOptions zero_default_options(void);

#endif
