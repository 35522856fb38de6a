/* cards_nth() in one instruction, for functions that run only under CPU_AVX2. */
#ifndef GONGZHU_CORE_CARDS_BMI2_H
#define GONGZHU_CORE_CARDS_BMI2_H

#include "core/cards.h"
#include "core/cpu.h"

/* The type of the two functions below, so that a kernel can be compiled with either. */
typedef CardSet (*NthBit)(CardSet cards, unsigned n);

static inline CardSet nth_bit_portable(CardSet cards, unsigned n)
{
    return card_bit(cards_nth(cards, (int)n));
}

TARGET_AVX2 static inline CardSet nth_bit_bmi2(CardSet cards, unsigned n)
{
#if HAVE_AVX2_PATH
    return __builtin_ia32_pdep_di((CardSet)1 << n, cards);
#else
    return nth_bit_portable(cards, n);
#endif
}

#endif
