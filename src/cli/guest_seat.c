#include "cli/guest_seat.h"

#include "cli/install.h"
#include "cli/on_screen.h"
#include "config/language.h"
#include "config/settings_loader.h"
#include "net/ssh/door.h"
#include "plain/lobby.h"

#include <stdlib.h>
#include <string.h>

/* Most clients send no locale, and show UTF-8 all the same. */
static void speak_language_of(const Guest *guest)
{
    const char *charset = strchr(guest->locale, '.');
    const bool is_utf8 =
        charset != NULL ? strcasestr(charset, "utf") != NULL
                        : strcmp(guest->locale, "C") != 0 && strcmp(guest->locale, "POSIX") != 0;
    char folder[PATH_MAX];
    setenv("LANG", is_utf8 ? "C.UTF-8" : "C", true);
    setenv("LANGUAGE", guest->locale[0] != '\0' ? guest->locale : "en", true);
    language_start(install_locale_dir(folder));
}

/* Terminals that are too new to be known here all do what an xterm does. */
static bool open_screen(Context *context, const Guest *guest, Ui *ui, Error *error)
{
    const bool has_many_colours = strstr(guest->terminal, "256") != NULL ||
                                  strncmp(guest->terminal, "xterm", strlen("xterm")) == 0;
    setenv("TERM", guest->terminal, true);
    if (guest->terminal[0] != '\0' && screen_open(context, ui, error))
        return true;
    setenv("TERM", has_many_colours ? "xterm-256color" : "xterm", true);
    return screen_open(context, ui, error);
}

static ExitStatus visit_plainly(const Context *context, Remote *remote)
{
    const Home home = {&context->settings, context->resources, context->threads};
    Error error;
    return plain_visit(remote, home, true, &error) ? STATUS_OK : fail_run(&error);
}

static int seat_guest(const Guest *guest, void *context)
{
    Ui ui;
    Error error;
    speak_language_of(guest);
    ((Context *)context)->settings.display.delay = guest->delay;
    Remote *remote =
        remote_open(&(RemoteOptions){guest->socket, guest->invitation, .sits_again = true}, &error);
    if (remote == NULL)
        return (int)fail_run(&error);
    if (guest->is_plain || !open_screen(context, guest, &ui, &error))
        return (int)visit_plainly(context, remote);
    ui.is_guest = true;
    return (int)screen_navigate(&ui, (Route){TO_LOBBY, .remote = remote});
}

/* Loaded before any guest is forked, the networks are in memory once for all their reviews. */
static void load_networks(PlayerResources *resources)
{
    const PlayerSpec spec = spec_of_family(&MR_ZERO_TREE);
    player_destroy(spec_create_player(&spec, resources, &(Error){0}));
}

int guest_seat_run_door(char **argv)
{
    Context context = {.threads = 1};
    char data[PATH_MAX];
    Error error;
    settings_load(&context.settings, "/dev/null", &(Problems){0});
    context.resources = player_resources_new(install_data_dir(data), cpu_best_path(), &error);
    if (context.resources != NULL)
        load_networks(context.resources);
    const int status =
        context.resources != NULL ? door_run(argv, seat_guest, &context) : (int)fail_run(&error);
    context_close(&context);
    return status;
}
