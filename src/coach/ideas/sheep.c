/* Ideas about the sheep: bringing it home, and catching it. */
#include "coach/ideas/dilemma.h"

static bool is_catcher(Card card)
{
    return cards_have(cards_above(SHEEP), card);
}

static bool is_low_diamond(Card card)
{
    return cards_have(cards_below(SHEEP), card);
}

static Finding about_playing_it(const Dilemma *d)
{
    const CardSet catchers = still_out(d, cards_above(SHEEP));
    if (d->good == SHEEP && is_sure_to_win(d, SHEEP))
        return found(IDEA_CASH, 0);
    if (d->good == SHEEP)
        return found_if(goes_on_top(d, SHEEP) &&
                            rises_after_good(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}),
                        IDEA_TRY_SHEEP, catchers);
    if (cards_have(d->table->taken[d->view->seat].any, TRANSFORMER) &&
        d->figure.party == PARTY_YOU &&
        rises_after_bad(d, (Route){PARTY_PARTNER, .when = AT_THIS_TRICK}))
        return found(IDEA_SHEEP_FOR_TRANSFORMER, 0);
    if (!rises_after_bad(d, (Route){PARTY_OPPONENT, .when = AT_THIS_TRICK}))
        return found(IDEA_NONE, 0);
    if (is_winning(d, PARTY_OPPONENT) && !goes_on_top(d, SHEEP))
        return found(IDEA_SHEEP_TO_OPPONENT, 0);
    return found_if(seats_to_come(d, PARTY_OPPONENT) != 0, IDEA_SHEEP_TOO_SOON, 0);
}

static Finding about_holding_it(const Dilemma *d)
{
    const CardSet catchers = still_out(d, cards_above(SHEEP));
    const CardSet diamonds = suit_cards(DIAMONDS);
    if (catchers != 0 && card_suit(d->bad) == DIAMONDS && !is_one_suit(d) &&
        rises_after_bad(d, (Route){PARTY_OPPONENT, AT_A_LATER_TRICK, .led_from = diamonds}))
        return found(IDEA_SHEEP_GUARD, catchers);
    if (catchers != 0 && is_lead(d) && card_suit(d->good) == DIAMONDS && !is_one_suit(d))
        return found(IDEA_DRAW_CATCHERS, catchers);
    const Route led_home = {PARTY_SIDE, AT_A_LATER_TRICK, .is_your_lead = true};
    if (!rises_after_good(d, led_home))
        return found(IDEA_NONE, 0);
    if (takes_trick_more(d, d->good, PARTY_YOU))
        return found(IDEA_ENTRY, 0);
    return found_if(is_high(d, d->bad) && !cards_have(cards_above(d->bad), d->good),
                    IDEA_KEEP_ENTRY, 0);
}

static Finding about_catching_it(const Dilemma *d)
{
    const CardSet catchers = held(d, cards_above(SHEEP));
    const Route caught_later = {PARTY_YOU, AT_A_LATER_TRICK, .won_by = catchers};
    const bool is_caught_later = catchers != 0 && rises_after_good(d, caught_later);
    const bool escapes_now = rises_after_bad(d, (Route){PARTY_OPPONENT, .when = AT_THIS_TRICK});
    if (is_catcher(d->good) && !is_catcher(d->bad) && goes_on_top(d, d->good) && !is_last(d) &&
        rises_after_good(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_COVER, 0);
    if (is_lead(d) && is_low_diamond(d->bad) && !is_low_diamond(d->good) && escapes_now &&
        !rises_after_good(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_OPENS_DIAMONDS, 0);
    if (is_catcher(d->bad) && !cards_have(cards_above(d->bad), d->good) && is_caught_later)
        return found(is_barred(d, SHEEP, d->bad) ? IDEA_CATCHER_BARRED : IDEA_CATCHER, 0);
    return found_if(is_low_diamond(d->bad) && !is_one_suit(d) && is_caught_later,
                    IDEA_CATCHER_GUARD, catchers);
}

/* The sheep goes to an opponent, and that spares the side something worse. */
static Finding about_giving_it_up(const Dilemma *d)
{
    return found_if(
        d->good == SHEEP && d->figure.party != PARTY_OPPONENT &&
            trick_chance(d, SHEEP, PARTY_OPPONENT) >= MOSTLY,
        takes_trick_more(d, d->bad, PARTY_YOU) ? IDEA_SHEEP_AS_EXIT : IDEA_SHEEP_GIVEN_UP, 0);
}

Finding find_sheep_idea(const Dilemma *d)
{
    if (fate_is_harm(d->figure.fate))
        return about_giving_it_up(d);
    if (d->figure.fate != FATE_SHEEP)
        return found(IDEA_NONE, 0);
    if (cards_have(d->table->trick.any, SHEEP) && goes_on_top(d, d->good) && is_one_suit(d) &&
        d->good > d->bad)
        return goes_on_top(d, d->bad) ? found_if(!is_sure_to_win(d, d->bad), IDEA_CATCH_HIGH,
                                                 top_cards_above(d, d->bad))
                                      : found(IDEA_CATCH, 0);
    if (d->good == SHEEP || d->bad == SHEEP)
        return about_playing_it(d);
    const Finding finding =
        held(d, card_bit(SHEEP)) != 0 ? about_holding_it(d) : found(IDEA_NONE, 0);
    return finding.idea == IDEA_NONE && still_out(d, card_bit(SHEEP)) != 0 ? about_catching_it(d)
                                                                           : finding;
}
