#include "cli/on_screen.h"

#include <stdio.h>

bool screen_open(Ui *ui, Context *context)
{
    *ui = (Ui){&context->settings, context->kit, context->threads, .seed = context->seed};
    Error error;
    if (ui_open(ui, &error))
        return true;
    fail_run(&error);
    return false;
}

ExitStatus screen_close(Ui *ui)
{
    ui_close(ui);
    if (ui->failed)
        return fail_run(&ui->farewell);
    if (ui->farewell.message[0] != '\0')
        fprintf(stderr, "%s\n", ui->farewell.message);
    return STATUS_OK;
}
