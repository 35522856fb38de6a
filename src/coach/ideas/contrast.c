#include "coach/ideas/contrast.h"

#include "core/score.h"

#include <math.h>

/* A figure must account for this share of the gap, and of what the weightiest accounts for. */
static const double SHARE_OF_GAP = 0.3;
static const double SHARE_OF_WEIGHTIEST = 0.6;

/* One that is not among the main figures, for this much of what they must. */
static const double SHARE_OF_MAIN = 0.4;

/* It must differ by this many standard errors, and by enough to be worth saying. */
static const double SURE_ERRORS = 1.5;
static const double LEAST_CHANCE = 0.05;
static const double LEAST_COUNT = 0.1;
static const double LEAST_HEART_POINTS = 4;

/* A leaning, by this share of all that. */
static const double LENIENCE = 0.4;

/* One partner is named in place of the side if this much of the side's difference is theirs. */
static const double SHARE_OF_SIDE = 0.7;

static const double MOST_TIMES_OWN_GAIN = 3;

/* A kind of trick is typical of a gap if it is the crux in this share of the games that differ. */
static const double TYPICAL_SHARE = 0.4;

/* Points of margin that the better choice gains, by the fate and the party that they come from. */
typedef struct {
    double of[FATE_COUNT][PARTY_COUNT];
} Gains;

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

static ScoreSum sum_of(const Table *end, Seat seat)
{
    return score_explain(&end->rules, score_pile(&end->rules, end->taken, seat), table_stakes(end));
}

static double heart_points(const Table *end, Pile cards)
{
    return -score_plain(&end->rules, pile_within(cards, ALL_HEARTS), table_stakes(end));
}

static double fate_at_seat(const View *view, const Table *end, Fate fate, Seat seat)
{
    const Pile taken = end->taken[seat];
    switch (fate) {
    case FATE_HEARTS:
        return sum_of(end, seat).all_hearts
                   ? 0
                   : heart_points(end, pile_minus(taken, view->table->taken[seat]));
    case FATE_ALL_HEARTS: /* counted once for partners who pool them */
        return cards_have(taken.any, ACE_OF_HEARTS) && sum_of(end, seat).all_hearts;
    case FATE_DOUBLED_LOSS:
        return cards_have(taken.any, TRANSFORMER) && sum_of(end, seat).total < 0;
    case FATE_DOUBLED_GAIN:
        return cards_have(taken.any, TRANSFORMER) && sum_of(end, seat).total > 0;
    default:
        return pile_count(pile_within(taken, fate_cards(fate)));
    }
}

static double fate_at(const View *view, const Table *end, Fate fate, Party party)
{
    double amount = 0;
    FOR_EACH_SEAT (seat, end->rules.seats)
        amount += party_has(view, party, seat) ? fate_at_seat(view, end, fate, seat) : 0;
    return fate <= FATE_HEARTS
               ? amount
               : fmin(amount, 1); /* two seats may each have an ace or a transformer */
}

/* Splits the margin at one ending between the fates. The transformer's doubling is its own only if
 * `is_contested`, and otherwise goes with the cards that it doubles. */
static void add_margin(Gains *gains, const View *view, const Table *end, bool is_contested,
                       double share)
{
    const Rules *rules = &end->rules;
    const Exposure stakes = table_stakes(end);
    FOR_EACH_SEAT (seat, end->rules.seats) {
        const ScoreSum sum = sum_of(end, seat);
        const Party party = party_of(view, seat);
        const double weight = share * rules_goal_weight(rules, view->seat, seat);
        const int multiplier = is_contested ? 1 : sum.multiplier;
        for (Fate fate = FATE_PIG; fate <= FATE_HEARTS; fate++)
            gains->of[fate][party] +=
                weight * multiplier *
                score_plain(rules, pile_within(end->taken[seat], fate_cards(fate)), stakes);
        if (!cards_have(end->taken[seat].any, TRANSFORMER))
            continue;
        const int doubling = sum.total - multiplier * (sum.hearts + sum.pig + sum.sheep);
        gains->of[doubling < 0 ? FATE_DOUBLED_LOSS : FATE_DOUBLED_GAIN][party] +=
            weight * doubling * pile_copies(end->taken[seat], TRANSFORMER) /
            pile_copies(score_pile(rules, end->taken, seat), TRANSFORMER);
    }
}

static bool lie_alike(const Table *one, const Table *other, Card card)
{
    FOR_EACH_SEAT (seat, one->rules.seats)
        if (pile_copies(one->taken[seat], card) != pile_copies(other->taken[seat], card))
            return false;
    return true;
}

/* PARTY_SIDE, PARTY_OPPONENT, or PARTY_COUNT if nobody has all the hearts. */
static Party collector_at(const View *view, const Table *end)
{
    return fate_at(view, end, FATE_ALL_HEARTS, PARTY_SIDE) > 0       ? PARTY_SIDE
           : fate_at(view, end, FATE_ALL_HEARTS, PARTY_OPPONENT) > 0 ? PARTY_OPPONENT
                                                                     : PARTY_COUNT;
}

