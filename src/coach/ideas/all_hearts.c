/* Ideas about all hearts: stopping an opponent, and collecting them. */
#include "coach/ideas/dilemma.h"

#include <math.h>

/* A run that is less likely is nobody's concern. It takes more to be worth keeping a card for, and
 * more again before the first heart is played. */
static const double LEAST_RUN = 0.05;
static const double LEAST_PLANNED_RUN = 0.2;
static const double LEAST_UNBEGUN_RUN = 0.25;

/* Where nothing in the hand shows how a card moves the chance, it must move it this much. */
static const double LEAST_BARE_SHIFT = 0.1;

static bool has_any_heart_been_taken(const Table *table)
{
    return (table->played.any & ~table->trick.any & ALL_HEARTS) != 0;
}

static Finding about_bare_shift(const Dilemma *d, Idea idea, Crux leak)
{
    return fabs(d->figure.good - d->figure.bad) >= LEAST_BARE_SHIFT ? found_at(idea, leak)
                                                                    : found(IDEA_NONE, 0);
}

Finding find_split(const Dilemma *d)
{
    const Seat collector = sole_collector(d->table);
    if (collector == NO_SEAT || party_of(d->view, collector) != PARTY_OPPONENT ||
        card_suit(d->good) != HEARTS || is_one_suit(d))
        return found(IDEA_NONE, 0);
    const Contrast *contrast = d->contrast;
    const double risk = endings_fate(contrast, contrast->bad, FATE_ALL_HEARTS, PARTY_OPPONENT);
    const Crux split = contrast_split(contrast, collector, A_REAL_CHANCE);
    if (!split.exists || risk < LEAST_RUN ||
        risk <= endings_fate(contrast, contrast->good, FATE_ALL_HEARTS, PARTY_OPPONENT))
        return found(IDEA_NONE, 0);
    return (Finding){IDEA_SPLIT_HEARTS, .crux = split, .fates = 1U << FATE_ALL_HEARTS};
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
        return found_at(IDEA_STOP_BY_LEAD, leak);
    const bool is_thrown = !is_yours && leak.led != HEARTS && leak.card != d->good &&
                           held(d, card_bit(leak.card)) != 0;
    const bool makes_way =
        leak.card == d->bad || (leak.led == card_suit(d->good) && !is_one_suit(d));
    return is_thrown && makes_way ? found_at(IDEA_STOP_BY_DISCARD, leak)
                                  : about_bare_shift(d, IDEA_COLLECTOR, leak);
}

static Finding about_stopping(const Dilemma *d)
{
    const bool has_heart = ((d->table->trick.any | card_bit(d->good)) & ALL_HEARTS) != 0;
    if (has_heart && goes_on_top(d, d->good) &&
        rises_after_good(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_STOP_NOW, 0);
    const Finding split = find_split(d);
    return split.idea != IDEA_NONE ? split : about_stopping_later(d);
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

static Finding about_escape(const Dilemma *d, Crux leak)
{
    const bool has_heart = ((d->table->trick.any | card_bit(d->bad)) & ALL_HEARTS) != 0;
    if (d->figure.party == PARTY_YOU && has_heart && !goes_on_top(d, d->bad))
        return found(IDEA_HEART_LOST, 0);
    if (d->figure.party == PARTY_YOU && card_suit(d->bad) == HEARTS && goes_on_top(d, d->bad) &&
        !is_last(d) && play_size(d->bad_play) == 1)
        return found(IDEA_HEART_BEATEN, top_cards_above(d, d->bad));
    return leak.is_later ? found(IDEA_NONE, 0) : found_at(IDEA_HEART_ESCAPES, leak);
}

static Finding about_sparing_partner(const Dilemma *d, Crux leak)
{
    const Route on_good = {PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(d->good)};
    if (goes_on_top(d, d->bad) &&
        (rises_after_bad(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}) ||
         (leak.taker == PARTY_YOU && takes_trick_more(d, d->bad, PARTY_YOU))))
        return found(IDEA_SPOILS_PARTNER, 0);
    return found_if(leak.is_later && is_good_card_high(d) && rises_after_bad(d, on_good),
                    IDEA_SHED_FOR_PARTNER, 0);
}

static Finding about_collecting(const Dilemma *d)
{
    if (concerns(d, PARTY_YOU) && is_lead(d) && card_suit(d->good) == HEARTS && !is_one_suit(d) &&
        is_sure_to_win(d, d->good))
        return found(still_out(d, ALL_HEARTS) != 0 ? IDEA_DRAW_HEARTS : IDEA_LAST_HEARTS, 0);
    const Crux leak = contrast_crux(d->contrast, &d->figure);
    if (!leak.exists)
        return found(IDEA_NONE, 0);
    Finding finding =
        d->figure.party == PARTY_PARTNER ? about_sparing_partner(d, leak) : found(IDEA_NONE, 0);
    if (finding.idea == IDEA_NONE && lets_heart_escape(d))
        finding = about_escape(d, leak);
    if (finding.idea != IDEA_NONE || d->figure.good < LEAST_PLANNED_RUN)
        return finding;
    if (concerns(d, PARTY_YOU) && is_high(d, d->bad) && !cards_have(cards_above(d->bad), d->good) &&
        rises_after_good(d, (Route){PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(d->bad)}))
        return found(IDEA_COLLECTING_WINNER, 0);
    return concerns(d, PARTY_YOU) && takes_trick_more(d, d->good, PARTY_YOU)
               ? found_at(IDEA_COLLECTING_LEAD, leak)
               : about_bare_shift(d, IDEA_COLLECTING, leak);
}

/* A figure of all hearts is above 0 only for one who has every heart that was taken so far. */
Finding find_all_hearts_idea(const Dilemma *d)
{
    const double least = (d->table->played.any & ALL_HEARTS) != 0 ? LEAST_RUN : LEAST_UNBEGUN_RUN;
    if (d->figure.fate != FATE_ALL_HEARTS || fmax(d->figure.good, d->figure.bad) < least)
        return found(IDEA_NONE, 0);
    return d->figure.party == PARTY_OPPONENT ? about_stopping(d) : about_collecting(d);
}
