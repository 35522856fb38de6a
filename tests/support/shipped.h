/* The network that comes with the game, for tests. */
#ifndef GONGZHU_TESTS_SHIPPED_H
#define GONGZHU_TESTS_SHIPPED_H

#include "ai/zero/networks.h"

/* The caller frees it. A failure to load fails the test. */
Networks *shipped_networks(CpuPath cpu);

#endif
