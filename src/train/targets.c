#include "train/targets.h"

#include <math.h>

/* A move with less chance than this is tried only now and then, in proportion. */
static const float LIKELY = 0.15F;

/* Returns how many it picked. */
static int pick_moves(MoveTrials *trials, const Decision *decision, Rng *rng)
{
    const float *chances = decision->chances;
    for (int i = 0; i < decision->moves.count; i++)
        if (chances[i] > chances[trials->favourite])
            trials->favourite = i;
    const float lot = (float)rng_unit(rng);
    int picked = 0;
    for (int i = 0; i < decision->moves.count; i++) {
        const float odds = i == trials->favourite ? 1 : fminf(1, chances[i] / LIKELY);
        trials->odds[i] = lot < odds ? odds : 0;
        picked += lot < odds;
    }
    return picked;
}

MoveTrials targets_try_moves(const Decision *decision, const Styles *styles, Rollout *rollout,
                             Rng *rng)
{
    MoveTrials trials = {.is_taken = true};
    if (pick_moves(&trials, decision, rng) < 2)
        return (MoveTrials){.is_taken = true};
    const Table *table = &decision->game.table;
    const MatchLine for_points = {.seat = table->turn};
    const Rng luck = rng_seeded(rng_next(rng));
    for (int i = 0; i < decision->moves.count; i++) {
        if (trials.odds[i] == 0)
            continue;
        Game game = decision->game;
        Play play = moves_lowest_play(&decision->moves, i);
        if (decision->moves.needs_second)
            play = rollout_complete(rollout, &game, STYLE_EXPERT, play_first(play), rng);
        game_play(&game, play);
        const Prospect prospect = rollout_prospect(rollout, &game, styles, &for_points,
                                                   rollout_near_horizon(table), luck);
        trials.values[i] = (float)(prospect.points - table_goal(table, table->turn)) /
                           critic_unit(table, decision->game.face_down);
    }
    return trials;
}

/* How much of the critic's error at one decision is passed back to the one before. */
static const float TRACE = 0.6F;
/* How far the policy trusts that error over the critic, where it has not looked ahead. */
static const float SURPRISE_WEIGHT = 0.4F;
/* Where the policy is sure of its move, no slope reaches this. Only a share of such decisions then
 * take the way back, and count for the rest. */
static const float FAINT_SLOPE = 0.02F;
/* Imitating MrGreed shares the policy's hidden layers, and must not crowd out playing well. */
static const float IMITATION_WEIGHT = 0.08F;
/* A rare slam with every card exposed would otherwise swamp its batch. */
static const float ERROR_LIMIT = 4;
/* Derivatives are summed over a step; this keeps them near 1 whatever the batch. */
static const float PER_GAME = 1.0F / (32 * 48);

static float limited(float error)
{
    return error < -ERROR_LIMIT ? -ERROR_LIMIT : error > ERROR_LIMIT ? ERROR_LIMIT : error;
}

static float mean_of(const float chances[], const float values[], int count)
{
    float mean = 0;
    for (int i = 0; i < count; i++)
        mean += chances[i] * values[i];
    return mean;
}

void targets_policy_slopes(float slopes[], const float chances[], const float values[], int count,
                           float entropy_bonus)
{
    for (int i = 0; i < count; i++)
        slopes[i] = values[i] - entropy_bonus * logf(chances[i] + 1e-12F);
    const float mean = mean_of(chances, slopes, count);
    for (int i = 0; i < count; i++)
        slopes[i] = chances[i] * (slopes[i] - mean);
}

static void thin_out(Slopes *slopes, const Decision *decision)
{
    float steepest = 0;
    for (int i = 0; i < decision->moves.count; i++)
        steepest = fabsf(slopes->policy[i]) > steepest ? fabsf(slopes->policy[i]) : steepest;
    const float share = steepest < FAINT_SLOPE ? steepest / FAINT_SLOPE : 1;
    slopes->teaches_policy = decision->lot < share;
    for (int i = 0; slopes->teaches_policy && i < decision->moves.count; i++)
        slopes->policy[i] *= PER_GAME / share;
}

/* Each move that was tried counts for the times when it is not, so that on average its lead over
 * the favourite is the one found. */
static void apply_trials(float corrected[], const float values[], const Decision *decision)
{
    const MoveTrials *trials = &decision->trials;
    const float favourites_miss = trials->values[trials->favourite] - values[trials->favourite];
    for (int i = 0; i < decision->moves.count; i++) {
        const float miss = limited(trials->values[i] - values[i] - favourites_miss);
        corrected[i] = values[i] + (trials->odds[i] > 0 ? miss / trials->odds[i] : 0);
    }
}

static void find_policy_slopes(Slopes *slopes, const Decision *decision, PlayStyle style,
                               const float values[], float surprise, float entropy_bonus)
{
    const int count = decision->moves.count;
    float pull = decision->is_model ? IMITATION_WEIGHT : 0;
    if (style == STYLE_EXPERT) {
        float corrected[MAX_MOVES] = {0};
        apply_trials(corrected, values, decision);
        targets_policy_slopes(slopes->policy, decision->chances, corrected, count, entropy_bonus);
        pull = decision->trials.is_taken ? 0 : SURPRISE_WEIGHT * surprise;
    }
    for (int i = 0; i < count; i++)
        slopes->policy[i] += pull * ((float)(i == decision->played) - decision->chances[i]);
    thin_out(slopes, decision);
}

Returns targets_final_returns(const Transcript *transcript)
{
    Returns returns = {{0}};
    FOR_EACH_SEAT (seat, transcript->game.table.rules.seats)
        returns.of[seat] = (float)table_goal(&transcript->game.table, seat);
    return returns;
}

Slopes targets_of_decision(const Decision *decision, PlayStyle style, const CriticOutputs *critic,
                           float entropy_bonus, Returns *returns)
{
    const Table *table = &decision->game.table;
    const float unit = critic_unit(table, decision->game.face_down);
    const int count = decision->moves.count;
    const float to_come = (returns->of[table->turn] - (float)table_goal(table, table->turn)) / unit;
    float values[MAX_MOVES] = {0};
    for (int i = 0; i < count; i++)
        values[i] = critic->position + critic->moves[i];

    const float error = limited(to_come - values[decision->played]);
    /* What follows a move made only to explore says nothing of how the policy fares. */
    const float surprise = decision->importance * error;
    Slopes slopes = {.played = PER_GAME * error};
    /* With two decks the unit is larger, but one card matters no more. */
    find_policy_slopes(&slopes, decision, style, values, surprise,
                       entropy_bonus / (float)table->rules.decks);

    const float change = mean_of(decision->chances, values, count) + TRACE * surprise - to_come;
    FOR_EACH_SEAT (seat, table->rules.seats)
        returns->of[seat] +=
            unit * change * (float)rules_goal_weight(&table->rules, seat, table->turn);
    return slopes;
}

void targets_of_holder(const Decision *decision, Card card, float outputs[MAX_OTHERS])
{
    const Game *game = &decision->game;
    const int others = game->table.rules.seats - 1;
    int copies[MAX_OTHERS];
    int unseen = 0;
    for (int other = 0; other < others; other++) {
        const Seat seat = seat_after(game->table.turn, other + 1, others + 1);
        copies[other] = pile_copies(game->hands[seat], card);
        unseen += copies[other];
        if (table_is_void(&game->table, seat, card_suit(card)))
            outputs[other] = -INFINITY;
    }
    softmax(outputs, others);
    for (int other = 0; other < others; other++)
        outputs[other] = PER_GAME * ((float)copies[other] - (float)unseen * outputs[other]);
}
