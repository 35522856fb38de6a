/* The one way to start a thread, and how many are worth starting. */
#ifndef GONGZHU_IO_THREADS_H
#define GONGZHU_IO_THREADS_H

#include "base/error.h"

#include <pthread.h>

/* As pthread_create(): the caller joins the thread. Its stack has the same size on every system,
 * and signals from outside are left to the main thread. */
bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument, Error *error);

typedef int MainFunction(int argc, char **argv);

/* Runs the program with such a stack. Where `ulimit -s` allows less, a new thread stands in for the
 * main one, and takes its signals. */
int thread_run_main(MainFunction *function, int argc, char **argv);

/* Lowers the priority of this thread and of those that it starts, where threads have their own. */
void thread_give_way(void);

/* The cores that this process may run on: at least 1. */
int available_cores(void);

#endif
