#include "io/event_wait.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <unistd.h>

/* ncurses would handle SIGTSTP itself, but it ignores one that comes while it draws. */
static const int CAUGHT_SIGNALS[CAUGHT_SIGNAL_COUNT] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP};

static volatile sig_atomic_t asked_to_end, asked_to_stop;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        asked_to_stop = true;
    else
        asked_to_end = true;
}

bool event_wait_open(EventWait *wait, Error *error)
{
    if (!waker_open(&wait->jobs, error))
        return false;
    wait->session = NO_DESCRIPTOR;
    asked_to_end = asked_to_stop = false;
    wait->hung_up = false;
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (int i = 0; i < CAUGHT_SIGNAL_COUNT; i++) {
        sigaction(CAUGHT_SIGNALS[i], NULL, &wait->old_actions[i]);
        if (wait->old_actions[i].sa_handler != SIG_IGN)
            sigaction(CAUGHT_SIGNALS[i], &action, NULL);
    }
    return true;
}

void event_wait_close(EventWait *wait)
{
    for (int i = 0; i < CAUGHT_SIGNAL_COUNT; i++)
        sigaction(CAUGHT_SIGNALS[i], &wait->old_actions[i], NULL);
    waker_close(&wait->jobs);
}

void event_wait_hold_signals(EventWait *wait)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    for (int i = 0; i < CAUGHT_SIGNAL_COUNT; i++)
        sigaddset(&held, CAUGHT_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &held, &wait->old_mask);
}

void event_wait_release_signals(EventWait *wait)
{
    pthread_sigmask(SIG_SETMASK, &wait->old_mask, NULL);
}

/* A terminal that has hung up is for ever ready to be read, and has nothing to read. */
static bool has_input(void)
{
    int count = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &count) == 0 && count > 0;
}

WaitResult event_wait_sleep(EventWait *wait, Time deadline)
{
    const int wakers[] = {wait->jobs.descriptor, wait->session};
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(STDIN_FILENO, &ready);
    for (int i = 0; i < COUNT_OF(wakers) && wakers[i] != NO_DESCRIPTOR; i++)
        FD_SET(wakers[i], &ready);
    const int left = time_until(deadline);
    const struct timespec limit = {left / 1000, left % 1000 * 1000000L};
    const int count = pselect(max_int(wakers[0], wakers[1]) + 1, &ready, NULL, NULL,
                              deadline == NEVER ? NULL : &limit, &wait->old_mask);
    if (count == 0)
        return WAIT_TIMED_OUT;
    if (count < 0 || FD_ISSET(STDIN_FILENO, &ready)) {
        wait->hung_up = count < 0 ? errno != EINTR : !has_input();
        return WAIT_INPUT;
    }
    for (int i = 0; i < COUNT_OF(wakers) && wakers[i] != NO_DESCRIPTOR; i++)
        waker_clear(wakers[i]);
    return WAIT_WOKEN;
}

bool event_wait_has_ended(const EventWait *wait)
{
    return asked_to_end || wait->hung_up;
}

bool event_wait_should_stop(void)
{
    return asked_to_stop;
}

void event_wait_stop(EventWait *wait)
{
    struct sigaction caught;
    asked_to_stop = false;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    event_wait_release_signals(wait);
    raise(SIGTSTP);
    event_wait_hold_signals(wait);
    sigaction(SIGTSTP, &caught, NULL);
}
