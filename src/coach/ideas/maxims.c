/* The maxims: what a player would say from the cards alone, where the games bear it out. */
#include "coach/ideas/dilemma.h"

enum {
    OF_PIG = 1 << FATE_PIG,
    OF_SHEEP = 1 << FATE_SHEEP,
    OF_HEARTS = 1 << FATE_HEARTS,
    OF_HARM = OF_PIG | OF_HEARTS,
    OF_TRANSFORMER = 1 << FATE_DOUBLED_LOSS | 1 << FATE_DOUBLED_GAIN,
    OF_PRIZE = OF_SHEEP | 1 << FATE_DOUBLED_GAIN,
};

enum { FEWEST_OUT_IN_EARLY_ROUND = 7 };

static const double MORE_OFTEN = 0.15;
static const double SOMEWHAT_MORE_OFTEN = 0.05;

static Finding maxim(Idea idea, CardSet cards, unsigned fates)
{
    return (Finding){idea, cards, .fates = fates};
}

static Finding maxim_if(bool holds, Idea idea, CardSet cards, unsigned fates)
{
    return maxim(holds ? idea : IDEA_NONE, cards, fates);
}

/* Whether the gap is about winning cards, and not about staying clear of them. */
static bool is_for_winning(const Dilemma *d)
{
    return d->figure.fate == FATE_ALL_HEARTS ||
           (!fate_is_harm(d->figure.fate) && d->figure.party != PARTY_OPPONENT);
}

static Finding about_pig_on_partner(const Dilemma *d)
{
    const CardSet above = top_cards_above(d, play_last(d->table->best));
    if (above != 0 && trick_chance(d, PIG, PARTY_OPPONENT) >= A_REAL_CHANCE)
        return maxim(IDEA_PIG_PAST_PARTNER, above, OF_PIG | OF_PARTNER);
    return maxim_if(!is_for_winning(d) &&
                        endings_fate(d->contrast, d->contrast->bad, FATE_PIG, PARTY_SIDE) > 0.5,
                    IDEA_PIG_TO_PARTNER, 0, OF_HARM);
}

static bool is_collector_winning(const Dilemma *d)
{
    const Table *table = d->table;
    const Pile hearts = pile_within(pile_minus(table->played, table->trick), ALL_HEARTS);
    return is_winning(d, PARTY_OPPONENT) && hearts.any != 0 &&
           pile_holds(score_pile(&table->rules, table->taken, table->winner), hearts) &&
           endings_fate(d->contrast, d->contrast->bad, FATE_ALL_HEARTS, PARTY_OPPONENT) >=
               A_REAL_CHANCE;
}

static Finding about_leading_spades(const Dilemma *d)
{
    const Pile guards = pile_within(held_beside(d, d->bad), ~card_bit(PIG));
    const int spades_out = pile_count(pile_within(view_unseen(d->view), suit_cards(SPADES)));
    if (held(d, card_bit(PIG)) != 0)
        return maxim_if(guards.any != 0 && spades_out > pile_count(guards), IDEA_SPADES_OWN_PIG, 0,
                        OF_PIG);
    if (has_partner_shown_pig(d))
        return maxim(IDEA_SPADES_PARTNERS_PIG, 0, OF_PIG | OF_PARTNER);
    const CardSet tops = held(d, cards_above(PIG));
    return maxim_if(tops != 0 && is_barred(d, PIG, d->bad), IDEA_FREE_ROUND, tops, OF_PIG);
}

static bool goes_to(const Dilemma *d, Card card, Party party)
{
    return is_winning(d, party) && !goes_on_top(d, card) && trick_chance(d, card, party) >= MOSTLY;
}

static Finding about_the_sheep(const Dilemma *d)
{
    if (d->good == SHEEP && is_sure_to_win(d, SHEEP))
        return maxim(IDEA_CASH, 0, OF_SHEEP);
    if (d->good == SHEEP && goes_to(d, SHEEP, PARTY_PARTNER))
        return maxim(IDEA_FEED, 0, OF_SHEEP | OF_PARTNER);
    if (d->bad == SHEEP && goes_to(d, SHEEP, PARTY_OPPONENT) && !goes_on_top(d, d->good))
        return maxim(IDEA_SHEEP_TO_OPPONENT, 0, OF_SHEEP | OF_PARTNER);
    return maxim_if(cards_have(d->table->trick.any, SHEEP) && is_winning(d, PARTY_OPPONENT) &&
                        is_one_suit(d) && d->good > d->bad && !goes_on_top(d, d->bad) &&
                        trick_chance(d, d->good, PARTY_YOU) >= SOMEWHAT_MORE_OFTEN,
                    IDEA_CATCH, 0, OF_SHEEP);
}

