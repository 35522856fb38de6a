#include "io/threads.h"

#include "core/util.h"

#include <sched.h>
#include <signal.h>
#include <unistd.h>

/* The default is 128 KB on musl, and follows `ulimit -s` on glibc. */
enum { STACK_BYTES = 2 * 1024 * 1024 };

/* A thread brings these on itself. */
static const int OWN_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGPIPE};

int thread_start(pthread_t *thread, void *(*work)(void *), void *argument)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t blocked;
    sigset_t old;
    sigfillset(&blocked);
    for (int i = 0; i < COUNT_OF(OWN_SIGNALS); i++)
        sigdelset(&blocked, OWN_SIGNALS[i]);
    pthread_sigmask(SIG_BLOCK, &blocked, &old);
    const int failure = pthread_create(thread, &attributes, work, argument);
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    pthread_attr_destroy(&attributes);
    return failure;
}

int available_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1);
}
