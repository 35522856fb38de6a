#include "coach/ideas/endings.h"

#include <math.h>

Game play_out(const ScenarioSet *scenarios, int scenario, Pick chosen)
{
    return scenarios->view->table->exposing_due
               ? scenario_set_play_out(scenarios, scenario, chosen)
               : scenario_set_after_play(scenarios, scenario, pick_play(chosen));
}

void endings_find(Endings *endings, const ScenarioSet *scenarios, Pick chosen, const Pace *pace)
{
    for (int i = 0; i < scenarios->count && !pace_is_stopped(pace); i++)
        endings->tables[i] = play_out(scenarios, i, chosen).table;
}

ScoreSum ending_sum(const Table *end, Seat seat)
{
    return score_explain(&end->rules, score_pile(&end->rules, end->taken, seat), table_stakes(end));
}

double ending_heart_points(const Table *end, Pile cards)
{
    return -score_plain(&end->rules, pile_within(cards, ALL_HEARTS), table_stakes(end));
}

static double fate_at_seat(const View *view, const Table *end, Fate fate, Seat seat)
{
    const Pile taken = end->taken[seat];
    switch (fate) {
    case FATE_HEARTS:
        return ending_sum(end, seat).all_hearts
                   ? 0
                   : ending_heart_points(end, pile_minus(taken, view->table->taken[seat]));
    case FATE_ALL_HEARTS: /* counted once for partners who pool them */
        return cards_have(taken.any, ACE_OF_HEARTS) && ending_sum(end, seat).all_hearts;
    case FATE_DOUBLED_LOSS:
        return cards_have(taken.any, TRANSFORMER) && ending_sum(end, seat).total < 0;
    case FATE_DOUBLED_GAIN:
        return cards_have(taken.any, TRANSFORMER) && ending_sum(end, seat).total > 0;
    default:
        return pile_count(pile_within(taken, fate_cards(fate)));
    }
}

double ending_fate(const View *view, const Table *end, Fate fate, Party party)
{
    double amount = 0;
    FOR_EACH_SEAT (seat, end->rules.seats)
        amount += party_has(view, party, seat) ? fate_at_seat(view, end, fate, seat) : 0;
    return fate <= FATE_HEARTS
               ? amount
               : fmin(amount, 1); /* two seats may each have an ace or a transformer */
}

static bool is_allowed(CardSet allowed, Play play)
{
    return allowed == 0 || (allowed & play_cards(play)) != 0;
}

static bool is_on_route(const View *view, const Table *end, int trick, const Route *route)
{
    const When when = trick == table_tricks(view->table) ? AT_THIS_TRICK : AT_A_LATER_TRICK;
    const Seat leader = end->leaders[trick];
    const Seat taker = end->leaders[trick + 1];
    return party_has(view, route->taker, taker) &&
           (route->when == AT_ANY_TIME || route->when == when) &&
           is_allowed(route->won_by, table_play_in(end, trick, taker)) &&
           is_allowed(route->led_from, table_play_in(end, trick, leader)) &&
           (!route->is_your_lead || leader == view->seat) &&
           (!route->is_of_pairs || play_is_pair(table_play_in(end, trick, leader)));
}

double endings_chance(const Contrast *contrast, const Endings *endings, Route route)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    double chance = 0;
    for (int i = 0; i < scenarios->count; i++) {
        const Table *end = &endings->tables[i];
        int trick = table_tricks(scenarios->view->table);
        while (trick < table_tricks(end) && !is_on_route(scenarios->view, end, trick, &route))
            trick++;
        chance += trick < table_tricks(end) ? scenario_set_share(scenarios, i) : 0;
    }
    return chance;
}

static double carried_in(const View *view, const Table *end, Fate fate, const Route *route)
{
    Pile cards = {0};
    for (int trick = table_tricks(view->table); trick < table_tricks(end); trick++)
        if (is_on_route(view, end, trick, route))
            cards = pile_plus(cards, table_trick(end, trick).cards);
    return fate == FATE_HEARTS ? ending_heart_points(end, cards)
                               : pile_count(pile_within(cards, fate_cards(fate)));
}

double endings_carry(const Contrast *contrast, const Endings *endings, Fate fate, Route route)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    double mean = 0;
    for (int i = 0; i < scenarios->count; i++)
        mean += scenario_set_share(scenarios, i) *
                carried_in(scenarios->view, &endings->tables[i], fate, &route);
    return mean;
}

double endings_trick_chance(const Contrast *contrast, const Endings *endings, Party party)
{
    return endings_chance(contrast, endings, (Route){party, .when = AT_THIS_TRICK});
}

Party endings_usual_taker(const Contrast *contrast, const Endings *endings)
{
    const double you = endings_trick_chance(contrast, endings, PARTY_YOU);
    const double partner = endings_trick_chance(contrast, endings, PARTY_PARTNER);
    if (1 - you - partner > fmax(you, partner))
        return PARTY_OPPONENT;
    return you >= partner ? PARTY_YOU : PARTY_PARTNER;
}

double endings_fate(const Contrast *contrast, const Endings *endings, Fate fate, Party party)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    double mean = 0;
    for (int i = 0; i < scenarios->count; i++)
        mean += scenario_set_share(scenarios, i) *
                ending_fate(scenarios->view, &endings->tables[i], fate, party);
    return mean;
}

Card endings_next_lead(const Contrast *contrast, const Endings *endings)
{
    const View *view = contrast->scenarios->view;
    const int next = table_tricks(view->table) + 1;
    Card usual = NO_CARD;
    int most = 0;
    FOR_EACH_CARD (card, view->hand.any) {
        int count = 0;
        for (int i = 0; i < contrast->scenarios->count; i++) {
            const Table *end = &endings->tables[i];
            count += table_tricks(end) > next && end->leaders[next] == view->seat &&
                     play_first(table_play_in(end, next, view->seat)) == card;
        }
        usual = count > most ? card : usual;
        most = max_int(count, most);
    }
    return usual;
}

static bool discards_on(const View *view, const Table *end, Suit suit, CardSet cards)
{
    for (int trick = table_tricks(view->table) + 1; trick < table_tricks(end); trick++)
        if (card_suit(play_first(table_trick(end, trick).plays[0])) == suit &&
            (cards & play_cards(table_play_in(end, trick, view->seat))) != 0)
            return true;
    return false;
}

double endings_discard_chance(const Contrast *contrast, const Endings *endings, Suit suit,
                              CardSet cards)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    double chance = 0;
    for (int i = 0; i < scenarios->count; i++)
        if (discards_on(scenarios->view, &endings->tables[i], suit, cards))
            chance += scenario_set_share(scenarios, i);
    return chance;
}