/* The pig is reason enough to duck, as the transformer is to one who is losing. Hearts are if the
 * gap is about them. */
static Finding about_harm_in_trick(const Dilemma *d)
{
    const CardSet trick = d->table->trick.any;
    if (d->figure.fate == FATE_ALL_HEARTS || goes_on_top(d, d->good) ||
        trick_chance(d, d->bad, PARTY_YOU) < MORE_OFTEN)
        return found(IDEA_NONE, 0);
    if (cards_have(trick, PIG))
        return maxim(IDEA_TOPS_HARM, card_bit(PIG), OF_PIG);
    if (cards_have(trick, TRANSFORMER) && !is_for_winning(d) &&
        cost_of(d, d->table->taken[d->view->seat].any) > 0)
        return maxim(IDEA_TOPS_HARM, card_bit(TRANSFORMER), 1 << FATE_DOUBLED_LOSS);
    return maxim_if(d->figure.fate == FATE_HEARTS && costly_cards(d, trick) != 0, IDEA_TOPS_HARM,
                    trick & ALL_HEARTS, OF_HEARTS);
}

/* Where each partner has a pile, a heart costs less in the one without the transformer. */
static Finding about_sparing_own_pile(const Dilemma *d)
{
    const bool is_doubled_for_you =
        !d->table->rules.pooling && cards_have(d->table->taken[d->view->seat].any, TRANSFORMER);
    return maxim_if(d->figure.fate != FATE_PIG && d->figure.fate != FATE_ALL_HEARTS &&
                        is_doubled_for_you && is_discard(d) &&
                        costly_cards(d, card_bit(d->good) & ALL_HEARTS) != 0 &&
                        card_suit(d->bad) != HEARTS && goes_to(d, d->good, PARTY_PARTNER) &&
                        !cards_have(winners_pile(d), TRANSFORMER),
                    IDEA_HEART_TO_PARTNER, 0, OF_HEARTS | OF_TRANSFORMER);
}

static Finding about_harmful_cards(const Dilemma *d)
{
    const bool is_plain = d->figure.fate != FATE_ALL_HEARTS;
    const bool is_dearer = cost_of(d, card_bit(d->bad)) > max_int(0, cost_of(d, card_bit(d->good)));
    if (is_plain && d->bad == TRANSFORMER && goes_to(d, TRANSFORMER, PARTY_PARTNER) &&
        !goes_on_top(d, d->good) && cost_of(d, winners_pile(d)) > 0 && !is_for_winning(d))
        return maxim(IDEA_HARM_ON_PARTNER, 0, OF_TRANSFORMER | OF_PARTNER);
    if (d->bad == TRANSFORMER && !goes_on_top(d, TRANSFORMER) && is_collector_winning(d))
        return maxim(IDEA_TRANSFORMER_TO_COLLECTOR, 0, OF_TRANSFORMER);
    if (d->good == PIG && is_winning(d, PARTY_PARTNER) && !goes_on_top(d, PIG))
        return about_pig_on_partner(d);
    if (is_plain && d->bad == PIG && is_sure_to_win(d, PIG))
        return maxim(IDEA_PIG_WINS, 0, OF_PIG);
    if (is_plain && d->bad == PIG && is_lead(d) && d->table->rules.teams &&
        trick_chance(d, PIG, PARTY_SIDE) >= MOSTLY && still_out(d, cards_below(PIG)) != 0)
        return maxim(IDEA_PIG_LED, 0, OF_PIG | OF_PARTNER);
    if (is_plain && d->good == PIG && goes_to(d, PIG, PARTY_OPPONENT))
        return maxim(IDEA_PIG_ON_OPPONENT, 0, OF_PIG | OF_PARTNER);
    return maxim_if(is_plain && is_dearer && goes_to(d, d->bad, PARTY_PARTNER) &&
                        !goes_on_top(d, d->good),
                    IDEA_HARM_ON_PARTNER, 0, (d->bad == PIG ? OF_PIG : OF_HEARTS) | OF_PARTNER);
}

