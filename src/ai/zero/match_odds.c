#include "ai/zero/match_odds.h"

#include "core/standing.h"

#include <math.h>

/* A point is worth this much of a win for its own sake, so that play stays sound in a match that
 * is as good as over. It is about a twentieth of what a point is worth in a level one. */
static const double POINT_FOR_ITSELF = 3e-5;
/* The least distance from the line that matters, as a share of the spread of the goal. */
static const double LEAST_BEND = 0.15;
/* The more tricks are left, the more of a lead in bonuses is the luck of playing them out. */
static const double DOUBT_PER_TRICK = 1.25;

/* The lead that makes a side e times as likely to win as another, in spreads of the games left. */
static const double TEAMS_LEAD = 1.3;
static const double SEATS_LEAD = 0.7;

/* What one game does to a side's total. */
typedef struct {
    double fall;
    double spread;
} GameStep;

/* Measured in self-play, except for selling, which is a guess. */
static GameStep step_of(const Rules *rules)
{
    GameStep step = rules->teams ? (GameStep){86, 157} : (GameStep){46, 133};
    const double share = (double)USUAL_SEATS / rules->seats;
    step = (GameStep){share * step.fall, sqrt(share) * step.spread};
    if (rules->decks > 1)
        step = (GameStep){3.4 * step.fall, 2.2 * step.spread};
    if (rules->hearts == HEARTS_FACE)
        step = (GameStep){0.3 * step.fall, 0.8 * step.spread};
    if (rules->exposing)
        step = (GameStep){1.65 * step.fall, (rules->selling ? 3 : 2) * step.spread};
    return step;
}

/* After how many games a side has fair odds of having come `distance`, if each brings it `drift`
 * nearer. INFINITY if it never has. */
static double games_to_come(double distance, double drift, double spread)
{
    const double root = spread * spread + 4 * drift * fmax(distance, 0);
    return root < 0 ? INFINITY : pow(2 * fmax(distance, 0) / (spread + sqrt(root)), 2);
}

static double games_left(const Rules *rules, const Standing *standing, GameStep step)
{
    double least = INFINITY;
    FOR_EACH_SEAT (seat, rules->seats) {
        const int total = standing->side_totals[seat];
        least = fmin(least, games_to_come(rules->target + total, step.fall, step.spread));
        if (rules->ends == ENDS_BOTH)
            least = fmin(least, games_to_come(rules->target - total, -step.fall, step.spread));
    }
    return 1 + least;
}

double match_odds(const Rules *rules, const int totals[MAX_SEATS], Seat seat)
{
    const Standing standing = standing_of(rules, totals);
    const GameStep step = step_of(rules);
    const double unit = step.spread * sqrt(games_left(rules, &standing, step)) *
                        (rules->teams ? TEAMS_LEAD : SEATS_LEAD);
    double rivals = 0;
    for (int side = 0; side < (rules->teams ? 2 : rules->seats); side++)
        rivals += standing.over
                      ? standing.highest[side]
                      : exp((standing.side_totals[side] - standing.side_totals[seat]) / unit);
    return (standing.over ? standing.highest[seat] : 1) / rivals;
}

typedef struct {
    double goal;
    double odds;
} Ending;

static Ending ending_of(const Table *table, const int scores[MAX_SEATS], Seat seat)
{
    int totals[MAX_SEATS] = {0};
    FOR_EACH_SEAT (each, table->rules.seats)
        totals[each] = table->totals[each] + scores[each];
    return (Ending){rules_goal(&table->rules, seat, scores),
                    match_odds(&table->rules, totals, seat)};
}

/* What one seat may yet score, in spreads of a game: from a doubled pig to all the hearts. */
static const double SWINGS[] = {-2.5, -1.2, -0.4, 1.5};
enum { MAX_ENDINGS = MAX_SEATS * COUNT_OF(SWINGS) };

/* Returns how many. */
static int list_endings(Ending endings[MAX_ENDINGS], const Table *table, Seat seat)
{
    const double spread = step_of(&table->rules).spread;
    const int seats = table->rules.seats;
    for (int i = 0; i < seats * COUNT_OF(SWINGS); i++) {
        int scores[MAX_SEATS];
        table_scores(table, scores);
        scores[i % seats] += (int)(SWINGS[i / seats] * spread);
        endings[i] = ending_of(table, scores, seat);
    }
    return seats * COUNT_OF(SWINGS);
}

static double bonus_of(const MatchLine *line, Ending ending)
{
    return (ending.odds - line->odds - line->slope * (ending.goal - line->goal)) /
           (line->slope + POINT_FOR_ITSELF);
}

MatchLine match_line_of(const Table *table, Seat seat)
{
    MatchLine line = {.seat = seat, .doubt = DOUBT_PER_TRICK * table->hand_size};
    if (!table->has_totals)
        return line;
    Ending endings[MAX_ENDINGS];
    const int count = list_endings(endings, table, seat);
    for (int i = 0; i < count; i++) {
        line.goal += endings[i].goal / count;
        line.odds += endings[i].odds / count;
    }
    double squares = 0;
    double products = 0;
    for (int i = 0; i < count; i++) {
        squares += pow(endings[i].goal - line.goal, 2);
        products += (endings[i].goal - line.goal) * (endings[i].odds - line.odds);
    }
    line.slope = fmax(0, products / squares);
    double bend = 0;
    for (int i = 0; i < count; i++)
        bend += pow(bonus_of(&line, endings[i]), 2);
    line.matters = bend > LEAST_BEND * LEAST_BEND * squares;
    return line;
}

MatchEnding match_line_judge(const MatchLine *line, const Table *table, const int scores[MAX_SEATS])
{
    const Ending ending = ending_of(table, scores, line->seat);
    return (MatchEnding){ending.odds, bonus_of(line, ending)};
}
