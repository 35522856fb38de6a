/* Ideas about where the transformer should go. */
#include "coach/ideas/dilemma.h"

static Finding about_playing_it_now(const Dilemma *d)
{
    if (!rises_after_good(d, (Route){PARTY_OPPONENT, .when = AT_THIS_TRICK}))
        return found(IDEA_NONE, 0);
    if (is_winning(d, PARTY_OPPONENT) && !goes_on_top(d, TRANSFORMER))
        return found(IDEA_TRANSFORMER_ON_LOSER, 0);
    return found_if(seats_to_come(d, PARTY_OPPONENT) != 0, IDEA_TRANSFORMER_OUT_NOW, 0);
}

static Finding about_holding_it_back(const Dilemma *d)
{
    if (goes_on_top(d, TRANSFORMER) && d->figure.fate == FATE_DOUBLED_LOSS &&
        d->figure.party == PARTY_YOU &&
        rises_after_bad(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_TRANSFORMER_ON_TOP, 0);
    return found_if(
        (d->figure.fate == FATE_DOUBLED_GAIN || d->figure.party == PARTY_OPPONENT) &&
            rises_after_bad(d, (Route){PARTY_OPPONENT, .when = AT_THIS_TRICK}),
        d->figure.fate == FATE_DOUBLED_GAIN ? IDEA_TRANSFORMER_GIFT : IDEA_TRANSFORMER_TOO_SOON, 0);
}

Finding find_transformer_idea(const Dilemma *d)
{
    const bool is_on_offer = cards_have(d->table->trick.any, TRANSFORMER) || d->good == TRANSFORMER;
    if (fate_cards(d->figure.fate) != card_bit(TRANSFORMER))
        return found(IDEA_NONE, 0);
    if (is_on_offer && d->figure.fate == FATE_DOUBLED_GAIN && goes_on_top(d, d->good) &&
        rises_after_good(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_WIN_TRANSFORMER, 0);
    if (d->good == TRANSFORMER)
        return about_playing_it_now(d);
    return d->bad == TRANSFORMER ? about_holding_it_back(d) : found(IDEA_NONE, 0);
}
