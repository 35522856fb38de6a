#include "cli/with_friends.h"

#include "cli/on_screen.h"
#include "net/server/host_and_join.h"
#include "plain/lobby.h"

enum { MAX_GRACE_SECONDS = 24 * 60 * 60 };

bool context_int(const Context *context, int flag, int low, int high, int *value, Error *error)
{
    long long number = *value;
    const bool is_read = context_integer(context, flag, low, high, &number, error);
    *value = (int)number;
    return is_read;
}

bool server_flags_read(const Context *context, int first, ServerOptions *options, Error *error)
{
    const char *address = context_flag(context, first + SERVER_LISTEN);
    options->address = address != NULL ? address : options->address;
    return context_int(context, first + SERVER_PORT, 0, MAX_PORT, &options->port, error) &&
           context_int(context, first + SERVER_GRACE, 0, MAX_GRACE_SECONDS, &options->grace_seconds,
                       error);
}

bool friends_check_screen(bool is_plain, Error *error)
{
    return friends_are_built_in(error) &&
           (is_plain || screen_is_there() ||
            error_set(error, _("the screens need a terminal; without one, add --plain")));
}

ExitStatus friends_visit(Context *context, Remote *remote, bool is_plain)
{
    const Home home = {&context->settings, context->resources, context->threads};
    Error error;
    if (!is_plain)
        return screen_run(context, (Route){TO_LOBBY, .remote = remote});
    return plain_visit(remote, home, false, &error) ? STATUS_OK : fail_run(&error);
}
