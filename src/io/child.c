#include "io/child.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAM_COUNT = 3, CLOSED = -1 };

/* POSIX leaves this for us to declare. */
extern char **environ; /* NOLINT(readability-redundant-declaration) */

/* Without pipe2(), a new pipe can be inherited for a moment, so children start one at a time. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;

static const char GUARD_SCRIPT[] = "read -r line; kill -s KILL 0";

/* Runs `script` in `group`, or in a new group if that is 0. Returns 0 or an errno. */
static int spawn_shell(pid_t *pid, const char *script, const int streams[STREAM_COUNT], pid_t group)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < STREAM_COUNT; i++) {
        if (streams[i] != CLOSED)
            posix_spawn_file_actions_adddup2(&actions, streams[i], i);
        else
            posix_spawn_file_actions_addclose(&actions, i);
    }
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);

    char *const arguments[] = {(char *)"sh", (char *)"-c", (char *)script, NULL};
    const int failure = posix_spawn(pid, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0)
        *pid = 0;
    return failure;
}

static bool open_pipe(int *reader, int *writer)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    *reader = ends[0];
    *writer = ends[1];
    return true;
}

static int start_guard(Child *child)
{
    int streams[STREAM_COUNT] = {CLOSED, CLOSED, CLOSED};
    if (!open_pipe(&streams[STDIN_FILENO], &child->lifeline))
        return errno;
    const int failure = spawn_shell(&child->guard, GUARD_SCRIPT, streams, 0);
    child_close(&streams[STDIN_FILENO]);
    return failure;
}

static bool is_on_path(const char *name, int length)
{
    for (const char *folder = getenv("PATH"); folder != NULL; folder = strchr(folder, ':')) {
        char path[PATH_MAX];
        struct stat status;
        folder += *folder == ':';
        snprintf(path, sizeof path, "%.*s/%.*s", (int)strcspn(folder, ":"), folder, length, name);
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0)
            return true;
    }
    return false;
}

/* A lone program takes the shell's place, so that we learn how the program itself ended. Anything
 * else, such as a list, an assignment or a word of the shell's own, is left as it was written. */
static const char *exec_prefix(const char *command)
{
    const char *word = command + strspn(command, " \t");
    const size_t length = strcspn(word, " \t");
    const bool is_lone = strpbrk(word, ";&|(\n") == NULL && strcspn(word, "=<>") >= length;
    const bool is_program = strcspn(word, "/") < length || is_on_path(word, (int)length);
    return is_lone && is_program ? "exec " : "";
}

static int start_command(Child *child, const char *command)
{
    char script[PATH_MAX + sizeof "exec "];
    if (snprintf(script, sizeof script, "%s%s", exec_prefix(command), command) >=
        (int)sizeof script)
        return E2BIG;
    int streams[STREAM_COUNT] = {CLOSED, CLOSED, CLOSED};
    const bool opened = open_pipe(&child->input_reader, &child->input) &&
                        open_pipe(&child->output, &streams[STDOUT_FILENO]) &&
                        open_pipe(&child->errors, &streams[STDERR_FILENO]) &&
                        fcntl(child->input, F_SETFL, O_NONBLOCK) == 0 &&
                        fcntl(child->output, F_SETFL, O_NONBLOCK) == 0 &&
                        fcntl(child->errors, F_SETFL, O_NONBLOCK) == 0;
    streams[STDIN_FILENO] = child->input_reader;
    const int failure =
        opened ? spawn_shell(&child->command, script, streams, child->guard) : errno;
    child_close(&streams[STDOUT_FILENO]);
    child_close(&streams[STDERR_FILENO]);
    return failure;
}

static void reap(pid_t pid)
{
    while (waitpid(pid, NULL, 0) < 0 && errno == EINTR)
        continue;
}

static void release(Child *child)
{
    if (child->guard > 0)
        kill(-child->guard, SIGKILL);
    if (child->command > 0 && !child->has_exited) {
        kill(child->command, SIGKILL); /* it may have left the group */
        reap(child->command);
    }
    if (child->guard > 0)
        reap(child->guard);
    child_close(&child->input);
    child_close(&child->output);
    child_close(&child->errors);
    child_close(&child->input_reader);
    child_close(&child->lifeline);
    child->guard = child->command = 0;
}

bool child_start(Child *child, const char *command, Error *error)
{
    *child = (Child){.input = CLOSED,
                     .output = CLOSED,
                     .errors = CLOSED,
                     .input_reader = CLOSED,
                     .lifeline = CLOSED};
    pthread_mutex_lock(&starting);
    int failure = start_guard(child);
    if (failure == 0)
        failure = start_command(child, command);
    pthread_mutex_unlock(&starting);
    if (failure == 0)
        return true;
    release(child);
    return error_set(error, _("could not be started: %s"), strerror(failure));
}

bool child_has_exited(Child *child)
{
    if (!child->has_exited)
        child->has_exited = waitpid(child->command, &child->status, WNOHANG) != 0;
    return child->has_exited;
}

void child_close(int *stream)
{
    if (*stream != CLOSED)
        close(*stream);
    *stream = CLOSED;
}

void child_kill(Child *child)
{
    if (child->guard > 0)
        release(child);
}
