#include "coach/reason_truth.h"

#include "core/score.h"
#include "support/position.h"
#include "text/coach/reasons.h"

#include <check.h>
#include <math.h>
#include <string.h>

/* What anyone in the seat could read off the table. */
typedef struct {
    const View *view;
    const Reason *reason;
    Play good_play, bad_play;
    Card good, bad; /* of those, the cards that are spoken of */
    CardSet hand, out, trick, stake;
    CardSet good_suit, bad_suit;
    bool leads, is_last;
    bool opponent_wins, partner_wins, opponent_to_come, partner_to_come;
} Facts;

static bool is_opponent(const View *view, Seat seat)
{
    return !rules_same_side(&view->table->rules, view->seat, seat);
}

static Facts facts_of(const View *view, const Reason *reason)
{
    const Table *table = view->table;
    const int place = table_place(table);
    const int seats = table->rules.seats;
    const Card good = cards_lowest(cards_or_else(reason->good_part, reason->good));
    const Card bad = cards_lowest(cards_or_else(reason->bad_part, reason->bad));
    return (Facts){view,
                   reason,
                   pick_play(reason->good),
                   pick_play(reason->bad),
                   good,
                   bad,
                   view->hand.any,
                   view_unseen(view).any,
                   table->trick.any,
                   fate_cards(reason->figure.fate),
                   suit_cards(card_suit(good)),
                   suit_cards(card_suit(bad)),
                   place == 0,
                   place == seats - 1,
                   place > 0 && is_opponent(view, table->winner),
                   place > 0 && !is_opponent(view, table->winner),
                   place < seats - 1,
                   table->rules.teams && place < 2};
}

static bool tops(const Facts *f, Card card)
{
    Table table = *f->view->table;
    table_play(&table, card == f->good ? f->good_play : card == f->bad ? f->bad_play : card);
    return table.winner == f->view->seat;
}

static CardSet out_above(const Facts *f, Card card)
{
    return f->out & cards_above(card);
}

static int count_out(const Facts *f, CardSet cards)
{
    return pile_count(pile_within(view_unseen(f->view), cards));
}

static bool is_single(Play play)
{
    return play_size(play) == 1;
}

static bool are_single(const Facts *f)
{
    return is_single(f->good_play) && is_single(f->bad_play);
}

/* What is left of its suit once `card` has gone. */
static Pile left_beside(const Facts *f, Card card)
{
    return pile_within(pile_minus(f->view->hand, play_pile(card)), suit_cards(card_suit(card)));
}

/* Whether another card of its suit would stay in hand that is above no more of the cards out. */
static bool has_as_low(const Facts *f, Card card)
{
    FOR_EACH_CARD (other, left_beside(f, card).any)
        if (count_out(f, cards_below(other)) <= count_out(f, cards_below(card)))
            return true;
    return false;
}

static bool is_unbeatable(const Facts *f, Card card)
{
    bool can_be_beaten = false;
    for (int step = 1; step + table_place(f->view->table) < f->view->table->rules.seats; step++)
        can_be_beaten |=
            (out_above(f, card) != 0 || !is_single(card == f->good ? f->good_play : f->bad_play)) &&
            !table_is_void(f->view->table,
                           seat_after(f->view->seat, step, f->view->table->rules.seats),
                           card_suit(card));
    return tops(f, card) && !can_be_beaten;
}

static bool has_void_opponent(const Facts *f, Suit suit)
{
    for (int step = 1; step + table_place(f->view->table) < f->view->table->rules.seats; step++) {
        const Seat seat = seat_after(f->view->seat, step, f->view->table->rules.seats);
        if (is_opponent(f->view, seat) && table_is_void(f->view->table, seat, suit))
            return true;
    }
    return false;
}

static bool is(Card card, CardSet among)
{
    return cards_have(among, card);
}

static bool is_barred_from(const Facts *f, CardSet card, Card played)
{
    const Table *table = f->view->table;
    const Suit led = f->leads ? card_suit(played) : table->led;
    return table->rules.decks == 1 &&
           (card & f->out & table->shown & ~table->opened & suit_cards(led)) != 0;
}

static bool names_cards_above_bad(const Facts *f)
{
    return is_single(f->bad_play) && f->reason->cards != 0 &&
           (f->reason->cards & ~out_above(f, f->bad)) == 0;
}

/* Whether all hearts are still open to the viewer's side, or to an opponent's. */
static bool can_collect(const Facts *f, bool by_opponent)
{
    const Table *table = f->view->table;
    const Pile taken = pile_within(pile_minus(table->played, table->trick), ALL_HEARTS);
    FOR_EACH_SEAT (seat, f->view->table->rules.seats)
        if (is_opponent(f->view, seat) == by_opponent &&
            pile_holds(score_pile(&table->rules, table->taken, seat), taken))
            return table->rules.all_hearts;
    return false;
}

#define CLAIM(idea, claim)                                                                         \
    case (idea):                                                                                   \
        return (claim)