/* All hearts turn every other count upside down, so where they differ the whole gap is theirs. */
static void add_scenario(Gains *gains, const View *view, const Table *good, const Table *bad,
                         double share)
{
    const Party good_collector = collector_at(view, good);
    const Party bad_collector = collector_at(view, bad);
    if (good_collector != bad_collector) {
        gains->of[FATE_ALL_HEARTS][min_int((int)good_collector, (int)bad_collector)] +=
            share * (table_goal(good, view->seat) - table_goal(bad, view->seat));
        return;
    }
    const bool is_contested = !lie_alike(good, bad, TRANSFORMER) || view->table->exposing_due;
    add_margin(gains, view, good, is_contested, share);
    add_margin(gains, view, bad, is_contested, -share);
}

/* Returns by how much it favours the better choice: 0 unless that is sure and worth saying. */
static double measure(Figure *figure, const Contrast *contrast)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    double squares = 0;
    figure->is_count = scenarios->view->table->rules.decks > 1 && figure->fate < FATE_HEARTS;
    for (int i = 0; i < scenarios->count; i++) {
        const double share = scenario_set_share(scenarios, i);
        const double good =
            fate_at(scenarios->view, &contrast->good->tables[i], figure->fate, figure->party);
        const double bad =
            fate_at(scenarios->view, &contrast->bad->tables[i], figure->fate, figure->party);
        figure->good += share * good;
        figure->bad += share * bad;
        squares += share * (bad - good) * (bad - good);
    }
    const double rise = figure->bad - figure->good;
    const double error = sqrt(fmax(0, squares - rise * rise) / scenarios->count);
    const bool is_unwanted = fate_is_harm(figure->fate) != (figure->party == PARTY_OPPONENT);
    const double favour = is_unwanted ? rise : -rise;
    const double least = figure->fate == FATE_HEARTS ? LEAST_HEART_POINTS
                         : figure->is_count          ? LEAST_COUNT
                                                     : LEAST_CHANCE;
    const double bar = fmax(least, SURE_ERRORS * error) * (contrast->is_lenient ? LENIENCE : 1);
    return favour >= bar ? favour : 0;
}

/* Of the viewer's side, or of the partner whom it mostly concerns. */
static bool find_own_figure(Figure *figure, const Contrast *contrast, Fate fate)
{
    const Rules *rules = &contrast->scenarios->view->table->rules;
    *figure = (Figure){fate, .party = rules->teams ? PARTY_SIDE : PARTY_YOU};
    const double whole = measure(figure, contrast);
    if (!rules->teams || (rules->pooling && (fate == FATE_ALL_HEARTS || whole == 0)))
        return whole > 0;
    double most = SHARE_OF_SIDE * whole;
    for (Party party = PARTY_YOU; party <= PARTY_PARTNER; party++) {
        Figure own = {fate, .party = party};
        const double favour = measure(&own, contrast);
        if (favour > most) {
            most = favour;
            *figure = own;
        }
    }
    return most > 0;
}

/* Of the ways in which the transformer can fall, the one that gains most. */
static bool find_transformer_figure(Figure *figure, const Contrast *contrast, const Gains *gains)
{
    double most = 0;
    for (Fate fate = FATE_DOUBLED_LOSS; fate <= FATE_DOUBLED_GAIN; fate++) {
        for (Party party = 0; party < PARTY_COUNT; party++) {
            Figure candidate = {fate, .party = party};
            if (gains->of[fate][party] > most && measure(&candidate, contrast) > 0) {
                most = gains->of[fate][party];
                *figure = candidate;
            }
        }
    }
    return most > 0;
}

static double gain_by(const Gains *gains, Fate fate)
{
    double gain = 0;
    for (Party party = 0; party < PARTY_COUNT; party++)
        gain += gains->of[fate][party];
    return gain;
}

/* What a side is spared its opponents must take, which counts as much again, or twice as much if
 * they hold the transformer. Any more comes of who takes it, of which the figure does not speak. */
static double weight_of(const Gains *gains, const Figure *figure)
{
    const double *by = gains->of[figure->fate];
    const double own =
        figure->party == PARTY_SIDE ? by[PARTY_YOU] + by[PARTY_PARTNER] : by[figure->party];
    return fmin(gain_by(gains, figure->fate), MOST_TIMES_OWN_GAIN * own);
}

typedef struct {
    int count;
    Figure figures[FATE_COUNT];
    double weights[FATE_COUNT]; /* descending */
} Ranking;

static void rank(Ranking *ranking, Figure figure, double weight)
{
    int place = ranking->count++;
    for (; place > 0 && ranking->weights[place - 1] < weight; place--) {
        ranking->figures[place] = ranking->figures[place - 1];
        ranking->weights[place] = ranking->weights[place - 1];
    }
    ranking->figures[place] = figure;
    ranking->weights[place] = weight;
}

