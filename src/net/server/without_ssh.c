/* What stands in for network play in a build without libssh. */
#include "base/i18n.h"
#include "net/server/host_and_join.h"
#include "net/server/server.h"
#include "net/ssh/door.h"

#include <stdlib.h>

static void *missing(Error *error)
{
    error_set(error, _("this copy was built without libssh, which play with friends needs: install "
                       "libssh-dev, and build it again"));
    return NULL;
}

bool friends_are_built_in(Error *error)
{
    return missing(error) != NULL;
}

Remote *friends_host(const Hosting *hosting, Error *error)
{
    (void)hosting;
    return missing(error);
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
bool friends_find_hosted(char path[PATH_MAX], int *port)
{
    (void)path, (void)port;
    return false;
}

Remote *friends_join(const Invitation *invitation, bool sits_again, Error *error)
{
    (void)invitation, (void)sits_again;
    return missing(error);
}

Server *server_serve(const ServerOptions *options, Invitation *invitation, Error *error)
{
    (void)options, (void)invitation;
    return missing(error);
}

bool server_stop(Server *server)
{
    (void)server;
    return false;
}

bool authorized_keys_check(const char *path, Problems *problems, Error *error)
{
    (void)path, (void)problems;
    return missing(error) != NULL;
}

bool door_is_meant(int argc, char **argv)
{
    (void)argc, (void)argv;
    return false;
}

int door_run(const char *catalogues, GuestFrontEnd *front_end, void *context)
{
    (void)catalogues, (void)front_end, (void)context;
    return EXIT_FAILURE;
}
