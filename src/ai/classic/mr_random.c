/* MrRandom: any legal card, uniformly. The zero of the rating scale. */
#include "ai/family.h"
#include "base/i18n.h"

static TurnStatus play_portable(Player *self, const View *view, Turn *turn)
{
    (void)self;
    turn->play = cards_pick(view->legal, &turn->rng);
    return TURN_DONE;
}

/* The same card, found by one instruction. */
TARGET_AVX2 static TurnStatus play_avx2(Player *self, const View *view, Turn *turn)
{
#if HAVE_AVX2_PATH
    (void)self;
    const uint32_t choice = rng_below(&turn->rng, (uint32_t)cards_count(view->legal));
    turn->play = cards_lowest(__builtin_ia32_pdep_di((CardSet)1 << choice, view->legal));
    return TURN_DONE;
#else
    return play_portable(self, view, turn);
#endif
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self;
    turn->exposed = view->hand.any & EXPOSABLE_CARDS & rng_next(&turn->rng);
    if (view->rules.selling)
        turn->exposed |= exposure_face_up(turn->exposed & rng_next(&turn->rng));
    return TURN_DONE;
}

static Player *create(const ParamValues *values, PlayerResources *resources, Error *error)
{
    (void)values;
    const bool avx2 = player_resources_cpu(resources) == CPU_AVX2;
    const Player methods = {.play = avx2 ? play_avx2 : play_portable, .expose = expose};
    return player_allocate(sizeof(Player), methods, error);
}

const Family MR_RANDOM = {
    .name = "MrRandom",
    .summary = N_("Plays any legal card at random."),
    .create = create,
};
