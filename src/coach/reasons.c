#include "coach/reasons.h"

#include "ai/classic/mr_if.h"
#include "ai/scenarios.h"
#include "ai/zero/forecast.h"
#include "ai/zero/lookahead.h"
#include "core/score.h"

#include <math.h>

/* The work is counted in tricks played out, and shared between the choices. */
enum { TRICK_BUDGET = 8000, FEWEST_SCENARIOS = 32, MOST_SCENARIOS = 256 };

/* A difference that is worth fewer points explains nothing. */
static const double LEAST_TELLING = 2;

/* Taking a trick or the transformer may be good or bad, so these only speak when little else does.
 */
static const double TRANSFORMER_INTEREST = 20;
static const double TRICK_INTEREST = 6;

typedef struct {
    double of[TOPIC_COUNT];
} Figures;

static int scenarios_for(const Advice *advice, const Table *table)
{
    const int tricks = advice->count * (TRICK_COUNT - table_tricks(table));
    return clamp_int(TRICK_BUDGET / tricks, FEWEST_SCENARIOS, MOST_SCENARIOS);
}

static Figures figures_of(const Outlook *outlook, const View *view)
{
    Figures figures = {{0}};
    double *of = figures.of;
    FOR_EACH_SEAT (seat) {
        const bool is_ours = rules_same_side(&view->table->rules, view->seat, seat);
        of[is_ours ? TOPIC_SIDE_ALL_HEARTS : TOPIC_THEIR_ALL_HEARTS] +=
            outlook->takes_all_hearts[seat];
        if (!is_ours)
            continue;
        of[seat == view->seat ? TOPIC_PIG : TOPIC_PARTNER_PIG] = outlook->takes_pig[seat];
        of[TOPIC_SIDE_PIG] += outlook->takes_pig[seat];
        of[TOPIC_SIDE_SHEEP] += outlook->takes_sheep[seat];
        of[TOPIC_SIDE_HEARTS] -= outlook->heart_points[seat];
    }
    of[TOPIC_TRANSFORMER] = outlook->takes_transformer[view->seat];
    of[TOPIC_TRICK] = outlook->takes_trick[view->seat];
    return figures;
}

/* Roughly how many points of score a topic explains, of the lead of `better` over `worse`. */
static double explains(Topic topic, const Figures *better, const Figures *worse, const Table *table)
{
    const double rise = worse->of[topic] - better->of[topic];
    const double side_pig_rise = worse->of[TOPIC_SIDE_PIG] - better->of[TOPIC_SIDE_PIG];
    const Rules *rules = &table->rules;
    const double hearts = rules->all_hearts ? -score_plain(rules, ALL_HEARTS, table->exposed) : 0;
    switch (topic) {
    case TOPIC_PIG:
    case TOPIC_PARTNER_PIG: /* passing it between partners explains nothing */
        return -fmin(rise, side_pig_rise) * score_plain(rules, card_bit(PIG), table->exposed);
    case TOPIC_SIDE_SHEEP:
        return -rise * score_plain(rules, card_bit(SHEEP), table->exposed);
    case TOPIC_SIDE_HEARTS:
        return rise;
    case TOPIC_SIDE_ALL_HEARTS:
        return -rise * hearts;
    case TOPIC_THEIR_ALL_HEARTS:
        return rise * hearts;
    case TOPIC_TRANSFORMER:
        return fabs(rise) * TRANSFORMER_INTEREST;
    case TOPIC_TRICK:
        return fabs(rise) * TRICK_INTEREST;
    default:
        return 0;
    }
}

/* TOPIC_COUNT if none tells. */
static Topic most_telling(const Figures *better, const Figures *worse, const Table *table)
{
    Topic found = TOPIC_COUNT;
    double most = LEAST_TELLING;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        const double points = explains(topic, better, worse, table);
        if (points > most) {
            most = points;
            found = topic;
        }
    }
    return found;
}

/* The best card speaks of what tells most against the others, so that they compare. */
static void explain_cards(Reason reasons[], const Figures figures[], int count, const Table *table)
{
    double totals[TOPIC_COUNT] = {0};
    Topic common = TOPIC_TRICK;
    for (int i = 1; i < count; i++) {
        const Topic topic = most_telling(&figures[0], &figures[i], table);
        if (topic == TOPIC_COUNT)
            continue;
        totals[topic] += explains(topic, &figures[0], &figures[i], table);
        common = totals[topic] > totals[common] ? topic : common;
    }
    for (int i = 0; i < count; i++) {
        const Topic fault = most_telling(&figures[0], &figures[i], table);
        const Topic topic = fault != TOPIC_COUNT ? fault : common;
        reasons[i] = (Reason){topic, topic == fault, figures[i].of[topic]};
    }
}