static bool names_cards_above_top(const Facts *f)
{
    return are_single(f) && f->reason->cards != 0 &&
           (f->reason->cards & ~out_above(f, play_last(f->view->table->best))) == 0;
}

/* What the seat that is winning the trick has, with the trick. */
static Pile pile_of_winner(const Facts *f)
{
    const Table *table = f->view->table;
    return pile_plus(score_pile(&table->rules, table->taken, table->winner), table->trick);
}

static CardSet own_pile(const Facts *f)
{
    return score_pile(&f->view->table->rules, f->view->table->taken, f->view->seat).any;
}

static CardSet costly(const Facts *f, CardSet cards)
{
    FOR_EACH_CARD (card, cards)
        if (score_plain(&f->view->table->rules, pile_of(card_bit(card)), 0) >= 0)
            cards &= ~card_bit(card);
    return cards;
}

/* Whether a trick can still be won that its taker does not want. */
static bool is_harm_left(const Facts *f)
{
    const CardSet left = f->out | f->hand | f->trick;
    return costly(f, left) != 0 || (is(TRANSFORMER, left) && costly(f, own_pile(f)) != 0) ||
           (is(TRANSFORMER, left | own_pile(f)) && f->reason->has_figure);
}

static bool leads_low_spade(const Facts *f)
{
    return f->leads && is(f->bad, cards_below(PIG)) && card_suit(f->good) != SPADES;
}

/* The heart that is named is yet to be won, and whoever is to win it has a seat. */
static bool names_leak(const Facts *f)
{
    const Crux *leak = &f->reason->crux;
    return leak->exists && f->reason->cards == card_bit(leak->card) &&
           is(leak->card, (f->out | f->hand | f->trick) & ALL_HEARTS) &&
           (leak->taker != PARTY_PARTNER || f->view->table->rules.teams) &&
           ((f->out | f->hand | f->trick) & suit_cards(leak->led)) != 0;
}

static bool is_true_of_pig(const Facts *f)
{
    const CardSet named = f->reason->cards;
    const Pile guards = pile_within(left_beside(f, f->bad), ~card_bit(PIG));
    const bool spends_guard =
        is_single(f->bad_play) && card_suit(f->bad) == SPADES && f->bad != PIG;
    const bool is_out = is(PIG, f->out);
    const bool is_held = is(PIG, f->hand) && f->good != PIG;
    switch (f->reason->idea) {
        CLAIM(IDEA_PIG_WINS, f->bad == PIG && is_unbeatable(f, PIG));
        CLAIM(IDEA_PIG_ON_TOP, is_single(f->bad_play) && f->bad == PIG && tops(f, PIG) &&
                                   named != 0 && named == out_above(f, PIG));
        CLAIM(IDEA_PIG_MUST_FALL,
              f->good == PIG && f->leads && named != 0 && named == out_above(f, PIG) &&
                  named == (f->out & suit_cards(SPADES)) &&
                  (!f->partner_to_come ||
                   table_is_void(f->view->table, seat_partner(f->view->seat), SPADES)));
        CLAIM(IDEA_TOP_SPADE_FREE,
              is_held && !is_out && is(f->good, cards_above(PIG)) && is(f->bad, cards_below(PIG)));
        CLAIM(IDEA_PIG_OUT_NOW, f->good == PIG && f->opponent_to_come);
        CLAIM(IDEA_PIG_ON_OPPONENT, f->good == PIG && f->opponent_wins && !tops(f, PIG));
        CLAIM(IDEA_PIG_PAST_PARTNER, f->good == PIG && f->partner_wins && f->opponent_to_come &&
                                         !tops(f, PIG) && names_cards_above_top(f));
        CLAIM(IDEA_PIG_LED,
              f->bad == PIG && f->leads && f->partner_to_come && (f->out & cards_below(PIG)) != 0);
        CLAIM(IDEA_PIG_TO_PARTNER, f->good == PIG && f->partner_wins && !tops(f, PIG));
        CLAIM(IDEA_SPADES_OWN_PIG, is_held && leads_low_spade(f) && out_above(f, f->bad) != 0);
        CLAIM(IDEA_SPADES_PARTNERS_PIG,
              is_out && leads_low_spade(f) && f->partner_to_come &&
                  is(PIG, f->view->table->shown &
                              f->view->table->exposed_by[seat_partner(f->view->seat)]));
        CLAIM(IDEA_TOP_SPADE_BARRED,
              is(f->good, cards_above(PIG)) && is_barred_from(f, card_bit(PIG), f->good));
        CLAIM(IDEA_FREE_ROUND, leads_low_spade(f) && is_barred_from(f, card_bit(PIG), f->bad) &&
                                   named != 0 && named == (f->hand & cards_above(PIG)));
        CLAIM(IDEA_LAST_GUARD, is_held && spends_guard && guards.any == 0);
        CLAIM(IDEA_GUARD,
              is_held && spends_guard && pile_equal(guards, (Pile){named, f->reason->twice}));
        CLAIM(IDEA_TOP_SPADE_GUARD, is_out && is(f->bad, cards_below(PIG)) && named != 0 &&
                                        named == (f->hand & cards_above(PIG)));
        CLAIM(IDEA_TOP_SPADE_AT_RISK,
              is_out && is(f->bad, cards_above(PIG)) && tops(f, f->bad) && !f->is_last);
        CLAIM(IDEA_TOP_SPADE_SAFE, is_out && is(f->good, cards_above(PIG)) &&
                                       ((f->is_last && !is(PIG, f->trick)) || !tops(f, f->good)));
        CLAIM(IDEA_TOP_SPADE_EARLY, is_out && is(f->good, cards_above(PIG)));
        CLAIM(IDEA_FLUSH,
              is_out && f->leads && is(f->good, cards_below(PIG)) && card_suit(f->bad) != SPADES);
        CLAIM(IDEA_FLUSHES_PARTNER, is_out && f->leads && f->partner_to_come &&
                                        card_suit(f->bad) == SPADES &&
                                        card_suit(f->good) != SPADES);
    default:
        return false;
    }
}

