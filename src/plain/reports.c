#include "plain/reports.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "core/score_text.h"
#include "plain/rules_dialogue.h"
#include "plain/speech.h"
#include "text/game/challenges.h"
#include "text/game/notices.h"
#include "text/game/play.h"

static Text starting(const char *words)
{
    return text_format(PLAIN, "%s ", words);
}

static void say_sentence(Text *text)
{
    /* TRANSLATORS: the full stop after a list of cards */
    text_add_string(text, PLAIN, _("."));
    say_text(*text);
}

void report_players(const Talk *talk)
{
    const Seating *seating = &talk->seating;
    FOR_EACH_SEAT (step, SEAT_COUNT) {
        const Seat seat = seat_after(seating->first, step, SEAT_COUNT);
        const char *name = seating->names[seat][0] != '\0' ? seating->names[seat] : _("a person");
        if (seat == seating->you)
            say(_("You are %s."), seat_compass(seating, seat));
        else if (seating->you != NO_SEAT &&
                 rules_same_side(&talk->client.shown.rules, seat, seating->you))
            say(_("%s is %s, your partner."), seat_compass(seating, seat), name);
        else
            say(_("%s is %s."), seat_compass(seating, seat), name);
    }
}

void report_rules(const Talk *talk)
{
    say_rulebook(&talk->client.state.rules, talk->client.state.game_limit);
}

void report_hand(const Talk *talk)
{
    if (talk_hand(talk) == 0) {
        say("%s", _("There is no hand to tell of just now."));
        return;
    }
    Text text = starting(_("Your hand:"));
    const View view = talk_view(talk);
    text_append(&text, speak_by_suit(view.hand, &view));
    say_sentence(&text);
}

static void report_taker(const Talk *talk, int trick)
{
    const Seat taker = talk->client.shown.leaders[trick + 1];
    const CardSet scoring = table_trick(&talk->client.shown, trick).cards.any & SCORING_CARDS;
    Text text = taker == talk->seating.you ? text_of(PLAIN, _("You take the trick."))
                                           : text_format(PLAIN, _("%s takes the trick."),
                                                         seat_title(&talk->seating, taker));
    if (scoring == 0) {
        say_text(text);
        return;
    }
    text_add(&text, PLAIN, " %s ", _("Scoring cards:"));
    const View view = talk_view(talk);
    text_append(&text, speak_cards(pile_of(scoring), &view));
    say_sentence(&text);
}

void report_play(const Talk *talk)
{
    const Table *table = &talk->client.shown;
    const Seat seat = table_player_at(table, table->ply - 1);
    const CardLabel card = card_label(play_first(table->plays[table->ply - 1]));
    const bool leads = table_place(table) == 1;
    if (seat == talk->seating.you)
        say(leads ? _("You lead the %s.") : _("You play the %s."), card.text);
    else
        say(leads ? _("%s leads the %s.") : _("%s plays the %s."), seat_title(&talk->seating, seat),
            card.text);
    const Text revelation = phrase_revelation(table);
    if (revelation.length > 0)
        say_text(revelation);
    if (table_place(table) == 0)
        report_taker(talk, table_tricks(table) - 1);
}

static void report_trick(const Talk *talk, int trick)
{
    const Table *table = &talk->client.shown;
    Text text = text_format(PLAIN, _("Trick %d:"), trick + 1);
    for (int ply = trick * SEAT_COUNT; ply < min_int(table->ply, (trick + 1) * SEAT_COUNT); ply++) {
        text_add_string(&text, PLAIN, ply % SEAT_COUNT > 0 ? _("; ") : " ");
        /* TRANSLATORS: a seat, and the card that it played */
        text_add(&text, PLAIN, _("%s, %s"), seat_title(&talk->seating, table_player_at(table, ply)),
                 card_label(play_first(table->plays[ply])).text);
    }
    say_sentence(&text);
    if (trick < table_tricks(table))
        report_taker(talk, trick);
}

void report_trick_in_play(const Talk *talk)
{
    if (table_place(&talk->client.shown) == 0)
        say("%s", _("No card is on the table."));
    else
        report_trick(talk, table_tricks(&talk->client.shown));
}

static void report_tricks_from(const Talk *talk, int first)
{
    if (table_tricks(&talk->client.shown) == 0)
        say("%s", NOTICE_NO_TRICK_YET);
    for (int trick = max_int(first, 0); trick < table_tricks(&talk->client.shown); trick++)
        report_trick(talk, trick);
}

void report_last_trick(const Talk *talk)
{
    report_tricks_from(talk, table_tricks(&talk->client.shown) - 1);
}

