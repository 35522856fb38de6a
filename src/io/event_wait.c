#include "io/event_wait.h"

#include "core/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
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

bool waiter_open(Waiter *waiter, Error *error)
{
    if (pipe(waiter->wake_pipe) != 0)
        return error_set(error, _("cannot make a pipe: %s"), strerror(errno));
    for (int i = 0; i < COUNT_OF(waiter->wake_pipe); i++) {
        fcntl(waiter->wake_pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(waiter->wake_pipe[i], F_SETFD, FD_CLOEXEC);
    }
    asked_to_end = asked_to_stop = false;
    waiter->hung_up = false;
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (int i = 0; i < CAUGHT_SIGNAL_COUNT; i++) {
        sigaction(CAUGHT_SIGNALS[i], NULL, &waiter->old_actions[i]);
        if (waiter->old_actions[i].sa_handler != SIG_IGN)
            sigaction(CAUGHT_SIGNALS[i], &action, NULL);
    }
    return true;
}

void waiter_close(Waiter *waiter)
{
    for (int i = 0; i < CAUGHT_SIGNAL_COUNT; i++)
        sigaction(CAUGHT_SIGNALS[i], &waiter->old_actions[i], NULL);
    close(waiter->wake_pipe[0]);
    close(waiter->wake_pipe[1]);
}

void waiter_hold_signals(Waiter *waiter)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    for (int i = 0; i < CAUGHT_SIGNAL_COUNT; i++)
        sigaddset(&held, CAUGHT_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &held, &waiter->old_mask);
}

void waiter_release_signals(Waiter *waiter)
{
    pthread_sigmask(SIG_SETMASK, &waiter->old_mask, NULL);
}

/* A terminal that has hung up is for ever ready to be read, and has nothing to read. */
static bool has_input(void)
{
    int count = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &count) == 0 && count > 0;
}

WaitResult waiter_sleep(Waiter *waiter, int milliseconds)
{
    const int wake = waiter->wake_pipe[0];
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(STDIN_FILENO, &ready);
    FD_SET(wake, &ready);
    const struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    const int count = pselect(wake + 1, &ready, NULL, NULL,
                              milliseconds == WAIT_FOR_EVER ? NULL : &limit, &waiter->old_mask);
    if (count == 0)
        return WAIT_TIMED_OUT;
    if (count < 0 || FD_ISSET(STDIN_FILENO, &ready)) {
        waiter->hung_up = count < 0 ? errno != EINTR : !has_input();
        return WAIT_INPUT;
    }
    char calls[64];
    return read(wake, calls, sizeof calls) > 0 ? WAIT_WOKEN : WAIT_INPUT;
}

void waiter_wake(Waiter *waiter)
{
    /* If the pipe is full, the sleeper is about to wake anyway. */
    const ssize_t written = write(waiter->wake_pipe[1], "", 1);
    (void)written;
}

bool waiter_has_ended(const Waiter *waiter)
{
    return asked_to_end || waiter->hung_up;
}

bool waiter_should_stop(void)
{
    return asked_to_stop;
}

void waiter_stop(Waiter *waiter)
{
    struct sigaction caught;
    asked_to_stop = false;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &caught);
    waiter_release_signals(waiter);
    raise(SIGTSTP);
    waiter_hold_signals(waiter);
    sigaction(SIGTSTP, &caught, NULL);
}
