#include "text/phrases.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"

Suit suit_at(int place)
{
    static const Suit SUITS[SUIT_COUNT] = {SPADES, HEARTS, CLUBS, DIAMONDS};
    return SUITS[place];
}

int hand_in_order(Card cards[HAND_SIZE], CardSet hand, HandOrder order)
{
    int count = 0;
    for (int place = 0; place < SUIT_COUNT; place++)
        for (int i = 0; i < RANK_COUNT; i++) {
            const Card card = CARD(suit_at(place), order == ORDER_ASCENDING ? i : RANK_ACE - i);
            if (cards_have(hand, card) && count < HAND_SIZE)
                cards[count++] = card;
        }
    return count;
}

const char *card_nickname(Card card)
{
    return card == PIG           ? _("pig")
           : card == SHEEP       ? _("sheep")
           : card == TRANSFORMER ? _("transformer")
                                 : NULL;
}

static void add_stars(Text *text, Card card, Exposure exposed)
{
    text_add(text, style_ink(INK_WARNING), "%.*s", exposure_level(exposed, card), "**");
}

void phrase_card(Text *text, Card card, Exposure exposed)
{
    add_stars(text, card, exposed);
    text_add_string(text, cards_have(KEY_CARDS, card) ? STRONG : PLAIN, card_label(card).text);
}

void phrase_ranks(Text *text, CardSet cards, Suit suit, Exposure exposed)
{
    for (cards &= suit_cards(suit); cards != 0; cards &= ~card_bit(cards_highest(cards))) {
        const Card card = cards_highest(cards);
        const Style style = {suit_ink(suit), card_paper(card, PAPER_UNDER),
                             cards_have(KEY_CARDS, card) ? BOLD : 0};
        text_add_gap(text, 1);
        add_stars(text, card, exposed);
        text_add_string(text, style, rank_name(card_rank(card)));
    }
}

static void phrase_suit(Text *text, CardSet cards, Suit suit, Exposure exposed)
{
    text_add_string(text, PLAIN, suit_symbol(suit));
    phrase_ranks(text, cards, suit, exposed);
}

void phrase_hand(Text *text, CardSet cards, Exposure exposed, const char *separator)
{
    const int start = text->count;
    for (int place = 0; place < SUIT_COUNT; place++) {
        if ((cards & suit_cards(suit_at(place))) == 0)
            continue;
        text_add_string(text, PLAIN, text->count > start ? separator : "");
        phrase_suit(text, cards, suit_at(place), exposed);
    }
}

void phrase_scoring_cards(Text *text, CardSet cards, Exposure exposed)
{
    const int start = text->count;
    FOR_EACH_CARD (card, cards & KEY_CARDS) {
        text_add_string(text, PLAIN, text->count > start ? " " : "");
        phrase_card(text, card, exposed);
    }
    if ((cards & ALL_HEARTS) != 0) {
        text_add_string(text, PLAIN, text->count > start ? " " : "");
        phrase_suit(text, cards, HEARTS, exposed);
    }
}

void phrase_totals(Text *text, const Seating *seating, const Rules *rules,
                   const int side_totals[MAX_SEATS], bool brief)
{
    for (int side = 0; side < side_count(rules); side++) {
        const Seat seat = seat_after(seating->first, side, SEAT_COUNT);
        text_add(text, PLAIN, "%s%s ", side > 0 ? "  " : "",
                 brief && !rules->teams ? seat_initial(seating, seat)
                                        : side_title(seating, rules, seat));
        text_add_points(text, side_totals[seat]);
    }
}

void phrase_team(Text *text, Style style, const Seating *seating, const Rules *rules, Seat seat)
{
    if (seating->you != NO_SEAT)
        text_add_string(text, style, side_title(seating, rules, seat));
    else
        text_add(text, style, "%s+%s", seat_initial(seating, seat),
                 seat_initial(seating, seat_partner(seat)));
}

static void phrase_barred(Text *text, CardSet barred)
{
    const Card card = cards_lowest(barred);
    if (cards_several(barred))
        text_add_string(text, style_ink(INK_WARNING),
                        _("Exposed cards are barred from their suits' first tricks."));
    else
        text_add(text, style_ink(INK_WARNING),
                 _("Exposed %s is barred from the first trick of %s."), card_label(card).text,
                 suit_name(card_suit(card)));
}

static void phrase_winner(Text *text, const Seating *seating, const View *view)
{
    const Table *table = view->table;
    if (rules_same_side(&table->rules, table->winner, view->seat))
        text_add_string(text, PLAIN, _("Your partner is winning."));
    else
        text_add(text, PLAIN, _("%s is winning."), seat_title(seating, table->winner));
}

void phrase_prompt(Text *text, const Seating *seating, const View *view)
{
    const Table *table = view->table;
    const bool leads = table_place(table) == 0;
    const CardSet suited =
        leads ? view->hand.any : view->hand.any & suit_cards(table_suit_led(table));
    if (table->ply == 0 && rules_forced_lead(&table->rules) != NO_CARD) {
        text_add(text, STRONG, _("Your lead. %s must open the match."),
                 card_label(rules_forced_lead(&table->rules)).text);
        return;
    }
    if (leads)
        text_add_string(text, STRONG, _("Your lead."));
    else
        text_add(text, STRONG, suited != 0 ? _("Follow %s.") : _("No %s: play any card."),
                 suit_name(table_suit_led(table)));
    text_add_gap(text, 1);
    if ((suited & ~view->legal) != 0)
        phrase_barred(text, suited & ~view->legal);
    else if (!leads)
        phrase_winner(text, seating, view);
}

