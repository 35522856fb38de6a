/* MrRandom: any legal card, uniformly. The zero of the rating scale. */
#include "ai/family.h"
#include "core/cards_bmi2.h"
#include "core/i18n.h"

static ALWAYS_INLINE TurnStatus play(const View *view, Turn *turn, NthBit nth)
{
    const uint32_t choice = rng_below(&turn->rng, (uint32_t)cards_count(view->legal));
    turn->card = cards_lowest(nth(view->legal, choice));
    return TURN_DONE;
}

static TurnStatus play_portable(Player *self, const View *view, Turn *turn)
{
    (void)self;
    return play(view, turn, nth_bit_portable);
}

FLATTEN TARGET_AVX2 static TurnStatus play_avx2(Player *self, const View *view, Turn *turn)
{
    (void)self;
    return play(view, turn, nth_bit_bmi2);
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self;
    turn->exposed = view->hand & EXPOSABLE_CARDS & rng_next(&turn->rng);
    return TURN_DONE;
}

static Player *create(const ParamValues *values, PlayerKit *kit, Error *error)
{
    (void)values;
    const bool avx2 = player_kit_cpu(kit) == CPU_AVX2;
    const Player methods = {.play = avx2 ? play_avx2 : play_portable, .expose = expose};
    return player_allocate(sizeof(Player), methods, error);
}

const Family MR_RANDOM = {
    .name = "MrRandom",
    .summary = N_("Plays any legal card at random."),
    .create = create,
};