/* A top spade on which the pig often falls needs no other reason. */
static Finding about_risking_the_pig(const Dilemma *d)
{
    const Route now = {PARTY_YOU, .when = AT_THIS_TRICK};
    return maxim_if(is_top_spade(d->bad) && !is_top_spade(d->good) && d->good != PIG &&
                        !cards_have(d->table->trick.any, PIG) && held(d, card_bit(PIG)) == 0 &&
                        endings_carry(d->contrast, d->contrast->bad, FATE_PIG, now) >=
                            A_REAL_CHANCE &&
                        endings_carry(d->contrast, d->contrast->good, FATE_PIG, now) < MORE_OFTEN,
                    IDEA_TOP_SPADE_AT_RISK, 0, OF_PIG);
}

static bool is_sides_trick_anyway(const Dilemma *d)
{
    const bool may_catch_sheep =
        cards_have(cards_above(SHEEP), d->good) && cards_have(table_unplayed(d->table).any, SHEEP);
    return fate_is_harm(d->figure.fate) && d->figure.fate != FATE_DOUBLED_LOSS &&
           !cards_have(d->table->trick.any, TRANSFORMER) && !is_top_spade(d->good) &&
           !may_catch_sheep && is_bad_better_ducker(d) && goes_to(d, d->bad, PARTY_PARTNER) &&
           goes_on_top(d, d->good) && wins_if_kept(d, d->good) >= MOSTLY &&
           wins_if_kept(d, d->bad) < MOSTLY;
}

static Finding about_plain_cards(const Dilemma *d)
{
    const CardSet plays = play_cards(d->good_play) ^ play_cards(d->bad_play);
    if (is_for_winning(d) || (plays & SCORING_CARDS & ~ALL_HEARTS) != 0)
        return found(IDEA_NONE, 0);
    if (is_top_spade(d->good) && !is_top_spade(d->bad) && is_barred(d, PIG, d->good))
        return maxim(IDEA_TOP_SPADE_BARRED, 0, OF_PIG);
    if (is_lead(d) && is_low_spade(d->bad) && !is_one_suit(d) &&
        trick_chance(d, d->bad, PARTY_YOU) < 0.5)
        return about_leading_spades(d);
    if (is_sides_trick_anyway(d))
        return maxim(IDEA_OURS_ANYWAY, 0, OF_HARM);
    return maxim_if(ducks_higher(d), IDEA_DUCK_HIGH, 0, OF_HARM);
}

typedef Finding (*Maxim)(const Dilemma *);

static Finding first_of(const Dilemma *d, const Maxim maxims[], int count)
{
    Finding finding = found(IDEA_NONE, 0);
    for (int i = 0; i < count && !suits_plays(d, finding.idea); i++)
        finding = maxims[i](d);
    return finding;
}

Finding find_firm_maxim(const Dilemma *d)
{
    static const Maxim MAXIMS[] = {about_the_sheep,       about_harmful_cards,
                                   about_harm_in_trick,   about_sparing_own_pile,
                                   about_risking_the_pig, about_plain_cards};
    return first_of(d, MAXIMS, COUNT_OF(MAXIMS));
}

static Finding about_playing_a_scoring_card(const Dilemma *d)
{
    const CardSet catchers = still_out(d, cards_above(SHEEP));
    if (d->good == SHEEP)
        return maxim_if(catchers != 0 && goes_on_top(d, SHEEP) && d->figure.fate == FATE_SHEEP &&
                            !is_last(d),
                        IDEA_TRY_SHEEP, catchers, OF_SHEEP);
    return maxim_if(!is_for_winning(d) && card_suit(d->good) == HEARTS &&
                        cost_of(d, card_bit(d->good)) > max_int(0, cost_of(d, card_bit(d->bad))) &&
                        goes_to(d, d->good, PARTY_OPPONENT),
                    IDEA_GIVE_HEART, 0, OF_HEARTS);
}

