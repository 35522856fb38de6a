/* Cards, rules and positions for tests, written as text. Bad text fails the test. */
#ifndef GONGZHU_TESTS_POSITION_H
#define GONGZHU_TESTS_POSITION_H

#include "core/game.h"

Card card_of(const char *name);

/* Names apart by spaces. "AH" stands for all thirteen hearts. */
CardSet cards_of(const char *names);

/* As --rules takes them, starting from the standard rules. */
Rules rules_of(const char *text);

/* The public state after `plays`, when `first` led and nothing was exposed. */
Table table_after(const Rules *rules, Seat first, const char *plays);

/* A seeded deal with random exposures, after `plies` random legal plays. */
Game random_game(const Rules *rules, uint64_t seed, int plies);

/* Every combination of the options, numbered from 0. */
enum { RULE_COMBINATIONS = 2 * 2 * 2 * 4 * 2 * 3 * 2 };
Rules rules_combination(int number);

#endif
