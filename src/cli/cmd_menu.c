#include "base/i18n.h"
#include "cli/on_screen.h"

static ExitStatus run(Context *context)
{
    return screen_run(context, route_to(TO_MENU));
}

const Command CMD_MENU = {
    .name = "menu",
    .summary = N_("Open the main menu, as gongzhu alone does"),
    .example = "gongzhu",
    .takes = TAKES_RULES | TAKES_SEED | TAKES_THREADS,
    .on_screen = true,
    .run = run,
};
