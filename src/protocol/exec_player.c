#include "protocol/exec_player.h"

#include "ai/family.h"
#include "base/i18n.h"
#include "core/card_text.h"
#include "protocol/bot.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Player player;
    char command[PARAM_PATH_SIZE];
    double timeout;
    Bot bot;
} ExecPlayer;

static TurnStatus ask(ExecPlayer *self, RequestKind kind, const char *request, Turn *turn,
                      CardSet *cards)
{
    Bot *bot = &self->bot;
    if (!bot_is_running(bot) && !bot_start(bot, self->command, self->timeout, turn->error))
        return TURN_FAILED;
    const TurnStatus status = bot_ask(bot, request, &turn->pace, turn->error);
    if (status != TURN_DONE)
        return status;
    return reply_parse(cards, kind, bot->answer, bot->answer_length, turn->error) ? TURN_DONE
                                                                                  : TURN_FAILED;
}

static TurnStatus conclude(ExecPlayer *self, TurnStatus status, Seat seat, Error *error)
{
    if (status != TURN_DONE)
        bot_kill(&self->bot);
    if (status == TURN_FAILED)
        error_prefix(error, _("exec:%.200s in seat %d "), self->command, seat);
    return status;
}

static TurnStatus play(Player *player, const View *view, Turn *turn)
{
    ExecPlayer *self = (ExecPlayer *)player;
    char request[PROTOCOL_TEXT_SIZE];
    request_format_play(request, view);
    CardSet cards = 0;
    TurnStatus status = ask(self, REQUEST_PLAY, request, turn, &cards);
    if (status == TURN_DONE)
        turn->play = cards_lowest(cards);
    if (status == TURN_DONE && !cards_have(view->legal, play_first(turn->play))) {
        char legal[CARD_LIST_SIZE];
        error_set(turn->error, _("played the illegal card %s (legal: %s) in answer to \"%s\""),
                  play_name(turn->play).text, cards_format(legal, view->legal, ' '), request);
        status = TURN_FAILED;
    }
    return conclude(self, status, view->seat, turn->error);
}

static TurnStatus expose(Player *player, const ExposeView *view, Turn *turn)
{
    ExecPlayer *self = (ExecPlayer *)player;
    char request[PROTOCOL_TEXT_SIZE];
    request_format_expose(request, view);
    TurnStatus status = ask(self, REQUEST_EXPOSE, request, turn, &turn->exposed);
    const CardSet wrong = exposure_cards(turn->exposed) & ~(view->hand.any & EXPOSABLE_CARDS);
    if (status == TURN_DONE && wrong != 0) {
        error_set(turn->error, _("exposed the illegal card %s in answer to \"%s\""),
                  card_name(cards_lowest(wrong)), request);
        status = TURN_FAILED;
    } else if (status == TURN_DONE && !view->rules.selling &&
               exposure_marked_cards(turn->exposed) != 0) {
        error_set(turn->error, _("sold %s face up, without selling, in answer to \"%s\""),
                  card_name(cards_lowest(exposure_marked_cards(turn->exposed))), request);
        status = TURN_FAILED;
    }
    return conclude(self, status, view->seat, turn->error);
}

static void destroy(Player *player)
{
    bot_dismiss(&((ExecPlayer *)player)->bot);
    free(player);
}

Player *exec_player_create(const char *command, double timeout, Error *error)
{
    ExecPlayer *self = player_allocate(sizeof *self, (Player){play, expose, destroy}, error);
    if (self == NULL)
        return NULL;
    snprintf(self->command, sizeof self->command, "%s", command);
    self->timeout = timeout;
    /* Started now, a slow program loads while the others do. */
    if (bot_start(&self->bot, command, timeout, error))
        return &self->player;
    error_prefix(error, "exec:%.200s ", command);
    free(self);
    return NULL;
}
