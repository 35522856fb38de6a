/* The screens' one wait: for keys, a signal, a deadline, a job or the session.
 * While an EventWait is open, SIGINT, SIGQUIT, SIGTERM and SIGHUP ask the program to end instead of
 * ending it, and SIGTSTP asks it to stop, unless they were being ignored. */
#ifndef GONGZHU_IO_EVENT_WAIT_H
#define GONGZHU_IO_EVENT_WAIT_H

#include "io/clock.h"
#include "io/waker.h"

#include <signal.h>

enum { CAUGHT_SIGNAL_COUNT = 5, NO_DESCRIPTOR = -1 };

typedef struct {
    Waker jobs;
    int session; /* another waker's descriptor, or NO_DESCRIPTOR */
    struct sigaction old_actions[CAUGHT_SIGNAL_COUNT];
    sigset_t old_mask;
    bool hung_up;
} EventWait;

typedef enum { WAIT_INPUT, WAIT_WOKEN, WAIT_TIMED_OUT } WaitResult;

bool event_wait_open(EventWait *wait, Error *error);
void event_wait_close(EventWait *wait);

/* Between these two, signals arrive only inside event_wait_sleep(). So none can slip in after the
 * caller has looked for input and before it sleeps. */
void event_wait_hold_signals(EventWait *wait);
void event_wait_release_signals(EventWait *wait);

/* A signal counts as WAIT_INPUT. */
WaitResult event_wait_sleep(EventWait *wait, Time deadline);

/* An ending signal has come, or standard input has hung up. */
bool event_wait_has_ended(const EventWait *wait);

/* SIGTSTP has come since the last event_wait_stop(). */
bool event_wait_should_stop(void);

/* Stops the process as SIGTSTP would have, until the shell continues it. Signals must be held. */
void event_wait_stop(EventWait *wait);

#endif
