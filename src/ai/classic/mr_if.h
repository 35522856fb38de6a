/* MrIf's rules of thumb as plain functions, for simulations that need a quick, sensible player. */
#ifndef GONGZHU_AI_CLASSIC_MR_IF_H
#define GONGZHU_AI_CLASSIC_MR_IF_H

#include "core/view.h"

/* One of `view->legal`. It must be the viewer's turn. */
Card mr_if_choose(const View *view, Rng *rng);

/* The same choice, for a processor that has the AVX2 path. */
Card mr_if_choose_avx2(const View *view, Rng *rng);

/* The cards that MrIf exposes from a hand of thirteen. It sells none face up. */
CardSet mr_if_expose(CardSet hand);

#endif
