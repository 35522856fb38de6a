/* MrRandom: any legal card, uniformly. The zero of the rating scale. */
#include "ai/classic/mr_random.h"

#include "ai/family.h"
#include "core/i18n.h"

static TurnStatus play_portable(Player *self, const View *view, Turn *turn)
{
    (void)self;
    turn->card = cards_pick(view->legal, &turn->rng);
    return TURN_DONE;
}

FLATTEN TARGET_AVX2 TurnStatus mr_random_play_avx2(Player *self, const View *view, Turn *turn)
{
    return mr_random_choose_avx2(self, view, turn);
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self;
    turn->exposed = view->hand & EXPOSABLE_CARDS & rng_next(&turn->rng);
    return TURN_DONE;
}

static Player *create(const ParamValues *values, PlayerResources *resources, Error *error)
{
    (void)values;
    const bool avx2 = player_resources_cpu(resources) == CPU_AVX2;
    const Player methods = {.play = avx2 ? mr_random_play_avx2 : play_portable, .expose = expose};
    return player_allocate(sizeof(Player), methods, error);
}

const Family MR_RANDOM = {
    .name = "MrRandom",
    .summary = N_("Plays any legal card at random."),
    .create = create,
};
