#include "tui/widget/help_popup.h"

#include "base/i18n.h"
#include "tui/widget/popup.h"

enum { HELP_WIDTH = 70, HELP_KEY_WIDTH = 15 };

static void write_keys(Page *page, const KeyHint *keys)
{
    for (; keys != NULL && keys->action != ACTION_NONE; keys++) {
        if (keys->help == NULL)
            continue;
        page_entry(page, HELP_KEY_WIDTH, text_of(ACCENT, action_all_key_names(keys->action)),
                   text_of(PLAIN, _(keys->help)));
    }
}

static void write_help(void *context, Page *page)
{
    const Layer *layer = context;
    write_keys(page, layer->keys);
    write_keys(page, COMMON_KEYS);
    page_rows(page, 1);
    page_string(page, MUTED,
                _("You can also click cards, choices and the keys in the bottom row."));
}

void help_popup(Ui *ui)
{
    const Popup popup = {_("Keys"), HELP_WIDTH, write_help, ui->top, .is_help = true};
    popup_run(ui, &popup);
}
