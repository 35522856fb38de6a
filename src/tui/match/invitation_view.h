/* The ways to a table, as the lobby shows them: the lines to send, and a QR code for phones. */
#ifndef GONGZHU_TUI_MATCH_INVITATION_VIEW_H
#define GONGZHU_TUI_MATCH_INVITATION_VIEW_H

#include "net/company.h"
#include "tui/term/canvas.h"

/* Returns what is left of `area`, which should have `wanted_rows`. Only the host and the owner have
 * the code, and only where it fits and can be drawn. */
Rect draw_invitation(Canvas *canvas, Rect area, int wanted_rows, const Company *company);

#endif
