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
    if (talk->picked != 0 || talk_do(talk, DO_UNDO))
        say("%s", _("Taken back."));
    talk->picked = 0;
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
    report_pair_typing(talk);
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

/* The legal plays that fit what has been said. */
typedef struct {
    Play plays[MAX_LEGAL_PLAYS];
    int count;
    CardSet cards; /* in any of them */
} Fits;

/* With `meant` NULL, all. */
static Fits fits_of(const View *view, const Meant *meant)
{
    Fits fits = {0};
    const int count = table_legal_plays(fits.plays, view->table, view->hand);
    for (int i = 0; i < count; i++)
        if (meant == NULL || meant_fits(*meant, fits.plays[i])) {
            fits.cards |= play_cards(fits.plays[i]);
            fits.plays[fits.count++] = fits.plays[i];
        }
    return fits;
}

/* The card that is most likely meant, of those that are not legal; NO_CARD if there is no telling.
 */
static Card likely_card(const View *view, CardSet meant)
{
    const CardSet held = cards_or_else(meant & view->legal, meant & view->hand.any);
    return held != 0 ? cards_lowest(held) : cards_count(meant) == 1 ? cards_lowest(meant) : NO_CARD;
}

/* Returns whether it could tell which rule is broken. */
static bool refuse(const View *view, Meant meant)
{
    const Card first = likely_card(view, meant.first);
    const Card second =
        meant.second == 0 || meant.is_pair ? first : likely_card(view, meant.second);
    if (first == NO_CARD || second == NO_CARD)
        return false;
    say_text(phrase_refusal(view, meant.second == 0 ? first : play_of_two(first, second)));
    return true;
}

static int weight_of(Play play, Pile wanted)
{
    const int ranks = (int)card_rank(play_first(play)) + (int)card_rank(play_last(play));
    if (pile_equal(wanted, play_pile(play)))
        return -1;
    return ranks + (pile_holds(wanted, play_pile(play)) ? 0 : 2 * RANK_COUNT);
}

/* Lists the choices. Returns the play that Enter now makes: the lowest, or what a lesson asks for.
 */
static Play offer(const Talk *talk, const View *view)
{
    const Meant begun = {.first = talk->picked, .second = ALL_CARDS};
    const Fits fits = fits_of(view, talk->picked != 0 ? &begun : NULL);
    const Pile wanted = talk->client.state.cue.wanted;
    Play best = fits.plays[0];
    for (const Play *play = fits.plays; play < fits.plays + fits.count; play++)
        if (weight_of(*play, wanted) < weight_of(best, wanted))
            best = *play;
    if (fits.count == 1) {
        say(_("Only the %s is legal: Enter plays it."), speak_play(best).string);
        return best;
    }
    const CardSet cards =
        talk->picked != 0 ? table_legal_mates(view->table, view->hand, cards_lowest(talk->picked))
                          : view->legal;
    say_list(_("You may play:"), speak_by_suit(pile_of(cards), NULL));
    say(_("Enter plays the %s."), speak_play(best).string);
    return best;
}

/* The play that a line makes; or NO_CARD, when it has said what is amiss or is yet to be chosen. */
static Play understand(Talk *talk, const View *view, const char *line)
{
    Meant meant = play_meant(line);
    const CardSet single = meant.second == 0 ? meant.first & view->legal : 0;
    if (meant.first == 0) {
        say(_("\"%.60s\" is neither a card nor a command. Type help for both."), line);
        return NO_CARD;
    }
    if (talk->picked != 0 && meant.second == 0) {
        meant.second = talk->picked;
    } else if (table_wants_two(view->table) && cards_count(single) == 1) {
        talk->picked = single;
        say_text(phrase_second_card(cards_lowest(single)));
        return NO_CARD;
    }
    const Fits fits = fits_of(view, &meant);
    const CardSet rivals = meant.second == 0 ? single : fits.cards;
    if (fits.count == 1)
        return fits.plays[0];
    if (rivals != 0)
        say_list(_("Name the suit too:"), speak_by_suit(pile_of(rivals), NULL));
    else if (!refuse(view, meant))
        say_list(_("You may play:"), speak_by_suit(pile_of(view->legal), NULL));
    return NO_CARD;
}

/* Of a Play or an Exposure. Returns whether the question is settled: if not, the session or its
 * tutor has objected. */
static bool submit(Talk *talk, uint64_t chosen)
{
    Client *client = &talk->client;
    const bool exposes = client->shown.exposing_due;
    Error refusal;
    talk->picked = 0;
    if (!(exposes ? client_expose(client, chosen, &refusal)
                  : client_play(client, (Play)chosen, &refusal))) {
        say("%s", refusal.message);
        return !client_is_asked(client);
    }
    while (client->state.is_judged)
        talk_wait(talk);
    if (!client_is_asked(client))
        return true;
    say_text(phrase_warning(&client->shown, exposes ? chosen : play_cards((Play)chosen),
                            client->state.warning));
    say("%s", _("Choose again, type hint, or repeat your choice to play on."));
    return false;
}

/* An empty line lists the choices, and the next takes one: so Enter alone plays a whole match, but
 * a stray one plays nothing that was not announced. */
static void ask_for_play(Talk *talk, const View *view)
{
    if (client_is_shared(&talk->client) && table_place(view->table) > 0)
        report_trick_in_play(talk);
    say_text(phrase_prompt(&talk->seating, view));
    Play offered = fits_of(view, NULL).count == 1 ? offer(talk, view) : NO_CARD;
    CardSet offered_for = 0; /* the card that was picked then */
    for (char line[TYPED_LINE_SIZE]; plain_ask(talk, _("Your card?"), line);) {
        const Play play = *line != '\0'                 ? understand(talk, view, line)
                          : offered_for == talk->picked ? offered
                                                        : NO_CARD;
        if (play != NO_CARD && submit(talk, play))
            return;
        if (*line == '\0' && play == NO_CARD) {
            offered = offer(talk, view);
            offered_for = talk->picked;
        }
    }
}

/* Tells what the person may choose from, and returns the prompt. */
static const char *offer_exposing(const Rules *rules, Pile choices)
{
    if (choices.any == 0)
        return NOTICE_NOTHING_TO_EXPOSE;
    say_list(rules->selling ? _("You may sell:") : _("You may expose:"),
             speak_cards(choices, NULL));
    if (choices.both != 0)
        say("%s", _("Name a card twice to expose both copies."));
    if (!rules->selling)
        return _("Which cards? Enter alone exposes none.");
    say("%s", _("A card is sold face down, unless you add up after it, as in: pig up, sheep."));
    return _("Which cards? Enter alone sells none.");
}

static void ask_for_exposed(Talk *talk, const View *view)
{
    const Rules *rules = &view->table->rules;
    const Pile choices = pile_within(view->hand, EXPOSABLE_CARDS);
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
        ask_for_play(talk, &view);
    talk->is_asking = false;
    talk->picked = 0;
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
    const View view = seat_state_view(&talk->client.state);
    const Fits fits = view.legal != 0 ? fits_of(&view, NULL) : (Fits){0};
    if (client_is_shared(&talk->client))
        ask_in_private(talk, seat);
    else if (!talk->home.settings->display.auto_play || fits.count != 1 ||
             talk->client.state.cue.text[0] != '\0' || !submit(talk, fits.plays[0]))
        ask(talk);
}
