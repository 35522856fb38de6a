#include "io/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static bool find_beside_program(char out[PATH_MAX], const char *name)
{
    char folder[PATH_MAX];
    if (!program_path(folder))
        return false;
    *strrchr(folder, '/') = '\0';
    return snprintf(out, PATH_MAX, "%s/%s", folder, name) < PATH_MAX && access(out, F_OK) == 0;
}

const char *program_file(char out[PATH_MAX], const char *in_build_tree, const char *installed)
{
    /* Only a build tree has config.status, so a stray data/ beside an installed copy is ignored. */
    if (!find_beside_program(out, "config.status") || !find_beside_program(out, in_build_tree))
        snprintf(out, PATH_MAX, "%s", installed);
    return out;
}
