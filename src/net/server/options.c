#include "net/server/options.h"

#include "net/limits.h"

#include <stdlib.h>
#include <string.h>

ServerOptions server_options(const Settings *settings, PlayerResources *resources, int threads)
{
    const char *address = getenv("GONGZHU_LISTEN");
    ServerOptions options = {
        .address = address != NULL && *address != '\0' ? address : NULL,
        .port = DEFAULT_PORT,
#ifdef HAVE_WEB
        .serves_web = true,
#endif
        .web_port = DEFAULT_WEB_PORT,
        .prefix = "",
        .max_guests = DEFAULT_MAX_GUESTS,
        .max_per_address = DEFAULT_MAX_PER_ADDRESS,
        .max_tables = DEFAULT_MAX_TABLES,
        .grace_seconds = DEFAULT_GRACE_SECONDS,
        .delay = settings->display.delay,
        .threads = threads,
        .resources = resources,
        .profiles = settings_profiles(settings),
        .rules = settings->rules,
    };
    memcpy(options.public_url, settings->public_url, URL_SIZE);
    FOR_EACH_SEAT (seat, MAX_SEATS)
        options.computers[seat] =
            *settings_seat(settings, max_int(settings->rules.seats, seat + 1), seat);
    return options;
}