static bool is_true_of_sheep(const Facts *f)
{
    const CardSet named = f->reason->cards;
    const bool names_rivals = named != 0 && named == out_above(f, SHEEP);
    const bool is_out = is(SHEEP, f->out);
    const bool is_held = is(SHEEP, f->hand) && f->good != SHEEP && f->bad != SHEEP;
    switch (f->reason->idea) {
        CLAIM(IDEA_CASH, f->good == SHEEP && is_unbeatable(f, SHEEP));
        CLAIM(IDEA_TRY_SHEEP,
              is_single(f->good_play) && f->good == SHEEP && tops(f, SHEEP) && names_rivals);
        CLAIM(IDEA_SHEEP_TO_OPPONENT, f->bad == SHEEP && f->opponent_wins && !tops(f, SHEEP));
        CLAIM(IDEA_SHEEP_FOR_TRANSFORMER,
              f->bad == SHEEP && is(TRANSFORMER, f->view->table->taken[f->view->seat].any));
        CLAIM(IDEA_SHEEP_TOO_SOON, f->bad == SHEEP && f->opponent_to_come);
        CLAIM(IDEA_SHEEP_AS_EXIT, f->good == SHEEP && !is_unbeatable(f, SHEEP) && tops(f, f->bad));
        CLAIM(IDEA_SHEEP_GIVEN_UP, f->good == SHEEP && !is_unbeatable(f, SHEEP));
        CLAIM(IDEA_SHEEP_GUARD, is_held && card_suit(f->bad) == DIAMONDS && names_rivals);
        CLAIM(IDEA_DRAW_CATCHERS, is_held && f->leads && card_suit(f->good) == DIAMONDS &&
                                      card_suit(f->bad) != DIAMONDS && names_rivals);
        CLAIM(IDEA_ENTRY, is_held && tops(f, f->good));
        CLAIM(IDEA_KEEP_ENTRY, is_held && cards_count(out_above(f, f->bad)) <= 1);
        CLAIM(IDEA_CATCH, is(SHEEP, f->trick) && tops(f, f->good) && !tops(f, f->bad) &&
                              is(f->bad, cards_below(f->good)));
        CLAIM(IDEA_CATCH_HIGH, is(SHEEP, f->trick) && tops(f, f->bad) &&
                                   !is_unbeatable(f, f->bad) && is(f->bad, cards_below(f->good)) &&
                                   names_cards_above_bad(f));
        CLAIM(IDEA_COVER,
              is_out && is(f->good, cards_above(SHEEP)) && tops(f, f->good) && !f->is_last);
        CLAIM(IDEA_CATCHER, is_out && is(f->bad, cards_above(SHEEP)));
        CLAIM(IDEA_CATCHER_BARRED,
              is(f->bad, cards_above(SHEEP)) && is_barred_from(f, card_bit(SHEEP), f->bad));
        CLAIM(IDEA_CATCHER_GUARD, is_out && is(f->bad, cards_below(SHEEP)) && named != 0 &&
                                      named == (f->hand & cards_above(SHEEP)));
        CLAIM(IDEA_OPENS_DIAMONDS, is_out && f->leads && is(f->bad, cards_below(SHEEP)) &&
                                       !is(f->good, cards_below(SHEEP)));
    default:
        return false;
    }
}

