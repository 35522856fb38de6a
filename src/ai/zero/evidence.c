#include "ai/zero/evidence.h"

#include "ai/classic/mr_if.h"

#include <math.h>

/* Nobody plays exactly as the networks expect. These shares of a seat's cards are put down to a
 * looser taste, which still avoids blunders, and to whim. Without the first, one surprising card
 * rules out the true deal, and against a stranger the search does worse than the bare policy. */
static const double LOOSENESS = 0.6;
static const double WHIM = 0.05;
/* Of a play that the guessed hand would not even have allowed. */
static const double LEAST_LIKELIHOOD = 1e-4;

/* How often good players expose a card that the rules of thumb call safe, and any other. */
static const double EXPOSED_IF_SAFE = 0.75;
static const double EXPOSED_IF_RISKY = 0.12;

void evidence_gather(Evidence *evidence, const Networks *networks, const View *view, int styles)
{
    const Table *now = view->table;
    Pile played_since[MAX_SEATS] = {0};
    int next[MAX_SEATS] = {0};
    evidence->networks = networks;
    evidence->view = view;
    evidence->styles = styles;
    evidence->first_turns[0] = 0;
    for (int other = 0; other < other_count(view); other++) {
        const Seat seat = other_seat(view, other);
        const int turns =
            table_tricks(now) + (table_play_in(now, table_tricks(now), seat) != NO_CARD);
        evidence->played[other] = played_since[seat] = table_played_by(now, seat);
        evidence->first_turns[other + 1] = evidence->first_turns[other] + turns;
        next[seat] = evidence->first_turns[other];
    }

    for (Table then = table_rewound(now, 0); then.ply < now->ply; table_replay(&then, now)) {
        if (then.turn == view->seat)
            continue;
        PastTurn *turn = &evidence->turns[next[then.turn]++];
        Features features;
        features_of_table(&features, networks_cpu(networks), &then);
        net_sum(&networks->nets[NET_POLICY], &turn->public_sums, NULL, &features);
        turn->table = then;
        turn->play = now->plays[then.ply];
        turn->played_since = played_since[then.turn];
        turn->face_down = turn->played_since.any & now->exposed & ~now->shown;
        played_since[then.turn] = pile_minus(played_since[then.turn], play_pile(turn->play));
    }
}

/* The loose chances are in proportion to the fourth roots of the strict ones. */
static double soften(const float chances[], int count, int played)
{
    float total = 0;
    for (int i = 0; i < count; i++)
        total += sqrtf(sqrtf(chances[i]));
    const double loose = sqrtf(sqrtf(chances[played])) / total;
    return (1 - LOOSENESS - WHIM) * chances[played] + LOOSENESS * loose;
}

/* The chance that of these moves a seat makes the one card, or the pair, `part`. */
static Likelihoods weigh_part(const Evidence *evidence, const PastTurn *turn, const View *view,
                              const Moves *moves, Play part)
{
    const int played = moves_index_of(moves, part);
    if (played < 0)
        return (Likelihoods){{0}};
    CardSet cards = 0;
    int pairs = 0;
    for (const Move *move = moves->list; move < moves->list + moves->count; move++) {
        cards |= move->is_pair ? 0 : move->cards;
        pairs += move->is_pair;
    }
    const double at_random = 1.0 / (cards_count(cards) + pairs);
    Likelihoods chance = {{at_random, at_random, at_random}};
    if (moves->count == 1)
        return chance;

    const Networks *networks = evidence->networks;
    Features features;
    Activations units;
    features_of_hand(&features, networks_cpu(networks), view, moves->chosen);
    net_run(&networks->nets[NET_POLICY], &units, &turn->public_sums, &features);
    for (PlayStyle style = 0; style < (PlayStyle)evidence->styles; style++) {
        float chances[MAX_MOVES];
        networks_chances(networks, &units, moves, style, chances);
        chance.of[style] =
            soften(chances, moves->count, played) / cards_count(moves->list[played].cards) +
            WHIM * at_random;
    }
    return chance;
}

/* Two odd cards may have been chosen in either order. */
static Likelihoods weigh_turn(const Evidence *evidence, const PastTurn *turn, Pile hand)
{
    const CpuPath cpu = networks_cpu(evidence->networks);
    const View view = {&turn->table, hand, .seat = turn->table.turn, .face_down = turn->face_down};
    Moves moves;
    moves_find(&moves, cpu, &turn->table, hand, NO_CARD);
    if (!moves.needs_second)
        return weigh_part(evidence, turn, &view, &moves, turn->play);
    Likelihoods sum = {{0}};
    FOR_EACH_CARD (card, play_cards(turn->play)) {
        if (moves_index_of(&moves, card) < 0)
            continue;
        Moves seconds;
        moves_find(&seconds, cpu, &turn->table, hand, card);
        const Likelihoods first = weigh_part(evidence, turn, &view, &moves, card);
        const Likelihoods second =
            weigh_part(evidence, turn, &view, &seconds, play_other_card(turn->play, card));
        for (PlayStyle style = 0; style < STYLE_COUNT; style++)
            sum.of[style] += first.of[style] * second.of[style];
    }
    return sum;
}

/* Never where cards are sold, since those face down are not known. */
static double weigh_exposures(const Table *table, Seat seat, Pile dealt)
{
    if (!table->rules.exposing || table->rules.selling)
        return 1;
    const CardSet safe = mr_if_expose(dealt);
    double product = 1;
    FOR_EACH_CARD (card, dealt.any & EXPOSABLE_CARDS) {
        const double chance = cards_have(safe, card) ? EXPOSED_IF_SAFE : EXPOSED_IF_RISKY;
        product *= cards_have(table->exposed_by[seat], card) ? chance : 1 - chance;
    }
    return product;
}

Likelihoods evidence_weigh(const Evidence *evidence, int other, Pile hand)
{
    const double exposing =
        weigh_exposures(evidence->view->table, other_seat(evidence->view, other),
                        pile_plus(hand, evidence->played[other]));
    Likelihoods product = {{exposing, exposing, exposing}};
    for (int i = evidence->first_turns[other]; i < evidence->first_turns[other + 1]; i++) {
        const PastTurn *turn = &evidence->turns[i];
        const Likelihoods chance = weigh_turn(evidence, turn, pile_plus(hand, turn->played_since));
        for (PlayStyle style = 0; style < STYLE_COUNT; style++)
            product.of[style] *= fmax(chance.of[style], LEAST_LIKELIHOOD);
    }
    return product;
}
