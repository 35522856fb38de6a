/* Compares the player's integer inference with floats in OpenBLAS on the same networks: the time
 * for one position, and how far the answers differ. */
#ifndef GONGZHU_TRAIN_PROGRAM_MEASURE_H
#define GONGZHU_TRAIN_PROGRAM_MEASURE_H

#include "base/error.h"

/* Prints a table on standard output. */
bool measure_network(const char *path, Error *error);

#endif
