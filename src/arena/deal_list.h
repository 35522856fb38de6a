/* The deals of a hands file, checked once and kept in a temporary file, so that any thread can
 * fetch any of them and a long list costs no memory. */
#ifndef GONGZHU_ARENA_DEAL_LIST_H
#define GONGZHU_ARENA_DEAL_LIST_H

#include "core/deal.h"
#include "io/problems.h"

typedef struct DealList DealList;

/* Takes the first `wanted` deals, or all if that is 0. An error starts with the file's name. */
DealList *deal_list_load(const char *path, int64_t wanted, Problems *warnings, Error *error);

/* Accepts NULL. */
void deal_list_free(DealList *list);

int64_t deal_list_count(const DealList *list);

/* Depends on the deals and not on how they were written. It is never 0. */
uint32_t deal_list_checksum(const DealList *list);

bool deal_list_get(const DealList *list, int64_t number, Deal *deal, Error *error);

#endif
