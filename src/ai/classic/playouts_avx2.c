/* Eight playouts to a vector. */
#include "base/cpu.h"

#define KERNEL_BYTES (HAVE_AVX2_PATH ? 32 : 16)
#define KERNEL_TARGET TARGET_AVX2
#include "ai/classic/playouts_kernel.h"

TARGET_AVX2 void playouts_kernel_avx2(Playouts *playouts)
{
    run_all(playouts);
}
