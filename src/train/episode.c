#include "train/episode.h"

#include "train/targets.h"
#include "train/vectors.h"

#include <stdlib.h>

/* Once the policy learns from looking ahead, it needs more games than the critic does. */
enum { CRITIC_ONE_IN = 3 };
/* Neighbouring decisions hide the same hands, so the belief network needs only some of them. */
enum { BELIEF_ONE_IN = 10 };
/* The share of moves made at random, so that the critic knows those that the policy shuns. */
static const float EXPLORATION = 0.025F;
/* Of the games, and of a whole hand: see draw_taught_size(). */
static const double WHOLE_GAME_SHARE = 0.15;
static const double SHORTEST_TAUGHT = 5.0 / 13;
static const double LONGEST_TAUGHT = 10.0 / 13;

static PlayStyle decision_style(const Decision *decision, const Styles *styles)
{
    return styles->of[decision->game.table.turn];
}

static CriticHeads decision_critic_heads(const Decision *decision, int move)
{
    return move_critic_heads(&decision->moves.list[move], &decision->game);
}

/* Where a style's heads start among the policy's. A careless seat has none, and any will do. */
static int first_head_of(PlayStyle style)
{
    return style == STYLE_GREEDY ? MOVE_HEADS : 0;
}

void episode_features(Features *out, NetKind kind, CpuPath cpu, const Game *game,
                      const Styles *styles, Card chosen)
{
    const View view = game_view(game, game->table.turn);
    if (kind == NET_CRITIC)
        features_of_game(out, cpu, game, styles, chosen);
    else
        features_of_view(out, cpu, &view, chosen);
}

static void decision_draw(Decision *decision, Rng *rng)
{
    const int count = decision->moves.count;
    decision->played = rng_unit(rng) < EXPLORATION ? (int)rng_below(rng, (uint32_t)count)
                                                   : draw_by_chance(decision->chances, count, rng);
    const float chance = decision->chances[decision->played];
    decision->importance = chance / ((1 - EXPLORATION) * chance + EXPLORATION / (float)count);
}

Episode *episode_new(const Model models[NET_COUNT], Model gradients[NET_COUNT], CpuPath cpu)
{
    Episode *episode = must_allocate(sizeof *episode);
    episode->cpu = cpu;
    NetShape shapes[NET_COUNT];
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        batch_init(&episode->batches[kind], &models[kind], &gradients[kind],
                   EPISODE_GAMES * MAX_DECISIONS, cpu);
        shapes[kind] = models[kind].shape;
    }
    episode->networks = must_have(networks_new(shapes, ALL_SHAPES, cpu));
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        batch_use_rounded(&episode->batches[kind], &episode->networks->nets[kind]);
    return episode;
}

void episode_free(Episode *episode)
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        batch_free(&episode->batches[kind]);
    free(episode->rollout);
    networks_free(episode->networks);
    free(episode);
}

void episode_refresh(Episode *episode, bool looks_ahead)
{
    for (NetKind kind = 0; kind < NET_COUNT; kind++)
        model_quantise(episode->batches[kind].model, &episode->networks->nets[kind]);
    free(episode->rollout); /* it holds sums of the old weights */
    episode->rollout = must_have(rollout_new(episode->networks));
    episode->looks_ahead = looks_ahead;
}

/* Returns the position's index in that network's batch. */
static int run(Episode *episode, NetKind kind, const Decision *decision, const Styles *styles)
{
    Features features;
    episode_features(&features, kind, episode->cpu, &decision->game, styles,
                     decision->moves.chosen);
    return batch_add(&episode->batches[kind], decision->game.table.turn, &features);
}

