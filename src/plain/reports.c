#include "plain/reports.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "core/score_text.h"
#include "plain/rules_dialogue.h"
#include "text/game/challenges.h"
#include "text/game/notices.h"
#include "text/game/play.h"

void report_players(const Talk *talk)
{
    const Seating *seating = &talk->seating;
    FOR_EACH_SEAT (step, seating->seats) {
        const Seat seat = seat_after(seating->first, step, seating->seats);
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
    const View view = talk_view(talk);
    if (view.hand.any == 0)
        say("%s", _("There is no hand to tell of just now."));
    else
        say_list(_("Your hand:"), speak_by_suit(view.hand, &view));
}

void report_pair_typing(const Talk *talk)
{
    if (talk->client.state.rules.decks > 1)
        say("%s", _("Type a pair as pair s5, or s5 s5. To answer one, type two cards, on one line "
                    "or one after the other; undo takes the first back."));
}

/* The copies of `card` that a pile has, which is at least one. */
static Text speak_copies(Pile pile, Card card)
{
    return speak_play(cards_have(pile.both, card) ? play_of_two(card, card) : card);
}

static void report_exposed_card(const Seating *seating, Seat seat, Text card, int sale)
{
    if (seat == seating->you)
        say(sale == 0   ? _("You expose the %s.")
            : sale == 1 ? _("You sell the %s face down.")
                        : _("You sell the %s face up."),
            card.string);
    else
        say(sale == 0   ? _("%s exposes the %s.")
            : sale == 1 ? _("%s sells the %s face down.")
                        : _("%s sells the %s face up."),
            seat_title(seating, seat), card.string);
}

static void report_exposure(const Talk *talk, Seat seat)
{
    const Table *table = &talk->client.shown;
    const CardSet own = seat == talk->seating.you ? client_face_down(&talk->client) : 0;
    FOR_EACH_CARD (card, table_exposed_by(table, seat).any | own)
        report_exposed_card(&talk->seating, seat, speak_copies(table_exposed_by(table, seat), card),
                            table->rules.selling ? exposure_level(table_stakes(table) | own, card)
                                                 : 0);
    const int unknown = table->face_down[seat] - cards_count(own);
    if (unknown == 1)
        say(_("%s sells a card face down."), seat_title(&talk->seating, seat));
    else if (unknown > 1)
        say(_("%s sells %d cards face down."), seat_title(&talk->seating, seat), unknown);
}

void report_exposures(const Talk *talk)
{
    const Table *table = &talk->client.shown;
    if (table_exposed_count(table) == 0)
        say("%s", NOTICE_NOBODY_EXPOSES);
    else if (table->rules.expose_order == EXPOSE_IN_TURNS && !table->exposing_due)
        say("%s", _("Everyone has chosen:"));
    FOR_EACH_SEAT (seat, table->rules.seats)
        report_exposure(talk, seat);
    if (fourth_may_have_followed(table))
        say("%s", _("When three of the four cards are exposed, the fourth is exposed too."));
}

void report_exposing_turns(const Talk *talk, Seat first)
{
    const Table *table = &talk->client.shown;
    for (Seat seat = first; seat != table->turn; seat = seat_after(seat, 1, table->rules.seats)) {
        if (table_exposed_count_by(table, seat) > 0)
            report_exposure(talk, seat);
        else if (seat == talk->seating.you)
            say("%s", _("You expose nothing."));
        else
            say(_("%s exposes nothing."), seat_title(&talk->seating, seat));
    }
}

static void report_taker(const Talk *talk, int index)
{
    const View view = talk_view(talk);
    const Trick trick = table_trick(view.table, index);
    const Pile scoring = pile_within(trick.cards, SCORING_CARDS);
    const Text taker = text_join(" ", phrase_taker(PLAIN, &talk->seating, trick.winner),
                                 phrase_trick_cause(view.table, index));
    if (scoring.any == 0)
        say_text(taker);
    else
        say_list(text_format(PLAIN, "%s %s", taker.string, _("Scoring cards:")).string,
                 speak_cards(scoring, &view));
}

void report_play(const Talk *talk)
{
    const Table *table = &talk->client.shown;
    const Seat seat = table_player_at(table, table->ply - 1);
    const Text card = speak_play(table->plays[table->ply - 1]);
    const bool leads = table_place(table) == 1;
    if (seat == talk->seating.you)
        say(leads ? _("You lead the %s.") : NOTICE_YOU_PLAY, card.string);
    else
        say(leads ? _("%s leads the %s.") : NOTICE_OTHER_PLAYS, seat_title(&talk->seating, seat),
            card.string);
    say_text(phrase_revelation(table));
    if (table_place(table) == 0)
        report_taker(talk, table_tricks(table) - 1);
}

static void report_trick(const Talk *talk, int index)
{
    const Table *table = &talk->client.shown;
    const Trick trick = table_trick(table, index);
    Text plays = {0};
    for (int i = 0; i < trick.count; i++) {
        const char *who = seat_title(&talk->seating, table_player_at(table, trick.first_ply + i));
        /* TRANSLATORS: a seat, and the card that it played */
        text_extend(&plays, _("; "),
                    text_format(PLAIN, _("%s, %s"), who, speak_play(trick.plays[i]).string));
    }
    say_list(text_format(PLAIN, _("Trick %d:"), index + 1).string, plays);
    if (trick.is_finished)
        report_taker(talk, index);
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

static void report_lacks(const View *view, Seat seat, const char *who)
{
    const CardSet pairs = table_possible_cards(view->table, seat).both;
    FOR_EACH_SUIT (suit) {
        const CardSet pairs_out = view_unseen(view).both & suit_cards(suit);
        if (table_is_void(view->table, seat, suit))
            say(_("%s has no %s."), who, suit_name(suit));
        else if (pairs_out != 0 && (pairs_out & pairs) == 0)
            say(_("%s has no pair of %s."), who, suit_name(suit));
    }
}

void report_still_out(const Talk *talk)
{
    View view = talk_view(talk);
    if (talk->client.seat != NO_SEAT) /* whether or not it is their turn */
        view.hand = client_hand(&talk->client);
    const Table *table = view.table;
    const bool hides_past = is_left_to_memory(talk);
    if (!hides_past)
        say_list(_("Still out:"), speak_by_suit(view_unseen(&view), &view));
    FOR_EACH_SEAT (seat, table->rules.seats) {
        const char *who = seat_title(&talk->seating, seat);
        if (seat == talk->seating.you || table_is_over(table))
            continue;
        if (!hides_past)
            report_lacks(&view, seat, who);
        FOR_EACH_CARD (card, table_known_cards(table, seat).any)
            say(_("%s holds the %s."), who,
                speak_copies(table_known_cards(table, seat), card).string);
        if (table->face_down[seat] > 0)
            say(_("%s holds %d face down."), who, table->face_down[seat]);
    }
}

static Text speak_term(const Table *table, const ScoreTerm *term, bool is_all_hearts)
{
    const bool is_hearts = (term->cards.any & ALL_HEARTS) != 0;
    Text text = is_hearts && !is_all_hearts ? speak_by_suit(term->cards, &(View){.table = table})
                                            : text_of(PLAIN, term->label);
    if (term->exposed && !is_hearts &&
        (table->rules.selling || table->rules.own_pig || table->rules.decks > 1))
        text_add(&text, PLAIN, _(", %s"), term->stake);
    text_add(&text, PLAIN, _(" (%s)"), term->value);
    return text;
}

static void report_pile(const Seating *seating, const Table *table, Seat seat)
{
    const Rules *rules = &table->rules;
    const Pile pile = score_pile(rules, table->taken, seat);
    const ScoreSum sum = score_explain(rules, pile, table_stakes(table));
    ScoreTerm terms[MAX_SCORE_TERMS];
    const int count = score_terms(terms, rules, pile, table_stakes(table));
    Text text = text_points(sum.total);
    text_add(&text, PLAIN, _(", %s"), count == 0 ? NOTICE_NO_SCORING_CARD : "");
    for (int i = 0; i < count; i++)
        text_extend(&text, i > 0 ? _("; ") : "", speak_term(table, &terms[i], sum.all_hearts));
    say(_("%s: %s."), rules->pooling ? side_title(seating, rules, seat) : seat_title(seating, seat),
        text.string);
}

void report_piles(const Talk *talk)
{
    const Table *table = &talk->client.shown;
    for (int step = 0; step < score_pile_count(&table->rules); step++)
        report_pile(&talk->seating, table,
                    seat_after(talk->seating.first, step, table->rules.seats));
}

void report_game_from(const Record *record, Cursor from, Home home)
{
    const Game start = match_game_at(&record->match, from);
    Talk talk = {.client.shown =
                     match_game_at(&record->match, (Cursor){from.game, MAX_PACK_SIZE}).table,
                 .home = home,
                 .seating = seating_of_record(record, &home.settings->display)};
    FOR_EACH_SEAT (seat, talk.seating.seats)
        say_list(text_format(PLAIN, _("%s:"), seat_title(&talk.seating, seat)).string,
                 speak_by_suit(start.hands[seat], NULL));
    report_tricks_from(&talk, table_tricks(&start.table));
    report_piles(&talk);
}

void report_scores(const Talk *talk)
{
    const SeatState *state = &talk->client.state;
    const Seating *seating = &talk->seating;
    const bool is_over = table_is_over(&talk->client.shown);
    const Standing *standing = is_over ? &state->standing : &state->before;
    say(is_over ? _("Scores of game %zu:") : _("Scores so far in game %zu:"), state->game_number);
    report_piles(talk);
    say_list(_("Match totals:"),
             phrase_totals(seating, &state->rules, standing->side_totals, false, _(", ")));
    FOR_EACH_SEAT (seat, seating->seats)
        if (is_over && state->earlier[seat].count > 0)
            say_text(text_join("",
                               seat != seating->you
                                   ? text_format(PLAIN, _("%s: "), seat_title(seating, seat))
                                   : NO_TEXT,
                               phrase_earlier(&state->earlier[seat], &talk->client.shown, seat)));
}