static TurnStatus reason_about_cards(Reason reasons[], const Advice *advice, const Coach *coach,
                                     const View *view, Turn *turn)
{
    ZeroOptions options = coach->options;
    options.scenarios = scenarios_for(advice, view->table);
    Forecast forecast;
    const TurnStatus status = zero_forecast(&forecast, coach->networks, view, &options, turn);
    Figures figures[MAX_CHOICES] = {{{0}}};
    for (int i = 0; i < forecast.count; i++)
        figures[advice_rank(advice, forecast.moves[i].cards)] =
            figures_of(&forecast.moves[i], view);
    explain_cards(reasons, figures, advice->count, view->table);
    return status;
}

/* The end of a game in which the viewer exposes `cards`, and the others go by rules of thumb. */
static Table play_out_exposure(const Coach *coach, const View *view, const Deal *deal,
                               CardSet cards, Rng rng)
{
    const Rules *rules = &view->table->rules;
    for (int step = 1; step < SEAT_COUNT; step++)
        cards |= mr_if_expose(deal->hands[seat_after(view->seat, step)]);
    Game game;
    game_start(&game, rules, deal, deal_opener(deal, rules, view->table->leaders[0]));
    game_expose(&game, cards);
    lookahead_value(coach->networks, &game, &(Styles){{STYLE_EXPERT}}, view->seat, TRICK_COUNT,
                    rng);
    return game.table;
}

/* What becomes of one exposable card, or for the ace of all the hearts. */
static Reason fate_of(Card card, const Table *end, Seat seat)
{
    const CardSet ours = end->taken[seat] | (end->rules.teams ? end->taken[seat_partner(seat)] : 0);
    if (card == ACE_OF_HEARTS)
        return (Reason){TOPIC_SIDE_HEARTS,
                        .amount = -score_plain(&end->rules, ours & ALL_HEARTS, end->exposed)};
    if (card == TRANSFORMER)
        return (Reason){TOPIC_TRANSFORMER, .amount = cards_have(end->taken[seat], card)};
    return (Reason){card == PIG ? TOPIC_SIDE_PIG : TOPIC_SIDE_SHEEP,
                    .amount = cards_have(ours, card)};
}

/* A card in which a choice differs from the best, or the best from the next. */
static Card card_at_issue(const Advice *advice, int rank)
{
    const CardSet differing = advice->choices[0].cards ^ advice->choices[max_int(rank, 1)].cards;
    return advice->count > 1 ? cards_lowest(differing) : PIG;
}

static TurnStatus reason_about_exposures(Reason reasons[], const Advice *advice, const Coach *coach,
                                         const View *view, Turn *turn)
{
    Table open; /* without what the opening rule gives away, which is not known yet */
    const Rules standard = rules_standard();
    table_start(&open, &standard, view->seat);
    const View blind = view_of(&open, view->seat, view->hand);
    Scenarios scenarios;
    scenarios_init(&scenarios, &blind);
    const int deals = scenarios_for(advice, view->table);
    for (int done = 0; done < deals && !pace_is_stopped(&turn->pace); done++) {
        const Deal deal = scenarios_draw(&scenarios, &turn->rng);
        for (int i = 0; i < advice->count; i++) {
            const Table end =
                play_out_exposure(coach, view, &deal, advice->choices[i].cards, turn->rng);
            const Reason fate = fate_of(card_at_issue(advice, i), &end, view->seat);
            reasons[i] = (Reason){fate.topic, .amount = reasons[i].amount + fate.amount / deals};
        }
    }
    return pace_is_stopped(&turn->pace) ? TURN_STOPPED : TURN_DONE;
}

TurnStatus reasons_find(Reason reasons[MAX_CHOICES], const Advice *advice, const Coach *coach,
                        const View *view, Pace pace, Error *error)
{
    for (int i = 0; i < advice->count; i++)
        reasons[i] = (Reason){.topic = TOPIC_SETTLED};
    if (table_is_settled(view->table))
        return TURN_DONE;
    Turn turn = coach_turn(coach, view, pace, error);
    return advice->is_exposing ? reason_about_exposures(reasons, advice, coach, view, &turn)
                               : reason_about_cards(reasons, advice, coach, view, &turn);
}
