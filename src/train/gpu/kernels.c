#include "train/gpu/kernels.h"

#include <stddef.h>

static float read_heads(const float *outputs, const Head heads[], int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += outputs[heads[i]];
    return sum;
}

static void push_heads(float *slopes, const Head heads[], int count, float slope)
{
    for (int i = 0; i < count; i++)
        slopes[heads[i]] += slope;
}

static void set_inputs(const Decision *decision, const Styles *styles, NetKind kind, float *inputs)
{
    Features features;
    decision_features(&features, decision, styles, kind, CPU_PORTABLE);
    for (int i = 0; i < features.count; i++)
        inputs[features.active[i]] = 1;
}

/* MrGreed cannot run here, so the head that imitates it has its seats. */
static void choose(DeviceGame *game, Decision *decision, const float *outputs)
{
    const PlayStyle style = decision_style(decision, &game->transcript.styles);
    for (int i = 0; i < decision->moves.count; i++)
        decision->chances[i] = read_heads(outputs + first_head_of(style),
                                          decision->moves.list[i].heads, HEADS_PER_MOVE);
    decision_draw(decision, style, &game->rng);
    decision_play(&game->transcript, &game->rng);
}

static void find_critic_slopes(DeviceGame *game, const Job *job, const float *outputs,
                               float *slopes)
{
    const Decision *decision = &game->transcript.decisions[job->step];
    CriticOutputs critic = {.position = outputs[OUT_POSITION]};
    for (int i = 0; i < decision->moves.count; i++)
        critic.moves[i] =
            read_heads(outputs, decision_critic_heads(decision, i).of, CRITIC_HEADS_PER_MOVE);
    if (job->step == game->transcript.count - 1)
        game->returns = targets_final_returns(&game->transcript);
    game->slopes = targets_of_decision(decision, decision_style(decision, &game->transcript.styles),
                                       &critic, job->entropy_bonus, &game->returns);
    slopes[OUT_POSITION] = game->slopes.played;
    push_heads(slopes, decision_critic_heads(decision, decision->played).of, CRITIC_HEADS_PER_MOVE,
               game->slopes.played);
}

static void find_policy_slopes(const DeviceGame *game, const Decision *decision, float *slopes)
{
    const int first = first_head_of(decision_style(decision, &game->transcript.styles));
    for (int i = 0; game->slopes.teaches_policy && i < decision->moves.count; i++)
        push_heads(slopes + first, decision->moves.list[i].heads, HEADS_PER_MOVE,
                   game->slopes.policy[i]);
}

static void find_belief_slopes(const Decision *decision, const float *outputs, float *slopes)
{
    const Game *game = &decision->game;
    if (!decision->teaches_belief)
        return;
    FOR_EACH_CARD (card, ALL_CARDS & ~game->table.played & ~game->hands[game->table.turn]) {
        const Head first = belief_head(card, 1);
        for (int other = 0; other < OTHER_SEATS; other++)
            slopes[first + other] = outputs[first + other];
        targets_of_holder(decision, card, slopes + first);
    }
}

static void run_for_game(const Job *job, int index)
{
    DeviceGame *game = &job->games[index];
    Decision *decision = &game->transcript.decisions[job->step];
    const size_t row = (size_t)index * (size_t)job->width;
    if (job->kernel == KERNEL_REACH)
        decision_reach(&game->transcript, CPU_PORTABLE, &game->rng);
    else if (job->step >= game->transcript.count)
        return;
    else if (job->kernel == KERNEL_INPUTS)
        set_inputs(decision, &game->transcript.styles, (NetKind)job->net, job->to + row);
    else if (job->kernel == KERNEL_CHOOSE)
        choose(game, decision, job->from + row);
    else if (job->kernel == KERNEL_CRITIC_SLOPES)
        find_critic_slopes(game, job, job->from + row, job->to + row);
    else if (job->kernel == KERNEL_POLICY_SLOPES)
        find_policy_slopes(game, decision, job->to + row);
    else
        find_belief_slopes(decision, job->from + row, job->to + row);
}

void kernel_run(const Job *job, int index)
{
    if (job->kernel == KERNEL_ACTIVATE) {
        const float sum = job->to[index] + (job->from != NULL ? job->from[index % job->width] : 0);
        job->to[index] = sum < 0 ? 0 : sum < ACTIVATION_LIMIT ? sum : ACTIVATION_LIMIT;
    } else if (job->kernel == KERNEL_MASK) {
        if (job->from[index] <= 0 || job->from[index] >= ACTIVATION_LIMIT)
            job->to[index] = 0;
    } else {
        run_for_game(job, index);
    }
}
