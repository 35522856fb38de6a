#include "text/game/play.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "text/game/notices.h"

Text phrase_totals(const Seating *seating, const Rules *rules, const int side_totals[MAX_SEATS],
                   bool brief, const char *separator)
{
    Text text = {0};
    for (int side = 0; side < side_count(rules); side++) {
        const Seat seat = seat_after(seating->first, side, rules->seats);
        const char *title =
            brief && !rules->teams ? seat_initial(seating, seat) : side_title(seating, rules, seat);
        text_extend(&text, separator, text_of(PLAIN, title));
        text_extend(&text, " ", text_points(side_totals[seat]));
    }
    return text;
}

Text phrase_team(Style style, const Seating *seating, const Rules *rules, Seat seat)
{
    if (seating->you != NO_SEAT)
        return text_of(style, side_title(seating, rules, seat));
    return text_format(style, "%s+%s", seat_initial(seating, seat),
                       seat_initial(seating, seat_partner(seat)));
}

/* Returns how many of the sides are chosen. */
static int list_sides(Text *names, const Seating *seating, const Rules *rules,
                      const bool chosen[MAX_SEATS])
{
    int count = 0;
    for (int side = 0; side < side_count(rules); side++) {
        const Seat seat = seat_after(seating->first, side, rules->seats);
        count += chosen[seat];
        if (chosen[seat])
            text_extend(names, ", ", text_of(PLAIN, side_title(seating, rules, seat)));
    }
    return count;
}

static Text phrase_winners(const Seating *seating, const Rules *rules, const Standing *standing)
{
    Text names = {0};
    if (list_sides(&names, seating, rules, standing->highest) > 1)
        return rules->tie == TIE_SHARE ? text_format(STRONG, _("Joint winners: %s"), names.string)
                                       : text_of(STRONG, _("The match is a draw."));
    if (seating->you != NO_SEAT && standing->highest[seating->you])
        return text_of(points_style(1), rules->teams ? _("You and your partner win the match!")
                                                     : _("You win the match!"));
    if (seating->you != NO_SEAT && rules->teams)
        return text_of(STRONG, _("Your opponents win the match."));
    return text_format(STRONG, rules->teams ? _("%s win the match.") : _("%s wins the match."),
                       names.string);
}

static Text phrase_pigs(const Seating *seating, const Rules *rules, const Standing *standing)
{
    const Style crowned = style_with(style_ink(INK_PIG), BOLD);
    Text names = {0};
    const int count = list_sides(&names, seating, rules, standing->lowest);
    if (count == side_count(rules))
        return NO_TEXT;
    if (seating->you != NO_SEAT && standing->lowest[seating->you] && count == 1)
        return text_of(crowned, rules->teams ? _("Your team is the pig.")
                                             : _("You are crowned as the pig."));
    if (seating->you != NO_SEAT && rules->teams)
        return text_of(crowned, _("Your opponents are the pig."));
    return text_format(crowned, _("Crowned as the pig: %s"), names.string);
}

Text phrase_verdict(const Seating *seating, const Rules *rules, const Standing *standing)
{
    return text_join("\n", phrase_winners(seating, rules, standing),
                     phrase_pigs(seating, rules, standing));
}

Text phrase_hand_over(const Seating *seating, Seat seat)
{
    const char *name = seating->names[seat];
    return text_format(STRONG, _("Pass the keyboard to %s, then press Enter."),
                       name[0] != '\0' ? name : seat_title(seating, seat));
}

static Text phrase_barred(CardSet barred)
{
    const Card card = cards_lowest(barred);
    if (cards_several(barred))
        return text_of(WARNING, _("Exposed cards are barred from their suits' first tricks."));
    return text_format(WARNING, _("Exposed %s is barred from the first trick of %s."),
                       card_label(card).text, suit_name(card_suit(card)));
}

static Text phrase_winning(const Seating *seating, const View *view)
{
    const Table *table = view->table;
    if (rules_same_side(&table->rules, table->winner, view->seat))
        return text_of(PLAIN, _("Your partner is winning."));
    return text_format(PLAIN, _("%s is winning."), seat_title(seating, table->winner));
}

static Text phrase_duty(const View *view)
{
    const Table *table = view->table;
    if (table_place(table) == 0)
        return text_of(STRONG, (view->hand.both & view->legal) != 0
                                   ? _("Your lead: a card or a pair.")
                                   : _("Your lead."));
    const Pile suited = pile_within(view->hand, suit_cards(table_suit_led(table)));
    const char *suit = suit_name(table_suit_led(table));
    if (!table_wants_two(table))
        return text_format(STRONG, suited.any != 0 ? _("Follow %s.") : _("No %s: play any card."),
                           suit);
    return text_format(
        STRONG,
        suited.any == 0           ? _("No %s: play any two cards.")
        : pile_count(suited) == 1 ? _("Play the last of your %s, and any other card.")
        : (suited.both & ~table_bars_of(table, view->seat)) != 0 ? _("Follow with a pair of %s.")
                                                                 : _("Follow with two %s."),
        suit);
}

