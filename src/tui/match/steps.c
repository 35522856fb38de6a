/* What the others do, shown at the pace of the settings. Any key skips a wait. */
#include "base/i18n.h"
#include "net/remote.h"
#include "text/game/company.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/match/match_ui.h"
#include "tui/widget/popup.h"

#include <string.h>

enum {
    FRAME_MS = 30,
    LEAST_DELAY_FOR_MOTION = 200,
    EXPOSURE_DELAYS = 5,
    LONG_THOUGHT_MS = 600,
};

static bool pause_for(MatchUi *match, int delays)
{
    return match_ui_pause(match, time_now() + delays * match->display->delay);
}

/* Counts `*step` towards `last`, a frame at a time. A key ends the motion, and returns false. */
static bool animate(MatchUi *match, int *step, int first, int last)
{
    bool skipped = false;
    const bool moves = match->display->delay >= LEAST_DELAY_FOR_MOTION;
    for (*step = first; moves && !skipped && *step != last; *step += first < last ? 1 : -1)
        skipped = !match_ui_pause(match, time_now() + FRAME_MS);
    *step = 0;
    return !skipped;
}

/* With one trick to go, answering would take as long as playing it. */
static void offer_to_finish(MatchUi *match)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_FINISH, N_("Finish now"), N_("finish the game at once")},
        {ACTION_BACK, N_("Play on"), N_("play the remaining tricks yourself")},
        {0},
    };
    const SeatState *state = &match->client.state;
    if (match->finish_offered || !table_is_settled(&match->scene.table) || !state->can_finish ||
        (people_among(state->sitters) & match->client.link->seats) == 0 ||
        match->scene.table.hand_size <= 1)
        return;
    match->finish_offered = true;
    ui_expect_fresh_answer(match->ui);
    if (popup_ask(match->ui, _("No scoring card is left"),
                  _("The remaining tricks cannot change the scores."), BUTTONS) == ACTION_FINISH)
        match_ui_do(match, DO_FINISH);
    client_refresh(&match->client);
}

/* Without a delay there is no pause, so the trick stays on the felt until the next lead. */
static void show_finished_trick(MatchUi *match, bool skipped)
{
    Scene *scene = &match->scene;
    match->scene.message = phrase_trick_taken(&scene->seating, &scene->table);
    pause_for(match, skipped ? 0 : TRICK_DELAYS);
    animate(match, &scene->leaving, 1, MOTION_STEPS + 1);
    scene->shows_last_trick = match->display->delay == 0;
    if (!match_ui_is_interrupted(match))
        offer_to_finish(match);
}

/* Returns whether a key hurried it. */
static bool show_card(MatchUi *match)
{
    Scene *scene = &match->scene;
    scene->shows_last_trick = table_place(&scene->table) == 0;
    match->scene.message = phrase_revelation(&scene->table);
    bool skipped = !animate(match, &scene->arriving, MOTION_STEPS - 1, 0);
    if (scene->message.length > 0 && !skipped)
        skipped = !pause_for(match, TRICK_DELAYS);
    if (scene->shows_last_trick)
        show_finished_trick(match, skipped);
    return skipped;
}

void match_ui_show_news(MatchUi *match)
{
    Client *client = &match->client;
    Scene *scene = &match->scene;
    if (client_news(client) == NEWS_PLAYED && !match->is_in_turn) {
        match_ui_pause(match, match->next_card);
        if (match_ui_is_interrupted(match))
            return;
    }
    const News news = client_advance(client);
    match_ui_show_position(match);
    if (news == NEWS_EXPOSING || news == NEWS_EXPOSED) {
        const bool is_telling = news == NEWS_EXPOSED && table_exposed_count(&scene->table) > 0;
        match->scene.message = phrase_exposures(&scene->seating, &scene->table);
        pause_for(match, is_telling ? EXPOSURE_DELAYS : 2);
    }
    const bool skipped = news == NEWS_PLAYED && show_card(match);
    match->next_card = skipped ? 0 : time_now() + match->display->delay;
}

static Text phrase_who_thinks(const MatchUi *match)
{
    const Scene *scene = &match->scene;
    const bool is_in_play = table_leader_is_known(&scene->table);
    Company company;
    if (match->remote != NULL) {
        remote_look(match->remote, &company);
        const Text awaited = phrase_awaited(&company.room, MUTED);
        if (awaited.length > 0 &&
            (!is_in_play || company.room.gathering.presence[scene->table.turn] == PRESENCE_AWAY))
            return awaited;
        if (is_in_play && presence_note(company.room.gathering.presence[scene->table.turn]) != NULL)
            return NO_TEXT;
    }
    return is_in_play ? text_format(MUTED, _("%s is thinking."),
                                    seat_title(&scene->seating, scene->table.turn))
                      : text_of(MUTED, _("The others are looking at their cards."));
}

void match_ui_await_others(MatchUi *match)
{
    const Client *client = &match->client;
    if (match->remote == NULL || client_news(client) != NEWS_NONE)
        return;
    match_ui_show_position(match);
    match->scene.message = text_of(MUTED, NOTICE_AWAITING_ALL);
    while (!match_ui_is_interrupted(match) && client_news(client) == NEWS_NONE &&
           remote_is_up_to_others(match->remote))
        match_ui_wait(match, NEVER);
}

void match_ui_await_news(MatchUi *match)
{
    const Client *client = &match->client;
    Time long_thought = time_now() + LONG_THOUGHT_MS;
    Text told = {0};
    if (match->is_in_turn)
        match_ui_show_position(match);
    while (!match_ui_is_interrupted(match) && client_news(client) == NEWS_NONE &&
           client_asked(client) == NO_SEAT && client->state.failure.message[0] == '\0') {
        const Event event = match_ui_wait(match, long_thought);
        if (event_is_input(event))
            match->next_card = 0;
        long_thought = event.action == ACTION_TIMEOUT ? NEVER : long_thought;
        const Text thinker = long_thought == NEVER ? phrase_who_thinks(match) : NO_TEXT;
        if (strcmp(thinker.string, told.string) != 0)
            match->scene.message = told = thinker;
    }
}