/* Says so, if it is. */
static bool is_left_to_memory(const Talk *talk)
{
    const bool hides = seating_hides_past(&talk->seating, &talk->client.state, &talk->client.shown);
    if (hides)
        say("%s", NOTICE_FROM_MEMORY);
    return hides;
}

void report_all_tricks(const Talk *talk)
{
    if (is_left_to_memory(talk))
        report_last_trick(talk);
    else
        report_tricks_from(talk, 0);
}

void report_still_out(const Talk *talk)
{
    const Table *table = &talk->client.shown;
    const bool hides_past = is_left_to_memory(talk);
    if (!hides_past) {
        Text text = starting(_("Still out:"));
        const View view = talk_view(talk);
        text_append(&text, speak_by_suit(pile_of(view_unseen(&view).any), &view));
        say_sentence(&text);
    }
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        if (seat == talk->seating.you || table_is_over(table))
            continue;
        FOR_EACH_SUIT (suit)
            if (table_is_void(table, seat, suit) && !hides_past)
                say(_("%s has no %s."), seat_title(&talk->seating, seat), suit_name(suit));
        FOR_EACH_CARD (card, table_known_cards(table, seat).any)
            say(_("%s holds the %s."), seat_title(&talk->seating, seat), card_label(card).text);
        if (table->face_down[seat] > 0)
            say(_("%s holds %d face down."), seat_title(&talk->seating, seat),
                table->face_down[seat]);
    }
}

static void report_seat_score(const Talk *talk, Seat seat)
{
    const Table *table = &talk->client.shown;
    const Rules *rules = &table->rules;
    const View view = {.table = table};
    const CardSet pile = score_pile(rules, table->taken, seat).any;
    const ScoreSum sum = score_explain(rules, pile_of(pile), table_stakes(table));
    ScoreTerm terms[MAX_SCORE_TERMS];
    const int count = score_terms(terms, rules, pile_of(pile), table_stakes(table));
    Text text = text_format(PLAIN, _("%s: "),
                            rules->pooling ? side_title(&talk->seating, rules, seat)
                                           : seat_title(&talk->seating, seat));
    text_append(&text, text_points(sum.total));
    text_add(&text, PLAIN, _(", %s"), count == 0 ? _("no scoring card") : "");
    for (int i = 0; i < count; i++) {
        text_add_string(&text, PLAIN, i > 0 ? _("; ") : "");
        if ((terms[i].cards.any & ALL_HEARTS) != 0 && !sum.all_hearts)
            text_append(&text, speak_by_suit(terms[i].cards, &view));
        else
            text_add_string(&text, PLAIN, terms[i].label);
        if (terms[i].exposed && (terms[i].cards.any & ALL_HEARTS) == 0 &&
            (rules->selling || rules->own_pig))
            text_add(&text, PLAIN, _(", %s"), terms[i].stake);
        text_add(&text, PLAIN, _(" (%s)"), terms[i].value);
    }
    say_sentence(&text);
}

static void report_totals(const Talk *talk)
{
    const SeatState *state = &talk->client.state;
    const Standing standing = table_is_over(&talk->client.shown) ? state->standing : state->before;
    Text text = starting(_("Match totals:"));
    for (int side = 0; side < side_count(&state->rules); side++) {
        const Seat seat = seat_after(talk->seating.first, side, SEAT_COUNT);
        text_add(&text, PLAIN, "%s%s ", side > 0 ? _(", ") : "",
                 side_title(&talk->seating, &state->rules, seat));
        text_append(&text, text_points(standing.side_totals[seat]));
    }
    say_sentence(&text);
}

static void report_earlier(const Talk *talk, Seat seat)
{
    const Earlier *earlier = &talk->client.state.earlier[seat];
    if (earlier->count == 0 || !table_is_over(&talk->client.shown))
        return;
    Text text = {0};
    if (seat != talk->seating.you)
        text_add(&text, PLAIN, _("%s: "), seat_title(&talk->seating, seat));
    text_append(&text, phrase_earlier(earlier, &talk->client.shown, seat));
    say_text(text);
}

void report_piles(const Talk *talk)
{
    for (int step = 0; step < score_pile_count(&talk->client.shown.rules); step++)
        report_seat_score(talk, seat_after(talk->seating.first, step, SEAT_COUNT));
}

void report_scores(const Talk *talk)
{
    say(table_is_over(&talk->client.shown) ? _("Scores of game %zu:")
                                           : _("Scores so far in game %zu:"),
        talk->client.state.game_number);
    report_piles(talk);
    report_totals(talk);
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        report_earlier(talk, seat);
}

void report_verdict(const Talk *talk)
{
    say_text(
        phrase_verdict(&talk->seating, &talk->client.state.rules, &talk->client.state.standing));
}
