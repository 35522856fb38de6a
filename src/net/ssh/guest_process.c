#include "net/ssh/guest_process.h"

#include "io/threads.h"
#include "net/ssh/handshake.h"
#include "net/ssh/keys.h"
#include "net/wire.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { SIGNAL_STATUS = 128 };

typedef struct {
    Handshake handshake;
    int local; /* the pump's end of the front end's streams */
    atomic_int status;
    int pty[2]; /* its master and its slave, or -1 */
} Visit;

static atomic_int interruption;
static int no_input;

static _Noreturn void hang_up(Visit *visit)
{
    Pump *pump = &visit->handshake.pump;
    ssh_channel_request_send_exit_status(pump->channel, visit->status);
    ssh_channel_close(pump->channel);
    pump_linger(pump);
    _exit(EXIT_SUCCESS);
}

static void *pump_to_the_end(void *argument)
{
    Visit *visit = argument;
    if (pump_run(&visit->handshake.pump, visit->local))
        hang_up(visit);
    _exit(EXIT_SUCCESS);
}

static _Noreturn void refuse_command(Visit *visit)
{
    static const char TEXT[] =
        "This is a Gongzhu table. Give no command, or \"plain\", or \"protocol\".\r\n";
    ssh_channel_write_stderr(visit->handshake.pump.channel, TEXT, sizeof TEXT - 1);
    visit->status = EXIT_FAILURE;
    hang_up(visit);
}

static bool introduce(const Handshake *handshake, int server)
{
    Message message;
    Json *json = message_begin(&message, "user", handshake->guest.invitation.code);
    if (json == NULL)
        return false;
    json_string(json, "key", handshake->key);
    json_bool(json, "listed", handshake->is_listed);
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
    Handshake *handshake = &visit->handshake;
    const Guest *guest = &handshake->guest;
    struct termios modes;
    if (tcgetattr(visit->pty[1], &modes) != 0)
        return false;
    modes.c_iflag |= guest->is_utf8 ? IUTF8 : 0;
    if (guest->is_plain) {
        modes.c_lflag &= ~(tcflag_t)ECHO;
        editor.characters = newlocale(LC_CTYPE_MASK, guest->is_utf8 ? "C.UTF-8" : "C", (locale_t)0);
        pump_edit_lines(&handshake->pump, &editor);
    }
    handshake->terminal = visit->pty[0];
    return tcsetattr(visit->pty[1], TCSANOW, &modes) == 0 &&
           ioctl(visit->pty[1], TIOCSCTTY, 0) == 0 &&
           ioctl(visit->pty[0], TIOCSWINSZ, &handshake->size) == 0;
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
    Handshake *handshake = &visit->handshake;
    Guest *guest = &handshake->guest;
    int ends[2] = {visit->pty[0], visit->pty[1]};
    pthread_t pump;
    guest->is_utf8 = is_utf8(guest->locale);
    guest->is_plain = handshake->wish == WISH_PLAIN || !handshake->has_terminal ||
                      strcmp(guest->terminal, "dumb") == 0;
    if (!catch_keys() || !(handshake->has_terminal ? adopt_pty(visit) : wire_pair(ends)))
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
    /* The file is read for each guest, so that a change to it needs no restart. */
    const char *listed = hospitality->keys != NULL ? keys_listed_in(hospitality->keys) : NULL;
    Visit visit = {{ssh_new(), listed, .guest = hospitality->guest}, .local = server};
    visit.handshake.guest.socket = server;
    Handshake *handshake = &visit.handshake;
    alarm(HANDSHAKE_MS / 1000);
    open_pty(visit.pty);
    if (handshake->session == NULL || setsid() < 0 ||
        ssh_bind_accept_fd(hospitality->bind, handshake->session, connection) != SSH_OK ||
        !confinement_enter(hospitality->confinement) || !handshake_run(handshake))
        _exit(EXIT_FAILURE);
    if (handshake->wish == WISH_REFUSED)
        refuse_command(&visit);
    alarm(0);
    if (!handshake->has_terminal || handshake->wish == WISH_PROTOCOL) {
        close(visit.pty[0]);
        close(visit.pty[1]);
    }
    if (!introduce(handshake, server))
        _exit(EXIT_FAILURE);
    /* After its table has gone, a person may still be reading the last review. */
    handshake->pump.watched = dup(server);
    handshake->pump.afterlife = handshake->wish == WISH_PROTOCOL ? DEAD_AFTER_MS : UNDECIDED_MS;
    if (handshake->wish == WISH_PROTOCOL)
        pump_to_the_end(&visit);
    run_front_end(hospitality, &visit);
    _exit(EXIT_FAILURE);
}
