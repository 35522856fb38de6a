#include "ai/sales.h"

#include "ai/binomial.h"

/* The cards that another seat may have sold face down. */
static CardSet candidates(const View *view)
{
    return view_unseen(view).any & EXPOSABLE_CARDS & ~view->table->exposed;
}

static CardSet cards_of_deal(const Deal *deal)
{
    return deal->hands[0].any | deal->hands[1].any | deal->hands[2].any | deal->hands[3].any;
}

/* Extends each of `count` sales by every choice for one more seat, and returns the new count. */
static int add_seat(Deal sales[MAX_SALES], int count, const View *view, Seat seat)
{
    Deal earlier[MAX_SALES];
    for (int i = 0; i < count; i++)
        earlier[i] = sales[i];
    int added = 0;
    for (int i = 0; i < count; i++) {
        const CardSet left = candidates(view) & ~cards_of_deal(&earlier[i]);
        for (CardSet sold = 0; (sold = cards_next_subset(sold, left)) != 0;) {
            if (cards_count(sold) != view->table->face_down[seat])
                continue;
            sales[added] = earlier[i];
            sales[added++].hands[seat] = pile_of(sold);
        }
    }
    return added;
}

int sales_list(Deal sales[MAX_SALES], const View *view)
{
    int count = 1;
    sales[0] = (Deal){0};
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if (seat != view->seat && view->table->face_down[seat] > 0)
            count = add_seat(sales, count, view, seat);
    return count;
}

int scenario_sales(const View *view, const Deal *scenario)
{
    int ways = 1;
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        if (seat != view->seat && view->table->face_down[seat] > 0)
            ways *= (int)binomial(cards_count(scenario->hands[seat].any & candidates(view)),
                                  view->table->face_down[seat]);
    return ways;
}

void scenario_sell(Game *game, const View *view, Rng *rng)
{
    game->face_down = view->face_down;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const CardSet held = game->hands[seat].any & candidates(view);
        for (int i = 0; seat != view->seat && i < view->table->face_down[seat]; i++)
            game->face_down |= card_bit(cards_pick(held & ~game->face_down, rng));
    }
}

Exposure sales_likely_stakes(const View *view)
{
    const int hidden = sales_hidden_count(view);
    const bool is_likely = hidden > 0 && 2 * hidden >= cards_count(candidates(view));
    return view_stakes(view) | (is_likely ? candidates(view) : 0);
}
