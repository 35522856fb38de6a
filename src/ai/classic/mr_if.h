/* MrIf's rules of thumb as plain functions, for simulations that need a quick, sensible player. */
#ifndef GONGZHU_AI_CLASSIC_MR_IF_H
#define GONGZHU_AI_CLASSIC_MR_IF_H

#include "core/view.h"

/* A legal play. It must be the viewer's turn. */
Play mr_if_choose(const View *view, Rng *rng);

/* The same choice, for a processor that has the AVX2 path. */
Play mr_if_choose_avx2(const View *view, Rng *rng);

/* What MrIf exposes from a hand as it was dealt. It sells none face up. */
Exposure mr_if_expose(Pile hand);

#endif
