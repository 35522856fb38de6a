/* A conversation with an outside program, one line for each line, that no conduct of the program
 * can hang. An error says what the program did, as in "exited with status 1". */
#ifndef GONGZHU_PROTOCOL_BOT_H
#define GONGZHU_PROTOCOL_BOT_H

#include "io/child.h"
#include "protocol/protocol.h"

enum { BOT_REMARK_SIZE = 256 };

typedef struct {
    Child child;
    double timeout; /* seconds for each answer */
    char answer[PROTOCOL_MAX_LINE + 1];
    size_t answer_length;
    char remark[BOT_REMARK_SIZE]; /* the start of the last line on its standard error */
    size_t remark_length;
    bool remark_is_whole;
    bool muted; /* its standard error is not passed on to ours */
} Bot;

bool bot_start(Bot *bot, const char *command, double timeout, Error *error);

static inline bool bot_is_running(const Bot *bot)
{
    return bot->child.guard != 0;
}

/* After TURN_DONE the answer is in `bot`, without its line end. After anything else the program
 * is out of step, and must be killed. */
TurnStatus bot_ask(Bot *bot, const char *request, const Pace *pace, Error *error);

/* Both do nothing unless it is running. To dismiss it is to end its input, and to give it a moment
 * to leave before it is killed. */
void bot_kill(Bot *bot);
void bot_dismiss(Bot *bot);

#endif