static bool is_true_of_transformer(const Facts *f)
{
    const bool plays_it = f->good == TRANSFORMER;
    switch (f->reason->idea) {
        CLAIM(IDEA_WIN_TRANSFORMER, (plays_it || is(TRANSFORMER, f->trick)) && tops(f, f->good));
        CLAIM(IDEA_TRANSFORMER_ALONE,
              tops(f, f->good) && ((own_pile(f) | f->trick | play_cards(f->good_play)) &
                                   SCORING_CARDS) == card_bit(TRANSFORMER));
        CLAIM(IDEA_TRANSFORMER_ON_TOP, f->bad == TRANSFORMER && tops(f, TRANSFORMER));
        CLAIM(IDEA_TRANSFORMER_ON_LOSER, plays_it && f->opponent_wins && !tops(f, TRANSFORMER));
        CLAIM(IDEA_TRANSFORMER_ON_LOSS,
              plays_it && f->opponent_wins && !tops(f, TRANSFORMER) && f->reason->cards != 0 &&
                  (f->reason->cards & ~costly(f, pile_of_winner(f).any)) == 0);
        CLAIM(IDEA_TRANSFORMER_TO_COLLECTOR,
              f->bad == TRANSFORMER && f->opponent_wins && !tops(f, TRANSFORMER) &&
                  can_collect(f, true) &&
                  pile_holds(pile_of_winner(f), pile_within(f->view->table->played, ALL_HEARTS)));
        CLAIM(IDEA_HEART_TO_TRANSFORMER, is(f->good, ALL_HEARTS) && !is(f->bad, ALL_HEARTS) &&
                                             f->opponent_wins && !tops(f, f->good) &&
                                             is(TRANSFORMER, pile_of_winner(f).any));
        CLAIM(IDEA_DUCK_WITH_TRANSFORMER, tops(f, f->bad) && is(TRANSFORMER, own_pile(f)));
        CLAIM(IDEA_TRANSFORMER_OUT_NOW, plays_it && f->opponent_to_come);
        CLAIM(IDEA_TRANSFORMER_GIFT,
              f->bad == TRANSFORMER && (f->opponent_wins || f->opponent_to_come));
        CLAIM(IDEA_TRANSFORMER_TOO_SOON, f->bad == TRANSFORMER);
    default:
        return false;
    }
}

static bool is_true_of_all_hearts(const Facts *f)
{
    const bool has_begun =
        (pile_minus(f->view->table->played, f->view->table->trick).any & ALL_HEARTS) != 0;
    const bool has_heart = ((f->trick | card_bit(f->good)) & ALL_HEARTS) != 0;
    switch (f->reason->idea) {
        CLAIM(IDEA_STOP_NOW, can_collect(f, true) && has_heart && tops(f, f->good));
        CLAIM(IDEA_SPLIT_HEARTS, can_collect(f, true) && is(f->good, ALL_HEARTS) && has_begun &&
                                     f->reason->crux.exists && !f->reason->crux.is_later &&
                                     f->reason->crux.taker != PARTY_YOU);
        CLAIM(IDEA_STOPPER, can_collect(f, true));
        CLAIM(IDEA_STOPPER_GUARD, can_collect(f, true) && f->reason->cards != 0 &&
                                      (f->reason->cards & ~(f->hand & cards_above(f->bad))) == 0);
        CLAIM(IDEA_STOP_BY_LEAD,
              can_collect(f, true) && has_begun && names_leak(f) && tops(f, f->good));
        CLAIM(IDEA_STOP_BY_DISCARD, can_collect(f, true) && has_begun && names_leak(f) &&
                                        (f->reason->cards & f->hand) != 0 &&
                                        f->reason->crux.led != HEARTS &&
                                        f->reason->crux.taker != PARTY_YOU);
        CLAIM(IDEA_COLLECTOR, can_collect(f, true) && has_begun && names_leak(f));
        CLAIM(IDEA_HEART_LOST, can_collect(f, false) && !tops(f, f->bad) &&
                                   ((f->trick | card_bit(f->bad)) & ALL_HEARTS) != 0);
        CLAIM(IDEA_HEART_BEATEN,
              can_collect(f, false) && is(f->bad, ALL_HEARTS) && names_cards_above_bad(f));
        CLAIM(IDEA_SPOILS_PARTNER,
              can_collect(f, false) && tops(f, f->bad) &&
                  (f->view->table->taken[f->view->seat].any & ALL_HEARTS) == 0);
        CLAIM(IDEA_SHED_FOR_PARTNER, can_collect(f, false) && (own_pile(f) & ALL_HEARTS) == 0);
        CLAIM(IDEA_HEART_ESCAPES,
              can_collect(f, false) && names_leak(f) && !f->reason->crux.is_later);
        CLAIM(IDEA_LAST_HEARTS, can_collect(f, false) && f->leads && is(f->good, ALL_HEARTS) &&
                                    !is(f->bad, ALL_HEARTS) && (f->out & ALL_HEARTS) == 0);
        CLAIM(IDEA_COLLECTING_WINNER,
              can_collect(f, false) && cards_count(out_above(f, f->bad)) <= 1);
        CLAIM(IDEA_DRAW_HEARTS, can_collect(f, false) && f->leads && is(f->good, ALL_HEARTS) &&
                                    !is(f->bad, ALL_HEARTS) && is_unbeatable(f, f->good) &&
                                    (f->out & ALL_HEARTS) != 0);
        CLAIM(IDEA_COLLECTING_LEAD, can_collect(f, false) && names_leak(f) && tops(f, f->good));
        CLAIM(IDEA_COLLECTING, can_collect(f, false) && names_leak(f));
    default:
        return false;
    }
}

