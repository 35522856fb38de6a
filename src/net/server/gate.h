/* Counts connections, in all and for each address, and slows an address that guesses codes.
 * One thread uses the gate; any thread may give back a ticket. */
#ifndef GONGZHU_NET_SERVER_GATE_H
#define GONGZHU_NET_SERVER_GATE_H

#include "io/clock.h"
#include "net/address.h"

typedef struct Gate Gate;
typedef struct Ticket Ticket; /* one for each address, shared by its connections */

/* NULL without memory. All tickets must be given back before it is freed. */
Gate *gate_new(int max_in_all, int max_per_address);
void gate_free(Gate *gate);

/* NULL, with a sentence for the caller, past a limit. */
Ticket *gate_enter(Gate *gate, const char *address, Error *refusal);

/* These take NULL, for a connection that did not come through the gate. */
void ticket_give_back(Ticket *ticket);
const char *ticket_address(const Ticket *ticket);

/* After a few wrong codes, an address has one answered each second, right or wrong. */
void ticket_note_wrong_code(Ticket *ticket, Time now);
Time ticket_next_answer(const Ticket *ticket);

#endif
