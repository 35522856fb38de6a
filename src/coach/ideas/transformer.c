/* Ideas about where the transformer should go. */
#include "coach/ideas/dilemma.h"

static Finding about_placing_it(const Dilemma *d)
{
    const CardSet pile = winners_pile(d);
    const CardSet dearest =
        (pile & card_bit(PIG)) | highest_three(costly_cards(d, pile & ALL_HEARTS));
    return cost_of(d, pile) > 0 && d->figure.fate == FATE_DOUBLED_LOSS
               ? found(IDEA_TRANSFORMER_ON_LOSS, dearest)
               : found(IDEA_TRANSFORMER_ON_LOSER, 0);
}

static Finding about_playing_it_now(const Dilemma *d)
{
    if (!rises_after_good(d, (Route){PARTY_OPPONENT, .when = AT_THIS_TRICK}))
        return found(IDEA_NONE, 0);
    if (is_winning(d, PARTY_OPPONENT) && !goes_on_top(d, TRANSFORMER))
        return about_placing_it(d);
    return found_if(seats_to_come(d, PARTY_OPPONENT) != 0, IDEA_TRANSFORMER_OUT_NOW, 0);
}

static Finding about_holding_it_back(const Dilemma *d)
{
    const bool is_loss = d->figure.fate == FATE_DOUBLED_LOSS;
    if (is_loss && goes_on_top(d, TRANSFORMER) &&
        rises_after_bad(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return found(IDEA_TRANSFORMER_ON_TOP, 0);
    if (is_loss && d->figure.party == PARTY_OPPONENT)
        return found(IDEA_TRANSFORMER_TOO_SOON, 0);
    return found_if(!is_loss && rises_after_bad(d, (Route){PARTY_OPPONENT, .when = AT_THIS_TRICK}),
                    IDEA_TRANSFORMER_GIFT, 0);
}

static Finding about_winning_it(const Dilemma *d)
{
    const Table *table = d->table;
    const CardSet pile = score_pile(&table->rules, table->taken, d->view->seat).any |
                         table->trick.any | play_cards(d->good_play);
    if ((pile & SCORING_CARDS) == card_bit(TRANSFORMER))
        return found(IDEA_TRANSFORMER_ALONE, 0);
    /* It may be worth keeping from an opponent, and still count against the viewer. */
    return found_if(concerns(d, PARTY_YOU) || cost_of(d, pile) <= 0, IDEA_WIN_TRANSFORMER, 0);
}

Finding find_transformer_idea(const Dilemma *d)
{
    const bool is_on_offer = cards_have(d->table->trick.any, TRANSFORMER) || d->good == TRANSFORMER;
    if (fate_cards(d->figure.fate) != card_bit(TRANSFORMER))
        return found(IDEA_NONE, 0);
    if (is_on_offer && d->figure.fate == FATE_DOUBLED_GAIN && d->figure.party != PARTY_PARTNER &&
        goes_on_top(d, d->good) && rises_after_good(d, (Route){PARTY_YOU, .when = AT_THIS_TRICK}))
        return about_winning_it(d);
    if (d->good == TRANSFORMER)
        return about_playing_it_now(d);
    if (d->bad == TRANSFORMER)
        return about_holding_it_back(d);
    return found_if(card_suit(d->good) == HEARTS && card_suit(d->bad) != HEARTS &&
                        d->figure.party == PARTY_OPPONENT && is_winning(d, PARTY_OPPONENT) &&
                        !goes_on_top(d, d->good) && cards_have(winners_pile(d), TRANSFORMER),
                    IDEA_HEART_TO_TRANSFORMER, 0);
}
