#include "coach/ideas/contrast.h"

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

/* Points of margin that the better choice gains, by the fate and the party that they come from. */
typedef struct {
    double of[FATE_COUNT][PARTY_COUNT];
} Gains;

/* Splits the margin at one ending between the fates. The transformer's doubling is its own only if
 * `is_contested`, and otherwise goes with the cards that it doubles. */
static void add_margin(Gains *gains, const View *view, const Table *end, bool is_contested,
                       double share)
{
    const Rules *rules = &end->rules;
    const Exposure stakes = table_stakes(end);
    FOR_EACH_SEAT (seat, end->rules.seats) {
        const ScoreSum sum = ending_sum(end, seat);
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
    return ending_fate(view, end, FATE_ALL_HEARTS, PARTY_SIDE) > 0       ? PARTY_SIDE
           : ending_fate(view, end, FATE_ALL_HEARTS, PARTY_OPPONENT) > 0 ? PARTY_OPPONENT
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
            ending_fate(scenarios->view, &contrast->good->tables[i], figure->fate, figure->party);
        const double bad =
            ending_fate(scenarios->view, &contrast->bad->tables[i], figure->fate, figure->party);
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

/* Of the viewer's side, or of the partner whom it mostly concerns; but partners feed each other two
 * sheep, so that a count of one's alone would mislead. */
static bool find_own_figure(Figure *figure, const Contrast *contrast, Fate fate)
{
    const Rules *rules = &contrast->scenarios->view->table->rules;
    *figure = (Figure){fate, .party = rules->teams ? PARTY_SIDE : PARTY_YOU};
    const double whole = measure(figure, contrast);
    const bool is_of_two_sheep = figure->is_count && fate == FATE_SHEEP && whole > 0;
    if (!rules->teams || is_of_two_sheep ||
        (rules->pooling && (fate == FATE_ALL_HEARTS || whole == 0)))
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
    const double gap = gap_of(&gains, loss);
    const double least = fmax(SHARE_OF_GAP * gap, SHARE_OF_WEIGHTIEST * ranking.weights[0]);
    Figures figures = {.is_spread = ranking.weights[0] < gap / 2};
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
    figure->good *= 100 / ending_heart_points(&contrast->good->tables[0], pack);
    figure->bad *= 100 / ending_heart_points(&contrast->bad->tables[0], pack);
}

double contrast_stake(Figure *figure, const Contrast *contrast, Card card, bool is_raised)
{
    const Gains gains = gains_of(contrast);
    const bool has_teams = contrast->scenarios->view->table->rules.teams;
    *figure = (Figure){fate_at_stake(card, is_raised), .party = has_teams ? PARTY_SIDE : PARTY_YOU};
    measure(figure, contrast);
    Figure placed = {FATE_DOUBLED_LOSS, .party = PARTY_OPPONENT};
    if (figure->fate == FATE_DOUBLED_GAIN)
        measure(&placed, contrast);
    if (placed.good > figure->good) /* a transformer oftener pays by going to a loser */
        *figure = placed;
    if (card == ACE_OF_HEARTS)
        express_as_share(figure, contrast);
    if (card == TRANSFORMER)
        return gain_by(&gains, FATE_DOUBLED_LOSS) + gain_by(&gains, FATE_DOUBLED_GAIN);
    return gain_by(&gains, figure->fate);
}