static Ranking rank_figures(const Contrast *contrast, const Gains *gains)
{
    Ranking ranking = {0};
    Figure figure;
    for (Fate fate = FATE_PIG; fate <= FATE_HEARTS; fate++)
        if (find_own_figure(&figure, contrast, fate))
            rank(&ranking, figure, weight_of(gains, &figure));
    if (find_own_figure(&figure, contrast, FATE_ALL_HEARTS))
        rank(&ranking, figure, gains->of[FATE_ALL_HEARTS][PARTY_SIDE]);
    figure = (Figure){FATE_ALL_HEARTS, .party = PARTY_OPPONENT};
    if (measure(&figure, contrast) > 0)
        rank(&ranking, figure, gains->of[FATE_ALL_HEARTS][PARTY_OPPONENT]);
    if (find_transformer_figure(&figure, contrast, gains))
        rank(&ranking, figure,
             gain_by(gains, FATE_DOUBLED_LOSS) + gain_by(gains, FATE_DOUBLED_GAIN));
    return ranking;
}

static Gains gains_of(const Contrast *contrast)
{
    const ScenarioSet *scenarios = contrast->scenarios;
    Gains gains = {{{0}}};
    for (int i = 0; i < scenarios->count; i++)
        add_scenario(&gains, scenarios->view, &contrast->good->tables[i], &contrast->bad->tables[i],
                     scenario_set_share(scenarios, i));
    return gains;
}

/* The search's loss is rough, since it stops as soon as a card is surely behind. So the gap is
 * that of these games, as far as the loss allows. */
static double gap_of(const Gains *gains, double loss)
{
    double gap = 0;
    for (Fate fate = 0; fate < FATE_COUNT; fate++)
        gap += gain_by(gains, fate);
    return fmin(loss, fmax(gap, loss / 2));
}

Figures contrast_figures(const Contrast *contrast, double loss)
{
    const Gains gains = gains_of(contrast);
    const Ranking ranking = rank_figures(contrast, &gains);
    const double least =
        fmax(SHARE_OF_GAP * gap_of(&gains, loss), SHARE_OF_WEIGHTIEST * ranking.weights[0]);
    Figures figures = {0};
    for (int i = 0; i < ranking.count && ranking.weights[i] >= SHARE_OF_MAIN * least; i++) {
        figures.list[figures.count++] = ranking.figures[i];
        figures.main_count += ranking.weights[i] >= least;
    }
    return figures;
}

Figures contrast_leanings(const Contrast *contrast, double loss)
{
    Contrast lenient = *contrast;
    lenient.is_lenient = true;
    return contrast_figures(&lenient, loss);
}

static Seat collector_of(const View *view, const Table *end, Party party)
{
    FOR_EACH_SEAT (seat, end->rules.seats)
        if (party_has(view, party, seat) && sum_of(end, seat).all_hearts)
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
        const double amount = cards == ALL_HEARTS ? heart_points(bad, moved) : pile_count(moved);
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
        const double rise = fate_at(scenarios->view, &bad->tables[i], figure->fate, figure->party) -
                            fate_at(scenarios->view, &good->tables[i], figure->fate, figure->party);
        if (rise * (figure->bad - figure->good) > 0)
            cruxes[i] = costliest_trick(scenarios->view, &good->tables[i], &bad->tables[i], figure);
    }
    return typical_crux(scenarios, cruxes, TYPICAL_SHARE);
}

static Fate fate_at_stake(Card card, bool is_raised)
{
    if (card == TRANSFORMER)
        return is_raised ? FATE_DOUBLED_GAIN : FATE_DOUBLED_LOSS;
    return card == PIG ? FATE_PIG : card == SHEEP ? FATE_SHEEP : FATE_HEARTS;
}

/* Points of hearts at different stakes do not compare, so they become points of every 100. */
static void express_as_share(Figure *figure, const Contrast *contrast)
{
    const Pile pack = rules_pack(&contrast->scenarios->view->table->rules);
    figure->good *= 100 / heart_points(&contrast->good->tables[0], pack);
    figure->bad *= 100 / heart_points(&contrast->bad->tables[0], pack);
}

double contrast_stake(Figure *figure, const Contrast *contrast, Card card, bool is_raised)
{
    const Gains gains = gains_of(contrast);
    const bool has_teams = contrast->scenarios->view->table->rules.teams;
    *figure = (Figure){fate_at_stake(card, is_raised), .party = has_teams ? PARTY_SIDE : PARTY_YOU};
    measure(figure, contrast);
    if (card == ACE_OF_HEARTS)
        express_as_share(figure, contrast);
    if (card == TRANSFORMER)
        return gain_by(&gains, FATE_DOUBLED_LOSS) + gain_by(&gains, FATE_DOUBLED_GAIN);
    return gain_by(&gains, figure->fate);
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
    return fate == FATE_HEARTS ? heart_points(end, cards)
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
                fate_at(scenarios->view, &endings->tables[i], fate, party);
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
