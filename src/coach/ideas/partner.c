/* Ideas about feeding a partner the good cards, and keeping the bad ones from them. */
#include "coach/ideas/dilemma.h"

static const Route TO_PARTNER_NOW = {PARTY_PARTNER, .when = AT_THIS_TRICK};

static Finding about_feeding(const Dilemma *d)
{
    const bool is_prize = cards_have(fate_cards(d->figure.fate), d->good);
    if (is_prize && rises_after_good(d, TO_PARTNER_NOW)) {
        if (is_winning(d, PARTY_PARTNER) && !goes_on_top(d, d->good))
            return found(IDEA_FEED, 0);
        return found_if(seats_to_come(d, PARTY_PARTNER) != 0, IDEA_PUT_UP, 0);
    }
    if (!takes_trick_more(d, d->good, PARTY_PARTNER) ||
        !rises_after_good(d, (Route){.taker = PARTY_PARTNER}))
        return found(IDEA_NONE, 0);
    const bool overtakes = is_winning(d, PARTY_PARTNER) && goes_on_top(d, d->bad);
    return found(overtakes ? IDEA_OVERTAKES_PARTNER : IDEA_TRICK_TO_PARTNER, 0);
}

/* Whether the transformer would multiply a greater loss in the partner's pile than in the viewer's.
 */
static bool has_partner_lost_more(const Dilemma *d)
{
    const Table *table = d->table;
    const Seat seat = d->view->seat;
    const Exposure stakes = view_stakes(d->view);
    return !table->rules.pooling &&
           score_plain(&table->rules, table->taken[seat_partner(seat)], stakes) <
               min_int(0, score_plain(&table->rules, table->taken[seat], stakes));
}

static Finding about_protecting(const Dilemma *d)
{
    const bool is_harm = cards_have(fate_cards(d->figure.fate), d->bad);
    const bool falls_now = rises_after_bad(d, TO_PARTNER_NOW);
    const SeatSet partner = seats_to_come(d, PARTY_PARTNER);
    if (is_winning(d, PARTY_PARTNER) && !goes_on_top(d, d->bad)) {
        if (goes_on_top(d, d->good))
            return found_if(d->figure.fate == FATE_DOUBLED_LOSS && falls_now &&
                                has_partner_lost_more(d),
                            IDEA_RESCUE, 0);
        return found_if(is_harm && falls_now, IDEA_HARM_ON_PARTNER, 0);
    }
    if (is_harm && falls_now && partner != 0 && (!is_lead(d) || d->figure.fate != FATE_HEARTS))
        return found(IDEA_HARM_BEFORE_PARTNER, 0);
    if (!is_lead(d))
        return found(IDEA_NONE, 0);
    if (falls_now)
        return found(IDEA_LEAD_HURTS_PARTNER, top_cards_above(d, d->bad));

    return found_if(seats_void_in(d, partner, card_suit(d->good)) != 0 &&
                        seats_void_in(d, partner, card_suit(d->bad)) == 0,
                    IDEA_PARTNER_DISCARDS, 0);
}

Finding find_partner_idea(const Dilemma *d)
{
    if (!concerns(d, PARTY_PARTNER) || d->figure.fate == FATE_ALL_HEARTS)
        return found(IDEA_NONE, 0);
    if (!fate_is_harm(d->figure.fate))
        return about_feeding(d);
    return rises_after_bad(d, (Route){.taker = PARTY_PARTNER}) ? about_protecting(d)
                                                               : found(IDEA_NONE, 0);
}
