#include "tui/table/steps.h"

#include "base/i18n.h"
#include "net/remote.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "tui/widget/popup.h"

enum {
    FRAME_MS = 30,
    LEAST_DELAY_FOR_MOTION = 200,
    EXPOSURE_DELAYS = 5,
    LONG_THOUGHT_MS = 600,
};

static bool pause_for(TableUi *table, int delays)
{
    return table_pause(table, time_now() + delays * table_display(table)->delay);
}

/* Counts `*step` towards `last`, a frame at a time. A key ends the motion, and returns false. */
static bool animate(TableUi *table, int *step, int first, int last)
{
    bool skipped = false;
    const bool moves = table_display(table)->delay >= LEAST_DELAY_FOR_MOTION;
    for (*step = first; moves && !skipped && *step != last; *step += first < last ? 1 : -1)
        skipped = !table_pause(table, time_now() + FRAME_MS);
    *step = 0;
    return !skipped;
}

/* With one trick to go, answering would take as long as playing it. */
static void offer_to_finish(TableUi *table)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_FINISH, N_("Finish now"), N_("finish the game at once")},
        {ACTION_BACK, N_("Play on"), N_("play the remaining tricks yourself")},
        {0},
    };
    const SeatState *state = &table->client.state;
    if (table->finish_offered || !table_is_settled(&table->scene.table) || !state->can_finish ||
        (people_among(state->sitters) & table->client.link->seats) == 0 ||
        table_tricks(&table->scene.table) >= TRICK_COUNT - 1)
        return;
    table->finish_offered = true;
    ui_expect_fresh_answer(table->ui);
    if (popup_ask(table->ui, _("No scoring card is left"),
                  _("The remaining tricks cannot change the scores."), BUTTONS) == ACTION_FINISH)
        table_do(table, DO_FINISH);
    client_refresh(&table->client);
}

/* Without a delay there is no pause, so the trick stays on the felt until the next lead. */
static void show_finished_trick(TableUi *table, bool skipped)
{
    Scene *scene = &table->scene;
    const Seating seating = table_sentence_seating(table);
    table->scene.message = phrase_trick_taken(&seating, &scene->table);
    pause_for(table, skipped ? 0 : TRICK_DELAYS);
    animate(table, &scene->leaving, 1, MOTION_STEPS + 1);
    scene->shows_last_trick = table_display(table)->delay == 0;
    if (!table_is_interrupted(table))
        offer_to_finish(table);
}

/* Returns whether a key hurried it. */
static bool show_card(TableUi *table)
{
    Scene *scene = &table->scene;
    scene->shows_last_trick = table_place(&scene->table) == 0;
    table->scene.message = phrase_revelation(&scene->table);
    bool skipped = !animate(table, &scene->arriving, MOTION_STEPS - 1, 0);
    if (scene->message.length > 0 && !skipped)
        skipped = !pause_for(table, TRICK_DELAYS);
    if (scene->shows_last_trick)
        show_finished_trick(table, skipped);
    return skipped;
}

void table_show_news(TableUi *table)
{
    Client *client = &table->client;
    Scene *scene = &table->scene;
    if (client_news(client) == NEWS_PLAYED && !table->is_in_turn) {
        table_pause(table, table->next_card);
        if (table_is_interrupted(table))
            return;
    }
    const News news = client_advance(client);
    table_show_position(table);
    if (news == NEWS_EXPOSING || news == NEWS_EXPOSED) {
        const bool is_telling = news == NEWS_EXPOSED && table_exposed_count(&scene->table) > 0;
        table->scene.message = phrase_exposures(&scene->seating, &scene->table);
        pause_for(table, is_telling ? EXPOSURE_DELAYS : 2);
    }
    const bool skipped = news == NEWS_PLAYED && show_card(table);
    table->next_card = skipped ? 0 : time_now() + table_display(table)->delay;
}

static void say_who_thinks(TableUi *table)
{
    const Scene *scene = &table->scene;
    const Seating seating = table_sentence_seating(table);
    if (!table_leader_is_known(&scene->table))
        text_add_string(table_message(table), MUTED, _("The others are looking at their cards."));
    else
        text_add(table_message(table), MUTED, _("%s is thinking."),
                 seat_title(&seating, scene->table.turn));
}

void table_await_others(TableUi *table)
{
    const Client *client = &table->client;
    if (table_remote(table) == NULL || client_news(client) != NEWS_NONE)
        return;
    table_show_position(table);
    text_add_string(table_message(table), MUTED, NOTICE_AWAITING_ALL);
    while (!table_is_interrupted(table) && client_news(client) == NEWS_NONE &&
           remote_is_up_to_others(table_remote(table)))
        table_wait(table, NEVER);
}

void table_await_news(TableUi *table)
{
    const Client *client = &table->client;
    Time long_thought = time_now() + LONG_THOUGHT_MS;
    if (table->is_in_turn)
        table_show_position(table);
    while (!table_is_interrupted(table) && client_news(client) == NEWS_NONE &&
           client_asked(client) == NO_SEAT && client->state.failure.message[0] == '\0') {
        const Event event = table_wait(table, long_thought);
        if (event_is_input(event))
            table->next_card = 0;
        if (event.action == ACTION_TIMEOUT) {
            say_who_thinks(table);
            long_thought = NEVER;
        }
    }
}
