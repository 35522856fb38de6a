#include "coach/ideas/dilemma.h"

#include <math.h>

/* A route is a cause if it carries this share of the figure's difference. */
static const double SHARE_OF_FIGURE = 0.45;

static const double CLEARLY_MORE_OFTEN = 0.3;

static double rise_on(const Dilemma *dilemma, Route route)
{
    const Contrast *contrast = dilemma->contrast;
    const Figure *figure = &dilemma->figure;
    return (endings_carry(contrast, contrast->bad, figure->fate, route) -
            endings_carry(contrast, contrast->good, figure->fate, route)) /
           fabs(figure->bad - figure->good);
}

bool rises_after_bad(const Dilemma *dilemma, Route route)
{
    return rise_on(dilemma, route) >= SHARE_OF_FIGURE;
}

bool rises_after_good(const Dilemma *dilemma, Route route)
{
    return -rise_on(dilemma, route) >= SHARE_OF_FIGURE;
}

bool both_rise_after_bad(const Dilemma *dilemma, Route one, Route other)
{
    return rise_on(dilemma, one) + rise_on(dilemma, other) >= SHARE_OF_FIGURE;
}

double trick_chance(const Dilemma *dilemma, Card card, Party party)
{
    const Contrast *contrast = dilemma->contrast;
    return endings_trick_chance(contrast, card == dilemma->good ? contrast->good : contrast->bad,
                                party);
}

bool has_card_out_between(const Dilemma *dilemma)
{
    return still_out(dilemma, cards_above(dilemma->good) ^ cards_above(dilemma->bad)) != 0;
}

static bool rank_alike(const Dilemma *dilemma)
{
    return play_size(dilemma->good_play) + play_size(dilemma->bad_play) == 2 &&
           is_one_suit(dilemma) && !has_card_out_between(dilemma) &&
           goes_on_top(dilemma, dilemma->good) == goes_on_top(dilemma, dilemma->bad);
}

double trick_gain(const Dilemma *dilemma, Party party)
{
    return rank_alike(dilemma) ? 0
                               : trick_chance(dilemma, dilemma->good, party) -
                                     trick_chance(dilemma, dilemma->bad, party);
}

bool takes_trick_more(const Dilemma *dilemma, Card card, Party party)
{
    return (card == dilemma->good ? 1 : -1) * trick_gain(dilemma, party) >= CLEARLY_MORE_OFTEN;
}

bool goes_on_top(const Dilemma *dilemma, Card card)
{
    const Play play = card == dilemma->good  ? dilemma->good_play
                      : card == dilemma->bad ? dilemma->bad_play
                                             : card;
    return table_would_win(dilemma->table, play);
}

bool is_sure_to_win(const Dilemma *dilemma, Card card)
{
    const SeatSet to_come =
        seats_to_come(dilemma, PARTY_PARTNER) | seats_to_come(dilemma, PARTY_OPPONENT);
    const bool is_single =
        play_size(card == dilemma->good ? dilemma->good_play : dilemma->bad_play) == 1;
    return goes_on_top(dilemma, card) &&
           ((is_single && still_out(dilemma, cards_above(card)) == 0) ||
            seats_void_in(dilemma, to_come, card_suit(card)) == to_come);
}

double wins_if_kept(const Dilemma *dilemma, Card card)
{
    const Contrast *contrast = dilemma->contrast;
    return endings_chance(contrast, card == dilemma->good ? contrast->bad : contrast->good,
                          (Route){PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(card)});
}

Idea idea_of_being_on_lead(const Dilemma *dilemma)
{
    const Contrast *contrast = dilemma->contrast;
    const double escapes =
        endings_chance(contrast, contrast->bad, (Route){.taker = PARTY_OPPONENT}) +
        endings_chance(contrast, contrast->bad, (Route){.taker = PARTY_PARTNER});
    return escapes <= A_REAL_CHANCE ? IDEA_STUCK_ON_LEAD : IDEA_ON_LEAD;
}

bool can_be_thrown_on_bad(const Dilemma *dilemma, CardSet harms)
{
    const Suit suit = card_suit(dilemma->bad);
    const SeatSet discarders = seats_void_in(dilemma, seats_to_come(dilemma, PARTY_OPPONENT), suit);
    return still_out(dilemma, harms & ~suit_cards(suit)) != 0 &&
           seats_void_in(dilemma, discarders, card_suit(cards_lowest(harms))) != discarders;
}

bool is_costly_round(const Dilemma *dilemma)
{
    const CardSet to_come = is_last(dilemma) ? 0 : still_out(dilemma, ALL_HEARTS);
    const CardSet round = dilemma->table->trick.any | play_cards(dilemma->bad_play) | to_come;
    return card_suit(dilemma->bad) == HEARTS && costly_cards(dilemma, round & ALL_HEARTS) != 0;
}

bool hunts_pig(const Dilemma *dilemma)
{
    const SeatSet opponents = seats_to_come(dilemma, PARTY_OPPONENT);
    return is_lead(dilemma) && is_low_spade(dilemma->good) &&
           still_out(dilemma, card_bit(PIG)) != 0 &&
           held(dilemma, cards_above(PIG) | card_bit(PIG)) == 0 &&
           !has_partner_shown_pig(dilemma) &&
           seats_void_in(dilemma, opponents, SPADES) != opponents;
}

