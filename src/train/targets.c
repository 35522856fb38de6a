#include "train/targets.h"

#include <math.h>
#include <string.h>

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

static bool thin_out(float slopes[], const Decision *decision)
{
    float steepest = 0;
    for (int i = 0; i < decision->moves.count; i++)
        steepest = fabsf(slopes[i]) > steepest ? fabsf(slopes[i]) : steepest;
    const float share = steepest < FAINT_SLOPE ? steepest / FAINT_SLOPE : 1;
    if (decision->lot >= share)
        return false;
    for (int i = 0; i < decision->moves.count; i++)
        slopes[i] *= PER_GAME / share;
    return true;
}

/* Each move's lead over the favourite, beyond what its chance already says. One that was tried
 * counts for the times when it is not, so that on average the slope is that of trying them all. */
static void slopes_of_trials(float slopes[], const Decision *decision, float entropy_bonus)
{
    const MoveTrials *trials = &decision->trials;
    const float *chances = decision->chances;
    const int best = trials->favourite;
    float leads[MAX_MOVES] = {0};
    for (int i = 0; i < decision->moves.count; i++)
        if (trials->odds[i] > 0)
            leads[i] = (limited(trials->values[i] - trials->values[best]) -
                        entropy_bonus * logf(chances[i] / chances[best])) /
                       trials->odds[i];
    targets_policy_slopes(slopes, chances, leads, decision->moves.count, 0);
}

bool targets_of_policy(float slopes[MAX_MOVES], const Decision *decision, PlayStyle style,
                       float entropy_bonus)
{
    const int count = decision->moves.count;
    /* With two decks the unit is larger, but one card matters no more. */
    const float bonus = entropy_bonus / (float)decision->game.table.rules.decks;
    float pull = decision->is_model ? IMITATION_WEIGHT : 0;
    memset(slopes, 0, MAX_MOVES * sizeof *slopes);
    if (decision->trials.is_taken) {
        slopes_of_trials(slopes, decision, bonus);
    } else if (style == STYLE_EXPERT) {
        targets_policy_slopes(slopes, decision->chances, decision->values, count, bonus);
        pull = SURPRISE_WEIGHT * decision->surprise;
    }
    for (int i = 0; i < count; i++)
        slopes[i] += pull * ((float)(i == decision->played) - decision->chances[i]);
    return thin_out(slopes, decision);
}

Returns targets_final_returns(const Transcript *transcript)
{
    Returns returns = {{0}};
    FOR_EACH_SEAT (seat, transcript->game.table.rules.seats)
        returns.of[seat] = (float)table_goal(&transcript->game.table, seat);
    return returns;
}

float targets_of_critic(Decision *decision, const CriticOutputs *critic, Returns *returns)
{
    const Table *table = &decision->game.table;
    const float unit = critic_unit(table, decision->game.face_down);
    const int count = decision->moves.count;
    const float to_come = (returns->of[table->turn] - (float)table_goal(table, table->turn)) / unit;
    for (int i = 0; i < count; i++)
        decision->values[i] = critic->position + critic->moves[i];

    const float error = limited(to_come - decision->values[decision->played]);
    /* What follows a move made only to explore says nothing of how the policy fares. */
    decision->surprise = decision->importance * error;

    const float change =
        mean_of(decision->chances, decision->values, count) + TRACE * decision->surprise - to_come;
    FOR_EACH_SEAT (seat, table->rules.seats)
        returns->of[seat] +=
            unit * change * (float)rules_goal_weight(&table->rules, seat, table->turn);
    return PER_GAME * error;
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
