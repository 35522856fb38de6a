#include "cli/friends/guest_seat.h"

#include "ai/zero/network_file.h"
#include "cli/shared/on_screen.h"
#include "config/language.h"
#include "config/settings_loader.h"
#include "net/server/module.h"
#include "page/narrator.h"
#include "plain/plain.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Found in the door, since a confined process cannot tell where its program is. */
static char catalogues[PATH_MAX];

static void speak_language(const char *locale, bool is_utf8)
{
    setenv("LANG", is_utf8 ? "C.UTF-8" : "C", true);
    setenv("LANGUAGE", locale[0] != '\0' ? locale : "en", true);
    language_start(catalogues);
}

/* Terminals that are too new to be known here all do what an xterm does, in 256 colours. */
static const char *stand_in_for(const char *terminal)
{
    const bool is_modest = terminal[0] == '\0' || strstr(terminal, "16color") != NULL ||
                           strstr(terminal, "mono") != NULL ||
                           (strncmp(terminal, "vt", 2) == 0 && isdigit((unsigned char)terminal[2]));
    return is_modest ? "xterm" : "xterm-256color";
}

static bool open_screen(App *app, const char *terminal, Error *error)
{
    setenv("TERM", terminal, true);
    if (terminal[0] != '\0' && screen_open(app, error))
        return true;
    setenv("TERM", stand_in_for(terminal), true);
    return screen_open(app, error);
}

static int seat_guest(const Guest *guest, void *context)
{
    App app = context_app(context);
    Error error;
    speak_language(guest->locale, guest->is_utf8);
    app.home.is_guest = true;
    app.settings->display.delay = guest->delay;
    Remote *remote =
        remote_open(&(RemoteOptions){guest->socket, guest->invitation, .sits_again = true}, &error);
    if (remote == NULL)
        return (int)fail_run(&error);
    if (guest->is_plain || !open_screen(&app, guest->terminal, &error))
        return (int)status_of(plain_visit(remote, app.home, NO_SEAT, &error), &error);
    return (int)screen_navigate(&app, (Route){TO_LOBBY, .remote = remote});
}

static void *begin_narration(const char *language, void *context)
{
    speak_language(language, true);
    return narrator_new(((Context *)context)->resources, &((Context *)context)->settings.display);
}

int guest_seat_run_door(void)
{
    Context context = {.threads = 1};
    char data[PATH_MAX];
    Error error;
    const NetModule *net = net_module(&error);
    if (net == NULL)
        return (int)fail_run(&error);
    settings_load(&context.settings, "/dev/null", &(Problems){0});
    context.resources = player_resources_new(install_data_dir(data), cpu_best_path(), &error);
    /* Loaded before any guest is forked, the networks are in memory once for all their reviews. A
     * guest's process could not open them. */
    if (context.resources != NULL)
        networks_preload(context.resources);
    const Narration narration = {begin_narration, narrator_annotate, narrator_think, &context};
    const int status = context.resources != NULL
                           ? net->door_run(install_locale_dir(catalogues), seat_guest, &narration)
                           : (int)fail_run(&error);
    player_resources_free(context.resources);
    settings_free(&context.settings);
    return status;
}
