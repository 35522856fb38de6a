#include "store/language.h"

#include "core/i18n.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* gettext reads LANGUAGE, so the user's own value is kept beside it while it is overridden. */
static const char INHERITED[] = "GONGZHU_INHERITED_LANGUAGE";

void language_apply(Language language)
{
    if (language != LANGUAGE_EN && wcwidth(L'中') < 0)
        language = LANGUAGE_AUTO;
    const char *current = getenv("LANGUAGE");
    if (language != LANGUAGE_AUTO)
        setenv(INHERITED, current != NULL ? current : "", false);
    const char *wanted = language == LANGUAGE_AUTO
                             ? getenv(INHERITED)
                             : display_option(DISPLAY_LANGUAGE)->choices[language];
    if (wanted == NULL || (current != NULL && strcmp(current, wanted) == 0))
        return;
    setenv("LANGUAGE", wanted, true);
    textdomain(PACKAGE); /* drops the translations that gettext has cached */
}
