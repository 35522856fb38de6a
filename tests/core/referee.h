/* A naive reading of docs/rules.md at every shape of table. It shares no code with the core: a card
 * is a suit and a rank, a hand is a count of each, and the options are words. */
#ifndef GONGZHU_TESTS_REFEREE_H
#define GONGZHU_TESTS_REFEREE_H

#include <stdbool.h>

/* A card is 13 * suit + rank: suits are S, H, D, C, and ranks 2 to A. */
enum { REFEREE_CARDS = 52, REFEREE_SEATS = 5, REFEREE_NONE = -1 };

typedef struct {
    int cards[2]; /* the second may be REFEREE_NONE */
} RefereePlay;

typedef struct {
    const char *options; /* ",key=value," for every key */
    int seats, decks;
    int dealt[REFEREE_SEATS][REFEREE_CARDS];
    int held[REFEREE_SEATS][REFEREE_CARDS];
    int taken[REFEREE_SEATS][REFEREE_CARDS];
    int exposed[REFEREE_SEATS][REFEREE_CARDS]; /* copies; or 2 for a card sold face up */
    bool was_led[4];
    RefereePlay trick[REFEREE_SEATS];
    int in_trick, plays_made, turn;
    int first_pig_taker;
} Referee;

/* With `options`, `seats`, `decks` and `dealt` filled in. Returns false unless they are the pack,
 * evenly shared. `turn` is then the first leader. */
bool referee_start(Referee *referee);

bool referee_allows(const Referee *referee, RefereePlay play);
void referee_play(Referee *referee, RefereePlay play);
bool referee_is_over(const Referee *referee);
int referee_score(const Referee *referee, int seat);

#endif
