#include "session/shuffle.h"

#include "io/entropy.h"

/* Each card takes one of the places that are left. A 64-bit draw has no bias that matters. */
bool shuffle_in_secret(Deal *deal, Error *error)
{
    uint64_t draws[DECK_SIZE];
    if (!entropy_draw(draws, DECK_SIZE, error))
        return false;
    *deal = (Deal){0};
    int left = DECK_SIZE;
    FOR_EACH_CARD (card, ALL_CARDS) {
        int place = (int)(draws[left - 1] % (uint64_t)left);
        Seat seat = 0;
        while ((place -= HAND_SIZE - cards_count(deal->hands[seat].any)) >= 0)
            seat++;
        deal->hands[seat].any |= card_bit(card);
        left--;
    }
    return true;
}
