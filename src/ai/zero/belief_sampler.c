#include "ai/zero/belief_sampler.h"

#include <string.h>

/* Added to every chance, so that no possible scenario is out of reach of the draws. */
static const double LEAST_ODDS = 0.015;

static void find_odds(double odds[OTHER_SEATS], const View *view, Card card,
                      const float log_odds[OTHER_SEATS], const CardSet known[OTHER_SEATS])
{
    const bool is_placed = cards_have(known[0] | known[1] | known[2], card);
    float chances[OTHER_SEATS];
    bool possible[OTHER_SEATS];
    for (int other = 0; other < OTHER_SEATS; other++) {
        const bool is_void =
            table_is_void(view->table, seat_after(view->seat, other + 1), card_suit(card));
        possible[other] = is_placed ? cards_have(known[other], card) : !is_void;
        chances[other] = possible[other] ? log_odds[other] : -1000;
    }
    softmax(chances, OTHER_SEATS);
    for (int other = 0; other < OTHER_SEATS; other++)
        odds[other] = possible[other] ? (double)chances[other] + LEAST_ODDS : 0;
}

/* The total odds of giving the `i`th card to each seat, and the later ones to anyone. */
static void split_ways(const BeliefSampler *sampler, int i, int first, int second,
                       double split[OTHER_SEATS])
{
    split[0] = first > 0 ? sampler->odds[i][0] * sampler->ways[i + 1][first - 1][second] : 0;
    split[1] = second > 0 ? sampler->odds[i][1] * sampler->ways[i + 1][first][second - 1] : 0;
    split[2] = sampler->odds[i][2] * sampler->ways[i + 1][first][second];
}

static void count_ways(BeliefSampler *sampler)
{
    memset(sampler->ways[sampler->count], 0, sizeof sampler->ways[0]);
    sampler->ways[sampler->count][0][0] = 1;
    for (int i = sampler->count - 1; i >= 0; i--) {
        for (int first = 0; first <= sampler->owed[0]; first++) {
            for (int second = 0; second <= sampler->owed[1]; second++) {
                double split[OTHER_SEATS];
                split_ways(sampler, i, first, second, split);
                sampler->ways[i][first][second] = split[0] + split[1] + split[2];
            }
        }
    }
}

void belief_sampler_init(BeliefSampler *sampler, const View *view, const Networks *networks)
{
    float log_odds[CARD_SLOTS][OTHER_SEATS] = {{0}};
    if (networks != NULL)
        networks_locate(networks, view, log_odds);
    CardSet known[OTHER_SEATS];
    for (int other = 0; other < OTHER_SEATS; other++) {
        const Seat seat = seat_after(view->seat, other + 1);
        known[other] = table_known_cards(view->table, seat);
        sampler->owed[other] = table_hand_size(view->table, seat);
    }
    sampler->count = 0;
    FOR_EACH_CARD (card, view_unseen(view) & EXPOSABLE_CARDS)
        sampler->cards[sampler->count++] = card;
    sampler->key_count = sampler->count;
    FOR_EACH_CARD (card, view_unseen(view) & ~EXPOSABLE_CARDS)
        sampler->cards[sampler->count++] = card;
    for (int i = 0; i < sampler->count; i++)
        find_odds(sampler->odds[i], view, sampler->cards[i], log_odds[sampler->cards[i]], known);
    count_ways(sampler);
}

/* Which share `point` falls in. Rounding cannot make it one that is empty. */
static int share_at(const double split[OTHER_SEATS], double point)
{
    const bool past_first = (point >= split[0]) & (split[1] + split[2] > 0);
    const bool past_second = (point >= split[0] + split[1]) & (split[2] > 0);
    return past_first + past_second;
}

double belief_sampler_draw(const BeliefSampler *sampler, double stratum, Rng *rng, Guess *guess)
{
    int first = sampler->owed[0];
    int second = sampler->owed[1];
    double product = 1;
    *guess = (Guess){{0}};
    for (int i = 0; i < sampler->count; i++) {
        double split[OTHER_SEATS];
        split_ways(sampler, i, first, second, split);
        const bool is_key = i < sampler->key_count;
        const double point = (is_key ? stratum : rng_unit(rng)) * sampler->ways[i][first][second];
        const int other = share_at(split, point);
        if (is_key) /* where the point fell within its share places the next key card */
            stratum = (point - (other == 0   ? 0
                                : other == 1 ? split[0]
                                             : split[0] + split[1])) /
                      split[other];
        guess->hands[other] |= card_bit(sampler->cards[i]);
        product *= sampler->odds[i][other];
        first -= other == 0;
        second -= other == 1;
    }
    return product;
}

double belief_sampler_odds(const BeliefSampler *sampler, const Guess *guess)
{
    double product = 1;
    for (int i = 0; i < sampler->count; i++)
        for (int other = 0; other < OTHER_SEATS; other++)
            if (cards_have(guess->hands[other], sampler->cards[i]))
                product *= sampler->odds[i][other];
    return product;
}
