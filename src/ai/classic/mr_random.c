/* MrRandom: any legal play, uniformly. The zero of the rating scale. */
#include "ai/family.h"
#include "base/i18n.h"

__attribute__((noinline)) static TurnStatus play_with_pairs(const View *view, Turn *turn)
{
    Play plays[MAX_LEGAL_PLAYS];
    const int count = table_legal_plays(plays, view->table, view->hand);
    turn->play = plays[rng_below(&turn->rng, (uint32_t)count)];
    return TURN_DONE;
}

static TurnStatus play_portable(Player *self, const View *view, Turn *turn)
{
    (void)self;
    if (view->table->rules.decks > 1)
        return play_with_pairs(view, turn);
    turn->play = cards_pick(view->legal, &turn->rng);
    return TURN_DONE;
}

TARGET_AVX2 static TurnStatus play_avx2(Player *self, const View *view, Turn *turn)
{
    (void)self;
    if (view->table->rules.decks > 1)
        return play_with_pairs(view, turn);
    const uint32_t choice = rng_below(&turn->rng, (uint32_t)cards_count(view->legal));
    turn->play = cards_nth_avx2(view->legal, (int)choice);
    return TURN_DONE;
}

static TurnStatus expose(Player *self, const ExposeView *view, Turn *turn)
{
    (void)self;
    turn->exposed = view->hand.any & EXPOSABLE_CARDS & rng_next(&turn->rng);
    if (view->rules.decks > 1) {
        const CardSet seconds = view->hand.both & EXPOSABLE_CARDS & rng_next(&turn->rng);
        turn->exposed = exposure_plus(turn->exposed, seconds);
    }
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
