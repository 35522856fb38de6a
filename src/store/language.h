/* The language of the messages. Like the rest of the locale, it belongs to the whole process. */
#ifndef GONGZHU_STORE_LANGUAGE_H
#define GONGZHU_STORE_LANGUAGE_H

#include "store/display.h"

/* Overrides the locale's language, or with LANGUAGE_AUTO goes back to it. A language that the
 * locale's character set cannot write is not used. */
void language_apply(Language language);

#endif
