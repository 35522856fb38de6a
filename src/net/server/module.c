#include "net/server/module.h"

#include "base/i18n.h"
#include "io/program.h"

#include <dlfcn.h>

const NetModule *net_module(Error *error)
{
#ifdef HAVE_LIBSSH
    static const NetModule *functions; /* a confined process could not find it again */
    char path[PATH_MAX];
    if (functions != NULL)
        return functions;
    void *module = dlopen(program_file(path, "net.so", MODULEDIR "/net.so"), RTLD_NOW);
    functions = module != NULL ? dlsym(module, "NET_MODULE") : NULL;
    if (functions == NULL)
        error_set(error, "%s", dlerror());
    return functions;
#else
    error_set(error, _("this copy was built without libssh, which play with friends needs: install "
                       "libssh-dev, and build it again"));
    return NULL;
#endif
}

const char *net_shortfall(void)
{
    return net_module(&(Error){0})->confinement_shortfall();
}
