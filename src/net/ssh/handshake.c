#include "net/ssh/handshake.h"

#include "base/words.h"
#include "net/ssh/keys.h"

#include <libssh/server.h>
#include <string.h>

enum { MAX_ATTEMPTS = 40, USUAL_COLUMNS = 80, USUAL_ROWS = 24, MAX_COLUMNS = 400, MAX_ROWS = 150 };

static const char NO_KEY[] = "+nokey";

/* Where the user name ends with NO_KEY; or NULL. */
static char *no_key_mark(const char *user)
{
    char *mark = strrchr(user, NO_KEY[0]);
    return mark != NULL && word_equal(mark, NO_KEY) ? mark : NULL;
}

/* Anybody gets in: it is the server that knows the codes, and can say what is wrong. */
static void let_in(Handshake *handshake, const char *user)
{
    handshake->is_in = true;
    text_copy_harmless(handshake->guest.invitation.code, CODE_SIZE, user);
    char *mark = no_key_mark(handshake->guest.invitation.code);
    if (mark != NULL)
        *mark = '\0';
}

/* One who wants a new table is asked for each of their keys, until one is listed. */
static int check_key(ssh_session session, const char *user, ssh_key key, char state, void *context)
{
    (void)session;
    Handshake *handshake = context;
    const bool needs_listing = handshake->keys != NULL && word_equal(user, NEW_TABLE);
    if (handshake->is_in || ++handshake->attempts > MAX_ATTEMPTS ||
        (needs_listing && !key_is_listed(key, handshake->keys)))
        return SSH_AUTH_DENIED;
    if (state == SSH_PUBLICKEY_STATE_NONE) /* the key is only named: ask for its proof */
        return SSH_AUTH_SUCCESS;
    if (state != SSH_PUBLICKEY_STATE_VALID)
        return SSH_AUTH_DENIED;
    key_fingerprint(handshake->key, key);
    handshake->is_listed = needs_listing;
    let_in(handshake, user);
    return SSH_AUTH_SUCCESS;
}

/* Most clients begin with "none", and were that accepted they would never offer their keys. Only
 * paramiko keeps it until it is told to ask. */
static bool has_no_key(ssh_session session, const char *user, int method)
{
    const char *client = ssh_get_clientbanner(session);
    if (method == SSH_AUTH_METHOD_NONE)
        return no_key_mark(user) != NULL || (client != NULL && strstr(client, "paramiko") != NULL);
    return method == SSH_AUTH_METHOD_INTERACTIVE || method == SSH_AUTH_METHOD_PASSWORD;
}

/* No question is asked, and a password is not looked at. Returns 1 for libssh to refuse. */
static int hear_other(ssh_session session, ssh_message message, void *context)
{
    Handshake *handshake = context;
    if (handshake->is_in || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_auth_user(message) == NULL ||
        !has_no_key(session, ssh_message_auth_user(message), ssh_message_subtype(message)))
        return 1;
    let_in(handshake, ssh_message_auth_user(message));
    ssh_message_auth_reply_success(message, false);
    return 0;
}

/* Leaves `out` alone unless the text could be nothing but a name: it goes into paths. */
static bool copy_word(char out[GUEST_WORD_SIZE], const char *text)
{
    const size_t length =
        strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.:");
    if (length == 0 || length >= GUEST_WORD_SIZE || text[length] != '\0' || text[0] == '.' ||
        strstr(text, "..") != NULL)
        return false;
    memcpy(out, text, length + 1);
    return true;
}

static int resize(ssh_session session, ssh_channel channel, int columns, int rows, int width,
                  int height, void *context)
{
    (void)session, (void)channel, (void)width, (void)height;
    Handshake *handshake = context;
    handshake->size.ws_col =
        (unsigned short)(columns > 0 ? min_int(columns, MAX_COLUMNS) : USUAL_COLUMNS);
    handshake->size.ws_row = (unsigned short)(rows > 0 ? min_int(rows, MAX_ROWS) : USUAL_ROWS);
    if (handshake->terminal > 0)
        ioctl(handshake->terminal, TIOCSWINSZ, &handshake->size);
    return SSH_OK;
}

static int take_terminal(ssh_session session, ssh_channel channel, const char *type, int columns,
                         int rows, int width, int height, void *context)
{
    Handshake *handshake = context;
    if (handshake->wish != WISH_NONE)
        return SSH_ERROR;
    handshake->has_terminal = true;
    copy_word(handshake->guest.terminal, type);
    return resize(session, channel, columns, rows, width, height, context);
}

static int take_variable(ssh_session session, ssh_channel channel, const char *name,
                         const char *value, void *context)
{
    static const char *const BY_RANK[] = {"LANG", "LC_MESSAGES", "LC_ALL", "LANGUAGE"};
    (void)session, (void)channel;
    Handshake *handshake = context;
    const int rank = word_index(name, BY_RANK, COUNT_OF(BY_RANK));
    if (handshake->wish != WISH_NONE || rank < 0)
        return SSH_ERROR;
    if (rank >= handshake->locale_rank && copy_word(handshake->guest.locale, value))
        handshake->locale_rank = rank;
    return SSH_OK;
}

static int grant(Handshake *handshake, Wish wish)
{
    if (handshake->wish != WISH_NONE)
        return SSH_ERROR;
    handshake->wish = wish;
    return SSH_OK;
}

static int take_shell(ssh_session session, ssh_channel channel, void *handshake)
{
    (void)session, (void)channel;
    return grant(handshake, WISH_TABLE);
}

static int take_command(ssh_session session, ssh_channel channel, const char *command,
                        void *handshake)
{
    (void)session, (void)channel;
    return grant(handshake, word_equal(command, "protocol") ? WISH_PROTOCOL
                            : word_equal(command, "plain")  ? WISH_PLAIN
                                                            : WISH_REFUSED);
}

static ssh_channel open_channel(ssh_session session, void *context)
{
    Handshake *handshake = context;
    ssh_channel channel =
        handshake->is_in && handshake->pump.channel == NULL ? ssh_channel_new(session) : NULL;
    if (channel == NULL)
        return NULL;
    handshake->channel_callbacks = (struct ssh_channel_callbacks_struct){
        sizeof handshake->channel_callbacks,
        handshake,
        .channel_pty_request_function = take_terminal,
        .channel_shell_request_function = take_shell,
        .channel_pty_window_change_function = resize,
        .channel_exec_request_function = take_command,
        .channel_env_request_function = take_variable,
    };
    pump_attach(&handshake->pump, session, channel);
    handshake->pump.has_peer_closed |=
        ssh_add_channel_callbacks(channel, &handshake->channel_callbacks) != SSH_OK;
    return channel;
}

bool handshake_run(Handshake *handshake)
{
    ssh_session session = handshake->session;
    handshake->server_callbacks = (struct ssh_server_callbacks_struct){
        sizeof handshake->server_callbacks, handshake, .auth_pubkey_function = check_key,
        .channel_open_request_session_function = open_channel};
    ssh_set_message_callback(session, hear_other, handshake);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE |
                                      SSH_AUTH_METHOD_PASSWORD);
    ssh_event event = ssh_set_server_callbacks(session, &handshake->server_callbacks) == SSH_OK &&
                              ssh_handle_key_exchange(session) == SSH_OK
                          ? pump_event_new(session)
                          : NULL;
    if (event == NULL)
        return false;
    while (handshake->wish == WISH_NONE && ssh_is_connected(session) &&
           ssh_event_dopoll(event, -1) != SSH_ERROR)
        continue;
    pump_event_free(event, session);
    return handshake->wish != WISH_NONE;
}
