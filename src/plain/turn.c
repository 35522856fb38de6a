#include "plain/turn.h"

#include "base/i18n.h"
#include "base/words.h"
#include "plain/coaching.h"
#include "plain/reports.h"
#include "text/game/notices.h"
#include "text/game/play.h"

#include <stdio.h>
#include <unistd.h>

enum { SCREENFUL = 100 };

/* A command only reports, or it acts. */
typedef struct {
    const char *name;
    const char *help;
    void (*report)(const Talk *talk);
    void (*act)(Talk *talk);
    void (*act_on)(Talk *talk, const char *operand); /* which may be empty */
} PlainCommand;

static void undo(Talk *talk)
{
    if (talk_do(talk, DO_UNDO))
        say("%s", _("Taken back."));
}

static void redo(Talk *talk)
{
    if (talk_do(talk, DO_REDO))
        say("%s", _("Played again."));
}

static void finish(Talk *talk)
{
    talk_do(talk, DO_FINISH);
}

static void quit(Talk *talk)
{
    talk->quitting = true;
}

static void report_help(const Talk *talk);

static const PlainCommand COMMANDS[] = {
    {N_("hand"), N_("your cards"), .report = report_hand},
    {N_("table"), N_("the cards in this trick"), .report = report_trick_in_play},
    {N_("last"), N_("the last trick"), .report = report_last_trick},
    {N_("tricks"), N_("every trick of this game"), .report = report_all_tricks},
    {N_("out"), N_("the cards still out, and what is known of each hand"),
     .report = report_still_out},
    {N_("scores"), FOR_SCORES, .report = report_scores},
    {N_("players"), N_("who sits where, in order of play"), .report = report_players},
    {N_("rules"), FOR_RULES, .report = report_rules},
    {N_("hint"), FOR_HINT, .act = plain_hint},
    {N_("where"), FOR_WHERE, .act = plain_whereabouts},
    {N_("review"), N_("after a game, your mistakes and par"), .act = plain_review},
    {N_("figures"), N_("have the coach add margins and their errors, or stop"),
     .act = plain_figures},
    {N_("show"),
     N_("an example deal after a card and after the best, as in show sq; after a game, name a "
        "trick, as in show 5"),
     .act_on = plain_show},
    {N_("habits"), FOR_HABITS, .act = plain_habits},
    {N_("undo"), FOR_UNDO, .act = undo},
    {N_("redo"), FOR_REDO, .act = redo},
    {N_("finish"), N_("finish the game at once when no scoring card is left"), .act = finish},
    {N_("help"), N_("this list"), .report = report_help},
    {N_("quit"), N_("leave; every play is saved as it is made"), .act = quit},
};

static void report_help(const Talk *talk)
{
    say("%s", _("To play a card, type it as sq, 10c or \"queen of spades\". Its rank is enough if "
                "only one legal card has that rank. You can also type:"));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        say_command(COMMANDS[i].name, COMMANDS[i].help);
    if (talk->companion != NULL)
        companion_tell_commands();
}

static const PlainCommand *find_command(const char *line)
{
    const char *name = without_alias(line);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (word_equal_translated(name, COMMANDS[i].name) ||
            (COMMANDS[i].act_on != NULL && after_command(name, COMMANDS[i].name) != NULL))
            return &COMMANDS[i];
    return NULL;
}

bool plain_ask(Talk *talk, const char *prompt, char line[TYPED_LINE_SIZE])
{
    while (!talk->quitting && client_news(&talk->client) == NEWS_NONE &&
           talk_hear(talk, prompt, line)) {
        const PlainCommand *command = find_command(line);
        if (word_equal(line, "q")) /* too easily meant as one and taken as the other */
            say("%s", _("Please type queen or quit in full."));
        else if (command == NULL)
            return true;
        else if (command->report != NULL)
            command->report(talk);
        else if (command->act_on != NULL)
            command->act_on(talk, after_command(line, command->name));
        else
            command->act(talk);
    }
    return false;
}

void plain_await(Talk *talk)
{
    char line[TYPED_LINE_SIZE];
    if (talk->companion == NULL)
        talk_wait(talk);
    else if (plain_ask(talk, NULL, line) && line[0] != '\0')
        say("%s", _("It is not your turn. Type help for what you can do meanwhile."));
}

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
    if (!(client->shown.exposing_due ? client_expose(client, chosen, &refusal)
                                     : client_play(client, cards_lowest(chosen), &refusal))) {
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