static int points_taken(const Facts *f, Seat seat)
{
    return score_plain(&f->view->table->rules, f->view->table->taken[seat], view_stakes(f->view));
}

static bool is_true_of_partner(const Facts *f)
{
    const View *view = f->view;
    switch (f->reason->idea) {
        CLAIM(IDEA_FEED, is(f->good, f->stake) && f->partner_wins && !tops(f, f->good));
        CLAIM(IDEA_PUT_UP, is(f->good, f->stake) && f->partner_to_come);
        CLAIM(IDEA_HARM_ON_PARTNER,
              is(f->bad, SCORING_CARDS & ~card_bit(SHEEP)) && f->partner_wins && !tops(f, f->bad));
        CLAIM(IDEA_HEART_TO_PARTNER, is(f->good, costly(f, ALL_HEARTS)) && f->partner_wins &&
                                         !tops(f, f->good) &&
                                         is(TRANSFORMER, own_pile(f) & ~pile_of_winner(f).any));
        CLAIM(IDEA_HARM_BEFORE_PARTNER, is(f->bad, f->stake) && f->partner_to_come);
        CLAIM(IDEA_RESCUE, f->partner_wins && tops(f, f->good) && !tops(f, f->bad) &&
                               is(TRANSFORMER, f->out | f->trick | card_bit(f->bad)) &&
                               points_taken(f, seat_partner(view->seat)) <
                                   min_int(0, points_taken(f, view->seat)));

        CLAIM(IDEA_OVERTAKES_PARTNER, f->partner_wins && tops(f, f->bad) && !tops(f, f->good));
        CLAIM(IDEA_LEAD_HURTS_PARTNER, f->leads && f->partner_to_come && names_cards_above_bad(f));
        CLAIM(IDEA_PARTNER_DISCARDS,
              f->leads && f->partner_to_come &&
                  table_is_void(view->table, seat_partner(view->seat), card_suit(f->good)) &&
                  !table_is_void(view->table, seat_partner(view->seat), card_suit(f->bad)));
        CLAIM(IDEA_TRICK_TO_PARTNER, f->partner_wins || f->partner_to_come);
    default:
        return false;
    }
}

/* Whether the good card is the higher of one suit, or else high among the cards out in its own. */
static bool is_high_card(const Facts *f)
{
    return is(f->bad, f->good_suit)
               ? f->good > f->bad
               : 2 * count_out(f, cards_below(f->good)) >= count_out(f, f->good_suit) ||
                     !cards_several(out_above(f, f->good));
}

/* Whether only the bad card can duck some card that is out, and playing it leaves no copy. */
static bool is_bad_worth_keeping(const Facts *f)
{
    const Pile after_bad = pile_minus(f->view->hand, play_pile(f->bad_play));
    return is(f->good, cards_above(f->bad)) && !is(f->bad, after_bad.any) &&
           count_out(f, cards_below(f->good)) > count_out(f, cards_below(f->bad));
}

