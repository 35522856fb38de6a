/* A shell command run with pipes for its three streams, which cannot outlive this process.
 *
 * It runs in a process group of its own, beside a guard that waits on a pipe from us. However we
 * end, even by kill -9, that pipe closes and the guard kills the group. Being in another group
 * also keeps the terminal's Ctrl-C from the command. */
#ifndef GONGZHU_IO_CHILD_H
#define GONGZHU_IO_CHILD_H

#include "base/error.h"

#include <sys/types.h>

typedef struct {
    pid_t guard; /* 0 when nothing is running */
    pid_t command;
    int input, output, errors; /* our ends, which never block; -1 once closed */
    int input_reader;          /* held open so that no write can raise SIGPIPE */
    int lifeline;
    bool has_exited;
    int status; /* from waitpid(), once it has exited */
} Child;

bool child_start(Child *child, const char *command, Error *error);

/* Does not wait. */
bool child_has_exited(Child *child);

/* Closes one of the child's streams, unless it is closed already. */
void child_close(int *stream);

/* Kills the command and all it started, and frees everything. Does nothing if none is running. */
void child_kill(Child *child);

#endif
