/* What a browser's process adds to the server's messages, for a page that asks to have them put
 * into words. None of it is given anything that the browser has sent, but a language's name. */
#ifndef GONGZHU_NET_WEB_NARRATION_H
#define GONGZHU_NET_WEB_NARRATION_H

#include "io/json.h"
#include "io/json_reader.h"

typedef struct {
    /* Gives the narrator for the other two, or NULL. `language` is a catalogue's name, or "en". */
    void *(*begin)(const char *language, void *context);

    /* Writes further members of a message. */
    void (*annotate)(void *narrator, const JsonValue *message, Json *more);

    /* Does a moment's work, and writes the members of {"is":"review"}. False if there is none. */
    bool (*think)(void *narrator, Json *progress);
    void *context;
} Narration;

#endif
