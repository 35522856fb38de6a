/* Ideas that hold in any suit: ducking, unloading, voids and exits. */
#include "coach/ideas/dilemma.h"

#include <math.h>

/* A void explains a gap if it lets the viewer discard so much more often. */
static const double MORE_DISCARDS = 0.2;

static const Route TO_YOU_NOW = {PARTY_YOU, .when = AT_THIS_TRICK};
static const Route TO_OPPONENT_NOW = {PARTY_OPPONENT, .when = AT_THIS_TRICK};
static const Route ON_YOUR_LEAD = {PARTY_YOU, AT_A_LATER_TRICK, .is_your_lead = true};

/* Whether this trick is where the harm comes, though the good card may bring some of it too. */
static bool is_harmed_now(const Dilemma *d)
{
    if (rises_after_bad(d, TO_YOU_NOW))
        return true;
    const Crux crux = contrast_crux(d->contrast, &d->figure);
    return crux.exists && !crux.is_later && crux.taker == PARTY_YOU &&
           takes_trick_more(d, d->bad, PARTY_YOU);
}

static Finding about_winning_hearts(const Dilemma *d)
{
    if (!is_one_suit(d) || !goes_on_top(d, d->good))
        return found(IDEA_HIGH_HEART, 0);
    if (is_sure_to_win(d, d->good))
        return found_if(cost_of(d, card_bit(d->bad)) > cost_of(d, card_bit(d->good)),
                        IDEA_CHEAP_HEART, 0);
    return found_if(has_card_out_between(d), IDEA_HIGH_HEART, 0);
}

static Finding about_ducking(const Dilemma *d)
{
    const Suit suit = card_suit(d->bad);
    const CardSet harms = fate_cards(d->figure.fate);
    if (!concerns(d, PARTY_YOU) || !goes_on_top(d, d->bad) || !is_harmed_now(d))
        return found(IDEA_NONE, 0);
    const CardSet in_trick = d->table->trick.any & harms;
    const bool is_costly = d->figure.fate == FATE_HEARTS ? cost_of(d, in_trick) > 0 : in_trick != 0;
    if (!goes_on_top(d, d->good) && is_costly)
        return found(IDEA_TOPS_HARM, in_trick);
    if (is_one_suit(d) && d->good > d->bad)
        return found(IDEA_NONE, 0);
    if (d->figure.fate == FATE_HEARTS && is_costly_round(d))
        return about_winning_hearts(d);
    const bool can_be_thrown = !is_last(d) && still_out(d, harms & ~suit_cards(suit)) != 0;
    if (can_be_thrown_on_bad(d, harms))
        return found(IDEA_INTO_VOID, 0);
    if (can_be_thrown && is_sure_to_win(d, d->bad))
        return found(IDEA_SURE_WIN, 0);
    return found_if(trick_gain(d, PARTY_YOU) < 0 && !cards_have(harms, d->bad), IDEA_RISKY_WIN, 0);
}

static Finding about_giving_hearts(const Dilemma *d)
{
    const bool is_dearer_heart =
        d->figure.fate == FATE_HEARTS &&
        cost_of(d, card_bit(d->good) & ALL_HEARTS) > cost_of(d, card_bit(d->bad) & ALL_HEARTS);
    return found_if(is_dearer_heart && !goes_on_top(d, d->good) && is_winning(d, PARTY_OPPONENT) &&
                        rises_after_good(d, TO_OPPONENT_NOW),
                    IDEA_GIVE_HEART, 0);
}

static bool is_prize(const Dilemma *d)
{
    return d->figure.fate == FATE_SHEEP || d->figure.fate == FATE_DOUBLED_GAIN;
}

Finding find_trick_idea(const Dilemma *d)
{
    if (is_prize(d))
        return found_if(still_out(d, fate_cards(d->figure.fate)) != 0 && goes_on_top(d, d->good) &&
                            !is_last(d) && is_good_card_high(d) && rises_after_good(d, TO_YOU_NOW),
                        IDEA_WIN_PRIZE, 0);
    if (!fate_is_harm(d->figure.fate))
        return found(IDEA_NONE, 0);
    const Finding finding = about_ducking(d);
    return finding.idea != IDEA_NONE ? finding : about_giving_hearts(d);
}

/* The card that is most often thrown on a suit after the good card, or none. */
static CardSet usual_discard(const Dilemma *d, Suit suit, CardSet among)
{
    CardSet usual = 0;
    double most = 0;
    FOR_EACH_CARD (card, among) {
        const double chance =
            endings_discard_chance(d->contrast, d->contrast->good, suit, card_bit(card));
        usual = chance > most ? card_bit(card) : usual;
        most = fmax(most, chance);
    }
    return usual;
}

/* The cards whose discard would serve the figure. */
static CardSet telling_discards(const Dilemma *d)
{
    const CardSet of_pig =
        card_bit(PIG) | (still_out(d, card_bit(PIG)) != 0 ? cards_above(PIG) : 0);
    if (d->figure.fate == FATE_PIG)
        return of_pig;
    if (fate_is_harm(d->figure.fate))
        return costly_cards(d, SCORING_CARDS) | card_bit(TRANSFORMER) | of_pig;
    return d->figure.fate == FATE_ALL_HEARTS && d->figure.party != PARTY_OPPONENT
               ? 0
               : fate_cards(d->figure.fate);
}

