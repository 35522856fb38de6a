#include "io/threads.h"

#include "base/i18n.h"
#include "base/util.h"

#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* The default is 128 KB on musl, and follows `ulimit -s` on glibc. */
enum { STACK_BYTES = 2 * 1024 * 1024 };

/* A thread brings these on itself. */
static const int OWN_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGPIPE};

bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument, Error *error)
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
    return failure == 0 || error_set(error, _("cannot start a thread: %s"), strerror(failure));
}

typedef struct {
    MainFunction *function;
    int argc;
    char **argv;
    sigset_t mask;
    int status;
} MainCall;

static void *call_main(void *argument)
{
    MainCall *call = argument;
    pthread_sigmask(SIG_SETMASK, &call->mask, NULL);
    call->status = call->function(call->argc, call->argv);
    return NULL;
}

int thread_run_main(MainFunction *function, int argc, char **argv)
{
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || stack.rlim_cur >= STACK_BYTES)
        return function(argc, argv);
    MainCall call = {.function = function, .argc = argc, .argv = argv};
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &call.mask);
    pthread_t thread;
    if (thread_start(&thread, call_main, &call, &(Error){0}))
        pthread_join(thread, NULL);
    else
        call_main(&call);
    return call.status;
}

void thread_give_way(void)
{
#ifdef __linux__
    enum { NICENESS = 10 };
    const int niceness = nice(NICENESS);
    (void)niceness;
#endif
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
