#include "net/ssh/guest_process.h"

#include "base/words.h"
#include "io/threads.h"
#include "net/ssh/keys.h"
#include "net/ssh/pump.h"
#include "net/wire.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

enum { MAX_ATTEMPTS = 40, SIGNAL_STATUS = 128 };
enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, MAX_COLUMNS = 400, MAX_ROWS = 150 };

typedef enum { WISH_NONE, WISH_SCREEN, WISH_PLAIN, WISH_PROTOCOL, WISH_REFUSED } Wish;

typedef struct {
    ssh_session session;
    const char *keys; /* those that may open a table, from keys_listed_in(); may be NULL */

    bool is_in;
    int attempts;
    char key[FINGERPRINT_SIZE]; /* that the guest has proven; may be empty */
    bool is_listed;
    Guest guest;
    Wish wish;
    bool has_terminal;
    struct winsize size;
    int terminal; /* once it is positive, it is told of each new size */
    int locale_rank;
    Pump pump;
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
    int local; /* the pump's end of the front end's streams */
    atomic_int status;
    int pty[2]; /* its master and its slave, or -1 */
} Visit;

static const char NO_KEY[] = "+nokey";

/* Where the user name ends with NO_KEY; or NULL. */
static char *no_key_mark(const char *user)
{
    char *mark = strrchr(user, NO_KEY[0]);
    return mark != NULL && word_equal(mark, NO_KEY) ? mark : NULL;
}

/* Anybody gets in: it is the server that knows the codes, and can say what is wrong. */
static void let_in(Visit *visit, const char *user)
{
    visit->is_in = true;
    text_copy_harmless(visit->guest.invitation.code, CODE_SIZE, user);
    char *mark = no_key_mark(visit->guest.invitation.code);
    if (mark != NULL)
        *mark = '\0';
}

/* One who wants a new table is asked for each of their keys, until one is listed. */
static int check_key(ssh_session session, const char *user, ssh_key key, char state, void *context)
{
    (void)session;
    Visit *visit = context;
    const bool needs_listing = visit->keys != NULL && word_equal(user, NEW_ROOM);
    if (visit->is_in || ++visit->attempts > MAX_ATTEMPTS ||
        (needs_listing && !key_is_listed(key, visit->keys)))
        return SSH_AUTH_DENIED;
    if (state == SSH_PUBLICKEY_STATE_NONE) /* the key is only named: ask for its proof */
        return SSH_AUTH_SUCCESS;
    if (state != SSH_PUBLICKEY_STATE_VALID)
        return SSH_AUTH_DENIED;
    key_fingerprint(visit->key, key);
    visit->is_listed = needs_listing;
    let_in(visit, user);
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
    Visit *visit = context;
    if (visit->is_in || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_auth_user(message) == NULL ||
        !has_no_key(session, ssh_message_auth_user(message), ssh_message_subtype(message)))
        return 1;
    let_in(visit, ssh_message_auth_user(message));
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
    Visit *visit = context;
    visit->size.ws_col =
        (unsigned short)(columns > 0 ? min_int(columns, MAX_COLUMNS) : USUAL_COLUMNS);
    visit->size.ws_row = (unsigned short)(rows > 0 ? min_int(rows, MAX_ROWS) : USUAL_ROWS);
    if (visit->terminal > 0)
        ioctl(visit->terminal, TIOCSWINSZ, &visit->size);
    return SSH_OK;
}

static int take_terminal(ssh_session session, ssh_channel channel, const char *type, int columns,
                         int rows, int width, int height, void *context)
{
    Visit *visit = context;
    if (visit->wish != WISH_NONE)
        return SSH_ERROR;
    visit->has_terminal = true;
    copy_word(visit->guest.terminal, type);
    return resize(session, channel, columns, rows, width, height, context);
}

static int take_variable(ssh_session session, ssh_channel channel, const char *name,
                         const char *value, void *context)
{
    static const char *const BY_RANK[] = {"LANG", "LC_MESSAGES", "LC_ALL", "LANGUAGE"};
    (void)session, (void)channel;
    Visit *visit = context;
    const int rank = word_index(name, BY_RANK, COUNT_OF(BY_RANK));
    if (visit->wish != WISH_NONE || rank < 0)
        return SSH_ERROR;
    if (rank >= visit->locale_rank && copy_word(visit->guest.locale, value))
        visit->locale_rank = rank;
    return SSH_OK;
}

