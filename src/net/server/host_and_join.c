/* The ways into the module (net/server/module.h). */
#include "base/array.h"
#include "base/i18n.h"
#include "io/files.h"
#include "net/confinement.h"
#include "net/guest_record.h"
#include "net/passes.h"
#include "net/server/ledger.h"
#include "net/server/module.h"
#include "net/ssh/dial.h"
#include "net/ssh/keys.h"

#include <string.h>

/* What lives as long as a Remote: a server or a call. */
typedef struct {
    GuestRecord kept;
    Server *server;
    Call *call;
} Outing;

static bool keep_games(void *outing, const RoomState *state, const Match *games, Remark *trouble)
{
    return guest_record_keep(&((Outing *)outing)->kept, state, games, trouble);
}

static void end_outing(void *context, Error *farewell)
{
    Outing *outing = context;
    guest_record_close(&outing->kept, farewell);
    if (outing->server != NULL && server_stop(outing->server))
        error_set(farewell, _("The table is saved: gongzhu host --resume opens it again."));
    call_end(outing->call);
    free(outing);
}

static void seat_host(Remote *remote, const Hosting *hosting)
{
    RoomRequest again = request_of(ROOM_SIT);
    Error refusal;
    if ((hosting->saved == NULL || !remote_ask(remote, again, &refusal)) &&
        hosting->name[0] != '\0')
        remote_sit(remote, hosting->name, hosting->seat, &refusal);
}

static Remote *host(const Hosting *hosting, Error *error)
{
    Outing *outing = allocate(1, sizeof *outing, error);
    if (outing == NULL)
        return NULL;
    ServerOptions server = hosting->server;
    RemoteOptions options = {.is_host = true,
                             .hooks = {.games_ended = keep_games, end_outing, outing}};
    outing->kept.path = hosting->record;
    outing->server =
        server_host(&server, hosting->saved, &options.invitation, &options.socket, error);
    server.port = 0;
    if (outing->server == NULL && hosting->takes_any_port)
        outing->server =
            server_host(&server, hosting->saved, &options.invitation, &options.socket, error);
    if (outing->server == NULL) {
        free(outing);
        return NULL;
    }
    Remote *remote = remote_open(&options, error);
    if (remote != NULL)
        seat_host(remote, hosting);
    return remote;
}

typedef struct {
    char path[PATH_MAX];
    time_t saved;
} Newest;

static void keep_newer(void *context, const char *path)
{
    Newest *newest = context;
    struct stat status;
    if (stat(path, &status) == 0 && status.st_mtime >= newest->saved) {
        newest->saved = status.st_mtime;
        snprintf(newest->path, sizeof newest->path, "%s", path);
    }
}

static bool find_hosted(char path[PATH_MAX], ServerOptions *ports)
{
    Newest newest = {0};
    Ledger ledger = {.port = DEFAULT_PORT};
    ledger_list(true, keep_newer, &newest);
    if (newest.path[0] == '\0')
        return false;
    kept_file_close(ledger_open(&ledger, newest.path, &(Error){0}));
    memcpy(path, newest.path, PATH_MAX);
    ports->port = ledger.port;
    ports->web_port = ledger.web_port != 0 ? ledger.web_port : ports->web_port;
    return true;
}

static int redial(void *outing, const char *code, Error *ending)
{
    return dial_again(((Outing *)outing)->call, code, ending);
}

static void keep_pass(void *context, const char *code, const Pass *pass)
{
    (void)context;
    passes_keep(code, pass);
}

static Remote *join(const Invitation *invitation, bool sits_again, Error *error)
{
    Outing *outing = allocate(1, sizeof *outing, error);
    if (outing == NULL)
        return NULL;
    RemoteOptions options = {.invitation = *invitation,
                             .sits_again = sits_again,
                             .hooks = {redial, keep_pass, keep_games, end_outing, outing}};
    outing->call = dial(&options.invitation, &options.socket, error);
    if (outing->call == NULL) {
        free(outing);
        return NULL;
    }
    passes_find(invitation->code, options.passes);
    return remote_open(&options, error);
}

/* The one name that the module exports. */
__attribute__((visibility("default"))) const NetModule NET_MODULE = {
    host,        join,
    find_hosted, server_serve,
    server_stop, authorized_keys_check,
    door_run,    confinement_shortfall,
    qr_code_of,
};