static Finding about_catching_the_sheep(const Dilemma *d)
{
    const Route now = {PARTY_YOU, .when = AT_THIS_TRICK};
    const double gain = endings_carry(d->contrast, d->contrast->good, FATE_SHEEP, now) -
                        endings_carry(d->contrast, d->contrast->bad, FATE_SHEEP, now);
    return maxim_if(gain >= MORE_OFTEN && !is_last(d) && d->good != SHEEP &&
                        still_out(d, card_bit(SHEEP)) != 0,
                    IDEA_WIN_PRIZE, 0, OF_SHEEP);
}

static Finding about_an_entry(const Dilemma *d)
{
    const double gain = endings_fate(d->contrast, d->contrast->good, FATE_SHEEP, PARTY_SIDE) -
                        endings_fate(d->contrast, d->contrast->bad, FATE_SHEEP, PARTY_SIDE);
    return maxim_if(!is_lead(d) && held(d, card_bit(SHEEP)) != 0 && d->good != SHEEP &&
                        d->bad != SHEEP && trick_gain(d, PARTY_YOU) >= MORE_OFTEN &&
                        gain >= SOMEWHAT_MORE_OFTEN,
                    IDEA_ENTRY, 0, OF_SHEEP);
}

static Finding about_losing_the_trick(const Dilemma *d)
{
    const Table *table = d->table;
    const bool has_transformer =
        cards_have(score_pile(&table->rules, table->taken, d->view->seat).any, TRANSFORMER);
    const bool is_harm_out =
        ((still_out(d, ALL_CARDS) | table->trick.any) & (ALL_HEARTS | card_bit(PIG))) != 0;
    if (-trick_gain(d, PARTY_YOU) < MORE_OFTEN)
        return found(IDEA_NONE, 0);
    if (has_transformer && is_harm_out &&
        (!is_for_winning(d) || d->figure.fate == FATE_DOUBLED_GAIN))
        return maxim(IDEA_DUCK_WITH_TRANSFORMER, 0, OF_HARM | OF_TRANSFORMER);
    if (is_for_winning(d))
        return found(IDEA_NONE, 0);
    if (can_be_thrown_on_bad(d, costly_cards(d, ALL_HEARTS)))
        return maxim(IDEA_INTO_VOID, 0, OF_HEARTS);
    if (is_costly_round(d))
        return maxim(IDEA_HIGH_HEART, 0, OF_HEARTS);
    if (is_sure_to_win(d, d->bad) && can_be_thrown_on_bad(d, card_bit(TRANSFORMER)) &&
        cost_of(d, table->taken[d->view->seat].any) > 0)
        return maxim(IDEA_INTO_VOID, 0, 1 << FATE_DOUBLED_LOSS);
    return maxim(idea_of_being_on_lead(d), 0, OF_HARM);
}

static Finding about_shedding(const Dilemma *d)
{
    if (is_for_winning(d) || d->good == SHEEP || !is_good_card_high(d) ||
        wins_if_kept(d, d->good) < wins_if_kept(d, d->bad) + SOMEWHAT_MORE_OFTEN)
        return found(IDEA_NONE, 0);
    if (d->good == PIG || d->good == TRANSFORMER)
        return maxim_if(trick_chance(d, d->good, PARTY_YOU) < A_REAL_CHANCE, IDEA_WINS_ITSELF, 0,
                        d->good == PIG ? OF_PIG : OF_TRANSFORMER);
    const SeatSet to_come = seats_to_come(d, PARTY_OPPONENT) | seats_to_come(d, PARTY_PARTNER);
    const Suit suit = card_suit(d->good);
    const bool is_early = suit != HEARTS && suit != SPADES && goes_on_top(d, d->good) &&
                          to_come != 0 && seats_void_in(d, to_come, suit) == 0 &&
                          (d->table->opened & suit_cards(suit)) == 0 &&
                          cards_count(still_out(d, suit_cards(suit))) >= FEWEST_OUT_IN_EARLY_ROUND;
    return maxim(is_early ? IDEA_HIGH_EARLY : IDEA_SHED, 0, OF_HARM);
}

/* A low heart ducks, so being rid of it is not what a void is for. */
static Finding about_a_void(const Dilemma *d)
{
    const Finding finding = find_void(d, SOMEWHAT_MORE_OFTEN);
    const bool is_of_low_heart = !is_for_winning(d) && (finding.cards & ALL_HEARTS) != 0 &&
                                 !is_high(d, cards_lowest(finding.cards));
    return maxim_if(finding.idea == IDEA_VOID && !is_of_low_heart, IDEA_VOID, finding.cards,
                    is_for_winning(d) ? OF_PRIZE : OF_HARM);
}