static int grant(Visit *visit, Wish wish)
{
    if (visit->wish != WISH_NONE)
        return SSH_ERROR;
    visit->wish = wish;
    return SSH_OK;
}

static int take_shell(ssh_session session, ssh_channel channel, void *visit)
{
    (void)session, (void)channel;
    return grant(visit, WISH_SCREEN);
}

static int take_command(ssh_session session, ssh_channel channel, const char *command, void *visit)
{
    (void)session, (void)channel;
    return grant(visit, word_equal(command, "protocol") ? WISH_PROTOCOL
                        : word_equal(command, "plain")  ? WISH_PLAIN
                                                        : WISH_REFUSED);
}

static ssh_channel open_channel(ssh_session session, void *context)
{
    Visit *visit = context;
    ssh_channel channel =
        visit->is_in && visit->pump.channel == NULL ? ssh_channel_new(session) : NULL;
    if (channel == NULL)
        return NULL;
    visit->channel_callbacks = (struct ssh_channel_callbacks_struct){
        sizeof visit->channel_callbacks,
        visit,
        .channel_pty_request_function = take_terminal,
        .channel_shell_request_function = take_shell,
        .channel_pty_window_change_function = resize,
        .channel_exec_request_function = take_command,
        .channel_env_request_function = take_variable,
    };
    pump_attach(&visit->pump, session, channel);
    visit->pump.has_peer_closed |=
        ssh_add_channel_callbacks(channel, &visit->channel_callbacks) != SSH_OK;
    return channel;
}

/* Up to the point where the guest has said what it wants. It gives one session channel, and no
 * command but "protocol" and "plain". libssh refuses all that has no callback here: subsystems and
 * forwarding. It may block, so the caller sets an alarm. */
static bool shake_hands(Visit *visit)
{
    ssh_session session = visit->session;
    visit->server_callbacks = (struct ssh_server_callbacks_struct){
        sizeof visit->server_callbacks, visit, .auth_pubkey_function = check_key,
        .channel_open_request_session_function = open_channel};
    ssh_set_message_callback(session, hear_other, visit);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE |
                                      SSH_AUTH_METHOD_PASSWORD);
    ssh_event event = ssh_set_server_callbacks(session, &visit->server_callbacks) == SSH_OK &&
                              ssh_handle_key_exchange(session) == SSH_OK
                          ? pump_event_new(session)
                          : NULL;
    if (event == NULL)
        return false;
    while (visit->wish == WISH_NONE && ssh_is_connected(session) &&
           ssh_event_dopoll(event, -1) != SSH_ERROR)
        continue;
    pump_event_free(event, session);
    return visit->wish != WISH_NONE;
}

static atomic_int interruption;
static int no_input;

static _Noreturn void hang_up(Visit *visit)
{
    Pump *pump = &visit->pump;
    ssh_channel_request_send_exit_status(pump->channel, visit->status);
    ssh_channel_close(pump->channel);
    pump_linger(pump);
    _exit(EXIT_SUCCESS);
}

static void *pump_to_the_end(void *argument)
{
    Visit *visit = argument;
    if (pump_run(&visit->pump, visit->local))
        hang_up(visit);
    _exit(EXIT_SUCCESS);
}

static _Noreturn void refuse_command(Visit *visit)
{
    static const char TEXT[] =
        "This is a Gongzhu table. Give no command, or \"plain\", or \"protocol\".\r\n";
    ssh_channel_write_stderr(visit->pump.channel, TEXT, sizeof TEXT - 1);
    visit->status = EXIT_FAILURE;
    hang_up(visit);
}

static bool introduce(const Visit *visit, int server)
{
    Message message;
    Json *json = message_begin(&message, "user", visit->guest.invitation.code);
    if (json == NULL)
        return false;
    json_string(json, "key", visit->key);
    json_bool(json, "listed", visit->is_listed);
    const bool is_sent =
        message_end(&message) && write(server, message.text, message.size) == (ssize_t)message.size;
    free(message.text);
    return is_sent;
}

/* Whether it is wanted is not known until it is too late to open one. */
static void open_pty(int ends[2])
{
    ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name =
        ends[0] >= 0 && grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0 ? ptsname(ends[0]) : NULL;
    ends[1] = name != NULL ? open(name, O_RDWR | O_NOCTTY) : -1;
}

