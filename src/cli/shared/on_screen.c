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

bool screen_open(Context *context, Ui *ui, Error *error)
{
    *ui = (Ui){&context->settings,
               {context->resources, .threads = context->threads},
               context->seed,
               .show_help = help_popup};
    return ui_open(ui, error);
}

ExitStatus screen_navigate(Ui *ui, Route first)
{
    const Route back = navigator_run(ui, first);
    if (first.place == TO_MATCH && !back.is_finished && !ui->quitting && !ui->failed)
        navigator_run(ui, route_to(TO_MENU));
    ui_close(ui);
    const ExitStatus status = ui->failed ? fail_run(&ui->farewell) : STATUS_OK;
    if (!ui->failed && ui->farewell.message[0] != '\0')
        fprintf(stderr, "%s\n", ui->farewell.message);
    if (ui->souvenir.length > 0)
        printf("\n%s\n", ui->souvenir.string);
    return status;
}

ExitStatus screen_run(Context *context, Route first)
{
    Ui ui;
    Error error;
    if (screen_open(context, &ui, &error))
        return screen_navigate(&ui, first);
    if (first.link != NULL)
        first.link->close(first.link, &ui.farewell);
    if (first.remote != NULL)
        remote_close(first.remote, &ui.farewell);
    return fail_run(&error);
}
