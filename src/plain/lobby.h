/* A visit to a table with friends, line by line: a name, the wait for the start, and the match. */
#ifndef GONGZHU_PLAIN_LOBBY_H
#define GONGZHU_PLAIN_LOBBY_H

#include "net/remote.h"
#include "session/start.h"

/* Until the person quits or the table ends, and then closes the remote. Nothing may have been read
 * from standard input before. A guest is on a server, over ssh, and has no files. */
bool plain_visit(Remote *remote, Home home, bool is_guest, Error *error);

#endif
