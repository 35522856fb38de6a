#include "net/server/gate.h"

#include "core/i18n.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { GUESS_MS = 1000, FREE_GUESSES = 3, SPARE_TICKETS = 1024 };

struct Ticket {
    Gate *gate;
    atomic_int connections;
    Time guessed_until; /* each wrong code moves it on; once it has passed, they are forgotten */
    char address[ADDRESS_SIZE];
};

struct Gate {
    int max_in_all, max_per_address;
    atomic_int connections;
    int used; /* of max_in_all + SPARE_TICKETS */
    Ticket tickets[];
};

Gate *gate_new(int max_in_all, int max_per_address)
{
    Gate *gate = calloc(1, sizeof *gate + sizeof(Ticket) * (size_t)(max_in_all + SPARE_TICKETS));
    if (gate != NULL) {
        gate->max_in_all = max_in_all;
        gate->max_per_address = max_per_address;
    }
    return gate;
}

void gate_free(Gate *gate)
{
    free(gate);
}

static Ticket *ticket_for(Gate *gate, const char *address)
{
    const Time now = time_now();
    Ticket *spare = NULL;
    for (Ticket *ticket = gate->tickets; ticket < gate->tickets + gate->used; ticket++) {
        if (strcmp(ticket->address, address) == 0)
            return ticket;
        if (ticket->connections == 0 && ticket->guessed_until <= now)
            spare = ticket;
    }
    if (spare == NULL && gate->used < gate->max_in_all + SPARE_TICKETS)
        spare = &gate->tickets[gate->used++];
    if (spare != NULL) {
        spare->gate = gate;
        snprintf(spare->address, sizeof spare->address, "%s", address);
    }
    return spare;
}

Ticket *gate_enter(Gate *gate, const char *address, Error *refusal)
{
    Ticket *ticket = gate->connections < gate->max_in_all ? ticket_for(gate, address) : NULL;
    if (ticket == NULL) {
        error_set(refusal, _("This server has too many connections. Please try again later."));
        return NULL;
    }
    if (ticket->connections >= gate->max_per_address) {
        error_set(refusal, _("This server has too many connections from your address."));
        return NULL;
    }
    ticket->connections++;
    gate->connections++;
    return ticket;
}

void ticket_give_back(Ticket *ticket)
{
    if (ticket == NULL)
        return;
    ticket->gate->connections--;
    ticket->connections--;
}

const char *ticket_address(const Ticket *ticket)
{
    return ticket != NULL ? ticket->address : NULL;
}

void ticket_note_wrong_code(Ticket *ticket, Time now)
{
    ticket->guessed_until = (ticket->guessed_until > now ? ticket->guessed_until : now) + GUESS_MS;
}

Time ticket_next_answer(const Ticket *ticket)
{
    return ticket->guessed_until - (Time)(FREE_GUESSES - 1) * GUESS_MS;
}
