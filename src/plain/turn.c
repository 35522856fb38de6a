/* A person as a Player, in the line-by-line game: the turn is a question. */
#include "core/i18n.h"
#include "core/words.h"
#include "plain/coaching.h"
#include "text/phrases.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SCREENFUL = 100 };

static bool is_shared(const Talk *talk)
{
    return sitting_people(talk->sitting) > 1;
}

/* Where people share the keyboard, a hand is told only when its owner asks. */
static bool show_hand(Talk *talk, Seat seat, CardSet hand)
{
    if (is_shared(talk)) {
        const char *name = talk->seating.names[seat];
        char line[TYPED_LINE_SIZE];
        say(_("Pass the keyboard to %s, then press Enter."),
            name[0] != '\0' ? name : seat_title(&talk->seating, seat));
        if (!talk_ask(talk, _("Ready?"), 0, line))
            return false;
    }
    const Game game = sitting_game(talk->sitting);
    const Situation now = talk_situation(talk, &game.table, hand);
    report_hand(&now);
    return true;
}

/* Scrolling is the only way that a dumb terminal has to hide anything. */
static TurnStatus end_turn(const Talk *talk, bool answered)
{
    const bool hides = is_shared(talk) && !talk->quitting && isatty(STDOUT_FILENO);
    for (int i = 0; hides && i < SCREENFUL; i++)
        putchar('\n');
    return answered ? TURN_DONE : TURN_STOPPED;
}

static void say_list(const char *title, CardSet cards)
{
    Text text = {0};
    text_add(&text, PLAIN, "%s ", title);
    speak_by_suit(&text, cards, 0);
    text_add_string(&text, PLAIN, _("."));
    say_text(&text);
}

static void refuse(const View *view, const char *line, CardSet meant)
{
    const CardSet held = meant & view->hand;
    if (meant == 0 && *line != '\0') {
        say(_("\"%.60s\" is neither a card nor a command. Type help for both."), line);
    } else if ((meant & view->legal) != 0) {
        say_list(_("Name the suit too:"), meant & view->legal);
    } else if (held != 0 || cards_count(meant) == 1) {
        Text text = {0};
        phrase_refusal(&text, view, cards_lowest(held != 0 ? held : meant));
        say_text(&text);
    } else {
        say_list(_("You may play:"), view->legal);
    }
}

static bool ask_for_card(Talk *talk, const View *view, Card *card)
{
    const bool is_forced = !cards_several(view->legal);
    if (is_forced)
        say(_("Only the %s is legal: Enter plays it."), card_label(*card).text);
    for (char line[TYPED_LINE_SIZE]; talk_ask(talk, _("Your card?"), view->hand, line);) {
        const CardSet meant = is_forced && *line == '\0' ? view->legal : cards_meant(line);
        if (cards_count(meant & view->legal) != 1) {
            refuse(view, line, meant);
        } else if (plain_tutor_approves(talk, view->hand, meant & view->legal)) {
            *card = cards_lowest(meant & view->legal);
            return true;
        }
    }
    return false;
}

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    Talk *talk = ((PlainPerson *)self)->talk;
    turn->card = cards_lowest(view->legal);
    if (talk->display->auto_play && !cards_several(view->legal) && !is_shared(talk))
        return TURN_DONE;
    if (!show_hand(talk, view->seat, view->hand))
        return TURN_STOPPED;
    if (is_shared(talk) && table_place(view->table) > 0) {
        const Situation now = talk_situation(talk, view->table, view->hand);
        report_trick_in_play(&now);
    }
    Text prompt = {0};
    phrase_prompt(&prompt, &talk->seating, view);
    say_text(&prompt);
    return end_turn(talk, ask_for_card(talk, view, &turn->card));
}

/* One card, or several apart by commas or spaces. Returns false unless all are among `choices`. */
static bool read_exposed(char *line, CardSet choices, CardSet *exposed)
{
    *exposed = word_equal_translated(line, N_("all")) ? choices : 0;
    if (*exposed != 0 || word_equal_translated(line, N_("none")))
        return true;
    const char *separators = strchr(line, ',') != NULL || cards_meant(line) != 0 ? "," : " \t";
    for (const char *words; (words = word_split(&line, separators)) != NULL;) {
        if (*words != '\0' && (cards_meant(words) & choices) == 0)
            return false;
        *exposed |= cards_meant(words) & choices;
    }
    return true;
}

static bool ask_for_exposed(Talk *talk, CardSet hand, CardSet *exposed)
{
    Text offer = {0};
    text_add(&offer, PLAIN, "%s ", _("You may expose:"));
    speak_cards(&offer, hand & EXPOSABLE_CARDS, 0);
    text_add_string(&offer, PLAIN, _("."));
    char line[TYPED_LINE_SIZE];
    do {
        say_text(&offer);
        if (!talk_ask(talk, _("Which cards? Enter alone exposes none."), hand, line))
            return false;
    } while (!read_exposed(line, hand & EXPOSABLE_CARDS, exposed) ||
             !plain_tutor_approves(talk, hand, *exposed));
    return true;
}

/* Where there are several people, each is asked, or the asking would tell who holds what. */
static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    Talk *talk = ((PlainPerson *)self)->talk;
    if ((view->hand & EXPOSABLE_CARDS) == 0 && !is_shared(talk))
        return TURN_DONE;
    if (!show_hand(talk, view->seat, view->hand))
        return TURN_STOPPED;
    return end_turn(talk, ask_for_exposed(talk, view->hand, &turn->exposed));
}

PlainPerson plain_person(Talk *talk)
{
    return (PlainPerson){{play, expose, NULL}, talk};
}
