#include "protocol/bot.h"

#include "base/i18n.h"
#include "io/clock.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MS = 10, /* how often a wait looks at the stop flag */
    LEAVING_TICK_MS = 1,
    CHUNK_SIZE = 4096,
    PIPE_CHUNKS = 16,
};

static const double LEAVING_TIME = 0.5;

/* Returns the number of bytes read, and closes the stream at its end. */
static size_t read_some(int *stream, char *buffer, size_t room)
{
    const ssize_t count = *stream >= 0 && room > 0 ? read(*stream, buffer, room) : 0;
    if ((count == 0 && room > 0) || (count < 0 && errno != EAGAIN && errno != EINTR))
        child_close(stream);
    return count > 0 ? (size_t)count : 0;
}

static void note_remark(Bot *bot, char byte)
{
    if (byte == '\n' || byte == '\r') {
        bot->remark_is_whole = true;
        return;
    }
    if (bot->remark_is_whole)
        bot->remark_length = 0;
    bot->remark_is_whole = false;
    if (bot->remark_length < BOT_REMARK_SIZE)
        bot->remark[bot->remark_length++] = byte;
}

/* Takes a pipeful at most, so that a flood cannot keep us here. */
static void read_errors(Bot *bot)
{
    char chunk[CHUNK_SIZE];
    size_t count = sizeof chunk;
    for (int i = 0; i < PIPE_CHUNKS && count == sizeof chunk; i++) {
        count = read_some(&bot->child.errors, chunk, sizeof chunk);
        for (size_t j = 0; j < count; j++)
            note_remark(bot, chunk[j]);
        if (!bot->muted)
            fwrite(chunk, 1, count, stderr);
    }
}

/* Waits at most `milliseconds` for either stream, and takes what is there. */
static void listen_for(Bot *bot, int milliseconds)
{
    const size_t room = sizeof bot->answer - bot->answer_length;
    struct pollfd streams[] = {{room > 0 ? bot->child.output : -1, POLLIN, 0},
                               {bot->child.errors, POLLIN, 0}};
    if (poll(streams, COUNT_OF(streams), milliseconds) <= 0)
        return;
    if (streams[0].revents != 0)
        bot->answer_length += read_some(&bot->child.output, bot->answer + bot->answer_length, room);
    if (streams[1].revents != 0)
        read_errors(bot);
}

static bool wait_for_exit(Bot *bot)
{
    const double deadline = clock_seconds() + LEAVING_TIME;
    while (!child_has_exited(&bot->child) && clock_seconds() < deadline)
        listen_for(bot, LEAVING_TICK_MS);
    read_errors(bot);
    return child_has_exited(&bot->child);
}

static void explain_silence(Bot *bot, Error *error)
{
    if (!wait_for_exit(bot))
        error_set(error, _("closed its output without answering"));
    else if (WIFSIGNALED(bot->child.status))
        error_set(error, _("was killed by signal %d (%s)"), WTERMSIG(bot->child.status),
                  strsignal(WTERMSIG(bot->child.status)));
    else
        error_set(error, _("exited with status %d without answering"),
                  WEXITSTATUS(bot->child.status));
    const Error how = *error;
    if (bot->remark_length > 0)
        error_set(error, _("%s; it last said \"%.*s\""), how.message, (int)bot->remark_length,
                  bot->remark);
}

static TurnStatus fail_flood(const Bot *bot, Error *error)
{
    const char *end = memchr(bot->answer, '\n', bot->answer_length);
    const size_t length = end != NULL ? (size_t)(end - bot->answer) : bot->answer_length;
    error_set(error,
              _("flooded its output with more than one line for a request, such as \"%.*s\"; "
                "anything but answers belongs on standard error"),
              min_int((int)length, BOT_REMARK_SIZE), bot->answer);
    return TURN_FAILED;
}

static TurnStatus accept_answer(Bot *bot, size_t length, Error *error)
{
    if (length + 1 < bot->answer_length)
        return fail_flood(bot, error);
    bot->answer_length = length > 0 && bot->answer[length - 1] == '\r' ? length - 1 : length;
    return TURN_DONE;
}

/* What has arrived is read before the clock is, so time spent under Ctrl-Z is no offence. */
static TurnStatus await_answer(Bot *bot, const Pace *pace, Error *error)
{
    const double start = clock_seconds();
    for (bool exited = false, late = false; !pace_is_stopped(pace);) {
        listen_for(bot, TICK_MS);
        const char *end = memchr(bot->answer, '\n', bot->answer_length);
        if (end != NULL)
            return accept_answer(bot, (size_t)(end - bot->answer), error);
        if (bot->answer_length == sizeof bot->answer) {
            error_set(error, _("flooded its output with a line of more than %d bytes"),
                      PROTOCOL_MAX_LINE);
        } else if (exited || bot->child.output < 0) {
            explain_silence(bot, error);
        } else if (late) {
            error_set(error,
                      _("timed out: no answer within %g s (is each line ended and flushed?)"),
                      bot->timeout);
        } else {
            exited = child_has_exited(&bot->child);
            late = clock_seconds() - start > bot->timeout;
            continue;
        }
        return TURN_FAILED;
    }
    return TURN_STOPPED;
}

bool bot_start(Bot *bot, const char *command, double timeout, Error *error)
{
    *bot = (Bot){.timeout = timeout, .muted = true};
    return child_start(&bot->child, command, error);
}

TurnStatus bot_ask(Bot *bot, const char *request, const Pace *pace, Error *error)
{
    bot->muted = pace->at_table;
    bot->answer_length = 0;
    listen_for(bot, 0);
    if (bot->answer_length > 0)
        return fail_flood(bot, error);
    char line[PROTOCOL_TEXT_SIZE + 1];
    const int length = snprintf(line, sizeof line, "%s\n", request);
    /* The pipe is full only if the program has answered hundreds of requests unread. */
    if (write(bot->child.input, line, (size_t)length) != length) {
        error_set(error, _("does not read its requests"));
        return TURN_FAILED;
    }
    return await_answer(bot, pace, error);
}

void bot_kill(Bot *bot)
{
    child_kill(&bot->child);
}

void bot_dismiss(Bot *bot)
{
    if (!bot_is_running(bot))
        return;
    child_close(&bot->child.input);
    wait_for_exit(bot);
    bot_kill(bot);
}
