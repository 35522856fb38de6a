/* Counts the guests' processes, in all and for each address, and slows an address that guesses
 * codes or tokens. One thread lets guests in; any may tell of a guess. */
#ifndef GONGZHU_NET_SERVER_GATE_H
#define GONGZHU_NET_SERVER_GATE_H

#include "io/clock.h"
#include "net/address.h"

typedef struct Gate Gate;

/* NULL without memory. NULL may be freed. */
Gate *gate_new(int max_in_all, int max_per_address);
void gate_free(Gate *gate);

/* Returns a ticket: a descriptor that counts against the limits until every copy of it is closed.
 * Past a limit it returns -1, with a sentence for the caller. An empty address, of one who came
 * through a proxy, counts only in all. */
int gate_enter(Gate *gate, const char *address, Error *refusal);

/* The number of the latest ticket. By that it is counted for an address, once one is known, unless
 * that has too many. */
uint64_t gate_latest(const Gate *gate);
bool gate_assign(Gate *gate, uint64_t ticket, const char *address, Error *refusal);

/* After a few wrong codes or tokens, an address has one answered each second, right or wrong. */
void gate_note_wrong_guess(Gate *gate, const char *address, Time now);
Time gate_next_answer(Gate *gate, const char *address);

#endif