Finding find_void(const Dilemma *d, double more_often)
{
    const Contrast *contrast = d->contrast;
    const Suit suit = card_suit(d->good);
    const Pile rest = held_beside(d, d->good);
    const CardSet telling = held(d, telling_discards(d) & ~suit_cards(suit) & ~card_bit(d->bad));
    const bool takes_own_pig = d->good == PIG && trick_chance(d, PIG, PARTY_YOU) >= A_REAL_CHANCE;
    if (takes_own_pig || is_one_suit(d) || pile_count(rest) > 1 ||
        still_out(d, suit_cards(suit)) == 0 ||
        endings_discard_chance(contrast, contrast->good, suit, telling) <
            endings_discard_chance(contrast, contrast->bad, suit, telling) + more_often)
        return found(IDEA_NONE, 0);
    return found(rest.any == 0 ? IDEA_VOID : IDEA_SHORTEN, usual_discard(d, suit, telling));
}

static Finding about_high_cards(const Dilemma *d)
{
    const bool is_higher = is_one_suit(d) && d->good > d->bad;
    const Route in_suit = {PARTY_YOU, AT_A_LATER_TRICK, .led_from = suit_cards(card_suit(d->good))};
    const Route on_it = {PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(d->good)};
    if (is_bad_better_ducker(d) && is_sure_to_win(d, d->bad) &&
        rises_after_bad(d, (Route){PARTY_YOU, .when = AT_A_LATER_TRICK}))
        return found(IDEA_WIN_HIGH, 0);
    if (ducks_higher(d) && d->good != SHEEP && rises_after_bad(d, in_suit))
        return found(IDEA_DUCK_HIGH, 0);
    if ((is_one_suit(d) && !is_higher) || !rises_after_bad(d, on_it))
        return found(IDEA_NONE, 0);
    if (d->good == PIG || d->good == TRANSFORMER)
        return found_if(trick_chance(d, d->good, PARTY_YOU) < A_REAL_CHANCE, IDEA_WINS_ITSELF, 0);
    if (d->figure.fate != FATE_HEARTS &&
        is_barred(d, cards_lowest(fate_cards(d->figure.fate)), d->good))
        return found(IDEA_UNLOAD_BARRED, 0);
    const CardSet trick = d->table->trick.any | card_bit(d->good);
    if (goes_on_top(d, d->good) && (trick & fate_cards(d->figure.fate)) != 0)
        return found_if(is_bad_better_ducker(d) && wins_if_kept(d, d->good) >= MOSTLY,
                        IDEA_SPEND_HIGH, 0);
    if (!is_good_card_high(d))
        return found(IDEA_NONE, 0);
    const bool is_clean = (trick & SCORING_CARDS) == 0;
    return found(is_last(d) && goes_on_top(d, d->good) && is_clean ? IDEA_SAFE_WIN : IDEA_UNLOAD,
                 0);
}

static Finding about_exits(const Dilemma *d)
{
    const CardSet above = held(d, cards_above(d->bad));
    const bool is_spent_low = !is_one_suit(d) || d->good > d->bad;
    const bool is_exit = is_only_low_card(d, d->bad) && still_out(d, cards_above(d->bad)) != 0 &&
                         cards_count(still_out(d, cards_below(d->bad))) <= 1;
    if (takes_trick_more(d, d->bad, PARTY_YOU) && rises_after_bad(d, ON_YOUR_LEAD))
        return found(idea_of_being_on_lead(d), 0);
    if (is_spent_low && is_exit && rises_after_bad(d, ON_YOUR_LEAD))
        return found(IDEA_EXIT, 0);
    return found_if(is_spent_low && above != 0 && above == highest_three(above) &&
                        is_only_low_card(d, d->bad) && held_beside(d, d->bad).any == above &&
                        rises_after_bad(d, (Route){PARTY_YOU, AT_A_LATER_TRICK, .won_by = above}),
                    IDEA_LOW_CARD, above);
}

static Finding about_later_prizes(const Dilemma *d)
{
    const Route on_bad = {PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(d->bad)};
    if (is_high(d, d->bad) && !cards_have(cards_above(d->bad), d->good) &&
        rises_after_good(d, on_bad))
        return found(IDEA_KEEP_WINNER, 0);
    return found_if(takes_trick_more(d, d->good, PARTY_YOU) && rises_after_good(d, ON_YOUR_LEAD),
                    IDEA_KEEP_LEAD, 0);
}

static Finding about_later_harm(const Dilemma *d)
{
    Finding finding = concerns(d, PARTY_YOU) ? about_high_cards(d) : found(IDEA_NONE, 0);
    if (finding.idea == IDEA_NONE)
        finding = find_void(d, MORE_DISCARDS);
    if (finding.idea == IDEA_NONE && concerns(d, PARTY_YOU))
        finding = about_exits(d);
    if (finding.idea == IDEA_NONE)
        finding = found_if(is_lead(d) && concerns(d, PARTY_YOU) && !is_one_suit(d) &&
                               rises_after_good(d, TO_OPPONENT_NOW),
                           IDEA_FORCING_LEAD, 0);
    return finding;
}

Finding find_hand_idea(const Dilemma *d)
{
    if (is_prize(d))
        return still_out(d, fate_cards(d->figure.fate)) != 0 ? about_later_prizes(d)
                                                             : find_void(d, MORE_DISCARDS);
    return fate_is_harm(d->figure.fate) ? about_later_harm(d) : found(IDEA_NONE, 0);
}
