#include "coach/stats.h"

#include "ai/spec.h"
#include "coach/calibration.h"
#include "core/rules_text.h"
#include "io/names.h"

#include <stdlib.h>
#include <string.h>

static const double LOSSES[] = {STRENGTH_LOSSES};

int highest_judged_strength(void)
{
    return COUNT_OF(LOSSES);
}

double strength_of_loss(double loss)
{
    if (loss >= LOSSES[0])
        return MIN_STRENGTH;
    for (int i = 1; i < COUNT_OF(LOSSES); i++)
        if (loss >= LOSSES[i])
            return i + (LOSSES[i - 1] - loss) / (LOSSES[i - 1] - LOSSES[i]);
    return highest_judged_strength();
}

static Results *part_of(SplitResults *results, bool is_aided)
{
    return is_aided ? &results->aided : &results->unaided;
}

static void count_match(SplitResults *split, const CareerMatch *match)
{
    Results *results = part_of(split, match->is_aided);
    results->matches++;
    results->matches_over += match->is_over;
    results->matches_won += match->is_won;
}

static double margin_of(const CareerGame *game)
{
    int scores[MAX_SEATS];
    table_scores(&game->game.table, scores);
    return rules_goal(&game->game.table.rules, game->seat, scores);
}

static void count_game(SplitResults *split, const CareerGame *game)
{
    Results *results = part_of(split, game->is_aided);
    const Table *table = &game->game.table;
    const Pile taken = table->taken[game->seat];
    int scores[MAX_SEATS];
    table_scores(table, scores);
    const double margin = margin_of(game);
    average_add(&results->score, scores[game->seat]);
    average_add(&results->margin, margin);
    results->games_won += margin > 0;
    results->pigs += pile_copies(taken, PIG);
    results->sheep += pile_copies(taken, SHEEP);
    results->transformers += pile_copies(taken, TRANSFORMER);
    results->all_hearts += pile_holds(taken, pile_within(rules_pack(&table->rules), ALL_HEARTS));
    results->graded += game->is_graded;
    grade_add(&results->grade, &game->grade);
}

/* NULL if they have no place yet. */
static SplitResults *results_against(Stats *stats, const char *name)
{
    for (int i = 0; i < stats->opponent_count; i++)
        if (strcmp(stats->opponents[i].name, name) == 0 || i == MAX_OPPONENTS - 1)
            return &stats->opponents[i].results;
    return NULL;
}

static SplitResults *add_opponents(Stats *stats, const char *name)
{
    if (stats->opponent_count < MAX_OPPONENTS - 1)
        memcpy(stats->opponents[stats->opponent_count].name, name, strlen(name));
    return &stats->opponents[stats->opponent_count++].results;
}

static int games_against(const Opponents *opponents)
{
    return opponents->results.unaided.score.count + opponents->results.aided.score.count;
}

static int compare_most_played(const void *left, const void *right)
{
    const int more = games_against(right) - games_against(left);
    return more != 0 ? more
                     : strcmp(((const Opponents *)left)->name, ((const Opponents *)right)->name);
}

static bool shows_skill(const CareerGame *game, Shape shape)
{
    return game->is_graded && !game->is_aided && career_game_has_shape(game, shape);
}

static Trend find_trend(const Career *career, Shape shape)
{
    int games = 0;
    for (size_t i = 0; i < career->game_count; i++)
        games += shows_skill(&career->games[i], shape);
    Trend trend = {.games_each = max_int(1, (games + MAX_TREND_POINTS - 1) / MAX_TREND_POINTS)};
    Grade run = {0};
    for (const CareerGame *game = career->games; games > 0; game++) {
        if (!shows_skill(game, shape))
            continue;
        run.decisions += game->grade.decisions;
        run.loss += game->grade.loss / stakes_of(&game->game.table);
        if (--games % trend.games_each == 0) {
            trend.losses[trend.count++] = run.decisions > 0 ? grade_mean_loss(&run) : 0;
            run = (Grade){0};
        }
    }
    return trend;
}

double trend_ceiling(const Trend *trend)
{
    double highest = 1;
    for (int i = 0; i < trend->count; i++)
        highest = fmax(highest, trend->losses[i]);
    const double step = highest > 10 ? 10 : 2;
    return step * ceil(highest / step);
}