double height_of(const Dilemma *dilemma, Card card)
{
    const Pile out = pile_within(view_unseen(dilemma->view), suit_cards(card_suit(card)));
    return out.any == 0 ? 1
                        : (double)pile_count(pile_within(out, cards_below(card))) / pile_count(out);
}

bool is_good_card_high(const Dilemma *dilemma)
{
    return is_one_suit(dilemma)
               ? dilemma->good > dilemma->bad
               : height_of(dilemma, dilemma->good) >= 0.5 || is_high(dilemma, dilemma->good);
}

CardSet costly_cards(const Dilemma *dilemma, CardSet cards)
{
    CardSet costly = 0;
    FOR_EACH_CARD (card, cards)
        costly |= cost_of(dilemma, card_bit(card)) > 0 ? card_bit(card) : 0;
    return costly;
}

bool is_winning(const Dilemma *dilemma, Party party)
{
    return !is_lead(dilemma) && party_has(dilemma->view, party, dilemma->table->winner);
}

SeatSet seats_to_come(const Dilemma *dilemma, Party party)
{
    SeatSet seats = 0;
    const int count = dilemma->table->rules.seats;
    for (int step = 1; table_place(dilemma->table) + step < count; step++) {
        const Seat seat = seat_after(dilemma->view->seat, step, count);
        seats |= party_has(dilemma->view, party, seat) ? seat_bit(seat) : 0;
    }
    return seats;
}

SeatSet seats_void_in(const Dilemma *dilemma, SeatSet seats, Suit suit)
{
    FOR_EACH_SEAT (seat, MAX_SEATS)
        if (!table_is_void(dilemma->table, seat, suit))
            seats &= (SeatSet)~seat_bit(seat);
    return seats;
}

/* Many ideas rest on how a card ranks, which a pair upsets; or also on how many are left, which
 * any two cards upset. */
bool suits_plays(const Dilemma *dilemma, Idea idea)
{
    enum { GOOD_ALONE = 1, BAD_ALONE = 2, GOOD_UNPAIRED = 4, BAD_UNPAIRED = 8 };
    static const uint8_t NEEDS[IDEA_COUNT] = {
        [IDEA_PIG_MUST_FALL] = GOOD_ALONE,
        [IDEA_PIG_PAST_PARTNER] = GOOD_ALONE,
        [IDEA_FLUSH] = GOOD_ALONE,
        [IDEA_TRY_SHEEP] = GOOD_ALONE,
        [IDEA_COVER] = GOOD_ALONE,
        [IDEA_DRAW_HEARTS] = GOOD_ALONE,
        [IDEA_VOID] = GOOD_ALONE,
        [IDEA_SHORTEN] = GOOD_ALONE,
        [IDEA_FORCING_LEAD] = GOOD_ALONE,
        [IDEA_LOW_LEAD] = GOOD_ALONE,
        [IDEA_PIG_ON_TOP] = BAD_ALONE,
        [IDEA_PIG_LED] = BAD_ALONE,
        [IDEA_LAST_GUARD] = BAD_ALONE,
        [IDEA_GUARD] = BAD_ALONE,
        [IDEA_CATCH_HIGH] = BAD_ALONE,
        [IDEA_TOP_SPADE_AT_RISK] = BAD_ALONE,
        [IDEA_HEART_BEATEN] = BAD_ALONE,
        [IDEA_LEAD_HURTS_PARTNER] = BAD_ALONE,

        [IDEA_EXIT] = BAD_ALONE,
        [IDEA_LOW_CARD] = BAD_ALONE,
        [IDEA_KEEP_LOW] = BAD_ALONE,
        [IDEA_SAFE_WIN] = GOOD_UNPAIRED,
        [IDEA_UNLOAD] = GOOD_UNPAIRED,
        [IDEA_SHED] = GOOD_UNPAIRED,
        [IDEA_SPEND_HIGH] = GOOD_ALONE,
        [IDEA_OURS_ANYWAY] = GOOD_ALONE,
        [IDEA_HIGH_EARLY] = GOOD_UNPAIRED,
        [IDEA_WIN_PRIZE] = GOOD_UNPAIRED,
        [IDEA_SHED_FOR_PARTNER] = GOOD_UNPAIRED,
        [IDEA_STOPPER] = BAD_UNPAIRED,
        [IDEA_COLLECTING_WINNER] = BAD_UNPAIRED,
        [IDEA_HIGH_HEART] = BAD_UNPAIRED,
        [IDEA_RISKY_WIN] = BAD_UNPAIRED,
        [IDEA_ON_LEAD] = BAD_UNPAIRED,
        [IDEA_STUCK_ON_LEAD] = BAD_UNPAIRED,
        [IDEA_KEEP_HIGH] = BAD_UNPAIRED,
        [IDEA_KEEP_WINNER] = BAD_UNPAIRED,
    };
    const unsigned lacks = (play_size(dilemma->good_play) > 1 ? GOOD_ALONE : 0) |
                           (play_size(dilemma->bad_play) > 1 ? BAD_ALONE : 0) |
                           (play_is_pair(dilemma->good_play) ? GOOD_UNPAIRED : 0) |
                           (play_is_pair(dilemma->bad_play) ? BAD_UNPAIRED : 0);
    return idea != IDEA_NONE && (NEEDS[idea] & lacks) == 0;
}
