/* The process that holds one connection from a browser. It answers one request for a file, or it
 * carries the table protocol between a WebSocket and the server. It holds no key and only what the
 * server tells its seat, and is confined before it reads a byte. */
#ifndef GONGZHU_NET_WEB_WEB_GUEST_H
#define GONGZHU_NET_WEB_WEB_GUEST_H

#include "net/confinement.h"
#include "net/web/narration.h"

/* In a process of its own, which it ends. `server` is its line to the server, and `page` the
 * address that invitations give. */
_Noreturn void web_guest_run(const Confinement *confinement, const Narration *narration,
                             const char *page, int connection, int server);

#endif