static bool is_true_of_technique(const Facts *f)
{
    const CardSet named = f->reason->cards;
    const Pile beside_good = left_beside(f, f->good);

    const bool can_be_thrown = !f->is_last && (f->out & f->stake & ~f->bad_suit) != 0;
    const CardSet hearts =
        ((f->is_last ? 0 : f->out) | f->trick | play_cards(f->bad_play)) & ALL_HEARTS;
    const bool can_hearts_cost = score_plain(&f->view->table->rules, pile_of(hearts), 0) < 0;
    const bool is_discard = !f->leads && card_suit(f->good) != f->view->table->led;
    const bool can_come = ((f->out | f->hand) & f->stake) != 0;
    const bool names_discard =
        cards_count(named & f->hand & ~f->good_suit & ~card_bit(f->bad)) == 1 &&
        (f->out & f->good_suit) != 0;
    switch (f->reason->idea) {
        CLAIM(IDEA_TOPS_HARM,
              tops(f, f->bad) && !tops(f, f->good) && named != 0 && named == (f->trick & f->stake));
        CLAIM(IDEA_INTO_VOID,
              tops(f, f->bad) && can_be_thrown && has_void_opponent(f, card_suit(f->bad)));
        CLAIM(IDEA_HIGH_HEART, tops(f, f->bad) && is(f->bad, ALL_HEARTS) && can_hearts_cost);
        CLAIM(IDEA_CHEAP_HEART,
              is(f->good, ALL_HEARTS & cards_below(f->bad)) && is_unbeatable(f, f->good));
        CLAIM(IDEA_SURE_WIN, is_unbeatable(f, f->bad) && can_be_thrown);
        CLAIM(IDEA_RISKY_WIN, tops(f, f->bad) && ((f->out | f->trick) & f->stake) != 0);
        CLAIM(IDEA_DUCK_HIGH,
              is_bad_worth_keeping(f) && !is_discard && !tops(f, f->good) && !tops(f, f->bad));
        CLAIM(IDEA_SPEND_HIGH, is_bad_worth_keeping(f) && tops(f, f->good));
        CLAIM(IDEA_OURS_ANYWAY,
              is_bad_worth_keeping(f) && f->partner_wins && tops(f, f->good) && !tops(f, f->bad));
        CLAIM(IDEA_GIVE_HEART,
              !tops(f, f->good) && is(f->good, costly(f, ALL_HEARTS)) && f->opponent_wins);
        CLAIM(IDEA_SAFE_WIN,
              f->is_last && can_come && ((f->trick | card_bit(f->good)) & SCORING_CARDS) == 0);
        CLAIM(IDEA_UNLOAD_BARRED, is_barred_from(f, f->stake, f->good));
        CLAIM(IDEA_UNLOAD, can_come && !(tops(f, f->good) && (f->trick & f->stake) != 0) &&
                               f->good != PIG && f->good != TRANSFORMER && is_high_card(f));
        CLAIM(IDEA_VOID, is_single(f->good_play) && beside_good.any == 0 && names_discard);
        CLAIM(IDEA_SHORTEN, is_single(f->good_play) && pile_count(beside_good) == 1 &&
                                names_discard && !is(f->bad, f->good_suit));
        CLAIM(IDEA_WIN_HIGH, is_bad_worth_keeping(f) && is_unbeatable(f, f->bad));
        CLAIM(IDEA_EXIT, !has_as_low(f, f->bad) && out_above(f, f->bad) != 0 &&
                             (cards_count(f->out & cards_below(f->bad)) <= 1 ||
                              count_out(f, cards_below(f->bad)) * 3 <= count_out(f, f->bad_suit)));
        CLAIM(IDEA_LOW_CARD,
              named != 0 && left_beside(f, f->bad).any == named && cards_lowest(named) > f->bad);
        CLAIM(IDEA_ON_LEAD, tops(f, f->bad) && !is_unbeatable(f, f->good));
        CLAIM(IDEA_STUCK_ON_LEAD,
              tops(f, f->bad) && !is_unbeatable(f, f->good) && f->reason->bad_taker == PARTY_YOU);
        CLAIM(IDEA_FORCING_LEAD, f->leads && out_above(f, f->good) != 0);
        CLAIM(IDEA_WIN_PRIZE, tops(f, f->good) && !f->is_last && (f->out & f->stake) != 0);
        CLAIM(IDEA_KEEP_WINNER, cards_count(out_above(f, f->bad)) <= 1 && (f->out & f->stake) != 0);
        CLAIM(IDEA_KEEP_LEAD, tops(f, f->good) && (f->out & f->stake) != 0);
    default:
        return false;
    }
}

static bool is_true_of_maxim(const Facts *f)
{
    const Suit suit = card_suit(f->good);
    const Pile after_good = pile_minus(f->view->hand, play_pile(f->good_play));
    switch (f->reason->idea) {
        CLAIM(IDEA_WINS_ITSELF,
              (f->good == PIG || f->good == TRANSFORMER) && !is_unbeatable(f, f->good));
        CLAIM(IDEA_SHED, is_high_card(f) && f->good != SHEEP && is_harm_left(f));
        CLAIM(IDEA_HIGH_EARLY, is_high_card(f) && !has_void_opponent(f, suit) && tops(f, f->good) &&
                                   (f->view->table->opened & f->good_suit) == 0);
        CLAIM(IDEA_KEEP_LOW,
              is_single(f->bad_play) && has_as_low(f, f->bad) &&
                  3 * count_out(f, cards_below(f->bad)) <= count_out(f, f->bad_suit));
        CLAIM(IDEA_LOW_LEAD, f->leads && is_single(f->good_play) && out_above(f, f->good) != 0);
        CLAIM(IDEA_TAKE_LEAD, !f->leads && tops(f, f->good) && f->reason->cards != 0 &&
                                  (f->reason->cards & ~after_good.any) == 0);
        CLAIM(IDEA_GIVES_DISCARD,
              f->leads && has_void_opponent(f, card_suit(f->bad)) && !has_void_opponent(f, suit));
        CLAIM(IDEA_KEEP_HIGH, 3 * count_out(f, cards_above(f->bad)) <= count_out(f, f->bad_suit));
    default:
        return false;
    }
}

/* Whether two different cards of its suit are out, and would take a pair of `card`. */
static bool odd_cards_can_beat(const Facts *f, Card card)
{
    const CardSet out = f->out & suit_cards(card_suit(card));
    Table table = *f->view->table;
    table_play(&table, play_of_two(card, card));
    return cards_several(out) &&
           table_would_win(&table, play_of_two(cards_lowest(out), cards_highest(out)));
}

static bool odd_cards_are_out(const Facts *f, Card card)
{
    return cards_several(f->out & suit_cards(card_suit(card))) &&
           (card_suit(card) != DIAMONDS || rules_odd_cards_win(&f->view->table->rules, DIAMONDS));
}

