/* Ideas about the pig: passing it, guarding it, flushing it, and the two spades above it. */
#include "coach/ideas/dilemma.h"

enum { MOST_GUARDS_NAMED = 3 };

static Finding about_playing_it(const Dilemma *d)
{
    const CardSet above = still_out(d, cards_above(PIG));
    if (d->bad == PIG && is_sure_to_win(d, PIG))
        return found(IDEA_PIG_WINS, 0);
    if (d->bad == PIG)
        return found_if(goes_on_top(d, PIG) && concerns(d, PARTY_YOU) &&
                            rises_after_bad(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}),
                        IDEA_PIG_ON_TOP, above);
    if (!rises_after_good(d, (Route){PARTY_OPPONENT, .when = AT_THIS_TRICK}))
        return found(IDEA_NONE, 0);
    const SeatSet partner = seats_to_come(d, PARTY_PARTNER);
    if (is_lead(d) && still_out(d, cards_below(PIG) | card_bit(PIG)) == 0 &&
        seats_void_in(d, partner, SPADES) == partner)
        return found(IDEA_PIG_MUST_FALL, above);
    if (is_winning(d, PARTY_OPPONENT) && !goes_on_top(d, PIG))
        return found(IDEA_PIG_ON_OPPONENT, 0);
    return found_if(seats_to_come(d, PARTY_OPPONENT) != 0, IDEA_PIG_OUT_NOW, 0);
}

static Finding about_guarding_it(const Dilemma *d)
{
    const Pile guards = pile_within(held_beside(d, d->bad), ~card_bit(PIG));
    const bool spends_guard = card_suit(d->bad) == SPADES &&
                              (!is_one_suit(d) || (is_top_spade(d->good) && is_low_spade(d->bad)));
    const Route forced_out = {PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(PIG),
                              .led_from = still_out(d, suit_cards(SPADES))};
    if (!spends_guard || forced_out.led_from == 0 || !rises_after_bad(d, forced_out))
        return found(IDEA_NONE, 0);
    if (pile_count(guards) > MOST_GUARDS_NAMED)
        return found(IDEA_NONE, 0);
    return found_pile(guards.any == 0 ? IDEA_LAST_GUARD : IDEA_GUARD, guards);
}

static Finding about_top_spades(const Dilemma *d)
{
    const CardSet tops = held(d, cards_above(PIG));
    if (tops == 0 || !concerns(d, PARTY_YOU))
        return found(IDEA_NONE, 0);
    if (is_top_spade(d->bad) && !is_top_spade(d->good) && goes_on_top(d, d->bad) && !is_last(d) &&
        rises_after_bad(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_TOP_SPADE_AT_RISK, 0);
    if (is_top_spade(d->bad) ||
        !rises_after_bad(d, (Route){PARTY_YOU, AT_A_LATER_TRICK, .won_by = tops}))
        return found(IDEA_NONE, 0);
    if (is_top_spade(d->good) && goes_on_top(d, d->good) && cards_have(d->table->trick.any, PIG))
        return found(IDEA_NONE, 0);
    if (is_top_spade(d->good))
        return found(
            is_last(d) || !goes_on_top(d, d->good) ? IDEA_TOP_SPADE_SAFE : IDEA_TOP_SPADE_EARLY, 0);
    const Pile guards = pile_within(held_beside(d, d->bad), cards_below(PIG));
    return found_if(is_low_spade(d->bad) && !is_one_suit(d) &&
                        pile_count(guards) < MOST_GUARDS_NAMED,
                    IDEA_TOP_SPADE_GUARD, tops);
}

static Finding about_flushing_it(const Dilemma *d)
{
    const CardSet spades = suit_cards(SPADES);
    if (!is_lead(d) || is_one_suit(d))
        return found(IDEA_NONE, 0);
    if (is_low_spade(d->good) && held(d, cards_above(PIG)) == 0 &&
        rises_after_good(d, (Route){PARTY_OPPONENT, .led_from = spades}))
        return found(IDEA_FLUSH, 0);
    return found_if(is_low_spade(d->bad) && concerns(d, PARTY_PARTNER) &&
                        rises_after_bad(d, (Route){PARTY_PARTNER, .led_from = spades}),
                    IDEA_FLUSHES_PARTNER, 0);
}

Finding find_pig_idea(const Dilemma *d)
{
    const bool is_held = held(d, card_bit(PIG)) != 0;
    const bool is_out = still_out(d, card_bit(PIG)) != 0;
    if (fate_is_harm(d->figure.fate) && concerns(d, PARTY_YOU) && is_held && !is_out &&
        !cards_have(d->table->trick.any, PIG) && is_top_spade(d->good) && is_low_spade(d->bad) &&
        rises_after_bad(d, (Route){PARTY_YOU, AT_A_LATER_TRICK, .led_from = suit_cards(SPADES)}))
        return found(IDEA_TOP_SPADE_FREE, 0);
    if (d->figure.fate != FATE_PIG)
        return found(IDEA_NONE, 0);
    if (d->good == PIG || d->bad == PIG)
        return about_playing_it(d);
    Finding finding = is_held ? about_guarding_it(d) : found(IDEA_NONE, 0);
    if (finding.idea == IDEA_NONE && is_out)
        finding = about_top_spades(d);
    return finding.idea == IDEA_NONE && is_out ? about_flushing_it(d) : finding;
}
