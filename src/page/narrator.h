/* The front end of a guest in a browser. The page knows no rule and has no sentence, so this adds
 * them to the server's messages, in the guest's language. It runs in that guest's process, and
 * knows only what the server has told their seat. docs/table-protocol.md lists what it adds. */
#ifndef GONGZHU_PAGE_NARRATOR_H
#define GONGZHU_PAGE_NARRATOR_H

#include "ai/player_resources.h"
#include "config/display.h"
#include "io/json.h"
#include "io/json_reader.h"

typedef struct Narrator Narrator;

/* It borrows both, and lasts as long as its process. NULL without memory. */
Narrator *narrator_new(PlayerResources *resources, const Display *display);

/* As the members of a Narration (net/web/narration.h). */
void narrator_annotate(void *context, const JsonValue *message, Json *more);
bool narrator_think(void *context, Json *progress);

#endif