/* Appends a decision among `moves`, and draws one in the mover's style. */
static Decision *decide(Episode *episode, Transcript *transcript, const Moves *moves, Rng *rng)
{
    Decision *decision = &transcript->decisions[transcript->count++];
    *decision = (Decision){.game = transcript->game, .moves = *moves, .lot = (float)rng_unit(rng)};
    decision->teaches_belief = rng_below(rng, BELIEF_ONE_IN) == 0 && moves->chosen == NO_CARD;
    const PlayStyle style = decision_style(decision, &transcript->styles);
    rollout_chances(decision->chances, episode->rollout, &decision->game, style, moves);
    decision_draw(decision, rng);
    if (episode->looks_ahead && style == STYLE_EXPERT)
        decision->trials = trials_run(episode->rollout, &decision->game, &transcript->styles, moves,
                                      decision->chances, rng);
    return decision;
}

/* Of MrGreed's play, the card or the pair that is one of these moves. */
static Play part_of(Play model, const Moves *moves)
{
    if (moves->chosen != NO_CARD)
        return play_other_card(model, moves->chosen);
    if (!moves->needs_second)
        return model;
    return moves_index_of(moves, play_first(model)) >= 0 ? play_first(model) : play_last(model);
}

/* Follows `model` unless that is NO_CARD. Returns what moves_play() does. */
static Play make_move(Episode *episode, Transcript *transcript, const Moves *moves, Play model,
                      Rng *rng)
{
    Decision *decision = moves->count > 1 ? decide(episode, transcript, moves, rng) : NULL;
    if (model == NO_CARD) {
        const int move = decision != NULL ? decision->played : 0;
        /* Any card of the move, so that partners cannot agree on signals that no stranger knows. */
        return moves_play(moves, move, cards_pick(moves->list[move].cards, rng));
    }
    const Play part = part_of(model, moves);
    if (decision != NULL) {
        decision->played = moves_index_of(moves, part);
        decision->importance = 1;
        decision->is_model = true;
    }
    return moves->needs_second ? part : model;
}

static Play ask_greedy(const Game *game, Player *greedy, Rng *rng)
{
    const View view = game_view(game, game->table.turn);
    Turn turn = {.rng = rng_seeded(rng_next(rng))};
    greedy->play(greedy, &view, &turn);
    return turn.play;
}

static void play_turn(Episode *episode, Transcript *transcript, Player *greedy, Rng *rng)
{
    Game *game = &transcript->game;
    const Pile hand = game->hands[game->table.turn];
    Moves moves;
    moves_find(&moves, episode->cpu, &game->table, hand, NO_CARD);
    const bool asks = transcript->styles.of[game->table.turn] == STYLE_GREEDY &&
                      (moves.count > 1 || moves.needs_second);
    const Play model = asks ? ask_greedy(game, greedy, rng) : NO_CARD;
    Play play = make_move(episode, transcript, &moves, model, rng);
    if (moves.needs_second) {
        moves_find(&moves, episode->cpu, &game->table, hand, play_first(play));
        play = make_move(episode, transcript, &moves, model, rng);
    }
    game_play(game, play);
}

/* A trained policy loses three quarters of its points with fewer than nine cards of thirteen, where
 * a lesson also costs least. So most of its games teach nothing until the hands are this short. */
static int draw_taught_size(int hand_size, Rng *rng)
{
    if (rng_unit(rng) < WHOLE_GAME_SHARE)
        return hand_size;
    return (int)(hand_size *
                 (SHORTEST_TAUGHT + rng_unit(rng) * (LONGEST_TAUGHT - SHORTEST_TAUGHT)));
}

void episode_play(Episode *episode, const GameMix *mix, Player *greedy, Rng *rng)
{
    Transcript *transcript = &episode->transcripts[episode->count++];
    game_mix_draw(mix, &transcript->game, &transcript->styles, rng);
    transcript->count = 0;
    transcript->teaches_critic = !episode->looks_ahead || rng_below(rng, CRITIC_ONE_IN) == 0;
    if (episode->looks_ahead)
        rollout_play_down(episode->rollout, &transcript->game, &transcript->styles,
                          draw_taught_size(transcript->game.table.hand_size, rng), rng);
    while (!table_is_settled(&transcript->game.table))
        play_turn(episode, transcript, greedy, rng);
}