/* It becomes this process's own terminal, so that a resize or Ctrl-C is a signal, as at home. */
static bool adopt_pty(Visit *visit)
{
    static LineEditor editor;
    const Guest *guest = &visit->guest;
    struct termios modes;
    if (tcgetattr(visit->pty[1], &modes) != 0)
        return false;
    modes.c_iflag |= guest->is_utf8 ? IUTF8 : 0;
    if (guest->is_plain) {
        modes.c_lflag &= ~(tcflag_t)ECHO;
        editor.characters = newlocale(LC_CTYPE_MASK, guest->is_utf8 ? "C.UTF-8" : "C", (locale_t)0);
        pump_edit_lines(&visit->pump, &editor);
    }
    visit->terminal = visit->pty[0];
    return tcsetattr(visit->pty[1], TCSANOW, &modes) == 0 &&
           ioctl(visit->pty[1], TIOCSCTTY, 0) == 0 &&
           ioctl(visit->pty[0], TIOCSWINSZ, &visit->size) == 0;
}

static void end_input(int number)
{
    interruption = number;
    dup2(no_input, STDIN_FILENO);
}

/* Ctrl-C and Ctrl-\ end the input, so that the front end takes its leave and there is a status. */
static bool catch_keys(void)
{
    const struct sigaction action = {.sa_handler = end_input, .sa_flags = SA_RESTART};
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    no_input = ends[0];
    close(ends[1]);
    signal(SIGTSTP, SIG_IGN); /* there is no shell to go back to */
    return sigaction(SIGINT, &action, NULL) == 0 && sigaction(SIGQUIT, &action, NULL) == 0;
}

/* Most clients send no locale, and show UTF-8 all the same. */
static bool is_utf8(const char *locale)
{
    const char *charset = strchr(locale, '.');
    return charset != NULL ? strcasestr(charset, "utf") != NULL
                           : strcmp(locale, "C") != 0 && strcmp(locale, "POSIX") != 0;
}

static void run_front_end(const Hospitality *hospitality, Visit *visit)
{
    Guest *guest = &visit->guest;
    int ends[2] = {visit->pty[0], visit->pty[1]};
    pthread_t pump;
    guest->is_utf8 = is_utf8(guest->locale);
    guest->is_plain =
        visit->wish == WISH_PLAIN || !visit->has_terminal || strcmp(guest->terminal, "dumb") == 0;
    if (!catch_keys() || !(visit->has_terminal ? adopt_pty(visit) : wire_pair(ends, &(Error){0})))
        return;
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        dup2(ends[1], stream);
    close(ends[1]);
    visit->local = ends[0];
    if (!thread_start(&pump, pump_to_the_end, visit, &(Error){0}))
        return;
    thread_give_way(); /* a guest's review must not hold up the tables */
    const int status = hospitality->front_end(guest, hospitality->context);
    visit->status = interruption != 0 ? SIGNAL_STATUS + interruption : status;
    fflush(stdout);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        close(stream);
    alarm(DEAD_AFTER_MS / 1000);
    pthread_join(pump, NULL);
}

void guest_process_run(const Hospitality *hospitality, int connection, int server)
{
    Visit *visit = &(Visit){ssh_new(), .guest = hospitality->setup.guest, .local = server};
    visit->guest.socket = server;
    if (hospitality->setup.keys[0] != '\0') /* for each guest, so that a change needs no restart */
        visit->keys = keys_listed_in(hospitality->setup.keys, &(Problems){0}, &(Error){0});
    alarm(HANDSHAKE_MS / 1000);
    open_pty(visit->pty);
    if (visit->session == NULL || setsid() < 0 ||
        ssh_bind_accept_fd(hospitality->bind, visit->session, connection) != SSH_OK ||
        !confinement_enter(hospitality->confinement) || !shake_hands(visit))
        _exit(EXIT_FAILURE);
    if (visit->wish == WISH_REFUSED)
        refuse_command(visit);
    alarm(0);
    if (!visit->has_terminal || visit->wish == WISH_PROTOCOL) {
        close(visit->pty[0]);
        close(visit->pty[1]);
    }
    if (!introduce(visit, server))
        _exit(EXIT_FAILURE);
    /* After its table has gone, a person may still be reading the last review. */
    visit->pump.watched = dup(server);
    visit->pump.afterlife = visit->wish == WISH_PROTOCOL ? DEAD_AFTER_MS : UNDECIDED_MS;
    if (visit->wish == WISH_PROTOCOL)
        pump_to_the_end(visit);
    run_front_end(hospitality, visit);
    _exit(EXIT_FAILURE);
}
