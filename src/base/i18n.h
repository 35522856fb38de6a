/* Marks text for translation: _() translates at once, N_() marks an entry of a table that is
 * translated where it is shown. Text that programs read is never marked. */
#ifndef GONGZHU_BASE_I18N_H
#define GONGZHU_BASE_I18N_H

#include <libintl.h>

#define _(text) gettext(text) /* NOLINT(bugprone-reserved-identifier): gettext's convention */
#define N_(text) text

#endif