/* A game's loss is never negative and has a long tail, so the interval is a ratio. A few games can
 * all miss that tail, so it is never taken to be narrower than is usual. */
static Form find_form(const Career *career, Shape shape)
{
    Average losses = {0};
    int decisions = 0;
    for (size_t i = career->game_count; i-- > 0 && losses.count < MOST_FORM_GAMES;) {
        const CareerGame *game = &career->games[i];
        if (shows_skill(game, shape)) {
            average_add(&losses, game->grade.loss / stakes_of(&game->game.table));
            decisions += game->grade.decisions;
        }
    }
    if (losses.count < FEWEST_FORM_GAMES || decisions == 0)
        return (Form){0};
    const double loss = losses.sum / decisions;
    const double seen = loss > 0 ? average_error(&losses) / average_mean(&losses) : 0;
    const double ratio = exp(2 * fmax(seen, GAME_LOSS_SPREAD / sqrt(losses.count)));
    return (Form){losses.count, loss, strength_of_loss(loss), strength_of_loss(loss * ratio),
                  strength_of_loss(loss / ratio)};
}

static bool is_under(const CareerMatch *match, const Rules *rules)
{
    return rules == NULL || rules_equal(rules, &match->rules);
}

static void count_games(Stats *stats, const Career *career, const Rules *rules)
{
    for (size_t i = 0; i < career->game_count; i++) {
        const CareerGame *game = &career->games[i];
        const CareerMatch *match = &career->matches[game->match];
        if (!is_under(match, rules))
            continue;
        SplitResults *against = results_against(stats, match->opponents);
        count_game(&stats->results, game);
        count_game(against != NULL ? against : add_opponents(stats, match->opponents), game);
    }
}

static void count_matches(Stats *stats, const Career *career, const Rules *rules)
{
    for (size_t i = 0; i < career->match_count; i++) {
        const CareerMatch *match = &career->matches[i];
        if (match->is_retry || !is_under(match, rules))
            continue;
        SplitResults *against = results_against(stats, match->opponents);
        count_match(&stats->results, match);
        if (against != NULL)
            count_match(against, match);
    }
}

/* With or against the person in that seat. NULL if none is, or if the list is full. */
static Encounters *encounters_with(Stats *stats, const CareerMatch *match, Seat seat)
{
    const char *name = match->people[seat];
    Acquaintance *person = stats->people;
    while (person < stats->people + stats->people_count && !names_match(person->name, name))
        person++;
    if (name[0] == '\0' || person == stats->people + MAX_ACQUAINTANCES)
        return NULL;
    if (person == stats->people + stats->people_count)
        memcpy(stats->people[stats->people_count++].name, name, PERSON_NAME_SIZE);
    return (match->own_side & seat_bit(seat)) != 0 ? &person->with : &person->against;
}

static void count_people(Stats *stats, const Career *career, const Rules *rules)
{
    for (size_t i = career->game_count; i-- > 0;) {
        const CareerGame *game = &career->games[i];
        const CareerMatch *match = &career->matches[game->match];
        const bool counts_match = !match->is_retry && (i == 0 || game[-1].match != game->match);
        FOR_EACH_SEAT (seat, is_under(match, rules) ? match->rules.seats : 0) {
            Encounters *met = encounters_with(stats, match, seat);
            if (met == NULL)
                continue;
            average_add(&met->margin, margin_of(game));
            met->matches_over += counts_match && match->is_over;
            met->matches_won += counts_match && match->is_won;
        }
    }
}

void stats_compute(Stats *stats, const Career *career, const Rules *rules)
{
    *stats = (Stats){.ungraded = career_ungraded(career)};
    count_games(stats, career, rules);
    count_matches(stats, career, rules);
    count_people(stats, career, rules);
    qsort(stats->opponents, (size_t)stats->opponent_count, sizeof *stats->opponents,
          compare_most_played);
    const Shape shape = rules != NULL ? rules_shape(rules) : career_shape(career);
    stats->trend = find_trend(career, shape);
    stats->form = find_form(career, shape);
    habits_find(&stats->habits, career, shape);
}
