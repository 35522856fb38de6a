#include "cli/on_screen.h"
#include "core/i18n.h"
#include "tui/screen/screens.h"

static ExitStatus run(Context *context)
{
    Ui ui;
    if (!screen_open(&ui, context))
        return STATUS_FAILED;
    menu_screen(&ui);
    return screen_close(&ui);
}

const Command CMD_MENU = {
    .name = "menu",
    .summary = N_("Open the main menu, as gongzhu alone does"),
    .example = "gongzhu",
    .takes = TAKES_RULES | TAKES_SEED | TAKES_THREADS,
    .on_screen = true,
    .run = run,
};
