#include "net/ssh/dial.h"

#include "core/i18n.h"
#include "io/files.h"
#include "io/threads.h"
#include "net/ssh/keys.h"
#include "net/ssh/pump.h"
#include "net/ssh/refusal.h"
#include "net/wire.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 10 };

struct Call {
    ssh_session session;
    Pump pump;
    int local;
    pthread_t thread;
    bool has_thread;
};

static void set_options(ssh_session session, const Invitation *invitation, const char *known_hosts)
{
    char keys[PATH_MAX];
    ssh_options_set(session, SSH_OPTIONS_HOST, invitation->host);
    ssh_options_set(session, SSH_OPTIONS_PORT, &(unsigned){(unsigned)invitation->port});
    ssh_options_set(session, SSH_OPTIONS_USER, invitation->code);
    ssh_options_set(session, SSH_OPTIONS_TIMEOUT, &(long){PATIENCE_SECONDS});
    ssh_options_set(session, SSH_OPTIONS_NODELAY, &(int){true});
    ssh_options_set(session, SSH_OPTIONS_PROCESS_CONFIG, &(bool){false});
    if (file_path(keys, FOLDER_HOME, ".ssh", &(Error){0}))
        ssh_options_set(session, SSH_OPTIONS_SSH_DIR, keys);
    ssh_options_set(session, SSH_OPTIONS_KNOWNHOSTS, known_hosts);
    ssh_options_set(session, SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/dev/null");
}

static bool check_server(ssh_session session, Invitation *invitation, const char *known_hosts,
                         Error *error)
{
    ssh_key key = NULL;
    if (ssh_get_server_publickey(session, &key) == SSH_OK)
        key_fingerprint(invitation->fingerprint, key);
    ssh_key_free(key);
    const enum ssh_known_hosts_e verdict = ssh_session_is_known_server(session);
    if (verdict == SSH_KNOWN_HOSTS_UNKNOWN || verdict == SSH_KNOWN_HOSTS_NOT_FOUND)
        return (file_make_folders(known_hosts) &&
                ssh_session_update_known_hosts(session) == SSH_OK) ||
               file_fail_to_save(known_hosts, error);
    return verdict == SSH_KNOWN_HOSTS_OK ||
           error_set(error,
                     _("the key of %s has changed, and is now %s. Someone may be in between. If "
                       "your host's screen shows this key, remove that host's line from %s"),
                     invitation->host, invitation->fingerprint, known_hosts);
}

static bool log_in(ssh_session session)
{
    return ssh_userauth_none(session, NULL) == SSH_AUTH_SUCCESS ||
           ssh_userauth_publickey_auto(session, NULL, "") == SSH_AUTH_SUCCESS ||
           ssh_userauth_kbdint(session, NULL, NULL) == SSH_AUTH_SUCCESS;
}

static bool ask_for_protocol(Call *call)
{
    ssh_channel channel = ssh_channel_new(call->session);
    if (channel == NULL)
        return false;
    pump_attach(&call->pump, call->session, channel);
    return ssh_channel_open_session(channel) == SSH_OK &&
           ssh_channel_request_exec(channel, "protocol") == SSH_OK;
}

static bool fail_to_reach(ssh_session session, const Invitation *invitation, Error *error)
{
    const char *reason = refusal_in_greeting(ssh_get_serverbanner(session));
    return error_set(error, _("cannot reach a table at %s, port %d: %s"), invitation->host,
                     invitation->port, reason != NULL ? _(reason) : ssh_get_error(session));
}

static bool connect_to(Call *call, Invitation *invitation, Error *error)
{
    ssh_session session = call->session;
    char known_hosts[PATH_MAX];
    if (!file_path(known_hosts, FOLDER_STATE, "known_hosts", error))
        return false;
    set_options(session, invitation, known_hosts);
    if (ssh_connect(session) != SSH_OK)
        return fail_to_reach(session, invitation, error);
    return check_server(session, invitation, known_hosts, error) &&
           ((log_in(session) && ask_for_protocol(call)) ||
            fail_to_reach(session, invitation, error));
}

static void *carry(void *argument)
{
    Call *call = argument;
    sigset_t broken_pipe;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, NULL);
    pump_run(&call->pump, call->local);
    close(call->local);
    return NULL;
}

static bool start_pump(Call *call, int *socket, Error *error)
{
    int ends[2];
    if (!wire_pair(ends))
        return error_set(error, _("cannot make a pipe: %s"), strerror(errno));
    call->local = ends[0];
    *socket = ends[1];
    call->has_thread = thread_start(&call->thread, carry, call, error);
    if (call->has_thread)
        return true;
    close(ends[0]);
    close(ends[1]);
    return false;
}

Call *dial(Invitation *invitation, int *socket, Error *error)
{
    Call *call = calloc(1, sizeof *call);
    if (call != NULL)
        call->session = ssh_new();
    if (call == NULL || call->session == NULL)
        error_no_memory(error);
    else if (connect_to(call, invitation, error) && start_pump(call, socket, error))
        return call;
    call_end(call);
    return NULL;
}

void call_end(Call *call)
{
    if (call == NULL)
        return;
    if (call->has_thread)
        pthread_join(call->thread, NULL);
    ssh_disconnect(call->session);
    ssh_free(call->session);
    pump_free(&call->pump);
    free(call);
}
