/* Ideas about all hearts: stopping an opponent, and collecting them. */
#include "coach/ideas/dilemma.h"

#include <math.h>

/* A run that is less likely is nobody's plan. It takes more before the first heart is won. */
static const double LEAST_RUN = 0.1;
static const double LEAST_UNBEGUN_RUN = 0.25;

static bool has_any_heart_been_taken(const Table *table)
{
    return (table->played.any & ~table->trick.any & ALL_HEARTS) != 0;
}

static Finding about_stopping_later(const Dilemma *d)
{
    const Crux leak = contrast_crux(d->contrast, &d->figure);
    if (!leak.exists)
        return found(IDEA_NONE, 0);
    const bool is_yours = leak.taker == PARTY_YOU;
    const CardSet stoppers = card_bit(d->bad) | held(d, cards_above(d->bad));
    if (!cards_have(stoppers, d->good) &&
        ((is_yours && leak.winner == d->bad) ||
         rises_after_good(d, (Route){PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(d->bad)})))
        return found(IDEA_STOPPER, 0);
    if (is_yours && !is_one_suit(d) && cards_have(stoppers, leak.winner))
        return found(IDEA_STOPPER_GUARD, card_bit(leak.winner));
    if (!has_any_heart_been_taken(d->table))
        return found(IDEA_NONE, 0);
    if (takes_trick_more(d, d->good, PARTY_YOU))
        return found(IDEA_STOP_BY_LEAD, card_bit(leak.card));
    const bool is_thrown = !is_yours && leak.led != HEARTS && leak.card != d->good &&
                           held(d, card_bit(leak.card)) != 0;
    const bool makes_way =
        leak.card == d->bad || (leak.led == card_suit(d->good) && !is_one_suit(d));
    return found(is_thrown && makes_way ? IDEA_STOP_BY_DISCARD : IDEA_COLLECTOR,
                 card_bit(leak.card));
}

static Finding about_stopping(const Dilemma *d)
{
    const bool has_heart = ((d->table->trick.any | card_bit(d->good)) & ALL_HEARTS) != 0;
    if (has_heart && goes_on_top(d, d->good) &&
        rises_after_good(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_STOP_NOW, 0);
    if (card_suit(d->good) == HEARTS &&
        rises_after_good(d, (Route){PARTY_PARTNER, .when = AT_THIS_TRICK}))
        return found(IDEA_SPLIT_HEARTS, 0);
    return about_stopping_later(d);
}

/* Whether the bad card lets a heart of this trick go to anyone but the collector. */
static bool lets_heart_escape(const Dilemma *d)
{
    const Party other = d->figure.party == PARTY_YOU ? PARTY_PARTNER : PARTY_YOU;
    const Route to_opponent = {PARTY_OPPONENT, .when = AT_THIS_TRICK};
    return d->figure.party == PARTY_SIDE
               ? rises_after_bad(d, to_opponent)
               : both_rise_after_bad(d, to_opponent, (Route){other, .when = AT_THIS_TRICK});
}

static Finding about_escape(const Dilemma *d)
{
    const bool has_heart = ((d->table->trick.any | card_bit(d->bad)) & ALL_HEARTS) != 0;
    if (d->figure.party == PARTY_PARTNER && goes_on_top(d, d->bad) &&
        rises_after_bad(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_SPOILS_PARTNER, 0);
    if (d->figure.party == PARTY_YOU && has_heart && !goes_on_top(d, d->bad))
        return found(IDEA_HEART_LOST, 0);
    if (d->figure.party == PARTY_YOU && card_suit(d->bad) == HEARTS)
        return found(IDEA_HEART_BEATEN, top_cards_above(d, d->bad));
    return found(IDEA_HEART_ESCAPES, 0);
}

static Finding about_collecting(const Dilemma *d)
{
    const CardSet hearts_out = still_out(d, ALL_HEARTS);
    if (concerns(d, PARTY_YOU) && is_lead(d) && card_suit(d->good) == HEARTS && !is_one_suit(d) &&
        hearts_out != 0 && is_sure_to_win(d, d->good))
        return found(IDEA_DRAW_HEARTS, 0);
    if (lets_heart_escape(d))
        return about_escape(d);
    if (concerns(d, PARTY_YOU) && is_high(d, d->bad) && !cards_have(cards_above(d->bad), d->good) &&
        rises_after_good(d, (Route){PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(d->bad)}))
        return found(IDEA_COLLECTING_WINNER, 0);
    const Crux leak = contrast_crux(d->contrast, &d->figure);
    if (!leak.exists)
        return found(IDEA_NONE, 0);
    const bool keeps_lead = concerns(d, PARTY_YOU) && takes_trick_more(d, d->good, PARTY_YOU);
    return found(keeps_lead ? IDEA_COLLECTING_LEAD : IDEA_COLLECTING, card_bit(leak.card));
}

/* A figure of all hearts is above 0 only for one who has every heart that was taken so far. */
Finding find_all_hearts_idea(const Dilemma *d)
{
    const double least = has_any_heart_been_taken(d->table) ? LEAST_RUN : LEAST_UNBEGUN_RUN;
    if (d->figure.fate != FATE_ALL_HEARTS || fmax(d->figure.good, d->figure.bad) < least)
        return found(IDEA_NONE, 0);
    return d->figure.party == PARTY_OPPONENT ? about_stopping(d) : about_collecting(d);
}
