#include "support/shipped.h"

#include "ai/zero/network_file.h"

#include <check.h>

Networks *shipped_networks(CpuPath cpu)
{
    Error error;
    /* Tests run in the build tree, where make links the data. */
    Networks *networks = networks_load("data/mrzerotree.net", cpu, &error);
    ck_assert_msg(networks != NULL, "%s", error.message);
    return networks;
}
