/* Matches and records for tests. */
#ifndef GONGZHU_TESTS_RECORDS_H
#define GONGZHU_TESTS_RECORDS_H

#include "record/record.h"

/* Plays the match's last game on at random, exposing first if that is due, until it has `plies`. */
void play_at_random(Match *match, int plies, Rng *rng);

/* Ada against three MrIf, after `plies` random plays in as many games as they take. */
Record random_record(const Rules *rules, uint64_t seed, int plies);

/* The caller frees it. */
char *record_text(const Record *record);

void assert_same_games(const Match *actual, const Match *expected);

#endif
