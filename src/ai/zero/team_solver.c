#include "ai/zero/team_solver.h"

#include "ai/zero/moves.h"
#include "core/score.h"

#include <limits.h>

enum { MOST_TRICKS = 4 };

/* Small enough to be returned in registers. */
typedef struct {
    int goal; /* of the even seats */
    int16_t scores[USUAL_SEATS];
} Outcome;

/* It is changed along a line, and put back. */
typedef struct {
    const Rules *rules;
    Exposure stakes;
    CardSet hands[USUAL_SEATS];
    CardSet taken[USUAL_SEATS];
    /* By hand size, seat and suit led: what was best in the lines before, and so is tried first. */
    CardSet hunches[MOST_TRICKS + 1][USUAL_SEATS][SUIT_COUNT];
} Ending;

/* A trick under way. */
typedef struct {
    Outcome so_far;
    CardSet live; /* in the hands when it began */
    CardSet cards;
    int hand_size;
    int assured, conceded; /* by other lines, the goal of the mover's team lies between these */
    Seat turn, winner;
    Card best;
} Round;

typedef Outcome Step(Ending *ending, Round round);

static Outcome solve_trick(Ending *ending, const Round *round);

static inline int sign_of(Seat seat)
{
    return seat % 2 == 0 ? 1 : -1;
}

static inline Outcome after_taking(Outcome outcome, const Ending *ending, Seat seat, CardSet cards)
{
    const int score =
        score_cards(ending->rules, pile_of(ending->taken[seat] | cards), ending->stakes);
    outcome.goal += sign_of(seat) * (score - outcome.scores[seat]);
    outcome.scores[seat] = (int16_t)score;
    return outcome;
}

static inline Seat last_taker(const Ending *ending, Seat leader, CardSet live)
{
    const Card best =
        cards_highest(live & suit_cards(card_suit(cards_lowest(ending->hands[leader]))));
    int taker = 0;
    for (int seat = 1; seat < USUAL_SEATS; seat++)
        taker += seat * cards_have(ending->hands[seat], best);
    return (Seat)taker;
}

static ALWAYS_INLINE Outcome close_trick(Ending *ending, Round round)
{
    const Seat taker = round.winner;
    const CardSet live = round.live & ~round.cards;
    const CardSet before = ending->taken[taker];
    Outcome outcome = after_taking(round.so_far, ending, taker, round.cards);
    if ((live & SCORING_CARDS) == 0)
        return outcome;
    ending->taken[taker] |= round.cards;
    if (round.hand_size == 2) {
        outcome = after_taking(outcome, ending, last_taker(ending, taker, live), live);
    } else {
        const bool same_team = taker % 2 == round.turn % 2;
        outcome =
            solve_trick(ending, &(Round){outcome, live, .hand_size = round.hand_size - 1,
                                         .assured = same_team ? round.assured : -round.conceded,
                                         .conceded = same_team ? round.conceded : -round.assured,
                                         .turn = taker});
    }
    ending->taken[taker] = before;
    return outcome;
}

static ALWAYS_INLINE Round after_play(Round round, Card card, bool leads)
{
    const bool wins = leads || cards_have(cards_above(round.best), card);
    const int assured = round.assured;
    round.cards |= card_bit(card);
    round.best = wins ? card : round.best;
    round.winner = wins ? round.turn : round.winner;
    round.turn = seat_after(round.turn, 1, USUAL_SEATS);
    round.assured = -round.conceded;
    round.conceded = -assured;
    return round;
}

static ALWAYS_INLINE Outcome choose(Ending *ending, Round round, bool leads, Step *next)
{
    const Seat mover = round.turn;
    const CardSet hand = ending->hands[mover];
    const Suit led = leads ? SPADES : card_suit(round.best);
    const CardSet legal = leads ? hand : legal_answers(hand, led, 0);
    const CardSet rivals = (round.live & ~hand & ~round.cards) | (leads ? 0 : card_bit(round.best));
    CardSet *hunches = &ending->hunches[round.hand_size][mover][led];
    CardSet untried = lowest_of_moves(ending->rules, legal, rivals);
    Outcome best = {.goal = -sign_of(mover) * INT_MAX};
    Card card = cards_lowest(cards_or_else(untried & *hunches, untried));
    for (;; card = cards_lowest(untried)) {
        untried &= ~card_bit(card);
        ending->hands[mover] = hand & ~card_bit(card);
        const Outcome line = next(ending, after_play(round, card, leads));
        const int goal = sign_of(mover) * line.goal;
        if (goal > sign_of(mover) * best.goal) {
            best = line;
            *hunches = (*hunches & ~legal) | card_bit(card);
        }
        round.assured = max_int(round.assured, goal);
        if (untried == 0 || round.assured >= round.conceded)
            break;
    }
    ending->hands[mover] = hand;
    return best;
}

static ALWAYS_INLINE Outcome play_fourth(Ending *ending, Round round)
{
    return choose(ending, round, false, close_trick);
}

static ALWAYS_INLINE Outcome play_third(Ending *ending, Round round)
{
    return choose(ending, round, false, play_fourth);
}

static ALWAYS_INLINE Outcome play_second(Ending *ending, Round round)
{
    return choose(ending, round, false, play_third);
}

FLATTEN static Outcome solve_trick(Ending *ending, const Round *round)
{
    return choose(ending, *round, true, play_second);
}

bool team_solver_fits(const Table *table)
{
    const Rules *rules = &table->rules;
    return rules->teams && rules->decks == 1 && !rules->pooling && !rules->own_pig &&
           table_bars(table) == 0 && table_place(table) == 0 && table->hand_size >= 2 &&
           table->hand_size <= MOST_TRICKS;
}

void team_solver_solve(const Game *game, int scores[MAX_SEATS])
{
    const Table *table = &game->table;
    Ending ending = {.rules = &table->rules, .stakes = game_stakes(game)};
    Round round = {.live = table_unplayed(table).any,
                   .hand_size = table->hand_size,
                   .assured = -INT_MAX,
                   .conceded = INT_MAX,
                   .turn = table->turn};
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        ending.hands[seat] = game->hands[seat].any;
        ending.taken[seat] = table->taken[seat].any;
        round.so_far = after_taking(round.so_far, &ending, seat, 0);
    }
    const Outcome outcome = solve_trick(&ending, &round);
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        scores[seat] = outcome.scores[seat];
}
