/* Ideas about pairs: leading one, answering one, and keeping one whole. */
#include "coach/ideas/dilemma.h"

static const Route TO_SIDE_NOW = {PARTY_SIDE, .when = AT_THIS_TRICK};
static const Route TO_OPPONENT_NOW = {PARTY_OPPONENT, .when = AT_THIS_TRICK};

static bool is_harm(const Dilemma *d)
{
    return fate_is_harm(d->figure.fate) && d->figure.party != PARTY_OPPONENT;
}

static bool is_prize(const Dilemma *d)
{
    return !fate_is_harm(d->figure.fate) && d->figure.party != PARTY_OPPONENT;
}

/* Whether two odd cards are out that would beat a pair of this card. */
static bool can_meet_odd_cards(const Dilemma *d, Card card)
{
    return rules_odd_cards_win(&d->table->rules, card_suit(card)) &&
           cards_several(still_out(d, suit_cards(card_suit(card))));
}

static Finding about_leading_one(const Dilemma *d, Card card)
{
    const Contrast *contrast = d->contrast;
    const Route on_your_lead = {PARTY_YOU, .is_your_lead = true};
    const bool can_draw =
        d->figure.fate != FATE_HEARTS &&
        still_out(d, fate_cards(d->figure.fate) & suit_cards(card_suit(card))) != 0;
    if (is_harm(d) && can_meet_odd_cards(d, card) &&
        endings_trick_chance(contrast, contrast->good, PARTY_OPPONENT) >= MOSTLY &&
        (rises_after_good(d, TO_OPPONENT_NOW) || rises_after_bad(d, on_your_lead)))
        return found(IDEA_PAIR_THROWS_LEAD, 0);
    return found_if(can_draw && rises_after_good(d, is_harm(d) ? TO_OPPONENT_NOW : TO_SIDE_NOW),
                    IDEA_PAIR_DRAWS, 0);
}

static Finding about_holding_one_back(const Dilemma *d, Card card)
{
    if (is_harm(d))
        return found_if(rises_after_bad(d, TO_SIDE_NOW), IDEA_PAIR_WINS_HARM, 0);
    return found_if(can_meet_odd_cards(d, card) && rises_after_bad(d, TO_OPPONENT_NOW),
                    IDEA_PAIR_BEATEN, 0);
}

static Finding about_a_lead(const Dilemma *d)
{
    const Finding finding = play_is_pair(d->good_play)
                                ? about_leading_one(d, play_first(d->good_play))
                                : found(IDEA_NONE, 0);
    return finding.idea == IDEA_NONE && play_is_pair(d->bad_play)
               ? about_holding_one_back(d, play_first(d->bad_play))
               : finding;
}

/* The pairs of the hand that `play` takes a card from, and `other` leaves whole. */
static CardSet pairs_spent(const Dilemma *d, Play play, Play other)
{
    return d->view->hand.both & play_cards(play) & ~play_cards(other);
}

static Finding about_keeping_one(const Dilemma *d)
{
    FOR_EACH_CARD (card, pairs_spent(d, d->bad_play, d->good_play)) {
        const Pile pair = {card_bit(card), card_bit(card)};
        const Route answered = {PARTY_YOU, AT_A_LATER_TRICK,
                                .led_from = suit_cards(card_suit(card)), .is_of_pairs = true};
        const Route led = {is_harm(d) ? PARTY_OPPONENT : PARTY_SIDE, AT_A_LATER_TRICK,
                           .led_from = card_bit(card), .is_your_lead = true, .is_of_pairs = true};
        const bool is_led_now = is_lead(d) && play_is_pair(d->bad_play);
        if (!is_led_now && (!is_harm(d) || can_meet_odd_cards(d, card)) && rises_after_good(d, led))
            return found_pile(is_harm(d) ? IDEA_KEEPS_PAIR_TO_LEAD : IDEA_KEEPS_PAIR_TO_DRAW, pair);
        if (is_harm(d) && !play_is_pair(d->bad_play) && rises_after_bad(d, answered))
            return found_pile(IDEA_BREAKS_PAIR, pair);
    }
    return found(IDEA_NONE, 0);
}

