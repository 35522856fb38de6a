/* MrRandom: any legal card, uniformly. The zero of the rating scale. */
#include "ai/family.h"
#include "core/i18n.h"

static TurnStatus play(Player *self, const View *view, Turn *turn)
{
    (void)self;
    turn->card = cards_pick(view->legal, &turn->rng);
    return TURN_DONE;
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
    (void)kit;
    return player_allocate(sizeof(Player), (Player){.play = play, .expose = expose}, error);
}

const Family MR_RANDOM = {
    .name = "MrRandom",
    .summary = N_("Plays any legal card at random."),
    .create = create,
};