Text phrase_prompt(const Seating *seating, const View *view)
{
    const Table *table = view->table;
    const bool leads = table_place(table) == 0;
    const CardSet suited = view->hand.any & (leads ? ALL_CARDS : suit_cards(table_suit_led(table)));
    const CardSet barred = suited & ~view->legal & table_bars_of(table, view->seat);
    if (table_forced_lead(table) != NO_CARD)
        return text_format(STRONG, _("Your lead. %s must open the match."),
                           card_label(table_forced_lead(table)).text);
    return text_join(" ", phrase_duty(view),
                     barred != 0 ? phrase_barred(barred)
                     : leads     ? NO_TEXT
                                 : phrase_winning(seating, view));
}

Text phrase_second_card(Card first)
{
    return text_format(STRONG, _("%s is chosen. Now the second card."), card_label(first).text);
}

static Text phrase_missing(const View *view, Play play, PlayVerdict verdict)
{
    const Pile pile = verdict == PLAY_NOT_IN_PACK      ? rules_pack(&view->table->rules)
                      : verdict == PLAY_ALREADY_PLAYED ? table_unplayed(view->table)
                                                       : view->hand;
    const Card card = cards_lowest(pile_minus(play_pile(play), pile).any);
    return text_format(
        WARNING,
        cards_have(view->hand.any, card) ? _("You have only one %s.")
        : verdict == PLAY_NOT_IN_PACK    ? _("%s is left out of the pack at this table.")
        : verdict == PLAY_NOT_HELD || cards_have(pile.any, card) ? _("%s is not in your hand.")
                                                                 : _("%s has already been played."),
        card_label(card).text);
}

Text phrase_refusal(const View *view, Play play)
{
    const Table *table = view->table;
    const char *suit = suit_name(table_suit_led(table));
    const PlayVerdict verdict = table_judge(table, view->hand, play);
    /* One card, where two are wanted, may be refused as half of a play. */
    const bool is_half = verdict == PLAY_WRONG_SIZE && table_wants_two(table);
    if (is_half && !cards_have(view->legal, play_first(play)))
        return phrase_refusal(view, play_of_two(play_first(play), cards_lowest(view->legal)));
    switch (verdict) {
    case PLAY_LEGAL:
        return NO_TEXT;
    case PLAY_GAME_OVER:
        return text_of(WARNING, _("The game is over."));
    case PLAY_ONE_DECK:
        return text_of(WARNING, _("Play one card: with one deck there are no pairs."));
    case PLAY_NOT_A_PAIR:
        return text_of(WARNING, _("Lead one card, or the two copies of one card."));
    case PLAY_WRONG_SIZE:
        return text_of(WARNING, is_half ? _("A pair was led, so play two cards.")
                                        : _("One card was led, so play one."));
    case PLAY_MUST_OPEN:
        return text_format(WARNING, _("%s must be the first lead of the match."),
                           card_label(table_forced_lead(table)).text);
    case PLAY_MUST_FOLLOW:
        return text_format(WARNING, _("You must follow %s while you have any."), suit);
    case PLAY_MUST_PAIR:
        return text_format(WARNING, _("You have a pair of %s, so you must follow with a pair."),
                           suit);
    case PLAY_BARRED:
        return phrase_barred(play_cards(play) & table_bars_of(table, view->seat));
    default:
        return phrase_missing(view, play, verdict);
    }
}

Text phrase_warning(const Table *table, CardSet chosen, Mark mark)
{
    if (table->exposing_due)
        return text_of(PLAIN, _("Are you sure? There is a better choice of what to expose."));
    return text_format(PLAIN,
                       mark == MARK_BLUNDER
                           ? _("Are you sure about %s? Another card is far better.")
                           : _("Are you sure about %s? Another card is clearly better."),
                       card_label(cards_lowest(chosen)).text);
}

Text phrase_trick_so_far(const Seating *seating, const Table *table)
{
    Text text = {0};
    for (int ply = table->ply - table_place(table); ply < table->ply; ply++) {
        text_extend(&text, "   ", text_of(PLAIN, seat_title(seating, table_player_at(table, ply))));
        text_extend(&text, " ", phrase_cards(play_pile(table->plays[ply]), table_stakes(table)));
    }
    return text;
}

Text phrase_taker(Style style, const Seating *seating, Seat taker)
{
    if (taker == seating->you)
        return text_of(style, _("You take the trick."));
    return text_format(style, _("%s takes the trick."), seat_title(seating, taker));
}

Text phrase_trick_cause(const Table *table, int index)
{
    const Trick trick = table_trick(table, index);
    const Play best = trick.count > 0 ? table_play_in(table, index, trick.winner) : NO_CARD;
    if (play_size(best) == 2 && !play_is_pair(best))
        return text_of(ACCENT, _("Odd cards beat any pair."));
    int equals = 0;
    for (int i = 0; i < trick.count; i++) {
        const Play play = trick.plays[i];
        if (play_size(play) == 2 && !play_is_pair(play) &&
            (play_cards(play) & ~suit_cards(card_suit(play_first(best)))) == 0)
            return text_of(ACCENT, _("In diamonds, odd cards cannot win."));
        equals += play == best;
    }
    return text_of(ACCENT, equals > 1 ? _("Of equal cards, the first wins.") : "");
}

