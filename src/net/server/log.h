/* The server's log, on standard output. It never names a card or a token, or repeats chat. A line
 * that nobody is reading is dropped, so that a full pipe stops no table. Any thread may write. */
#ifndef GONGZHU_NET_SERVER_LOG_H
#define GONGZHU_NET_SERVER_LOG_H

#include "net/address.h"
#include "net/server/options.h"

/* All but `event` may be NULL. */
typedef struct {
    const char *event, *code, *address, *name, *text;
} LogEntry;

void log_listening(LogStyle style, const Invitation *invitation);
void log_write(LogStyle style, LogEntry entry);

#endif
