/* The one way to start a thread, and how many are worth starting. */
#ifndef GONGZHU_IO_THREADS_H
#define GONGZHU_IO_THREADS_H

#include <pthread.h>

/* As pthread_create(): returns 0 or an errno, and the caller joins the thread. Its stack has the
 * same size on every system, and signals from outside are left to the main thread. */
int thread_start(pthread_t *thread, void *(*work)(void *), void *argument);

/* The cores that this process may run on: at least 1. */
int available_cores(void);

#endif
