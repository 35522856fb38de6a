#include "plain/plain.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "net/remote.h"
#include "plain/coaching.h"
#include "plain/reports.h"
#include "plain/turn.h"
#include "text/game/notices.h"
#include "text/game/play.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Talk talk;
    bool told_unsaved;
    bool told_settled;
    Seat exposer; /* where that goes in turns, the first whose choice has not been told */
    Error told_notice;
} Plain;

static void report_saving(Plain *plain)
{
    const char *cause = plain->talk.client.state.not_saved.message;
    const bool is_unsaved = cause[0] != '\0';
    if (is_unsaved && !plain->told_unsaved)
        say(NOTICE_NOT_SAVED, cause);
    else if (!is_unsaved && plain->told_unsaved)
        say("%s", _("Saving works again, and every play is saved."));
    plain->told_unsaved = is_unsaved;

    const Error *notice = &plain->talk.client.state.notice;
    if (notice->message[0] != '\0' && strcmp(notice->message, plain->told_notice.message) != 0)
        say("%s", notice->message);
    plain->told_notice = *notice;
}

static void report_exposing(Plain *plain)
{
    report_exposing_turns(&plain->talk, plain->exposer);
    plain->exposer = plain->talk.client.shown.turn;
}

/* At the start of a game, and wherever resume, undo or redo has put the person. */
static void report_position(Plain *plain)
{
    const Talk *talk = &plain->talk;
    const Table *table = &talk->client.shown;
    if (table_is_over(table))
        return;
    putchar('\n');
    say(_("Game %zu, trick %d."), talk->client.state.game_number, table_tricks(table) + 1);
    plain->exposer = table->leaders[0];
    if (table->exposing_due)
        report_exposing(plain);
    else if (table_exposed_count(table) > 0)
        report_exposures(talk);
    if (table_place(table) > 0)
        report_trick_in_play(talk);
}

static void report_step(Plain *plain, News news)
{
    const Table *table = &plain->talk.client.shown;
    if (news == NEWS_EXPOSED)
        report_exposures(&plain->talk);
    else
        report_play(&plain->talk);
    if (table_is_settled(table) && !table_is_over(table) && !plain->told_settled)
        say("%s", _("No scoring card is left. Type finish to end this game at once."));
    plain->told_settled = table_is_settled(table);
    if (news == NEWS_PLAYED && table_place(table) == 0)
        putchar('\n');
}

/* A misspelt command must not end the pause, since the game cannot be reviewed after it. A card
 * that is typed ahead does end it. */
static bool wants_to_go_on(Talk *talk, const char *prompt)
{
    char line[TYPED_LINE_SIZE];
    putchar('\n');
    if (people_among(talk->client.state.sitters) == 0 && talk->companion == NULL)
        return true;
    while (plain_ask(talk, prompt, line)) {
        if (line[0] == '\0' || play_read(line, strlen(line)) != NO_CARD)
            return true;
        say("%s", _("That is not a command. Type help for the list."));
    }
    return false;
}

static void await_others(Talk *talk)
{
    if (talk->companion != NULL && client_news(&talk->client) == NEWS_NONE)
        companion_tell_awaited(talk->companion);
    while (talk->companion != NULL && !talk->quitting && client_news(&talk->client) == NEWS_NONE &&
           !talk_has_moved(talk) && remote_is_up_to_others(talk->companion->remote))
        plain_await(talk);
    client_refresh(&talk->client); /* the table may have gone on before the wait began */
}

static void end_game(Talk *talk)
{
    const SeatState *state = &talk->client.state;
    report_scores(talk);
    if (state->phase == PHASE_OVER) {
        say_text(phrase_verdict(&talk->seating, &state->rules, &state->standing));
        plain_habits_in_brief(talk);
        if (talk->companion != NULL) {
            companion_tell_evening(talk->companion);
            say("%s", _("To change the seats or the rules, type lobby."));
        }
        talk->quitting |= wants_to_go_on(
            talk, talk->companion != NULL ? _("Press Enter to leave, or type review or rematch.")
                                          : _("Press Enter to leave, or type review."));
    } else if (talk->client.link->seats == 0 ||
               (wants_to_go_on(talk, _("Press Enter for the next game, or type review.")) &&
                talk_do(talk, DO_READY))) {
        await_others(talk);
    }
}

static void welcome(const Talk *talk)
{
    const SeatState *state = &talk->client.state;
    say("%s", _("Gongzhu. Type help at any question, or quit to leave."));
    report_players(talk);
    report_pair_typing(talk);
    if (state->rules.decks > 1 && state->rules.target == DEFAULT_TARGET && state->game_limit == 0 &&
        !state->is_side_game)
        say(_("With two decks one game may reach the target. The rule target=%d makes a longer "
              "match."),
            TWO_DECK_TARGET);
    if (state->has_seed)
        say(_("The deals come from seed %llu."), (unsigned long long)state->seed);
    if (state->game_number > 1 || talk->client.shown.ply > 0)
        report_scores(talk);
}

/* With friends, a seat may change hands at any time. */
static void name_the_seats(Talk *talk)
{
    talk->seating =
        seating_of(&talk->client.state, talk->client.link->seats, &talk->home.settings->display);
}

/* Returns false if a player has failed. */
static bool converse(Plain *plain)
{
    Talk *talk = &plain->talk;
    Client *client = &talk->client;
    News news = client_advance(client);
    welcome(talk);
    for (; !talk->quitting && !talk_has_moved(talk) && !ferror(stdout);
         news = client_advance(client)) {
        report_saving(plain);
        name_the_seats(talk);
        if (news == NEWS_JUMP)
            report_position(plain);
        else if (news == NEWS_EXPOSING)
            report_exposing(plain);
        else if (news != NEWS_NONE)
            report_step(plain, news);
        else if (client->state.failure.message[0] != '\0')
            return false;
        else if (table_is_over(&client->shown))
            end_game(talk);
        else if (client->state.cue.is_last)
            break;
        else if (client_asked(client) != NO_SEAT)
            plain_take_turn(talk, client_asked(client));
        else
            plain_await(talk);
    }
    return true;
}

static void sit_down(Talk *talk, Link *link)
{
    client_open(&talk->client, link);
    client_prefer(&talk->client, &talk->home.settings->display);
    name_the_seats(talk);
}

bool plain_play_with_friends(Companion *companion, Home home, bool *has_moved, Error *error)
{
    Plain plain = {.talk = {.home = home, .companion = companion}};
    Link *link = link_to_remote(companion->remote, error);
    *has_moved = false;
    if (link == NULL)
        return false;
    sit_down(&plain.talk, link);
    const bool played = converse(&plain);
    *has_moved = !plain.talk.quitting && talk_has_moved(&plain.talk);
    client_close(&plain.talk.client, error);
    *error = plain.talk.client.state.failure;
    return played;
}

bool plain_play(Link *link, Home home, Error *error)
{
    bool has_quit = false;
    return plain_play_part(link, home, &has_quit, error);
}

bool plain_play_part(Link *link, Home home, bool *has_quit, Error *error)
{
    Plain plain = {.talk.home = home};
    Client *client = &plain.talk.client;
    sit_down(&plain.talk, link);
    const bool played = converse(&plain);
    *has_quit = plain.talk.quitting;
    if (client->state.cue.is_last && !*has_quit)
        say_cue(&client->state.cue);
    if (!client_close(client, error))
        return false;
    say("%s", error->message);
    if (error->message[0] != '\0' && client->state.phase != PHASE_OVER)
        say("%s",
            _("To go on with it, play again with --resume, and with --record if you gave it."));
    *error = client->state.failure;
    return played;
}
