/* Cards, rules and positions for tests, written as text. Bad text fails the test. */
#ifndef GONGZHU_TESTS_POSITION_H
#define GONGZHU_TESTS_POSITION_H

#include "core/game.h"

/* For the functions that ask only for the shape of the table. */
#define USUAL_RULES (&(const Rules){.seats = USUAL_SEATS, .decks = 1})

enum { SHAPE_COUNT = 4 };
extern const Shape SHAPES[SHAPE_COUNT]; /* the usual one first */

Card card_of(const char *name);
Play play_of(const char *name);

/* Names apart by spaces. "AH" stands for all thirteen hearts. */
CardSet cards_of(const char *names);

/* The same, where a name may come twice. */
Pile hand_of(const char *names);

/* "SQ+ DJ". */
Exposure exposed_of(const char *names);

/* As --rules takes them, starting from the standard rules. */
Rules rules_of(const char *text);

/* The public state after `plays`, when `first` led and nothing was exposed. */
Table table_after(const Rules *rules, Seat first, const char *plays);

/* Any legal play of the seat to move, uniformly. */
Play random_play(const Game *game, Rng *rng);

/* A seeded deal with random exposures, after `plies` random legal plays or all there are. */
Game random_game(const Rules *rules, uint64_t seed, int plies);

/* Sound rules with every option drawn at random. Most have exposing, on which four others rest. */
Rules rules_drawn(uint64_t seed);

/* The same at any shape, and with any opening card. */
Rules rules_drawn_at(Shape shape, uint64_t seed);

/* The same game as `seat` sees it, with the other hands and their face-down cards drawn afresh. */
Game with_others_dealt_again(const Game *game, Seat seat, Rng *rng);

/* Every combination of the options of release 1.0, numbered from 0. */
enum { RULE_COMBINATIONS = 2 * 2 * 2 * 4 * 2 * 3 * 2 };
Rules rules_combination(int number);

#endif
