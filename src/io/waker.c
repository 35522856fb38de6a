#include "io/waker.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

bool waker_open(Waker *waker, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0)
        return error_set(error, _("cannot make a pipe: %s"), strerror(errno));
    for (int i = 0; i < COUNT_OF(ends); i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    }
    *waker = (Waker){ends[0], ends[1]};
    return true;
}

void waker_close(Waker *waker)
{
    close(waker->descriptor);
    close(waker->sender);
}

void waker_wake(const Waker *waker)
{
    if (waker == NULL)
        return;
    /* If the pipe is full, the sleeper is about to wake anyway. */
    const ssize_t written = write(waker->sender, "", 1);
    (void)written;
}

void waker_clear(int descriptor)
{
    char calls[64];
    while (read(descriptor, calls, sizeof calls) == sizeof calls)
        continue;
}