void phrase_refusal(Text *text, const View *view, Card card)
{
    const Style style = style_ink(INK_WARNING);
    const CardLabel label = card_label(card);
    switch (table_judge(view->table, view->hand, card)) {
    case PLAY_BARRED:
        phrase_barred(text, card_bit(card));
        break;
    case PLAY_MUST_FOLLOW:
        text_add(text, style, _("You must follow %s while you have any."),
                 suit_name(table_suit_led(view->table)));
        break;
    case PLAY_MUST_OPEN:
        text_add(text, style, _("%s must be the first lead of the match."),
                 card_label(rules_forced_lead(&view->table->rules)).text);
        break;
    case PLAY_ALREADY_PLAYED:
        text_add(text, style, _("%s has already been played."), label.text);
        break;
    default:
        text_add(text, style, _("%s is not in your hand."), label.text);
    }
}

CardSet trick_cards(const Table *table, int trick)
{
    CardSet cards = 0;
    for (int ply = trick * SEAT_COUNT; ply < (trick + 1) * SEAT_COUNT; ply++)
        cards |= card_bit(play_first(table->plays[ply]));
    return cards;
}

void phrase_trick_taken(Text *text, const Seating *seating, const Table *table)
{
    const Seat taker = table->leaders[table_tricks(table)];
    if (taker == seating->you)
        text_add_string(text, STRONG, _("You take the trick."));
    else
        text_add(text, STRONG, _("%s takes the trick."), seat_title(seating, taker));
    const CardSet cards = trick_cards(table, table_tricks(table) - 1);
    if ((cards & SCORING_CARDS) != 0)
        text_add_gap(text, 2);
    phrase_scoring_cards(text, cards, table_stakes(table));
}

typedef struct {
    int count;
    char names[SEAT_COUNT * PERSON_NAME_SIZE];
} Sides;

static Sides sides_of(const Seating *seating, const Rules *rules, const bool chosen[MAX_SEATS])
{
    Sides sides = {0};
    const char *names[MAX_SEATS] = {0};
    for (int side = 0; side < side_count(rules); side++) {
        const Seat seat = seat_after(seating->first, side, SEAT_COUNT);
        if (chosen[seat])
            names[sides.count++] = side_title(seating, rules, seat);
    }
    words_join(sides.names, sizeof sides.names, names, sides.count);
    return sides;
}

static void phrase_winners(Text *text, const Seating *seating, const Rules *rules,
                           const Standing *standing)
{
    const Sides winners = sides_of(seating, rules, standing->highest);
    if (winners.count > 1 && rules->tie == TIE_SHARE)
        text_add(text, STRONG, _("Joint winners: %s"), winners.names);
    else if (winners.count > 1)
        text_add_string(text, STRONG, _("The match is a draw."));
    else if (seating->you != NO_SEAT && standing->highest[seating->you])
        text_add_string(text, points_style(1),
                        rules->teams ? _("You and your partner win the match!")
                                     : _("You win the match!"));
    else if (seating->you != NO_SEAT && rules->teams)
        text_add_string(text, STRONG, _("Your opponents win the match."));
    else
        text_add(text, STRONG, rules->teams ? _("%s win the match.") : _("%s wins the match."),
                 winners.names);
}

void phrase_verdict(Text *text, const Seating *seating, const Rules *rules,
                    const Standing *standing)
{
    const Sides pigs = sides_of(seating, rules, standing->lowest);
    const Style crowned = style_with(style_ink(INK_PIG), BOLD);
    phrase_winners(text, seating, rules, standing);
    if (pigs.count == side_count(rules))
        return;
    text_add_string(text, PLAIN, "\n");
    if (seating->you != NO_SEAT && standing->lowest[seating->you] && pigs.count == 1)
        text_add_string(text, crowned,
                        rules->teams ? _("Your team is the pig.")
                                     : _("You are crowned as the pig."));
    else if (seating->you != NO_SEAT && rules->teams)
        text_add_string(text, crowned, _("Your opponents are the pig."));
    else
        text_add(text, crowned, _("Crowned as the pig: %s"), pigs.names);
}

void phrase_trick_so_far(Text *text, const Seating *seating, const Table *table)
{
    for (int ply = table->ply - table_place(table); ply < table->ply; ply++) {
        text_add_gap(text, 3);
        text_add(text, PLAIN, "%s ", seat_title(seating, table_player_at(table, ply)));
        phrase_card(text, play_first(table->plays[ply]), table_stakes(table));
    }
}

void phrase_seen_card(Text *text, const Seating *seating, const View *view, Card card)
{
    if (cards_have(view->hand.any, card))
        text_add_string(text, PLAIN, _("in your hand"));
    else if (cards_have(view->table->trick.any, card))
        text_add_string(text, PLAIN, _("in this trick"));
    else if (cards_have(view->table->taken[view->seat].any, card))
        text_add_string(text, MUTED, _("taken by you"));
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if (seat != view->seat && cards_have(view->table->taken[seat].any, card))
            text_add(text, MUTED, _("taken by %s"), seat_title(seating, seat));
}

void phrase_warning(Text *text, const Table *table, CardSet chosen, Mark mark)
{
    if (table->exposing_due)
        text_add_string(text, PLAIN,
                        _("Are you sure? There is a better choice of what to expose."));
    else
        text_add(text, PLAIN,
                 mark == MARK_BLUNDER ? _("Are you sure about %s? Another card is far better.")
                                      : _("Are you sure about %s? Another card is clearly better."),
                 card_label(cards_lowest(chosen)).text);
}
