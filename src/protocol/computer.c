#include "protocol/computer.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "io/child.h"
#include "io/clock.h"
#include "protocol/protocol.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MS = 10, /* how often a wait looks at the stop flag */
    LEAVING_TICK_MS = 1,
    CHUNK_SIZE = 4096,
    PIPE_CHUNKS = 16,
    BOT_REMARK_SIZE = 256,
};

static const double LEAVING_TIME = 0.5;

/* An outside program in a seat. An error says what it did, as in "exited with status 1". */
typedef struct {
    Player player;
    char command[PARAM_PATH_SIZE];
    double timeout; /* seconds for each answer */
    Child child;
    char answer[PROTOCOL_MAX_LINE + 1];
    size_t answer_length;
    char remark[BOT_REMARK_SIZE]; /* the start of the last line on its standard error */
    size_t remark_length;
    bool remark_is_whole;
    bool muted; /* its standard error is not passed on to ours */
} Bot;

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
    const double asked = clock_seconds();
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
            late = clock_seconds() - asked > bot->timeout;
            continue;
        }
        return TURN_FAILED;
    }
    return TURN_STOPPED;
}

static bool start(Bot *bot, Error *error)
{
    bot->remark_length = 0;
    bot->muted = true;
    return child_start(&bot->child, bot->command, error);
}

/* After TURN_DONE the answer is in `bot`, without its line end. */
static TurnStatus ask(Bot *bot, const char *request, const Pace *pace, Error *error)
{
    if (bot->child.guard == 0 && !start(bot, error))
        return TURN_FAILED;
    bot->muted = pace->at_table;
    bot->answer_length = 0;
    listen_for(bot, 0);
    if (bot->answer_length > 0)
        return fail_flood(bot, error);
    /* The pipe is full only if the program has answered hundreds of requests unread. */
    if (dprintf(bot->child.input, "%s\n", request) != (int)strlen(request) + 1) {
        error_set(error, _("does not read its requests"));
        return TURN_FAILED;
    }
    return await_answer(bot, pace, error);
}

/* After anything but a good answer the program is out of step. */
static TurnStatus conclude(Bot *bot, TurnStatus status, Seat seat, Error *error)
{
    if (status != TURN_DONE)
        child_kill(&bot->child);
    if (status == TURN_FAILED)
        error_prefix(error, _("exec:%.200s in seat %d "), bot->command, seat);
    return status;
}

static bool check_play(const View *view, Play play, const char *request, Error *error)
{
    char legal[PROTOCOL_TEXT_SIZE];
    return table_judge(view->table, view->hand, play) == PLAY_LEGAL ||
           error_set(error, _("played the illegal card %s (legal: %.200s) in answer to \"%s\""),
                     play_name(play).text, request_format_legal(legal, view, ' '), request);
}

static TurnStatus play(Player *player, const View *view, Turn *turn)
{
    Bot *bot = (Bot *)player;
    char request[PROTOCOL_TEXT_SIZE];
    request_format_play(request, view);
    TurnStatus status = ask(bot, request, &turn->pace, turn->error);
    if (status == TURN_DONE && (!reply_parse(turn, REQUEST_PLAY, bot->answer, bot->answer_length) ||
                                !check_play(view, turn->play, request, turn->error)))
        status = TURN_FAILED;
    return conclude(bot, status, view->seat, turn->error);
}

static bool check_exposure(const ExposeView *view, Exposure exposed, const char *request,
                           Error *error)
{
    const CardSet wrong =
        pile_minus(exposure_pile(exposed), pile_within(view->hand, EXPOSABLE_CARDS)).any;
    if (wrong != 0)
        return error_set(error, _("exposed the illegal card %s in answer to \"%s\""),
                         card_name(cards_lowest(wrong)), request);
    return view->rules.selling || exposure_marked_cards(exposed) == 0 ||
           error_set(error, _("sold %s face up, without selling, in answer to \"%s\""),
                     card_name(cards_lowest(exposure_marked_cards(exposed))), request);
}

static TurnStatus expose(Player *player, const ExposeView *view, Turn *turn)
{
    Bot *bot = (Bot *)player;
    char request[PROTOCOL_TEXT_SIZE];
    request_format_expose(request, view);
    TurnStatus status = ask(bot, request, &turn->pace, turn->error);
    if (status == TURN_DONE &&
        (!reply_parse(turn, REQUEST_EXPOSE, bot->answer, bot->answer_length) ||
         !check_exposure(view, turn->exposed, request, turn->error)))
        status = TURN_FAILED;
    return conclude(bot, status, view->seat, turn->error);
}

/* Its input ends, and it has a moment to leave before it is killed. */
static void destroy(Player *player)
{
    Bot *bot = (Bot *)player;
    if (bot->child.guard != 0) {
        child_close(&bot->child.input);
        wait_for_exit(bot);
        child_kill(&bot->child);
    }
    free(bot);
}

Player *computer_create(const PlayerSpec *spec, PlayerResources *resources, double bot_timeout,
                        Error *error)
{
    if (spec->kind == PLAYER_BUILT_IN)
        return spec_create_player(spec, resources, error);
    if (spec->kind != PLAYER_EXEC) {
        error_set(error, _("only computer players can sit here, not a person"));
        return NULL;
    }
    Bot *bot = player_allocate(sizeof *bot, (Player){play, expose, destroy}, error);
    if (bot == NULL)
        return NULL;
    snprintf(bot->command, sizeof bot->command, "%s", spec->command);
    bot->timeout = bot_timeout;
    if (start(bot, error)) /* now, so that a slow program loads while the others do */
        return &bot->player;
    error_prefix(error, "exec:%.200s ", spec->command);
    free(bot);
    return NULL;
}
