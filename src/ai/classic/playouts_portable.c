/* Four playouts to a vector, a size that most processors have. */
#define KERNEL_BYTES 16
#define KERNEL_TARGET
#include "ai/classic/playouts_kernel.h"

void playouts_kernel_portable(Playouts *playouts)
{
    run_all(playouts);
}
