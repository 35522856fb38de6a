#include "plain/turn.h"

#include "base/i18n.h"
#include "plain/commands.h"
#include "plain/exposing.h"
#include "plain/reports.h"
#include "text/game/play.h"

#include <stdio.h>
#include <unistd.h>

enum { SCREENFUL = 100 };

static void say_cards(const char *title, CardSet cards)
{
    Text text = text_format(PLAIN, "%s ", title);
    text_append(&text, speak_by_suit(pile_of(cards), NULL));
    text_add_string(&text, PLAIN, _("."));
    say_text(text);
}

static void refuse(const View *view, const char *line, CardSet meant)
{
    const CardSet held = meant & view->hand.any;
    if (meant == 0 && *line != '\0') {
        say(_("\"%.60s\" is neither a card nor a command. Type help for both."), line);
    } else if ((meant & view->legal) != 0) {
        say_cards(_("Name the suit too:"), meant & view->legal);
    } else if (held != 0 || cards_count(meant) == 1) {
        say_text(phrase_refusal(view, cards_lowest(held != 0 ? held : meant)));
    } else {
        say_cards(_("You may play:"), view->legal);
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
    const char *const texts[] = {cue->title, cue->text, cue->task};
    for (int i = 0; i < COUNT_OF(texts); i++)
        if (texts[i][0] != '\0')
            say("%s", texts[i]);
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
    const char *name = talk->seating.names[seat];
    char line[TYPED_LINE_SIZE];
    say(_("Pass the keyboard to %s, then press Enter."),
        name[0] != '\0' ? name : seat_title(&talk->seating, seat));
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
