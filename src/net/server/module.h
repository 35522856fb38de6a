/* All that needs a network library is a module, which is loaded when it is first
 * wanted: those libraries take as long to load as all the rest of the program's start. The module
 * calls the program's functions by name, and the program calls the module's through this table. */
#ifndef GONGZHU_NET_SERVER_MODULE_H
#define GONGZHU_NET_SERVER_MODULE_H

#include "io/problems.h"
#include "net/remote.h"
#include "net/server/server.h"
#include "net/ssh/door.h"
#include "net/web/qr_code.h"

typedef struct {
    ServerOptions server;
    const char *saved; /* the file of a table to go on with; NULL for a new one */
    const char *name;  /* the host's; if empty, the front end asks for it */
    Seat seat;
    const char *record;  /* where to keep the match instead of the library; may be NULL */
    bool takes_any_port; /* if the one that it wants is in use */
} Hosting;

typedef struct {
    /* The two ways to a table with friends from one's own machine. Each gives a Remote, whose
     * finished games go to the library. A table is served for as long as its host's is open. */
    Remote *(*host)(const Hosting *hosting, Error *error);
    Remote *(*join)(const Invitation *invitation, bool sits_again, Error *error);

    /* The hosted table that was saved last, and the ports that its guests know. */
    bool (*find_hosted)(char path[PATH_MAX], ServerOptions *ports);

    /* Each of these is the function of that name. */
    Server *(*server_serve)(const ServerOptions *options, Invitation *invitation, Error *error);
    bool (*server_stop)(Server *server);
    bool (*authorized_keys_check)(const char *path, Problems *problems, Error *error);
    int (*door_run)(const char *catalogues, GuestFrontEnd *front_end, const Narration *narration);
    const char *(*confinement_shortfall)(void);
    QrCode (*qr_code_of)(const char *text);
} NetModule;

/* It stays loaded. NULL, with what is missing, in a build without libssh. */
const NetModule *net_module(Error *error);

/* confinement_shortfall(), in a program that has loaded the module. */
const char *net_shortfall(void);

#endif
