#include "cli/install.h"

#include "io/program.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool find_beside_program(char out[PATH_MAX], const char *name)
{
    char folder[PATH_MAX];
    if (!program_path(folder))
        return false;
    *strrchr(folder, '/') = '\0';
    return snprintf(out, PATH_MAX, "%s/%s", folder, name) < PATH_MAX && access(out, F_OK) == 0;
}

static const char *find_dir(char out[PATH_MAX], const char *in_build_tree, const char *installed)
{
    /* Only a build tree has config.status, so a stray data/ beside an installed copy is ignored. */
    if (!find_beside_program(out, "config.status") || !find_beside_program(out, in_build_tree))
        snprintf(out, PATH_MAX, "%s", installed);
    return out;
}

const char *install_data_dir(char out[PATH_MAX])
{
    return find_dir(out, "data", PKGDATADIR);
}

const char *install_locale_dir(char out[PATH_MAX])
{
    return find_dir(out, "locale", LOCALEDIR);
}
