#include "plain/puzzles.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "plain/exposing.h"
#include "plain/reports.h"
#include "plain/turn.h"
#include "puzzle/puzzle_script.h"
#include "text/coach/reasons.h"
#include "text/game/challenges.h"

#include <stdio.h>

static void report_position(const Talk *talk)
{
    const Table *table = &talk->client.shown;
    char rules[RULES_TEXT_SIZE];
    putchar('\n');
    say(_("Trick %d. Rules: %s."), table_tricks(table) + 1, rules_format(rules, &table->rules));
    if (table->rules.teams)
        say(_("%s is your partner."), seat_title(&talk->seating, seat_partner(talk->seating.you)));
    if (table->rules.exposing)
        report_exposures(talk);
    report_piles(talk);
    report_still_out(talk);
    if (table_place(table) > 0)
        report_trick_in_play(talk);
}

/* The card is NO_CARD if the person has left. */
static bool ask(Home home, const Posed *posed, Card *card, Error *error)
{
    const PuzzleScript script = puzzle_script(posed);
    Link *link = start_script(home, &script.script, error);
    if (link == NULL)
        return false;
    Talk talk = {.home = home};
    client_open(&talk.client, link);
    talk.seating = seating_of(&talk.client.state, link->seats, &home.settings->display);
    client_advance(&talk.client);
    report_position(&talk);
    plain_take_turn(&talk, client_asked(&talk.client));
    *card = puzzle_card_played(&posed->puzzle, &talk.client.state.table);
    return client_close(&talk.client, error);
}

static bool explain(Home home, const Puzzle *puzzle, Card card, Error *error)
{
    const View view = puzzle_view(puzzle);
    Coach coach;
    Advice advice;
    ReasonPair reasons;
    if (!coach_init(&coach, home.resources, (Pace){.threads = home.threads}, error) ||
        advice_find(&advice, &coach, &view) != TURN_DONE ||
        reasons_compare(&reasons, &advice, card_bit(card), &coach, &view) != TURN_DONE)
        return false;
    say_text(speak_sentence(phrase_reason(&reasons.chosen)));
    if (!reasons.chosen.is_praise && !cards_have(puzzle->answers, card))
        say_text(speak_sentence(phrase_reason(&reasons.best)));
    return true;
}

static bool judge(Practice *practice, const Puzzle *puzzle, Card card, Error *error)
{
    const PuzzleResult result = practice_answer(practice, puzzle, card);
    say_text(phrase_puzzle_result(puzzle, card, &result));
    if (!explain(practice->home, puzzle, card, error))
        return false;
    *error = result.not_saved;
    return error->message[0] == '\0';
}

static void welcome(const Practice *practice, PuzzleFilter filter)
{
    Text text = text_format(PLAIN, _("Puzzles. Your rating is %d: "), practice_rating(practice));
    text_append(&text, phrase_puzzle_tally(practice_tally(practice, filter)));
    text_add_string(&text, PLAIN, _("."));
    say_text(text);
    say("%s", _("Type a card, help for what else you can ask, or quit to leave."));
}

bool plain_puzzles(Practice *practice, PuzzleFilter filter, Error *error)
{
    const Pace pace = {.threads = practice->home.threads};
    welcome(practice, filter);
    while (!ferror(stdout)) {
        Posed posed;
        Card card = NO_CARD;
        if (practice_next(practice, filter, &posed, pace, error) != TURN_DONE ||
            (posed.exists && !ask(practice->home, &posed, &card, error)))
            return false;
        if (!posed.exists)
            say("%s", no_puzzle_text(filter));
        if (card == NO_CARD)
            break;
        if (!judge(practice, &posed.puzzle, card, error))
            return false;
    }
    return true;
}
