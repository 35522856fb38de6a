#include "train/targets.h"

#include "ai/zero/networks.h"

#include <math.h>

/* How much of the critic's error at one decision is passed back to the one before. */
static const float TRACE = 0.6F;
/* How far the policy trusts that error over the critic, for the move that was played. */
static const float SURPRISE_WEIGHT = 0.4F;
/* Imitating MrGreed shares the policy's hidden layers, and must not crowd out playing well. */
static const float IMITATION_WEIGHT = 0.08F;
/* A rare slam with every card exposed would otherwise swamp its batch. */
static const float ERROR_LIMIT = 4;
/* Derivatives are summed over a step; this keeps them near 1 whatever the batch. */
static const float PER_GAME = 1.0F / (ROUND_GAMES * MAX_DECISIONS);

static const Head POSITION_HEAD[] = {OUT_POSITION};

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

static void teach_policy(Batch *policy, const Decision *decision, PlayStyle style,
                         const float values[], float surprise, float entropy_bonus)
{
    const Moves *moves = &decision->moves;
    float slopes[HAND_SIZE] = {0};
    if (style == STYLE_EXPERT)
        targets_policy_slopes(slopes, decision->chances, values, moves->count, entropy_bonus);
    const float pull = style == STYLE_EXPERT ? SURPRISE_WEIGHT * surprise : IMITATION_WEIGHT;
    for (int i = 0; i < moves->count; i++) {
        const float slope =
            slopes[i] + pull * ((float)(i == decision->played) - decision->chances[i]);
        batch_push(policy, decision->positions[NET_POLICY], (int)style * MOVE_HEADS,
                   moves->list[i].heads, HEADS_PER_MOVE, PER_GAME * slope);
    }
}

static void teach_holder(Batch *belief, const Decision *decision, Card card, int holder)
{
    const int position = decision->positions[NET_BELIEF];
    Head heads[OTHER_SEATS];
    float chances[OTHER_SEATS];
    for (int other = 0; other < OTHER_SEATS; other++) {
        const bool is_void = (decision->other_voids[other] >> card_suit(card) & 1) != 0;
        heads[other] = belief_head(card, other + 1);
        chances[other] = is_void ? -INFINITY : batch_output(belief, position, 0, &heads[other], 1);
    }
    softmax(chances, OTHER_SEATS);
    for (int other = 0; other < OTHER_SEATS; other++)
        batch_push(belief, position, 0, &heads[other], 1,
                   PER_GAME * ((float)(other == holder) - chances[other]));
}

static void teach_belief(Batch *belief, const Decision *decision)
{
    for (int holder = 0; holder < OTHER_SEATS; holder++)
        FOR_EACH_CARD (card, decision->other_hands[holder])
            teach_holder(belief, decision, card, holder);
}

/* Given the mover's return after the decision, in the critic's units, returns that before it. */
static float learn_decision(Round *round, const Decision *decision, PlayStyle style, float outcome,
                            float entropy_bonus)
{
    Batch *critic = &round->batches[NET_CRITIC];
    const Moves *moves = &decision->moves;
    const int position = decision->positions[NET_CRITIC];
    const float base = batch_output(critic, position, 0, POSITION_HEAD, 1);
    float values[HAND_SIZE] = {0};
    for (int i = 0; i < moves->count; i++)
        values[i] = base + batch_output(critic, position, 0, moves->list[i].heads, HEADS_PER_MOVE);
    const float error = fmaxf(-ERROR_LIMIT, fminf(outcome - values[decision->played], ERROR_LIMIT));

    batch_push(critic, position, 0, POSITION_HEAD, 1, PER_GAME * error);
    batch_push(critic, position, 0, moves->list[decision->played].heads, HEADS_PER_MOVE,
               PER_GAME * error);
    /* What follows a move made only to explore says nothing of how the policy fares. */
    const float surprise = decision->importance * error;
    if (style != STYLE_CARELESS)
        teach_policy(&round->batches[NET_POLICY], decision, style, values, surprise, entropy_bonus);
    if (decision->positions[NET_BELIEF] != NOT_IN_BATCH)
        teach_belief(&round->batches[NET_BELIEF], decision);
    return mean_of(decision->chances, values, moves->count) + TRACE * surprise;
}

/* Goes backward through a game, carrying each seat's return in points. */
static void learn_episode(Round *round, const Episode *episode, float entropy_bonus)
{
    const Table *end = &episode->game.table;
    const float unit = critic_unit(end);
    float returns[SEAT_COUNT];
    FOR_EACH_SEAT (seat)
        returns[seat] = (float)table_goal(end, seat);
    for (int i = episode->decision_count - 1; i >= 0; i--) {
        const Decision *decision = &episode->decisions[i];
        const Seat mover = decision->seat;
        const float after = (returns[mover] - decision->goal_so_far) / unit;
        const float change = unit * (learn_decision(round, decision, episode->styles.of[mover],
                                                    after, entropy_bonus) -
                                     after);
        FOR_EACH_SEAT (seat)
            returns[seat] += change * (float)rules_goal_weight(&end->rules, seat, mover);
    }
}

void targets_teach(Round *round, float entropy_bonus)
{
    for (int i = 0; i < ROUND_GAMES; i++)
        learn_episode(round, &round->episodes[i], entropy_bonus);
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        batch_backward(&round->batches[kind]);
}