Text phrase_trick_taken(const Seating *seating, const Table *table)
{
    const Trick trick = table_trick(table, table_tricks(table) - 1);
    return text_join("  ", phrase_taker(STRONG, seating, trick.winner),
                     phrase_trick_cause(table, table_tricks(table) - 1),
                     phrase_scoring_cards(trick.cards, table_stakes(table)));
}

Text phrase_seen_card(const Seating *seating, const View *view, Card card)
{
    if (cards_have(view->hand.any, card))
        return text_of(PLAIN, _("in your hand"));
    FOR_EACH_SEAT (seat, view->table->rules.seats)
        if (cards_have(view->table->taken[seat].any, card))
            return seat == view->seat
                       ? text_of(MUTED, _("taken by you"))
                       : text_format(MUTED, _("taken by %s"), seat_title(seating, seat));
    return text_of(PLAIN, _("in this trick"));
}

Text phrase_face_down(int count)
{
    /* TRANSLATORS: how many cards a player has sold face down */
    return count > 0 ? text_format(WARNING, _("%d face down"), count) : NO_TEXT;
}

bool fourth_may_have_followed(const Table *table)
{
    return table->rules.fourth_follows && table_exposed_count(table) == SUIT_COUNT;
}

Text phrase_exposures(const Seating *seating, const Table *table)
{
    if (table_exposed_count(table) == 0)
        return text_of(STRONG, table->exposing_due ? _("Nothing is exposed so far.")
                                                   : NOTICE_NOBODY_EXPOSES);
    Text text = text_of(STRONG, table->rules.selling ? _("Sold:") : _("Exposed:"));
    FOR_EACH_SEAT (seat, table->rules.seats) {
        if (table_exposed_count_by(table, seat) > 0)
            text_add(&text, PLAIN, "  %s", seat_title(seating, seat));
        text_extend(&text, " ", phrase_cards(table_exposed_by(table, seat), table_stakes(table)));
        text_extend(&text, " ", phrase_face_down(table->face_down[seat]));
    }
    if (fourth_may_have_followed(table))
        text_add(&text, MUTED, "  %s", _("(a fourth follows three)"));
    return text;
}

Text phrase_revelation(const Table *table)
{
    const Play last = table->ply > 0 ? table->plays[table->ply - 1] : NO_CARD;
    if (last == NO_CARD || (table->exposed & ~table->shown & play_cards(last)) == 0)
        return NO_TEXT;
    return text_format(WARNING, _("The %s was sold face down."), card_label(last).text);
}

Text phrase_factor(Card card, int doublings)
{
    if (doublings == 0)
        return NO_TEXT;
    return text_format(PLAIN,
                       card == ACE_OF_HEARTS ? _("Every heart counts ×%d.") : _("It counts ×%d."),
                       (card == TRANSFORMER ? 2 : 1) << doublings);
}

Text phrase_pair_intention(Exposure chosen, Card card)
{
    static const char *const NEXT[] = {N_("x exposes one copy, and a second x both."),
                                       N_("x exposes the other too."), N_("x takes them back.")};
    const int copies = pile_copies(exposure_pile(chosen), card);
    const Text state = text_format(STRONG,
                                   copies == 0   ? _("Your pair of %s is hidden.")
                                   : copies == 1 ? _("One %s will be exposed.")
                                                 : _("Both copies of %s will be exposed."),
                                   card_label(card).text);
    return text_join(" ", state, phrase_factor(card, copies), text_of(MUTED, _(NEXT[copies])));
}

Text phrase_offer(Style style, const Rules *rules, Card card, int level)
{
    return text_format(style,
                       !rules->selling ? _("%s will be exposed.")
                       : level == 1    ? _("%s will be sold face down.")
                                       : _("%s will be sold face up."),
                       card_label(card).text);
}

static Text phrase_intended_sale(const Rules *rules, Exposure chosen, Card card)
{
    static const char *const NEXT[] = {N_("x sells it face down, and a second x face up."),
                                       N_("x turns it face up."), N_("x takes it back.")};
    const int level = exposure_level(chosen, card);
    const Text state = level == 0 ? text_format(STRONG, _("%s is not sold."), card_label(card).text)
                                  : phrase_offer(STRONG, rules, card, level);
    return text_join(" ", state, phrase_factor(card, level), text_of(MUTED, _(NEXT[level])));
}

Text phrase_intention(const Rules *rules, Exposure chosen, Card card)
{
    if (rules->selling)
        return phrase_intended_sale(rules, chosen, card);
    Text text = cards_have(chosen, card)
                    ? phrase_offer(STRONG, rules, card, 1)
                    : text_format(STRONG, _("%s is hidden; x exposes it."), card_label(card).text);
    text_add(&text, PLAIN, " %s",
             card == PIG           ? _("The pig then counts double.")
             : card == SHEEP       ? _("The sheep then counts double.")
             : card == TRANSFORMER ? _("The transformer then quadruples.")
                                   : _("Every heart then counts double."));
    return text;
}
