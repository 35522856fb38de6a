/* Four playouts to a vector, a size that most processors have. */
#include "ai/classic/playouts_kernel.h"

void playouts_kernel_portable(Playouts *playouts)
{
    run_all(playouts);
}
