#include "cli/shared/on_screen.h"

#include "net/remote.h"
#include "tui/screen/screen.h"
#include "tui/widget/popup.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

void screen_regain_keyboard(const char *path)
{
    if (path == NULL || strcmp(path, "-") != 0 || !isatty(STDOUT_FILENO))
        return;
    const int keyboard = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (keyboard < 0)
        return;
    dup2(keyboard, STDIN_FILENO);
    close(keyboard);
    clearerr(stdin);
}

bool screen_is_there(void)
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

App context_app(Context *context)
{
    return (App){.home = context_home(context), &context->settings, .seed = context->seed};
}

bool screen_open(App *app, Error *error)
{
    app->ui = (Ui){&app->settings->display,
                   {app->home.resources, .threads = app->home.threads},
                   .show_help = help_popup};
    return ui_open(&app->ui, error);
}

static ExitStatus print_parting(const Parting *parting)
{
    const ExitStatus status = status_of(!parting->failed, &parting->farewell);
    if (!parting->failed && parting->farewell.message[0] != '\0')
        fprintf(stderr, "%s\n", parting->farewell.message);
    if (parting->souvenir.length > 0)
        printf("\n%s\n", parting->souvenir.string);
    return status;
}

ExitStatus screen_navigate(App *app, Route first)
{
    const Route back = navigator_run(app, first);
    if (first.place == TO_MATCH && !back.is_finished && !app->ui.quitting && !app->parting.failed)
        navigator_run(app, route_to(TO_MENU));
    ui_close(&app->ui);
    return print_parting(&app->parting);
}

ExitStatus screen_run(Context *context, Route first)
{
    App app = context_app(context);
    Error error, unheard;
    if (screen_open(&app, &error))
        return screen_navigate(&app, first);
    if (first.link != NULL)
        first.link->close(first.link, &unheard);
    if (first.remote != NULL)
        remote_close(first.remote, &unheard);
    return fail_run(&error);
}
