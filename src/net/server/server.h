/* A table server, which alone knows the cards: its ports, its doors and its reception
 * (net/server/reception.h). All of it runs on threads of its own. */
#ifndef GONGZHU_NET_SERVER_SERVER_H
#define GONGZHU_NET_SERVER_SERVER_H

#include "net/address.h"
#include "net/server/options.h"

typedef struct Server Server;

/* Serves many tables, those that were saved among them. The invitation is to a new one. */
Server *server_serve(const ServerOptions *options, Invitation *invitation, Error *error);

/* Serves one table: a new one, or if `saved` is not NULL the one in that file. `*socket` is the
 * host's own connection to it. */
Server *server_host(const ServerOptions *options, const char *saved, Invitation *invitation,
                    int *socket, Error *error);

/* Tables that can go on stay on the disk. Returns whether there are any. */
bool server_stop(Server *server);

#endif
