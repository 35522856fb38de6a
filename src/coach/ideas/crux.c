#include "coach/ideas/crux.h"

/* A kind of trick is typical of a gap if it is the crux in this share of the games that differ. */
static const double TYPICAL_SHARE = 0.4;

static Seat collector_of(const View *view, const Table *end, Party party)
{
    FOR_EACH_SEAT (seat, end->rules.seats)
        if (party_has(view, party, seat) && ending_sum(end, seat).all_hearts)
            return seat;
    return NO_SEAT;
}

static Crux crux_at(const View *view, const Table *end, int index, CardSet cards)
{
    const Trick trick = table_trick(end, index);
    return (Crux){true,
                  index > table_tricks(view->table),
                  cards_highest(trick.cards.any & cards),
                  play_last(table_play_in(end, index, trick.winner)),
                  card_suit(play_first(trick.plays[0])),
                  party_of(view, trick.winner)};
}

static Crux first_leak(const View *view, const Table *end, Seat collector)
{
    for (int index = table_tricks(view->table); index < table_tricks(end); index++) {
        const Trick trick = table_trick(end, index);
        if ((trick.cards.any & ALL_HEARTS) != 0 && trick.winner != collector &&
            !(end->rules.pooling && trick.winner == seat_partner(collector)))
            return crux_at(view, end, index, ALL_HEARTS);
    }
    return (Crux){0};
}

static bool is_same_trick(const Crux *one, const Crux *other)
{
    return one->taker == other->taker && one->led == other->led && one->is_later == other->is_later;
}

/* Of the scenarios' cruxes, the one most like the others, if at least `least_share` of them are in
 * the same kind of trick. */
static Crux typical_crux(const ScenarioSet *scenarios, const Crux cruxes[], double least_share)
{
    Crux typical = {0};
    double most = 0;
    for (int i = 0; i < scenarios->count; i++) {
        double all = 0, same = 0, likeness = 0;
        for (int j = 0; cruxes[i].exists && j < scenarios->count; j++) {
            const double share = cruxes[j].exists ? scenario_set_share(scenarios, j) : 0;
            const double alike = is_same_trick(&cruxes[i], &cruxes[j]) ? share : 0;
            all += share;
            same += alike;
            likeness += alike * (1 + (cruxes[i].card == cruxes[j].card) +
                                 (cruxes[i].winner == cruxes[j].winner));
        }
        if (likeness > most && same >= least_share * all) {
            most = likeness;
            typical = cruxes[i];
        }
    }
    return typical;
}

/* Where all hearts, which `collector` has in `kept`, break down in `broken`. */
static Crux typical_leak(const Contrast *contrast, const Endings *kept, const Endings *broken,
                         Party collector)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    Crux leaks[MAX_SET_SCENARIOS] = {{0}};
    for (int i = 0; i < scenarios->count; i++) {
        const Seat seat = collector_of(scenarios->view, &kept->tables[i], collector);
        if (seat != NO_SEAT)
            leaks[i] = first_leak(scenarios->view, &broken->tables[i], seat);
    }
    return typical_crux(scenarios, leaks, 0);
}

Crux contrast_split(const Contrast *contrast, Seat collector, double least_chance)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    Crux splits[MAX_SET_SCENARIOS] = {{0}};
    double chance = 0;
    for (int i = 0; i < scenarios->count; i++) {
        const Crux leak = first_leak(scenarios->view, &contrast->good->tables[i], collector);
        if (leak.exists && !leak.is_later && leak.taker != PARTY_YOU) {
            splits[i] = leak;
            chance += scenario_set_share(scenarios, i);
        }
    }
    return chance >= least_chance ? typical_crux(scenarios, splits, 0) : (Crux){0};
}

/* The trick of `bad` that sends most of the figure's cards the wrong way, as `good` does not. */
static Crux costliest_trick(const View *view, const Table *good, const Table *bad,
                            const Figure *figure)
{
    const CardSet cards = fate_cards(figure->fate);
    const Party other_side = figure->party == PARTY_OPPONENT ? PARTY_SIDE : PARTY_OPPONENT;
    const Party wrong_taker = figure->bad > figure->good ? figure->party : other_side;
    Crux crux = {0};
    double most = 0;
    for (int index = table_tricks(view->table); index < table_tricks(bad); index++) {
        const Trick trick = table_trick(bad, index);
        const Pile moved = pile_within(pile_minus(trick.cards, good->taken[trick.winner]), cards);
        const double amount =
            cards == ALL_HEARTS ? ending_heart_points(bad, moved) : pile_count(moved);
        if (amount > most && party_has(view, wrong_taker, trick.winner)) {
            most = amount;
            crux = crux_at(view, bad, index, moved.any);
        }
    }
    return crux;
}

Crux contrast_crux(const Contrast *contrast, const Figure *figure)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    const Endings *good = contrast->good;
    const Endings *bad = contrast->bad;
    if (figure->fate == FATE_ALL_HEARTS)
        return figure->party == PARTY_OPPONENT ? typical_leak(contrast, bad, good, figure->party)
                                               : typical_leak(contrast, good, bad, figure->party);
    Crux cruxes[MAX_SET_SCENARIOS] = {{0}};
    for (int i = 0; i < scenarios->count; i++) {
        const double rise =
            ending_fate(scenarios->view, &bad->tables[i], figure->fate, figure->party) -
            ending_fate(scenarios->view, &good->tables[i], figure->fate, figure->party);
        if (rise * (figure->bad - figure->good) > 0)
            cruxes[i] = costliest_trick(scenarios->view, &good->tables[i], &bad->tables[i], figure);
    }
    return typical_crux(scenarios, cruxes, TYPICAL_SHARE);
}
