/* Hands files: one deal a line. Their deals are checked once and kept in a temporary file, so that
 * any thread can fetch any of them and a long list costs no memory. */
#ifndef GONGZHU_RECORD_HANDS_H
#define GONGZHU_RECORD_HANDS_H

#include "core/deal.h"
#include "io/problems.h"

#include <stdio.h>

typedef struct DealList DealList;
struct Fields;

/* Takes the first `wanted` deals, or all if that is 0; "-" is standard input. It fails at the first
 * wrong line, and an error starts with the file's name. `warnings` may be NULL. */
DealList *deal_list_load(const char *path, const Rules *rules, int64_t wanted, Problems *warnings,
                         Error *error);

/* Accepts NULL. */
void deal_list_free(DealList *list);

int64_t deal_list_count(const DealList *list);

/* Depends on the deals and not on how they were written. It is never 0. */
uint32_t deal_list_checksum(const DealList *list);

bool deal_list_get(const DealList *list, int64_t number, Deal *deal, Error *error);

/* Takes `cards` from what is left of the pack, or says why they are not in it. */
bool hands_deal_out(Pile *left, Pile cards, const Rules *rules, Error *error);

/* Reads the fields from `from` on as the whole pack, a hand to each seat in turn. */
bool hands_parse_deal(const struct Fields *fields, int from, const Rules *rules, Deal *deal,
                      Error *error);

/* Writes the line of the deal with this number, counted from 0. */
void hands_write(FILE *out, uint64_t number, const Deal *deal);

#endif
