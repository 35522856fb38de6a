/* MrRandom's choice under CPU_AVX2, for the game loop to recognise and to inline. */
#ifndef GONGZHU_AI_CLASSIC_MR_RANDOM_H
#define GONGZHU_AI_CLASSIC_MR_RANDOM_H

#include "ai/player.h"
#include "core/cards_bmi2.h"

/* MrRandom's play method, which is the function below. */
TARGET_AVX2 TurnStatus mr_random_play_avx2(Player *self, const View *view, Turn *turn);

/* The same card as cards_pick(). */
TARGET_AVX2 static inline TurnStatus mr_random_choose_avx2(Player *self, const View *view,
                                                           Turn *turn)
{
    (void)self;
    const uint32_t choice = rng_below(&turn->rng, (uint32_t)cards_count(view->legal));
    turn->card = cards_lowest(nth_bit_bmi2(view->legal, choice));
    return TURN_DONE;
}

#endif