static bool is_true_of_pairs(const Facts *f)
{
    const Pile named = {f->reason->cards, f->reason->twice};
    const Pile after_good = pile_minus(f->view->hand, play_pile(f->good_play));
    const Pile after_bad = pile_minus(f->view->hand, play_pile(f->bad_play));
    const bool names_pair = pile_count(named) == 2 && named.any == named.both;
    const bool leads_good = f->leads && play_is_pair(f->good_play);
    const bool leads_bad = f->leads && play_is_pair(f->bad_play);
    const bool keeps_pair =
        names_pair && pile_holds(after_good, named) && !pile_holds(after_bad, named) && !leads_bad;
    const bool can_come = ((f->out | f->hand | f->trick) & f->stake) != 0;
    switch (f->reason->idea) {
        CLAIM(IDEA_PAIR_THROWS_LEAD, leads_good && odd_cards_can_beat(f, f->good));
        CLAIM(IDEA_PAIR_DRAWS, leads_good && (f->out & f->stake & f->good_suit) != 0);
        CLAIM(IDEA_PAIR_BEATEN, leads_bad && odd_cards_can_beat(f, f->bad) && can_come);
        CLAIM(IDEA_PAIR_WINS_HARM, leads_bad && can_come);
        CLAIM(IDEA_ODD_CARDS_WIN, cards_count(play_cards(f->bad_play)) == 2 && can_come &&
                                      table_would_win(f->view->table, f->bad_play));
        CLAIM(IDEA_ODD_CARDS_HIGH, !f->leads && play_is_pair(f->view->table->best) &&
                                       cards_count(play_cards(f->bad_play)) == 2 &&
                                       tops(f, f->bad) && tops(f, f->good) && f->good >= f->bad &&
                                       play_last(f->good_play) >= play_last(f->bad_play));
        CLAIM(IDEA_BREAKS_PAIR, names_pair && pile_holds(after_good, named) &&
                                    pile_copies(after_bad, cards_lowest(named.any)) == 1);
        CLAIM(IDEA_BREAK_PAIR, names_pair && pile_holds(after_bad, named) &&
                                   pile_copies(after_good, cards_lowest(named.any)) == 1);
        CLAIM(IDEA_KEEPS_PAIR_TO_LEAD, keeps_pair && odd_cards_are_out(f, cards_lowest(named.any)));
        CLAIM(IDEA_KEEPS_PAIR_TO_DRAW, keeps_pair && can_come);
    default:
        return false;
    }
}

static bool is_legal(const View *view, Play play)
{
    return table_judge(view->table, view->hand, play) == PLAY_LEGAL;
}

static bool is_true_of_exposing(const View *view, const Reason *reason)
{
    if (reason->idea == IDEA_KEEP_FACE_DOWN)
        return cards_count(reason->cards & reason->bad) == 1 &&
               (reason->cards &
                (reason->is_selling ? exposure_marked_cards(reason->good) : reason->good)) == 0;

    const CardSet suit = suit_cards(card_suit(cards_lowest(reason->cards)));
    const Card card = cards_lowest(suit & EXPOSABLE_CARDS);
    const int raised =
        exposure_doublings(reason->good, card) - exposure_doublings(reason->bad, card);
    return pile_equal((Pile){reason->cards, reason->twice}, pile_within(view->hand, suit)) &&
           is(card, fate_cards(reason->figure.fate)) &&
           (reason->idea == IDEA_RAISE ? raised > 0 : raised < 0);
}

static bool is_true(const View *view, const Reason *reason)
{
    if (reason_theme(reason) == THEME_OTHER)
        return (reason->idea == IDEA_SETTLED) == table_is_settled(view->table);
    if (reason_theme(reason) == THEME_MATCH)
        return view->table->has_totals;
    if (reason->is_exposing)
        return is_true_of_exposing(view, reason);
    const Facts f = facts_of(view, reason);
    if (!is_legal(view, f.good_play) || !is_legal(view, f.bad_play))
        return false;
    if (reason_theme(reason) == THEME_PAIRS)
        return is_true_of_pairs(&f);
    /* A card that is spoken of is in its own play, and not in the other. */
    return is(f.good, play_cards(f.good_play) & ~play_cards(f.bad_play)) &&
           is(f.bad, play_cards(f.bad_play) & ~play_cards(f.good_play)) &&
           (is_true_of_pig(&f) || is_true_of_sheep(&f) || is_true_of_transformer(&f) ||
            is_true_of_all_hearts(&f) || is_true_of_partner(&f) || is_true_of_technique(&f) ||
            is_true_of_maxim(&f));
}

/* It agrees with the ranking, by a difference that shows, and about someone who is there. */
static void check_figure(const View *view, const Figure *figure, const char *text)
{
    const bool is_unwanted = fate_is_harm(figure->fate) == (figure->party != PARTY_OPPONENT);
    const double rise = (figure->bad - figure->good) * (figure->fate == FATE_HEARTS ? 1 : 100);
    ck_assert_msg((is_unwanted ? rise : -rise) > 3.9, "%s", text);
    ck_assert_msg(figure->is_count || figure->fate == FATE_HEARTS ||
                      fmax(figure->good, figure->bad) < 1.001,
                  "%s", text);
    ck_assert_msg(view->table->rules.teams || figure->party == PARTY_YOU ||
                      figure->party == PARTY_OPPONENT,
                  "%s", text);
}