static const Head POSITION_HEAD[] = {OUT_POSITION};

static CriticOutputs read_critic(const Batch *critic, int position, const Decision *decision)
{
    CriticOutputs outputs = {.position = batch_output(critic, position, 0, POSITION_HEAD, 1)};
    for (int i = 0; i < decision->moves.count; i++) {
        const CriticHeads heads = decision_critic_heads(decision, i);
        outputs.moves[i] = batch_output(critic, position, 0, heads.of, heads.count);
    }
    return outputs;
}

static void teach_critic(Episode *episode, Transcript *transcript)
{
    Batch *critic = &episode->batches[NET_CRITIC];
    const int first = critic->count;
    Returns returns = targets_final_returns(transcript);
    for (int i = 0; i < transcript->count; i++)
        run(episode, NET_CRITIC, &transcript->decisions[i], &transcript->styles);
    for (int i = transcript->count - 1; i >= 0; i--) {
        Decision *decision = &transcript->decisions[i];
        const CriticOutputs outputs = read_critic(critic, first + i, decision);
        const float slope = targets_of_critic(decision, &outputs, &returns);
        const CriticHeads played = decision_critic_heads(decision, decision->played);
        batch_push(critic, first + i, 0, POSITION_HEAD, 1, slope);
        batch_push(critic, first + i, 0, played.of, played.count, slope);
    }
}

static void teach_policy(Episode *episode, const Decision *decision, const Styles *styles,
                         float entropy_bonus)
{
    const PlayStyle style = decision_style(decision, styles);
    const Move *moves = decision->moves.list;
    float slopes[MAX_MOVES];
    if (!targets_of_policy(slopes, decision, style, entropy_bonus))
        return;
    const int position = run(episode, NET_POLICY, decision, styles);
    for (int i = 0; i < decision->moves.count; i++)
        batch_push(&episode->batches[NET_POLICY], position, first_head_of(style), moves[i].heads,
                   moves[i].head_count, slopes[i]);
}

static void teach_belief(Episode *episode, const Decision *decision, const Styles *styles)
{
    const Game *game = &decision->game;
    Batch *belief = &episode->batches[NET_BELIEF];
    const int position = run(episode, NET_BELIEF, decision, styles);
    const View view = game_view(game, game->table.turn);
    const int seats = game->table.rules.seats;
    FOR_EACH_CARD (card, view_unseen(&view).any) {
        Head heads[MAX_OTHERS];
        float outputs[MAX_OTHERS];
        for (int other = 0; other < seats - 1; other++) {
            heads[other] = belief_head(card, other + 1, seats);
            outputs[other] = batch_output(belief, position, 0, &heads[other], 1);
        }
        targets_of_holder(decision, card, outputs);
        for (int other = 0; other < seats - 1; other++)
            batch_push(belief, position, 0, &heads[other], 1, outputs[other]);
    }
}

/* The critic comes first, since the policy learns from what it has said. */
void episode_teach(Episode *episode, float entropy_bonus)
{
    const Transcript *end = episode->transcripts + episode->count;
    for (Transcript *game = episode->transcripts; game < end; game++)
        if (game->teaches_critic)
            teach_critic(episode, game);
    for (const Transcript *game = episode->transcripts; game < end; game++)
        for (int i = 0; i < game->count; i++)
            teach_policy(episode, &game->decisions[i], &game->styles, entropy_bonus);
    for (const Transcript *game = episode->transcripts; game < end; game++)
        for (int i = 0; i < game->count; i++)
            if (game->decisions[i].teaches_belief)
                teach_belief(episode, &game->decisions[i], &game->styles);
    for (NetKind kind = 0; kind < NET_COUNT; kind++) {
        batch_backward(&episode->batches[kind]);
        batch_clear(&episode->batches[kind]);
    }
    episode->count = 0;
}
