/* Sleeping until there is something to do: input, a signal, a deadline or another thread's call.
 * While a Waiter is open, SIGINT, SIGQUIT, SIGTERM and SIGHUP ask the program to end instead of
 * ending it, and SIGTSTP asks it to stop, unless they were being ignored. */
#ifndef GONGZHU_IO_EVENT_WAIT_H
#define GONGZHU_IO_EVENT_WAIT_H

#include "core/error.h"

#include <signal.h>

enum { CAUGHT_SIGNAL_COUNT = 5, WAIT_FOR_EVER = -1 };

typedef struct {
    int wake_pipe[2];
    struct sigaction old_actions[CAUGHT_SIGNAL_COUNT];
    sigset_t old_mask;
    bool hung_up;
} Waiter;

typedef enum { WAIT_INPUT, WAIT_WOKEN, WAIT_TIMED_OUT } WaitResult;

bool waiter_open(Waiter *waiter, Error *error);
void waiter_close(Waiter *waiter);

/* Between these two, signals arrive only inside waiter_sleep(). So none can slip in after the
 * caller has looked for input and before it sleeps. */
void waiter_hold_signals(Waiter *waiter);
void waiter_release_signals(Waiter *waiter);

/* A signal counts as WAIT_INPUT. */
WaitResult waiter_sleep(Waiter *waiter, int milliseconds);

/* For any thread. */
void waiter_wake(Waiter *waiter);

/* An ending signal has come, or standard input has hung up. */
bool waiter_has_ended(const Waiter *waiter);

/* SIGTSTP has come since the last waiter_stop(). */
bool waiter_should_stop(void);

/* Stops the process as SIGTSTP would have, until the shell continues it. Signals must be held. */
void waiter_stop(Waiter *waiter);

#endif
