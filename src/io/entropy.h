/* Random numbers from the system, for what nobody may guess. Nothing seeded uses them. */
#ifndef GONGZHU_IO_ENTROPY_H
#define GONGZHU_IO_ENTROPY_H

#include "base/error.h"

#include <stdint.h>

bool entropy_draw(uint64_t numbers[], int count, Error *error);

#endif
