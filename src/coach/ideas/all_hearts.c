/* Ideas about all hearts: stopping an opponent, and collecting them. */
#include "coach/ideas/dilemma.h"

static bool has_any_heart_been_taken(const Table *table)
{
    return (table->played.any & ~table->trick.any & ALL_HEARTS) != 0;
}

static Finding about_stopping(const Dilemma *d)
{
    const bool has_heart = ((d->table->trick.any | card_bit(d->good)) & ALL_HEARTS) != 0;
    const CardSet stoppers = card_bit(d->bad) | held(d, cards_above(d->bad));
    if (has_heart && goes_on_top(d, d->good) &&
        rises_after_good(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_STOP_NOW, 0);
    if (card_suit(d->good) == HEARTS &&
        rises_after_good(d, (Route){PARTY_PARTNER, .when = AT_THIS_TRICK}))
        return found(IDEA_SPLIT_HEARTS, 0);
    if (rises_after_good(d, (Route){PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(d->bad)}) &&
        !cards_have(stoppers, d->good))
        return found(IDEA_STOPPER, 0);
    return found_if(has_any_heart_been_taken(d->table), IDEA_COLLECTOR, 0);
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
    if (lets_heart_escape(d))
        return about_escape(d);
    if (concerns(d, PARTY_YOU) && is_high(d, d->bad) && !cards_have(cards_above(d->bad), d->good) &&
        rises_after_good(d, (Route){PARTY_YOU, AT_A_LATER_TRICK, .won_by = card_bit(d->bad)}))
        return found(IDEA_COLLECTING_WINNER, 0);
    if (has_any_heart_been_taken(d->table))
        return found(IDEA_COLLECTING, 0);
    return found_if(d->figure.party == PARTY_YOU &&
                        cards_several(held(d, cards_above(CARD(HEARTS, RANK_JACK)))),
                    IDEA_STRONG_HEARTS, held(d, ALL_HEARTS));
}

/* A figure of all hearts is above 0 only for one who has every heart that was taken so far. */
Finding find_all_hearts_idea(const Dilemma *d)
{
    if (d->figure.fate != FATE_ALL_HEARTS)
        return found(IDEA_NONE, 0);
    return d->figure.party == PARTY_OPPONENT ? about_stopping(d) : about_collecting(d);
}
