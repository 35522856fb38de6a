#include "io/program.h"

#include <stdlib.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

bool program_path(char out[PATH_MAX])
{
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 && realpath(path, out) != NULL;
#else
    return realpath("/proc/self/exe", out) != NULL;
#endif
}
