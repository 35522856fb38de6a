/* The sheet for a chat. */
#include "base/i18n.h"
#include "text/game/pad.h"
#include "tui/pad/windows.h"
#include "tui/widget/copy_window.h"

static void write_sheet(void *context, Page *page)
{
    const Pad *pad = *(const Pad **)context;
    for (int line = 0; line < pad_sheet_line_count(pad); line++)
        page_text(page, phrase_pad_sheet_line(pad, line));
}

void sheet_window_run(Ui *ui, const Pad *pad)
{
    copy_window_run(ui, _("Select it to copy, or run gongzhu pad --sheet"), write_sheet,
                    (void *)&pad);
}