/* Its cards are yet to be won, and the one that wins is in the hand of whoever takes the trick. */
static void check_crux(const View *view, const Reason *reason)
{
    const Crux *crux = &reason->crux;
    const CardSet hand = view->hand.any;
    const CardSet others = view_unseen(view).any | (crux->is_later ? 0 : view->table->trick.any);
    const Text text = phrase_both_sides(reason);
    const Fate fate = reason->figure.fate;
    ck_assert_msg(fate > FATE_HEARTS || (fate == FATE_SHEEP) == (crux->taker == PARTY_OPPONENT),
                  "a gain is told as a mishap: %s", text.string);
    ck_assert_msg(is(crux->card, (hand | others) & fate_cards(reason->figure.fate)) &&
                      is(crux->winner, crux->taker == PARTY_YOU ? hand : others) &&
                      card_suit(crux->winner) == crux->led && strchr(text.string, '{') == NULL,
                  "%s", text.string);
}

/* A pair's rank says nothing of what beats it. */
static bool ranks_a_pair(const Reason *reason, const char *sentence)
{
    const bool ranks_good = strstr(sentence, "{good high}") || strstr(sentence, "{good low}");
    const bool ranks_bad = strstr(sentence, "{bad high}") || strstr(sentence, "{bad low}");
    return (ranks_good && play_is_pair(pick_play(reason->good))) ||
           (ranks_bad && play_is_pair(pick_play(reason->bad)));
}

static bool is_collector_right(const View *view, const Reason *reason)
{
    const Table *table = view->table;
    int takers = 0;
    bool is_named = false;
    FOR_EACH_SEAT (seat, table->rules.seats) {
        const bool has_heart = (table->taken[seat].any & ALL_HEARTS) != 0;
        takers += has_heart;
        is_named |= has_heart && party_of(view, seat) == reason->collector;
    }
    return !reason->has_collector || (takers == 1 && is_named);
}

/* Whether any card that is out, from any seat still to play that may have its suit, would take the
 * trick from the party that is winning it after a play. */
static bool can_taker_change(const View *view, Play play, Party taker)
{
    Table table = *view->table;
    const int to_come = table.rules.seats - table_place(&table) - 1;
    table_play(&table, play);
    bool can_change = party_of(view, table.winner) != taker;
    for (int step = 1; step <= to_come; step++) {
        const Seat seat = seat_after(view->seat, step, table.rules.seats);
        const Card top = play_last(table.best);
        can_change |= party_of(view, seat) != taker &&
                      !table_is_void(&table, seat, card_suit(top)) &&
                      (!is_single(play) || (view_unseen(view).any & cards_above(top)) != 0);
    }
    return can_change;
}

/* Nothing is called sure, or slight, that is not. */
static void check_certainty(const View *view, const Reason *reason, const char *text)
{
    ck_assert_msg(!reason->is_good_taker_sure ||
                      !can_taker_change(view, pick_play(reason->good), reason->good_taker),
                  "%s", text);
    ck_assert_msg(!reason->is_bad_taker_sure ||
                      !can_taker_change(view, pick_play(reason->bad), reason->bad_taker),
                  "%s", text);
    ck_assert_msg(strstr(text, "hardly matters") == NULL || reason->loss < 25, "%s", text);
}

void check_reason(const View *view, const Reason *reason)
{
    const Text said = phrase_reason(reason);
    const char *text = said.string;
    ck_assert_msg(is_true(view, reason), "false at ply %d: %s", view->table->ply, text);
    ck_assert_msg(strpbrk(text, "{}") == NULL && strstr(text, "  ") == NULL, "%s", text);
    const IdeaSentences *sentences = &IDEA_SENTENCES[reason->idea];
    ck_assert_msg(table_place(view->table) > 0 || (strstr(sentences->blame, "{top}") == NULL &&
                                                   strstr(sentences->praise, "{top}") == NULL),
                  "%s", text);
    ck_assert_msg(reason_theme(reason) == THEME_OTHER ||
                      strpbrk(strrchr(text, '('), "0123456789") != NULL,
                  "%s", text);
    ck_assert_msg(!ranks_a_pair(reason, sentences->blame) &&
                      !ranks_a_pair(reason, sentences->praise) && is_collector_right(view, reason),
                  "%s", text);
    ck_assert_msg(reason->crux.exists || strstr(sentences->praise, "{taker}") == NULL, "%s", text);
    check_certainty(view, reason, text);
    if (reason->crux.exists)
        check_crux(view, reason);
    if (reason->has_figure && !reason->is_exposing)
        check_figure(view, &reason->figure, text);
}
