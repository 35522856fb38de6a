#include "plain/turn.h"

#include "base/i18n.h"
#include "plain/commands.h"
#include "plain/reports.h"
#include "text/game/notices.h"
#include "text/game/play.h"

#include <stdio.h>
#include <unistd.h>

enum { SCREENFUL = 100 };

static void refuse(const View *view, const char *line, CardSet meant)
{
    const CardSet held = meant & view->hand.any;
    if (meant == 0 && *line != '\0') {
        say(_("\"%.60s\" is neither a card nor a command. Type help for both."), line);
    } else if ((meant & view->legal) != 0) {
        say_list(_("Name the suit too:"), speak_by_suit(pile_of(meant & view->legal), NULL));
    } else if (held != 0 || cards_count(meant) == 1) {
        say_text(phrase_refusal(view, cards_lowest(held != 0 ? held : meant)));
    } else {
        say_list(_("You may play:"), speak_by_suit(pile_of(view->legal), NULL));
    }
}

/* Returns whether the question is settled: if not, the session or its tutor has objected. */
static bool submit(Talk *talk, CardSet chosen)
{
    Client *client = &talk->client;
    Error refusal;
    if (!client_choose(client, chosen, &refusal)) {
        say("%s", refusal.message);
        return !client_is_asked(client);
    }
    while (client->state.is_judged)
        talk_wait(talk);
    if (!client_is_asked(client))
        return true;
    say_text(phrase_warning(&client->shown, chosen, client->state.warning));
    say("%s", _("Choose again, type hint, or repeat your choice to play on."));
    return false;
}

static void ask_for_card(Talk *talk, const View *view)
{
    const bool is_forced = !cards_several(view->legal);
    if (client_is_shared(&talk->client) && table_place(view->table) > 0)
        report_trick_in_play(talk);
    say_text(phrase_prompt(&talk->seating, view));
    if (is_forced)
        say(_("Only the %s is legal: Enter plays it."), card_label(cards_lowest(view->legal)).text);
    for (char line[TYPED_LINE_SIZE]; plain_ask(talk, _("Your card?"), line);) {
        const CardSet meant = is_forced && *line == '\0' ? view->legal : cards_meant(line);
        if (cards_count(meant & view->legal) != 1)
            refuse(view, line, meant);
        else if (submit(talk, meant & view->legal))
            return;
    }
}

/* Tells what the person may choose from, and returns the prompt. */
static const char *offer_exposing(const Rules *rules, CardSet choices)
{
    if (choices == 0)
        return NOTICE_NOTHING_TO_EXPOSE;
    say_list(rules->selling ? _("You may sell:") : _("You may expose:"),
             speak_cards(pile_of(choices), NULL));
    if (!rules->selling)
        return _("Which cards? Enter alone exposes none.");
    say("%s", _("A card is sold face down, unless you add up after it, as in: pig up, sheep."));
    return _("Which cards? Enter alone sells none.");
}

static void ask_for_exposed(Talk *talk, const View *view)
{
    const Rules *rules = &view->table->rules;
    const CardSet choices = view->hand.any & EXPOSABLE_CARDS;
    Exposure chosen = 0;
    for (char line[TYPED_LINE_SIZE]; plain_ask(talk, offer_exposing(rules, choices), line);)
        if (read_exposure(line, rules, choices, &chosen) && submit(talk, chosen))
            return;
}

void say_cue(const Cue *cue)
{
    say("%s", cue->title);
    say("%s", cue->text);
    say("%s", cue->task);
}

static void ask(Talk *talk)
{
    const SeatState *state = &talk->client.state;
    const View view = seat_state_view(state);
    talk->is_asking = true;
    if (client_has_company(&talk->client) && talk->home.settings->display.bell &&
        isatty(STDOUT_FILENO))
        putchar('\a');
    say_cue(&state->cue);
    report_hand(talk);
    if (state->phase == PHASE_EXPOSE)
        ask_for_exposed(talk, &view);
    else
        ask_for_card(talk, &view);
    talk->is_asking = false;
}

/* A hand is told only when its owner asks. Scrolling is a dumb terminal's only way to hide it. */
static void ask_in_private(Talk *talk, Seat seat)
{
    char line[TYPED_LINE_SIZE];
    say_text(phrase_hand_over(&talk->seating, seat));
    if (!plain_ask(talk, _("Ready?"), line))
        return;
    client_hand_over(&talk->client, seat);
    ask(talk);
    client_hand_over(&talk->client, NO_SEAT);
    for (int i = 0; !talk->quitting && isatty(STDOUT_FILENO) && i < SCREENFUL; i++)
        putchar('\n');
}

void plain_take_turn(Talk *talk, Seat seat)
{
    const CardSet legal = talk->client.state.legal;
    if (client_is_shared(&talk->client))
        ask_in_private(talk, seat);
    else if (!talk->home.settings->display.auto_play || cards_count(legal) != 1 ||
             talk->client.state.cue.text[0] != '\0' || !submit(talk, legal))
        ask(talk);
}
