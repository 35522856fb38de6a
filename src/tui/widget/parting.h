/* What is printed when the screen has been given back. It starts as {0}. */
#ifndef GONGZHU_TUI_WIDGET_PARTING_H
#define GONGZHU_TUI_WIDGET_PARTING_H

#include "base/error.h"
#include "text/text.h"

typedef struct {
    bool failed;    /* `farewell` is an error */
    Error farewell; /* may be empty */
    Text souvenir;  /* lines for the person to copy */
} Parting;

static inline void parting_fail(Parting *parting, const Error *cause)
{
    parting->failed = true;
    parting->farewell = *cause;
}

/* News takes the place of other news, unless it is empty, and never that of a failure. */
static inline void parting_tell(Parting *parting, const Error *news)
{
    if (!parting->failed && news->message[0] != '\0')
        parting->farewell = *news;
}

#endif
