#include "net/server/gate.h"

#include "base/i18n.h"
#include "net/wire.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GUESS_MS = 1000, FREE_GUESSES = 3, GUESSERS_KEPT = 1024, SWEEP_EVERY = 64 };

typedef struct {
    char text[ADDRESS_SIZE];
} Address;

typedef struct {
    Address address;
    uint64_t number;
} Ticket;

typedef struct {
    Address address;
    Time guessed_until; /* each wrong code moves it on; once it has passed, they are forgotten */
} Guesser;

struct Gate {
    int max_in_all, max_per_address;
    int count;
    struct pollfd *stubs; /* the other end of each ticket */
    Ticket *tickets;
    uint64_t latest;
    pthread_mutex_t lock; /* for the guessers */
    Guesser guessers[GUESSERS_KEPT];
};

Gate *gate_new(int max_in_all, int max_per_address)
{
    Gate *gate = malloc(sizeof *gate);
    if (gate == NULL)
        return NULL;
    *gate = (Gate){max_in_all, max_per_address, .lock = PTHREAD_MUTEX_INITIALIZER};
    gate->stubs = calloc((size_t)max_in_all, sizeof *gate->stubs);
    gate->tickets = calloc((size_t)max_in_all, sizeof *gate->tickets);
    if (gate->stubs != NULL && gate->tickets != NULL)
        return gate;
    gate_free(gate);
    return NULL;
}

void gate_free(Gate *gate)
{
    if (gate == NULL)
        return;
    for (int i = 0; i < gate->count; i++)
        close(gate->stubs[i].fd);
    free(gate->stubs);
    free(gate->tickets);
    pthread_mutex_destroy(&gate->lock);
    free(gate);
}

static void forget_the_departed(Gate *gate)
{
    if (poll(gate->stubs, (nfds_t)gate->count, 0) <= 0)
        return;
    for (int i = gate->count - 1; i >= 0; i--)
        if (gate->stubs[i].revents != 0) {
            close(gate->stubs[i].fd);
            gate->count--;
            gate->stubs[i] = gate->stubs[gate->count];
            gate->tickets[i] = gate->tickets[gate->count];
        }
}

static bool is_crowded(const Gate *gate, const char *address)
{
    int from_there = 0;
    for (int i = 0; i < gate->count && address[0] != '\0'; i++)
        from_there += strcmp(gate->tickets[i].address.text, address) == 0;
    return from_there >= gate->max_per_address;
}

/* Asking after thousands of tickets takes long, so it waits until the answer matters. */
static bool has_room_for(Gate *gate, const char *address, Error *refusal)
{
    if (gate->count >= gate->max_in_all || gate->latest % SWEEP_EVERY == 0 ||
        is_crowded(gate, address))
        forget_the_departed(gate);
    return !is_crowded(gate, address) ||
           error_set(refusal, _("This server has too many connections from your address."));
}

int gate_enter(Gate *gate, const char *address, Error *refusal)
{
    int ends[2];
    if (!has_room_for(gate, address, refusal))
        return -1;
    if (gate->count >= gate->max_in_all || !wire_pair(ends, &(Error){0})) {
        error_set(refusal, _("This server has too many connections. Please try again later."));
        return -1;
    }
    gate->stubs[gate->count] = (struct pollfd){ends[0], POLLIN, 0};
    gate->tickets[gate->count].number = ++gate->latest;
    snprintf(gate->tickets[gate->count++].address.text, ADDRESS_SIZE, "%s", address);
    return ends[1];
}

uint64_t gate_latest(const Gate *gate)
{
    return gate->latest;
}

bool gate_assign(Gate *gate, uint64_t ticket, const char *address, Error *refusal)
{
    if (!has_room_for(gate, address, refusal))
        return false;
    for (int i = 0; i < gate->count; i++)
        if (gate->tickets[i].number == ticket)
            snprintf(gate->tickets[i].address.text, ADDRESS_SIZE, "%s", address);
    return true;
}

/* The address's own entry, or else the one that has least to remember. */
static int guesser_index(const Gate *gate, const char *address)
{
    int spare = 0;
    for (int i = 0; i < GUESSERS_KEPT; i++) {
        if (strcmp(gate->guessers[i].address.text, address) == 0)
            return i;
        spare = gate->guessers[i].guessed_until < gate->guessers[spare].guessed_until ? i : spare;
    }
    return spare;
}

void gate_note_wrong_guess(Gate *gate, const char *address, Time now)
{
    pthread_mutex_lock(&gate->lock);
    Guesser *guesser = &gate->guessers[guesser_index(gate, address)];
    const bool is_known =
        strcmp(guesser->address.text, address) == 0 && guesser->guessed_until > now;
    guesser->guessed_until = (is_known ? guesser->guessed_until : now) + GUESS_MS;
    snprintf(guesser->address.text, ADDRESS_SIZE, "%s", address);
    pthread_mutex_unlock(&gate->lock);
}

Time gate_next_answer(Gate *gate, const char *address)
{
    pthread_mutex_lock(&gate->lock);
    const Guesser guesser = gate->guessers[guesser_index(gate, address)];
    pthread_mutex_unlock(&gate->lock);
    return strcmp(guesser.address.text, address) == 0
               ? guesser.guessed_until - (Time)(FREE_GUESSES - 1) * GUESS_MS
               : 0;
}
