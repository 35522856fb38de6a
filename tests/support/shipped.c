#include "support/shipped.h"

#include "ai/zero/brain_file.h"

#include <check.h>

Brain *shipped_brain(CpuPath cpu)
{
    Error error;
    /* Tests run in the build tree, where make links the data. */
    Brain *brain = brain_load("data/mrzerotree.net", cpu, &error);
    ck_assert_msg(brain != NULL, "%s", error.message);
    return brain;
}
