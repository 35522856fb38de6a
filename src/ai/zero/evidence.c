#include "ai/zero/evidence.h"

#include "ai/classic/mr_if.h"

#include <math.h>

/* Nobody plays exactly as the networks expect. These shares of a seat's cards are put down to a
 * looser taste, which still avoids blunders, and to whim. Without the first, one surprising card
 * rules out the true deal, and against a stranger the search does worse than the bare policy. */
static const double LOOSENESS = 0.6;
static const double WHIM = 0.05;

/* How often good players expose a card that the rules of thumb call safe, and any other. */
static const double EXPOSED_IF_SAFE = 0.75;
static const double EXPOSED_IF_RISKY = 0.12;

void evidence_gather(Evidence *evidence, const Networks *networks, const View *view)
{
    const Table *now = view->table;
    CardSet played_since[SEAT_COUNT];
    FOR_EACH_SEAT (seat)
        played_since[seat] = table_played_by(now, seat);
    evidence->networks = networks;
    evidence->counts_exposures = now->rules.exposing && !now->rules.selling;
    evidence->exposed = now->exposed;
    for (int other = 0; other < OTHER_SEATS; other++) {
        evidence->played[other] = played_since[seat_after(view->seat, other + 1)];
        evidence->counts[other] = 0;
    }

    for (Table then = table_rewound(now, 0); then.ply < now->ply; table_replay(&then, now)) {
        if (then.turn == view->seat)
            continue;
        const int other = seat_distance(view->seat, then.turn) - 1;
        PastTurn *turn = &evidence->turns[other][evidence->counts[other]++];
        Features features;
        features_of_table(&features, networks_cpu(networks), &then);
        net_sum(&networks->nets[NET_POLICY], &turn->public_sums, NULL, &features);
        turn->table = then;
        turn->card = now->plays[then.ply];
        turn->played_since = played_since[then.turn];
        turn->face_down = turn->played_since & now->exposed & ~now->shown;
        played_since[then.turn] &= ~card_bit(turn->card);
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

static Likelihoods weigh_turn(const Networks *networks, const PastTurn *turn, CardSet hand)
{
    View view = view_of(&turn->table, turn->table.turn, hand);
    view.face_down = turn->face_down;
    const double at_random = 1.0 / cards_count(view.legal);
    Likelihoods chance = {{at_random, at_random, at_random}};
    Moves moves;
    moves_find(&moves, networks_cpu(networks), &turn->table, hand);
    const int played = moves_index_of(&moves, turn->card);
    if (moves.count == 1 || played < 0)
        return chance;

    Features features;
    Layer units;
    features_of_hand(&features, networks_cpu(networks), &view);
    net_run(&networks->nets[NET_POLICY], &units, &turn->public_sums, &features);
    for (PlayStyle style = 0; style < (PlayStyle)LEARNT_STYLES; style++) {
        float chances[HAND_SIZE];
        networks_chances(networks, &units, &moves, style, chances);
        chance.of[style] =
            soften(chances, moves.count, played) / cards_count(moves.list[played].cards) +
            WHIM * at_random;
    }
    return chance;
}

static double weigh_exposures(CardSet dealt, CardSet exposed)
{
    const CardSet safe = mr_if_expose(dealt);
    double product = 1;
    FOR_EACH_CARD (card, dealt & EXPOSABLE_CARDS) {
        const double chance = cards_have(safe, card) ? EXPOSED_IF_SAFE : EXPOSED_IF_RISKY;
        product *= cards_have(exposed, card) ? chance : 1 - chance;
    }
    return product;
}

Likelihoods evidence_weigh(const Evidence *evidence, int other, CardSet hand)
{
    const double exposing = evidence->counts_exposures
                                ? weigh_exposures(hand | evidence->played[other], evidence->exposed)
                                : 1;
    Likelihoods product = {{exposing, exposing, exposing}};
    for (int i = 0; i < evidence->counts[other]; i++) {
        const PastTurn *turn = &evidence->turns[other][i];
        const Likelihoods chance = weigh_turn(evidence->networks, turn, hand | turn->played_since);
        for (PlayStyle style = 0; style < STYLE_COUNT; style++)
            product.of[style] *= chance.of[style];
    }
    return product;
}
