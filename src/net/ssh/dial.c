#include "net/ssh/dial.h"

#include "base/array.h"
#include "base/i18n.h"
#include "io/files.h"
#include "io/threads.h"
#include "net/ssh/keys.h"
#include "net/ssh/pump.h"
#include "net/ssh/refusal.h"
#include "net/ssh/user_config.h"
#include "net/wire.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 10, PASSPHRASE_TRIES = 3 };

struct Call {
    Invitation invitation;
    UserConfig config;
    char known_hosts[PATH_MAX];

    /* Each key is read once, when it is needed. libssh's own search would write to ~/.ssh. */
    ssh_key keys[MAX_KEY_FILES]; /* NULL for a file that gave none */
    int files_read;
    bool is_sealed; /* no more files are read, since the terminal is no longer free to ask on */
    bool has_asked; /* for a passphrase, which may take longer than a server waits */

    /* Of one connection: */
    ssh_session session;
    Pump pump;
    int local;
    pthread_t thread;
    bool has_thread;
    bool may_mend; /* its failure was the network's, or a busy server's */
};

typedef struct {
    const char *path;
    bool is_locked;
    bool has_answer;
} Unlocking;

static int ask_passphrase(const char *libssh_prompt, char *answer, size_t size, int echo,
                          int verify, void *context)
{
    (void)libssh_prompt, (void)echo, (void)verify;
    Unlocking *unlocking = context;
    Error prompt;
    error_set(&prompt, _("Passphrase for %s (Enter alone leaves this key out): "), unlocking->path);
    answer[0] = '\0';
    unlocking->is_locked = true;
    unlocking->has_answer = isatty(STDIN_FILENO) &&
                            ssh_getpass(prompt.message, answer, size, false, false) == 0 &&
                            answer[0] != '\0';
    return unlocking->has_answer ? SSH_OK : SSH_ERROR;
}

static ssh_key read_key(Call *call, const char *path)
{
    Unlocking unlocking = {path, .has_answer = true};
    ssh_key key = NULL;
    if (access(path, F_OK) != 0)
        return NULL;
    for (int i = 0; key == NULL && unlocking.has_answer && i < PASSPHRASE_TRIES; i++) {
        unlocking.has_answer = false;
        ssh_pki_import_privkey_file(path, NULL, ask_passphrase, &unlocking, &key);
    }
    call->has_asked |= unlocking.is_locked;
    if (key == NULL) {
        Error note;
        error_set(&note,
                  unlocking.is_locked ? _("The key %s is left out: it needs its passphrase.")
                                      : _("The key %s is left out: it cannot be read."),
                  path);
        fprintf(stderr, "%s\n", note.message);
    }
    return key;
}

static bool offer_files(Call *call)
{
    for (int i = 0; i < call->config.key_count && ssh_is_connected(call->session); i++) {
        if (i == call->files_read && !call->is_sealed)
            call->keys[call->files_read++] = read_key(call, call->config.keys[i]);
        if (call->keys[i] != NULL &&
            ssh_userauth_publickey(call->session, NULL, call->keys[i]) == SSH_AUTH_SUCCESS)
            return true;
    }
    return false;
}

/* By the agent, by a file, or else without a key. */
static bool log_in(Call *call)
{
    return (call->config.prefers_files && offer_files(call)) ||
           ssh_userauth_agent(call->session, NULL) == SSH_AUTH_SUCCESS ||
           (!call->config.prefers_files && offer_files(call)) ||
           ssh_userauth_kbdint(call->session, NULL, NULL) == SSH_AUTH_SUCCESS;
}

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
    if (log_in(call) && ask_for_protocol(call))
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
    if (!wire_pair(ends, error))
        return false;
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
    free(call->pump.inbound);
    call->pump = (Pump){0};
    call->has_thread = call->may_mend = false;
}

static bool ring(Call *call, int *socket, Error *error)
{
    hang_up(call);
    call->has_asked = false;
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
    while (!is_through && call->may_mend && call->has_asked)
        is_through = ring(call, socket, error);
    call->is_sealed = true;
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
    for (int i = 0; i < call->files_read; i++)
        ssh_key_free(call->keys[i]);
    free(call);
}