/* What is thrown on a lead that wins lands on the leader, which suits one who collects hearts. */
static Finding about_giving_a_discard(const Dilemma *d)
{
    if (trick_chance(d, d->bad, PARTY_YOU) < MOSTLY ||
        !can_be_thrown_on_bad(d, costly_cards(d, ALL_HEARTS)))
        return maxim(IDEA_GIVES_DISCARD, 0, OF_HARM);
    return maxim_if(endings_fate(d->contrast, d->contrast->bad, FATE_ALL_HEARTS, PARTY_SIDE) <
                        MOSTLY,
                    IDEA_INTO_VOID, 0, OF_HEARTS);
}

static Finding about_the_suit_to_lead(const Dilemma *d)
{
    const SeatSet opponents = seats_to_come(d, PARTY_OPPONENT);
    const SeatSet partner = seats_to_come(d, PARTY_PARTNER);
    const Suit good = card_suit(d->good);
    const Suit bad = card_suit(d->bad);
    if (!is_lead(d) || is_one_suit(d))
        return found(IDEA_NONE, 0);
    if (seats_void_in(d, opponents, bad) != 0 && seats_void_in(d, opponents, good) == 0)
        return about_giving_a_discard(d);
    if (seats_void_in(d, partner, good) != 0 && seats_void_in(d, partner, bad) == 0)
        return maxim(IDEA_PARTNER_DISCARDS, 0, OF_HARM | OF_SHEEP | OF_PARTNER);
    if (is_for_winning(d))
        return found(IDEA_NONE, 0);
    if (hunts_pig(d))
        return maxim(IDEA_FLUSH, 0, OF_PIG);
    return maxim_if(height_of(d, d->good) < 0.5 &&
                        trick_chance(d, d->good, PARTY_OPPONENT) >= MOSTLY &&
                        (good == HEARTS || trick_gain(d, PARTY_OPPONENT) >= SOMEWHAT_MORE_OFTEN),
                    IDEA_LOW_LEAD, 0, OF_HARM);
}

static Finding about_winning_the_trick(const Dilemma *d)
{
    const Card next = endings_next_lead(d->contrast, d->contrast->good);
    return !is_lead(d) && trick_gain(d, PARTY_YOU) >= MORE_OFTEN && next != NO_CARD
               ? maxim(IDEA_TAKE_LEAD, card_bit(next), OF_HARM | OF_SHEEP | OF_PARTNER)
               : found(IDEA_NONE, 0);
}

static Finding about_keeping(const Dilemma *d)
{
    const double height = height_of(d, d->bad);
    if (height <= 1.0 / 3 && !is_for_winning(d) && still_out(d, cards_above(d->bad)) != 0 &&
        !cards_have(cards_below(d->bad), d->good))
        return maxim(is_only_low_card(d, d->bad) ? IDEA_EXIT : IDEA_KEEP_LOW, 0, OF_HARM);
    if (cards_have(cards_above(SHEEP), d->bad) && !cards_have(cards_above(d->bad), d->good) &&
        still_out(d, card_bit(SHEEP)) != 0 &&
        (d->figure.fate == FATE_SHEEP || !goes_on_top(d, d->bad)))
        return maxim(IDEA_CATCHER, 0, OF_SHEEP);
    return maxim_if(is_for_winning(d) && height >= 2.0 / 3 &&
                        !cards_have(cards_above(d->bad), d->good) &&
                        wins_if_kept(d, d->bad) >= wins_if_kept(d, d->good) + SOMEWHAT_MORE_OFTEN,
                    IDEA_KEEP_HIGH, 0, OF_PRIZE);
}

Finding find_loose_maxim(const Dilemma *d)
{
    static const Maxim MAXIMS[] = {
        about_playing_a_scoring_card,
        about_catching_the_sheep,
        about_an_entry,
        about_losing_the_trick,
        about_a_void,
        about_the_suit_to_lead,
        find_pair_maxim,
        about_shedding,
        about_winning_the_trick,
        about_keeping,
    };
    return first_of(d, MAXIMS, COUNT_OF(MAXIMS));
}