static Finding about_breaking_one(const Dilemma *d)
{
    FOR_EACH_CARD (card,
                   play_is_pair(d->good_play) ? 0 : pairs_spent(d, d->good_play, d->bad_play)) {
        const Route forced = {is_harm(d) ? PARTY_SIDE : PARTY_OPPONENT, AT_A_LATER_TRICK,
                              .led_from = suit_cards(card_suit(card)), .is_of_pairs = true};
        if (rises_after_bad(d, forced))
            return found_pile(IDEA_BREAK_PAIR, (Pile){card_bit(card), card_bit(card)});
    }
    return found(IDEA_NONE, 0);
}

Finding find_pair_idea(const Dilemma *d)
{
    if (!is_harm(d) && !is_prize(d))
        return found(IDEA_NONE, 0);
    const bool wins_with_odd_cards = table_wants_two(d->table) && !play_is_pair(d->bad_play) &&
                                     table_would_win(d->table, d->bad_play);
    if (wins_with_odd_cards && is_harm(d) &&
        endings_trick_chance(d->contrast, d->contrast->bad, PARTY_YOU) >
            endings_trick_chance(d->contrast, d->contrast->good, PARTY_YOU) &&
        rises_after_bad(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_ODD_CARDS_WIN, 0);
    Finding finding = is_lead(d) ? about_a_lead(d) : found(IDEA_NONE, 0);
    if (finding.idea == IDEA_NONE)
        finding = about_keeping_one(d);
    return finding.idea != IDEA_NONE ? finding : about_breaking_one(d);
}

Finding find_pair_maxim(const Dilemma *d)
{
    const Pile pair = {card_bit(d->bad), card_bit(d->bad)};
    const bool breaks_pair = !play_is_pair(d->bad_play) && pile_holds(d->view->hand, pair) &&
                             !cards_have(d->view->hand.both, d->good) && is_one_suit(d);
    Finding finding = found(IDEA_NONE, 0);
    if (is_harm(d) && is_lead(d) && play_is_pair(d->good_play) && can_meet_odd_cards(d, d->good) &&
        trick_chance(d, d->good, PARTY_OPPONENT) >= MOSTLY)
        finding = found(IDEA_PAIR_THROWS_LEAD, 0);
    else if (is_harm(d) && breaks_pair && can_meet_odd_cards(d, d->bad))
        finding = found_pile(IDEA_BREAKS_PAIR, pair);
    else if (d->figure.fate == FATE_SHEEP && breaks_pair && still_out(d, card_bit(SHEEP)) != 0 &&
             card_suit(d->bad) == DIAMONDS)
        finding = found_pile(IDEA_KEEPS_PAIR_TO_DRAW, pair);
    finding.fates = 1U << d->figure.fate;
    return finding;
}

Finding find_odd_cards_maxim(const Dilemma *d)
{
    const Play good = d->good_play;
    const Play bad = d->bad_play;
    const bool both_beat_pair = table_wants_two(d->table) && play_is_pair(d->table->best) &&
                                !play_is_pair(good) && !play_is_pair(bad) &&
                                table_would_win(d->table, good) && table_would_win(d->table, bad);
    const bool is_higher = play_first(good) >= play_first(bad) && play_last(good) >= play_last(bad);
    const CardSet differing = play_cards(good) ^ play_cards(bad);
    const CardSet notable = (SCORING_CARDS & ~ALL_HEARTS) | (d->view->hand.both & play_cards(bad));
    const bool holds = both_beat_pair && is_higher && is_harm(d) && (differing & notable) == 0;
    return (Finding){holds ? IDEA_ODD_CARDS_HIGH : IDEA_NONE,
                     .fates = 1U << FATE_PIG | 1U << FATE_HEARTS};
}
