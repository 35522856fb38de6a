#include "net/ssh/dial.h"

#include "base/array.h"
#include "base/i18n.h"
#include "io/files.h"
#include "io/threads.h"
#include "net/ssh/keyring.h"
#include "net/ssh/keys.h"
#include "net/ssh/pump.h"
#include "net/ssh/refusal.h"
#include "net/wire.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 10 };

struct Call {
    Invitation invitation;
    UserConfig config;
    Keyring keyring;
    char known_hosts[PATH_MAX];

    /* Of one connection: */
    ssh_session session;
    Pump pump;
    int local;
    pthread_t thread;
    bool has_thread;
    bool may_mend; /* its failure was the network's, or a busy server's */
};

/* libssh takes a % in a path for the start of a token. */
static const char *escaped(char out[2 * PATH_MAX], const char *path)
{
    char *end = out;
    for (; *path != '\0'; *end++ = *path++)
        if (*path == '%')
            *end++ = '%';
    *end = '\0';
    return out;
}

static bool set_options(const Call *call)
{
    char known_hosts[2 * PATH_MAX];
    const struct {
        enum ssh_options_e name;
        const void *value;
    } options[] = {
        {SSH_OPTIONS_PROCESS_CONFIG, &(bool){false}},
        {SSH_OPTIONS_HOST, call->invitation.host},
        {SSH_OPTIONS_PORT, &(unsigned){(unsigned)call->invitation.port}},
        {SSH_OPTIONS_USER, call->invitation.code},
        {SSH_OPTIONS_PROXYCOMMAND, call->config.proxy[0] != '\0' ? call->config.proxy : "none"},
        {SSH_OPTIONS_TIMEOUT, &(long){PATIENCE_SECONDS}},
        {SSH_OPTIONS_NODELAY, &(int){true}},
        {SSH_OPTIONS_KNOWNHOSTS, escaped(known_hosts, call->known_hosts)},
        {SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/dev/null"},
    };
    for (int i = 0; i < COUNT_OF(options); i++)
        if (ssh_options_set(call->session, options[i].name, options[i].value) != SSH_OK)
            return false;
    return true;
}

static bool check_server(Call *call, Error *error)
{
    Invitation *invitation = &call->invitation;
    ssh_key key = NULL;
    if (ssh_get_server_publickey(call->session, &key) == SSH_OK)
        key_fingerprint(invitation->fingerprint, key);
    ssh_key_free(key);
    const enum ssh_known_hosts_e verdict = ssh_session_is_known_server(call->session);
    if (verdict == SSH_KNOWN_HOSTS_UNKNOWN || verdict == SSH_KNOWN_HOSTS_NOT_FOUND)
        return (file_make_folders(call->known_hosts) &&
                ssh_session_update_known_hosts(call->session) == SSH_OK) ||
               file_fail_to_save(call->known_hosts, error);
    if (verdict == SSH_KNOWN_HOSTS_ERROR)
        return error_set(error, _("%s has a line that is not a host and its key"),
                         call->known_hosts);
    return verdict == SSH_KNOWN_HOSTS_OK ||
           error_set(error,
                     _("the key of %s has changed, and is now %s. Someone may be in between. If "
                       "your host's screen shows this key, remove that host's line from %s"),
                     invitation->host, invitation->fingerprint, call->known_hosts);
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

static bool fail_to_reach(const Call *call, Error *error)
{
    const char *reason = refusal_in_greeting(ssh_get_serverbanner(call->session));
    return error_set(error, _("cannot reach a table at %s, port %d: %s"), call->invitation.host,
                     call->invitation.port,
                     reason != NULL ? _(reason) : ssh_get_error(call->session));
}

static bool connect_to(Call *call, Error *error)
{
    if (!set_options(call))
        return fail_to_reach(call, error);
    call->may_mend = ssh_connect(call->session) != SSH_OK;
    if (call->may_mend)
        return fail_to_reach(call, error);
    if (!check_server(call, error))
        return false;
    if (keyring_log_in(&call->keyring, &call->config, call->session) && ask_for_protocol(call))
        return true;
    call->may_mend =
        !ssh_is_connected(call->session) || ssh_get_error_code(call->session) != SSH_REQUEST_DENIED;
    return fail_to_reach(call, error);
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

static void hang_up(Call *call)
{
    if (call->has_thread)
        pthread_join(call->thread, NULL);
    ssh_disconnect(call->session);
    ssh_free(call->session);
    pump_free(&call->pump);
    call->pump = (Pump){0};
    call->has_thread = call->may_mend = false;
}

static bool ring(Call *call, int *socket, Error *error)
{
    hang_up(call);
    call->keyring.has_asked = false;
    call->session = ssh_new();
    if (call->session == NULL)
        return error_no_memory(error);
    return connect_to(call, error) && start_pump(call, socket, error);
}

Call *dial(Invitation *invitation, int *socket, Error *error)
{
    Call *call = allocate(1, sizeof *call, error);
    if (call == NULL)
        return NULL;
    call->invitation = *invitation;
    bool is_through = file_path(call->known_hosts, FOLDER_STATE, "known_hosts", error) &&
                      user_config_read(&call->config, &call->invitation, error) &&
                      ring(call, socket, error);
    while (!is_through && call->may_mend && call->keyring.has_asked)
        is_through = ring(call, socket, error);
    call->keyring.is_sealed = true;
    *invitation = call->invitation;
    if (is_through)
        return call;
    call_end(call);
    return NULL;
}

int dial_again(Call *call, const char *code, Error *ending)
{
    int socket = -1;
    Error error;
    snprintf(call->invitation.code, CODE_SIZE, "%s", code);
    if (ring(call, &socket, &error))
        return socket;
    if (!call->may_mend)
        *ending = error;
    return -1;
}

void call_end(Call *call)
{
    if (call == NULL)
        return;
    hang_up(call);
    keyring_free(&call->keyring);
    free(call);
}
