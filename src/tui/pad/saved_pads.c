/* The list of saved pads, to go on with another. */
#include "base/i18n.h"
#include "pad/format.h"
#include "pad/store.h"
#include "text/game/notices.h"
#include "text/game/pad.h"
#include "tui/pad/windows.h"
#include "tui/widget/list.h"
#include "tui/widget/popup.h"

enum { LIST_WIDTH = 96 };

/* Only the rows in sight are described, so a pad is read when it is drawn. */
static void describe(void *context, int index, ListRow *row)
{
    const Listing *listing = context;
    Pad pad;
    Error error;
    if (!pad_read(&pad, listing->files[index].path, &error)) {
        row->label = text_of(style_ink(INK_BAD), _("damaged"));
        row->help = text_of(MUTED, error.message);
        return;
    }
    const Standing standing = pad_standing(&pad);
    row->label = text_of(standing.over ? MUTED : PLAIN, pad.date);
    row->value = phrase_pad_points(&pad, &standing);
    row->help = phrase_pad_outlook(&pad);
    text_add(&row->help, MUTED, "\n%s", listing->files[index].path);
}

bool saved_pads_choose(Ui *ui, char path[PATH_MAX])
{
    Listing listing;
    Error error;
    const bool is_listed =
        pads_list(&listing, &error) && (listing.count > 0 || error_set(&error, NOTICE_NO_PAD_YET));
    ListScreen screen = {N_("Saved pads"),
                         LIST_WIDTH,
                         {(int)listing.count, describe, &listing, PAD_DATE_SIZE, .help_rows = 3}};
    const int chosen = is_listed ? list_screen_choose(ui, &screen) : -1;
    if (!is_listed)
        popup_error(ui, _("Saved pads"), &error);
    if (chosen >= 0)
        snprintf(path, PATH_MAX, "%s", listing.files[chosen].path);
    listing_free(&listing);
    return chosen >= 0;
}
